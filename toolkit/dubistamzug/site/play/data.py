"""An edition as the game's scripts read it; templates/play/edition.js has the types."""

import math
import re
from dataclasses import replace
from typing import Any

from dubistamzug.cartography.layout import Stop
from dubistamzug.edition.model import Edition, Pack, Place
from dubistamzug.edition.modes import MODES
from dubistamzug.game.board import Board
from dubistamzug.game.options import Options
from dubistamzug.pieces.design import Design

WORDING = ("play.", "common.")


def edition_data(design: Design) -> dict[str, Any]:
    edition, layout = design.edition, design.layout
    tables = Board.of(edition, ()).to_json()
    return {
        "name": edition.name,
        "subtitle": dict(edition.settings.subtitle),
        "url": edition.settings.site.url,
        "network": {key: tables[key] for key in ("stations", "neighbours", "colours")},
        "decks": [_deck(edition, pack) for pack in (None, *edition.packs)],
        "featured": sorted(pack.id for pack in edition.featured_packs),
        "options": Options.of(edition.settings).to_json(),
        "size": [layout.width, layout.height],
        "stops": [_stop(layout.stops[station.id]) for station in edition.stations],
        "curves": _curves(design),
    }


def language_data(design: Design, is_first: bool) -> dict[str, Any]:
    edition, words = design.edition, design.words
    return {
        "title": edition.settings.title,
        "stops": [station.name for station in edition.stations],
        "cards": [(place.name, place.region) for place in edition.all_places],
        "words": {key: text for key, text in words.entries.items() if key.startswith(WORDING)},
        "site": "../" if is_first else f"../{words.language}/",
    }


def _deck(edition: Edition, pack: Pack | None) -> dict[str, Any]:
    source = pack or edition
    alone = replace(edition, places=source.places, actions=source.actions)
    tables = Board.of(alone, ()).to_json()
    cards, actions = tables["cards"], tables["actions"]
    shared = {place.card_key for place in edition.all_places if place.is_replacement}
    return {
        "id": pack.id if pack else "",
        "title": dict(pack.title) if pack else {},
        "cards": [
            card
            | {"text": dict(place.text), "names_others": _names_other_stations(edition, place)}
            | ({"namesake": place.card_key} if place.card_key in shared else {})
            for card, place in zip(cards, source.places, strict=True)
        ],
        "actions": [
            action | {"name": dict(card.name), "text": dict(card.text)}
            for action, card in zip(actions, source.actions, strict=True)
        ],
    }


def _names_other_stations(edition: Edition, place: Place) -> bool:
    """Such a text would give stations away in the blind variant, as every generated one does."""
    station = edition.station_by_id[place.station]
    own = {place.name, *place.names.values(), station.name, *station.names.values()}
    everyone = {name for other in edition.stations for name in (other.name, *other.names.values())}
    names = sorted(own | everyone, key=len, reverse=True)
    texts = " ".join(place.text.values())
    mentioned = "|".join(re.escape(name) for name in names if name in texts)
    return bool(mentioned) and not own.issuperset(
        re.findall(rf"(?<!\w)(?:{mentioned})(?!\w)", texts)
    )


def _stop(stop: Stop) -> dict[str, Any]:
    (x0, y0), (x1, y1) = stop.ends
    capsule = (
        math.hypot(x1 - x0, y1 - y0),
        stop.radius,
        math.degrees(math.atan2(y1 - y0, x1 - x0)),
    )
    return {
        "square": stop.square,
        "at": [round(value, 1) for value in stop.centre],
        "capsule": [round(value, 1) for value in capsule],
    }


def _curves(design: Design) -> dict[str, list[int]]:
    """In tenths of a millimetre, each from the point before: that compresses to a third."""
    number = {station.id: n for n, station in enumerate(design.edition.stations)}
    curves = {}
    for line in design.layout.lines:
        tenths = [round(10 * value) for point in line.curve for value in point]
        steps = [now - before for now, before in zip(tenths, [0, 0, *tenths], strict=False)]
        curves[f"{MODES.index(line.mode)} {number[line.a]} {number[line.b]}"] = steps
    return curves
