"""Refuses at once a network whose layout would take minutes and gigabytes."""

from collections import Counter

import numpy as np

from dubistamzug.cartography.frame.view import drawn_at, true_ways
from dubistamzug.cartography.geometry import as_vectors, distances_along, resampled
from dubistamzug.cartography.layout import Layout
from dubistamzug.edition.model import Edition
from dubistamzug.edition.spelling import quoted
from dubistamzug.findings import Code, Origin, Problem

TOO_TANGLED = Code(
    "board-too-tangled", "error", "The network has too many or too tangled lines to be laid out."
)

MOST_METRES = 650
# A meeting is two links in one square centimetre. The work of a layout grows with their number.
MOST_MEETINGS, MORE_FOR_A_STATION = 15_000, 5
_SQUARE = 10.0
_MOST_NAMED = 5


def refuse_if_too_tangled(edition: Edition, sheet: Layout) -> None:
    places = as_vectors(sheet.projection.to_board(drawn_at(edition)))
    ways = [as_vectors(sheet.projection.to_board(way)) for way in true_ways(edition)]
    ways += [places[[n]] for n, modes in enumerate(edition.modes_at.values()) if not modes]
    origin = Origin(edition.settings.files.routes)
    if (metres := sum(distances_along(way)[-1] for way in ways) / 1000) > MOST_METRES:
        message = f"the board would have {metres:.0f} m of lines; the limit is {MOST_METRES} m"
        hint = "Leave out stations and long links, or make the board smaller under [board]."
        raise Problem(TOO_TANGLED.at(origin, message, hint))

    links_in: Counter[complex] = Counter()
    for way in ways:
        links_in.update(set((resampled(way, _SQUARE / 2, 2) / _SQUARE).round().tolist()))
    meetings = sum(links * (links - 1) // 2 for links in links_in.values())
    most = MOST_MEETINGS + MORE_FOR_A_STATION * len(places)
    if meetings > most:
        worst = links_in.most_common(1)[0][0] * _SQUARE
        nearest = np.argsort(np.abs(places - worst), kind="stable")[:_MOST_NAMED]
        names = ", ".join(quoted(edition.stations[number].name) for number in nearest)
        message = (
            f"lines cross or touch {meetings} times, most of all near {names}; the limit is {most}"
        )
        hint = (
            "Leave out long links that cut across the network, list each route's stops in the "
            "order of travel, or enlarge the board under [board]."
        )
        raise Problem(TOO_TANGLED.at(origin, message, hint))
