"""Derives every ink of a theme from the few that an author chooses."""

from collections.abc import Iterable
from dataclasses import replace

from dubistamzug.graphics.colour import (
    INK_LIMIT,
    Tone,
    contrast,
    difference,
    ink_of,
    is_rich_black,
    luminance,
)
from dubistamzug.graphics.inks import BLACK, BLUE, RED, WHITE, Ink
from dubistamzug.graphics.theme import MapInks, Surface, Theme

TEXT_CONTRAST = 4.5
"""WCAG 2's figure for small type; large or bold type needs `HEADING_CONTRAST`."""
HEADING_CONTRAST = 3.0
TOLD_APART = 0.12
"""The difference at which two colours are not mistaken across a table."""
_DIE_LIKE = 0.09
_ON_PAPER = 5.2
"""The contrast to white that leaves enough on tinted paper."""


def with_primary(theme: Theme, primary: Ink, accent: Ink | None = None) -> Theme:
    """The primary colour takes the frame, the signs, the headings and the location backs."""
    tone = Tone.of(primary.rgb)

    def shade(lightness: float, most_chroma: float) -> Tone:
        return Tone(lightness, min(tone.chroma, most_chroma), tone.hue)

    # A shade that must stand in for a pale colour may as well be a deep one.
    dark = legible(primary, TEXT_CONTRAST if contrast(primary, WHITE) >= TEXT_CONTRAST else 6.5)
    shadow = shade(0.28, 0.04).ink
    theme = replace(
        theme,
        inks=replace(theme.inks, dark=dark, neutral=_unlike_dice(dark, shadow)),
        sign=surface(primary),
        frame=surface(primary),
        location_back=surface(primary),
        own_turn=surface(_unlike_dice(legible(primary), theme.own_turn.fill)),
        scenery=replace(theme.scenery, shadow=shadow),
        screen=replace(
            theme.screen,
            text=shade(0.27, 0.035).hex,
            quiet=shade(0.47, 0.03).hex,
            link=legible(primary, _ON_PAPER + 0.6).hex,
            deep=shade(0.23, 0.04).hex,
            table=shade(0.37, 0.045).hex,
        ),
    )
    abroad = theme.map.abroad.mix(shade(0.9, 0.03).ink, 0.6)
    theme = replace(theme, map=with_ground(theme.map, abroad=abroad))
    theme = with_accent(with_sign_text(theme, theme.sign.text), accent or companion(primary))
    # A colour that the author did not choose must not lead on the cover.
    return theme if accent else replace(theme, inks=replace(theme.inks, title=dark))


def with_accent(theme: Theme, accent: Ink) -> Theme:
    """The accent takes the title, the buttons and the action backs."""
    tone = Tone.of(accent.rgb)
    is_light = contrast(accent, BLACK) >= 9
    # So light, only yellows bear much chroma; other hues turn to neon.
    chroma = min(tone.chroma, 0.13 if 30 < tone.hue < 115 else 0.06)
    highlight = accent if is_light else Tone(0.87, chroma, _warmed(tone, 1)).ink
    other = _unlike_dice(legible(accent), theme.other_turn.fill)
    if difference(other, theme.own_turn.fill) < TOLD_APART:
        other = legible(companion(theme.own_turn.fill))
    theme = replace(
        theme,
        inks=replace(theme.inks, accent=legible(accent, _ON_PAPER), title=legible(accent, 4)),
        button=surface(accent),
        action_back=surface(accent),
        other_turn=surface(other),
    )
    return with_highlight(theme, highlight)


def with_highlight(theme: Theme, ink: Ink) -> Theme:
    inks = replace(theme.inks, highlight=ink, strip=ink)
    sign, back = (_highlighted(area, ink) for area in (theme.sign, theme.action_back))
    return replace(theme, inks=inks, sign=sign, action_back=back)


def with_sign_text(theme: Theme, ink: Ink) -> Theme:
    sign = theme.sign
    mist = ink.mix(sign.fill, 0.2)
    return replace(
        theme,
        sign=replace(sign, title=ink, text=ink),
        screen=replace(
            theme.screen, mist=(mist if contrast(mist, sign.fill) >= TEXT_CONTRAST else ink).hex
        ),
    )


def with_paper(theme: Theme, paper: Ink) -> Theme:
    lightness, chroma, hue = Tone.of(paper.rgb)
    tint, edge = (Tone(lightness - step, chroma * 1.7, hue).hex for step in (0.04, 0.09))
    inks, screen = replace(theme.inks, paper=paper), replace(theme.screen, tint=tint, edge=edge)
    return replace(theme, inks=inks, screen=screen)


