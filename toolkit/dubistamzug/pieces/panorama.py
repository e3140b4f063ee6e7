"""The drawn cover: the network's vehicles crossing a landscape.

Each part is drawn `_WIDTH` wide, with its foot at y = 0, and runs on beyond both sides.
"""

import random
from collections.abc import Callable, Iterator, Mapping

from dubistamzug.edition.ground import load_ground
from dubistamzug.graphics import Group, Ink, Item, Path, Shape, at, circle, ellipse, polygon, rect
from dubistamzug.graphics.inks import WHITE
from dubistamzug.graphics.shapes import polyline
from dubistamzug.graphics.theme import Landscape, Scenery, Sky, Theme
from dubistamzug.pieces.design import Design
from dubistamzug.pieces.ornament import rays
from dubistamzug.pieces.scenery import cloud, firs, hills, round_trees, viaduct
from dubistamzug.pieces.signs import arc
from dubistamzug.pieces.symbols import PAWN_INKS
from dubistamzug.pieces.vehicles import vehicle

_ALPINE_METRES = 1800

_WIDTH, _LEFT, _RIGHT = 148, -22, 170
_ACROSS = _RIGHT - _LEFT

_PEAKS = ((-4, 86, 46), (66, 90, 50), (142, 92, 52), (27, 101, 58), (102, 108, 64))
# A peak's parts, in shares of its half width and its height.
_RIDGE = ((0.07, 0.16), (-0.02, 0.3), (0.16, 0.55), (0.08, 1))
_SNOW = (
    (0.27, 0.27),
    (0.17, 0.23),
    (0.1, 0.32),
    (0, 0.24),
    (-0.12, 0.31),
    (-0.17, 0.22),
    (-0.26, 0.26),
)


def panorama(design: Design, foot: float, width: float) -> Group:
    """From x = 0, standing on `foot`, and about three quarters as high as it is wide."""
    theme, landscape = design.theme, design.theme.ornament.landscape
    if landscape == "auto":
        landscape = "mountains" if _is_mountainous(design) else "hills"
    items = (
        *_SKIES[theme.ornament.sky](theme.scenery),
        *_LANDSCAPES[landscape](theme),
        *_foreground(design, has_firs=landscape in ("mountains", "hills")),
    )
    return Group(items, at(0, foot, width / _WIDTH))


def _foreground(design: Design, has_firs: bool) -> Iterator[Item]:
    modes, theme, scenery = design.edition.modes, design.theme, design.theme.scenery
    trees, stone = firs if has_firs else round_trees, scenery.stone
    slope = scenery.meadow.mix(scenery.trees, 0.3).tint(scenery.strength)
    yield viaduct(_LEFT, _RIGHT, -56, -20, 17, stone)
    yield Path(rect(_LEFT, -56.4, _ACROSS, 1.2), fill=stone.mix(scenery.shadow, 0.3))
    yield vehicle(theme, modes[0], 116, -56.4, 11, coaches=4)
    yield hills(_LEFT, _RIGHT, -20, 13, slope, "slope", 3)
    yield from (trees(15, -23, 17, scenery.trees), trees(38, -23, 11, scenery.trees))
    yield Path(rect(_LEFT, -21, _ACROSS, 21), fill=scenery.meadow.tint(scenery.strength))
    if "local" in modes[1:]:
        train = vehicle(theme, "local", 0, 0, 11, coaches=2)
        yield Group((train,), at(70, -22)._replace(a=-1))
        yield Path(rect(_LEFT, -22, _ACROSS, 1.2), fill=scenery.shadow)
    yield from (trees(130, -2, 17, scenery.trees), Path(rect(_LEFT, -2, _ACROSS, 2), fill=stone))
    if "bus" in modes[1:]:
        yield vehicle(theme, "bus", 62, -2, 14)


