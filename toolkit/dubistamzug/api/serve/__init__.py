"""Shows an edition's site on this computer, and follows every saved file."""

import threading
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path

from dubistamzug.api.serve.app import preview_app
from dubistamzug.api.serve.preview import Preview
from dubistamzug.api.serve.server import listening
from dubistamzug.api.serve.watching import changes
from dubistamzug.edition.documents.locate import find_edition


def serve(
    source: str | Path | None,
    packs: Sequence[str | Path],
    port: int | None,
    on_ready: Callable[[str], None],
    on_build: Callable[[Preview], None],
    stop: threading.Event | None = None,
) -> None:
    """Runs until it is interrupted or `stop` is set. It writes only to the cache."""
    folder = find_edition(source).resolve()
    preview = Preview(folder, packs)
    given = [Path(pack).resolve() for pack in packs if Path(pack).exists()]
    roots = [folder, *(path if path.is_dir() else path.parent for path in given)]
    with listening(preview_app(preview), port) as address, closing(preview):
        for number, _ in enumerate(changes(roots, stop or threading.Event())):
            preview.refresh()
            on_build(preview)
            if number == 0:
                on_ready(address)
