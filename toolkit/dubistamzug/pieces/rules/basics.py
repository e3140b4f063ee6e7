"""The simple variant, from opening the box to winning."""

from collections.abc import Iterator

from dubistamzug.edition.wording import Words
from dubistamzug.pieces.design import Design
from dubistamzug.pieces.rules.blocks import Block, Figure, Heading, Listing, Note, Paragraph
from dubistamzug.pieces.rules.example import Leg, passed_on, passing_leg, worked_turn
from dubistamzug.pieces.rules.map_figures import journey_figure
from dubistamzug.pieces.rules.props import sample_place
from dubistamzug.pieces.rules.table_figures import (
    components,
    contents_figure,
    network_figure,
    roll_figure,
    setup_figure,
)


def with_lead(words: Words, key: str, **values: object) -> Paragraph:
    return Paragraph(words(f"{key}.text", **values), words(f"{key}.lead", **values))


def idea(design: Design) -> Iterator[Block]:
    goal = design.words("rules.idea.goal", count=design.edition.settings.rules.cards_to_win)
    yield Paragraph(f"{design.words('rules.idea.text')} {goal}")


def contents(design: Design) -> Iterator[Block]:
    words = design.words
    listed = ", ".join(component.name for component in components(design).values())
    yield Figure("contents", contents_figure(design), words("rules.contents.alt", things=listed))
    yield Heading(words("rules.contents.network"))
    yield Paragraph(words("rules.contents.network_text"))
    modes = ", ".join(words(f"common.mode.{mode}") for mode in design.edition.modes)
    yield Figure(
        "network", network_figure(design), words("rules.contents.network_alt", modes=modes)
    )


def setup(design: Design) -> Iterator[Block]:
    words, example = design.words, worked_turn(design)
    start = _name(design, example.start if example else design.edition.places[0].station)
    alt = words("rules.setup.alt", start=start, destination=sample_place(design).name)
    yield Paragraph(words("rules.setup.intro"))
    yield Figure("setup", setup_figure(design), alt)
    steps = ("board", "deck", "start", "destination", "first")
    yield Listing(tuple(with_lead(words, f"rules.setup.{step}") for step in steps), numbered=True)


def turn(design: Design) -> Iterator[Block]:
    words, leg = design.words, passing_leg(design)
    roll = words("rules.turn.roll.text", count=design.edition.settings.dice.count)
    steps = [with_lead(words, f"rules.turn.{step}") for step in ("move", "arrive", "done")]
    yield Listing((Paragraph(roll, words("rules.turn.roll.lead")), *steps), numbered=True)
    yield Heading(words("rules.turn.details"))
    applies = {"change": len(design.edition.modes) > 1, "passing": leg is not None}
    details = [
        key for key in ("free", "lucky", "empty", "station", *applies) if applies.get(key, True)
    ]
    yield Listing(tuple(with_lead(words, f"rules.turn.{key}") for key in details), numbered=False)
    if leg:
        yield _passing(design, leg)


def _passing(design: Design, leg: Leg) -> Figure:
    words, (fast, start, end) = design.words, leg
    passes, wanted = passed_on(design, *leg), design.edition.settings.booklet.passed_station
    passed = wanted if wanted in passes else passes[0]
    slow = next(mode for mode in design.edition.modes_at[passed] if mode != fast)
    facts = {
        "start": _name(design, start),
        "end": _name(design, end),
        "passed": _name(design, passed),
        "fast": words(f"common.colour.{fast}"),
        "slow": words(f"common.colour.{slow}"),
    }
    alt, caption = (words(f"rules.turn.passing_{part}", **facts) for part in ("alt", "caption"))
    return Figure("passing", journey_figure(design, [leg], passed, 54), alt, caption)


def example(design: Design) -> Iterator[Block]:
    words, worked = design.words, worked_turn(design)
    if worked is None:
        return
    facts = {"start": _name(design, worked.start), "destination": worked.destination.name}
    colours = ", ".join(words(f"common.colour.{mode}") for mode in worked.roll)
    yield Paragraph(words("rules.example.intro", **facts))
    yield Figure("roll", roll_figure(worked.roll), words("rules.example.roll_alt", colours=colours))
    journey = journey_figure(design, worked.legs, worked.destination.station, 70)
    yield Figure("turn", journey, words("rules.example.alt", **facts))
    steps = []
    for mode, start, end in worked.legs:
        passed = station_list(design, passed_on(design, mode, start, end))
        key = "rules.example.step.passing" if passed else "rules.example.step.text"
        text = words(key, start=_name(design, start), end=_name(design, end), passed=passed)
        lead = words("rules.example.step.lead", colour=words(f"common.colour.{mode}"))
        steps.append(Paragraph(text, lead))
    yield Listing(tuple(steps), numbered=True)
    if design.edition.settings.rules.cards_to_win == 1:
        outcome = words("rules.example.won")
    else:
        left = words("rules.example.left", count=worked.unused) if worked.unused else ""
        outcome = f"{words('rules.example.next')} {left}".strip()
    yield Note(words("rules.example.arrived", **facts), outcome)


def end(design: Design) -> Iterator[Block]:
    words, rules = design.words, design.edition.settings.rules
    ending = words("rules.end.finish_round" if rules.finish_round else "rules.end.at_once")
    yield Paragraph(f"{words('rules.end.goal', count=rules.cards_to_win)} {ending}")


def _name(design: Design, station: str) -> str:
    return design.edition.station_by_id[station].name


def station_list(design: Design, stations: tuple[str, ...]) -> str:
    names = [_name(design, station) for station in stations]
    if len(names) < 2:
        return "".join(names)
    return design.words("rules.example.and", others=", ".join(names[:-1]), last=names[-1])
