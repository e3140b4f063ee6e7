"""An edition as frozen values, each remembering the row it came from."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from typing import Literal, NamedTuple

from dubistamzug.edition.documents.files import Documents, SourceFile
from dubistamzug.edition.documents.toml_file import NO_SETTINGS, TomlFile
from dubistamzug.edition.modes import MODES, Mode
from dubistamzug.edition.settings import Settings
from dubistamzug.edition.settings.fields import Translated
from dubistamzug.findings import NOWHERE, Origin
from dubistamzug.graphics.classic import CLASSIC
from dubistamzug.graphics.theme import CardLayout, Theme

AS_WRITTEN = ""
"""The language under which a translated row keeps the name and region that its table gives."""


class Focus(NamedTuple):
    """The point of a picture that matters most, in shares from its left and from its top."""

    x: float
    y: float

    def __str__(self) -> str:
        """As a cell has it."""
        return f"{round(100 * self.x, 1):g}% {round(100 * self.y, 1):g}%"


class Coordinate(NamedTuple):
    lat: float
    lon: float


Waypoint = str | Coordinate
"""A station's id, or a point that a line passes."""


@dataclass(frozen=True)
class Station:
    """`names` and `regions` hold what differs by language; `in_language` applies them."""

    id: str
    name: str
    lat: float
    lon: float
    region: str = ""
    origin: Origin = NOWHERE
    names: Translated = field(default_factory=dict, hash=False)
    regions: Translated = field(default_factory=dict, hash=False)


@dataclass(frozen=True)
class Route:
    """`via` holds the waypoints between two successive stops, in the route's direction."""

    id: str
    mode: Mode
    name: str
    stops: tuple[str, ...]
    via: Mapping[tuple[str, str], tuple[Waypoint, ...]] = field(default_factory=dict)
    origin: Origin = NOWHERE


@dataclass(frozen=True)
class Link:
    """One step that a die can make, either way. `a` sorts before `b`; `via` runs from a to b."""

    mode: Mode
    a: str
    b: str
    via: tuple[Waypoint, ...] = ()
    origin: Origin = NOWHERE


@dataclass(frozen=True)
class Place:
    """A location card. `position` is set for a place off the network."""

    id: str
    name: str
    station: str
    region: str = ""
    text: Translated = field(default_factory=dict)
    about: Translated = field(default_factory=dict)
    position: Coordinate | None = None
    picture: SourceFile | None = None
    picture_credit: str = ""
    origin: Origin = NOWHERE
    names: Translated = field(default_factory=dict)
    regions: Translated = field(default_factory=dict)
    text_credit: str = ""
    source: Translated = field(default_factory=dict)
    """The web address of each language's texts, as `picture_source` is the picture's."""
    picture_source: str = ""
    wikidata: str = ""
    layout: CardLayout | None = None
    """None leaves it to the theme."""
    focus: Focus | None = None
    is_replacement: bool = False
    """An earlier deck has a card of this name."""

    @property
    def card_key(self) -> str:
        """The same for cards of one name, in whichever language they are shown."""
        return self.names.get(AS_WRITTEN, self.name).casefold()


EffectKind = Literal["add", "remove", "reroll", "move", "redraw", "restore"]


@dataclass(frozen=True)
class Effect:
    """`mode` None leaves the colour to the player; "as-many" counts the dice just removed."""

    kind: EffectKind
    mode: Mode | None = None
    count: int | Literal["all", "as-many"] = 1
    up_to: bool = False


@dataclass(frozen=True)
class ActionCard:
    id: str
    copies: int
    roll: Literal["own", "other"]
    name: Translated
    text: Translated
    effects: tuple[Effect, ...]
    origin: Origin = NOWHERE


@dataclass(frozen=True)
class Pack:
    """More cards for a board that is already printed. `id` is the folder's name."""

    id: str
    folder: Path | None = field(compare=False, repr=False)
    title: Translated
    description: Translated
    mark: str
    edition: str
    board_revision: int
    places: tuple[Place, ...]
    actions: tuple[ActionCard, ...] = ()
    origin: Origin = NOWHERE


