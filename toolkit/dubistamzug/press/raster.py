"""Pixels, always from the PDF, so that a PNG shows exactly what would be printed."""

import io
import math
from collections.abc import Iterator, Sequence
from contextlib import closing
from typing import Any

import PIL.Image
from PIL.PngImagePlugin import PngInfo

from dubistamzug.findings import NOWHERE, Code, Problem
from dubistamzug.graphics.scene import Scene
from dubistamzug.press.pdf import pdf_bytes

CARD_NOTE, QR_NOTE = "Title", "QR"

IMAGE_TOO_LARGE = Code("image-too-large", "error", "A PNG would not fit into memory.")
_MOST_MEGAPIXELS = 150


def render(scene: Scene, dpi: float) -> PIL.Image.Image:
    """The scene with its bleed."""
    return next(render_each([scene], dpi))


def render_each(scenes: Sequence[Scene], dpi: float) -> Iterator[PIL.Image.Image]:
    return render_pdf(pdf_bytes(scenes), dpi)


def render_pdf(pdf: bytes, dpi: float, most_pixels: float = math.inf) -> Iterator[PIL.Image.Image]:
    with opened(pdf) as document:
        for page in document:
            yield render_page(page, dpi, most_pixels)


def opened(pdf: bytes) -> closing[Any]:
    import pypdfium2  # Large, and most builds render nothing.

    return closing(pypdfium2.PdfDocument(pdf))


def render_page(page: Any, dpi: float, most_pixels: float = math.inf) -> PIL.Image.Image:
    """Exactly as many pixels as the page measures, where `page.render` would round up.

    A page of more than `most_pixels` is rendered more coarsely.
    """
    import pypdfium2

    dpi = min(dpi, 72 * math.sqrt(most_pixels / math.prod(page.get_size())))
    width, height = (max(1, round(side * dpi / 72)) for side in page.get_size())
    if width * height > _MOST_MEGAPIXELS * 1e6:
        message = f"an image has {width} x {height} pixels, over {_MOST_MEGAPIXELS} million"
        hint = (
            "Lower `dpi` in the target, or print so large a board from the PDF of `--target shop`."
        )
        raise Problem(IMAGE_TOO_LARGE.at(NOWHERE, message, hint))
    bitmap = pypdfium2.PdfBitmap.new_native(width, height, pypdfium2.raw.FPDFBitmap_BGR)
    bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
    pypdfium2.raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, 0)
    image: PIL.Image.Image = bitmap.to_pil()
    return image


def png_bytes(
    image: PIL.Image.Image, dpi: float = 300, card: str = "", qr: str | None = None
) -> bytes:
    """The card's name and what its code says are noted in the file, for preflight."""
    notes = PngInfo()
    for key, value in ((CARD_NOTE, card), (QR_NOTE, qr)):
        if value:
            notes.add_itxt(key, value)
    file = io.BytesIO()
    image.save(file, "PNG", dpi=(dpi, dpi), compress_level=3, pnginfo=notes)
    return file.getvalue()
