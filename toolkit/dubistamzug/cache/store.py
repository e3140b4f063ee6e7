"""Where cached results are kept: the latest in memory, and all in a folder of the user's own.

Both are bounded, and forget first what has been unused for longest. An entry that is damaged
counts as missing, and a folder that cannot be written leaves the memory alone in use.
"""

import hashlib
import os
import pickle
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path

import platformdirs
from filelock import FileLock

FOLDER_VARIABLE = "DUBISTAMZUG_CACHE"
MOST_BYTES = 500_000_000
MOST_BYTES_IN_MEMORY = 40_000_000
MISSING = object()

_USUAL_FOLDER = platformdirs.user_cache_dir("dubistamzug", appauthor=False)
_ENDING = ".cached"
_CHECKSUM_BYTES = 32
_LONGEST_WAIT = 30

_lock = threading.Lock()
_recent: dict[Path, tuple[object, int]] = {}
"""Values with their pickled sizes, the most recently used last."""
_recent_bytes = 0
_room: dict[Path, int] = {}
"""How much this process may write to a folder before it measures the folder again."""


def folder() -> Path:
    return Path(os.environ.get(FOLDER_VARIABLE) or _USUAL_FOLDER)


def holds(key: str) -> bool:
    return _path(key) in _recent or os.path.isfile(_path(key))  # noqa: PTH113


def read(key: str) -> object:
    path = _path(key)
    with _lock:
        if path in _recent:
            _recent[path] = _recent.pop(path)
            return _recent[path][0]
    try:
        entry = path.read_bytes()
    except OSError:
        return MISSING
    pickled = entry[_CHECKSUM_BYTES:]
    if entry[:_CHECKSUM_BYTES] != _checksum(key, pickled):
        return MISSING
    with suppress(OSError):
        os.utime(path)
    value = pickle.loads(pickled)
    _remember(path, value, len(pickled))
    return value


def write(key: str, value: object) -> None:
    path, pickled = _path(key), pickle.dumps(value)
    _remember(path, value, len(pickled))
    with suppress(OSError):
        path.parent.mkdir(0o700, parents=True, exist_ok=True)
        _make_room(path.parent, len(pickled))
        # Private, since entries hold what an access code locks. The checksum makes a file that
        # is half written count as missing.
        with open(path, "wb", opener=partial(os.open, mode=0o600)) as file:
            file.writelines((_checksum(key, pickled), pickled))


@contextmanager
def turn_at(digest: str) -> Iterator[None]:
    """Lets processes take turns at slow work, so that the second finds it in the cache.

    Digests share sixteen lock files. If none can be had, the work is merely done twice.
    """
    with ExitStack() as held:
        with suppress(OSError):
            folder().mkdir(0o700, parents=True, exist_ok=True)
            held.enter_context(FileLock(folder() / f"{digest[0]}.lock", _LONGEST_WAIT))
        yield


def _path(key: str) -> Path:
    return folder() / f"{key}{_ENDING}"


def _checksum(key: str, pickled: bytes) -> bytes:
    checksum = hashlib.sha256(key.encode())
    checksum.update(pickled)
    return checksum.digest()


def _remember(path: Path, value: object, size: int) -> None:
    global _recent_bytes
    with _lock:
        _recent_bytes += size - _recent.pop(path, (None, 0))[1]
        _recent[path] = value, size
        while _recent_bytes > MOST_BYTES_IN_MEMORY:
            _recent_bytes -= _recent.pop(next(iter(_recent)))[1]


def _make_room(home: Path, size: int) -> None:
    _room[home] = _room.get(home, 0) - size
    if _room[home] >= 0:
        return
    _room[home] = MOST_BYTES // 20
    entries = []
    for path in home.glob(f"*{_ENDING}"):
        with suppress(OSError):  # Another process may have removed it.
            entries.append((path.stat(), path))
    excess = sum(status.st_size for status, _ in entries) + size + _room[home] - MOST_BYTES
    for status, path in sorted(entries, key=lambda entry: entry[0].st_mtime_ns):
        if excess > 0:
            path.unlink(missing_ok=True)
            excess -= status.st_size
