"""The steps from a network to a balanced edition, held in memory."""

import re
from collections.abc import Iterator, Mapping
from copy import deepcopy
from dataclasses import dataclass, replace

from dubistamzug.edition.model import Edition
from dubistamzug.edition.settings import BoardSettings, BoardStyle, CardSettings, Settings
from dubistamzug.edition.spelling import slug
from dubistamzug.edition.wording import FALLBACK_LANGUAGE, bundled_wording
from dubistamzug.importers.network import Network, Notes, Progress
from dubistamzug.importers.options import ImportOptions
from dubistamzug.importers.own_places import read_own_places
from dubistamzug.importers.shaping.area import (
    Area,
    area_shown,
    is_city,
    keep_to_area,
    keep_to_places,
    local_names,
    named_area,
)
from dubistamzug.importers.shaping.lines.modes import with_modes
from dubistamzug.importers.shaping.lines.routes import routes_of
from dubistamzug.importers.shaping.places.cards import places_of, rules_for
from dubistamzug.importers.shaping.places.merging import merge_platforms
from dubistamzug.importers.shaping.places.stations import regions, stations_of
from dubistamzug.importers.shaping.selection import Selection, selections, stays_as_given
from dubistamzug.importers.shaping.summary import note_game, note_losses

GERMAN_SPEAKING = {"AUT", "CHE", "DEU", "LIE"}


@dataclass(frozen=True)
class Draft:
    edition: Edition
    selection: Selection
    area: Area
    notes: Notes


def drafts(
    network: Network, name: str, options: ImportOptions, notes: Notes, progress: Progress
) -> Iterator[Draft]:
    """The best first; take another if its board turns out too crowded."""
    progress("Sorting out stops and lines", 0.4)
    area = options.area or (named_area(options.regions) if options.regions else None)
    if network.has_timetable:
        network = merge_platforms(network)
    if options.deck:
        languages = _languages(network, options)
        own_deck = read_own_places(network, options, languages, notes)
        options = replace(options, places=[*options.places, *own_deck], languages=languages)
    required = [place for place in options.places if place.is_required]
    if options.regions or options.box:
        network = keep_to_area(network, area, options.box, notes)
    elif not stays_as_given(network, options.size):
        network = keep_to_places(network, area, required, notes)
    network = with_modes(network, options.modes, notes)
    progress("Choosing stations, colours and cards", 0.55)
    for selection in selections(network, options):
        own = deepcopy(notes)
        note_losses(selection, len(network.stops), own)
        if options.size and len(selection.names) < min(options.size, selection.places):
            own.dropped.append(
                f"The rest of the {options.size} stations: they need a larger --board."
            )
        shown = area or area_shown(selection.network)
        is_town = is_city(network) or is_city(selection.network)
        titles = shown.names or (is_town and local_names(selection.network)[0])
        settings = _settings(selection, titles or {"en": _as_title(name)}, options, own)
        edition = _edition(selection, name, settings)
        note_game(edition, selection, own)
        yield Draft(edition, selection, shown, own)


def _languages(network: Network, options: ImportOptions) -> tuple[str, ...]:
    if options.languages:
        return tuple(dict.fromkeys(options.languages))
    spoken = network.language or ("de" if local_names(network)[1] in GERMAN_SPEAKING else "en")
    return ("de", "en") if spoken == "de" else ("en", "de")


def _settings(
    selection: Selection, names: Mapping[str, str], options: ImportOptions, notes: Notes
) -> Settings:
    languages = _languages(selection.network, options)
    if unknown := [code for code in languages if not bundled_wording(code)]:
        languages = tuple(dict.fromkeys((*languages, FALLBACK_LANGUAGE)))
        notes.guessed.append(
            f"English stands in for {' and '.join(unknown)} until you have run "
            f"`dubistamzug translate --lang {unknown[0]} --out {unknown[0]}.xlsx`."
        )
    subtitle = {code: options.subtitle or names.get(code, names["en"]) for code in languages}
    if not options.subtitle:
        notes.guessed.append(
            f"The subtitle is “{subtitle[languages[0]]}”; --subtitle sets another."
        )
    if not options.languages:
        notes.guessed.append(f"The languages are {' and '.join(languages)}; --lang sets others.")
    width, height = selection.fit.size
    return Settings(subtitle=subtitle, languages=languages, board=BoardSettings(width, height))


def _as_title(folder: str) -> str:
    words = " ".join(re.split("[-_ ]+", folder))
    return words.title() if words.islower() else words


def _edition(selection: Selection, name: str, settings: Settings) -> Edition:
    network, cards = selection.network, len(selection.cards)
    region_of = (lambda stop: "") if is_city(network) else regions(network, settings.languages[0])
    names = {stop: name.options for stop, name in selection.names.items()}
    stations = stations_of(network, names, region_of)
    routes = routes_of(network, selection.links, stations, selection.fit.pawn_km)
    settings = replace(
        settings, cards=CardSettings(count=cards), dice=selection.dice, rules=rules_for(cards)
    )
    ordered = tuple(sorted(stations.values(), key=lambda station: slug(station.name)))
    return Edition(name, None, settings, ordered, routes, places_of(selection.cards, stations))


def styles_to_try(network: Network, edition: Edition, gets_relief: bool) -> list[BoardStyle]:
    """A valley is as small as a city, but has no metro or tram, and its ground is worth showing."""
    has_ground = gets_relief or edition.assets.ground.keys() & {"outline", "elevation", "forest"}
    is_urban = is_city(network) and any(s.kind in ("metro", "tram") for s in network.services)
    return ["schematic", "geographic"] if is_urban or not has_ground else ["geographic"]
