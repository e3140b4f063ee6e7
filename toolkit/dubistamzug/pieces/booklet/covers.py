"""The first and the last page."""

from collections.abc import Iterator

from dubistamzug.graphics import Group, Item, Marker, Path, Style, at, rect
from dubistamzug.pieces.booklet.page import COLUMN, HEIGHT, LEFT, WIDTH
from dubistamzug.pieces.cover import cover
from dubistamzug.pieces.design import Design
from dubistamzug.pieces.emblem import emblem, emblem_size
from dubistamzug.pieces.facts import facts, inventors
from dubistamzug.pieces.lettering import breakable, lettered, too_long
from dubistamzug.pieces.miniature import reduced
from dubistamzug.pieces.ornament import trim
from dubistamzug.pieces.qr import qr_tile, tile_size
from dubistamzug.pieces.qr_matrix import smallest_version
from dubistamzug.pieces.reference import extension_list, turn_list
from dubistamzug.pieces.rules.table_figures import mode_key

_BAND_TOP = 182.0
_KEY_PITCH = 27.0
_LARGEST_SITE_CODE = 10


def front_cover(design: Design, bleed: float) -> Iterator[Item]:
    area = (-bleed, -bleed, WIDTH + 2 * bleed, _BAND_TOP + 0.1 + bleed)
    yield from cover(design, area, WIDTH, (LEFT, 16))
    yield from _band(design, _BAND_TOP, bleed)
    sign, y = design.theme.sign, _BAND_TOP + 7
    title = Style(design.fonts.heading, 17, sign.title)
    yield lettered(design.words("booklet.title"), title, (LEFT, y, 50, 10))
    style = Style(design.fonts.strong, 10.5, sign.highlight)
    yield lettered("  ·  ".join(facts(design)), style, (LEFT + 52, y + 0.6, COLUMN - 52, 10), "end")


def back_cover(design: Design, bleed: float) -> Iterator[Item]:
    """The rules in short, to be left lying on the table."""
    words, settings = design.words, design.edition.settings
    version = _site_code_version(settings.site.url)
    # The band runs on across the spine, unless it must grow for the site's code.
    top = HEIGHT - max(tile_size(version), 30) - 19 if version else _BAND_TOP
    heading = Style(design.fonts.heading, 19, design.inks.dark)
    room = top - 55
    yield lettered(words("rules.summary.title"), heading, (LEFT, 13, COLUMN, 8))
    yield turn_list(design, (LEFT, 25, COLUMN, room * 0.45), size=10.5)
    middle = 25 + room * 0.45 + 13
    goal = words("rules.idea.goal", count=settings.rules.cards_to_win)
    stressed = Style(design.fonts.heading, 11, design.inks.accent)
    yield lettered(goal, stressed, (LEFT, middle - 12, COLUMN, 7))
    yield lettered(words("rules.extensions.title"), heading.sized(13), (LEFT, middle, COLUMN, 7))
    yield extension_list(design, (LEFT, middle + 9, COLUMN - 42, room * 0.55), size=9.5)
    modes = design.edition.modes
    if (top - middle - 4) / len(modes) >= _KEY_PITCH:
        for row, mode in enumerate(modes):
            place = at(LEFT + COLUMN - 16, middle + 2 + row * _KEY_PITCH, 0.8)
            yield Group(tuple(reduced([mode_key(design, mode, 0)], place.scale)), place)

    yield from _band(design, top, bleed)
    ground, ink = design.theme.sign.fill, design.theme.sign.text
    tile = tile_size(version) if version else 0
    high = 17 if design.theme.artwork.logo else 14
    wide, _ = emblem_size(design.theme, 26, high)
    left, width = LEFT + wide + 3, COLUMN - wide - 3 - (tile + 4 if tile else 0)
    yield emblem(design.theme, LEFT - 1 + wide / 2, top + 12.5, (wide, high), ink, ground)
    title, small = Style(design.fonts.heading, 15, ink), Style(design.fonts.text, 8, ink)
    yield lettered(settings.title, title, (left, top + 4.5, width, 7))
    yield lettered(inventors(design), small, (left, top + 13, width, 7), top=True)
    if version:
        url = settings.site.url
        invitation = f"{words('booklet.website')}\n{breakable(url, small, width)}"
        box = (left, top + 25, width, HEIGHT - top - 34)
        yield lettered(invitation, small, box, top=True, leading=1.25)
        code = (Marker(url, tile, tile, qr=url), qr_tile(url, tile / 2, tile / 2, version))
        yield Group(code, at(WIDTH - LEFT - tile, top + 8))


def _site_code_version(url: str) -> int:
    """0 for an edition without an address."""
    version = smallest_version(url) if url else 0
    if version is None or version > _LARGEST_SITE_CODE:
        raise too_long(url, "the booklet's QR code")
    return version


def _band(design: Design, top: float, bleed: float) -> Iterator[Item]:
    sign = design.theme.sign
    yield Path(rect(-bleed, top, WIDTH + 2 * bleed, HEIGHT - top + bleed), fill=sign.fill)
    yield Path(rect(-bleed, top, WIDTH + 2 * bleed, 0.6), fill=sign.edge)
    upwards = at(0, top)._replace(d=-1)
    yield Group(trim(design.theme, sign.fill, -bleed, 0, WIDTH + 2 * bleed, 1.6), upwards)
