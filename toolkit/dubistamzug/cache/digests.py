"""Digests of values by their content, the same in every process."""

import fnmatch
import hashlib
import os
import sys
import weakref
from collections.abc import Iterator, Mapping
from dataclasses import fields, is_dataclass
from functools import cache
from pathlib import Path, PurePath
from typing import Any

from dubistamzug.resources import PACKAGE, TEMPLATES

_by_identity: dict[int, tuple[object, str]] = {}
"""Frozen values that are still alive, so that a layout is read once however many keys hold it."""


def digest(*values: object) -> str:
    """Takes plain values, containers and frozen dataclasses; anything else raises TypeError."""
    return hashlib.sha256(_canonical(values).encode(errors="surrogatepass")).hexdigest()


@cache
def toolkit_digest() -> str:
    """Covers the toolkit's code and templates, Python's version and every library's."""
    folders = (Path(entry) for entry in sys.path if entry.endswith("-packages"))
    libraries = sorted(info.name for folder in folders for info in folder.glob("*.dist-info"))
    return digest(sys.version, libraries, [*_files(PACKAGE, "*.py"), *_files(TEMPLATES, "[!.]*")])


def _files(root: Path, pattern: str) -> Iterator[tuple[str, str]]:
    """Every command reads these 700 files, for which pathlib takes three times as long."""
    for folder, folders, names in os.walk(root):
        folders[:] = sorted(set(folders) - {"__pycache__"})
        for name in sorted(fnmatch.filter(names, pattern)):
            with open(f"{folder}/{name}", "rb", buffering=0) as file:  # noqa: PTH123
                yield name, hashlib.sha256(file.read()).hexdigest()


def _canonical(value: Any) -> str:
    if value is None or isinstance(value, (str, int, float, PurePath)):
        return repr(value)
    if isinstance(value, (tuple, list)):
        return f"({','.join(map(_canonical, value))})"
    if is_dataclass(value):
        return _frozen_digest(value)
    if isinstance(value, bytes):
        return hashlib.sha256(value).hexdigest()
    if isinstance(value, Mapping):
        return f"map{_canonical(list(value.items()))}"
    if isinstance(value, (set, frozenset)):
        return f"set({','.join(sorted(map(_canonical, value)))})"
    raise TypeError(f"a {type(value).__name__} cannot be part of a cache key")


def _frozen_digest(value: Any) -> str:
    identity = id(value)
    if identity not in _by_identity:
        if not value.__dataclass_params__.frozen:
            raise TypeError(f"a {type(value).__name__} can change, so it cannot be part of a key")
        # A file that knows its own digest need not be read again.
        names = [f.name for f in fields(value) if f.compare or not hasattr(value, "digest")]
        found = digest(type(value).__name__, [getattr(value, name) for name in names])
        _by_identity[identity] = weakref.ref(value, lambda _: _by_identity.pop(identity, 0)), found
    return _by_identity[identity][1]
