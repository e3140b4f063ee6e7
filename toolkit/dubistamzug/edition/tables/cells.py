"""Reads one cell: its text, number or tick."""

import math
import re

from dubistamzug.edition.spelling import key, tidy

# A spreadsheet that expects another separator begins a cell there, in spite of quotation marks.
_CELL_START = r"""((?:^|[,;\n])[ "]*)"""
_FORMULA = re.compile(_CELL_START + r"(?![+-][\d. ]+(?:[,;]|$))(?='*[=+@-])")
_ESCAPED_FORMULA = re.compile(_CELL_START + r"'(?='*[=+@-])")
_DECIMAL = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d{1,3})?", re.ASCII)
_GROUPED = re.compile(r"[+-]?\d{1,3}([., '])\d{3}(\1\d{3})*((?!\1)[.,]\d*)?")
_MEANT_NO_BREAK = re.compile(
    r"\u00a0(?:(?<=\d.)|(?<=\b\w\..)|(?<=\b\w\w\..))(?=\S)"
)  # 9 km, St. Anton
_NO = frozenset({"", "0", "n", "no", "false", "f", "nein", "falsch"})


def as_text(value: object) -> str:
    """What a spreadsheet or an attribute table shows for a value."""
    if isinstance(value, float):
        return "" if math.isnan(value) else repr(float(value)).removesuffix(".0")
    if isinstance(value, list | tuple):
        return "; ".join(as_text(item) for item in value if not isinstance(item, list))
    if isinstance(value, dict):
        label = value.get("label") or value.get("name")
        return label if isinstance(label, str) else ""
    return "" if value is None else str(value)


def clean(cell: str, is_prose: bool = False) -> str:
    """Without stray spaces, or the tricks that make a spreadsheet take something as text.

    Prose keeps its line breaks, with at most one empty line in a row.
    """
    text = _tidy_prose(cell) if is_prose else tidy(cell)
    if "'" in text and (unescaped := _ESCAPED_FORMULA.sub(r"\1", text)) != text:
        return unescaped
    return text[2:-1] if text[:2] + text[-1:] == '=""' and text.count('"') == 2 else text


def _tidy_prose(cell: str) -> str:
    lines = ("\u00a0".join(map(tidy, _MEANT_NO_BREAK.split(line))) for line in cell.splitlines())
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip("\n")


def never_a_formula(text: str) -> str:
    """With an apostrophe wherever a formula could begin. `clean` takes it out again."""
    return _FORMULA.sub(r"\1'", text)


def number(cell: str) -> float | None:
    """With a decimal point or comma. A lone separator is always the decimal one."""
    text = cell.removeprefix("'").replace("−", "-").replace("’", "'")
    if not _DECIMAL.fullmatch(text.replace(",", ".")) and (grouped := _GROUPED.fullmatch(text)):
        text = text.replace(grouped[1], "")
    text = text.replace(",", ".")
    return float(text) if _DECIMAL.fullmatch(text) and math.isfinite(float(text)) else None


def is_ticked(cell: str) -> bool:
    return key(cell) not in _NO
