"""The front page: what the game is, and the ways to play it."""

from collections.abc import Sequence
from typing import Any

from dubistamzug.cache import cached
from dubistamzug.edition.model import Pack, Place
from dubistamzug.graphics import Path, Scene, rect
from dubistamzug.graphics.artwork import covering
from dubistamzug.pieces.cards import location_face
from dubistamzug.pieces.cards.backs import location_back
from dubistamzug.pieces.design import Design
from dubistamzug.pieces.facts import facts
from dubistamzug.pieces.panorama import panorama
from dubistamzug.site.info.close_ups import close_up
from dubistamzug.site.info.drawings import CARD, Drawing, drawing, fan
from dubistamzug.site.info.places import Entry
from dubistamzug.site.info.site import Page
from dubistamzug.site.info.social import busiest_station, sample_roll

_PLACES_SHOWN = 6


def contents(page: Page) -> dict[str, Any]:
    design = page.language.design
    places, hub = design.edition.places, busiest_station(design)
    sample = next(place for place in places if place.station == hub)
    packs = [pack for pack in design.edition.featured_packs if pack.places]
    return {
        "facts": facts(design),
        "cards": page.show("cards", _both_sides(design.bare, sample)),
        "sample": sample,
        "roll": sample_roll(design.edition.settings.dice),
        "close_up": close_up(design.bare, hub),
        "landscape": page.show("landscape", _landscape(design.bare)),
        "entries": _spread(places, None),
        "featured": [(pack, _spread(pack.places, pack)) for pack in packs],
    }


def _spread(places: Sequence[Place], pack: Pack | None) -> list[Entry]:
    shown = places[:: max(1, len(places) // _PLACES_SHOWN)][:_PLACES_SHOWN]
    return [Entry(place, pack) for place in shown]


@cached
def _both_sides(design: Design, place: Place) -> Drawing:
    return drawing(fan([location_back(design, CARD, place), location_face(design, CARD, place)]))


@cached
def _landscape(design: Design) -> Drawing:
    if picture := design.theme.artwork.cover:
        return drawing(Scene(148, 124, [covering(picture, (0, 0, 148, 124))]))
    sky = Path(rect(0, 0, 148, 124), design.theme.scenery.sky)
    return drawing(Scene(148, 124, [sky, panorama(design, 124, 148)]))
