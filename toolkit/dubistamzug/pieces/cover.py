"""The cover of the booklet and the box: the title over a panorama, or over the author's picture."""

from collections.abc import Iterator

from dubistamzug.graphics import Group, Ink, Item, Path, Style, rect
from dubistamzug.graphics.artwork import Frame, covering
from dubistamzug.graphics.inks import WHITE
from dubistamzug.pieces.design import Design
from dubistamzug.pieces.emblem import emblem
from dubistamzug.pieces.lettering import fit, lettered
from dubistamzug.pieces.panorama import panorama


def cover(design: Design, area: Frame, width: float, head: tuple[float, float]) -> Iterator[Item]:
    """Fills an area that runs from 0 to `width` and bleeds. The masthead begins at `head`."""
    left, top, across, height = area
    (x, y), foot, theme = head, top + height, design.theme
    column, picture = width - 2 * x, theme.artwork.cover
    unit = column / 120
    if picture is None:
        yield Path(rect(*area), fill=theme.scenery.sky)
        yield Group((panorama(design, foot, width),), clip=rect(*area))
        yield masthead(design, x, y, column, theme.scenery.sky)
        return
    paper, below = theme.inks.paper, y + 65 * unit
    if picture.height > picture.width:
        yield covering(picture, area)
        above = y - (10 if theme.artwork.logo else 5) * unit
        plaque = rect(x - 4 * unit, above, 128 * unit, below - above, theme.rounded(4 * unit))
        yield Path(plaque, fill=paper)
        yield masthead(design, x + 4 * unit, y + 2 * unit, 112 * unit, paper)
    else:
        yield Path(rect(*area), fill=paper)
        yield covering(picture, (left, below, across, foot - below))
        yield masthead(design, x, y, column, paper)


def masthead(design: Design, x: float, y: float, width: float, ground: Ink) -> Group:
    """The emblem, title and subtitle, in a space half as high as it is wide."""
    settings, theme, unit = design.edition.settings, design.theme, width / 120
    title = Style(design.fonts.heading, round(50 * unit, 1), design.inks.title)
    subtitle = Style(design.fonts.strong, round(21 * unit, 1), design.inks.dark, tracking=0.02)
    region = design.words.pick(settings.subtitle)
    middle, high, under = (6.5, 23, ground) if theme.artwork.logo else (9, 18, WHITE)
    space = (70 * unit, high * unit)
    tried = fit(settings.title, title, width, 24 * unit, 1)
    # A second line fills the title's space, so the subtitle makes way.
    drop = 4 * unit if tried and len(tried.lines) > 1 else 0
    items = (
        emblem(theme, x + width / 2, y + middle * unit, space, design.inks.title, under),
        lettered(settings.title, title, (x, y + 22 * unit, width, 24 * unit), "middle", leading=1),
        lettered(region, subtitle, (x, y + 46 * unit + drop, width, 14 * unit), "middle", top=True),
    )
    return Group(items)
