"""Says findings, notes and progress in the studio's languages.

The checks write English and know nothing of this. As with gettext, a catalogue in
templates/studio/messages/ has their sentences as its keys, with {gaps} for what varies.
"""

import re
import tomllib
from functools import cache
from typing import Any

from dubistamzug.findings import Finding
from dubistamzug.resources import TEMPLATES

FOLDER = TEMPLATES / "studio"
LANGUAGES = ("de", "en")

_GAP = re.compile(r"\{(\w+)\}")
_QUOTED = re.compile(r"(?<![\w'])'(.+?)'(?![\w'])")
_FOR_THE_TERMINAL = re.compile(r"`dubistamzug|\s--[a-z]|^--[a-z]")
_LONGEST = 1000


def wording(language: str) -> dict[str, Any]:
    """The page's own texts."""
    return tomllib.loads((FOLDER / "wording" / f"{language}.toml").read_text(encoding="utf-8"))


@cache
def catalogue(language: str) -> dict[str, Any]:
    return tomllib.loads((FOLDER / "messages" / f"{language}.toml").read_text(encoding="utf-8"))


def in_words(finding: Finding, language: str) -> dict[str, Any]:
    """A sentence that the catalogue lacks is told by its code, with the English as `detail`."""
    known = catalogue(language)
    message = translated(finding.message, language)
    meaning = known.get("meanings", {}).get(finding.code)
    cure = known["cures"].get(finding.code)
    is_usable = not _FOR_THE_TERMINAL.search(finding.hint)
    hint = finding.hint if is_usable and cure is None else ""
    said_hint = cure or translated(hint, language)
    is_vague = message is None and meaning is not None
    is_folded = is_vague or bool(hint and meaning and said_hint is None)
    return {
        "code": finding.code,
        "severity": finding.severity,
        "file": finding.file,
        "line": finding.line,
        "message": _sentence(message or meaning or finding.message, language),
        "hint": said_hint or ("" if is_folded else hint),
        "detail": f"{_sentence(finding.message, 'en')} {finding.hint}" if is_folded else "",
    }


def note_in_words(note: str, language: str) -> str:
    """Without the clauses that name a command's option."""
    clauses = re.split(r"(?<=[.;]) ", note)
    plain = " ".join(clause for clause in clauses if not _FOR_THE_TERMINAL.search(clause))
    whole = translated(note, language)
    if whole is None or _FOR_THE_TERMINAL.search(whole):
        sentences = re.split(r"(?<=[a-z]\.) (?=[A-Z])", re.sub(r";$", ".", plain))
        whole = " ".join(translated(sentence, language) or sentence for sentence in sentences)
    return _with_quotes(whole, language)


def translated(text: str, language: str) -> str | None:
    """A gap whose name begins with t_ is translated in turn; one with n_ holds a number."""
    for pattern, words in _patterns(language) if len(text) < _LONGEST else ():
        if found := pattern.fullmatch(text):
            gaps = {name: _gap(name, value, language) for name, value in found.groupdict().items()}
            return words.format_map(gaps)
    return None


def _gap(name: str, value: str, language: str) -> str:
    if name.startswith("t_"):
        return translated(value, language) or value
    if name.startswith("n_"):
        marks = catalogue(language)["marks"]
        return value.translate({ord("."): marks["decimal"], ord(","): marks["thousands"]})
    return re.sub(r" and (\d+) more$", catalogue(language)["marks"]["more"], value)


@cache
def _patterns(language: str) -> list[tuple[re.Pattern[str], str]]:
    """Those with the most fixed text first, so that a general one does not take their place."""

    def pattern(english: str) -> re.Pattern[str]:
        parts = _GAP.split(english)
        parts[::2] = map(re.escape, parts[::2])
        parts[1::2] = (
            rf"(?P<{gap}>[\d.,]*\d)" if gap.startswith("n_") else f"(?P<{gap}>.*?)"
            for gap in parts[1::2]
        )
        return re.compile("".join(parts), re.DOTALL)

    sentences: dict[str, str] = catalogue(language)["sentences"]
    ordered = sorted(sentences, key=lambda english: -len(_GAP.sub("", english)))
    return [(pattern(english), sentences[english]) for english in ordered]


def _sentence(text: str, language: str) -> str:
    text = _with_quotes(text, language)
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "?", "!")) else ".")


def _with_quotes(text: str, language: str) -> str:
    return _QUOTED.sub(catalogue(language)["marks"]["quotes"], text)
