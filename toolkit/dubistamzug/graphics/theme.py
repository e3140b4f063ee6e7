"""The look of an edition as one value. Drawing code asks it for a role, never for a colour.

What the rules depend on is not here: the colours of the modes and of the pawns.
"""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Literal

from dubistamzug.graphics.fonts import Font
from dubistamzug.graphics.inks import BLACK, WHITE, Ink

if TYPE_CHECKING:
    from dubistamzug.graphics.artwork import Artwork

Pattern = Literal["transit", "confetti", "rays", "none"]
Trim = Literal["none", "scallops", "stripes"]
Landscape = Literal["auto", "mountains", "hills", "city", "coast"]
CardLayout = Literal["map", "split", "photo"]
Sky = Literal["plain", "cheerful", "sunburst"]


@dataclass(frozen=True)
class Fonts:
    heading: Font
    text: Font
    strong: Font
    small: Font
    """Narrow, for credits and the index."""
    label: Font
    """Narrow, for the names on the map."""
    strong_label: Font

    @property
    def on_screen(self) -> tuple[Font, ...]:
        return self.text, self.strong, self.heading, self.label, self.strong_label

    def for_label(self, bold: bool) -> Font:
        return self.strong_label if bold else self.label


@dataclass(frozen=True)
class Inks:
    """For what stands on white or on `paper`."""

    dark: Ink
    """Headings and outlines."""
    neutral: Ink
    """Arrows and signs that explain a rule, and must not be taken for a line or a die."""
    accent: Ink
    """The game's mark and emphasis."""
    title: Ink
    """On the cover."""
    highlight: Ink
    """Light and strong: the bar beside a note."""
    strip: Ink
    """Under a line of black type."""
    paper: Ink
    good: Ink
    """Ticks."""


@dataclass(frozen=True)
class Surface:
    """An area of colour, and the inks that can be read on it."""

    fill: Ink
    ink: Ink
    """Stands for this surface in type on white."""
    title: Ink
    text: Ink
    highlight: Ink
    pattern: Ink
    edge: Ink

    def unfilled(self, pattern: float = 0.2) -> "Surface":
        ink = self.ink
        return Surface(WHITE, ink, ink, BLACK, ink, ink.tint(pattern), ink)


@dataclass(frozen=True)
class MapInks:
    """The pale inks of the ground, on which the colours of the three modes stand out."""

    land: Ink
    rim: Ink
    sunlit: Ink
    """The lightest slope, the halo round names, and the panels."""
    slope: Ink
    shade: Ink
    deep_shade: Ink
    abroad: Ink
    abroad_sunlit: Ink
    abroad_shade: Ink
    forest: Ink
    forest_shade: Ink
    built_up: Ink
    water: Ink
    shore: Ink
    water_name: Ink
    foreign_river: Ink
    border: Ink
    border_band: Ink
    inner_border: Ink
    foreign_border: Ink
    grid_line: Ink
    shaded: bool = True
    """Whether the land has woods, towns, and relief or else a darker rim."""


@dataclass(frozen=True)
class Scenery:
    """The landscape of the cover. Its large areas are tinted to `strength`."""

    sky: Ink
    sun: Ink
    rock: Ink
    foothills: Ink
    meadow: Ink
    trees: Ink
    stone: Ink
    shadow: Ink
    """Windows and wheels."""
    strength: float = 1


@dataclass(frozen=True)
class ScreenColours:
    """CSS colours that only the site, the web game and the report need."""

    text: str
    quiet: str
    """Minor text on paper."""
    mist: str
    """Minor text on a sign."""
    link: str
    tint: str
    """A shade darker than the paper."""
    edge: str
    deep: str
    """Behind the film."""
    table: str
    """Round the board in the web game."""
    gold: str
    """A hint, and a victory."""


@dataclass(frozen=True)
class Ornament:
    pattern: Pattern = "transit"
    trim: Trim = "none"
    corners: float = 1
    landscape: Landscape = "auto"
    sky: Sky = "plain"


@dataclass(frozen=True)
class Artworks:
    logo: "Artwork | None" = None
    cover: "Artwork | None" = None
    location_back: "Artwork | None" = None
    action_back: "Artwork | None" = None


@dataclass(frozen=True)
class Theme:
    fonts: Fonts
    inks: Inks
    sign: Surface
    """The name on a card, the head of a panel, the bands of the cover."""
    frame: Surface
    """The board's margin."""
    button: Surface
    """Also the icon of the site."""
    location_back: Surface
    """Also the walls of the box."""
    action_back: Surface
    own_turn: Surface
    """An action card that is played on one's own roll."""
    other_turn: Surface
    map: MapInks
    scenery: Scenery
    screen: ScreenColours
    ornament: Ornament = Ornament()
    artwork: Artworks = Artworks()
    card_layout: CardLayout = "split"
    """Of a location card that has a picture."""

    def rounded(self, radius: float) -> float:
        """The radius of a corner that has this one in the classic theme."""
        return radius * self.ornament.corners

    @cached_property
    def ink_saving(self) -> "Theme":
        """The same look without large areas of colour."""
        ground = self.map
        pattern = "none" if self.ornament.pattern == "rays" else self.ornament.pattern
        return replace(
            self,
            inks=replace(self.inks, strip=WHITE, paper=WHITE),
            sign=self.sign.unfilled(),
            frame=self.frame.unfilled(),
            location_back=self.location_back.unfilled(pattern=0.3),
            action_back=self.action_back.unfilled(),
            own_turn=self.own_turn.unfilled(),
            other_turn=self.other_turn.unfilled(),
            map=replace(
                ground,
                land=WHITE,
                sunlit=WHITE,
                abroad=WHITE,
                water=ground.water.tint(0.45),
                shaded=False,
            ),
            scenery=replace(self.scenery, sky=WHITE, foothills=WHITE, strength=0.25),
            ornament=replace(self.ornament, trim="none", pattern=pattern),
            artwork=Artworks(self.artwork.logo),
        )
