"""Reads finished PDFs and PNGs as a printer would, and names the page and card of each fault."""

import io
from collections.abc import Iterable, Iterator, Sequence
from contextlib import nullcontext
from dataclasses import replace
from pathlib import PurePath
from typing import Any

import pikepdf
import PIL.Image

from dubistamzug.findings import Code, Finding, Origin
from dubistamzug.graphics.fonts import MM_PER_INCH
from dubistamzug.graphics.scene import EAN_MARKER, Scene
from dubistamzug.graphics.shapes import inset
from dubistamzug.press.preflight import artwork, cards, rendering, structure
from dubistamzug.press.preflight.limits import Fault, Limits
from dubistamzug.press.preflight.scenes import survey_scene
from dubistamzug.press.preflight.survey import Survey, Surveyor
from dubistamzug.press.raster import CARD_NOTE, QR_NOTE, opened, render_page

UNREADABLE = Code("unreadable-output", "error", "A finished file is damaged.")
IMAGE_SIZE = Code("image-size", "error", "A card's image has not the pixels that the vendor needs.")

FOR_SCREENS = "-screen"
"""Ends the name of a file that is read and not printed, and so needs no margin."""

_QR_DPI, _OVERVIEW_DPI = 150, 75
_MOST_PIXELS = 40e6
_MALFORMED = (LookupError, TypeError, ValueError, AttributeError, RuntimeError, ArithmeticError)


def check_pdf(
    data: bytes, file: str, limits: Limits, scenes: Sequence[Scene] | None = None
) -> list[Finding]:
    """Given the file's `scenes`, the checks are quick: no page is parsed or rendered."""
    if PurePath(file).stem.endswith(FOR_SCREENS):
        limits = replace(limits, paper_margin=0)
    try:
        with pikepdf.open(io.BytesIO(data), attempt_recovery=False) as pdf:
            declaration = structure.check_declaration(pdf) if limits.for_press else ()
            findings = _as_findings([*declaration, *structure.check_tags(pdf)], file, "")
            for number, faults in enumerate(_check_pages(pdf, data, limits, scenes), 1):
                findings += _as_findings(faults, file, f"page {number}")
            return findings
    # A foreign file can hold any kind of object where another is expected.
    except (pikepdf.PdfError, pikepdf.PasswordError, *_MALFORMED) as error:
        cause = str(error).rpartition(">")[2].lstrip(": ") or type(error).__name__
        return [UNREADABLE.at(Origin(file), f"it is no sound PDF ({cause})", "Build it again.")]


def check_png(data: bytes, file: str, limits: Limits, dpi: int) -> list[Finding]:
    try:
        with PIL.Image.open(io.BytesIO(data), formats=["PNG"]) as image:
            image.load()
            return _as_findings(_check_image(image, limits, dpi), file, "")
    except (OSError, SyntaxError, ValueError, PIL.Image.DecompressionBombError):
        return [UNREADABLE.at(Origin(file), "it is no sound PNG", "Build it again.")]


def _as_findings(faults: Iterable[Fault], file: str, page: str) -> list[Finding]:
    """Only the first fault of a kind on a card is reported."""
    first: dict[tuple[Code, str], Fault] = {}
    for fault in faults:
        first.setdefault((fault.code, fault.card), fault)
    findings = []
    for code, card, message, hint in first.values():
        place = ", ".join(filter(None, (page, card and f"card {card!r}")))
        findings.append(code.at(Origin(file), f"{place}: {message}" if place else message, hint))
    return findings


def _check_pages(
    pdf: pikepdf.Pdf, data: bytes, limits: Limits, scenes: Sequence[Scene] | None
) -> Iterator[list[Fault]]:
    surveyor, pairing = Surveyor(), cards.Pairing()
    images_seen: set[object] = set()
    with nullcontext() if scenes else opened(data) as document:
        for index, page in enumerate(pdf.pages):
            quick = scenes and survey_scene(scenes[index], page, limits.for_press)
            survey, trim = quick or surveyor.page(page), structure.box_of(page, "/TrimBox")
            faults = [
                *(structure.check_boxes(page, survey, limits) if limits.for_press else ()),
                *structure.check_fonts(survey),
                *structure.check_colours(survey, limits),
                *structure.check_resolution(survey, limits),
                *pairing.check(index, survey),
                *(cards.check_deck_size(survey, len(pdf.pages), limits) if index == 0 else ()),
            ]
            if not quick:
                faults += artwork.check_type(survey, trim, limits)
                faults += artwork.check_lines(survey, limits)
                faults += artwork.check_die_lines(survey)
                faults += artwork.check_black(survey)
                faults += artwork.check_image_ink(survey, limits, images_seen)
                faults += _check_rendering(document, index, page, survey, limits)
            yield cards.with_card(faults, survey, trim)


def _check_rendering(
    document: Any, index: int, page: pikepdf.Page, survey: Survey, limits: Limits
) -> Iterator[Fault]:
    has_codes = any(card.qr is not None and card.name != EAN_MARKER for card in survey.cards)
    image = render_page(document[index], _QR_DPI if has_codes else _OVERVIEW_DPI, _MOST_PIXELS)
    rendered = rendering.Rendered(image, structure.box_of(page, "/CropBox"))
    trim = structure.box_of(page, "/TrimBox")
    if not limits.deck_pages:
        yield from rendering.check_blank(rendered)
    yield from rendering.check_codes(rendered, survey)
    yield from rendering.check_bar_codes(document[index], rendered.media, survey)
    if survey.die_lines:
        yield from rendering.check_die_bleed(rendered, survey)
    elif (bleed := inset(trim, rendered.media)) > 1.5:
        yield from rendering.check_bleed(rendered, survey, trim, bleed)
    # The backs of cards may have been given an offset on purpose.
    if limits.paper_margin and not (survey.cards and index % 2):
        yield from rendering.check_margin(rendered, limits)


def _check_image(image: PIL.Image.Image, limits: Limits, dpi: int) -> Iterator[Fault]:
    card, hint = image.info.get(CARD_NOTE, ""), "Use the file that was built for this target."
    if image.mode != "RGB":
        yield Fault(structure.COLOUR_SPACE, card, f"the image is {image.mode}, not plain RGB", hint)
    size = tuple(round((side + 2 * limits.bleed) / MM_PER_INCH * dpi) for side in limits.card)
    if card and image.size != size:
        message = "the image has {} x {} pixels, not {} x {}".format(*image.size, *size)
        yield Fault(IMAGE_SIZE, card, message, hint)
    if QR_NOTE in image.info:
        yield from rendering.check_code(image.convert("L"), card, str(image.info[QR_NOTE]))
