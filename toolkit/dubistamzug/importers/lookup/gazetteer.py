"""Finds every known spot that a name may mean, however it is written."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from math import log1p
from typing import Literal, NamedTuple

from dubistamzug.importers.shaping.places.names import bare

Source = Literal["station", "place", "halt", "town"]

# How much doubt each kind of match leaves, as the logarithm of a detour that would outweigh it.
OTHER_NAME, SHORT_FORM, LESS_FAITHFUL = 0.4, 0.8, 0.6
BY_SOURCE: dict[Source, float] = {"station": -1.5, "place": -1.0, "halt": -0.8, "town": 0.0}
BY_SIZE = 0.3

_SAINT = re.compile(r"\b(?:sankt|saint)\b")
_NO_LETTER = re.compile(r"[^\w\n]|_")
_FOLDED = {"ł": "l", "đ": "d", "ı": "i", "ø": "o", "æ": "a", "ae": "a", "oe": "o", "ue": "u"}
_QUALIFIER = re.compile(
    r" (?:am|an der|an|im|in|bei|ob|ob der|vor der|auf|upon|on|nad|pod|pri|sur|sul|di|del) .*"
    r"|-(?:upon|on|sur|en|les)-.*| ?[(/,].*| - .*| [aib]\..*"
)
_SPA = re.compile(r"^(?:Bad|Markt) ", re.MULTILINE)


class Spot(NamedTuple):
    """`thousands` counts inhabitants, where they are known."""

    name: str
    lat: float
    lon: float
    source: Source
    other_names: Sequence[str] = ()
    thousands: int = 0


class Match(NamedTuple):
    spot: Spot
    doubt: float
    is_exact: bool


class Gazetteer:
    """`wider` is searched too; it is apart so that its large index can be used again."""

    def __init__(self, spots: Iterable[Spot], wider: "Gazetteer | None" = None) -> None:
        self._own = list(spots)
        self._layers: list[Gazetteer] = [self, *(wider._layers if wider else ())]

    @property
    def spots(self) -> list[Spot]:
        return [spot for layer in self._layers for spot in layer._own]

    def find(self, text: str) -> list[Match]:
        """The likeliest first. A name is shortened only if nothing bears it in full."""
        for step, reading in enumerate(readings(text)):
            found = [
                Match(spot, doubt + _doubt_of(spot) + LESS_FAITHFUL * step, not (step or doubt))
                for layer in self._layers
                for number, doubt in layer._by_key.get(loose_key(reading), {}).items()
                for spot in [layer._own[number]]
            ]
            if found:
                return sorted(found, key=lambda match: match.doubt)
        return []

    def beginning_with(self, text: str) -> list[Spot]:
        start = loose_key(text)
        return [
            layer._own[number]
            for layer in self._layers
            for key, entries in layer._by_key.items()
            if key.startswith(start)
            for number in entries
        ]

    @cached_property
    def _by_key(self) -> dict[str, dict[int, float]]:
        """Positions among its own spots, each with its doubt."""
        own = [(n, spot.name) for n, spot in enumerate(self._own)]
        other = [(n, name) for n, spot in enumerate(self._own) for name in spot.other_names]
        index: dict[str, dict[int, float]] = defaultdict(dict)
        for entries, doubt in ((own, 0.0), (other, OTHER_NAME)):
            names = [name.replace("\n", " ") for _, name in entries]
            keys = zip(entries, loose_keys(names), loose_keys(short_forms(names)), strict=True)
            for (number, _), whole, short in keys:
                index[whole].setdefault(number, doubt)
                index[short].setdefault(number, doubt + SHORT_FORM)
        index.pop("", None)
        return index


def _doubt_of(spot: Spot) -> float:
    return BY_SOURCE[spot.source] - BY_SIZE * log1p(spot.thousands)


def loose_keys(names: Sequence[str]) -> list[str]:
    """Equal for 'St. Pölten', 'Sankt Poelten' and 'st polten'. Many at once, for speed."""
    text = _SAINT.sub("st", unicodedata.normalize("NFKD", "\n".join(names).casefold()))
    text = _NO_LETTER.sub("", text)
    for spelled, plain in _FOLDED.items():
        text = text.replace(spelled, plain)
    return text.split("\n") if names else []


def loose_key(name: str) -> str:
    return loose_keys([" ".join(name.split())])[0]


def short_forms(names: Sequence[str]) -> list[str]:
    """'Immenstadt im Allgäu' is 'Immenstadt', and 'Bad Ischl' is 'Ischl'."""
    return _SPA.sub("", _QUALIFIER.sub("", "\n".join(names))).split("\n") if names else []


def readings(text: str) -> list[str]:
    """What a name may stand for, the most faithful first: 'Landeck-Zams Bf' ends as 'Landeck'."""
    town = bare(text) or text
    parts = re.split(r"\s*/\s*|-(?=[A-ZÄÖÜ])", town)
    return list(dict.fromkeys([text, town, _QUALIFIER.sub("", town), *parts[:1]]))
