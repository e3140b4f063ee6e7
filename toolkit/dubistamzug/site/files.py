"""The info website: every file of site/ but the web game."""

from collections.abc import Sequence
from typing import Any

from dubistamzug.pieces.design import Design
from dubistamzug.site.info import (
    assets,
    downloads_page,
    home,
    place_index,
    places,
    rules,
    search_engines,
)
from dubistamzug.site.info.site import Downloads, Page, Site


def site_files(designs: Sequence[Design], downloads: Downloads) -> dict[str, bytes]:
    """By path. The first design's language is at the root, and each other in a folder."""
    site = Site(designs, downloads)
    add_pages(site)
    # Other processes may still be making the downloads.
    return site.files.make_all(last="downloads/")


def add_pages(site: Site) -> None:
    """Lists the site's files, and makes none of them yet."""
    for language in site.languages:
        language.add_page("", "home.html", home.contents)
        language.add_page("rules/", "rules.html", rules.contents)
        language.add_page("places/", "places.html", place_index.contents)
        places.add_pages(language)
        language.add_page("downloads/", "downloads.html", downloads_page.contents)
        language.add_page("credits/", "credits.html", _credits)
        language.add_page("imprint/", "imprint.html")
    search_engines.add_files(site)
    assets.add_files(site)


def _credits(page: Page) -> dict[str, Any]:
    entries = places.entries_of(page.language.design.edition)
    faces = assets.typefaces(page.language.site)
    return {
        "own_fonts": {face.title: face.notice for face in faces if face.notice is not None},
        "shipped_fonts": dict.fromkeys(face.title for face in faces if face.notice is None),
        "pictured": [e for e in entries if e.place.picture and e.place.picture_credit],
        "quoted": [entry for entry in entries if entry.place.text_credit],
    }
