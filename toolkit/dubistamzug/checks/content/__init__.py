"""Judges what an edition's files say. A rule is skipped when its input failed to load."""

from dataclasses import replace

from dubistamzug.checks.content import decks, geography, network, texts, translations, wording
from dubistamzug.edition.load import Draft
from dubistamzug.edition.names import in_language
from dubistamzug.findings import Finding

RULES = (
    network.duplicate_names,
    network.unserved_stations,
    network.pieces,
    network.dice_colours,
    geography.shared_spots,
    geography.positions_and_steps,
    decks.deck_size,
    decks.clashing_names,
    decks.replaced_cards,
    decks.ambiguous_names,
    decks.clashing_marks,
    decks.names_fit_qr,
    decks.action_colours,
    texts.article_number,
    texts.printable_characters,
    texts.region_spellings,
    texts.placeholder_texts,
    translations.translations,
    wording.own_wording,
)
NAME_RULES = (
    network.duplicate_names,
    decks.clashing_names,
    decks.ambiguous_names,
    decks.names_fit_qr,
    texts.printable_characters,
)
"""These are also run on the names in each language."""


def check_content(draft: Draft) -> list[Finding]:
    findings = [finding for rule in RULES for finding in rule(draft)]
    for language in draft.edition.settings.languages:
        if (edition := in_language(draft.edition, language)) is not draft.edition:
            translated = replace(draft, edition=edition)
            findings += [finding for rule in NAME_RULES for finding in rule(translated)]
    return list(dict.fromkeys(findings))
