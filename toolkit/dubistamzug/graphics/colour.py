"""Colour science: contrast as WCAG 2 defines it, tones in OKLCH, and separation for the press."""

import io
import math
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageCms

from dubistamzug.graphics.inks import BLACK, WHITE, Ink
from dubistamzug.resources import TEMPLATES

FOGRA39 = TEMPLATES / "profiles" / "ISOcoated_v2_300_bas.icc"
INK_LIMIT = 300

Rgb = tuple[int, int, int]
Cmyk = tuple[float, float, float, float]

# From linear sRGB to Oklab, as published by Björn Ottosson.
_TO_CONES = np.array(
    [
        [0.4122214708, 0.5363325363, 0.0514459929],
        [0.2119034982, 0.6806995451, 0.1073969566],
        [0.0883024619, 0.2817188376, 0.6299787005],
    ]
)
_TO_OKLAB = np.array(
    [
        [0.2104542553, 0.7936177850, -0.0040720468],
        [1.9779984951, -2.4285922050, 0.4505937099],
        [0.0259040371, 0.7827717662, -0.8086757660],
    ]
)
_FROM_CONES, _FROM_OKLAB = np.linalg.inv(_TO_CONES).T, np.linalg.inv(_TO_OKLAB).T
_GREY = 4
"""Red, green and blue differ by no more in a grey."""


class Tone(NamedTuple):
    """A colour in OKLCH, where equal steps look equal. `hue` is in degrees."""

    lightness: float
    chroma: float
    hue: float

    @classmethod
    def of(cls, rgb: Rgb) -> "Tone":
        lightness, a, b = _oklab(rgb).tolist()
        return cls(lightness, math.hypot(a, b), math.degrees(math.atan2(b, a)) % 360)

    @property
    def rgb(self) -> Rgb:
        """Where a screen cannot show it, it gives up chroma and keeps its hue."""
        angle, chromas = math.radians(self.hue), np.linspace(self.chroma, 0, 25)
        oklab = np.outer(chromas, (0, math.cos(angle), math.sin(angle)))
        oklab[:, 0] = self.lightness
        lights = (oklab @ _FROM_OKLAB) ** 3 @ _FROM_CONES
        light = lights[np.argmax((np.abs(lights - 0.5) < 0.501).all(axis=1))].clip(0, 1)
        levels = np.where(light <= 0.0031308, 12.92 * light, 1.055 * light ** (1 / 2.4) - 0.055)
        red, green, blue = (levels * 255).round().astype(int).tolist()
        return red, green, blue

    @property
    def hex(self) -> str:
        return "#{:02x}{:02x}{:02x}".format(*self.rgb)

    @property
    def ink(self) -> Ink:
        return ink_of(self.rgb)


def contrast(one: Ink, other: Ink) -> float:
    """From 1 for equal lightness to 21 for black on white. Small type needs 4.5."""
    low, high = sorted(luminance(ink.rgb) for ink in (one, other))
    return (high + 0.05) / (low + 0.05)


def luminance(rgb: Rgb) -> float:
    return float(_linear(rgb) @ (0.2126, 0.7152, 0.0722))


def difference(one: Ink, other: Ink) -> float:
    """The distance in Oklab: 0.02 can just be seen, and black is 1 from white."""
    return float(np.linalg.norm(_oklab(one.rgb) - _oklab(other.rgb)))


@cache
def ink_of(rgb: Rgb, cmyk: Cmyk | None = None) -> Ink:
    """Without `cmyk`, it is separated for coated paper."""
    return Ink("#{:02x}{:02x}{:02x}".format(*rgb), rgb, cmyk) if cmyk else inks_of([rgb])[0]


def inks_of(colours: Sequence[Rgb]) -> list[Ink]:
    """Many at once take no longer than one."""
    pixels = _transform("RGB", "CMYK").apply(Image.fromarray(np.array([colours], np.uint8)))
    plates = (np.asarray(pixels)[0] / 2.55).round().astype(int).tolist()
    return [ink_of(rgb, _for_type(rgb, *own)) for rgb, own in zip(colours, plates, strict=True)]


def on_screen(cmyk: Cmyk) -> Rgb:
    """How these plates look on coated paper."""
    pixel = Image.new("CMYK", (1, 1), tuple(round(plate * 2.55) for plate in cmyk))
    red, green, blue = _transform("CMYK", "RGB").apply(pixel).tobytes()
    return red, green, blue


def is_rich_black(cmyk: Sequence[float]) -> bool:
    """Such an ink is good for an area, but blurs type when the plates shift."""
    *colours, black = cmyk
    return (black >= 80 and sum(colours) > 5) or min(colours) >= 60


def _for_type(rgb: Rgb, cyan: int, magenta: int, yellow: int, black: int) -> Cmyk:
    """Greys take the black plate alone, and no colour becomes a rich black."""
    if max(rgb) - min(rgb) <= _GREY:
        share = (WHITE.rgb[1] - rgb[1]) / (WHITE.rgb[1] - BLACK.rgb[1])
        return 0, 0, 0, min(100, round(100 * share))
    grey = max(0, min(cyan, magenta, yellow) - 58)
    cyan, magenta, yellow = cyan - grey, magenta - grey, yellow - grey
    return cyan, magenta, yellow, min(black + grey, 79, INK_LIMIT - cyan - magenta - yellow)


@cache
def _transform(source: str, target: str) -> ImageCms.ImageCmsTransform:
    profiles = {
        "RGB": ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")),
        "CMYK": ImageCms.ImageCmsProfile(io.BytesIO(FOGRA39.read_bytes())),
    }
    # For a few dozen colours, working out a whole table first would cost more than it saves.
    flags = ImageCms.Flags.BLACKPOINTCOMPENSATION | ImageCms.Flags.NOOPTIMIZE
    intent = ImageCms.Intent.RELATIVE_COLORIMETRIC
    return ImageCms.buildTransform(
        profiles[source], profiles[target], source, target, intent, flags
    )


def _linear(rgb: Rgb) -> np.ndarray:
    levels = np.array(rgb) / 255
    curved = ((levels + 0.055) / 1.055) ** 2.4
    return np.asarray(np.where(levels <= 0.04045, levels / 12.92, curved))


def _oklab(rgb: Rgb) -> np.ndarray:
    return np.asarray(_TO_OKLAB @ np.cbrt(_TO_CONES @ _linear(rgb)))
