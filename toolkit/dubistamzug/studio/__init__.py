"""The workbench in the browser: a thin layer over `api` and the edition's one writer."""

import secrets
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager

from dubistamzug.api.serve.server import listening
from dubistamzug.studio.jobs import Jobs
from dubistamzug.studio.library import Library
from dubistamzug.studio.uploads import Uploads
from dubistamzug.studio.web.app import studio_app

__all__ = ["Library", "running"]


@contextmanager
def running(library: Library, port: int | None) -> Iterator[str]:
    """Yields the address. It ends in the secret without which no request is answered."""
    # A card is drawn by many short calls of libraries. After each, it would wait the usual 5 ms
    # for a thread that saves or checks.
    sys.setswitchinterval(0.0002)
    secret = secrets.token_urlsafe(18)
    with (
        closing(Uploads(library.root)) as uploads,
        closing(Jobs()) as jobs,
        listening(studio_app(library, uploads, jobs, secret), port) as address,
    ):
        yield f"{address}{secret}/"
