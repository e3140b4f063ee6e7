"""A tuck box for one pack."""

from collections.abc import Iterator

from dubistamzug.edition.model import Pack
from dubistamzug.graphics import Group, Item, Path, Scene, Style, at, rect
from dubistamzug.pieces.cards import action_face, location_face
from dubistamzug.pieces.cards.backs import action_back, location_back
from dubistamzug.pieces.cover import cover
from dubistamzug.pieces.design import Design
from dubistamzug.pieces.extras.box_net import GLUE_TAB, Net, card_count, pack_net
from dubistamzug.pieces.extras.cut_fold_marks import die_lines, with_bleed
from dubistamzug.pieces.facts import inventors
from dubistamzug.pieces.kinds import Format, Printout
from dubistamzug.pieces.lettering import fit, lettered
from dubistamzug.pieces.miniature import miniature, reduced
from dubistamzug.pieces.rules.props import CARD

_BAND, _MARGIN = 17.0, 4.0


def pack_box(design: Design, fmt: Format) -> list[Printout]:
    (pack,) = design.edition.packs
    net = pack_net(design.edition, pack, fmt.card)
    w, h, d = net.width, net.height, net.depth
    # Glue does not hold on ink, so the tab stays bare but for the bleed.
    inked = rect(-net.length, -h - net.overhang, 2 * net.length - GLUE_TAB + 2, 9 * (h + d))
    walls = (
        (h, at(w + d / 2, h / 2, turn=90)),
        (h, at(net.front + w + d / 2, h / 2, turn=90)),
        (w, at(w / 2, -d / 2, turn=180)),
        (w, at(net.front + w / 2, h + d / 2)),
    )
    items: tuple[Item, ...] = (
        Group((with_bleed(net.outline, design.theme.sign.fill, fmt.bleed),), clip=inked),
        Group(tuple(_back(design, pack, net)), id="back"),
        Group(tuple(_front(design, pack, net, fmt.bleed)), at(net.front, 0), id="front"),
        *(Group(_wall(design, pack, length, d), place, id="wall") for length, place in walls),
        *die_lines(net.outline, net.creases),
    )
    sheet = Scene(net.length, h + 2 * net.overhang, [Group(items, at(0, net.overhang))], fmt.bleed)
    return [Printout(f"pack-boxes/{pack.id}", [sheet])]


def _title(design: Design, pack: Pack) -> str:
    return design.words.pick(pack.title) or pack.id


def _front(design: Design, pack: Pack, net: Net, bleed: float) -> Iterator[Item]:
    sign, width, foot = design.theme.sign, net.width, net.height - _BAND
    drawn = min(width, max(foot / 1.3, width / 1.26))
    left, column = (width - drawn) / 2, width - 2 * _MARGIN
    area = (-left, -bleed, width, foot + bleed)
    yield Group(tuple(reduced([*cover(design, area, drawn, (5, 9))], 1)), at(left, 0))
    yield Path(rect(0, foot, width, _BAND), sign.fill)
    title = Style(design.fonts.heading, 17, sign.title)
    yield lettered(
        _title(design, pack), title, (_MARGIN, foot + 1.5, column, 8), "middle", leading=1
    )
    count = design.words("box.pack_cards", count=card_count(pack))
    style = Style(design.fonts.strong, 8.5, sign.highlight)
    yield lettered(count, style, (_MARGIN, foot + 9.7, column, 3.8), "middle")


def _back(design: Design, pack: Pack, net: Net) -> Iterator[Item]:
    words, sign, column = design.words, design.theme.sign, net.width - 2 * _MARGIN
    if card := _first_card(design, pack):
        face, back = card
        yield miniature(back, net.width / 2 - 11, 24, 24, -9)
        yield miniature(face, net.width / 2 + 10, 24, 25, 7)
    plain = Style(design.fonts.text, 8, sign.text)
    names = [place.name for place in pack.places] + [words.pick(a.name) for a in pack.actions]
    foot = net.height - 22
    for count in range(min(len(names), 30), 0, -1):
        listing = ", ".join(names[:count]) + " …" * (count < len(names))
        if fit(listing, plain, column, foot - 47, 1.25):
            yield lettered(listing, plain, (_MARGIN, 45, column, foot - 47), "middle", leading=1.25)
            break
    strong = Style(design.fonts.strong, 7.5, sign.highlight)
    yield lettered(words("box.needs_game"), strong, (_MARGIN, foot, column, 7), "middle")
    yield lettered(inventors(design), plain.sized(7), (_MARGIN, foot + 9, column, 9), "middle")


def _first_card(design: Design, pack: Pack) -> tuple[Scene, Scene] | None:
    """Only one, since a correction to a card that is shown means a new box."""
    if pack.places:
        place = pack.places[0]
        return location_face(design, CARD, place, pack), location_back(design, CARD, place)
    if pack.actions:
        return action_face(design, CARD, pack.actions[0], pack), action_back(design, CARD, "")
    return None


def _wall(design: Design, pack: Pack, length: float, depth: float) -> list[Item]:
    """Drawn round its centre, with the longest name that fits."""
    style, title = Style(design.fonts.heading, 10, design.theme.sign.title), _title(design, pack)
    box = (_MARGIN - length / 2, 2.3 - depth / 2, length - 2 * _MARGIN, depth - 4.6)
    names = (f"{design.edition.settings.title} · {title}", title, pack.mark)
    name = next((name for name in names if fit(name, style, *box[2:], 1.15)), "")
    return [lettered(name, style, box, "middle")]
