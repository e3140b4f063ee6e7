"""The real board, cards and box as SVG, and the board's geometry for pointing at it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from dubistamzug.cache import cached, digest
from dubistamzug.cartography import Layout, LayoutInputs
from dubistamzug.checks.content.decks import NO_DECK
from dubistamzug.edition.documents.files import SourceFile
from dubistamzug.edition.model import ActionCard, Pack, Place
from dubistamzug.edition.tables.cells import clean
from dubistamzug.edition.theme.reader import shipped_theme
from dubistamzug.findings import NOWHERE, Code, Problem
from dubistamzug.graphics import Group, Scene, at
from dubistamzug.graphics.pictures import UnreadablePictureError, decode
from dubistamzug.pieces.board import board_layers
from dubistamzug.pieces.cards.location_text import set_location
from dubistamzug.pieces.cards.pictures import shown_part
from dubistamzug.pieces.design import Design
from dubistamzug.pieces.extras.box import tuck_box
from dubistamzug.pieces.extras.box_net import nets
from dubistamzug.site.info.drawings import CARD, CardSide, card_svg, encoded, svg_file
from dubistamzug.site.play.artwork import dpi_for
from dubistamzug.studio.game import Game
from dubistamzug.studio.geography import on_board

NOT_PLACED = Code("studio-card-unplaced", "error", "A card has no station that a line serves.")

_RELIEF_PIXELS = 1_200_000
_THUMBNAIL = 96


def card_picture(
    design: Design, card: Place | ActionCard, pack: Pack | None, side: CardSide, theme: str = ""
) -> bytes:
    """`theme` names a shipped one to try in place of the edition's."""
    if isinstance(card, Place) and card.station not in design.layout.stops:
        raise Problem(NOT_PLACED.at(card.origin, "the card has no station", "Choose one."))
    if theme:
        design = replace(design, edition=replace(design.edition, theme=shipped_theme(theme)))
    return card_svg(design, card, pack, side)


def typed_place(place: Place, language: str, cells: Mapping[str, str]) -> Place:
    """With these cells of its row, as far as they show on its face."""
    if "name" in cells and language not in place.names:
        place = replace(place, name=clean(cells["name"]) or place.name)
    if (text := cells.get(f"text_{language}")) is not None:
        place = replace(place, text={**place.text, language: clean(text, is_prose=True)})
    return replace(place, picture_credit=clean(cells.get("picture_credit", place.picture_credit)))


def typed_action(card: ActionCard, language: str, cells: Mapping[str, str]) -> ActionCard:
    name, text = (
        {**old, language: cells.get(f"{part}_{language}", old.get(language, ""))}
        for part, old in (("name", card.name), ("text", card.text))
    )
    return replace(card, name=name, text=text)


def photo_crop(design: Design, place: Place) -> dict[str, Sequence[float]] | None:
    """The photo's frame and its whole size, in shares of the card, and the point in its middle."""
    frame = set_location(design.edition, design.theme, design.words, CARD, place).frame
    if frame is None:
        return None
    part = shown_part(place, frame.width, frame.height)
    width, height = frame.width / CARD.width, frame.height / CARD.height
    return {
        "frame": (frame[0] / CARD.width, frame[1] / CARD.height, width, height),
        "size": (width / part.width, height / part.height),
        "centre": part.centre,
    }


@cached
def thumbnail(picture: SourceFile) -> bytes:
    try:
        pixels = decode(picture.data, _THUMBNAIL)
    except UnreadablePictureError as error:
        raise picture.unreadable(error.cause, error.cure) from None
    pixels.thumbnail((2 * _THUMBNAIL, 2 * _THUMBNAIL))
    return encoded(pixels)


def draw_board(design: Design, layers: str) -> bytes:
    """`layers` is "all", "ground", or "network" for everything above the ground."""
    layout = design.layout
    dpi = 0 if layers == "network" else dpi_for(layout, _RELIEF_PIXELS)
    ground, *network = board_layers(design, relief_dpi=dpi).values()
    shown = {"ground": [ground], "network": network}.get(layers, [ground, *network])
    return svg_file(Scene(layout.width, layout.height, shown))


board_picture = cached(draw_board)


def box_picture(design: Design, wall: str) -> bytes:
    """Its "front", or else the narrow wall to the left of it."""
    if not design.edition.places:
        raise Problem(NO_DECK.at(NOWHERE, "the box has no card to show", "Add places."))
    net = nets(design.edition)[0]
    left, width = (net.front, net.width) if wall == "front" else (net.width, net.depth)
    return svg_file(Scene(width, net.height, [Group([tuck_box(design, net, "")], at(-left, 0))]))


def board_geometry(game: Game, language: str, may_sketch: bool) -> dict[str, Any]:
    """In millimetres. The ground needs fetching again only when `ground` has changed."""
    snapshot = game.current()
    edition, drawable = snapshot.edition, snapshot.drawable
    sketch = snapshot.sketch(*game.shown) if may_sketch and game.shown else None
    language = snapshot.language(language)
    design = Design.of(drawable, sketch, language) if sketch else snapshot.design(language)
    layout = design.layout
    game.shown = LayoutInputs.of(drawable), sketch or snapshot.layout
    setting = layout.projection, layout.frame, layout.warp, layout.furniture
    return {
        "version": snapshot.version,
        "isSketch": sketch is not None,
        "width": layout.width,
        "height": layout.height,
        "scale": layout.scale,
        "ground": digest(setting, edition.theme, edition.assets.ground)[:16],
        "network": (draw_board if sketch else board_picture)(design.bare, "network").decode(),
        "stations": {s.id: _station(layout, s.id, s.lat, s.lon) for s in edition.stations},
        "links": [
            {"mode": line.mode, "a": line.a, "b": line.b, "curve": line.curve}
            for line in layout.lines
        ],
    }


def _station(layout: Layout, station: str, lat: float, lon: float) -> dict[str, Any]:
    if station not in layout.stops:
        return {"at": on_board(layout, lat, lon), "label": None}
    label = layout.labels.get(station)
    return {"at": layout.stops[station].centre, "label": label and list(label.box)}
