"""An express, a local train and a bus, seen from the side and heading right.

Each is drawn ten units high, with its nose at x = 0 and its wheels on y = 0. Nothing is stroked,
so they print at any size.
"""

from collections.abc import Sequence

from dubistamzug.edition.modes import Mode
from dubistamzug.graphics import Group, Ink, Item, Path, Shape, Theme, at, circle, polygon, rect
from dubistamzug.graphics.inks import WHITE, YELLOW
from dubistamzug.graphics.shapes import Segment
from dubistamzug.pieces.symbols import MODE_INK

_HEIGHT = 10
_LAMP = YELLOW.tint(0.45)


def vehicle(
    theme: Theme,
    mode: Mode,
    x: float,
    y: float,
    height: float,
    coaches: int = 1,
    ink: Ink | None = None,
) -> Group:
    """Its nose is at x, and it stands on y. Without an `ink`, it has the colour of its mode."""
    dark, ink = theme.scenery.shadow, ink or MODE_INK[mode]
    if mode == "bus":
        items = _bus(ink, dark)
    else:
        items = _express(ink, dark) if mode == "express" else _local(ink, dark)
        for number in range(1, coaches + 1):
            items.append(Group(_coach(ink, dark, mode), at(-30.8 * number, 0)))
    return Group(items, at(x, y, height / _HEIGHT))


def _express(ink: Ink, dark: Ink) -> list[Item]:
    nose = ((-14, -9.2), (-8.5, -9.2, -3.5, -6.2, -0.6, -3.7), (0.7, -2.5, 0, -1.2, -1.8, -1.2))
    pane = ((-5, -7.7), (-1, -5), (-9.4, -5), (-11, -5, -12, -6.2, -12.4, -7.7))
    screen: Shape = (((-12.4, -7.7), pane, True),)
    details = (
        Path(screen + _windows(-28, 3, 4.7, 3.7), fill=dark),
        Path(rect(-30, -3.9, 25.5, 0.8), fill=WHITE),
        Path(rect(-3.4, -3.9, 2, 0.8, 0.4), fill=_LAMP),
    )
    return [_bogies(dark, -25, -9), _pantograph(dark, -23), *_power_car(nose, ink, details)]


def _local(ink: Ink, dark: Ink) -> list[Item]:
    nose = ((-4.6, -9.2), (-2, -9.2, -0.6, -6.5, 0, -3.4), (0.2, -2, -0.3, -1.2, -1.4, -1.2))
    glass = rect(-5.4, -7.7, 7, 3, 0.6) + _windows(-28, 2, 4.9, 3.9) + _windows(-11.2, 1, 0, 4.2)
    details = (
        Path(glass, fill=dark),
        Path(rect(-30, -3.6, 27, 0.6), fill=WHITE),
        *_door(dark, -17.6),
        Path(rect(-1.9, -3.7, 1.4, 0.8, 0.4), fill=_LAMP),
    )
    return [_bogies(dark, -25, -6), _pantograph(dark, -10), *_power_car(nose, ink, details)]


def _power_car(nose: Sequence[Segment], ink: Ink, details: Sequence[Item]) -> list[Item]:
    """Its `nose` runs from the roof down to the floor."""
    body: Shape = (((-30, -9.2), (*nose, (-30, -1.2)), True),)
    return [Path(body, fill=ink), Group(details, clip=body)]


def _coach(ink: Ink, dark: Ink, mode: Mode) -> list[Item]:
    items: list[Item] = [
        _bogies(dark, -25, -5),
        Path(rect(-1, -8.2, 3, 6.2), fill=dark),
        Path(rect(-30, -9.2, 30, 8, 0.7), fill=ink),
    ]
    if mode == "express":
        return [
            *items,
            Path(_windows(-28.4, 6, 4.62, 3.7), fill=dark),
            Path(rect(-30, -3.9, 30, 0.8), fill=WHITE),
        ]
    return [
        *items,
        Path(_windows(-28, 2, 4.9, 3.9) + _windows(-10.8, 2, 4.9, 3.9), fill=dark),
        Path(rect(-30, -3.6, 30, 0.6), fill=WHITE),
        *_door(dark, -17.4),
    ]


def _bus(ink: Ink, dark: Ink) -> list[Item]:
    body = rect(-26, -9.6, 26, 8.3, 1.5)
    glass = _windows(-24.6, 4, 4.6, 3.9, -8.3, 3.2) + rect(-2.3, -8.3, 4, 4.2, 0.6)
    details = (
        Path(glass + rect(-6, -8.3, 2.9, 6.2, 0.4), fill=dark),
        Path(rect(-26, -4.3, 19.3, 0.6) + rect(-1.3, -3.2, 2, 0.9, 0.4), fill=WHITE),
    )
    axles = (-20.5, -9.3)
    return [
        Path(rect(-20, -10.3, 9, 1.4, 0.6), fill=ink.mix(dark, 0.25)),
        Path(body, fill=ink),
        Group(details, clip=body),
        *(Path(circle(x, -1.7, 1.7), fill=dark) for x in axles),
        *(Path(circle(x, -1.7, 0.7), fill=WHITE) for x in axles),
    ]


def _windows(
    x: float, count: int, pitch: float, width: float, y: float = -7.7, height: float = 2.7
) -> Shape:
    return sum((rect(x + n * pitch, y, width, height, 0.55) for n in range(count)), ())


def _door(dark: Ink, x: float) -> list[Item]:
    return [
        Path(rect(x, -8.1, 4.8, 6.4, 0.5), fill=WHITE),
        Path(_windows(x + 0.5, 2, 2.15, 1.65, -7.5, 3.6), fill=dark),
    ]


def _bogies(dark: Ink, *centres: float) -> Path:
    wheels = sum((circle(x + side, -1.1, 1.1) for x in centres for side in (-1.5, 1.5)), ())
    return Path(wheels, fill=dark)


def _pantograph(dark: Ink, x: float) -> Path:
    arm = ((0, -9), (-2.6, -10.5), (0, -11.7), (0.8, -11.7), (-1.8, -10.5), (0.8, -9))
    shoe = rect(x - 1.2, -12, 3.2, 0.4, 0.2)
    return Path(polygon((x + dx, y) for dx, y in arm) + shoe, fill=dark)
