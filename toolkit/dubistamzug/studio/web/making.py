"""The addresses that make new games and finished files, mostly as jobs."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import Any

import click
from starlette.responses import Response

from dubistamzug.api.build import Build
from dubistamzug.api.build.request import Request
from dubistamzug.api.export import export
from dubistamzug.api.translate import export_workbook
from dubistamzug.edition.documents.folder import inside
from dubistamzug.edition.spelling import quoted
from dubistamzug.edition.targets import SITE, UNKNOWN_TARGET, load_target, target_names
from dubistamzug.findings import NOWHERE, Problem
from dubistamzug.importers.network import Notes
from dubistamzug.studio import printings, starts
from dubistamzug.studio.edits.decks import find_pack, first
from dubistamzug.studio.jobs import Job
from dubistamzug.studio.messages import LANGUAGES, in_words, note_in_words, wording
from dubistamzug.studio.web.requests import Call, as_file, route


def _start(call: Call) -> dict[str, str]:
    if call["way"] == "archive":
        folder = starts.unpacked(call.library, call.uploads.path(call["upload"]))
    else:
        make = starts.with_own_pack if call["way"] == "pack" else starts.copy
        folder = make(call.library, call.get("source"), call["title"])
    return {"name": folder.name}


def _import(call: Call) -> dict[str, str]:
    folder = call.library.free_folder(call["title"] or call["fallback"])
    choices = {
        "subtitle": call["title"],
        "languages": list(dict.fromkeys([call["printed"] or call.language, *LANGUAGES]))[:2],
        "regions": [name.strip() for name in call["region"].split(",") if name.strip()],
        "size": int(call["size"]) if call["size"] else None,
        "crs": call["crs"],
        "makes_tiers": not call["keepsColours"],
        "style": call["style"] or None,
        "board": call["board"] or None,
    }
    arguments = {"files": _files(call), "online": call["online"], "choices": choices}
    job = call.jobs.start("new_game", {"folder": folder, **arguments})
    return {"job": job.id, "name": folder.name}


def _cut(call: Call) -> dict[str, str]:
    folder, source = call.library.free_folder(call["title"]), call.library.template(call["source"])
    choices = {"regions": call["regions"], "board": call["board"] or None}
    choices |= {name: int(call[name]) for name in ("minutes", "players") if call[name]}
    job = call.jobs.start("cut_game", {"folder": folder, "source": source, "choices": choices})
    return {"job": job.id, "name": folder.name}


def _enrich(call: Call) -> dict[str, str]:
    arguments = {"folder": call.game.folder, "files": _files(call), "online": call["online"]}
    return {"job": call.jobs.start("enriched", arguments, call.game.step("enrich")).id}


def _suggest(call: Call) -> dict[str, str]:
    return {"job": call.jobs.start("suggestions", {"folder": call.game.folder}).id}


def _simulate(call: Call) -> dict[str, str]:
    choices = {name: call[name] for name in ("players", "games", "extensions", "blind", "bots")}
    arguments = {"folder": call.game.folder, "choices": choices | {"packs": _packs(call)}}
    return {"job": call.jobs.start("simulation", arguments).id}


def _report(call: Call) -> dict[str, str]:
    arguments = {"folder": call.game.folder, "packs": _packs(call), "language": call.language}
    return {"job": call.jobs.start("report", arguments).id}


def _preflight(call: Call) -> dict[str, str]:
    """Of dropped files, or of a printing."""
    folder, target = call.game.folder, call.get("target") and _target(call)
    if name := call.get("printing"):
        files = printings.printable_files(printings.folder_of(folder, name))
    else:
        files = list(map(call.uploads.path, call["uploads"]))
    arguments = {"folder": folder, "files": files, "target": target}
    return {"job": call.jobs.start("checked_files", arguments).id}


def _packs(call: Call) -> list[str]:
    """The edition's own, and never a path."""
    return [pack.id for pack in call.snapshot.edition.packs if pack.id in call["packs"]]


def _target(call: Call) -> str:
    """A name, and never a path."""
    target: str = call["target"]
    if target not in (SITE, *target_names(call.snapshot.edition.assets.targets)):
        raise Problem(UNKNOWN_TARGET.at(NOWHERE, f"unknown target {quoted(target)}", ""))
    return target


def _print(call: Call) -> dict[str, str]:
    edition, target, folder = call.snapshot.edition, _target(call), call.game.folder
    pack = find_pack(edition, call.get("pack"))
    request = Request(
        targets=(target,),
        pieces=tuple(call.get("pieces", ["packs"] if pack else [])),
        packs=(pack.id,) if pack else (),
        language=call.get("printed") or None,
        cards=tuple(call.get("cards", ())),
        is_order=True,
    )
    out = printings.free_folder(folder, call["purpose"])
    arguments = {"folder": folder, "out": out, "request": request}
    job = call.jobs.start("printing", arguments | {"left_out": call.get("leftOut", ())})
    return {"job": job.id, "name": out.name}


