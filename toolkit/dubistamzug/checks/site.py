"""The [site] table: its address, imprint, video and access code."""

import re
from collections.abc import Iterator

from dubistamzug.edition.access import (
    CODE_VARIABLE,
    VIDEO,
    access_code,
    covers,
    download_address,
    place_address,
    tidy_code,
)
from dubistamzug.edition.assets import video_kind
from dubistamzug.edition.model import Edition
from dubistamzug.edition.settings import SiteSettings
from dubistamzug.edition.spelling import did_you_mean, quoted
from dubistamzug.findings import Code, Finding, Origin, Problem
from dubistamzug.pieces.registry import PIECES

BAD_URL = Code("site-url", "error", "The site's address is no web address.")
NO_IMPRINT = Code("site-imprint", "warning", "A site with an address does not name its publisher.")
UNKNOWN_LOCK = Code("site-lock", "error", "`lock` names something that the site does not have.")
NO_CODE = Code("site-code-missing", "warning", "`lock` is set, but there is no access code.")
EMPTY_CODE = Code("site-code-empty", "error", "The access code is only spaces and hyphens.")
WEAK_CODE = Code("site-code-weak", "warning", "The access code is short enough to be guessed.")

SHORTEST_CODE = 10


def check_site(edition: Edition) -> list[Finding]:
    rules = (_address, _imprint, _videos, _lock, _lock_without_code, _code)
    return [finding for rule in rules for finding in rule(edition)]


def _address(edition: Edition) -> Iterator[Finding]:
    url = edition.settings.site.url.strip()
    if url and not re.fullmatch(r"(https?://|www\.)[^\s/?#]+[^\s?#]*", url, re.IGNORECASE):
        hint = 'Write the address of the site\'s folder, such as "https://example.org/game/".'
        yield BAD_URL.at(edition.origin("site", "url"), f"{quoted(url)} is no web address", hint)


def _imprint(edition: Edition) -> Iterator[Finding]:
    site = edition.settings.site
    missing = [key for key in ("publisher", "address", "email") if not getattr(site, key).strip()]
    if site.url and missing:
        hint = "Add this under [site]: Austria and Germany ask most public sites for an imprint."
        yield NO_IMPRINT.at(
            edition.origin("site", "url"), f"the imprint lacks {', '.join(missing)}", hint
        )


def _videos(edition: Edition) -> Iterator[Finding]:
    for file in edition.assets.videos.values():
        try:
            video_kind(file, edition.origin("site", "video"))
        except Problem as problem:
            yield from problem.findings


def _lock(edition: Edition) -> Iterator[Finding]:
    """A mistyped entry is an error, because it would publish what was meant to be locked."""
    known = [VIDEO, "places", *(download_address(n) for n, p in PIECES.items() if not p.die_cut)]
    known += [place_address(place, None) for place in edition.places]
    for pack in edition.packs:
        known += [download_address("packs", pack.id), f"places/{pack.id}"]
        known += [place_address(place, pack) for place in pack.places]
    for entry in edition.settings.site.lock:
        if not any(covers(entry, address) for address in known):
            guess = did_you_mean(entry, ["downloads", *known])
            hint = 'Name "downloads", "places", "video", or a part such as "downloads/packs".'
            message = f"there is no {quoted(entry)} to lock{guess}"
            yield UNKNOWN_LOCK.at(edition.origin("site", "lock"), message, hint)


def _lock_without_code(edition: Edition) -> Iterator[Finding]:
    """The usual cause is a secret that never reached the machine that builds the site."""
    lock, origin = edition.settings.site.lock, edition.origin("site", "lock")
    is_written = lock != SiteSettings().lock or origin != edition.origin("site")
    if lock and is_written and not access_code(edition):
        hint = f"Set access_code, or the environment variable {CODE_VARIABLE}; or remove `lock`."
        yield NO_CODE.at(origin, "nothing is locked, since there is no access code", hint)


def _code(edition: Edition) -> Iterator[Finding]:
    """No message repeats the code, since build logs are often public."""
    code = access_code(edition)
    length = len(tidy_code(code))
    if not code or length >= SHORTEST_CODE:
        return
    is_own = code == edition.settings.site.access_code.strip()
    origin = edition.origin("site", "access_code") if is_own else Origin(CODE_VARIABLE)
    hint = f"Use {SHORTEST_CODE} or more random letters and digits; hyphens do not count."
    if length:
        yield WEAK_CODE.at(origin, f"the access code has only {length} characters", hint)
    else:
        yield EMPTY_CODE.at(origin, "the access code has no letter or digit", hint)
