"""The studio speaks both languages, and its catalogue follows the toolkit's sentences."""

import re
from functools import cache

from dubistamzug.api.analyse import analyse_loaded
from dubistamzug.edition.load import load_edition
from dubistamzug.findings import NOWHERE, Code
from dubistamzug.report import report_page
from dubistamzug.resources import PACKAGE
from dubistamzug.studio.messages import (
    FOLDER,
    catalogue,
    in_words,
    note_in_words,
    translated,
    wording,
)
from support.editions import write_edition


@cache
def toolkit_source():
    return "\n".join(path.read_text("utf-8") for path in PACKAGE.rglob("*.py"))


def gaps(table, prefix=""):
    """Each key's gaps."""
    found = {}
    for key, value in table.items():
        is_table = isinstance(value, dict) and "one" not in value
        own = {prefix + key: set(re.findall(r"\{(\w+)\}", str(value)))}
        found |= gaps(value, f"{prefix}{key}.") if is_table else own
    return found


def test_both_languages_have_every_key_that_the_page_names():
    german = gaps(wording("de"))
    scripts = "".join(path.read_text("utf-8") for path in FOLDER.rglob("*.js"))
    assert german == gaps(wording("en"))
    assert set(re.findall(r'say\(\s*"([\w.-]+)"', scripts)) - set(german) == set()


def test_the_catalogue_names_only_real_codes_and_gaps():
    declared = set(re.findall(r'Code\(\s*"([\w-]+)"', toolkit_source()))
    german = catalogue("de")
    assert {*german["cures"], *german["meanings"]} - declared == set()
    assert german["cures"].keys() == catalogue("en")["cures"].keys()
    for english, words in german["sentences"].items():
        assert set(re.findall(r"\{\w+\}", words)) <= set(re.findall(r"\{\w+\}", english))


def test_every_finding_has_a_german_meaning():
    declared = set(re.findall(r'Code\(\s*"([\w-]+)"', toolkit_source()))
    assert declared - set(catalogue("de")["meanings"]) == set()


def test_every_phrase_of_the_balance_report_has_german(tmp_path):
    loaded, asked = load_edition(write_edition(tmp_path)), set()
    report_page(loaded.edition, analyse_loaded(loaded), "de", lambda text: asked.add(text) or text)
    assert len(asked) > 80
    assert {text for text in asked if translated(text, "de") is None} == set()


def test_a_second_printing_gives_several_reasons_in_german():
    note = "Au: its text has changed, its number is now 3, its map has changed."
    assert (
        note_in_words(note, "de")
        == "Au: neuer Text, jetzt Nummer 3, neuer Ausschnitt des Spielplans."
    )


def test_a_finding_keeps_its_particulars_in_german():
    message = "'Bad Au' and 'Bach' are 7.5 mm apart on the board, and a pawn needs 12 mm"
    said = in_words(Code("stations-crowded", "warning", "").at(NOWHERE, message, "[board]"), "de")
    assert said["message"].startswith("„Bad Au“ und „Bach“ liegen nur 7,5 mm auseinander")
    assert (said["hint"], said["detail"]) == ("Zieh eine der Stationen zur Seite.", "")


def test_a_reworded_finding_is_still_german_and_keeps_the_english():
    said = in_words(Code("open-quote", "error", "").at(NOWHERE, "new words", "Mend it."), "de")
    assert said["message"].startswith("Ein Anführungszeichen")
    assert said["detail"] == "New words. Mend it."


def test_a_note_names_no_command():
    note = "The subtitle is “Tal”; --subtitle sets another."
    assert note_in_words(note, "de") == "Der Untertitel ist „Tal“."
    assert note_in_words(note, "en") == "The subtitle is “Tal”."
    note = "The game is set in Tal; --region or --box can change that."
    assert note_in_words(note, "de") == "Das Spiel zeigt: Tal."