def with_ground(
    inks: MapInks, land: Ink | None = None, water: Ink | None = None, abroad: Ink | None = None
) -> MapInks:
    """The shades of each kind of ground move along with its colour."""
    if land:
        shades = _moved(inks, "land", land, ("rim", "slope", "shade", "deep_shade", "grid_line"))
        inks = replace(shades, sunlit=land.tint(0.25))
    if water:
        inks = _moved(inks, "water", water, ("shore", "foreign_river"))
    if abroad:
        others = ("abroad_sunlit", "abroad_shade", "border_band", "foreign_border")
        inks = _moved(inks, "abroad", abroad, others)
    return inks


def surface(fill: Ink) -> Surface:
    """With white type where that can be read, and else with a deep tone of its own hue."""
    lightness, chroma, hue = Tone.of(fill.rgb)
    ink = legible(fill)
    choices = [WHITE]
    if ink != fill:
        choices += legible(fill, 9), Tone(0.27, min(chroma, 0.07), hue).ink
    good = (choice for choice in choices if contrast(choice, fill) >= TEXT_CONTRAST)
    text = next(good, max(WHITE, BLACK, key=lambda choice: contrast(choice, fill)))
    if lightness > 0.75:
        pattern = fill.mix(ink, 0.16)
    else:
        pattern = fill.tint(0.88) if lightness < 0.42 else _with_black(fill, 0.1)
    edge = ink if lightness > 0.8 else fill
    return Surface(fill, ink, text, text, text, pattern, edge)


def legible(ink: Ink, needed: float = TEXT_CONTRAST) -> Ink:
    """The ink itself if type in it can be read on white, and else the lightest shade that can."""
    if is_rich_black(ink.cmyk):
        return BLACK if contrast(ink, BLACK) < 1.3 else ink_of(ink.rgb)
    if contrast(ink, WHITE) >= needed:
        return ink
    tone = Tone.of(ink.rgb)
    # A pastel, darkened, would turn grey.
    chroma = min(tone.chroma * 1.8, max(tone.chroma, 0.11))
    steps = (step / 100 for step in range(int(100 * min(tone.lightness, 0.7)), 0, -1))
    shades = (Tone(lightness, chroma, _warmed(tone, lightness)) for lightness in steps)
    return next(shade for shade in shades if 1.05 / (luminance(shade.rgb) + 0.05) >= needed).ink


def companion(primary: Ink) -> Ink:
    """A second colour: warm beside a cool or a grey one, cool beside a warm one."""
    lightness, chroma, hue = Tone.of(primary.rgb)
    is_warm = chroma > 0.03 and not 118 < hue < 335
    if lightness > 0.72:
        return Tone(0.46, 0.08, 215).ink if is_warm else Tone(0.56, 0.15, 35).ink
    return Tone(0.33, 0.06, 235).ink if is_warm and lightness > 0.5 else Tone(0.79, 0.15, 75).ink


def _warmed(tone: Tone, lightness: float) -> float:
    """The hue at another lightness. Dark yellow is olive and light orange is pink, so both turn."""
    if not 30 < tone.hue < 115:
        return tone.hue
    if lightness > tone.lightness:
        return max(tone.hue, 80)
    return max(min(tone.hue, 45), tone.hue - 95 * (tone.lightness - lightness))


def _unlike_dice(ink: Ink, otherwise: Ink) -> Ink:
    return otherwise if min(difference(ink, RED), difference(ink, BLUE)) < _DIE_LIKE else ink


def _highlighted(area: Surface, highlight: Ink) -> Surface:
    is_legible = contrast(highlight, area.fill) >= 4
    return replace(area, highlight=highlight if is_legible else area.text)


def _with_black(ink: Ink, share: float) -> Ink:
    """Black is added on top. Mixing it in would thin the other plates, and change the hue."""
    red, green, blue = (round(level * (1 - share)) for level in ink.rgb)
    cyan, magenta, yellow, black = ink.cmyk
    black = min(black + round(130 * share), 100, INK_LIMIT - cyan - magenta - yellow)
    return ink_of((red, green, blue), (cyan, magenta, yellow, black))


def _moved(inks: MapInks, role: str, ink: Ink, shades: Iterable[str]) -> MapInks:
    old: Ink = getattr(inks, role)

    def moved(shade: Ink) -> Ink:
        levels = zip(shade.rgb, ink.rgb, old.rgb, strict=True)
        red, green, blue = (min(255, round(own * new / max(was, 1))) for own, new, was in levels)
        return ink_of((red, green, blue))

    changes = {role: ink} | {name: moved(getattr(inks, name)) for name in shades}
    return replace(inks, **changes)  # type: ignore[arg-type]
