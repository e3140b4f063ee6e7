"""What `validate` accepts must build, and what it refuses has a file and a line."""

import io
import random

import numpy as np
import pytest
from PIL import Image, ImageCms, TiffImagePlugin

import dubistamzug
from dubistamzug.edition.editing.settings import set_setting
from dubistamzug.edition.editing.tables import table_of
from dubistamzug.edition.ground.elevation import PIXEL_SCALE, TIE_POINT
from dubistamzug.edition.load import load_edition
from dubistamzug.edition.tables.identity import LONGEST_ID
from dubistamzug.findings import Problem
from support.editions import set_cell, write_edition, write_pack

pytestmark = pytest.mark.slow

WORDING, ACTIONS, PACK = "wording/de.toml", "actions.toml", "packs/ost/pack.toml"
SETTINGS = {
    "title": ("edition.toml", ("title",)),
    "subtitle": ("edition.toml", ("subtitle", "de")),
    "url": ("edition.toml", ("site", "url")),
    "access code": ("edition.toml", ("site", "access_code")),
    "publisher": ("edition.toml", ("site", "publisher")),
    "credit": ("edition.toml", ("credits", 0, "who")),
    "mode name": (WORDING, ("common", "mode", "bus")),
    "colour name": (WORDING, ("common", "colour", "bus")),
    "action name": (ACTIONS, ("card", 0, "name", "de")),
    "action id": (ACTIONS, ("card", 0, "id")),
    "pack title": (PACK, ("title", "de")),
}
CELLS = {
    "station name": ("stations", "name"),
    "station region": ("stations", "region"),
    "route name": ("routes", "name"),
    "place name": ("places", "name"),
    "place id": ("places", "id"),
    "place region": ("places", "region"),
    "place text": ("places", "text_de"),
}
WORDS = ["Tal", "Großglockner", "Hochalpenstraße", "Wörthersee", "am", "WWW", "Südbahn"]


@pytest.fixture(scope="module")
def valley(tmp_path_factory):
    folder = write_edition(tmp_path_factory.mktemp("valley"), actions=True, languages=["de"])
    write_pack(folder / "packs" / "ost")
    return load_edition(folder).edition


def with_text(edition, documents, field, length, joint=" "):
    """The edited documents, and the file that was edited."""
    chance = random.Random(length)
    joint = "-" if field.endswith(("id", "url", "code")) else joint
    text = joint.join(chance.choices(WORDS, k=length))[: length - 1] + "x"
    if field in SETTINGS:
        file, address = SETTINGS[field]
        text = f"https://example.org/{text}" if field == "url" else text
        return set_setting(documents, address, text, file), file
    table = table_of(edition, CELLS[field][0])
    return set_cell(documents, table, 2, CELLS[field][1], text), table.name


def errors_in(documents):
    return [finding for finding in dubistamzug.validate(documents) if finding.severity == "error"]


@pytest.mark.parametrize("field", ["title", "subtitle", "url", "access code", "mode name"])
def test_a_text_that_no_piece_has_room_for_is_named_with_its_line(valley, field, tmp_path):
    documents, file = with_text(valley, valley.documents, field, 3000 if field == "url" else 400)
    (error,) = errors_in(documents)
    line = documents[error.file].decode().split("\n")[error.line - 1]
    assert error.file == file and len(line) > 400
    if field == "title":
        with pytest.raises(Problem) as refusal:
            dubistamzug.build(documents, tmp_path, targets=["home"], only=["extras"])
        assert {(f.file, f.line) for f in refusal.value.findings} == {(error.file, error.line)}


@pytest.mark.parametrize("seed", range(2))
def test_whatever_is_accepted_builds(valley, seed, tmp_path):
    """Makes every text long at random, and shortens only those that `validate` points at."""
    chance = random.Random(seed)
    lengths = {field: chance.choice([30, LONGEST_ID, 120]) for field in (*SETTINGS, *CELLS)}
    for _ in range(12):
        documents, fields_at = valley.documents, {}
        for field, length in lengths.items():
            documents, file = with_text(valley, documents, field, length, " -"[seed % 2])
            fields_at.setdefault(file, []).append(field)
        if not (errors := errors_in(documents)):
            break
        assert all(error.line for error in errors), errors
        for field in {field for error in errors for field in fields_at[error.file]}:
            lengths[field] = max(lengths[field] * 2 // 3, 12)
    assert not errors
    assert dubistamzug.build(documents, tmp_path).files


def cut_off_heights():
    tags = TiffImagePlugin.ImageFileDirectory_v2()
    tags[PIXEL_SCALE], tags[TIE_POINT] = (0.01, 0.01, 0.0), (0.0, 0.0, 0.0, 10.5, 47.5, 0.0)
    Image.fromarray(np.ones((200, 200), np.float32)).save(
        file := io.BytesIO(), "TIFF", tiffinfo=tags
    )
    return file.getvalue()[:50_000]


@pytest.mark.parametrize(
    ("address", "content", "code"),
    [
        (
            ("print", "profile"),
            ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes(),
            "bad-setting",
        ),
        (("map", "elevation"), cut_off_heights(), "map-elevation"),
    ],
    ids=["profile", "elevation"],
)
def test_a_file_that_would_fail_later(valley, address, content, code):
    documents = set_setting(valley.documents.with_files({"own": content}), address, "own")
    (error,) = errors_in(documents)
    assert error.code == code and (error.line or error.file == "own")


def test_an_id_with_too_many_bytes_for_a_files_name(valley):
    table = table_of(valley, "places")
    (error,) = errors_in(set_cell(valley.documents, table, 2, "id", "\U00020000" * LONGEST_ID))
    assert (error.code, error.file, error.line) == ("bad-id", "places.csv", 2)
