"""Takes out of a photo what its maker would not want to pass on: position, time and camera."""

import io
import warnings
from pathlib import PurePosixPath

from PIL import ImageOps

from dubistamzug.edition.documents.files import SourceFile
from dubistamzug.graphics.pictures import open_picture

_HARMLESS = {
    *("icc_profile", "transparency", "dpi", "aspect", "gamma", "srgb", "chromaticity", "interlace"),
    *("jfif", "jfif_version", "jfif_unit", "jfif_density", "progressive", "progression"),
    *("adobe", "adobe_transform", "loop", "background", "timestamp", "duration"),
}


def without_metadata(file: SourceFile) -> SourceFile:
    """Turned upright, with its colour profile. A picture that has no metadata stays as it is.

    HEIC and AVIF become JPEG, or PNG if they are transparent, and the name's ending says so.
    Call it for a picture that the checks have accepted.
    """
    with warnings.catch_warnings(action="ignore"), open_picture(file.data) as image:
        image.load()  # A PNG may keep its metadata behind the pixels.
        name, kind = file.name, "JPEG" if image.format == "MPO" else image.format
        if kind in ("HEIF", "AVIF"):
            is_opaque = image.mode in ("RGB", "L")
            kind, ending = ("JPEG", ".jpg") if is_opaque else ("PNG", ".png")
            name = str(PurePosixPath(name).with_suffix(ending))
        elif image.info.keys() <= _HARMLESS:
            return file
        upright = ImageOps.exif_transpose(image)
        kept = {k: upright.info[k] for k in ("icc_profile", "transparency") if k in upright.info}
        upright.info = {}
        upright.save(plain := io.BytesIO(), kind, quality=95, **kept)
    return SourceFile(name, plain.getvalue())
