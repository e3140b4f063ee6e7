"""Who made the game, and who answers for the site."""

from typing import Any

from dubistamzug.site.info.assets import typefaces
from dubistamzug.site.info.places import entries_of
from dubistamzug.site.info.site import Language, Page


def add_pages(language: Language) -> None:
    language.add_page("credits/", "credits.html", _credits)
    language.add_page("imprint/", "imprint.html")


def _credits(page: Page) -> dict[str, Any]:
    entries = entries_of(page.language.design.edition)
    faces = typefaces(page.language.site)
    return {
        "own_fonts": {face.title: face.notice for face in faces if face.notice is not None},
        "shipped_fonts": dict.fromkeys(face.title for face in faces if face.notice is None),
        "pictured": [e for e in entries if e.place.picture and e.place.picture_credit],
        "quoted": [entry for entry in entries if entry.place.text_credit],
    }
