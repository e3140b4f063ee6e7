"""The quick checks: what a PDF declares, its boxes, fonts and colours."""

from collections.abc import Iterator
from typing import Any

import pikepdf

from dubistamzug.findings import Code
from dubistamzug.graphics.fonts import MM_PER_POINT
from dubistamzug.graphics.shapes import Bounds, inset
from dubistamzug.press.pdf_painter import SHADING_NAME
from dubistamzug.press.preflight.limits import Fault, Limits
from dubistamzug.press.preflight.survey import CardArea, Survey

NOT_PDFX = Code("not-pdfx", "error", "A file for a press does not declare PDF/X-4 properly.")
FONT_MISSING = Code("font-not-embedded", "error", "A page uses a font that the file lacks.")
COLOUR_SPACE = Code("colour-space", "error", "A colour or image is not in the target's space.")
TOO_MUCH_INK = Code("too-much-ink", "error", "A colour or image exceeds the ink limit.")
PAGE_BOXES = Code("page-boxes", "error", "A page's trim or bleed box is missing or wrong.")
LOW_RESOLUTION = Code("low-resolution", "warning", "An image is too coarse at its printed size.")
SHARED_TAG = Code("font-tag-shared", "warning", "Two font subsets in one file have the same tag.")

# Hill shading is soft by design. One of so many pixels is of a board seen from metres away.
_SHADING_DPI, _HUGE_SHADING_DPI, _HUGE_SHADING = 45, 20, 15e6
TOLERANCE = 0.05


def name_of(card: CardArea | None) -> str:
    return card.name if card else ""


def box_of(page: pikepdf.Page, name: str) -> Bounds:
    """In millimetres. A box that is not set equals the whole page."""
    box: Any = page.obj.get(name, page.mediabox)
    left, bottom, right, top = (float(side) * MM_PER_POINT for side in box)
    return left, bottom, right, top


def check_declaration(pdf: pikepdf.Pdf) -> Iterator[Fault]:
    root: Any = pdf.Root
    metadata = root.Metadata.read_bytes() if "/Metadata" in root else b""
    intents = [i for i in root.get("/OutputIntents", ()) if i.get("/S") == "/GTS_PDFX"]
    needs = {
        "an output intent with a CMYK profile": any(
            "/DestOutputProfile" in intent and intent.DestOutputProfile.get("/N") == 4
            for intent in intents
        ),
        "XMP metadata naming PDF/X-4": b"GTS_PDFXVersion" in metadata and b"PDF/X-4" in metadata,
        "a PDF version of at most 1.6": pdf.pdf_version <= "1.6",
    }
    if missing := [need for need, met in needs.items() if not met]:
        hint = "Build it again for this target, and do not save it from another program."
        yield Fault(NOT_PDFX, "", f"the file lacks {' and '.join(missing)}", hint)


def check_boxes(page: pikepdf.Page, survey: Survey, limits: Limits) -> Iterator[Fault]:
    hint = "Build the file for this target, and do not crop or rescale it."
    if missing := [box[1:] for box in ("/TrimBox", "/BleedBox") if box not in page.obj]:
        yield Fault(PAGE_BOXES, "", f"there is no {' and no '.join(missing)}", hint)
        return
    trim, bleed = box_of(page, "/TrimBox"), box_of(page, "/BleedBox")
    card = next(iter(survey.whole_cards), None)
    if page.obj.get("/Rotate", 0) != 0:
        yield Fault(PAGE_BOXES, name_of(card), "the page has been rotated", hint)
    if inset(bleed, box_of(page, "/MediaBox")) < -TOLERANCE:
        yield Fault(PAGE_BOXES, name_of(card), "the BleedBox reaches beyond the page", hint)
    if (found := inset(trim, bleed)) < limits.bleed - TOLERANCE:
        message = f"the bleed is {found:.1f} mm, but {limits.bleed:g} mm are needed"
        yield Fault(PAGE_BOXES, name_of(card), message, hint)
    size = trim[2] - trim[0], trim[3] - trim[1]
    fills_page = card is not None and inset(card.bounds, trim) < limits.bleed and max(size) < 200
    if fills_page and any(abs(a - b) > TOLERANCE for a, b in zip(size, limits.card, strict=True)):
        message = "the card is {:.1f} x {:.1f} mm, not {:g} x {:g} mm".format(*size, *limits.card)
        yield Fault(PAGE_BOXES, name_of(card), message, hint)