def _is_mountainous(design: Design) -> bool:
    elevation = load_ground(design.edition).elevation
    return elevation is not None and float(elevation.heights.max()) > _ALPINE_METRES


def _plain_sky(scenery: Scenery) -> Iterator[Item]:
    yield Path(circle(127, -95, 11), fill=scenery.sun)


def _sunburst(scenery: Scenery) -> Iterator[Item]:
    yield Path(rays(66, -80, 160, 22), fill=scenery.sky.mix(scenery.sun, 0.17 * scenery.strength))
    yield Path(circle(66, -80, 25), fill=scenery.sun.tint(scenery.strength))


def _cheerful_sky(scenery: Scenery) -> Iterator[Item]:
    beams = (polyline(arc(0, 0, r, a, a)[0] for r in (10.5, 13)) for a in range(0, 360, 30))
    sun = (
        Path(sum(beams, ()), stroke=scenery.sun, width=1.8),
        Path(circle(0, 0, 8.5), fill=scenery.sun),
        Path(circle(-2.8, -1.5, 0.9) + circle(2.8, -1.5, 0.9), fill=scenery.shadow),
        Path(polyline(arc(0, 0.3, 4, 25, 155)), stroke=scenery.shadow, width=0.8),
    )
    yield Group(sun, at(128, -102, turn=-10))
    yield Group(tuple(_balloon(scenery, PAWN_INKS[4])), at(11, -106, 0.85, -5))
    yield Group(tuple(_balloon(scenery, PAWN_INKS[1])), at(52, -101, 0.55, 4))


def _balloon(scenery: Scenery, ink: Ink) -> Iterator[Item]:
    yield Path(polygon(((-2.4, 8), (2.4, 8), (1.6, 13), (-1.6, 13))), None, scenery.shadow, 0.8)
    yield Path(circle(0, 0, 7.5) + polygon(((-5.8, 4.7), (5.8, 4.7), (2, 9.5), (-2, 9.5))), ink)
    yield Path(ellipse(0, 0.9, 4.2, 8.4), WHITE)
    yield Path(ellipse(0, 0.9, 1.5, 8.4), ink)
    yield Path(rect(-2.2, 12, 4.4, 3, 0.8), scenery.shadow)


def _mountains(theme: Theme) -> Iterator[Item]:
    scenery = theme.scenery
    for peak in _PEAKS:
        lit = scenery.rock.tint(scenery.strength * (0.9 if peak[1] > 95 else 0.65))
        shade, snow = _part(peak, (*_RIDGE, (-1, 1))), _part(peak, _SNOW)
        yield Path(_part(peak, ((1, 1), (-1, 1))), fill=lit)
        yield Path(shade, fill=lit.mix(scenery.shadow, 0.14))
        yield Path(snow, fill=WHITE)
        yield Group((Path(snow, fill=scenery.rock.tint(0.22)),), clip=shade)
    yield from _woods(scenery)


def _part(peak: tuple[float, float, float], outline: tuple[tuple[float, float], ...]) -> Shape:
    x, height, reach = peak
    return polygon((x + dx * reach, dy * 68 - height) for dx, dy in ((0, 0), *outline))


def _hills(theme: Theme) -> Iterator[Item]:
    scenery = theme.scenery
    yield from (cloud(30, -90, 30), cloud(112, -86, 22))
    yield hills(_LEFT, _RIGHT, -20, 62, scenery.rock.tint(0.7 * scenery.strength), "downs", 3)
    yield from _woods(scenery)


def _woods(scenery: Scenery) -> Iterator[Item]:
    far, near = (scenery.trees.mix(scenery.rock, s).tint(scenery.strength) for s in (0.65, 0.3))
    yield hills(_LEFT, _RIGHT, -52, 20, far, "far", 4)
    yield Path(rect(_LEFT, -53, _ACROSS, 33), fill=far)
    yield hills(_LEFT, _RIGHT, -20, 28, near, "near", 3)


