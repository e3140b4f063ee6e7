"""Normalises an author's words for comparing, and quotes them in messages."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches

_SPELLED_OUT = str.maketrans(
    {"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss", "æ": "ae", "ø": "oe", "ł": "l", "đ": "d", "ı": "i"}
)
_INVISIBLE = re.compile("[\u200b\u200e\u200f\u2060\ufeff]")


def tidy(text: str) -> str:
    """Composed umlauts, single spaces, and nothing that cannot be seen."""
    if not text.isascii():
        text = unicodedata.normalize("NFC", _INVISIBLE.sub("", text))
    return " ".join(text.split())


def slug(text: str) -> str:
    """'St. Pölten' becomes 'st-poelten'."""
    text = text.casefold()
    if not text.isascii():
        spelled = unicodedata.normalize("NFC", text).translate(_SPELLED_OUT)
        letters = unicodedata.normalize("NFKD", spelled)
        text = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return re.sub(r"[\W_]+", "-", text).strip("-")


def key(text: str) -> str:
    """Equal for words that differ only in case, accents, spaces and punctuation."""
    return slug(text).replace("-", "")


def quoted(text: object, longest: int = 60) -> str:
    """An author's text for a message: short, and harmless in a terminal."""
    shown = "".join(c if c.isprintable() else f"<U+{ord(c):04X}>" for c in str(text)[:longest])
    return f"'{shown}…'" if len(str(text)) > longest else f"'{shown}'"


def without_code(line: str) -> str:
    """A line of settings that is safe to show. Build logs are often public."""
    return re.sub(r"(?i)(code\b[\"']?\s*[=:]?).*", r"\1 …", line)


def counted(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'' if count == 1 else 's'}"


def listed(words: Iterable[object], most: int = 8) -> str:
    shown = [quoted(word) for word in words]
    more = f" and {len(shown) - most} more" if len(shown) > most else ""
    return ", ".join(shown[:most]) + more


def closest(word: str, known: Iterable[str], cutoff: float = 0.7) -> str | None:
    by_slug = {slug(option): option for option in known}
    matches = get_close_matches(slug(word[:80]), by_slug, n=1, cutoff=cutoff)
    return by_slug[matches[0]] if matches else None


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """The end of a message; empty when nothing is close."""
    match = closest(word, known)
    return f"; did you mean {quoted(match)}?" if match else ""