def check_fonts(survey: Survey) -> Iterator[Fault]:
    for name, (font, card) in survey.fonts.items():
        descriptor = font.get("/DescendantFonts", [font])[0].get("/FontDescriptor", {})
        has_file = any(key in descriptor for key in ("/FontFile", "/FontFile2", "/FontFile3"))
        if not has_file and font.get("/Subtype") != "/Type3":
            hint = "Embed it, or the printer will put another font in its place."
            yield Fault(FONT_MISSING, name_of(card), f"the font {name[1:]} is not embedded", hint)


def check_tags(pdf: pikepdf.Pdf) -> Iterator[Fault]:
    pages: Any = pdf.pages
    fonts = (page.obj.get("/Resources", {}).get("/Font", {}) for page in pages)
    seen: dict[str, str] = {}
    for name in (str(font.get("/BaseFont", "")) for each in fonts for font in each.values()):
        tag, plus, _ = name.partition("+")
        if plus and (other := seen.setdefault(tag, name)) != name:
            hint = "A printer's program may take one for the other. Build the file again."
            yield Fault(SHARED_TAG, "", f"the fonts {other[1:]} and {name[1:]} share a tag", hint)


def check_colours(survey: Survey, limits: Limits) -> Iterator[Fault]:
    wanted, barred, plates = ("CMYK", "RGB", 3) if limits.for_press else ("RGB", "CMYK", 4)
    hint = f"Use the file that was built for this target; it holds {wanted} only."
    for colour, card in survey.colours.items():
        if len(colour) == plates:
            yield Fault(COLOUR_SPACE, name_of(card), f"a colour is {barred}", hint)
        elif len(colour) == 4 and (total := 100 * sum(colour)) > limits.ink + 0.5:
            message = f"a colour takes {total:.0f}% ink, but the limit is {limits.ink:g}%"
            yield Fault(TOO_MUCH_INK, name_of(card), message, "Lighten it, or it will not dry.")
    for image, mark in survey.images:
        if plates_of(image.get("/ColorSpace")) == plates:
            yield Fault(COLOUR_SPACE, name_of(mark.card), f"an image is {barred}", hint)
    for space, card in survey.spaces:
        if isinstance(space, pikepdf.Array) and space[0] in ("/Separation", "/DeviceN"):
            yield Fault(COLOUR_SPACE, name_of(card), "a spot colour is used", hint)


def check_resolution(survey: Survey, limits: Limits) -> Iterator[Fault]:
    for image, mark in survey.images:
        is_huge = image["/Width"] * image["/Height"] > _HUGE_SHADING
        shading_dpi = _HUGE_SHADING_DPI if is_huge else _SHADING_DPI
        needed = shading_dpi if SHADING_NAME in mark.label else limits.picture_dpi
        if mark.size < needed - 0.5:
            message = f"an image has {mark.size:.0f} dpi, but {needed:g} dpi are needed"
            yield Fault(LOW_RESOLUTION, name_of(mark.card), message, "Use a larger picture.")


def plates_of(space: Any) -> int:
    """How many numbers make a colour in this space."""
    if isinstance(space, pikepdf.Array):
        if space[0] == "/ICCBased":
            return int(space[1].N)
        return plates_of(space[1] if space[0] == "/Indexed" else space[0])
    return {"/DeviceRGB": 3, "/CalRGB": 3, "/Lab": 3, "/DeviceCMYK": 4}.get(str(space), 1)