def _city(theme: Theme) -> Iterator[Item]:
    scenery = theme.scenery
    far, middle = (scenery.rock.tint(share * scenery.strength) for share in (0.55, 0.9))
    tower = polygon(((26, -106), (29.5, -88), (29.5, -20), (22.5, -20), (22.5, -88)))
    dome = circle(98, -85, 9) + rect(88, -85, 20, 65) + rect(97, -99, 2, 6, 1)
    yield cloud(56, -96, 20)
    yield Path(tower + dome, fill=far)
    yield from _houses("far", 74, 92, far, None)
    yield from _houses("middle", 66, 80, middle, scenery.rock.tint(0.25 * scenery.strength))
    near = scenery.rock.mix(scenery.shadow, 0.35).tint(scenery.strength)
    yield from _houses("near", 38, 47, near, scenery.sun)


def _houses(seed: str, lowest: float, highest: float, ink: Ink, glass: Ink | None) -> list[Item]:
    chance, x = random.Random(seed), float(_LEFT)
    walls: Shape = ()
    windows: Shape = ()
    while x < _RIGHT:
        columns, top = chance.choice((2, 3, 3, 4)), -chance.uniform(lowest, highest)
        width, gable = 3.4 * columns + 2.6, chance.choice((0, 0, 4.5))
        ridge = ((x, top), (x + width / 2, top - gable), (x + width + 0.1, top))
        walls += polygon((*ridge, (x + width + 0.1, -20), (x, -20)))
        for column in range(columns):
            for row in range(3):
                windows += rect(x + 2.1 + 3.4 * column, top + 2.2 + 4.2 * row, 1.8, 2.4)
        x += width
    return [Path(walls, fill=ink), Path(windows, fill=glass)]


def _coast(theme: Theme) -> Iterator[Item]:
    scenery = theme.scenery
    sea = theme.map.shore.mix(scenery.rock, 0.2).tint(scenery.strength)
    yield from (cloud(70, -94, 26), cloud(104, -88, 16))
    yield Path(rect(_LEFT, -77, _ACROSS, 57), fill=sea)
    waves = ((44, -73), (100, -72), (134, -68), (124, -61), (24, -42), (75, -40), (109, -43))
    yield Path(sum((rect(x, y, 8, 0.7, 0.35) for x, y in waves), ()), fill=sea.tint(0.4))
    yield Path(ellipse(8, -75, 30, 6), fill=scenery.meadow.mix(scenery.trees, 0.3))
    shaft = polygon(((17.6, -98), (22.4, -98), (24, -78), (16, -78)))
    stripes = rect(15, -94, 10, 4) + rect(15, -86, 10, 4)
    yield from (Path(shaft, WHITE), Group((Path(stripes, theme.inks.accent),), clip=shaft))
    yield Path(rect(18.2, -102, 3.6, 3.6), fill=scenery.sun)
    roof = polygon(((17.2, -101.8), (20, -105), (22.8, -101.8)))
    yield Path(roof + rect(16.6, -98.8, 6.8, 1), fill=scenery.shadow)
    sails = polygon(((0, -2), (0, -13), (6, -2))) + polygon(((-0.7, -2), (-0.7, -11), (-5, -2)))
    hull = polygon(((-6, -1.4), (7, -1.4), (5, 1), (-4.5, 1)))
    for x, y, size in ((84, -73, 1), (58, -75.5, 0.6)):
        yield Group((Path(sails, WHITE), Path(hull, scenery.shadow)), at(x, y, size))


_SKIES: Mapping[Sky, Callable[[Scenery], Iterator[Item]]] = {
    "plain": _plain_sky,
    "cheerful": _cheerful_sky,
    "sunburst": _sunburst,
}
_LANDSCAPES: Mapping[Landscape, Callable[[Theme], Iterator[Item]]] = {
    "mountains": _mountains,
    "hills": _hills,
    "city": _city,
    "coast": _coast,
}
