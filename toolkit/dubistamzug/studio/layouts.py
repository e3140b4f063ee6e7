"""Lays whole boards out in another process, which can be stopped and does not hold up typing."""

import atexit
import multiprocessing
import signal
import threading
from collections.abc import Callable
from functools import cache
from multiprocessing.pool import Pool

from dubistamzug.cache import cached
from dubistamzug.cartography import Layout
from dubistamzug.cartography.composing import compose, lay_out_afresh
from dubistamzug.edition.model import Edition
from dubistamzug.edition.slices import bare
from dubistamzug.studio.jobs import leave_with_parent

_GLANCE = 0.05
_turn = threading.Lock()


def lay_out_apart(edition: Edition, check: Callable[[], None]) -> Layout:
    """`check` is called again and again while waiting, and gives the work up by raising."""
    edition = bare(edition)
    if cached(compose).holds(edition):
        return lay_out_afresh(edition)
    while not _turn.acquire(timeout=_GLANCE):
        check()
    try:
        check()
        return _await_worker(edition, check)
    finally:
        _turn.release()


def _await_worker(edition: Edition, check: Callable[[], None]) -> Layout:
    pending = _worker().apply_async(lay_out_afresh, [edition])
    try:
        while not pending.ready():
            check()
            pending.wait(_GLANCE)
    except Exception:
        _worker().terminate()
        _worker.cache_clear()
        raise
    return pending.get()


@cache
def _worker() -> Pool:
    """It stays for the next board, since starting takes longer than a small one does."""
    pool = multiprocessing.get_context("spawn").Pool(1, _begin)
    atexit.register(pool.terminate)
    return pool


def _begin() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the studio, which ends this too.
    leave_with_parent()
