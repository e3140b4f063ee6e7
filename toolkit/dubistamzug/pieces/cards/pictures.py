"""An author's picture, made upright, opaque, sRGB and no larger than it is printed."""

import io
import math
from dataclasses import dataclass

import PIL.Image

from dubistamzug.cache import cached
from dubistamzug.cache.store import turn_at
from dubistamzug.cartography.geometry import Box
from dubistamzug.edition.documents.files import SourceFile
from dubistamzug.edition.model import Place
from dubistamzug.findings import Code, Problem
from dubistamzug.graphics import Picture
from dubistamzug.graphics.cropping import left_keeping, start_at, top_keeping
from dubistamzug.graphics.faces import Face, find_faces
from dubistamzug.graphics.fonts import MM_PER_INCH
from dubistamzug.graphics.pictures import UnreadablePictureError, decode, flattened

UNREADABLE = Code(
    "picture-unreadable",
    "error",
    "A card's picture is damaged, or no JPEG, PNG, HEIC, WebP or AVIF.",
)

PRINTED_DPI = 300
_SHORTER_SIDE = 1000


@dataclass(frozen=True)
class Photo:
    """The working copy from which cards and site are made, so that a file is decoded only once."""

    jpeg: bytes
    width: int
    height: int
    faces: tuple[Face, ...]

    def pixels(self) -> PIL.Image.Image:
        return PIL.Image.open(io.BytesIO(self.jpeg))

    def dpi(self, width: float, height: float) -> float:
        """When it fills a frame of that many millimetres."""
        return min(self.width / width, self.height / height) * MM_PER_INCH


def photo_of(place: Place) -> Photo:
    assert place.picture is not None
    try:
        with turn_at(place.picture.digest):
            return _working_copy(place.picture)
    except UnreadablePictureError as error:
        message = f"{place.picture.name} {error.cause}"
        raise Problem(UNREADABLE.at(place.origin, message, error.cure)) from error


def shown_part(place: Place, width: float, height: float) -> Box:
    """What fills a frame of that shape, in shares of the picture's width and height."""
    photo = photo_of(place)
    per_mm = photo.dpi(width, height) / MM_PER_INCH
    across, down = min(1, width * per_mm / photo.width), min(1, height * per_mm / photo.height)
    if place.focus:
        left, top = start_at(place.focus.x, across), start_at(place.focus.y, down)
    else:
        left, top = left_keeping(photo.faces, across), top_keeping(photo.faces, down)
    return Box(left, top, min(1, left + across), min(1, top + down))


def card_picture(place: Place, width: float, height: float) -> Picture:
    """Cut to fill a frame of that many millimetres."""
    photo, part = photo_of(place), shown_part(place, width, height)
    per_mm = min(PRINTED_DPI, photo.dpi(width, height)) / MM_PER_INCH
    size = (math.ceil(round(width * per_mm, 6)), math.ceil(round(height * per_mm, 6)))
    wide, high = photo.width, photo.height
    box = (part.left * wide, part.top * high, part.right * wide, part.bottom * high)
    return Picture(photo.pixels().resize(size, PIL.Image.Resampling.LANCZOS, box))


@cached
def _working_copy(file: SourceFile) -> Photo:
    pixels = flattened(decode(file.data, _SHORTER_SIDE))
    if (scale := _SHORTER_SIDE / min(pixels.size)) < 1:
        size = (round(pixels.width * scale), round(pixels.height * scale))
        pixels = pixels.resize(size, PIL.Image.Resampling.BICUBIC)
    pixels.save(jpeg := io.BytesIO(), "JPEG", quality=93, subsampling="4:4:4")
    return Photo(jpeg.getvalue(), *pixels.size, find_faces(pixels))
