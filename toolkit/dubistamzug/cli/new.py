"""`dubistamzug new`"""

import shlex
import signal
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from dubistamzug.cli import console
from dubistamzug.cli.options import (
    language_code,
    map_options,
    read_board,
    read_box,
    read_columns,
    read_modes,
)
from dubistamzug.findings import fails

if TYPE_CHECKING:
    from dubistamzug.api.enrich import MapSources
    from dubistamzug.importers.network import Notes

_PATH = click.Path(path_type=Path)
_FOR_THE_MAP = {"osm", "elevation", "online"}
_FOR_A_CUT = {"region", "minutes", "board", "places", "subtitle"}
_FOR_TABLES = ("station_column", "route_column", "crs")


@click.command("new", short_help="Start an edition from a timetable, from tables or as a copy.")
@click.argument("folder", metavar="DIR", type=_PATH)
@click.option(
    "--copy", metavar="EDITION", help="Copy a folder or a bundled edition, or a --region of it."
)
@click.option(
    "--gtfs", type=_PATH, multiple=True, metavar="FEED", help="A zip or folder. May be repeated."
)
@click.argument("more_feeds", metavar="", nargs=-1, type=_PATH)
@click.option("--stations", type=_PATH, metavar="FILE", help="A table or geodata of stations.")
@click.option(
    "--routes",
    type=_PATH,
    metavar="FILE",
    help="A table or geodata of routes. Stops without coordinates are looked up by name.",
)
@click.option(
    "--station-column",
    multiple=True,
    metavar="OURS=YOURS",
    callback=read_columns,
    help="Which column holds id, name, lat, lon, position or region. May be repeated.",
)
@click.option(
    "--route-column",
    multiple=True,
    metavar="OURS=YOURS",
    callback=read_columns,
    help="Which column holds id, name, mode, stops, from, to, stop or order. May be repeated.",
)
@click.option("--crs", metavar="CRS", help="The stations' coordinate system, as in EPSG:31287.")
@click.option(
    "--mode",
    multiple=True,
    metavar="[WHAT=]MODE",
    callback=read_modes,
    help="Make WHAT (a kind such as tram, a line such as 'U*', or type:109) express, local, bus or "
    "none. Without WHAT, the mode of routes that name none; metro and tram will do too. "
    "May be repeated.",
)
@click.option(
    "--places",
    type=_PATH,
    metavar="FILE",
    help="A table or geodata of your own location cards. The network is chosen to serve them.",
)
@click.option(
    "--no-tiers",
    is_flag=True,
    help="Keep the source's own colours and links, even if they make a poorer game.",
)
@click.option(
    "--region",
    multiple=True,
    metavar="NAME|FILE",
    help="A country, state or province, or a file of polygons. May be repeated. "
    "[default: the main country]",
)
@click.option("--box", metavar="W,S,E,N", callback=read_box, help="Keep to these degrees.")
@click.option(
    "--size",
    type=click.IntRange(8, 2000),
    metavar="N",
    help="The number of stations. [default: what the board holds, up to 180]",
)
@click.option(
    "--board",
    metavar="a3|WxH",
    callback=read_board,
    help="The board as a3, a2 or a1, or in millimetres.",
)
@click.option(
    "--minutes",
    type=click.IntRange(5, 240),
    metavar="N",
    help="With --copy, how long a game of four should take.",
)
@click.option(
    "--style",
    type=click.Choice(["geographic", "schematic"]),
    help="A map, or a metro plan. [default: schematic for a city, or with no ground to show]",
)
@click.option(
    "--lang",
    type=language_code,
    metavar="CODE",
    multiple=True,
    help="The edition's languages, such as it, the printed one first. May be repeated.",
)
@click.option("--subtitle", metavar="TEXT", help="The region's name on board and box.")
@map_options
def command(folder: Path, more_feeds: tuple[Path, ...], **options: Any) -> None:
    """Start an edition in DIR, which must be new or empty.

    A timetable or a network is thinned to a board's worth of stations, and gets cards, dice, an
    action deck and a ground map. The result is ordinary source files, ready to build.

    \b
    Examples:
      dubistamzug new slovakia --gtfs feed.zip
      dubistamzug new city --gtfs metro.zip buses.zip --mode ferry=none
      dubistamzug new allgaeu --routes lines.xlsx
      dubistamzug new valley --stations stops.xlsx --routes lines.gpkg --mode bus
      dubistamzug new liechtenstein --osm liechtenstein.osm.pbf --online
      dubistamzug new my-austria --copy austria
      dubistamzug new stmk --copy austria --region Steiermark --minutes 20 --board a3
    """
    _check_sources(options, more_feeds)
    # Being told to stop then tidies up, as Ctrl+C does.
    usual = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        feeds = [*options["gtfs"], *more_feeds]
        notes = _copy(folder, options) if options["copy"] else _import(folder, feeds, options)
    finally:
        signal.signal(signal.SIGTERM, usual)
    console.show_notes(notes)
    if fails(notes.findings):
        console.show(f"Made {folder}, but it needs the corrections above before it can be built.")
        sys.exit(1)
    name = f'"{folder}"' if shlex.quote(folder.as_posix()).startswith("'") else folder
    if not options["copy"]:
        console.show_sections({"For a real map and real cards": _hints(name, options)})
    console.show(f"Made {folder}. Next: dubistamzug build {name}")


