"""The cards and pages in a file, each with a fingerprint of what is drawn on it."""

import hashlib
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import fields, is_dataclass, replace
from functools import lru_cache
from numbers import Real
from typing import Any, NamedTuple

from dubistamzug.graphics.scene import Group, Image, Item, Marker, Path, Scene, Text, walk
from dubistamzug.graphics.shapes import Bounds, Transform, bounds, bounds_of, is_visible
from dubistamzug.press.paper import PAGE_ID

_DIGITS = 12


class Area(NamedTuple):
    """`label` is a card's name or a page's number. `page` is the index of the file's page.

    `bounds` are millimetres from that page's top left corner, which lies outside the bleed.
    """

    label: str
    page: int
    bounds: Bounds
    fingerprint: str


def areas(pages: Sequence[Scene], by_card: bool) -> tuple[Area, ...]:
    """Each side of a card, or else each page. A fingerprint is the same wherever a card lies."""
    found, hasher = [], _Hasher()
    for index, page in enumerate(pages):
        corner = Transform(e=page.bleed, f=page.bleed)
        whole = Group(page.items, id=str(index + 1)), (page.width, page.height), corner
        for part, size, place in [*_parts(page.items, corner, by_card)] or [whole]:
            window = bounds(part.clip) if part.clip else None
            drawn = repr((hash((size, page.bleed)), *hasher.hashes(part.items, window))).encode()
            fingerprint = hashlib.sha256(drawn).hexdigest()[:_DIGITS]
            found.append(Area(part.id, index, bounds_of([0, 0, *size], place), fingerprint))
    return tuple(found)


def _parts(
    items: Sequence[Item], place: Transform, by_card: bool
) -> Iterator[tuple[Group, tuple[float, float], Transform]]:
    """Each under its label as its id, with its size and its place on the page."""
    for item in items:
        if by_card and isinstance(item, Marker) and item.safe:
            yield Group(items, id=item.name), (item.width, item.height), place
            return
        if isinstance(item, Group) and not item.shared:
            inner = item.transform.then(place)
            if item.id.startswith(PAGE_ID) and item.clip:
                yield replace(item, id=item.id.removeprefix(PAGE_ID)), bounds(item.clip)[2:], inner
            else:
                yield from _parts(item.items, inner, by_card)


class _Hasher:
    """Hashes a scene's items. Python's hash of numbers is quick, and the same in every run."""

    def __init__(self) -> None:
        self._groups: dict[int, int] = {}
        self._outlines: dict[int, list[tuple[Bounds, int]]] = {}

    def hashes(self, items: Sequence[Item], window: Bounds | None) -> Iterator[int]:
        """Of a shared group, such as a board under its tiles, only what is in the window counts."""
        for item in items:
            if not isinstance(item, Group):
                yield _item_hash(item)
                continue
            inner, key = window and bounds_of(window, item.transform.inverse), id(item.items)
            if not item.shared:
                content = hash((*self.hashes(item.items, inner),))
            elif inner:
                self._outlines[key] = self._outlines.get(key) or [*_outlines(item.items)]
                content = hash(
                    (*(part for at, part in self._outlines[key] if is_visible(at, inner)),)
                )
            else:
                content = self._groups.get(key) or hash((*self.hashes(item.items, None),))
                self._groups[key] = content
            yield hash((item.transform, item.clip or (), content))


def _outlines(items: Sequence[Item]) -> Iterator[tuple[Bounds, int]]:
    """A path is taken apart, since one may hold all the lines of a colour."""
    for item, place in walk(items):
        if isinstance(item, Path):
            look, width = _item_hash(replace(item, shape=())), item.width
            for outline in item.shape:
                yield bounds_of(bounds((outline,), width), place), hash((place, look, outline))
        else:
            yield bounds_of(_reach(item), place), hash((place, _item_hash(item)))


def _item_hash(item: Path | Text | Image | Marker) -> int:
    if isinstance(item, Path):
        shape, *look = vars(item).values()
        return hash((shape, _stable_hash(tuple(look))))
    if isinstance(item, Text):
        return hash(
            (item.x, item.y, _stable_hash((item.text, item.anchor)), _stable_hash(item.style))
        )
    if isinstance(item, Image):
        pixels, ramp = zlib.crc32(item.picture.pixels.tobytes()), _stable_hash(item.picture.ramp)
        return hash((item.x, item.y, item.width, item.height, pixels, ramp))
    return _stable_hash(item)


@lru_cache(maxsize=4096)
def _stable_hash(value: Any) -> int:
    """Like `hash`, which for texts and for None differs from run to run."""
    if is_dataclass(value):
        return _stable_hash(
            tuple(getattr(value, each.name) for each in fields(value) if each.compare)
        )
    if isinstance(value, tuple):
        return hash(tuple(map(_stable_hash, value)))
    return hash(value) if isinstance(value, Real) else zlib.crc32(ascii(value).encode())


def _reach(item: Text | Image | Marker) -> Bounds:
    if isinstance(item, Text):
        em, right = item.style.em, item.left + item.style.width(item.text)
        return item.left - em, item.y - 2 * em, right + em, item.y + em
    x, y = (item.x, item.y) if isinstance(item, Image) else (0, 0)
    return x, y, x + item.width, y + item.height
