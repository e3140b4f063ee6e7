"""Lets a made-up card text name the sights and the peak nearby, in place of the next stations."""

from collections.abc import Callable, Iterator, Sequence

from dubistamzug.edition.editing.tables import edit_table, table_of
from dubistamzug.edition.ground import load_ground
from dubistamzug.edition.ground.gazetteer import NamedPlace
from dubistamzug.edition.model import Coordinate, Edition, Place
from dubistamzug.edition.placeholders import is_placeholder, known_names
from dubistamzug.edition.spelling import counted, key
from dubistamzug.edition.sphere import KM_PER_DEGREE, flat, kilometres
from dubistamzug.edition.wording import Words, bundled_words
from dubistamzug.graphics.fonts import missing_characters
from dubistamzug.importers.enrich.editing import reloaded
from dubistamzug.importers.network import Notes
from dubistamzug.importers.writing.texts import compass, series

SIGHT_KM, PEAK_KM = 1.5, 5.0
KNOWN = 3  # the fame that one encyclopedia entry gives
LONGEST_NAME, LONGEST_TEXT = 42, 150


def position_of(edition: Edition, place: Place) -> Coordinate:
    station = edition.station_by_id[place.station]
    return place.position or Coordinate(station.lat, station.lon)


def within(places: Sequence[NamedPlace], spot: Coordinate, km: float) -> list[NamedPlace]:
    level = (place for place in places if abs(place.lat - spot.lat) * KM_PER_DEGREE <= km)
    return [place for place in level if kilometres(place, spot) <= km]


def replaceable(edition: Edition) -> Callable[[Place, str], bool]:
    """Tells whether a card's text in a language is missing, or just as the toolkit made it up."""
    names = known_names(edition)

    def is_free(place: Place, language: str) -> bool:
        return language not in place.text or is_placeholder(
            place.text[language], language, names, untouched=True
        )

    return is_free


def with_surroundings(edition: Edition, notes: Notes) -> Edition:
    is_free, known = replaceable(edition), load_ground(edition).places
    changed = {}
    for place in (place for place in edition.places if place.station):
        here = position_of(edition, place)
        near = [p for p in within(known, here, PEAK_KM) if key(p.name) != key(place.name)]
        # One language that an author has written is better read in all than a made-up text.
        if all(is_free(place, language) for language in edition.settings.languages):
            texts = {
                f"text_{code}": _text(here, near, bundled_words(code))
                for code in edition.settings.languages
            }
            if all(texts.values()):
                changed[place.origin.line or 0] = texts
    if not changed:
        return edition
    notes.kept.append(f"{counted(len(changed), 'card')} with the sights or a peak nearby.")
    return reloaded(edit_table(edition.documents, table_of(edition, "places"), changed=changed))


def _text(here: Coordinate, near: Sequence[NamedPlace], words: Words) -> str:
    names = {place: place.name_in(words.language) for place in near}
    usable = [p for p, n in names.items() if len(n) <= LONGEST_NAME and not missing_characters(n)]
    sentences = [*_sights(here, usable, words), *_peak(here, usable, words)]
    return " ".join(sentences if len(" ".join(sentences)) <= LONGEST_TEXT else sentences[:1])


def _sights(here: Coordinate, near: Sequence[NamedPlace], words: Words) -> Iterator[str]:
    """Only those that somebody has written about: anybody may call a bench an attraction."""
    sights = [
        p for p in near if p.kind == "sight" and p.fame >= KNOWN and kilometres(here, p) <= SIGHT_KM
    ]
    sights.sort(key=lambda sight: -sight.fame / (0.3 + kilometres(here, sight)))
    if names := list(dict.fromkeys(sight.name_in(words.language) for sight in sights))[:2]:
        yield words("new.card.sights", sights=series(names, words("new.and")))


def _peak(here: Coordinate, near: Sequence[NamedPlace], words: Words) -> Iterator[str]:
    peaks = [p for p in near if p.kind == "peak" and p.height and kilometres(here, p) > 0.6]
    if peak := max(peaks, key=lambda p: (p.height or 0) / (2 + kilometres(here, p)), default=None):
        yield words(
            "new.card.peak",
            km=round(kilometres(here, peak)),
            direction=compass(*flat(peak, here), words),
            peak=peak.name_in(words.language),
            height=peak.height,
        )
