"""Made-up networks of any size, and a measure of boards that reads only the drawn scene."""

import cmath
import math
import random
from dataclasses import replace
from itertools import combinations

import numpy as np
import shapely

from dubistamzug.edition.model import Edition, Place, Route, Station
from dubistamzug.edition.settings import BoardSettings, Settings
from dubistamzug.graphics import Path as Drawn
from dubistamzug.pieces.board import board_layers
from support.designs import design_of

SYLLABLES = ("al", "ber", "dorf", "en", "furt", "gau", "heim", "ing", "kirch", "lau", "see", "tal")


def network(points, routes, names=None, **board):
    """An edition without files. `points` maps ids to (lat, lon); a route is "mode id id ..."."""
    names = names or {}
    stations = tuple(Station(i, names.get(i, i.title()), *at) for i, at in points.items())
    listed = [route.split() if isinstance(route, str) else route for route in routes]
    return Edition(
        "made-up",
        None,
        Settings(board=BoardSettings(**{"width": 400.0, "height": 300.0, "scale": 1.0} | board)),
        stations,
        tuple(
            route if isinstance(route, Route) else Route(f"r{n}", route[0], "", tuple(route[1:]))
            for n, route in enumerate(listed)
        ),
        tuple(Place(s.id, s.name, s.id) for s in stations[::3]),
    )


def random_network(seed, columns, rows, centre=(47.0, 11.0), **board):
    """A shaken lattice: local lines along its rows, some with an express, and buses between."""
    chance = random.Random(seed)
    step, stretch = 0.1, 1 / math.cos(math.radians(centre[0]))
    points, names = {}, {}
    for row in range(rows):
        for column in range(columns):
            lat = centre[0] + (row - rows / 2 + chance.uniform(-0.36, 0.36)) * step
            lon = centre[1] + (column - columns / 2 + chance.uniform(-0.36, 0.36)) * step * stretch
            points[f"s{row}-{column}"] = lat, (lon + 180) % 360 - 180
            word = "".join(chance.choices(SYLLABLES, k=chance.randint(2, 3))).title()
            names[f"s{row}-{column}"] = chance.choice([word, word, word, f"Bad {word}"])
    routes = [["bus", *(f"s{row}-0" for row in range(rows))]]
    for row in range(rows):
        line = [f"s{row}-{column}" for column in range(columns)]
        routes.append(["local", *line])
        if row % 4 == 1:
            routes.append(["express", *line[::3]])
        crossings = (c for c in range(1, columns) if row and chance.random() < 0.3)
        routes += [["bus", f"s{row - 1}-{c}", f"s{row}-{c}"] for c in crossings]
    return network(
        points, routes, names, **{"width": columns * 42.0, "height": rows * 45.0} | board
    )


def random_city(seed, stations, **board):
    """Winding lines through a dense centre. They meet at stations, or else cross; some have an
    express, and some a bus beside them for a while."""
    chance, spots, routes = random.Random(seed), [], []
    while len(spots) < stations:
        heading = cmath.rect(1, chance.uniform(0, math.pi))
        middle = chance.choice(spots[-150:]) if spots else 0
        halves = []
        for way in (heading, -heading):
            at, half = middle, []
            for step in range(chance.randint(4, 10)):
                way *= cmath.rect(1, chance.gauss(0, 0.22))
                at += way * (1 + 0.12 * step)
                nearest = min(spots, key=lambda spot, at=at: abs(spot - at), default=math.inf)
                if abs(nearest - at) < 0.8:
                    half.append(nearest)
                elif len(spots) < stations:
                    half.append(at)
                    spots.append(at)
            halves.append(half)
        spots += [middle] * (middle not in spots)
        line = [
            f"s{spots.index(at)}" for at in dict.fromkeys([*halves[0][::-1], middle, *halves[1]])
        ]
        routes.append([("local", "local", "bus")[len(routes) % 3], *line])
        if len(routes) % 4 == 1:
            routes.append(["express", *line[1:-1:3]])
        elif len(routes) % 5 == 3:
            routes.append(["bus", *line[:4]])
    points = {f"s{n}": (48 + at.imag / 111, 16 + at.real / 74) for n, at in enumerate(spots)}
    words = ("".join(chance.choices(SYLLABLES, k=chance.randint(1, 3))).title() for _ in points)
    endings = ("", "", "straße", "platz", " Bahnhof", "er Allee")
    names = {
        station: word + chance.choice(endings) for station, word in zip(points, words, strict=True)
    }
    grown = math.sqrt(max(stations, 25) / 150)
    size = {"width": round(800.0 * grown), "height": round(560.0 * grown)}
    return network(points, routes, names, **size | {"style": "schematic", "scale": 0.0} | board)


