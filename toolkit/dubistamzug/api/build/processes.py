"""Starts the other processes of a build, which end with it however it ends."""

import multiprocessing
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any


def process_context() -> Any:
    """A fork starts at once, with everything loaded, but is safe only on Linux without threads."""
    can_fork = sys.platform == "linux" and threading.active_count() == 1
    return multiprocessing.get_context("fork" if can_fork else "spawn")


def follow_parent() -> None:
    """Call it first in each new process. The parent answers Ctrl+C for all."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_leave_with_parent, daemon=True).start()


@contextmanager
def meanwhile(work: Callable[[], object]) -> Iterator[None]:
    """Runs work that only fills the cache on another core, for as long as the block lasts."""
    process = process_context().Process(target=_run, args=(work,))
    process.start()
    try:
        yield
    finally:
        process.kill()
        process.join()


def _run(work: Callable[[], object]) -> None:
    follow_parent()
    with suppress(Exception):  # The parent meets it too, when it comes to that work.
        work()


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        signal.raise_signal(signal.SIGTERM)
