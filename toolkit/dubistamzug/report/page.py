"""Fills the report's template."""

from collections.abc import Callable

import jinja2

from dubistamzug.edition.model import Edition
from dubistamzug.edition.modes import COLOUR_OF
from dubistamzug.edition.wording import Words
from dubistamzug.game.analysis.ranges import measures, offers
from dubistamzug.game.analysis.result import Analysis
from dubistamzug.game.board import Board
from dubistamzug.game.solver.duration import durations
from dubistamzug.press.stylesheet import css_variables, embedded_fonts
from dubistamzug.report.maps import difficulty_map, traffic_map
from dubistamzug.report.plots import length_plot
from dubistamzug.report.sheet import Sheet, path_of
from dubistamzug.resources import TEMPLATES

_GERMAN_LETTERS = "ÄÖÜäöüß„“"


def report_page(
    edition: Edition, analysis: Analysis, language: str = "en", say: Callable[[str], str] = str
) -> str:
    """It is written in English. `say` turns each phrase and each figure into `language`."""
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES / "report"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["f"] = format
    environment.filters["figure"] = lambda value, form: say(format(value, form))
    environment.globals["say"] = say
    sheet, words, theme = Sheet.of(edition), Words(language, {}), edition.theme
    region = words.pick(edition.settings.subtitle) or edition.name
    names = {station.id: station.name for station in edition.stations}
    letters = "".join(
        [_GERMAN_LETTERS, region, *names.values(), *(card.name for card in analysis.cards)]
    )
    fonts = theme.fonts.text, theme.fonts.strong, theme.fonts.label
    return environment.get_template("report.html").render(
        edition=edition,
        language="en-GB" if language == "en" else language,
        region=region,
        packs=[words.pick(pack.title) for pack in edition.chosen_packs],
        sources=[credit.who for credit in edition.settings.credits],
        names=names,
        analysis=analysis,
        measures=measures(edition, analysis, decimals=2),
        offers=offers(analysis),
        raised={finding.code for finding in analysis.findings},
        sheet=sheet,
        land=path_of(sheet.land),
        difficulty=difficulty_map(sheet, analysis),
        traffic=traffic_map(sheet, analysis),
        lengths=length_plot(durations(edition, Board.of(edition))),
        colour_of=COLOUR_OF,
        theme_styles=embedded_fonts(fonts, letters) + css_variables(theme),
    )