def _reprint(call: Call) -> dict[str, str]:
    folder = call.game.folder
    since, out = (
        printings.folder_of(folder, call["since"]),
        printings.free_folder(folder, call["purpose"]),
    )
    job = call.jobs.start("second_printing", {"folder": folder, "since": since, "out": out})
    return {"job": job.id, "name": out.name}


def _named_job(call: Call) -> Job:
    return first(filter(None, [call.jobs.by_id.get(call["job"])]))


def _job(call: Call) -> dict[str, Any]:
    job, language = _named_job(call), call.language
    status, result = job.status, job.result
    findings = getattr(result, "findings", job.findings)
    if isinstance(result, Build):
        result = {"sheets": result.sheets}
    elif isinstance(result, bytes):
        result = f"jobs/{job.id}/page.html"
    elif isinstance(result, Notes):
        kinds = ("kept", "dropped", "guessed")
        result = {k: [note_in_words(note, language) for note in getattr(result, k)] for k in kinds}
    return {
        "status": status,
        "step": note_in_words(job.step, language),
        "share": job.share,
        "result": result,
        "findings": [in_words(finding, language) for finding in findings],
    }


def _targets(call: Call) -> dict[str, dict[str, Any]]:
    """The printers' titles and cards, by their names."""
    own = call.snapshot.edition.assets.targets
    targets = dict(load_target(name, own) for name in target_names(own))
    return {name: {"title": t.title or name, **asdict(t.cards)} for name, t in targets.items()}


def _printed_file(call: Call) -> Response:
    path = inside(printings.folder_of(call.game.folder, call["printing"]), call["path"])
    return as_file(path.name, path.read_bytes()) if path.is_file() else Response(None, 404)


def _printed_archive(call: Call) -> Response:
    folder = printings.folder_of(call.game.folder, call["printing"])
    name = f"{call['game']} {folder.name}.zip"
    titles = wording(call["language"] if call.get("language") in LANGUAGES else "en")["pieces"]
    return as_file(name, printings.printing_archive(folder, titles), download=True)


def _game_archive(call: Call) -> Response:
    """The sources, to pass on or to keep safe."""
    files = {f"{call['game']}/{name}": data for name, data in call.snapshot.documents.items()}
    return as_file(f"{call['game']}.zip", printings.archive(files), download=True)


def _translation(call: Call) -> Response:
    with _scratch(call, "translation.xlsx") as path:
        export_workbook(call.game.folder, call["code"], path)
        return as_file(f"{call['game']} {call['code']}.xlsx", path.read_bytes(), download=True)


def _geodata(call: Call) -> Response:
    with _scratch(call, "network.gpkg") as path:
        export(call.game.folder, path)
        return as_file(f"{call['game']}.gpkg", path.read_bytes(), download=True)


def _reveal(call: Call) -> None:
    """Opens a folder in the system's file manager."""
    folder = call.game.folder if call.get("game") else call.library.root
    folder = printings.folder_of(folder, call["printing"]) if call.get("printing") else folder
    if folder.is_dir():
        click.launch(str(folder))


def _files(call: Call) -> dict[str, list[Path]]:
    files: dict[str, list[Path]] = {}
    for file in call["files"]:
        files.setdefault(file["role"], []).append(call.uploads.path(file["upload"]))
    return files


@contextmanager
def _scratch(call: Call, name: str) -> Iterator[Path]:
    path = call.uploads.path(f"{secrets.token_hex(4)}/{name}")
    path.parent.mkdir(parents=True)
    try:
        yield path
    finally:
        path.unlink(missing_ok=True)


ROUTES = [
    route("/start", _start, "POST"),
    route("/import", _import, "POST"),
    route("/cut", _cut, "POST"),
    route("/reveal", _reveal, "POST"),
    route("/jobs/{job}", _job),
    route("/jobs/{job}/cancel", lambda call: _named_job(call).cancel(), "POST"),
    route("/jobs/{job}/page.html", lambda call: as_file("page.html", _named_job(call).result)),
    route("/games/{game}/enrich", _enrich, "POST"),
    route("/games/{game}/suggest", _suggest, "POST"),
    route("/games/{game}/simulate", _simulate, "POST"),
    route("/games/{game}/report", _report, "POST"),
    route("/games/{game}/preflight", _preflight, "POST"),
    route("/games/{game}/print", _print, "POST"),
    route("/games/{game}/reprint", _reprint, "POST"),
    route("/games/{game}/targets", _targets),
    route("/games/{game}/printings", lambda call: printings.printings(call.game.folder)),
    route("/games/{game}/printings/{printing}.zip", _printed_archive),
    route("/games/{game}/printings/{printing}/{path:path}", _printed_file),
    route("/games/{game}/game.zip", _game_archive),
    route("/games/{game}/translation.xlsx", _translation),
    route("/games/{game}/network.gpkg", _geodata),
]
