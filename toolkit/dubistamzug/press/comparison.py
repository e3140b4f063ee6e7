"""Compares two versions of a finished file as the eye would, and picks pages out of one."""

import io
import math
from collections.abc import Collection, Iterator, Sequence
from contextlib import closing
from difflib import SequenceMatcher
from itertools import groupby
from typing import Any, NamedTuple

import pikepdf
import PIL.Image
import pypdfium2
from PIL import ImageChops

from dubistamzug.graphics.fonts import MM_PER_POINT
from dubistamzug.graphics.shapes import Bounds
from dubistamzug.press.areas import Area
from dubistamzug.press.raster import render_page

_DPI, _MOST_PIXELS = 150, 20e6
# At 150 dpi, a black edge that moves by 0.05 mm changes a pixel by 75 of 255 levels, and a full
# stop that becomes a comma by more than 100.
_SHARP = 80
# Another shade over a whole area shows at far less. It is measured in squares of 1.4 mm.
_SOFT, _SQUARE = 12, 8
# Keeps the seam with a neighbouring card out of the comparison.
_SEAM = 0.3


class Difference(NamedTuple):
    """`edits` are the runs of words that differ, each as it was and as it is."""

    area: Area
    edits: tuple[tuple[str, str], ...] = ()


def differences(old: bytes, new: bytes, areas: Sequence[Area]) -> Iterator[Difference]:
    """Those areas of a new PDF or PNG that look different on the same spot of the old one."""
    if not new.startswith(b"%PDF"):
        images = (PIL.Image.open(io.BytesIO(data)).convert("RGB") for data in (old, new))
        yield from map(Difference, areas if _look_different(*images) else ())
        return
    with closing(pypdfium2.PdfDocument(old)) as before, closing(pypdfium2.PdfDocument(new)) as now:
        for index, on_page in groupby(areas, key=lambda area: area.page):
            if index < len(before) and before[index].get_size() == now[index].get_size():
                yield from _on_page(before[index], now[index], list(on_page))
            else:
                yield from map(Difference, on_page)


def only_pages(pdf: bytes, kept: Collection[int]) -> bytes:
    """The same file, with nothing but the pages of these indexes."""
    with pikepdf.open(io.BytesIO(pdf)) as document:
        for index in reversed(range(len(document.pages))):
            if index not in kept:
                del document.pages[index]
        document.save(file := io.BytesIO(), deterministic_id=True, fix_metadata_version=False)
    return file.getvalue()


def _on_page(old: Any, new: Any, areas: Sequence[Area]) -> Iterator[Difference]:
    width, height = new.get_size()
    dpi = min(_DPI, 72 * math.sqrt(_MOST_PIXELS / (width * height)))
    images = [render_page(page, dpi) for page in (old, new)]
    for area in areas:
        inset = zip(area.bounds, (_SEAM, _SEAM, -_SEAM, -_SEAM), strict=True)
        left, top, right, bottom = ((side + step) / MM_PER_POINT for side, step in inset)
        box = left * dpi / 72, top * dpi / 72, right * dpi / 72, bottom * dpi / 72
        if _look_different(*(image.crop(box) for image in images)):
            upright = left, height - bottom, right, height - top
            yield Difference(area, _edits(_words(old, upright), _words(new, upright)))


def _look_different(old: PIL.Image.Image, new: PIL.Image.Image) -> bool:
    def most(one: PIL.Image.Image, other: PIL.Image.Image) -> int:
        bands: Any = ImageChops.difference(one, other).getextrema()
        return max(int(highest) for _, highest in bands)

    if old.size != new.size or most(old, new) > _SHARP:
        return True
    return most(old.reduce(_SQUARE), new.reduce(_SQUARE)) > _SOFT


def _words(page: Any, box: Bounds) -> list[str]:
    return str(page.get_textpage().get_text_bounded(*box)).split()


def _edits(old: list[str], new: list[str]) -> tuple[tuple[str, str], ...]:
    """Words that have only moved do not count."""
    steps = SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
    edits = []
    for kind, a, b, c, d in steps:
        if kind != "equal":
            # A bare number says little without the word before it.
            lead = int(kind == "replace" and a > 0 and "".join(old[a:b]).isdigit())
            edits.append((" ".join(old[a - lead : b]), " ".join(new[c - lead : d])))
    return tuple(dict.fromkeys(edit for edit in edits if edit[::-1] not in edits))
