"""Completes a draft with ground, credits, texts and action cards, and gives its files."""

from collections.abc import Sequence
from dataclasses import replace

from dubistamzug.edition.documents.files import Documents, SourceFile
from dubistamzug.edition.editing.new_documents import new_documents
from dubistamzug.edition.editing.settings import toml_bytes
from dubistamzug.edition.model import Assets, Coordinate, Edition, Place, Route, Waypoint
from dubistamzug.edition.modes import COLOUR_OF
from dubistamzug.edition.settings import Credit, MapSettings
from dubistamzug.edition.wording import Words, bundled_wording, load_words
from dubistamzug.importers.draft import Draft
from dubistamzug.importers.ground.layers import ground_files
from dubistamzug.importers.osm.extract import OPENSTREETMAP
from dubistamzug.importers.shaping.legend import mode_names
from dubistamzug.importers.writing.actions import action_deck
from dubistamzug.importers.writing.texts import plain_card

GSHHG = "https://www.soest.hawaii.edu/pwessel/gshhg/"
CC_BY = "https://creativecommons.org/licenses/by/4.0/"
CREDITS = {
    "borders": OPENSTREETMAP,
    "water": Credit({}, "GSHHG, P. Wessel & W. H. F. Smith", "LGPL 3", GSHHG),
    "states": Credit({}, "Natural Earth", "Public Domain", "https://www.naturalearthdata.com/"),
    "towns": Credit({}, "GeoNames", "CC BY 4.0", "https://www.geonames.org/"),
    "artwork": Credit({}, "dubistamzug", "CC BY 4.0", CC_BY),
}
MAP_REACH = 0.85  # board lengths from the centre, since the map may be shifted and shrunk


def edition_files(draft: Draft) -> Documents:
    edition, fit = draft.edition, draft.selection.fit
    languages = [
        load_words(edition, code) for code in filter(bundled_wording, edition.settings.languages)
    ]
    centre = replace(draft.selection.network.projection, mm_per_km=fit.mm_per_km)
    width, height = (MAP_REACH * side + 0.1 * max(fit.size) for side in fit.size)
    ground = {
        layer: SourceFile(f"map/{layer}.geojson", text.encode())
        for layer, text in ground_files(centre, (width, height), draft.area).items()
    }
    layers = MapSettings(**{layer: file.name for layer, file in ground.items()})
    complete = replace(
        edition,
        settings=replace(edition.settings, map=layers, credits=_credits(draft, languages)),
        stations=tuple(
            replace(s, lat=round(s.lat, 5), lon=round(s.lon, 5)) for s in edition.stations
        ),
        routes=tuple(map(_rounded, edition.routes)),
        places=tuple(_with_texts(edition, place, languages) for place in edition.places),
        actions=action_deck([COLOUR_OF[mode] for mode in edition.modes], languages),
        assets=Assets(ground, {words.language: _wording(draft, words) for words in languages}),
    )
    return new_documents(complete)


def _credits(draft: Draft, languages: Sequence[Words]) -> tuple[Credit, ...]:
    network = draft.selection.network
    source = "timetable" if network.has_timetable else "network"
    credits = [*((source, credit) for credit in network.credits), *CREDITS.items()]
    return tuple(
        replace(credit, what={words.language: words(f"new.{what}") for words in languages})
        for what, credit in credits
    )


def _wording(draft: Draft, words: Words) -> SourceFile:
    names = mode_names(draft.selection, words)
    heading = "# Whatever stands here replaces the toolkit’s own wording in this language.\n\n"
    common = {"hyphenation": words("new.hyphenation")}
    tables = toml_bytes({}, {"common": common, "common.mode": {str(m): names[m] for m in names}})
    return SourceFile(f"wording/{words.language}.toml", heading.encode() + tables)


def _rounded(route: Route) -> Route:
    def short(point: Waypoint) -> Waypoint:
        return point if isinstance(point, str) else Coordinate(*(round(x, 4) for x in point))

    return replace(route, via={step: tuple(map(short, way)) for step, way in route.via.items()})


def _with_texts(edition: Edition, place: Place, languages: Sequence[Words]) -> Place:
    generated = plain_card(edition, edition.station_by_id[place.station], languages).text
    return replace(place, text={**generated, **place.text})
