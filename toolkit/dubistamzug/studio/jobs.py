"""Long work, in a process of its own: it reports its progress, and can be ended at any moment."""

import multiprocessing
import secrets
import signal
import threading
import traceback
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager, nullcontext, suppress
from importlib import import_module
from multiprocessing.connection import Connection
from typing import Any, Literal

from dubistamzug.api.build.processes import leave_with_parent
from dubistamzug.findings import NOWHERE, Code, Finding, Problem

FAULT = Code("studio-fault", "error", "The toolkit itself failed while the studio used it.")

OUT_OF_MEMORY = "the work was ended, probably for lack of memory"

_TASKS = "dubistamzug.studio.tasks"
_PATIENCE = 3


class Job:
    """Runs a function of `tasks`, which only the other process needs to import."""

    def __init__(self, task: str, arguments: Mapping[str, Any]) -> None:
        self.id = secrets.token_hex(6)
        self.status: Literal["running", "done", "failed", "cancelled"] = "running"
        self.step = ""
        self.share: float | None = None
        self.result: Any = None
        self.findings: tuple[Finding, ...] = ()
        self._is_cancelled = False
        context = multiprocessing.get_context("spawn")
        self._pipe, self._other_end = context.Pipe(duplex=False)
        self._process = context.Process(
            target=_work, args=(self._other_end, task, arguments), daemon=True
        )
        self._started = threading.Event()

    def run(self, around: AbstractContextManager[None]) -> None:
        status: Literal["done", "failed"] = "failed"
        try:
            with around:
                self._process.start()
                self._started.set()
                self._other_end.close()
                status = self._follow()
                self._process.join()
        finally:
            self.status = "cancelled" if self._is_cancelled and status != "done" else status

    def cancel(self) -> None:
        """Builds and saves are all or nothing, so even a killed one leaves the files whole."""
        self._is_cancelled = True
        if self.status == "running" and self._started.wait(_PATIENCE):
            self._process.terminate()
            threading.Timer(_PATIENCE, self._process.kill).start()

    def _follow(self) -> Literal["done", "failed"]:
        with suppress(EOFError, OSError), self._pipe:
            while True:
                match self._pipe.recv():
                    case "progress", step, share:
                        self.step, self.share = step, share
                    case "done", result:
                        self.result = result
                        return "done"
                    case "failed", findings:
                        self.findings = findings
                        return "failed"
        self.findings = (fault(OUT_OF_MEMORY),)
        return "failed"


class Jobs:
    def __init__(self) -> None:
        self.by_id: dict[str, Job] = {}

    def start(
        self,
        task: str,
        arguments: Mapping[str, Any],
        around: AbstractContextManager[None] | None = None,
    ) -> Job:
        job = Job(task, arguments)
        self.by_id[job.id] = job
        threading.Thread(target=job.run, args=(around or nullcontext(),), daemon=True).start()
        return job

    def close(self) -> None:
        for job in self.by_id.values():
            job.cancel()


def fault(cause: str) -> Finding:
    return FAULT.at(NOWHERE, cause, "Your files are whole. Undo the last change, or try again.")


def _work(pipe: Connection, task: str, arguments: Mapping[str, Any]) -> None:
    # Being told to stop then tidies up, as Ctrl+C does.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    leave_with_parent()

    def progress(step: str, share: float | None = None) -> None:
        pipe.send(("progress", step, share))

    with suppress(KeyboardInterrupt, BrokenPipeError):
        try:
            function: Callable[..., object] = getattr(import_module(_TASKS), task)
            pipe.send(("done", function(progress, **arguments)))
        except Problem as problem:
            pipe.send(("failed", problem.findings))
        except Exception as error:
            traceback.print_exc()
            pipe.send(("failed", (fault(repr(error)),)))
