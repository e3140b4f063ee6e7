"""The addresses that change a game. Each answers with its new state."""

from functools import partial
from typing import Any

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from dubistamzug.api.freeze import freeze
from dubistamzug.api.validate import checked_edition
from dubistamzug.cartography import position_at
from dubistamzug.edition.documents.folder import given_file
from dubistamzug.edition.editing.saving import save
from dubistamzug.studio.edits import EDITS
from dubistamzug.studio.edits.card_import import column_question, is_spare_photo, remarks
from dubistamzug.studio.edits.decks import fit_packs
from dubistamzug.studio.pictures import thumbnail
from dubistamzug.studio.state import game_state
from dubistamzug.studio.uploads import Uploads, role_of
from dubistamzug.studio.web.requests import Call, answering, as_file, route


def _edit(call: Call) -> dict[str, Any]:
    """The page names files by their uploads, and may give a position as a `point` on the board."""
    name, values = call["edit"], dict(call["values"])
    if "upload" in values:
        values["upload"] = call.uploads.path(values["upload"])
    if "uploads" in values:
        values["uploads"] = list(map(call.uploads.path, values["uploads"]))
    if "point" in values:
        layout = call.game.shown[1] if call.game.shown else call.snapshot.layout
        values["position"] = position_at(layout, tuple(values.pop("point")))
    change = partial(EDITS[name], **values)
    return game_state(call.game, call.game.edit(call["version"], name, change, call.get("field")))


def _undo(call: Call) -> dict[str, Any]:
    return game_state(call.game, call.game.travel(call["version"], "undo"))


def _redo(call: Call) -> dict[str, Any]:
    return game_state(call.game, call.game.travel(call["version"], "redo"))


def _freeze(call: Call) -> dict[str, Any]:
    """A network other than the frozen one becomes the board's next revision."""
    game = call.game
    with game.step("freeze"):
        snapshot = game.current()
        checked_edition(snapshot.documents)
        if snapshot.lock and snapshot.has_other_network:
            save(fit_packs(snapshot.edition, snapshot.lock.inputs.revision + 1))
        freeze(game.folder)
    return game_state(game, game.current())


def _cancel_layout(call: Call) -> None:
    call.snapshot.is_cancelled = True


def _opened(call: Call) -> list[str]:
    return [inner for name in call["uploads"] for inner in call.uploads.opened(name)]


def _spare_photos(call: Call) -> list[str]:
    edition, deck = call.snapshot.edition, call["deck"]
    return [n for n in call["uploads"] if is_spare_photo(edition, deck, call.uploads.path(n))]


def _remarks(call: Call) -> dict[str, list[str]]:
    uploads = list(map(call.uploads.path, call.get("uploads", ())))
    return remarks(call.snapshot.edition, call.get("text"), uploads, call.get("choice", None))


def _columns(call: Call) -> object:
    uploads = list(map(call.uploads.path, call.get("uploads", ())))
    return column_question(call.snapshot.edition, call.get("text"), uploads)


def _uploaded_photo(call: Call) -> Response:
    return as_file("photo.webp", thumbnail(given_file(call.uploads.path(call["upload"]))))


async def _upload(request: Request) -> dict[str, str]:
    uploads: Uploads = request.app.state.uploads
    name = "{batch}/{name}".format_map(request.path_params)
    await uploads.receive(name, int(request.headers.get("Content-Length", 0)), request.stream())
    wants_role = "role" in request.query_params
    role = await run_in_threadpool(role_of, uploads.path(name)) if wants_role else ""
    return {"upload": name, "role": role}


ROUTES = [
    route("/games/{game}/edit", _edit, "POST"),
    route("/games/{game}/undo", _undo, "POST"),
    route("/games/{game}/redo", _redo, "POST"),
    route("/games/{game}/freeze", _freeze, "POST"),
    route("/games/{game}/cancel-layout", _cancel_layout, "POST"),
    route("/games/{game}/resume", lambda call: game_state(call.game, call.game.resume()), "POST"),
    route("/games/{game}/spare-photos", _spare_photos, "POST"),
    route("/games/{game}/columns", _columns, "POST"),
    route("/games/{game}/remarks", _remarks, "POST"),
    route("/unpack", _opened, "POST"),
    route("/upload.webp", _uploaded_photo),
    Route("/uploads/{batch}/{name}", answering(_upload), methods=["PUT"]),
]
