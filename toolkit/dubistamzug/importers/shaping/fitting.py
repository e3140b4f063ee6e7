"""Chooses a board for a network, and estimates the scale at which it will be drawn."""

import math
from dataclasses import dataclass

import numpy as np
import shapely

from dubistamzug.edition.settings import PAPERS, BoardSettings
from dubistamzug.importers.network import Network

Size = tuple[float, float]
BoardSize = Size | str
"""Width and height, or one of the `PAPERS`, turned to suit the network."""

# Each fits A1 with room for the bleed.
BOARDS: tuple[Size, ...] = ((800, 450), (760, 560), (560, 560), (560, 760), (450, 800))
SMALL_BOARDS: tuple[Size, ...] = ((560, 400), (400, 560))
FEW_STATIONS = 30
USUAL_STATIONS = 180
MARGIN = 30.0
MOST_COVER = 0.55  # of the board; title, legend and decks need the rest
PAWN = BoardSettings().pawn


@dataclass(frozen=True)
class Fit:
    size: Size
    mm_per_km: float

    @property
    def pawn_km(self) -> float:
        return PAWN / self.mm_per_km


def fit(network: Network, stations: int | None, board: BoardSize | None) -> Fit:
    """The board of the best shape; a larger one for more than the usual number of `stations`."""
    hull = shapely.multipoints(network.km).convex_hull.area
    extent = np.ptp(network.km, axis=0) + 0.001

    def on(size: Size) -> Fit:
        scale = float(((np.array(size) - 2 * MARGIN) / extent).min())
        return Fit(size, min(scale, math.sqrt(MOST_COVER * math.prod(size) / (hull + 1e-9))))

    if isinstance(board, str):
        return max(on(PAPERS[board]), on(PAPERS[board][::-1]), key=lambda f: f.mm_per_km)
    if board:
        return on(board)
    count = min(stations or USUAL_STATIONS, len(network.stops))
    grown = math.sqrt(max(count / USUAL_STATIONS, 1))
    sizes = SMALL_BOARDS if count <= FEW_STATIONS else BOARDS
    fits = [on((round(width * grown, -1), round(height * grown, -1))) for width, height in sizes]
    # A larger board has to earn its paper with a larger scale.
    return max(fits, key=lambda f: f.mm_per_km / math.prod(f.size) ** 0.25)
