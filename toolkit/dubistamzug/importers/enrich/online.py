"""Fetches what an edition lacks: heights, and each card's text, paragraph and photo."""

from collections.abc import Sequence

from dubistamzug.edition.editing.new_documents import source_cells
from dubistamzug.edition.editing.tables import edit_table, table_of
from dubistamzug.edition.model import Edition, Place
from dubistamzug.edition.settings import Credit
from dubistamzug.edition.spelling import counted, listed
from dubistamzug.importers.enrich.cards import TEXTS, CardFiller, CardTest, matched
from dubistamzug.importers.enrich.editing import reloaded, with_credit
from dubistamzug.importers.enrich.relief import with_fetched_relief
from dubistamzug.importers.network import Notes, Progress, silently
from dubistamzug.importers.online import commons, terrain, wikipedia
from dubistamzug.importers.online.web import Web, reporting

PHOTOS = Credit({}, "Wikimedia Commons", "", f"https://{commons.HOST}/")


def hosts_for(languages: Sequence[str]) -> list[str]:
    """Every host that may be asked."""
    wikis = dict.fromkeys(map(wikipedia.host_of, filter(wikipedia.wiki_of, languages)))
    return [terrain.HOST, wikipedia.WIKIDATA, *wikis, commons.HOST, *commons.FILE_HOSTS]


def with_online(
    edition: Edition, web: Web, fits: CardTest, notes: Notes, progress: Progress = silently
) -> Edition:
    """Whatever cannot be had is reported, and the rest is kept."""
    edit_table(edition.documents, table_of(edition, "places"))  # Geodata fails before any request.
    filler = CardFiller(edition, web, fits, notes)
    progress("Finding the cards' articles", 0)
    cards = matched(edition, list(filter(filler.lacks_any, edition.places)), web, notes)
    progress("Fetching texts", 0.2)
    for language in filler.languages:
        cards = filler.with_texts(cards, language)
    cards = filler.with_photos(cards, lambda share: progress("Fetching photos", 0.3 + 0.4 * share))
    places = [card.place for card in cards]
    _note_gaps(filler, places, notes)
    edition = _with_places(edition, places, notes)
    if not edition.settings.map.elevation and edition.settings.board.style != "schematic":
        with reporting("the heights are", notes.findings):
            edition = with_fetched_relief(
                edition, web, notes, lambda share: progress("Fetching heights", 0.7 + 0.3 * share)
            )
    return edition


def _note_gaps(filler: CardFiller, places: Sequence[Place], notes: Notes) -> None:
    for language in filler.languages:
        if names := [place.name for place in places if filler.is_free(place, language)]:
            notes.dropped.append(f"No text in {language!r} for {listed(names, 5)}.")
    if names := [place.name for place in places if not place.picture]:
        notes.dropped.append(f"No free photo for {listed(names, 5)}.")


def _with_places(edition: Edition, places: Sequence[Place], notes: Notes) -> Edition:
    """Writes only the cells that have changed."""
    before = {place.id: place for place in edition.places}
    changed = {
        place.origin.line or 0: dict(item for item in _cells(place) if item not in old)
        for place in places
        for old in [_cells(before[place.id])]
    }
    photos = [p.picture for p in places if p.picture and not before[p.id].picture]
    documents = edition.documents.with_files({photo.name: photo.data for photo in photos})
    edition = reloaded(edit_table(documents, table_of(edition, "places"), changed=changed))
    if texts := sum(place.source != before[place.id].source for place in places):
        notes.kept.append(f"Wikipedia's words for {counted(texts, 'card')}; please read them.")
        edition = with_credit(edition, "texts", TEXTS)
    if photos:
        notes.kept.append(f"{counted(len(photos), 'photo')} from Wikimedia Commons.")
        edition = with_credit(edition, "photos", PHOTOS)
    return edition


def _cells(place: Place) -> list[tuple[str, str]]:
    return [
        *((f"text_{code}", text) for code, text in place.text.items()),
        *((f"about_{code}", text) for code, text in place.about.items()),
        ("picture", place.picture.name if place.picture else ""),
        ("picture_credit", place.picture_credit),
        *source_cells(place).items(),
    ]
