"""A line of text as PDF operators, kerned exactly as it was measured."""

import io
import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache, cached_property
from typing import Any

from reportlab.lib.rl_accel import fp_str
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont

from dubistamzug.graphics.fonts import UNITS_PER_EM, Font, advances, plain_advance, printable, runs
from dubistamzug.graphics.scene import Scene, Text, walk


def embedded(font: Font) -> Any:
    """The whole of a plain TrueType font, from which reportlab takes what a document shows."""
    return _whole(font.name, font.data)


@cache
def _whole(name: str, data: bytes) -> Any:
    """Once for each file, whatever its roles."""
    face = TTFont(name, io.BytesIO(data))
    registerFont(face)
    return face


class _AnyPlaneFont(TTFont):  # type: ignore[misc]
    """reportlab notes a character beyond U+FFFF, such as an emoji, by its number, not in UTF-16."""

    def addObjects(self, doc: Any) -> None:
        super().addObjects(doc)
        for name, stream in doc.idToObject.items():
            if name.startswith("toUnicodeCMap:"):
                stream.content = re.sub(r"<([0-9A-F]{5,6})>", _in_utf16, stream.content)


def _in_utf16(number: re.Match[str]) -> str:
    return f"<{chr(int(number[1], 16)).encode('utf-16-be').hex()}>"


class Faces:
    """The fonts of one document."""

    def __init__(self, scenes: Sequence[Scene]) -> None:
        self._scenes = scenes
        self._redrawn: dict[str, Any] = {}

    def of(self, font: Font) -> Any:
        if font.is_plain_true_type:
            return embedded(font)
        if font.name not in self._redrawn:
            # fontTools is slow to load, and the bundled fonts do without it.
            from dubistamzug.press.font_subsets import true_type

            subset = true_type(font, self._characters[font.name])
            self._redrawn[font.name] = _AnyPlaneFont(font.name, io.BytesIO(subset))
        return self._redrawn[font.name]

    @cached_property
    def _characters(self) -> Mapping[str, set[str]]:
        # reportlab sets a no-break space as a space.
        found: dict[str, set[str]] = defaultdict(lambda: {" "})
        items = (item for scene in self._scenes for item, _ in walk(scene.items))
        for text in {item for item in items if isinstance(item, Text)}:
            for run, font in runs(printable(text.text), text.style.font):
                found[font.name].update(run)
        return found


def show_text(text: Text, faces: Faces, document: Any) -> str:
    """The operators that belong between BT and ET."""
    style, characters = text.style, printable(text.text)
    tracking = round(style.tracking * UNITS_PER_EM, 1)
    kerns = iter(_kerns(characters, style.font, tracking))
    operators = [f"1 0 0 -1 {fp_str(text.left, text.y)} Tm"]
    for run, font in runs(characters, style.font):
        face = faces.of(font)
        for subset, codes in face.splitString(run, document):
            glyphs = "".join(map(_glyph, codes, kerns))
            name = face.getSubsetInternalName(subset, document)
            operators.append(f"{name} {fp_str(style.em)} Tf [<{glyphs}>] TJ".replace("<>", ""))
    return " ".join(operators)


def _kerns(characters: str, font: Font, tracking: float) -> list[float]:
    """PDF counts kerning backwards: a positive number pulls the next glyph closer."""
    plain = {character: plain_advance(character, font) for character in set(characters)}
    steps = zip(characters, advances(characters, font), strict=True)
    return [round(plain[character] - advance - tracking, 2) for character, advance in steps]


@cache
def _glyph(code: int, kern: float) -> str:
    return f"{code:02x}>{kern:g}<" if kern else f"{code:02x}"


def pdf_string(text: str) -> str:
    return f"<feff{text.encode('utf-16-be').hex()}>"
