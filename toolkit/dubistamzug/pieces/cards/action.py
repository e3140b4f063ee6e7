"""The face of an action card: when, what it is called, its pictogram and one sentence."""

from collections.abc import Iterator

from dubistamzug.edition.model import ActionCard, Pack
from dubistamzug.edition.wording import Words
from dubistamzug.graphics import (
    Group,
    Ink,
    Item,
    Paragraph,
    Path,
    Scene,
    Style,
    Surface,
    Text,
    Theme,
)
from dubistamzug.graphics.inks import GREY, RED, WHITE
from dubistamzug.graphics.shapes import circle, rect
from dubistamzug.pieces.cards.card import CardFormat
from dubistamzug.pieces.cards.pictograms import pictogram
from dubistamzug.pieces.design import Design
from dubistamzug.pieces.lettering import balanced, centring, fit, lettered, too_long
from dubistamzug.pieces.ornament import trim
from dubistamzug.pieces.scenery import firs, hills
from dubistamzug.pieces.vehicles import vehicle

_BAND = 7.0
_NAME = 11.0
_SENTENCE = 17.0
_LANDSCAPE = 10.5
_PADDING = 2.6


def _surface(theme: Theme, action: ActionCard) -> Surface:
    return theme.own_turn if action.roll == "own" else theme.other_turn


def set_action(
    theme: Theme, words: Words, fmt: CardFormat, action: ActionCard
) -> tuple[Paragraph, Paragraph]:
    """The name and the sentence. Raises Problem for a text that cannot fit."""
    width = fmt.inner_width - 2 * _PADDING
    title, sentence = words.pick(action.name), words.pick(action.text)
    name = fit(
        title, Style(theme.fonts.heading, 16, _surface(theme, action).ink), width, _NAME - 1, 1.02
    )
    if name is None:
        raise too_long(title, f"the title's space on {fmt}", action.origin)
    text = fit(sentence, Style(theme.fonts.text, 10), width, _SENTENCE - 4.5, 1.2)
    if text is None:
        raise too_long(sentence, f"the space for the text on {fmt}", action.origin)
    return balanced(title, name), balanced(sentence, text)


def action_face(
    design: Design, fmt: CardFormat, action: ActionCard, pack: Pack | None = None
) -> Scene:
    words, surface = design.words, _surface(design.theme, action)
    name, text = set_action(design.theme, words, fmt, action)
    left, top, width = fmt.margin, fmt.margin, fmt.inner_width
    bottom = fmt.height - fmt.margin
    sky, ground = top + _BAND + _NAME + 0.5, bottom - _SENTENCE
    stage = ground - _LANDSCAPE - sky - 1.5
    inside = [
        Path(rect(left, top, width, ground - top), fill=surface.fill.tint(0.09)),
        *_landscape(design, fmt, action, ground),
        *_band(design, fmt, action),
    ]
    items: list[Item] = [
        Group(inside, clip=fmt.panel(design.theme)),
        Path(fmt.panel(design.theme), stroke=surface.ink, width=0.3),
        name.at(left + _PADDING, top + _BAND + 1.5 + centring(name, _NAME - 0.5), "middle"),
        pictogram(action.effects, design, fmt.width / 2, sky + stage / 2, width - 7, stage),
        text.at(left + _PADDING, ground + 0.5 + centring(text, _SENTENCE - 1), "middle"),
    ]
    if pack:
        style = Style(design.fonts.label, 6, GREY)
        items.append(Text(pack.mark, left + width - 1.8, top + _BAND + 2.4, style, "end"))
    return fmt.side(words.pick(action.name), WHITE, (Group(items, shared=True),))


def _band(design: Design, fmt: CardFormat, action: ActionCard) -> Iterator[Item]:
    surface, left, top = _surface(design.theme, action), fmt.margin, fmt.margin
    yield Path(
        rect(left - 1, top - 1, fmt.inner_width + 2, _BAND + 1), surface.fill, surface.ink, 0.3
    )
    yield from trim(design.theme, surface.fill, left, top + _BAND, fmt.inner_width)
    box = (left + 2, top + 0.5, fmt.inner_width - 4, _BAND - 1)
    timing = design.words(f"cards.timing.{action.roll}")
    style = Style(design.fonts.strong, 9, surface.title)
    yield lettered(timing, style, box, "middle", leading=1.05)


def _landscape(
    design: Design, fmt: CardFormat, action: ActionCard, ground: float
) -> Iterator[Item]:
    """The vehicle that the card is about; it waits at a signal if the card takes dice away."""
    surface, left, right = _surface(design.theme, action), fmt.margin, fmt.width - fmt.margin
    fill, ink = surface.fill, surface.ink
    yield hills(left, right, ground, _LANDSCAPE, fill.tint(0.2), action.id, 3)
    yield hills(left, right, ground, _LANDSCAPE * 0.6, fill.tint(0.34), action.id + "+", 2)
    mode = next((effect.mode for effect in reversed(action.effects) if effect.mode), None)
    nose = left + fmt.inner_width * (0.66 if mode == "bus" else 0.74)
    kinds = {effect.kind for effect in action.effects}
    if "remove" in kinds and "add" not in kinds:
        yield from _signal(right - 7, ground, design.theme.scenery.shadow)
    else:
        yield firs(right - 6.5, ground, 7, ink.tint(0.75))
    shape = mode or ("local" if "local" in design.edition.modes else design.edition.modes[0])
    yield vehicle(design.theme, shape, nose, ground, 6.8, ink=None if mode else ink.tint(0.8))
    yield Path(rect(left, ground, fmt.inner_width, 0.8), fill=ink)


def _signal(x: float, ground: float, dark: Ink) -> Iterator[Item]:
    yield Path(
        rect(x - 0.3, ground - 6, 0.6, 6) + rect(x - 1.5, ground - 9, 3, 5.4, 1.5), fill=dark
    )
    yield Path(circle(x, ground - 7.4, 1), fill=RED)
    yield Path(circle(x, ground - 5.1, 0.85), fill=dark.tint(0.7))
