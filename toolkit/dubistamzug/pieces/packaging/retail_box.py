"""The wraps of the two-piece box: the cover on its lid, and the back under its base."""

from collections.abc import Iterator, Sequence

from dubistamzug.graphics import Group, Item, Path, Scene, Style, at, rect
from dubistamzug.graphics.inks import WHITE
from dubistamzug.pieces.cover import cover
from dubistamzug.pieces.design import Design
from dubistamzug.pieces.extras.box import code_label, wall_title
from dubistamzug.pieces.extras.cut_fold_marks import die_lines, with_bleed
from dubistamzug.pieces.facts import facts
from dubistamzug.pieces.kinds import Format, Printout
from dubistamzug.pieces.lettering import lettered
from dubistamzug.pieces.ornament import trim
from dubistamzug.pieces.packaging.back import back
from dubistamzug.pieces.packaging.measures import BOARD_THICKNESS, box_for
from dubistamzug.pieces.packaging.wrap import GREYBOARD, Wrap

# A face's artwork runs on round its edges, since a wrap is never glued quite true.
_OVERRUN = 1.5
# The cover is drawn for this height to its width, and its landscape covers this much more.
_COVER_SHAPE, _COVER_SPREAD = 1.23, 1.26
_CODE_WIDTH = 80.0
_WALL_TITLE = (84.0, 22.0)


def retail_box(design: Design, fmt: Format) -> list[Printout]:
    box = box_for(design, fmt.card)
    lid, base = box.lid, box.base
    under = [Group(back(design, base.width, base.height, _OVERRUN), id="face")]
    if fmt.access_code:
        inside = at(base.width / 2, base.height + base.depth + GREYBOARD + 1)
        plate = Path(rect(-_CODE_WIDTH / 2, -0.5, _CODE_WIDTH, 12.5, 1.5), WHITE)
        label = code_label(design, fmt.access_code, _CODE_WIDTH - 6)
        under.append(Group((plate, *label), inside, id="access-code"))
    top = [Group(tuple(_front(design, lid.width, lid.height)), id="face")]
    return [
        Printout("box-lid", [_sheet(design, lid, top, fmt.bleed, face_up=True)]),
        Printout("box-base", [_sheet(design, base, under, fmt.bleed, face_up=False)]),
    ]


def order_note(design: Design, fmt: Format) -> str:
    box, words = box_for(design, fmt.card), design.words

    def written(*sizes: float) -> str:
        return " × ".join(f"{size:g}" for size in sizes).replace(".", words("common.decimal_mark"))

    return words(
        "printing.order.box",
        inside=written(box.width, box.height, box.depth),
        base=written(*vars(box.base).values()),
        lid=written(*vars(box.lid).values()),
        greyboard=written(GREYBOARD),
        board=written(BOARD_THICKNESS),
    )


def _sheet(design: Design, wrap: Wrap, face: Sequence[Item], bleed: float, face_up: bool) -> Scene:
    items: list[Item] = [with_bleed(wrap.outline, design.theme.location_back.fill, bleed)]
    scale = min(wrap.width / (_WALL_TITLE[0] + 12), wrap.depth / (_WALL_TITLE[1] + 8))
    title = wall_title(design, *_WALL_TITLE)
    items += [Group(title, at(0, 0, scale).then(on), id="wall") for on in wrap.walls(face_up)]
    items += [*face, *die_lines(wrap.outline, wrap.creases)]
    width, height = wrap.width + 2 * wrap.reach, wrap.height + 2 * wrap.reach
    return Scene(width, height, [Group(items, at(wrap.reach, wrap.reach))], bleed)


def _front(design: Design, width: float, height: float) -> Iterator[Item]:
    theme, sign, over = design.theme, design.theme.sign, _OVERRUN
    band = 0.105 * width
    foot = height - band
    drawn = min(width, max(foot / _COVER_SHAPE, width / _COVER_SPREAD))
    if theme.artwork.cover:
        drawn, column, top = width, min(0.8 * width, 0.56 * foot), 0.08 * width
    else:
        sky = foot - 0.74 * drawn
        column = min(0.82 * drawn, 1.62 * sky)
        top = 0.72 * (sky - column / 2)
    left = (width - drawn) / 2
    area = (-left - over, -over, width + 2 * over, foot + over + 0.1)
    yield Group(tuple(cover(design, area, drawn, ((drawn - column) / 2, top))), at(left, 0))
    yield Path(rect(-over, foot, width + 2 * over, band + over), sign.fill)
    upwards = at(0, foot)._replace(d=-1)
    yield Group(trim(theme, sign.fill, -over, 0, width + 2 * over, width / 90), upwards)
    age = design.edition.settings.box.age
    line = "   ·   ".join([*facts(design), *([design.words("box.age", age=age)] if age else [])])
    style = Style(design.fonts.strong, round(band * 0.85, 1), sign.highlight)
    yield lettered(line, style, (8, foot + band / 4, width - 16, band / 2), "middle")
