"""The board's two sides, with and without names, and the views of it that other pieces show."""

from typing import Literal

from dubistamzug.graphics import Group, Scene
from dubistamzug.pieces.board.excerpts import excerpt, to_excerpt, window_around
from dubistamzug.pieces.board.furniture import draw_furniture
from dubistamzug.pieces.board.ground import whole_ground
from dubistamzug.pieces.board.landmarks import draw_landmarks
from dubistamzug.pieces.board.locators import locator
from dubistamzug.pieces.board.margin import draw_grid, draw_margin
from dubistamzug.pieces.board.network import draw_labels, draw_lines, draw_stops
from dubistamzug.pieces.design import Design

__all__ = [
    "Side",
    "board_layers",
    "board_side",
    "excerpt",
    "locator",
    "to_excerpt",
    "window_around",
]

Side = Literal["front", "back"]

# Soft shading gains nothing from more.
PRINT_RELIEF_DPI = 90.0


def board_side(design: Design, side: Side, bleed: float = 0) -> Scene:
    layers = board_layers(design, side, bleed)
    return Scene(design.layout.width, design.layout.height, list(layers.values()), bleed)


def board_layers(
    design: Design, side: Side = "front", bleed: float = 0, relief_dpi: float = PRINT_RELIEF_DPI
) -> dict[str, Group]:
    """By id, from the bottom up: ground, grid, lines, dots, labels, furniture and margin.

    The back has no labels. Only the furniture differs between sides and languages.
    A `relief_dpi` of 0 leaves the shading out.
    """
    layout = design.layout
    layers = [
        whole_ground(design, relief_dpi),
        draw_grid(design),
        draw_lines(layout.lines, layout.scale),
        draw_stops(list(layout.stops.values()), layout.scale),
        *([_names(design)] if side == "front" else []),
        draw_furniture(design, named=side == "front"),
        draw_margin(design, bleed),
    ]
    return {layer.id: layer for layer in layers}


def _names(design: Design) -> Group:
    stations = draw_labels(design.theme, design.layout.labels.values())
    return Group([*draw_landmarks(design), *stations.items], id=stations.id)
