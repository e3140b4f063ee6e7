"""Everything that edition.toml can say; each table is a dataclass."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from dubistamzug.edition.modes import Colour, Mode
from dubistamzug.edition.settings.fields import Translated, setting

Compass = Literal["n", "ne", "e", "se", "s", "sw", "w", "nw"]
BoardStyle = Literal["geographic", "schematic"]

PAPERS = {"a3": (400.0, 277.0), "a2": (574.0, 400.0), "a1": (821.0, 574.0)}
"""The board for a sheet: 10 mm less all round, since printers cannot reach the edge."""


@dataclass(frozen=True)
class FileSettings:
    stations: str = setting("stations.csv", "The stations, as a table or geodata.")
    routes: str = setting("routes.csv", "The routes, as a table or geodata.")
    places: str = setting("places.csv", "The base deck.")
    actions: str = setting("actions.toml", "The action deck; it may be absent.")
    crs: str = setting("", "The system of coordinates that are not degrees, such as EPSG:31287.")
    mode: Mode | None = setting(None, "The mode of routes that name none.")
    modes: dict[str, Mode] = setting({}, 'Your own words for the modes: Tram = "local".')
    station_columns: dict[str, str] = setting({}, 'Your own headings: name = "Halt".')
    route_columns: dict[str, str] = setting({}, "The same for the routes.")
    place_columns: dict[str, str] = setting({}, "The same for the base deck.")


@dataclass(frozen=True)
class MapSettings:
    outline: str = setting("", "Polygons of the region played; the rest is muted.")
    countries: str = setting("", "Polygons of all land in view, by country; the rest is sea.")
    states: str = setting("", "Lines of the inner borders.")
    lakes: str = setting("", "Polygons of lakes.")
    rivers: str = setting("", "Lines of rivers.")
    forest: str = setting("", "Polygons of woods.")
    built_up: str = setting("", "Polygons of built-up land.")
    landmarks: str = setting("", "Peaks (points), rivers and lakes to name on the front.")
    places: str = setting("", "Points of villages and sights, to look up by name; never drawn.")
    elevation: str = setting("", "Heights in metres, as a GeoTIFF.")


@dataclass(frozen=True)
class BoardSettings:
    width: float = setting(800.0, "Width in millimetres.", (100, 5000))
    height: float = setting(450.0, "Height in millimetres.", (100, 5000))
    pawn: float = setting(12.0, "A pawn's width: the least distance between stations.", (4, 40))
    panel: float = setting(
        300.0, "The longest side of the folded board; names keep off the folds.", (100, 5000)
    )
    style: BoardStyle = setting(
        "geographic", "A map with true positions, or a schematic like a city's metro plan."
    )
    scale: float = setting(
        0.0,
        "Enlarges lines, dots and names: 1 is their usual size, 0 as large as the room allows.",
        (0, 12),
    )
    revision: int = setting(1, "Raise it when printed boards no longer fit.", (1, 9999))
    positions: Mapping[str, tuple[float, float]] = setting(
        {}, "By station id: the latitude and longitude at which to draw it."
    )
    languages: tuple[str, ...] = setting(
        (), 'Names every station in these languages at once: ["de", "it"] gives Bozen/Bolzano.'
    )
    labels: Mapping[str, Compass] = setting({}, "By station id: the side on which its name stands.")


@dataclass(frozen=True)
class CardSettings:
    count: int = setting(70, "How many cards the base deck must have.", (2, 5000))
    qr_version: int = setting(4, "The QR size of every back; 4 holds 45 bytes.", (1, 8))
    thickness: float = setting(0.32, "One card's, in millimetres; it sizes the box.", (0.1, 1))


@dataclass(frozen=True)
class BookletSettings:
    passed_station: str = setting(
        "", "The id of the station that shows “no dot, no stop”; empty takes the clearest."
    )
    remark: Translated = setting({}, "A paragraph of your own in the credits of booklet and site.")


@dataclass(frozen=True)
class BoxSettings:
    text: Translated = setting({}, "What the back of the box says, in place of the game's idea.")
    ean: str = setting("", "The retail box's EAN-13, with its check digit; empty prints none.")
    age: int = setting(0, "The age from which the game is meant; 0 names none.", (0, 99))
    warning: Translated = setting({}, "A warning, as of small parts, for the retail box.")
    publisher: str = setting("", "The publisher's name and address, on up to four lines.")
    ce_mark: bool = setting(False, "Print the CE mark, by which you declare conformity.")
    lists_packs: bool = setting(True, "Name the packs among the contents; they fit in any case.")


@dataclass(frozen=True)
class DiceSettings:
    count: int = setting(5, "How many dice are rolled.", (1, 8))
    faces: tuple[Colour, ...] = setting(
        ("red", "red", "blue", "blue", "yellow", "yellow"), "The colour of each face."
    )


@dataclass(frozen=True)
class RuleSettings:
    cards_to_win: int = setting(5, "Destinations to reach.", (1, 20))
    max_players: int = setting(6, "The most players at the table.", (2, 6))
    finish_round: bool = setting(False, "Finish the round after a win; ties share it.")
    claim_one_step_away: bool = setting(False, "A blind claim one step away counts as right.")
    roller_takes_passed_dice: bool = setting(True, "With B, the roller joins each lap.")
    keep_other_card: bool = setting(False, "With F, the card not reached is kept.")


@dataclass(frozen=True)
class BalanceSettings:
    mean_trip: tuple[float, float] = setting(
        (2.5, 4.0), "The least and most turns from one card to another, on average.", (0, 1000)
    )
    worst_trip: float = setting(9.5, "The most turns between any two cards.", (1, 1000))
    hardest_to_median: float = setting(
        1.8, "How many times the median card's trip the hardest may take.", (1, 100)
    )
    forced_chain: int = setting(3, "The most steps to a card with no choice of colour.", (0, 1000))
    stuck_percent: float = setting(8.0, "The most turns in 100 with no useful move.", (0, 100))
    least_colour_percent: float = setting(15.0, "The fewest steps in 100 for a colour.", (0, 50))
    seconds_per_turn: float = setting(45.0, "Seconds a turn takes, for the playing time.", (1, 600))


@dataclass(frozen=True)
class PrintSettings:
    paper: Literal["a4", "a3", "letter"] = setting("a4", "The paper for printing at home.")
    card_size: Literal["standard", "small"] = setting(
        "standard", "At home: cards of 63 x 88 mm, or small ones of 44 x 63 mm."
    )
    sets: int = setting(1, "At home: how many games to print together, as for a class.", (1, 40))
    flip: Literal["long", "short", "fold"] = setting(
        "long", "The edge your printer flips on, or fold-over sheets without duplex."
    )
    back_offset: tuple[float, float] = setting(
        (0.0, 0.0), "Millimetres to move the backs right and down.", (-10, 10)
    )
    ink_saving: bool = setting(False, "Leave out large areas of colour at home.")
    board_bleed: float = setting(3.0, "The shop board's bleed; 18 wraps a mounted board.", (3, 40))
    profile: str = setting("", "Your printer's CMYK profile, in place of the bundled FOGRA39.")
    image_url: str = setting("", "The address where the Tabletop Simulator images are hosted.")


@dataclass(frozen=True)
class SiteSettings:
    url: str = setting("", "The address where the site is published.")
    video: Translated = setting({}, "Your own film of the rules: an MP4 or WebM file.")
    publisher: str = setting("", "The person or firm responsible for the site.")
    address: str = setting("", "The publisher's postal address, on one line or several.")
    email: str = setting("", "The publisher's email address.")
    imprint: Translated = setting({}, "More for the imprint, such as register and VAT numbers.")
    privacy: Translated = setting({}, "More for the privacy notice, such as who hosts the site.")
    access_code: str = setting("", "The code printed inside the box; empty locks nothing.")
    lock: tuple[str, ...] = setting(
        ("downloads", "places", "video"),
        'What the code locks: these three, or parts such as "downloads/packs" or "places/wien".',
    )


@dataclass(frozen=True)
class Credit:
    what: Translated = setting({}, "The data or work that is credited.")
    who: str = setting("", "Its makers, worded as their licence asks.")
    licence: str = setting("", "The licence's short name.")
    url: str = setting("", "Where the source or its licence can be read.")


@dataclass(frozen=True)
class Settings:
    format: int = setting(1, "The version of the edition format.")
    title: str = setting("Du bist am Zug", "The game's name; it may also be given by language.")
    subtitle: Translated = setting({}, "The region, shown under the title.")
    languages: tuple[str, ...] = setting(("de", "en"), "Language codes; the first is printed.")
    credits: tuple[Credit, ...] = setting((), "Sources named on board, booklet and site.")
    files: FileSettings = setting(FileSettings(), "Where the network and the deck are.")
    map: MapSettings = setting(MapSettings(), "The ground under the network.")
    board: BoardSettings = setting(BoardSettings(), "The board.")
    cards: CardSettings = setting(CardSettings(), "The location cards.")
    booklet: BookletSettings = setting(BookletSettings(), "The rules and the credits.")
    box: BoxSettings = setting(BoxSettings(), "The boxes.")
    dice: DiceSettings = setting(DiceSettings(), "The dice.")
    rules: RuleSettings = setting(RuleSettings(), "Readings of the rules.")
    balance: BalanceSettings = setting(BalanceSettings(), "When `validate` warns of balance.")
    print: PrintSettings = setting(PrintSettings(), "Paper and printers.")
    site: SiteSettings = setting(SiteSettings(), "The website.")
