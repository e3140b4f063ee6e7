"""What the page knows of an edition, as plain data."""

from dataclasses import asdict
from typing import Any

from dubistamzug.edition.documents.files import SourceFile
from dubistamzug.edition.documents.toml_file import read_toml
from dubistamzug.edition.model import ActionCard, Edition, Pack, Place
from dubistamzug.edition.modes import COLOUR_OF
from dubistamzug.edition.settings import PAPERS
from dubistamzug.edition.theme import THEME_FILE
from dubistamzug.edition.wording import load_words
from dubistamzug.findings import Problem
from dubistamzug.pieces.cards.location_text import wanted_layout
from dubistamzug.studio.edits.decks import card_key
from dubistamzug.studio.game import Game, stamps_of
from dubistamzug.studio.library import Library
from dubistamzug.studio.snapshot import Snapshot

Data = dict[str, Any]


def library_state(library: Library) -> Data:
    """The games that were changed last come first."""
    changed = {
        name: max((time for time, _ in stamps_of(folder).values()), default=0) // 10**6
        for name, folder in library.folders().items()
    }
    names = sorted(changed, key=changed.__getitem__, reverse=True)
    games = [{"name": name, "changed": changed[name]} for name in names]
    return {"folder": str(library.root), "isOneGame": library.is_one_game, "games": games}


def game_state(game: Game, snapshot: Snapshot) -> Data:
    edition, steps, at = snapshot.edition, game.history.steps, game.history.at
    return {
        "name": game.folder.name,
        "folder": str(game.folder),
        "version": snapshot.version,
        "undo": steps[at].label if at > 0 else None,
        "redo": steps[at + 1].label if at + 1 < len(steps) else None,
        "settings": asdict(edition.settings),
        "papers": PAPERS,
        "titles": edition.titles,
        "modes": _mode_names(edition),
        "theme": _theme_settings(edition),
        "isFrozen": edition.assets.lock is not None,
        "decks": [_deck(edition, pack) for pack in (None, *edition.packs)],
        "actions": list(map(_action, edition.actions)),
        "stations": [{"id": s.id, "name": s.name, "region": s.region} for s in edition.stations],
        "routes": [
            {"id": r.id, "name": r.name, "mode": r.mode, "stops": r.stops} for r in edition.routes
        ],
    }


def _deck(edition: Edition, pack: Pack | None) -> Data:
    return {
        "id": pack.id if pack else "",
        "title": pack.title if pack else {},
        "description": pack.description if pack else {},
        "mark": pack.mark if pack else "",
        "cards": [_card(edition, place) for place in (pack or edition).places],
    }


def _card(edition: Edition, place: Place) -> Data:
    return {
        "key": card_key(place),
        "name": place.name,
        "station": place.station,
        "region": place.region,
        "text": place.text,
        "about": place.about,
        "picture": place.picture.digest[:12] if place.picture else "",
        "credit": place.picture_credit,
        "layout": wanted_layout(edition.theme, place),
    }


def _action(card: ActionCard) -> Data:
    """With its effects as actions.toml has them."""
    effects = [
        {"do": e.kind, "colour": e.mode and COLOUR_OF[e.mode], "count": e.count, "up_to": e.up_to}
        for e in card.effects
    ]
    words = {"key": card.id, "name": card.name, "text": card.text}
    return words | {"copies": card.copies, "roll": card.roll, "effects": effects}


def _mode_names(edition: Edition) -> Data:
    """By language, as they are printed; nothing, if the edition's wording cannot be parsed."""
    try:
        languages = edition.settings.languages
        return {code: load_words(edition, code).under("common.mode") for code in languages}
    except Problem:
        return {}


def _theme_settings(edition: Edition) -> Data:
    """As theme.toml has them; nothing, if it cannot be parsed."""
    try:
        return dict(read_toml(SourceFile(THEME_FILE, edition.documents.get(THEME_FILE, b""))).data)
    except Problem:
        return {}
