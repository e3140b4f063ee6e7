"""Finds what is too close: station to station, line to station, and line to line."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from dubistamzug.cartography.geometry import (
    Flags,
    Floats,
    Indices,
    Vectors,
    across,
    along,
    pairs_within,
    unit,
)
from dubistamzug.cartography.measures import LANE_PITCH, LINE_WIDTH
from dubistamzug.cartography.relaxation.forks import find_forks
from dubistamzug.cartography.relaxation.gradient_descent import STRIDE, Contacts, WeightedPoints
from dubistamzug.cartography.relaxation.splines import Splines

# The sine of the sharpest angle at which two lines part or cross.
_FAN = 0.6
_LINE_GAP = LANE_PITCH - LINE_WIDTH - 0.3
_GOLDEN_ANGLE = 2.39996
# Names and other lines ask for room, but never so hard that they force a line onto a station.
_NAME_PUSH, _LINE_PUSH = 0.4, 0.75


class Discs(NamedTuple):
    """Round obstacles: parts of a capsule, under which its own lines run, or parts of a name.

    Lines keep off the radius; two discs keep their paddings apart as well.
    """

    points: Indices
    stations: Indices
    radii: Floats
    paddings: Floats
    is_name: Flags


def discs_apart(discs: Discs, positions: Vectors) -> Contacts:
    spots, reach = positions[discs.points], discs.radii + discs.paddings
    one, other = pairs_within(spots, reach + reach.max() + STRIDE, spots)
    foreign = discs.stations[one] < discs.stations[other]
    one, other = one[foreign], other[foreign]
    # Stations on one spot have no direction between them, and are given one.
    direction = unit(spots[one] - spots[other] + 1e-4 * np.exp(1j * _GOLDEN_ANGLE * (one + other)))
    sums = WeightedPoints.of(np.stack([discs.points[one], discs.points[other]], axis=1), (1, -1))
    contacts = Contacts(sums, direction, reach[one] + reach[other])
    return contacts.softened(np.where(discs.is_name[one] | discs.is_name[other], _NAME_PUSH, 1))


class Collisions:
    """The contacts of one set of splines, with each other and with discs."""

    def __init__(self, splines: Splines, carrier: Indices, positions: Vectors) -> None:
        self._splines = splines
        self._served = carrier[splines.ends]
        self._forks = find_forks(splines, splines.samples.at(positions))

    def contacts(self, discs: Discs, positions: Vectors) -> Iterator[Contacts]:
        if self._splines.controls:
            samples = self._splines.samples.at(positions)
            tangents = unit(self._splines.tangents.at(positions))
            yield self._past_discs(discs, positions, samples, tangents)
            yield self._side_by_side(positions, samples, tangents)

    def _past_discs(
        self, discs: Discs, positions: Vectors, samples: Vectors, tangents: Vectors
    ) -> Contacts:
        splines, spots = self._splines, positions[discs.points]
        disc, sample = pairs_within(
            spots, discs.radii + splines.half_widths.max() + STRIDE, samples
        )
        serves = (self._served[splines.owner[sample]] == discs.stations[disc, None]).any(axis=1)
        foreign = ~serves | discs.is_name[disc]
        disc, sample = self._nearest(spots, disc[foreign], samples, sample[foreign])
        offset = across(spots[disc] - samples[sample], tangents[sample])
        station = discs.stations[disc]
        # A line through a name is pushed out on the side away from the name's station.
        pair = (station * len(splines.controls) + splines.owner[sample]) * 2 + discs.is_name[disc]
        through = discs.is_name[disc] & np.isin(pair, pair[np.abs(offset) < LINE_WIDTH / 2])
        to_station = across(positions[station] - samples[sample], tangents[sample])
        through &= np.abs(to_station) > LANE_PITCH + 1
        # So is one between the dots of a capsule, or it would be held there from both sides.
        through |= ~discs.is_name[disc] & np.isin(pair, pair[np.abs(offset) < LANE_PITCH / 2])
        side = np.where(np.where(through, to_station, offset) < 0, -1, 1)
        return Contacts(
            WeightedPoints.of(discs.points[disc]).minus(splines.samples.rows(sample)),
            1j * side * tangents[sample],
            discs.radii[disc] + splines.half_widths[splines.owner[sample]],
        ).softened(np.where(discs.is_name[disc], _NAME_PUSH, 1))

    def _side_by_side(self, positions: Vectors, samples: Vectors, tangents: Vectors) -> Contacts:
        splines, owner = self._splines, self._splines.owner
        reach = splines.half_widths[owner] + splines.half_widths.max() + _LINE_GAP + STRIDE
        one, other = pairs_within(samples, reach, samples)
        foreign = (owner[one] != owner[other]) & ~splines.is_end[one]
        one, other = self._nearest(samples, one[foreign], samples, other[foreign])
        offset = across(samples[one] - samples[other], tangents[other])
        side = np.where(offset < 0, -1.0, 1.0)
        full = splines.half_widths[owner[one]] + splines.half_widths[owner[other]] + _LINE_GAP
        fan = np.minimum(_FAN * full / (LINE_WIDTH + _LINE_GAP), 0.85)
        least = full.copy()
        pair = owner[one] * len(splines.controls) + owner[other]

        # Lines that cross may come as near as their distance from the crossing allows.
        crossing = _crossings(pair, samples[one], offset)
        least = np.fmin(least, fan * np.abs(samples[one] - crossing) - 0.3)
        # Lines that fork keep the sides on which they will part, so that they do not braid.
        for fork in self._forks:
            row = np.searchsorted(fork.pairs, pair).clip(max=len(fork.pairs) - 1)
            distance = np.abs(samples[one] - positions[fork.points[row]])
            forked = (fork.pairs[row] == pair) & (distance < fork.reach[row])
            side[forked] = fork.sides[row[forked]]
            least[forked] = np.minimum(full, fan * distance)[forked]
        alongside = np.abs(along(tangents[one], tangents[other])) > 0.55
        one, other = one[alongside], other[alongside]
        return Contacts(
            splines.samples.rows(one).minus(splines.samples.rows(other)),
            1j * side[alongside] * tangents[other],
            least[alongside],
        ).softened(np.full(len(one), _LINE_PUSH))

    def _nearest(
        self, spots: Vectors, spot: Indices, samples: Vectors, sample: Indices
    ) -> tuple[Indices, Indices]:
        """Each spline's sample nearest to each spot; none if the spot lies beyond its end."""
        key = spot * len(self._splines.controls) + self._splines.owner[sample]
        best = _least_of_each(key, np.abs(spots[spot] - samples[sample]))
        best = best[~self._splines.is_end[sample[best]]]
        return spot[best], sample[best]


def _least_of_each(keys: Indices, values: Floats) -> Indices:
    """For each key in turn, the index of its least value."""
    order = np.argsort(keys + values / (values.max(initial=0) + 1), kind="stable")
    return np.asarray(order[np.diff(keys[order], prepend=-1) != 0])


def _crossings(pair: Indices, spots: Vectors, offset: Floats) -> Vectors:
    """For each contact, where its two splines change sides; not a number if they never do."""
    _, group = np.unique(pair, return_inverse=True)
    left, right = (np.bincount(group, side) > 0 for side in (offset < 0, offset >= 0))
    closest = spots[_least_of_each(group, np.abs(offset))]
    return np.asarray(np.where(left & right, closest, np.nan)[group])
