"""Finds each card's Wikidata item, and gives the card the texts and photo that it lacks."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from dubistamzug.edition.documents.files import SourceFile
from dubistamzug.edition.ground import load_ground
from dubistamzug.edition.model import Edition, Place
from dubistamzug.edition.settings import Credit
from dubistamzug.edition.spelling import key, listed
from dubistamzug.graphics.fonts import missing_characters
from dubistamzug.importers.enrich.editing import free_name
from dubistamzug.importers.enrich.ground import view_of
from dubistamzug.importers.enrich.surroundings import position_of, replaceable, within
from dubistamzug.importers.network import Notes
from dubistamzug.importers.online import commons, sentences, wikipedia
from dubistamzug.importers.online.web import Web, reporting
from dubistamzug.importers.online.wikipedia import Item, Subject

REACH_MM = 30.0
"""How far from a card, on the board, its subject may lie: a town is wider than a city's square."""
LEAST_REACH_KM, MOST_REACH_KM = 1.5, 10.0

CardTest = Callable[[Edition, Place], bool]
"""Whether the place's texts and picture fit its card."""

TEXTS = Credit({}, "Wikipedia", wikipedia.LICENCE, wikipedia.LICENCE_URL)


class Match(NamedTuple):
    place: Place
    item: Item


def matched(edition: Edition, places: Sequence[Place], web: Web, notes: Notes) -> list[Match]:
    """By the author's identifier, else by OpenStreetMap's, else by name and distance.

    A card is left alone rather than guessed at.
    """
    languages = list(filter(wikipedia.wiki_of, edition.settings.languages))
    reach = min(max(REACH_MM / view_of(edition).scale, LEAST_REACH_KM), MOST_REACH_KM)
    subjects = [Subject(place.name, position_of(edition, place), reach) for place in places]
    ids = {s: p.wikidata or _mapped(edition, s) for s, p in zip(subjects, places, strict=True)}
    searched: dict[Subject, str] = {}
    for language in languages:
        with reporting("some articles are", notes.findings):
            searched.update(wikipedia.identify(web, language, [s for s in ids if not ids[s]]))
        ids |= searched
    if unknown := [subject.name for subject, id_ in searched.items() if not id_]:
        hint = "a `wikidata` column can name one"
        notes.dropped.append(f"No article is surely about {listed(unknown)}; {hint}.")
    items: dict[str, Item] = {}
    with reporting("texts and photos are", notes.findings):
        valid = list(filter(wikipedia.ITEM_ID.fullmatch, ids.values()))
        items.update(wikipedia.items(web, valid, languages))
    return [
        Match(replace(place, wikidata=ids[subject]), items[ids[subject]])
        for place, subject in zip(places, subjects, strict=True)
        if ids[subject] in items
    ]


def _mapped(edition: Edition, subject: Subject) -> str:
    near = within(load_ground(edition).places, subject.position, subject.reach_km)
    ids = {p.wikidata for p in near if p.wikidata and key(subject.name) in map(key, p.all_names)}
    return ids.pop() if len(ids) == 1 else ""


class CardFiller:
    """A text or photo whose source is still named was taken out on purpose, and is not lacking."""

    def __init__(self, edition: Edition, web: Web, fits: CardTest, notes: Notes) -> None:
        self._edition, self._web, self._fits, self._findings = edition, web, fits, notes.findings
        self.languages = list(filter(wikipedia.wiki_of, edition.settings.languages))
        self.is_free = replaceable(edition)

    def lacks_any(self, place: Place) -> bool:
        return _lacks_photo(place) or any(self._lacks_text(place, code) for code in self.languages)

    def _lacks_text(self, place: Place, language: str) -> bool:
        has_gap = self.is_free(place, language) or language not in place.about
        return has_gap and language not in place.source

    def with_texts(self, cards: Sequence[Match], language: str) -> list[Match]:
        titles = [
            item.titles.get(language, "") if self._lacks_text(place, language) else ""
            for place, item in cards
        ]
        texts: dict[str, str] = {}
        with reporting(f"some texts in {language!r} are", self._findings):
            texts.update(wikipedia.introductions(self._web, language, [*filter(None, titles)]))
        return [
            Match(self._with_text(place, language, title, texts.get(title, "")), item)
            for (place, item), title in zip(cards, titles, strict=True)
        ]

    def _with_text(self, place: Place, language: str, title: str, introduction: str) -> Place:
        def saying(text: str) -> Place:
            return replace(place, text={**place.text, language: text}) if text else place

        def fits(text: str) -> bool:
            return not missing_characters(text) and self._fits(self._edition, saying(text))

        found = sentences.sentences_of(introduction)
        text = sentences.card_text(found, fits) if self.is_free(place, language) else ""
        about = "" if language in place.about else sentences.paragraph(found, below=text)
        if not (text or about):
            return place
        credits = [*place.text_credit.split("; "), f"{TEXTS.who}, {TEXTS.licence}"]
        return replace(
            saying(text),
            about={**place.about, language: about} if about else place.about,
            source={**place.source, language: wikipedia.address_of(language, title)},
            text_credit="; ".join(dict.fromkeys(filter(None, credits))),
        )

    def with_photos(self, cards: Sequence[Match], progress: Callable[[float], None]) -> list[Match]:
        files = [file for place, item in cards if _lacks_photo(place) for file in item.pictures]
        photos: dict[str, commons.Photo] = {}
        with reporting("some photos are", self._findings):
            photos.update(commons.photos(self._web, files))
        done: list[Match] = []
        for place, item in cards:
            progress(len(done) / len(cards))
            options = (photos[file] for file in item.pictures if file in photos)
            photo = next((p for p in options if not missing_characters(p.credit)), None)
            with reporting("some photos are", self._findings):
                place = self._with_photo(place, photo) if photo and _lacks_photo(place) else place
            done.append(Match(place, item))
        return done

    def _with_photo(self, place: Place, photo: commons.Photo) -> Place:
        name = free_name(self._edition.documents, f"pictures/{place.id}.jpg")
        file = SourceFile(name, commons.download(self._web, photo))
        new = replace(place, picture=file, picture_credit=photo.credit, picture_source=photo.page)
        return new if self._fits(self._edition, new) else place


def _lacks_photo(place: Place) -> bool:
    return not (place.picture or place.picture_credit or place.picture_source)
