"""The page that lists all places, with its map and its search."""

from collections import defaultdict
from functools import partial
from typing import Any

from dubistamzug.edition.model import AS_WRITTEN, Edition
from dubistamzug.edition.names import place_name, region_names
from dubistamzug.edition.spelling import key, slug
from dubistamzug.site.info.place_map import pin_maps
from dubistamzug.site.info.places import Entry, entries_of
from dubistamzug.site.info.site import Page


def contents(page: Page) -> dict[str, Any]:
    design = page.language.design
    edition, font = design.edition, design.fonts.strong
    entries, regions = entries_of(edition), defaultdict(list)
    for entry in sorted(entries, key=lambda e: (key(e.place.region), slug(e.place.name))):
        regions[entry.place.region].append(entry)
    return {
        "entries": entries,
        "regions": regions,
        "maps": pin_maps(design.layout, edition.all_places, font),
        "searchable": partial(_searchable, page, _region_aliases(edition)),
        "sealed": _sealed_texts(page, entries),
    }


def _region_aliases(edition: Edition) -> dict[str, list[str]]:
    """Each region's names in all languages, by its name on this page."""
    aliases = defaultdict(list)
    for language in (AS_WRITTEN, *edition.settings.languages):
        for region, name in region_names(edition, language).items():
            aliases[region].append(name)
    return aliases


def _searchable(page: Page, aliases: dict[str, list[str]], entry: Entry) -> dict[str, Any]:
    """As templates/site/scripts/ranking.js reads it. A city may share its region's names."""
    edition, words, place = page.language.design.edition, page.language.words, entry.place
    station, regions = edition.station_by_id[place.station], [place.region, *aliases[place.region]]
    names = [place.name, *place.names.values()]
    names += [place_name(edition, place, code) for code in edition.settings.languages]
    names += regions if set(names) & set(regions) else ()
    return {
        "names": list(dict.fromkeys(names)),
        "more": list(dict.fromkeys([*regions, station.name, *station.names.values()])),
        "text": f"{words.pick(place.text)} {words.pick(place.about)}",
    }


def _sealed_texts(page: Page, public: list[Entry]) -> str:
    vault, full = page.language.site.vault, entries_of(page.language.full_design.edition)
    locked = [
        entry
        for entry, shown in zip(full, public, strict=True)
        if (entry.place.text, entry.place.about) != (shown.place.text, shown.place.about)
    ]
    if not (vault and locked):
        return ""
    return vault.seal_text(page.render("locked_texts.html", entries=locked))
