"""Fonts, and the one place where text is measured. Lengths are in thousandths of an em."""

import hashlib
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache
from itertools import chain, groupby, starmap
from typing import Any, NamedTuple

import uharfbuzz

from dubistamzug.graphics.shapes import Pen, Shape, Transform, transformed
from dubistamzug.resources import TEMPLATES

MM_PER_INCH = 25.4
MM_PER_POINT = MM_PER_INCH / 72
UNITS_PER_EM = 1000
FONT_FOLDER = TEMPLATES / "fonts"

# One glyph for each character keeps text searchable, and German compounds unjoined.
_FEATURES = dict.fromkeys(("liga", "clig", "calt", "ccmp", "locl", "rlig", "rvrn"), False)
_UNPRINTED = {0xAD: None, 0x200B: None, 0x09: " ", 0x0A: " ", 0x0D: None, 0x202F: "\u00a0"}
# Hebrew to Tibetan, Myanmar and Khmer, whose letters join, stack or run from the right.
_COMPLEX_SCRIPT = re.compile("[\u0590-\u109f\u1780-\u17ff\ufb1d-\ufdff\ufe70-\ufefc]")

# Emoji are shown in the colour of their text, one sign for each character.
_SKIN_TONES = "\U0001f3fb-\U0001f3ff"
_TAGS = "\U000e0020-\U000e007f"
_KEYCAP = "\u20e3"
# A joiner also shapes letters in Persian and Indic scripts, so it goes only before a sign.
_JOINER, _SIGNS = "\u200d", "\u2190-\u2bff\U0001f000-\U0001faff"
_MODIFIERS = re.compile(
    f"[\ufe0e\ufe0f{_KEYCAP}{_SKIN_TONES}{_TAGS}{_JOINER}](?:(?<!{_JOINER})|(?=[{_SIGNS}]))"
)


class Metrics(NamedTuple):
    """Shares of the type size."""

    cap_height: float
    x_height: float
    descent: float


@dataclass(frozen=True)
class Font:
    """A font file. A character that it lacks comes from the first of `fallbacks` that has it.

    `family` and `weight` are what a style sheet calls it, and `title` what its maker does.
    `notice` is the copyright of a font that a theme brings.
    `stretch` narrows its letters; text that would not fit may go down to `narrowest`.
    """

    name: str
    family: str
    weight: int
    metrics: Metrics
    digest: str
    data: bytes = field(repr=False, compare=False)
    fallbacks: tuple["Font", ...] = ()
    title: str = ""
    notice: str | None = None
    stretch: float = 1
    narrowest: float = 1
    is_plain_true_type: bool = False

    def __hash__(self) -> int:
        """Quicker than the generated one, and every measurement looks a font up."""
        return hash(self.name)

    @property
    def chain(self) -> tuple["Font", ...]:
        return (self, *self.fallbacks)

    def narrowed(self, stretch: float) -> "Font":
        return replace(
            self,
            name=f"{self.name}-{round(100 * stretch)}",
            fallbacks=tuple(each.narrowed(stretch) for each in self.fallbacks),
            stretch=stretch,
            narrowest=1,
            is_plain_true_type=False,
        )


def read_font(data: bytes, name: str, family: str, weight: int) -> Font:
    """Measures the letters themselves, since many fonts state their heights wrongly."""
    font = Font(
        name, family, weight, Metrics(0, 0, 0), hashlib.sha256(data).hexdigest(), data, title=family
    )

    def reach(letter: str, usual: float, side: int) -> float:
        outlines = glyph_shape(letter, font) if has_character(font, letter) else ()
        ends = [side * segment[-1] for _, segments, _ in outlines for segment in segments]
        return round(max(ends) / UNITS_PER_EM, 3) if ends else usual

    metrics = Metrics(reach("H", 0.7, -1), reach("x", 0.5, -1), max(reach("p", 0.2, 1), 0.1))
    return replace(font, metrics=metrics)


def _shipped(name: str, family: str, weight: int) -> Font:
    """Their heights differ by a few thousandths. They share one set, and so their baselines."""
    data = (FONT_FOLDER / f"{name}.ttf").read_bytes()
    digest = hashlib.sha256(data).hexdigest()
    return Font(name, family, weight, Metrics(0.692, 0.53, 0.21), digest, data, title=family)


EMOJI = _shipped("NotoEmoji-SemiBold", "Noto Emoji", 600)


def _fira(name: str, family: str, weight: int) -> Font:
    font = _shipped(name, family, weight)
    return replace(font, fallbacks=(EMOJI,), title="Fira Sans", is_plain_true_type=True)