def deck_of(base: Iterable[Place], packs: Iterable[Pack]) -> tuple[Place, ...]:
    """The cards in play. A pack's card replaces an earlier deck's of the same name."""
    deck = tuple(base)
    for pack in packs:
        names = {place.card_key for place in pack.places}
        deck = (*(place for place in deck if place.card_key not in names), *pack.places)
    return deck


@dataclass(frozen=True)
class Assets:
    """Files that are decoded only when they are needed.

    `ground` is by layer, `wording` by language, `targets` by name, and `videos` by the name that
    the settings give.
    """

    ground: Mapping[str, SourceFile] = field(default_factory=dict)
    wording: Mapping[str, SourceFile] = field(default_factory=dict)
    videos: Mapping[str, SourceFile] = field(default_factory=dict)
    targets: Mapping[str, SourceFile] = field(default_factory=dict)
    profile: SourceFile | None = None
    lock: SourceFile | None = None
    earlier_locks: tuple[SourceFile, ...] = ()
    """Those of the boards that `freeze` has replaced, the oldest of each revision first."""
    theme: tuple[SourceFile, ...] = ()
    """theme.toml and the files that it names, which `Edition.theme` was made from."""


@dataclass(frozen=True)
class Edition:
    """Everything that checking and drawing need; neither reads `folder`, which is None in memory.

    `packs` holds the edition's own and any given by path; `chosen` those asked for by name.
    `documents` are the files that it was read from, for editing and saving.
    """

    name: str
    folder: Path | None = field(compare=False, repr=False)
    settings: Settings
    stations: tuple[Station, ...]
    routes: tuple[Route, ...]
    places: tuple[Place, ...]
    actions: tuple[ActionCard, ...] = ()
    packs: tuple[Pack, ...] = ()
    chosen: tuple[str, ...] = ()
    assets: Assets = field(default_factory=Assets)
    documents: Documents = field(default_factory=Documents, compare=False, repr=False)
    settings_file: TomlFile = field(default=NO_SETTINGS, compare=False, repr=False)
    theme: Theme = CLASSIC
    titles: Translated = field(default_factory=dict)

    def origin(self, *address: str | int) -> Origin:
        """Where edition.toml sets something, for a finding about it."""
        return self.settings_file.origin(*address)

    @cached_property
    def station_by_id(self) -> Mapping[str, Station]:
        return {station.id: station for station in self.stations}

    @cached_property
    def links(self) -> tuple[Link, ...]:
        """Every step once, however many routes share it."""
        found: dict[tuple[Mode, str, str], Link] = {}
        for route in self.routes:
            for start, end in pairwise(route.stops):
                via = route.via.get((start, end), ())
                a, b, via = (start, end, via) if start < end else (end, start, via[::-1])
                known = found.get((route.mode, a, b))
                if a != b and (known is None or (via and not known.via)):
                    found[route.mode, a, b] = Link(route.mode, a, b, via, route.origin)
        return tuple(sorted(found.values(), key=lambda k: (MODES.index(k.mode), k.a, k.b)))

    @cached_property
    def modes_at(self) -> Mapping[str, tuple[Mode, ...]]:
        """The dots of each station."""
        stops = {(link.mode, end) for link in self.links for end in (link.a, link.b)}
        return {s.id: tuple(m for m in MODES if (m, s.id) in stops) for s in self.stations}

    @property
    def modes(self) -> tuple[Mode, ...]:
        """The modes that exist in this network."""
        return tuple(mode for mode in MODES if any(link.mode == mode for link in self.links))

    @property
    def all_places(self) -> tuple[Place, ...]:
        """The base deck, and then every pack."""
        return (*self.places, *(place for pack in self.packs for place in pack.places))

    @property
    def chosen_packs(self) -> tuple[Pack, ...]:
        return tuple(pack for pack in self.packs if pack.id in self.chosen)

    @property
    def featured_packs(self) -> tuple[Pack, ...]:
        """What a website is evidently made for: the chosen packs, or else the only one."""
        return self.packs if len(self.packs) == 1 else self.chosen_packs
