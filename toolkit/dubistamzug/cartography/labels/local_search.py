"""Chooses one candidate for each name by local search, to minimise the total cost."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
import shapely

from dubistamzug.cartography.geometry import Floats, Vectors
from dubistamzug.cartography.labels.candidates import FAULT, Candidates, Obstacles
from dubistamzug.cartography.layout import Label, Layout
from dubistamzug.edition.model import Edition
from dubistamzug.edition.settings import Compass
from dubistamzug.graphics.theme import Fonts

# Names side by side need more air than names above each other, or they read as one.
_AIR_BESIDE, _AIR_ABOVE = 1.6, 0.5
_COMFORT = 2.0
# Names on top of each other are worse than a name on a line.
_CLASH = 6 * FAULT
_MOST_SWEEPS = 12


class Name(NamedTuple):
    """`side` is the author's choice, if any."""

    text: str
    bold: bool
    side: Compass | None


def names_of(edition: Edition) -> dict[str, Name]:
    with_card, sides = {place.station for place in edition.places}, edition.settings.board.labels
    return {s.id: Name(s.name, s.id in with_card, sides.get(s.id)) for s in edition.stations}


class LabelPlacer:
    """Places all names. On a later call it rates candidates anew only where something has moved."""

    def __init__(self, names: Mapping[str, Name], fonts: Fonts, border: Vectors) -> None:
        self._names, self._fonts, self._border = names, fonts, border
        self._last: Layout | None = None
        self._options: dict[str, Candidates] = {}

    def place(
        self, layout: Layout, fixed: Mapping[str, Label] | None = None
    ) -> tuple[dict[str, Label], dict[str, float]]:
        """Every station's label, and the cost of each one that found no faultless place."""
        obstacles, fixed = Obstacles(layout, self._border, self._fonts), fixed or {}
        self._forget_what_moved(layout)
        for station, name in self._names.items():
            if station not in self._options and station not in fixed:
                self._options[station] = obstacles.candidates(station, *name)
        ids = list(self._names)
        options = [Candidates.only(fixed[i]) if i in fixed else self._options[i] for i in ids]
        search = _LocalSearch(options)
        for _ in range(_MOST_SWEEPS):
            if not sum(search.improve(name) for name in range(len(ids))):
                break
        costs = {i: float(search.costs(n)[search.choice[n]]) for n, i in enumerate(ids)}
        labels = {i: fixed.get(i) or options[n].label(search.choice[n]) for n, i in enumerate(ids)}
        return labels, {i: cost for i, cost in costs.items() if cost >= FAULT and i not in fixed}

    def _forget_what_moved(self, layout: Layout) -> None:
        last, self._last = self._last, layout
        if last is not None:
            lines = zip(last.lines, layout.lines, strict=True)
            stops = zip(last.stops.values(), layout.stops.values(), strict=True)
            moved = [part.box for pair in lines if pair[0] != pair[1] for part in pair]
            moved += [part.box for pair in stops if pair[0] != pair[1] for part in pair]
            tree = shapely.STRtree([shapely.box(*box) for box in moved])
            self._options = {
                station: found
                for station, found in self._options.items()
                if not tree.query(shapely.box(*found.reach)).size
            }


class _LocalSearch:
    """Moves one name at a time, or two neighbours at once, while that lowers the cost."""

    def __init__(self, options: Sequence[Candidates]) -> None:
        self._options = options
        self.choice = [0] * len(options)
        reaches = [
            shapely.box(*o.boxes[:, :2].min(0) - 2, *o.boxes[:, 2:].max(0) + 2) for o in options
        ]
        self._clashes: list[dict[int, Floats]] = [{} for _ in options]
        for one, other in sorted(shapely.STRtree(reaches).query(reaches).T.tolist()):
            if one < other:
                clash = _clash(options[one].boxes, options[other].boxes)
                if clash.any():
                    self._clashes[one][other], self._clashes[other][one] = clash, clash.T

    def costs(self, name: int, without: int | None = None) -> Floats:
        """Of each candidate, with the other names where they are."""
        clashes = self._clashes[name].items()
        others = (clash[:, self.choice[other]] for other, clash in clashes if other != without)
        return np.asarray(self._options[name].costs + sum(others))

    def improve(self, name: int) -> bool:
        alone = self.costs(name)
        if alone[self.choice[name]] <= self._options[name].costs[0] + 1e-3:
            return False
        improved = bool(alone.min() < alone[self.choice[name]] - 1e-3)
        if improved:
            self.choice[name] = int(alone.argmin())
        for other, clash in self._clashes[name].items():
            both = self.costs(name, other)[:, None] + self.costs(other, name) + clash
            if both.min() < both[self.choice[name], self.choice[other]] - 1e-3:
                self.choice[name], self.choice[other] = divmod(int(both.argmin()), both.shape[1])
                improved = True
        return improved


def _clash(boxes: Floats, others: Floats) -> Floats:
    one, other = boxes.astype(np.float32)[:, None, :], others.astype(np.float32)[None, :, :]
    beside = np.maximum(one[..., 0] - other[..., 2], other[..., 0] - one[..., 2]) - _AIR_BESIDE
    above = np.maximum(one[..., 1] - other[..., 3], other[..., 1] - one[..., 3]) - _AIR_ABOVE
    air = np.maximum(beside, above)
    tight = 1.5 * np.maximum(_COMFORT - air, 0) ** 2
    return np.asarray(np.where(air < 0, _CLASH - 10 * air, tight))
