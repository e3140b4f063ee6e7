"""What every address shares: reading a request, and answering with data, files or findings."""

import json
import traceback
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import quote

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from dubistamzug.api.serve.app import MEDIA_TYPES
from dubistamzug.edition import limits
from dubistamzug.findings import NOWHERE, Finding, Problem
from dubistamzug.studio.game import Game
from dubistamzug.studio.jobs import Jobs, fault
from dubistamzug.studio.library import Library
from dubistamzug.studio.messages import LANGUAGES, in_words
from dubistamzug.studio.snapshot import OutdatedError, Snapshot
from dubistamzug.studio.uploads import Uploads

_MOST_BYTES = 20 * limits.MEGABYTE
_MEDIA_TYPES = MEDIA_TYPES | {".html": "text/html", ".ttf": "font/ttf", ".zip": "application/zip"}


@dataclass(frozen=True)
class Call:
    """`values` joins the request's JSON body, its query and the parts of its path."""

    library: Library
    uploads: Uploads
    jobs: Jobs
    language: str
    values: dict[str, Any]

    def __getitem__(self, name: str) -> Any:
        return self.values[name]

    def get(self, name: str, default: Any = "") -> Any:
        return self.values.get(name, default)

    @property
    def game(self) -> Game:
        return self.library.game(self["game"])

    @property
    def snapshot(self) -> Snapshot:
        return self.game.current()


def route(path: str, answer: Callable[[Call], object], method: str = "GET") -> Route:
    """`answer` runs in a thread, and returns a Response or data for JSON."""

    async def endpoint(request: Request) -> object:
        values = {**await _body(request), **request.query_params, **request.path_params}
        state = request.app.state
        call = Call(state.library, state.uploads, state.jobs, language_of(request), values)
        return await run_in_threadpool(answer, call)

    return Route(path, answering(endpoint), methods=[method])


def answering(
    endpoint: Callable[[Request], Awaitable[object]],
) -> Callable[[Request], Awaitable[Response]]:
    async def answer(request: Request) -> Response:
        try:
            result = await endpoint(request)
        except OutdatedError:
            return as_json({}, 409)
        except Problem as problem:
            return _refusal(problem.findings, request, 422)
        except Exception as error:
            traceback.print_exc()
            return _refusal([fault(repr(error))], request, 500)
        return result if isinstance(result, Response) else as_json(result)

    return answer


def language_of(request: Request) -> str:
    asked = request.headers.get("Accept-Language", "")[:2]
    return asked if asked in LANGUAGES else "en"


def as_json(data: object, status: int = 200) -> Response:
    return Response(json.dumps(data, default=str), status, media_type="application/json")


def as_file(name: str, content: bytes, download: bool = False) -> Response:
    kind = _MEDIA_TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")
    saving = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(name)}"}
    return Response(content, headers=saving if download else None, media_type=kind)


async def _body(request: Request) -> dict[str, Any]:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > _MOST_BYTES:
            raise limits.too_large(NOWHERE, "the text", _MOST_BYTES, "bytes")
    return dict(json.loads(body or "{}"))


def _refusal(findings: Sequence[Finding], request: Request, status: int) -> Response:
    return as_json({"findings": [in_words(f, language_of(request)) for f in findings]}, status)
