"""An analysis or a simulation for the terminal, in plain tables."""

from collections.abc import Iterable, Iterator, Sequence

from dubistamzug.edition.model import Edition
from dubistamzug.edition.modes import COLOUR_OF
from dubistamzug.game.analysis.ranges import measures, offers
from dubistamzug.game.analysis.result import Analysis, LinkUse, Suggestion
from dubistamzug.game.simulation.result import Simulation
from dubistamzug.game.simulation.tally import Estimate

CARD_NOTE = """
  Played and turns gained are for each copy held; the turns are the bots' own reckoning.
  Win edge: how much more often than average a player wins who was dealt the card."""


def analysis_text(edition: Edition, analysis: Analysis) -> str:
    return _paragraphs([*_overview(edition, analysis), *_network(edition, analysis)])


def _overview(edition: Edition, analysis: Analysis) -> Iterator[str]:
    yield (
        f"{edition.name}: {len(edition.stations)} stations, {len(analysis.links)} links, "
        f"{len(analysis.cards)} cards. Trips are in turns, with best play in the simple variant."
    )
    cards = sorted(analysis.cards, key=lambda card: -card.mean_trip)
    yield _table(
        ("Cards, hardest first", "mean trip", "forced chain"),
        ((card.name, f"{card.mean_trip:.2f}", str(card.forced_chain)) for card in cards),
    )
    raised = {finding.code for finding in analysis.findings}
    lines = ["Balance"]
    for name, value, detail, allowed, code in measures(edition, analysis):
        verdict = "OUTSIDE; should be" if code in raised else "fine:"
        lines.append(f"  {name:<14}{value:>8} {detail} ({verdict} {allowed})")
    yield "\n".join(lines)
    lines = [
        f"  {m.name:<14}{m.value:>8} {m.detail} (Austria: {m.range})" for m in offers(analysis)
    ]
    yield "\n".join(["What the game offers", *lines])
    yield _table(
        ("Playing time", "turns", "minutes", "8 games in 10 take"),
        (
            (
                f"{time.players} players",
                f"{time.turns:.1f}",
                f"{time.minutes:.0f}",
                "{:.0f} to {:.0f} min".format(*time.usual_minutes),
            )
            for time in analysis.playing_time
        ),
    )
    yield _table(
        ("Colours", "of all steps"),
        ((f"{COLOUR_OF[m]} ({m})", f"{share:.1%}") for m, share in analysis.mode_shares.items()),
    )


def _network(edition: Edition, analysis: Analysis) -> Iterator[str]:
    def named(link: LinkUse | Suggestion) -> str:
        a, b = (edition.station_by_id[end].name for end in link.stations)
        return f"{a} - {b}, {link.mode}"

    yield _table(
        ("Bottlenecks", "of all trips", "mean trip without it"),
        (
            (named(k), f"{k.use:.1%}", "cuts cards off" if k.loss is None else f"{k.loss:+.3f}")
            for k in analysis.bottlenecks
        ),
    )
    yield _table(
        ("Where players wait", "of stuck turns"),
        ((edition.station_by_id[w.station].name, f"{w.share:.1%}") for w in analysis.waits),
    )
    suggestions = _table(
        ("New links that would help most", "km", "mean trip", "worst trip"),
        (
            (named(s), f"{s.km:.1f}", f"{-s.gain:+.3f}", f"{-s.worst_gain:+z.2f}")
            for s in analysis.suggestions
        ),
    )
    if suggestions:
        yield f"{suggestions}\n  These are straight lines: check that a real route exists."
    else:
        yield "No new link between nearby stations was found to shorten the trips."


def simulation_text(result: Simulation) -> str:
    variant = "blind" if result.blind else "simple"
    extensions = f" with {', '.join(result.extensions)}" if result.extensions else ""
    length = (
        ("turns", _figure(result.turns, ".1f")),
        ("rounds", _figure(result.rounds, ".1f")),
        ("minutes", _figure(result.minutes, ".1f")),
        ("stuck turns", _figure(result.stuck_share, ".1%")),
        ("shortest, longest", f"{min(result.lengths)}, {max(result.lengths)} turns"),
    )
    seats = enumerate(zip(result.bots, result.wins_by_seat, strict=True), 1)
    cards = _table(
        ("Action cards", "played", "turns gained", "win edge"),
        (
            (
                f"{card.copies} x {card.id}",
                _figure(card.played, ".0%"),
                _figure(card.turns_gained, ".2f"),
                _figure(card.win_edge, "+z.1%"),
            )
            for card in result.action_cards
        ),
    )
    return _paragraphs(
        [
            f"Games: {result.games}, players: {result.players}, {variant} variant{extensions}, "
            f"seed {result.seed}. In brackets: 95% confidence intervals.",
            _table(("A game", ""), length),
            _table(("Wins", ""), ((f"seat {n}, {b}", _figure(w, ".1%")) for n, (b, w) in seats)),
            cards and cards + CARD_NOTE,
        ]
    )


def _figure(estimate: Estimate | None, style: str) -> str:
    if estimate is None:
        return "never held"
    if estimate.low is None or estimate.high is None:
        return format(estimate.value, style)
    return f"{estimate.value:{style}} ({estimate.low:{style}} to {estimate.high:{style}})"


def _table(heading: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """The first column stands on the left, the figures on the right. Empty without rows."""
    lines = [heading, *((f"  {name}", *figures) for name, *figures in rows)]
    first, *widths = (max(map(len, column)) for column in zip(*lines, strict=True))
    padded = (
        "   ".join([name.ljust(first), *map(str.rjust, figures, widths)]).rstrip()
        for name, *figures in lines
    )
    return "\n".join(padded) if len(lines) > 1 else ""


def _paragraphs(parts: Iterable[str]) -> str:
    return "\n\n".join(filter(None, parts))
