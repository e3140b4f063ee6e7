"""An EAN-13 article number, and its symbol at the nominal size, with quiet zones."""

import re

from dubistamzug.graphics import Item, Marker, Path, Shape, Style, Text, rect
from dubistamzug.graphics.fonts import Font
from dubistamzug.graphics.inks import BLACK
from dubistamzug.graphics.scene import EAN_MARKER

_MODULE, _BARS, _QUIET = 0.33, 22.85, 11
WIDTH, HEIGHT = (_QUIET + 95 + 7) * _MODULE, 25.93

# A digit's modules in the right half. The left half inverts (A) or reverses (B) them.
_RIGHT = "1110010 1100110 1101100 1000010 1011100 1001110 1010000 1000100 1001000 1110100"
# The first digit has no bars: it chooses A or B for the next six.
_SETS = "AAAAAA AABABB AABBAB AABBBA ABAABB ABBAAB ABBBAA ABABAB ABABBA ABBABA"
_GUARDS = (0, 2, 46, 48, 92, 94)


def digits_of(written: str) -> str:
    """Without the spaces and hyphens that group them. Empty if they are not thirteen digits."""
    digits = re.sub(r"[\s-]", "", written)
    return digits if re.fullmatch("[0-9]{13}", digits) else ""


def check_digit(digits: str) -> str:
    """The last digit, as the first twelve demand it."""
    total = sum(int(digit) * (3 if n % 2 else 1) for n, digit in enumerate(digits[:12]))
    return str(-total % 10)


def bar_code(digits: str, font: Font) -> list[Item]:
    """From its top left corner, for a white ground."""
    bars: Shape = ()
    for bar in re.finditer("1+", _modules(digits)):
        height = _BARS + 5 * _MODULE * (bar.start() in _GUARDS)
        bars += rect((_QUIET + bar.start()) * _MODULE, 0, len(bar[0]) * _MODULE, height)
    centres = [-5, *(6.5 + 7 * n for n in range(6)), *(53.5 + 7 * n for n in range(6))]
    numerals = (
        Text(digit, (_QUIET + centre) * _MODULE, HEIGHT - 0.2, Style(font, 9.5), "middle")
        for digit, centre in zip(digits, centres, strict=True)
    )
    return [Marker(EAN_MARKER, WIDTH, HEIGHT, qr=digits), Path(bars, BLACK), *numerals]


def _modules(digits: str) -> str:
    codes = [_RIGHT.split()[int(digit)] for digit in digits[1:]]
    inverted = str.maketrans("01", "10")
    pairs = zip(codes[:6], _SETS.split()[int(digits[0])], strict=True)
    left = (code.translate(inverted) if kind == "A" else code[::-1] for code, kind in pairs)
    return f"101{''.join(left)}01010{''.join(codes[6:])}101"
