"""Decodes an author's picture: upright, in sRGB, and without the camera's notes."""

import io
import warnings

from PIL import Image, ImageCms, ImageFile, ImageOps


class UnreadablePictureError(Exception):
    def __init__(self, cause: str, cure: str) -> None:
        super().__init__(cause, cure)
        self.cause, self.cure = cause, cure


def open_picture(data: bytes) -> ImageFile.ImageFile:
    """In one of the formats that an author may use, and no other."""
    import pi_heif  # Large, and many editions have no picture.

    pi_heif.register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
    return Image.open(io.BytesIO(data), formats=("JPEG", "PNG", "WEBP", "AVIF", "HEIF"))


def decode(data: bytes, at_least: int) -> Image.Image:
    """In RGB or RGBA. A large picture is reduced, but keeps `at_least` pixels on each side."""
    try:
        with warnings.catch_warnings():
            # Cameras write odd EXIF data, which does no harm; a flood of pixels does.
            warnings.simplefilter("ignore")
            warnings.simplefilter("error", Image.DecompressionBombWarning)
            with open_picture(data) as file:
                file.draft(None, (at_least, at_least))
                ImageOps.exif_transpose(file, in_place=True)
                factor = min(file.size) // at_least if file.mode == "RGB" else 1
                is_reducible = factor > 1 and not file.has_transparency_data
                return _in_srgb(file.reduce(factor) if is_reducible else file)
    except (Image.DecompressionBombWarning, Image.DecompressionBombError):
        cause, cure = "has too many pixels", "Scale it down to about 2000 pixels a side."
    except (OSError, SyntaxError, ValueError, EOFError, RuntimeError):
        cause, cure = "cannot be read", "Open it in a picture editor and save it as JPEG or PNG."
    raise UnreadablePictureError(cause, cure)


def flattened(pixels: Image.Image, ground: tuple[int, int, int] = (255, 255, 255)) -> Image.Image:
    if pixels.mode != "RGBA":
        return pixels
    return Image.alpha_composite(Image.new("RGBA", pixels.size, ground), pixels).convert("RGB")


def _in_srgb(pixels: Image.Image) -> Image.Image:
    profile = pixels.info.get("icc_profile")
    if pixels.mode.startswith("I"):
        pixels = pixels.point(lambda level: level / 257).convert("L")
    mode = "RGBA" if pixels.has_transparency_data else "RGB"
    if profile and pixels.mode in (mode, "CMYK"):
        try:
            source = ImageCms.ImageCmsProfile(io.BytesIO(profile))
            srgb = ImageCms.createProfile("sRGB")
            pixels = ImageCms.buildTransform(source, srgb, pixels.mode, mode).apply(pixels)
        except (ImageCms.PyCMSError, OSError):
            pass  # As in a browser, a damaged profile leaves the colours as they are.
    plain = pixels.convert(mode)
    plain.info = {}  # A photograph's position and owner stay private.
    return plain
