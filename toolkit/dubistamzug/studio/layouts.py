"""Lays whole boards out in another process, which can be stopped and does not hold up typing."""

import multiprocessing
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess

from dubistamzug.api.build.processes import follow_parent
from dubistamzug.cache import cached
from dubistamzug.cartography import Layout
from dubistamzug.cartography.composing import compose, lay_out_afresh
from dubistamzug.edition.model import Edition
from dubistamzug.edition.slices import bare
from dubistamzug.findings import Problem
from dubistamzug.studio.jobs import OUT_OF_MEMORY, fault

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
    process, pipe = _worker()
    try:
        pipe.send(edition)
        check()  # Sending waits for a new process to start.
        while not pipe.poll(_GLANCE):
            check()
        answer: Layout | Exception = pipe.recv()
    except Exception as error:
        _worker.cache_clear()
        process.kill()
        pipe.close()
        if isinstance(error, EOFError | OSError):
            raise Problem(fault(OUT_OF_MEMORY)) from error
        raise
    if isinstance(answer, Exception):
        raise answer
    return answer


@cache
def _worker() -> tuple[BaseProcess, Connection]:
    """It stays for the next board, since starting takes longer than a small one does."""
    context = multiprocessing.get_context("spawn")
    pipe, other_end = context.Pipe()
    process = context.Process(target=_work, args=(other_end,), daemon=True)
    with other_end:
        process.start()
    return process, pipe


def _work(pipe: Connection) -> None:
    follow_parent()
    with suppress(EOFError, OSError):
        while True:
            edition = pipe.recv()
            try:
                pipe.send(lay_out_afresh(edition))
            except Exception as error:
                pipe.send(error)
