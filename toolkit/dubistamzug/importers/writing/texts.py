"""Words a new edition's cards, saying only what its network shows."""

import math
from collections.abc import Sequence

from dubistamzug.edition.decks.packs import pack_id
from dubistamzug.edition.model import Edition, Place, Station
from dubistamzug.edition.sphere import degrees_east, kilometres
from dubistamzug.edition.wording import Words

COMPASS = ("n", "ne", "e", "se", "s", "sw", "w", "nw")
LEAST_KM = 1.5
MOST_NEIGHBOURS = 3
STATIONS_A_HUB = 20


def plain_card(edition: Edition, station: Station, languages: Sequence[Words]) -> Place:
    text = {words.language: card_text(edition, station.id, words) for words in languages}
    return Place(pack_id(station.id), station.name, station.id, station.region, text)


def card_text(edition: Edition, station: str, words: Words) -> str:
    """Where the station lies from the nearest great hub, and where its lines lead."""
    neighbours: dict[str, set[str]] = {s.id: set() for s in edition.stations}
    for link in edition.links:
        neighbours[link.a].add(link.b)
        neighbours[link.b].add(link.a)
    hubs = sorted(neighbours, key=lambda id_: (-len(neighbours[id_]), -len(edition.modes_at[id_])))
    here = edition.station_by_id[station]
    others = [id_ for id_ in hubs[: 2 + len(hubs) // STATIONS_A_HUB] if id_ != station]
    hub = min(others or hubs, key=lambda id_: kilometres(here, edition.station_by_id[id_]))
    ends = sorted(neighbours[station], key=lambda end: (-len(neighbours[end]), end))
    onward = _onward([edition.station_by_id[end].name for end in ends], words)
    return f"{_whereabouts(edition, station, hub, words)} {onward}".strip().replace("..", ".")


def compass(east: float, north: float, words: Words) -> str:
    return words(f"new.direction.{COMPASS[round(math.degrees(math.atan2(east, north)) / 45) % 8]}")


def series(names: Sequence[str], joint: str) -> str:
    """'Graz, Linz and Wien'."""
    return f"{', '.join(names[:-1])} {joint} {names[-1]}" if len(names) > 1 else "".join(names)


def _whereabouts(edition: Edition, station: str, hub: str, words: Words) -> str:
    here, there = edition.station_by_id[station], edition.station_by_id[hub]
    east = {s.id: degrees_east(s.lon, there.lon) for s in edition.stations}
    north = {s.id: s.lat - there.lat for s in edition.stations}
    for edge, pick, by in (
        ("n", max, north),
        ("s", min, north),
        ("e", max, east),
        ("w", min, east),
    ):
        if by[station] == pick(by.values()):
            return words("new.card.furthest", direction=words(f"new.edge.{edge}"))
    km = kilometres(here, there)
    if km < LEAST_KM:
        return ""
    direction = compass(east[station] * math.cos(math.radians(here.lat)), north[station], words)
    rounded = round(km) if km < 20 else 5 * round(km / 5)
    return words("new.card.lies", name=here.name, km=rounded, direction=direction, hub=there.name)


def _onward(names: Sequence[str], words: Words) -> str:
    if not names:
        return ""
    kind = "end" if len(names) == 1 else "between" if len(names) <= MOST_NEIGHBOURS else "hub"
    listed = (
        series(names[:2], words("new.and")) if kind == "hub" else series(names, words("new.or"))
    )
    return words(f"new.card.{kind}", next=listed, count=len(names))