REGULAR = _fira("FiraSans-Regular", "Fira Sans", 400)
SEMIBOLD = _fira("FiraSans-SemiBold", "Fira Sans", 600)
EXTRABOLD = _fira("FiraSans-ExtraBold", "Fira Sans", 800)
CONDENSED = _fira("FiraSansCondensed-Regular", "Fira Sans Condensed", 400)
CONDENSED_MEDIUM = _fira("FiraSansCondensed-Medium", "Fira Sans Condensed", 500)
CONDENSED_BOLD = _fira("FiraSansCondensed-Bold", "Fira Sans Condensed", 700)
FONTS = (REGULAR, SEMIBOLD, EXTRABOLD, CONDENSED, CONDENSED_MEDIUM, CONDENSED_BOLD)


def plain_emoji(text: str) -> str:
    """Without the invisible characters that ask for colour or join several emoji into one."""
    return text if text.isascii() else _MODIFIERS.sub("", text)


def printable(text: str) -> str:
    """Composed characters on one line, without the hints that only guide line breaks."""
    composed = unicodedata.normalize("NFC", plain_emoji(text))
    return composed if composed.isprintable() else composed.translate(_UNPRINTED)


def missing_characters(text: str, font: Font = REGULAR) -> str:
    """The characters of `text` that neither the font nor its fallbacks have, each once."""
    shown = printable(text)
    lacking = set(shown)
    for each in font.chain:
        lacking = lacking - _characters(each)
    return "".join(sorted(lacking, key=shown.index))


def has_character(font: Font, character: str) -> bool:
    return character in _characters(font)


@cache
def font_for(character: str, font: Font) -> Font:
    """The font of the chain that draws a character."""
    return next((each for each in font.chain if has_character(each, character)), font)


def needs_shaping(text: str) -> bool:
    """Whether it cannot be set as one glyph for each character."""
    return bool(_COMPLEX_SCRIPT.search(text))


def runs(text: str, font: Font) -> Iterator[tuple[str, Font]]:
    """The stretches of printable text that one font of the chain draws in one way."""
    if text and _characters(font).issuperset(text) and not needs_shaping(text):
        yield text, font
        return
    ways = {c: (font_for(c, font), needs_shaping(c)) for c in set(text)}
    for (own, _), characters in groupby(text, key=ways.__getitem__):
        yield "".join(characters), own


@lru_cache(maxsize=1024)
def advances(text: str, font: Font) -> tuple[float, ...]:
    """How far each character of printable text moves the pen, kerning included."""
    return tuple(chain.from_iterable(starmap(_shaped, runs(text, font))))


@lru_cache(maxsize=65536)
def extent(text: str, font: Font) -> tuple[float, int]:
    """A line's width, and the number of gaps between its characters."""
    steps = advances(printable(text), font)
    return sum(steps), max(len(steps) - 1, 0)


@cache
def plain_advance(character: str, font: Font) -> float:
    own = font_for(character, font)
    return float(_shaper(own).get_glyph_h_advance(_glyph(character, own)) * _unit(own))


@cache
def glyph_shape(character: str, font: Font) -> Shape:
    """A character's outline, y down."""
    own = font_for(character, font)
    return _outline(_glyph(character, own), own, 0, 0)


def shaped_outline(run: str, font: Font) -> Shape:
    """The outline of a run that needs shaping."""
    buffer, x = _buffer(run, font), 0
    shape: Shape = ()
    for glyph, position in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
        shape += _outline(glyph.codepoint, font, x + position.x_offset, position.y_offset)
        x += position.x_advance
    return shape


def _outline(glyph: int, font: Font, x: float, y: float) -> Shape:
    pen, across = Pen(), _unit(font)
    down = -across / font.stretch
    _shaper(font).draw_glyph_with_pen(glyph, pen)
    return transformed(tuple(pen.outlines), Transform(across, 0, 0, down, x * across, y * down))


def _shaped(run: str, font: Font) -> list[float]:
    unit = _unit(font)
    steps = [position.x_advance * unit for position in _buffer(run, font).glyph_positions]
    if needs_shaping(run):
        return [sum(steps) / len(run)] * len(run)
    return steps if len(steps) == len(run) else [plain_advance(c, font) for c in run]


def _buffer(run: str, font: Font) -> Any:
    buffer = uharfbuzz.Buffer()
    buffer.add_str(run)
    buffer.guess_segment_properties()
    uharfbuzz.shape(_shaper(font), buffer, {} if needs_shaping(run) else _FEATURES)
    return buffer


def _glyph(character: str, font: Font) -> int:
    return _shaper(font).get_nominal_glyph(ord(character)) or 0


@cache
def _characters(font: Font) -> frozenset[str]:
    """A font in the old Symbol encoding lists its Latin letters elsewhere."""
    listed = map(chr, chain(_shaper(font).face.unicodes, range(256)))
    return frozenset(character for character in listed if _glyph(character, font))


@cache
def _unit(font: Font) -> float:
    return float(font.stretch * UNITS_PER_EM / _shaper(font).face.upem)


@cache
def _shaper(font: Font) -> Any:
    return uharfbuzz.Font(uharfbuzz.Face(font.data))
