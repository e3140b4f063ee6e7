"""Warns when the solver's figures leave the ranges under [balance], and tells how packs play."""

import math
from collections.abc import Iterable, Iterator, Sequence

from dubistamzug.edition.model import Edition, Pack, Place
from dubistamzug.edition.modes import COLOUR_OF
from dubistamzug.findings import Code, Finding, Origin
from dubistamzug.game.analysis.balance import Balance, measure
from dubistamzug.game.analysis.pack_balance import measure_packs

MEAN_TRIP = Code("balance-mean-trip", "warning", "Trips between cards are too long or too short.")
WORST_TRIP = Code("balance-worst-trip", "warning", "Two cards lie too many turns apart.")
HARD_CARD = Code("balance-hard-card", "warning", "A card is far harder to reach than most.")
CHAIN = Code("balance-chain", "warning", "Too many steps to a card need one and the same colour.")
STUCK = Code("balance-stuck", "warning", "Too many rolls allow no useful move.")
RARE_COLOUR = Code("balance-rare-colour", "warning", "One colour is hardly ever of use.")
PACK_BALANCE = Code("pack-balance", "info", "A pack's trips, alone and mixed into the base deck.")
PACK_DRAGS = Code("pack-long-trips", "warning", "Mixing in a pack makes the trips too long.")

SEE_ANALYSIS = "`dubistamzug analyse` suggests links."
CARDS_NAMED = 3


def check_balance(edition: Edition) -> list[Finding]:
    """Finds nothing where there are no trips to measure; the content checks say why."""
    of_packs = list(check_pack_balance(edition, edition.packs))  # Solves the base deck with them.
    balance = measure(edition)
    return [*out_of_range(edition, edition.places, balance), *of_packs] if balance else []


def out_of_range(edition: Edition, places: Sequence[Place], balance: Balance) -> list[Finding]:
    """`places` is the deck that was measured."""
    rules = (_mean_trip, _worst_trip, _hard_cards, _chains, _stuck_turns, _rare_colours)
    return [finding for rule in rules for finding in rule(edition, places, balance)]


def check_pack_balance(edition: Edition, packs: Iterable[Pack]) -> Iterator[Finding]:
    ranges = edition.settings.balance
    with_cards = [pack for pack in packs if pack.places]
    if not with_cards or len(edition.places) < 2:
        return
    for trips in measure_packs(edition, with_cards):
        pack = trips.pack
        if math.isinf(trips.worst_mixed):
            continue
        alone = f"{trips.mean_alone:.2f} turns alone (at worst {trips.worst_alone:.1f}) and "
        message = (
            f"with pack {pack.id}, a trip takes {alone if len(pack.places) > 1 else ''}"
            f"{trips.mean_mixed:.2f} mixed into the base deck (at worst {trips.worst_mixed:.1f})"
        )
        most = max(ranges.mean_trip)
        too_long = trips.mean_mixed > max(most, trips.mean_base)
        if too_long or trips.worst_mixed > max(ranges.worst_trip, trips.worst_base):
            hint = (
                f"The limits are {most:g} and {ranges.worst_trip:g}. Replace its remotest cards: "
                "`dubistamzug analyse` lists them when given the pack with --pack."
            )
            yield PACK_DRAGS.at(pack.origin, message, hint)
        else:
            yield PACK_BALANCE.at(pack.origin, message, "")


def _mean_trip(edition: Edition, _: Sequence[Place], balance: Balance) -> Iterator[Finding]:
    least, most = sorted(edition.settings.balance.mean_trip)
    takes = f"a trip takes {_about(balance)}{balance.mean_trip:.2f} turns on average"
    if balance.mean_trip > most:
        hint = f"Add express links or cross-links, or roll more dice. {SEE_ANALYSIS}"
        yield MEAN_TRIP.at(_routes(edition), f"{takes}; more than {most:g} drags", hint)
    elif balance.mean_trip < least:
        hint = "Add stops, spread the cards out, or roll fewer dice (count under [dice])."
        yield MEAN_TRIP.at(_routes(edition), f"{takes}; under {least:g} is over too soon", hint)


def _worst_trip(edition: Edition, places: Sequence[Place], balance: Balance) -> Iterator[Finding]:
    limit = edition.settings.balance.worst_trip
    if balance.worst_trip > limit:
        start, end = (places[card] for card in balance.worst_pair)
        yield WORST_TRIP.at(
            end.origin,
            f"from {start.name} to {end.name} takes {balance.worst_trip:.2f} turns; "
            f"the limit is {limit:g}",
            f"Shorten the way with an express, or replace one of the two cards. {SEE_ANALYSIS}",
        )


def _hard_cards(edition: Edition, places: Sequence[Place], balance: Balance) -> Iterator[Finding]:
    limit = edition.settings.balance.hardest_to_median
    if balance.hardest_to_median > limit:
        hardest, others = _beyond(places, balance.difficulty, limit * balance.median_card)
        yield HARD_CARD.at(
            hardest.origin,
            f"reaching {hardest.name} takes {_about(balance)}{balance.hardest_to_median:.2f} times "
            f"as long as the median card; the limit is {limit:g}{others}",
            "Give it a second way in, drop stops on the way there, or replace the card.",
        )


def _chains(edition: Edition, places: Sequence[Place], balance: Balance) -> Iterator[Finding]:
    limit = edition.settings.balance.forced_chain
    if max(balance.chains) > limit:
        place, others = _beyond(places, balance.chains, limit)
        colour = COLOUR_OF[edition.modes_at[place.station][0]]
        yield CHAIN.at(
            place.origin,
            f"the last {max(balance.chains)} steps to {place.name} can only be {colour}; "
            f"the limit is {limit}{others}",
            "Drop a stop on that line, or let another colour call on the way.",
        )


def _stuck_turns(edition: Edition, _: Sequence[Place], balance: Balance) -> Iterator[Finding]:
    limit = edition.settings.balance.stuck_percent
    if balance.stuck_share * 100 > limit:
        yield STUCK.at(
            _routes(edition),
            f"{_about(balance)}{balance.stuck_share:.1%} of turns have no useful move; "
            f"the limit is {limit:g}%",
            "Serve more stations with two colours, or give the most needed colour more faces "
            "under [dice]. `dubistamzug analyse` shows where players wait.",
        )


def _rare_colours(edition: Edition, _: Sequence[Place], balance: Balance) -> Iterator[Finding]:
    limit = edition.settings.balance.least_colour_percent
    for mode, share in balance.mode_shares.items():
        if share * 100 < limit:
            yield RARE_COLOUR.at(
                _routes(edition),
                f"only {_about(balance)}{share:.1%} of steps are {COLOUR_OF[mode]}; "
                f"a colour should have {limit:g}%",
                f"Add {mode} links that join other lines, or cards that lie on {mode} routes.",
            )


def _beyond(places: Sequence[Place], values: Sequence[float], limit: float) -> tuple[Place, str]:
    """The worst card, and a remark that names the others beyond the limit."""
    over = sorted((n for n, value in enumerate(values) if value > limit), key=lambda n: -values[n])
    names = [places[n].name for n in over[1 : 1 + CARDS_NAMED]]
    if unnamed := len(over) - 1 - len(names):
        names.append(f"{unnamed} more")
    return places[over[0]], f" (also beyond it: {', '.join(names)})" if names else ""


def _about(balance: Balance) -> str:
    return "" if balance.is_exact else "about "


def _routes(edition: Edition) -> Origin:
    return Origin(edition.routes[0].origin.file if edition.routes else None)
