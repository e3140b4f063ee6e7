"""Reads translations.txt, for names in a script that the font lacks."""

from dubistamzug.graphics.fonts import missing_characters
from dubistamzug.importers.gtfs.feed import Feed, printable

FILE = "translations.txt"
# Older feeds, as in Israel and Japan, have trans_id and lang in place of the first five.
COLUMNS = ("table_name", "field_name", "record_id", "field_value", "language", "trans_id", "lang")


class Translations:
    """English if there is a choice. The file is left unread if all `names` can be printed."""

    def __init__(self, feed: Feed, names: list[str]) -> None:
        self._by_name: dict[str, str] = {}
        self._by_stop: dict[str, str] = {}
        if not missing_characters("".join(map(printable, names))):
            return
        rows = feed.table(FILE, (), (*COLUMNS, "translation")).itertuples()
        for row in sorted(rows, key=lambda r: (r.language or r.lang)[:2].lower() != "en"):
            text = printable(row.translation)
            if not text or missing_characters(text):
                continue
            if row.record_id and (row.table_name, row.field_name) == ("stops", "stop_name"):
                self._by_stop.setdefault(row.record_id, text)
            elif original := printable(row.field_value or row.trans_id):
                self._by_name.setdefault(original, text)

    def name(self, text: str, stop_id: str = "") -> str:
        """The feed's own name, unless it cannot be printed and a translation can."""
        name = printable(text)
        if not missing_characters(name):
            return name
        return self._by_stop.get(stop_id) or self._by_name.get(name, name)
