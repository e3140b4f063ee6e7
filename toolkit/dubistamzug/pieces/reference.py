"""The rules in short, for the booklet's back, the reference card and the box."""

from collections.abc import Iterator

from dubistamzug.graphics import Group, Ink, Item, Path, Style, polyline, set_paragraph
from dubistamzug.graphics.artwork import Frame
from dubistamzug.pieces.design import Design
from dubistamzug.pieces.lettering import SMALLEST_TYPE, too_long
from dubistamzug.pieces.rules.blocks import Paragraph
from dubistamzug.pieces.rules.book import summary
from dubistamzug.pieces.rules.variants import extension_title, playable_extensions
from dubistamzug.pieces.signs import badge


def turn_list(design: Design, box: Frame, size: float) -> Group:
    """The steps of a turn, as stops on a line."""
    steps = {str(number): step for number, step in enumerate(summary(design), start=1)}
    return _listed(design, steps, box, size, design.inks.dark, joined=True)


def extension_list(design: Design, box: Frame, size: float) -> Group:
    entries = {
        letter: Paragraph(
            design.words(f"rules.extensions.{letter}.short"), extension_title(design, letter)
        )
        for letter in playable_extensions(design.edition)
    }
    return _listed(design, entries, box, size, design.inks.accent, joined=False)


def _listed(
    design: Design, entries: dict[str, Paragraph], box: Frame, size: float, ink: Ink, joined: bool
) -> Group:
    """Spread over the box, in type that shrinks from `size` points until all of it fits."""
    x, y, width, height = box
    radius = max(2.1, size * 0.29)
    indent = 2 * radius + size * 0.28
    for body, lead in _ever_smaller(design, size):
        texts = [
            set_paragraph(
                [(e.lead.removesuffix(".") + "\n", lead), (e.text, body)], body, width - indent, 1.2
            )
            for e in entries.values()
        ]
        gap = (height - sum(text.height for text in texts)) / len(texts)
        if gap >= 1.2 and all(text.widest <= text.width for text in texts):
            break
    else:
        raise too_long(max((e.text for e in entries.values()), key=len), "the rules in short")
    gap = min(gap, body.size * 0.7)
    tops = [y + gap / 2 + sum(text.height + gap for text in texts[:n]) for n in range(len(texts))]
    stops = [(x + radius, top + body.em * 0.9) for top in tops]
    items: list[Item] = [Path(polyline(stops), stroke=ink, width=radius * 0.4)] if joined else []
    for sign, text, top, stop in zip(entries, texts, tops, stops, strict=True):
        items += [badge(design.theme, sign, *stop, radius, ink), text.at(x + indent, top)]
    return Group(items)


def _ever_smaller(design: Design, size: float) -> Iterator[tuple[Style, Style]]:
    """The styles of text and lead."""
    body, lead = Style(design.fonts.text, size), Style(design.fonts.heading, size)
    while size > SMALLEST_TYPE:
        yield body.sized(size), lead.sized(size)
        size -= 0.25
    for narrow in body.sized(SMALLEST_TYPE).narrowings():
        yield narrow, lead.sized(SMALLEST_TYPE)
