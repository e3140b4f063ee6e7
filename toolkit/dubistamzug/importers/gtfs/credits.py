"""Reads who made a feed, and in which language."""

import re

from dubistamzug.edition.settings import Credit
from dubistamzug.graphics.fonts import missing_characters
from dubistamzug.importers.gtfs.feed import Feed, printable
from dubistamzug.importers.gtfs.translations import Translations

MOST_NAMES = 4
TWO_LETTERS = {"deu": "de", "ger": "de", "gsw": "de", "eng": "en", "fra": "fr", "ita": "it"}


def read_credits(feed: Feed) -> list[Credit]:
    """The publisher and all who ask to be named; failing those, the operators."""
    makers = [
        *_named(feed, "feed_info.txt", "feed_publisher_name", "feed_publisher_url"),
        *_named(feed, "attributions.txt", "organization_name", "attribution_url"),
    ] or _operators(feed)
    credits: list[Credit] = []
    spelled = Translations(feed, [name for name, _ in makers])
    for name, url in makers:
        who = spelled.name(name)
        if missing_characters(who) and (site := re.match(r"https?://(?:www\.)?([\w.-]+)", url)):
            who = site[1]
        if who.casefold() not in (credit.who.casefold() for credit in credits):
            credits.append(Credit(who=who, url=url if url.startswith("http") else ""))
    return credits


def read_language(feed: Feed) -> str:
    """Two letters, or nothing. A feed in several languages says `mul`, and may name a default."""
    info = feed.table("feed_info.txt", (), ("feed_lang", "default_lang"))
    agencies = feed.table("agency.txt", (), ("agency_lang",))
    tags = (*info.feed_lang, *info.default_lang, *agencies.agency_lang)
    codes = (re.split("[-_]", tag.lower())[0] for tag in tags)
    return next((TWO_LETTERS.get(c, c) for c in codes if len(TWO_LETTERS.get(c, c)) == 2), "")


def _operators(feed: Feed) -> list[tuple[str, str]]:
    """Those that run the most routes; a feed often lists many that run none."""
    agencies = feed.table("agency.txt", (), ("agency_name", "agency_url", "agency_id"))
    routes = feed.table("routes.txt", ("route_id",), ("agency_id",)).agency_id.value_counts()
    running = agencies.assign(routes=agencies.agency_id.map(routes)).dropna()
    if len(running):
        agencies = running.sort_values("routes", ascending=False, kind="stable")
    rows = agencies.head(MOST_NAMES).itertuples()
    return [(printable(row.agency_name), row.agency_url) for row in rows if row.agency_name]


def _named(feed: Feed, name: str, who: str, url: str) -> list[tuple[str, str]]:
    rows = feed.table(name, (), (who, url)).to_numpy()
    return [(printable(maker), address) for maker, address in rows if maker]
