"""Starts the other processes of a build, which end with it however it ends."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any


def process_context() -> Any:
    return multiprocessing.get_context("fork" if _can_fork() else "spawn")


def follow_parent() -> None:
    """Call it first in each new process. The parent answers Ctrl+C for all."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    leave_with_parent()


def leave_with_parent() -> None:
    """Even if that is killed."""

    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            signal.raise_signal(signal.SIGTERM)

    threading.Thread(target=wait, daemon=True).start()


@contextmanager
def meanwhile(work: Callable[[], object], processes: int) -> Iterator[None]:
    """Runs work that only fills the cache on another core, for as long as the block lasts.

    Only in a fork: a fresh process would first have to load the toolkit and be sent the edition.
    """
    if processes < 2 or not _can_fork():
        yield
        return
    # It gives way to the build itself, and to work that was begun earlier and is needed sooner.
    niceness = 19 if multiprocessing.active_children() else 5
    process = process_context().Process(target=_run, args=(work, niceness))
    process.start()
    try:
        yield
    finally:
        process.kill()
        process.join()


def _can_fork() -> bool:
    """A fork starts at once, with everything loaded, but is safe only on Linux without threads."""
    return sys.platform == "linux" and threading.active_count() == 1


def _run(work: Callable[[], object], niceness: int) -> None:
    follow_parent()
    with suppress(Exception):  # The parent meets it too, when it comes to that work.
        os.nice(niceness)
        work()
