"""The addresses that only read."""

import json
import threading
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from starlette.responses import Response

from dubistamzug.graphics.classic import CLASSIC
from dubistamzug.pieces.design import Design
from dubistamzug.site.info.drawings import CardSide
from dubistamzug.site.info.site import Site
from dubistamzug.site.play.artwork import icon
from dubistamzug.studio import geography, pictures, review
from dubistamzug.studio.edits.decks import find_card, find_pack, first
from dubistamzug.studio.edits.files import file_text
from dubistamzug.studio.library import AUSTRIA
from dubistamzug.studio.snapshot import Snapshot
from dubistamzug.studio.state import game_state, library_state
from dubistamzug.studio.text_gaps import text_gaps
from dubistamzug.studio.web.requests import Call, as_file, route

ACTION_DECK = "*"

_making = threading.Lock()


def _state(call: Call) -> dict[str, Any] | None:
    """None if the page has this version already."""
    snapshot = call.snapshot
    return None if snapshot.version == call.get("known") else game_state(call.game, snapshot)


def _card(call: Call) -> Response:
    """What is being `typed` goes on the card as it was last drawn, without waiting for the save."""
    game, language, deck, typed = (
        call.game,
        call.get("language"),
        call.get("deck"),
        call.get("typed"),
    )
    if not (typed and language in game.card_designs):
        snapshot = game.current()
        game.card_designs[language] = snapshot.design(language), snapshot.bare(language)
    design, bare = game.card_designs[language]
    edition, code = design.edition, design.words.language
    side: CardSide = "back" if call.get("side") == "back" else "face"
    if deck == ACTION_DECK:
        action = first(action for action in edition.actions if action.id == call["card"])
        action = pictures.typed_action(action, code, typed or {})
        return _svg(pictures.card_picture(bare, action, None, side))
    card = pictures.typed_place(find_card(edition, deck, call["card"]), code, typed or {})
    theme = call.get("theme") if call.get("theme") in ("classic", "children", "poster") else ""
    answer = _svg(pictures.card_picture(bare, card, find_pack(edition, deck), side, theme))
    if card.picture and side == "face":
        answer.headers["Photo-Crop"] = json.dumps(pictures.photo_crop(design, card))
    return answer


def _photo(call: Call) -> Response:
    picture = first(
        filter(None, [find_card(call.snapshot.edition, call["deck"], call["card"]).picture])
    )
    answer = as_file("photo.webp", pictures.thumbnail(picture))
    answer.headers["Cache-Control"] = "private, max-age=86400"
    return answer


def _board(call: Call) -> Response:
    design = call.snapshot.bare(call.get("language"))
    return _svg(pictures.board_picture(design, call.get("layers", "all")))


def _site_file(call: Call) -> Response:
    """The site as it would be published, and with it the web game."""
    site, path = _site(call.snapshot), call["path"]
    with _making:
        content = site.files.get(path)
    return Response(None, 404) if content is None else as_file(path, content)


@lru_cache(maxsize=1)
def _site(snapshot: Snapshot) -> Site:
    from dubistamzug.api.serve.preview import lazy_site  # It loads all that a build needs.

    edition, layout, _ = review.inspection(snapshot)
    return lazy_site([Design.of(edition, layout, code) for code in edition.settings.languages])


def _search(call: Call) -> list[dict[str, Any]]:
    return [match._asdict() for match in geography.search(call.snapshot.edition, call["text"])]


def _regions(call: Call) -> list[dict[str, Any]]:
    from dubistamzug.importers.cut.region import regions_of  # It loads geopandas.

    regions = regions_of(_template(call).edition)
    return [{"name": name, "stations": stations} for name, stations in regions.items()]


def _sample(call: Call) -> Response:
    """A picture of Austria for the first screen."""
    design = _bundled(AUSTRIA).design(call.language)
    if call["name"] == "board":
        return _svg(pictures.board_picture(design.bare, "all"))
    return _svg(
        pictures.card_picture(design, find_card(design.edition, "", call["name"]), None, "face")
    )


def _template(call: Call) -> Snapshot:
    return call.snapshot if call.get("game") else _bundled(AUSTRIA)


@cache
def _bundled(folder: Path) -> Snapshot:
    return Snapshot(folder, "")


def _svg(content: bytes) -> Response:
    return as_file("picture.svg", content)


ROUTES = [
    route("/library", lambda call: library_state(call.library)),
    route("/regions", _regions),
    route("/samples/icon.svg", lambda call: _svg(icon(CLASSIC).encode())),
    route("/samples/{name}.svg", _sample),
    route("/games/{game}/state", _state),
    route("/games/{game}/findings", lambda call: review.review(call.snapshot, call.language)),
    route("/games/{game}/balance", lambda call: review.balance(call.snapshot)),
    route("/games/{game}/text-gaps", lambda call: text_gaps(call.snapshot.edition)),
    route("/games/{game}/cost", lambda call: review.reprint_cost(call.snapshot)),
    route(
        "/games/{game}/geometry",
        lambda call: pictures.board_geometry(
            call.game, call.get("language"), bool(call.get("sketch"))
        ),
    ),
    route("/games/{game}/search", _search),
    route("/games/{game}/text", lambda call: file_text(call.snapshot.edition, call["name"])),
    route("/games/{game}/card.svg", _card),
    route("/games/{game}/card.svg", _card, "POST"),
    route("/games/{game}/photo.webp", _photo),
    route("/games/{game}/board.svg", _board),
    route(
        "/games/{game}/box.svg",
        lambda call: _svg(
            pictures.box_picture(call.snapshot.design(call.get("language")), call["wall"])
        ),
    ),
    route("/games/{game}/site/{path:path}", _site_file),
]
