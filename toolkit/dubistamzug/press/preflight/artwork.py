"""The checks on type, lines and images, which need the position of everything on a page."""

from collections.abc import Iterator
from itertools import zip_longest

import numpy as np
import pikepdf
import shapely

from dubistamzug.findings import Code
from dubistamzug.graphics.colour import is_rich_black
from dubistamzug.graphics.shapes import Bounds, inset
from dubistamzug.press.preflight.cards import card_under
from dubistamzug.press.preflight.limits import Fault, Limits
from dubistamzug.press.preflight.structure import TOLERANCE, TOO_MUCH_INK, name_of, plates_of
from dubistamzug.press.preflight.survey import Colour, Mark, Survey

SMALL_TYPE = Code("small-type", "warning", "Type is smaller than the printer allows.")
THIN_LINE = Code("thin-line", "warning", "A line is thinner than the printer allows.")
SAFE_ZONE = Code("safe-zone", "warning", "Text lies so near the trim that it may be cut.")
RICH_BLACK = Code("rich-black", "error", "Black text or a QR code is mixed from several inks.")
DIE_LINE_PRINTS = Code("die-line-prints", "error", "A die line would leave a trace in the print.")

# Larger pieces are trimmed more exactly than cards are punched.
_PAGE_SAFE = 2.0


def check_type(survey: Survey, trim: Bounds, limits: Limits) -> Iterator[Fault]:
    for text in _lettering(survey):
        under = card_under(text, survey)
        card, shown = name_of(under), repr(text.label[:40])
        needed = limits.light_type if _is_light(text.colour) else limits.type
        scale = under.scale if under else 1
        needed *= scale
        if text.size < needed - TOLERANCE:
            message = f"{shown} is set in {text.size:.1f} pt, but {needed:g} pt are needed"
            yield Fault(SMALL_TYPE, card, message, "Shorten the text, so that it is set larger.")
        edge, safe = (under.bounds, limits.safe) if under and under.safe else (trim, _PAGE_SAFE)
        if under and scale != 1:
            safe = under.safe
        if (gap := inset(text.bounds, edge)) < safe - 2 * TOLERANCE:
            message = f"{shown} is {gap:.1f} mm from the trim, but {safe:g} mm are needed"
            yield Fault(SAFE_ZONE, card, message, "Shorten it, or build for this target.")


def check_lines(survey: Survey, limits: Limits) -> Iterator[Fault]:
    for stroke in survey.strokes:
        if stroke.size < limits.line - 0.01:
            message = f"a line is {stroke.size:.2f} pt wide, but {limits.line:g} pt are needed"
            card = name_of(card_under(stroke, survey))
            yield Fault(THIN_LINE, card, message, "It may vanish in print.")


def check_die_lines(survey: Survey) -> Iterator[Fault]:
    if not survey.die_lines:
        return
    if not all(line.overprints for line in survey.die_lines):
        message = "a die line does not overprint, so it would leave a white line"
        yield Fault(DIE_LINE_PRINTS, "", message, "Build it again for this target.")
    die = shapely.MultiLineString([line.points for line in survey.die_lines])
    marks = [(repr(text.label[:40]), text.bounds) for text in _lettering(survey)]
    marks += [("a code", card.bounds) for card in survey.cards if card.qr is not None]
    for what, bounds in marks:
        if (gap := die.distance(shapely.box(*bounds))) < _PAGE_SAFE - 2 * TOLERANCE:
            message = f"{what} is {gap:.1f} mm from a cut or fold, but {_PAGE_SAFE:g} mm are needed"
            yield Fault(SAFE_ZONE, "", message, "Shorten it, or build for this target.")


def check_black(survey: Survey) -> Iterator[Fault]:
    codes = [fill for fill in survey.fills if fill.card and fill.card.qr is not None]
    for what, marks in (("black text", _lettering(survey)), ("the QR code", codes)):
        for mark in marks:
            if len(mark.colour) == 4 and is_rich_black([100 * plate for plate in mark.colour]):
                hint = "Use black ink alone, or it blurs when the plates shift."
                card = name_of(card_under(mark, survey))
                yield Fault(RICH_BLACK, card, f"{what} is not pure K", hint)


def check_image_ink(survey: Survey, limits: Limits, seen: set[object]) -> Iterator[Fault]:
    for image, mark in survey.images:
        if image.objgen in seen or plates_of(image.get("/ColorSpace")) != 4:
            continue
        seen.add(image.objgen)
        plates = np.asarray(pikepdf.PdfImage(image).as_pil_image().convert("CMYK"))
        if (most := int(plates.sum(axis=2, dtype=np.uint16).max()) / 2.55) > limits.ink + 0.5:
            message = f"an image takes {most:.0f}% ink, but the limit is {limits.ink:g}%"
            hint = "Set `profile` under [print] to your printer's own profile."
            yield Fault(TOO_MUCH_INK, name_of(mark.card), message, hint)


def _lettering(survey: Survey) -> list[Mark]:
    """Without halos: a text that is drawn again on the same spot shows only the second time."""
    return [
        text
        for text, over in zip_longest(survey.texts, survey.texts[1:])
        if over is None or (over.bounds, over.label) != (text.bounds, text.label)
    ]


def _is_light(colour: Colour) -> bool:
    return sum(colour) < 0.3 if len(colour) == 4 else min(colour, default=0) > 0.85
