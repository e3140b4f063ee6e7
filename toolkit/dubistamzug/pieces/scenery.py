"""A flat landscape for the vehicles to cross. It shows no real place, so it suits any region."""

import random
from itertools import pairwise

from dubistamzug.graphics import Group, Ink, Path, Shape, circle, polygon, rect
from dubistamzug.graphics.inks import WHITE


def hills(
    left: float, right: float, ground: float, height: float, ink: Ink, seed: str, swells: int
) -> Path:
    """A rolling skyline, filled down to the ground. The same seed gives the same hills."""
    chance = random.Random(seed)
    step = (right - left) / swells
    is_high = chance.random() < 0.5
    tops = []
    for number in range(swells + 1):
        share = (0.75 if is_high else 0.25) + 0.25 * chance.random()
        tops.append((left + number * step, ground - height * share))
        is_high = not is_high
    slopes = tuple(
        (x0 + step * 0.42, y0, x1 - step * 0.42, y1, x1, y1)
        for (x0, y0), (x1, y1) in pairwise(tops)
    )
    return Path(((tops[0], (*slopes, (right, ground), (left, ground)), True),), fill=ink)


def cloud(x: float, y: float, width: float) -> Path:
    """It rests on y, centred on x."""
    u = width / 10
    shape = (
        rect(x - 5 * u, y - 2.2 * u, width, 2.2 * u, 1.1 * u)
        + circle(x - 1.3 * u, y - 2.3 * u, 2.1 * u)
        + circle(x + 1.7 * u, y - 1.9 * u, 1.5 * u)
    )
    return Path(shape, fill=WHITE)


def firs(x: float, ground: float, height: float, ink: Ink) -> Path:
    """A clump of three."""
    shape: Shape = ()
    for shift, share in ((-0.42, 0.7), (0, 1), (0.45, 0.8)):
        foot, tall = x + shift * height, height * share
        shape += rect(foot - tall * 0.04, ground - tall * 0.2, tall * 0.08, tall * 0.2)
        for base, tip, reach in ((0.13, 0.7, 0.27), (0.45, 1, 0.2)):
            corners = ((-reach, base), (0, tip), (reach, base))
            shape += polygon((foot + aside * tall, ground - up * tall) for aside, up in corners)
    return Path(shape, fill=ink)


def round_trees(x: float, ground: float, height: float, ink: Ink) -> Path:
    """A pair."""
    shape: Shape = ()
    for shift, share in ((-0.25, 0.9), (0.35, 0.65)):
        foot, tall = x + shift * height, height * share
        shape += rect(foot - tall * 0.04, ground - tall * 0.4, tall * 0.08, tall * 0.4)
        shape += circle(foot, ground - tall * 0.63, tall * 0.36)
    return Path(shape, fill=ink)


def viaduct(left: float, right: float, top: float, foot: float, span: float, ink: Ink) -> Group:
    """Round arches between the deck at `top` and the valley floor."""
    pier, deck = span * 0.2, span * 0.2
    count = round((right - left) / span) + 1
    wall = shape = rect(left, top, right - left, foot - top)
    for n in range(count):
        shape += rect(left + n * span + pier, top + deck, span - pier, foot - top + span, span / 2)
    return Group((Path(shape, fill=ink, even_odd=True),), clip=wall)
