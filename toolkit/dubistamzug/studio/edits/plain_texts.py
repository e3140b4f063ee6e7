"""Keeps the texts that the toolkit made up true: they say where a station's lines lead."""

from collections.abc import Callable
from functools import wraps

from dubistamzug.edition.documents.files import Documents
from dubistamzug.edition.editing.tables import edit_table, table_of
from dubistamzug.edition.load import read_draft
from dubistamzug.edition.model import Edition, Place
from dubistamzug.edition.placeholders import is_placeholder, known_names
from dubistamzug.edition.wording import load_words
from dubistamzug.studio.edits.cards import Cells

Edit = Callable[..., Documents]


def keeping_texts_true(edit: Edit) -> Edit:
    """A text to which the author has added a word stays as it is."""

    @wraps(edit)
    def extended(edition: Edition, **values: object) -> Documents:
        documents = edit(edition, **values)
        texts = (text for place in edition.all_places for text in place.text.items())
        has_any = any(is_placeholder(text, language, ()) for language, text in texts)
        return _renewed(edition, read_draft(documents).edition) if has_any else documents

    return extended


def _renewed(before: Edition, after: Edition) -> Documents:
    old, new = ({s.id: s.name for s in each.stations} for each in (before, after))
    renamed = {id_ for id_ in old if new.get(id_) != old[id_]}
    steps, now = ({(k.a, k.b) for k in each.links} for each in (before, after))
    touched = {end for step in steps | now if renamed & {*step} for end in step}
    touched |= {end for step in steps ^ now for end in step}
    stations, names = {p.id: p.station for p in before.all_places}, known_names(before)

    def is_affected(place: Place) -> bool:
        is_named = any(old[id_] in text for id_ in renamed for text in place.text.values())
        return place.station in touched or place.station != stations.get(place.id) or is_named

    documents = after.documents
    for pack in (None, *after.packs):
        places = (p for p in (pack or after).places if p.station in new and is_affected(p))
        rows = {p.origin.line or 0: cells for p in places if (cells := _cells(after, p, names))}
        if rows:
            documents = edit_table(documents, table_of(after, "places", pack), changed=rows)
    return documents


def _cells(edition: Edition, place: Place, names: set[str]) -> Cells:
    from dubistamzug.importers.writing.texts import card_text  # The importers load slowly.

    return {
        f"text_{language}": card_text(edition, place.station, load_words(edition, language))
        for language, text in place.text.items()
        if is_placeholder(text, language, names, untouched=True)
    }
