"""A booklet's pages, two to a side, in the order that folding puts right."""

from collections.abc import Sequence

from dubistamzug.graphics.fonts import Font
from dubistamzug.graphics.inks import GREY
from dubistamzug.graphics.scene import Group, Item, Path, Scene, Style, Text, at
from dubistamzug.graphics.shapes import polyline, rect
from dubistamzug.press.paper import MARGIN, PAGE_ID, Paper


def page_pairs(count: int) -> list[tuple[int, int]]:
    """The left and right page of each side, from 0 and from the outermost sheet inwards."""
    pairs = ((side, count - 1 - side) for side in range(count // 2))
    return [pair if pair[0] % 2 else pair[::-1] for pair in pairs]


def imposed(pages: Sequence[Scene], paper: Paper, cutting: str, font: Font) -> list[Scene]:
    """The number of pages is a multiple of four.

    A large sheet is cut in two before folding, and `cutting` is written along the cut.
    """
    if paper.width < 2 * pages[0].width:
        return _spreads(pages, paper)
    half = paper.height / 2
    sides = _spreads(pages, Paper(half, paper.width, "short"))
    cut = polyline([(MARGIN, half), (paper.width - MARGIN, half)])
    sheets = []
    for side in (first + back for first in range(0, len(sides), 4) for back in (0, 1)):
        halves = enumerate(sides[side : side + 3 : 2])
        items: list[Item] = [Group(own.items, at(0, row * half)) for row, own in halves]
        if side % 2 == 0:
            items.append(Path(cut, stroke=GREY, width=0.2, cap="butt"))
            items.append(
                Text(cutting, paper.width * 0.75, half + 3, Style(font, 7, GREY), "middle")
            )
        elif paper.flip == "short":
            items = [Group(items, at(paper.width, paper.height, turn=180))]
        sheets.append(Scene(paper.width, paper.height, items))
    return sheets


def _spreads(pages: Sequence[Scene], paper: Paper) -> list[Scene]:
    """Sheets lying on their side."""
    width, height, page = paper.height, paper.width, pages[0]
    scale = min(1, width / 2 / page.width, height / page.height)
    top = (height - page.height * scale) / 2
    printable = rect(MARGIN, MARGIN, width - 2 * MARGIN, height - 2 * MARGIN)
    trim = rect(0, 0, page.width, page.height)
    sheets = []
    for side, (left, right) in enumerate(page_pairs(len(pages))):
        spread = [
            Group(pages[index].items, at(x, top, scale), trim, f"{PAGE_ID}{index + 1}")
            for index, x in ((left, width / 2 - page.width * scale), (right, width / 2))
        ]
        # Flipped on its long edge, a sheet lying on its side comes back upside down.
        upside_down = side % 2 == 1 and paper.flip == "long"
        turn = at(width, height, turn=180) if upside_down else at(0, 0)
        sheets.append(Scene(width, height, [Group(spread, turn, printable)]))
    return sheets
