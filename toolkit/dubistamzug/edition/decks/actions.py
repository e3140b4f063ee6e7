"""Reads a deck of action cards."""

from dataclasses import dataclass
from typing import Any, Literal, cast, get_args

from dubistamzug.edition import limits
from dubistamzug.edition.documents.files import SourceFile
from dubistamzug.edition.documents.toml_file import read_toml
from dubistamzug.edition.model import ActionCard, Effect, EffectKind
from dubistamzug.edition.modes import MODE_OF, Colour
from dubistamzug.edition.settings.fields import Translated, setting
from dubistamzug.edition.settings.parser import SettingsParser
from dubistamzug.edition.spelling import did_you_mean, quoted, slug
from dubistamzug.edition.tables.identity import MISSING_VALUE, bad_id, duplicate_id, is_plain_id
from dubistamzug.findings import Code, Finding, Origin, fails

UNKNOWN_EFFECT = Code(
    "unknown-effect", "error", "An action card has an effect that does not exist."
)
BAD_EFFECT = Code("bad-effect", "error", "An effect's count or colour makes no sense.")

MOST_EFFECTS = 4


@dataclass(frozen=True)
class EffectEntry:
    do: str = setting("", "add, remove or reroll dice, move, redraw a destination, or restore.")
    colour: Colour | None = setting(None, "Left out, the player chooses.")
    count: int | Literal["all", "as-many"] = setting(
        1, 'How many; "as-many" is the number of dice just removed.', (1, 5)
    )
    up_to: bool = setting(False, "The player may stop before the count is reached.")


@dataclass(frozen=True)
class CardEntry:
    id: str = setting("", "Made from the name if left out.")
    copies: int = setting(1, "How many of this card the deck holds.", (1, 50))
    roll: Literal["own", "other"] = setting("own", "On whose roll it is played.")
    name: Translated = setting({}, "The card's name.")
    text: Translated = setting({}, "What it does, in words.")
    effects: tuple[EffectEntry, ...] = setting((), "What it does, in order.")


@dataclass(frozen=True)
class ActionFile:
    format: int = setting(1, "The version of the file's format.", (1, 1))
    card: tuple[CardEntry, ...] = setting((), "One entry for each kind of card.")


def read_actions(
    source: SourceFile, languages: tuple[str, ...], findings: list[Finding]
) -> tuple[ActionCard, ...]:
    file = read_toml(source)
    file.require_known_format()
    parser = SettingsParser(file, languages, findings, set())
    entries = parser.table(ActionFile, file.data).card
    if sum(entry.copies for entry in entries) > limits.CARDS:
        raise limits.too_large(source.origin(), "the deck", limits.CARDS, "cards")
    mistyped = {address[1] for address in parser.failed if len(address) > 2}
    cards: dict[str, ActionCard] = {}
    for number, entry in enumerate(entries):
        if number in mistyped:
            continue
        origin = file.origin("card", number)
        id_ = entry.id or slug(next(iter(entry.name.values()), ""))[:40].strip("-") or "card"
        faults = _missing_parts(entry, origin)
        faults += _effect_faults(entry.effects, file.origin("card", number, "effects"))
        if not is_plain_id(id_):
            faults.append(bad_id(id_, file.origin("card", number, "id")))
        if first := cards.get(id_.casefold()):
            faults.append(duplicate_id(id_, file.origin("card", number, "id"), first.origin))
        findings += faults
        if not fails(faults):
            effects = tuple(map(_effect, entry.effects))
            card = ActionCard(
                id_, entry.copies, entry.roll, entry.name, entry.text, effects, origin
            )
            cards[id_.casefold()] = card
    return tuple(cards.values())


def _missing_parts(entry: CardEntry, origin: Origin) -> list[Finding]:
    parts: dict[str, Any] = {
        "name": "".join(entry.name.values()).strip(),
        "text": "".join(entry.text.values()).strip(),
        "effects": entry.effects,
    }
    return [
        MISSING_VALUE.at(origin, f"the action card has no {part}", f"Add a line: {part} = …")
        for part, value in parts.items()
        if not value
    ]


def _effect_faults(effects: tuple[EffectEntry, ...], origin: Origin) -> list[Finding]:
    if len(effects) > MOST_EFFECTS:
        return list(limits.too_large(origin, "the card", MOST_EFFECTS, "effects").findings)
    kinds, faults = get_args(EffectKind), []
    for number, effect in enumerate(effects):
        takes_dice = any(earlier.do in ("remove", "reroll") for earlier in effects[:number])
        if effect.do not in kinds:
            message = f"unknown effect {quoted(effect.do)}{did_you_mean(effect.do, kinds)}"
            faults.append(UNKNOWN_EFFECT.at(origin, message, f"Choose from {', '.join(kinds)}."))
        elif effect.colour and effect.do in ("redraw", "restore"):
            message = f"{effect.do!r} takes no colour"
            faults.append(BAD_EFFECT.at(origin, message, "Remove the colour."))
        elif effect.count == "all" and effect.do in ("add", "move"):
            message = f"{effect.do!r} cannot count 'all'"
            faults.append(BAD_EFFECT.at(origin, message, "Give a number."))
        elif effect.count == "as-many" and not faults and not takes_dice:
            hint = "Put a 'remove' before it, or give a number."
            faults.append(BAD_EFFECT.at(origin, "'as-many' follows no removal of dice", hint))
    return faults


def _effect(entry: EffectEntry) -> Effect:
    mode = MODE_OF[entry.colour] if entry.colour else None
    return Effect(cast(EffectKind, entry.do), mode, entry.count, entry.up_to)