def _hints(folder: object, options: dict[str, Any]) -> list[str]:
    """How to get what the edition still lacks."""
    hints = []
    if not options["osm"]:
        hints += [
            "Borders, water, woods and sights: download your region from download.geofabrik.de,",
            f"  then run: dubistamzug enrich {folder} --osm FILE.osm.pbf",
        ]
    if not options["online"]:
        wanted = "Texts and photos" if options["elevation"] else "Relief, texts and photos"
        hints += [f"{wanted} from the internet: dubistamzug enrich {folder} --online"]
    if not (options["online"] or options["elevation"]):
        hints += [
            f"Relief from SRTM or GeoTIFF tiles: dubistamzug enrich {folder} --elevation FILE"
        ]
    return hints


def _check_sources(options: dict[str, Any], more_feeds: tuple[Path, ...]) -> None:
    default_mode, rules = options["mode"]
    given = {name for name, value in (options | {"mode": default_mode or rules}).items() if value}
    sources = given & {"copy", "gtfs", "stations", "routes"}
    sources = sources or given & {"osm"}
    if sources not in ({"copy"}, {"gtfs"}, {"osm"}, {"routes"}, {"stations", "routes"}):
        raise click.UsageError(
            "Give --copy, or --gtfs, or --osm, or --routes with or without --stations."
        )
    if more_feeds and "gtfs" not in sources:
        raise click.UsageError(f"Got unexpected extra argument ({more_feeds[0]}).")
    useless = (
        given - sources - _FOR_THE_MAP - _FOR_A_CUT - {"style"}
        if "copy" in sources
        else given & {"minutes"}
    )
    useless |= given & {*_FOR_TABLES} if sources & {"gtfs", "osm"} else set()
    useless -= {"crs"} if "places" in given else set()
    if useless:
        flag = min(useless).replace("_", "-")
        raise click.UsageError(f"--{flag} does not go with --{min(sources)}.")
    if default_mode and sources & {"gtfs", "osm"}:
        example = "as in --mode tram=local"
        raise click.UsageError(f"With --{min(sources)}, say what gets the mode, {example}.")


def _copy(folder: Path, options: dict[str, Any]) -> "Notes":
    from dubistamzug.api.new_copy import new_from_copy
    from dubistamzug.importers.network import Notes

    if any(options[name] for name in _FOR_A_CUT):
        notes = _cut(folder, options)
    else:
        notes = Notes(findings=list(new_from_copy(folder, options["copy"], options["style"])))
    if fails(notes.findings) or not any(options[name] for name in _FOR_THE_MAP):
        return notes
    with console.progress() as progress:
        from dubistamzug.api.enrich import enrich

        more = enrich(folder, _map_sources(options), progress)
    return Notes(
        notes.kept + more.kept,
        notes.dropped + more.dropped,
        notes.guessed + more.guessed,
        more.findings,
    )


def _cut(folder: Path, options: dict[str, Any]) -> "Notes":
    with console.progress() as progress:
        from dubistamzug.api.new import CutOptions, new_from_cut

        chosen = CutOptions(
            regions=options["region"],
            minutes=options["minutes"],
            board=options["board"],
            style=options["style"],
            subtitle=options["subtitle"] or "",
            deck=options["places"],
        )
        return new_from_cut(folder, options["copy"], chosen, progress)


def _map_sources(options: dict[str, Any]) -> "MapSources":
    from dubistamzug.api.enrich import MapSources

    return MapSources(options["osm"], options["elevation"], options["online"], console.say)


def _import(folder: Path, feeds: list[Path], options: dict[str, Any]) -> "Notes":
    with console.progress() as progress:
        from dubistamzug.api.new import ImportOptions, Tables, new_edition

        default_mode, rules = options["mode"]
        chosen = ImportOptions(
            modes=rules,
            regions=options["region"],
            box=options["box"],
            size=options["size"],
            board=options["board"],
            style=options["style"],
            languages=options["lang"],
            subtitle=options["subtitle"] or "",
            deck=options["places"],
            crs=options["crs"] or "",
            makes_tiers=not options["no_tiers"],
        )
        tables = options["routes"] and Tables(
            stations=options["stations"],
            routes=options["routes"],
            station_columns=options["station_column"],
            route_columns=options["route_column"],
            crs=options["crs"] or "",
            default_mode=default_mode,
        )
        return new_edition(folder, tables or feeds, chosen, _map_sources(options), progress)
