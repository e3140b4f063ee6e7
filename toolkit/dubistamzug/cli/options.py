"""The arguments and options that several commands share, and the reading of their values."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from dubistamzug.edition.modes import MODE_OF, MODES, Mode
from dubistamzug.edition.settings import PAPERS
from dubistamzug.edition.settings.fields import LANGUAGE_CODE

_MODE_WORDS: dict[str, Mode | None] = {
    **{mode: mode for mode in MODES},
    **{str(colour): mode for colour, mode in MODE_OF.items()},
    "none": None,
}
VEHICLES = ("metro", "tram")


def language_code(text: str) -> str:
    """Such as it or de-CH. `IT` and `de_CH` are understood too."""
    language, dash, region = text.strip().replace("_", "-").partition("-")
    if not LANGUAGE_CODE.fullmatch(code := language.lower() + dash + region):
        raise ValueError(f"{text!r} is no language code, such as de, it or sk")
    return code


edition_argument = click.argument("edition", required=False)

pack_option = click.option(
    "--pack",
    "packs",
    metavar="NAME|PATH",
    multiple=True,
    help="A card pack of the edition, or a pack's folder. May be repeated.",
)

port_option = click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help="The port; 0 takes any that is free. [default: 8000 if it is free]",
)


format_option = click.option(
    "--format",
    "output_format",
    type=click.Choice(["text", "json"]),
    default="text",
    show_default=True,
    help="Text for people, or JSON for programs.",
)


def map_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """--osm, --elevation and --online."""
    path = click.Path(path_type=Path)
    osm = click.option(
        "--osm", type=path, metavar="FILE", help="An OpenStreetMap extract, .osm.pbf or .osm."
    )
    elevation = click.option(
        "--elevation",
        type=path,
        multiple=True,
        metavar="FILE",
        help="Heights: an SRTM or GeoTIFF tile, its zip, or a folder of them. May be repeated.",
    )
    online = click.option(
        "--online",
        is_flag=True,
        help="Fetch missing heights, card texts and photos from the internet.",
    )
    return osm(elevation(online(command)))


def read_modes(_: click.Context, __: click.Parameter, texts: tuple[str, ...]) -> object:
    """The default, and the rules in the order given."""
    default, rules = None, {}
    for text in texts:
        what, equals, word = (part.strip() for part in text.rpartition("="))
        word = word.lower()
        if what and word in _MODE_WORDS:
            rules[what] = _MODE_WORDS[word]
        elif not equals and (_MODE_WORDS.get(word) or word in VEHICLES):
            default = _MODE_WORDS.get(word) or word
        else:
            raise click.BadParameter(
                f"{text!r} is neither a mode (express, local, bus, metro, tram) "
                "nor a rule such as tram=local, U1=express or ferry=none"
            )
    return default, rules


def read_columns(_: click.Context, __: click.Parameter, texts: tuple[str, ...]) -> object:
    pairs = [[part.strip() for part in text.partition("=")[::2]] for text in texts]
    if not all(map(all, pairs)):
        raise click.BadParameter(
            "write our name for the column, then yours, as in name=Haltestelle"
        )
    return {ours.lower(): theirs for ours, theirs in pairs}


def read_box(_: click.Context, __: click.Parameter, text: str | None) -> object:
    if text is None:
        return None
    try:
        west, south, east, north = map(float, text.split(","))
        if max(abs(west), abs(east)) <= 180 and -90 <= south < north <= 90:
            return west, south, east, north
    except ValueError:
        pass
    raise click.BadParameter("write west,south,east,north in degrees, as in 16.8,47.7,19.5,49.6")


def read_board(_: click.Context, __: click.Parameter, text: str | None) -> object:
    if text is None:
        return None
    if text.strip().lower() in PAPERS:
        return text.strip().lower()
    match = re.fullmatch(r"(\d{3,4}) *[x×] *(\d{3,4})", text.strip().lower())
    if not match or not all(250 <= int(side) <= 5000 for side in match.groups()):
        raise click.BadParameter(
            "write a3, a2 or a1, or width and height, each 250 to 5000 mm, as in 560x760"
        )
    return float(match[1]), float(match[2])
