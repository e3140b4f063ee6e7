"""The checks that look at a page as it will be printed."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
import PIL.Image
import shapely

from dubistamzug.findings import Code
from dubistamzug.graphics.fonts import MM_PER_POINT
from dubistamzug.graphics.inks import DIE_CUT
from dubistamzug.graphics.scene import EAN_MARKER
from dubistamzug.graphics.shapes import Bounds
from dubistamzug.press.preflight.limits import Fault, Limits
from dubistamzug.press.preflight.structure import name_of
from dubistamzug.press.preflight.survey import Survey

QR_UNREADABLE = Code("qr-unreadable", "error", "A QR code does not decode to its card's name.")
EMPTY_BLEED = Code("empty-bleed", "error", "Artwork reaches the trim but does not run on.")
PAPER_MARGIN = Code("paper-margin", "warning", "Something lies where office printers cannot print.")
BLANK_PAGE = Code("blank-page", "warning", "A page shows nothing.")

_WHITE = 250
_INKED = 242
_BAR_CODE_DPI = 600
_DIE_DRIFT = 1.5


@dataclass(frozen=True)
class Rendered:
    """A page's pixels, and the box in millimetres that they show."""

    image: PIL.Image.Image
    media: Bounds

    def crop(self, bounds: Bounds) -> PIL.Image.Image:
        left, bottom, right, top = self.media
        x, y = self.image.width / (right - left), self.image.height / (top - bottom)
        x0, x1 = (round((edge - left) * x) for edge in bounds[::2])
        y1, y0 = (round((top - edge) * y) for edge in bounds[1::2])
        return self.image.crop((x0, y0, max(x1, x0 + 1), max(y1, y0 + 1)))

    def darkest(self, bounds: Bounds) -> np.ndarray:
        """Each pixel's darkest channel, so that yellow counts as ink."""
        darkest: np.ndarray = np.asarray(self.crop(bounds)).min(axis=2)
        return darkest


def check_code(image: PIL.Image.Image, card: str, expected: str) -> Iterator[Fault]:
    import zxingcpp  # Only the thorough preflight reads codes.

    is_ean = card == EAN_MARKER
    kind = zxingcpp.BarcodeFormat.EAN13 if is_ean else zxingcpp.BarcodeFormat.QRCode
    found = [code.text for code in zxingcpp.read_barcodes(image, kind)]
    if found != [expected]:
        reading = f"reads {found[0]!r}" if found else "cannot be read"
        message = f"the {'bar' if is_ean else 'QR'} code {reading}; it should say {expected!r}"
        yield Fault(QR_UNREADABLE, card, message, "Do not print this file. Build it again.")


def check_codes(page: Rendered, survey: Survey) -> Iterator[Fault]:
    for card in survey.cards:
        if card.qr is not None and card.name != EAN_MARKER:
            yield from check_code(page.crop(card.bounds), card.name, card.qr)


def check_bar_codes(page: Any, media: Bounds, survey: Survey) -> Iterator[Fault]:
    """Their bars are too fine for a picture of the whole page, so each is rendered alone."""
    for code in survey.cards:
        if code.qr is not None and code.name == EAN_MARKER:
            crop = [abs(a - b) / MM_PER_POINT for a, b in zip(code.bounds, media, strict=True)]
            image = page.render(scale=_BAR_CODE_DPI / 72, crop=crop).to_pil()
            yield from check_code(image, code.name, code.qr)


def check_blank(page: Rendered) -> Iterator[Fault]:
    if page.image.convert("L").getextrema() == (255, 255):
        hint = "Remove it, or backs will miss their faces."
        yield Fault(BLANK_PAGE, "", "the page is blank", hint)


def check_bleed(page: Rendered, survey: Survey, trim: Bounds, bleed: float) -> Iterator[Fault]:
    """Compares the artwork just inside each edge with that near the end of the bleed."""
    left, bottom, right, top = trim
    far = bleed - 0.8
    strips = {
        "left": [(x - 0.4, bottom, x, top) for x in (left + 0.8, left - far + 0.4)],
        "right": [(x, bottom, x + 0.4, top) for x in (right - 0.8, right + far - 0.4)],
        "bottom": [(left, y - 0.4, right, y) for y in (bottom + 0.8, bottom - far + 0.4)],
        "top": [(left, y, right, y + 0.4) for y in (top - 0.8, top + far - 0.4)],
    }
    bare = []
    for side, pair in strips.items():
        inner, outer = (page.darkest(b).max(axis=int(side in ("left", "right"))) for b in pair)
        if np.mean((inner < _INKED) & (outer > _WHITE)) > 0.1:
            bare.append(side)
    if bare:
        message = f"the artwork stops short of the bleed at the {', '.join(bare)}"
        card = name_of(next(iter(survey.whole_cards), None))
        yield Fault(EMPTY_BLEED, card, message, "A white sliver would show after cutting.")


def check_die_bleed(page: Rendered, survey: Survey) -> Iterator[Fault]:
    """Compares the artwork just inside each cut with that outside it."""

    def darkest(x: float, y: float) -> int:
        return int(page.darkest((x - 0.25, y - 0.25, x + 0.25, y + 0.25)).min())

    for line in survey.die_lines:
        if line.ink == DIE_CUT.name and line.points[0] == line.points[-1]:
            piece = shapely.make_valid(shapely.Polygon(line.points))
            inner, outer = piece.buffer(-0.9).boundary, piece.buffer(_DIE_DRIFT).boundary
            spots = shapely.line_interpolate_point(inner, np.arange(0, inner.length, 4))
            pairs = [across.coords for across in shapely.shortest_line(spots, outer)]
            bare = sum(darkest(*a) < _INKED and darkest(*z) > _WHITE for a, z in pairs)
            if bare > 0.05 * len(pairs):
                message = "the artwork does not run on beyond the die line"
                yield Fault(EMPTY_BLEED, "", message, "A white sliver would show after cutting.")


def check_margin(page: Rendered, limits: Limits) -> Iterator[Fault]:
    left, bottom, right, top = page.media
    # A pixel that straddles the margin's edge does not count.
    margin = limits.paper_margin - 0.4
    strips = (
        (left, bottom, left + margin, top),
        (right - margin, bottom, right, top),
        (left, bottom, right, bottom + margin),
        (left, top - margin, right, top),
    )
    if any(page.darkest(strip).min() < _WHITE for strip in strips):
        message = f"something lies within {limits.paper_margin:g} mm of the paper's edge"
        yield Fault(PAPER_MARGIN, "", message, "Build it for your paper with --paper.")
