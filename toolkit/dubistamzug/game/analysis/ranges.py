"""An analysis's figures in words, beside their ranges or Austria's."""

from typing import NamedTuple

from dubistamzug.edition.model import Edition
from dubistamzug.edition.modes import COLOUR_OF
from dubistamzug.game.analysis.offer import AUSTRIA
from dubistamzug.game.analysis.result import Analysis


class Measure(NamedTuple):
    """`code` names the finding that is raised when the value leaves its range."""

    name: str
    value: str
    detail: str
    range: str
    code: str


def measures(edition: Edition, analysis: Analysis, decimals: int = 4) -> list[Measure]:
    """`decimals` are those of the trips."""
    limits, names = edition.settings.balance, {card.id: card.name for card in analysis.cards}
    hardest = max(analysis.cards, key=lambda card: card.mean_trip)
    chained = max(analysis.cards, key=lambda card: card.forced_chain)
    steps = "step" if chained.forced_chain == 1 else "steps"
    rarest = min(analysis.mode_shares, key=lambda mode: analysis.mode_shares[mode])
    return [
        Measure(
            "Mean trip",
            f"{analysis.mean_trip:.{decimals}f}",
            "turns from card to card",
            "{:g} to {:g}".format(*sorted(limits.mean_trip)),
            "balance-mean-trip",
        ),
        Measure(
            "Worst trip",
            f"{analysis.worst_trip:.{decimals}f}",
            "turns from {} to {}".format(*(names[card] for card in analysis.worst_pair)),
            f"up to {limits.worst_trip:g}",
            "balance-worst-trip",
        ),
        Measure(
            "Hardest card",
            f"{analysis.hardest_to_median:.2f}",
            f"times the median card: {hardest.name}",
            f"up to {limits.hardest_to_median:g}",
            "balance-hard-card",
        ),
        Measure(
            "Forced chain",
            str(chained.forced_chain),
            f"{steps} in one colour" + f" to {chained.name}" * bool(chained.forced_chain),
            f"up to {limits.forced_chain}",
            "balance-chain",
        ),
        Measure(
            "Stuck turns",
            f"{analysis.stuck_share:.1%}",
            "of rolls allow no useful move",
            f"up to {limits.stuck_percent:g}%",
            "balance-stuck",
        ),
        Measure(
            "Rarest colour",
            f"{analysis.mode_shares[rarest]:.1%}",
            f"of steps are {COLOUR_OF[rarest]}",
            f"at least {limits.least_colour_percent:g}%",
            "balance-rare-colour",
        ),
    ]


def offers(analysis: Analysis) -> list[Measure]:
    """These raise no finding, and have Austria's value in place of a range."""
    rows = (
        ("Real choices", "choice_share", ".1%", "of rolls open two useful ways"),
        ("Unused dice", "unused_dice", ".2f", "dice lapse in a turn"),
        ("Careless play", "careless_loss", "+.1%", "turns, against best play"),
    )
    return [
        Measure(
            name,
            format(getattr(analysis, key), form),
            detail,
            format(getattr(AUSTRIA, key), form),
            "",
        )
        for name, key, form, detail in rows
    ]