def with_board(edition, **board):
    settings = edition.settings
    return replace(edition, settings=replace(settings, board=replace(settings.board, **board)))


def flaws(edition, layout):
    """What is wrong with the front as it is drawn: texts, capsule outlines and strokes.

    The layout only says which is whose.
    """
    layers = board_layers(design_of(edition, layout), relief_dpi=0)
    ids, pawn = list(layout.stops), edition.settings.board.pawn
    outlines = layers["dots"].items[0]
    capsules = shapely.buffer(
        [shapely.Polygon(_flat(o)) for o in outlines.shape], outlines.width / 2
    )
    capsule = dict(zip(ids, capsules, strict=True))
    strokes = {
        (outline[0], outline[1]): path.width
        for path in layers["lines"].items
        if isinstance(path, Drawn) and path.stroke.name != "white"
        for outline in path.shape
        if path.width > 2
    }
    drawn = {(start, parts[-1][-2:]): (start, parts, False) for start, parts in strokes}
    assert len(strokes) == len(edition.links)
    middles = [shapely.LineString(_flat(drawn[k.curve[0], k.curve[-1]])) for k in layout.lines]
    lines = shapely.buffer(middles, max(strokes.values(), default=0) / 2)
    texts = iter(layers["labels"].items)
    rows = {station: [next(texts) for _ in label.rows] for station, label in layout.labels.items()}
    names = np.array([shapely.union_all([_inked(text) for text in rows[i]]) for i in ids])

    found = [
        f"no name at {s.id}"
        for s in edition.stations
        if "".join(t.text for t in rows[s.id]).replace(" ", "") != s.name.replace(" ", "")
        or min(t.style.size for t in rows[s.id]) < 9
    ]
    for station, name, own in zip(ids, names, capsules, strict=True):
        to_capsules = shapely.distance(name, capsules)
        if shapely.intersects(name, names).sum() > 1 or to_capsules.min() == 0:
            found.append(f"name of {station} on a name or station")
        if shapely.intersects(name, lines).any():
            found.append(f"name of {station} on a line")
        if ids[to_capsules.argmin()] != station:
            found.append(f"name of {station} astray")
        if (shapely.distance(own.centroid, shapely.centroid(capsules)) < pawn).sum() > 1:
            found.append(f"{station} crowded")
    for link, middle, line in zip(layout.lines, middles, lines, strict=True):
        if middle.difference(capsule[link.a] | capsule[link.b]).length < 4:
            found.append(f"{link.a} to {link.b} too short")
        touched = {ids[i] for i in np.flatnonzero(shapely.dwithin(line, capsules, 1))}
        found += [f"{link.a} to {link.b} grazes {i}" for i in sorted(touched - {link.a, link.b})]
    covered = shapely.union_all(capsules)
    for one, other in combinations(range(len(lines)), 2):
        # Crossing at 30 degrees hides 9.7 square millimetres.
        if lines[one].intersects(lines[other]):
            hidden = shapely.get_parts((lines[one] & lines[other]) - covered)
            if shapely.area(hidden).max(initial=0) > 10 * layout.scale**2:
                found.append(f"{layout.lines[one].a} to {layout.lines[one].b} hidden")
    return found


def _flat(outline):
    points = [outline[0]]
    t = np.linspace(0, 1, 9)[1:, None]
    for segment in outline[1]:
        if len(segment) == 2:
            points.append(segment)
        else:
            a, (b, c, d) = np.array(points[-1]), np.reshape(segment, (3, 2))
            points += list((1 - t) ** 3 * a + 3 * t * (1 - t) * ((1 - t) * b + t * c) + t**3 * d)
    return points


def _inked(text):
    """The box round a row's letters, with the height of capitals and descenders."""
    style = text.style
    right, bottom = text.left + style.width(text.text), text.y + 0.2 * style.em
    return shapely.box(text.left, text.y - style.cap_height, right, bottom)


def crooked(layout):
    """Lines with a kink, or that anywhere between their bends run at no multiple of 45 degrees."""
    found = []
    for line in layout.lines:
        curve = np.array(line.curve) @ (1, 1j)
        leaving, arriving = curve[1::3] - curve[:-1:3], curve[3::3] - curve[2::3]
        tangents = np.concatenate([leaving, arriving])
        # Coordinates are rounded to a hundredth of a millimetre, before and after enlarging.
        askew = np.abs(np.sin(np.angle(tangents**8) / 8) * tangents) > 0.03 * layout.scale
        turns = np.abs(np.angle(leaving[1:] * arriving[:-1].conj(), deg=True))
        if askew.any() or (turns > 20).any():
            found.append(f"{line.mode} {line.a} {line.b}")
    return found
