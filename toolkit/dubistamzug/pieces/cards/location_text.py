"""Sets the type of a location card. It needs no board, so that validation can try it early."""

from collections.abc import Iterator
from dataclasses import dataclass

from dubistamzug.cartography.geometry import Box
from dubistamzug.edition.model import Edition, Place
from dubistamzug.edition.wording import Words
from dubistamzug.graphics import Paragraph, Style, Theme, fit_paragraph
from dubistamzug.graphics.inks import GREY
from dubistamzug.graphics.theme import CardLayout
from dubistamzug.pieces.cards.card import CardFormat
from dubistamzug.pieces.lettering import SMALLEST_COLOURED_TYPE, fit, too_long, without_widow

FOOT_HEIGHT = 10.6
PADDING = 2.6
TEXT_GAP = 2.0
SIGN_HEIGHT = 15.5
PHOTO_SIGN_HEIGHT = 11.4
# What a sign needs besides its name: the region's line, and air.
SIGN_REST = 6.7
PHOTO_SIGN_REST = 5.0
INSET_GAP = 1.2

_THREE_LINES = 9.3
_SMALLEST_VIEW = 24.0
_SMALLEST_INSET = 17.6
_SPLIT_SHARE = 0.48
_PHOTO_SHAPE = 3 / 2
# On a squat card, the photo may take no more of the height than on the standard one.
_PHOTO_SHARE = 0.458


@dataclass(frozen=True)
class LocationType:
    """`station` is a strip that names the station; `view_height` is what is left for the map.

    `frame` is where the picture goes, from the card's top left corner; None without a picture.
    """

    layout: CardLayout
    name: Paragraph
    region: Paragraph
    station: Paragraph | None
    text: Paragraph
    credit: Paragraph | None
    view_height: float
    frame: Box | None


def wanted_layout(theme: Theme, place: Place) -> CardLayout:
    return (place.layout or theme.card_layout) if place.picture else "map"


def set_location(
    edition: Edition, theme: Theme, words: Words, fmt: CardFormat, place: Place
) -> LocationType:
    """A card with too much text for a large photo is split. Raises Problem if that fails too."""
    setter, layout = _Setter(edition, theme, words, fmt, place), wanted_layout(theme, place)
    large = setter.under_photo() if layout == "photo" else None
    return large or setter.under_map(is_split=layout != "map")


def strip_height(station: Paragraph) -> float:
    return station.height + 2.2


@dataclass(frozen=True)
class _Setter:
    edition: Edition
    theme: Theme
    words: Words
    fmt: CardFormat
    place: Place

    def under_map(self, is_split: bool) -> LocationType:
        fmt, width = self.fmt, self.fmt.inner_width
        region = self._second_line(self._region, 7.5)
        if region is None:
            raise self._too_long(self._region, "the line for the region")
        name = self._name(21, SIGN_HEIGHT - SIGN_REST)
        if name is None:
            raise self._too_long(self.place.name, "the name sign")

        room = fmt.inner_height - SIGN_HEIGHT - FOOT_HEIGHT - 2 * TEXT_GAP
        station = None
        if lines := [*filter(None, (self._station, self._replaces))]:
            line, style = "\n".join(lines), Style(self.theme.fonts.strong_label, 8.5)
            station = fit(line, style, self._sign_width, 5.2 * len(lines))
            if station is None:
                raise self._too_long(line, "the station's line")
            room -= strip_height(station)
        credit = self._credit(width, Style(self.theme.fonts.small, 6, GREY)) if is_split else None
        room -= credit.height + 1 if credit else 0
        text = self._text(room - _SMALLEST_VIEW)
        if text is None:
            raise self._too_long(self.words.pick(self.place.text), "the space for the text")
        view, top = room - text.height, fmt.margin + SIGN_HEIGHT
        if is_split:
            frame = Box(fmt.margin, top, fmt.margin + width * _SPLIT_SHARE, top + view)
            return LocationType("split", name, region, station, text, credit, view, frame)
        return LocationType("map", name, region, station, text, None, view, None)

    @property
    def _replaces(self) -> str:
        return self.words("cards.replaces") if self.place.is_replacement else ""

    def under_photo(self) -> LocationType | None:
        """The station is named on the sign, if need be in place of the region."""
        fmt, width, top = self.fmt, self.fmt.inner_width, self.fmt.margin + PHOTO_SIGN_HEIGHT
        height = min(width / _PHOTO_SHAPE, fmt.inner_height * _PHOTO_SHARE)
        frame = Box(fmt.margin, top, fmt.margin + width, top + height)
        needed = " · ".join(filter(None, (self._station, self._replaces)))
        both = " · ".join(filter(None, (self._region, needed)))
        region = self._second_line(both, 7) or self._second_line(needed or both, 7)
        name = self._name(17, PHOTO_SIGN_HEIGHT - PHOTO_SIGN_REST)
        room = fmt.height - fmt.margin - frame.bottom - TEXT_GAP - INSET_GAP
        text = self._text(room - _SMALLEST_INSET)
        if not (name and region and text):
            return None
        credit = self._credit(self._sign_width, Style(self.theme.fonts.small, 6))
        return LocationType("photo", name, region, None, text, credit, room - text.height, frame)

    @property
    def _sign_width(self) -> float:
        return self.fmt.inner_width - 2 * PADDING

    @property
    def _region(self) -> str:
        return self.place.region or self.edition.station_by_id[self.place.station].region

    @property
    def _station(self) -> str:
        """Empty if the card's name says it all."""
        name = self.edition.station_by_id[self.place.station].name
        is_needed = self.place.position or name != self.place.name
        return self.words("cards.station", station=name) if is_needed else ""

    def _name(self, largest: float, height: float) -> Paragraph | None:
        """On one line while that stays large, else on several."""
        text, width = self.place.name, self._sign_width
        style = Style(self.theme.fonts.heading, largest, self.theme.sign.title)
        size = int(10 * largest * min(1, width / max(style.width(text), 1))) / 10
        style = style.sized(max(size, 13))
        # Hyphens come last of all, since loading a dictionary takes longer than the whole deck.
        dictionary = self.words("common.hyphenation")
        return fit(text, style, width, height, leading=1.02) or fit_paragraph(
            text, style, width, height, SMALLEST_COLOURED_TYPE, 1.02, dictionary
        )

    def _second_line(self, text: str, size: float) -> Paragraph | None:
        style = Style(self.theme.fonts.strong, size, self.theme.sign.highlight, tracking=0.03)
        return fit(text, style, self._sign_width, 2.6)

    def _credit(self, width: float, style: Style) -> Paragraph | None:
        if not self.place.picture_credit:
            return None
        line = self.words("cards.picture", credit=self.place.picture_credit)
        if (credit := fit(line, style, width, 7.5)) is None:
            raise self._too_long(line, "the picture's credit")
        return credit

    def _text(self, height: float) -> Paragraph | None:
        style, width = Style(self.theme.fonts.text, 7.5), self.fmt.inner_width
        for sentences in _with_fewer_breaks(self.words.pick(self.place.text)):
            text = fit(sentences, style, width, _THREE_LINES, smallest=7.2)
            if text is None or text.height > height:
                text = fit(sentences, style, width, height)
            if text:
                return without_widow(sentences, text)
        return None

    def _too_long(self, text: str, space: str) -> Exception:
        return too_long(text, f"{space} on {self.fmt}", self.place.origin)


def _with_fewer_breaks(text: str) -> Iterator[str]:
    """As it was typed, then without its empty lines, then run together."""
    lines = list(filter(None, text.split("\n")))
    yield from dict.fromkeys((text, "\n".join(lines), " ".join(lines)))
