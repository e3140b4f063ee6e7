"""Building on top of earlier output gives exactly what a clean build gives."""

import os
import shutil
import subprocess
import sys

import pytest

from dubistamzug.api.build import as_sheets, build, workers
from dubistamzug.api.build.request import Request
from dubistamzug.edition.access import CODE_VARIABLE
from dubistamzug.edition.documents.files import Documents
from dubistamzug.resources import SOURCES
from support.building import make
from support.editions import PLACES, write_edition, write_pack
from support.folders import files_in
from support.manual import run_apart
from support.site import photograph

pytestmark = pytest.mark.slow


def replacing(file, old, new):
    def edit(folder):
        """The file keeps its dates, so that only its content tells."""
        path, before = folder / file, (folder / file).stat()
        assert old.encode() in path.read_bytes()
        path.write_bytes(path.read_bytes().replace(old.encode(), new.encode()))
        os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))

    return edit


EDITS = {
    "card text": replacing("places.csv", "Käse", "Würst"),
    "station": replacing("stations.csv", "47.22", "47.26"),
    "route": replacing("routes.csv", "dorf moos ried", "dorf ried moos"),
    "setting": replacing("edition.toml", "Das Tal", "Der Bach"),
    "wording": replacing("wording/de.toml", "Blatt", "Seite"),
    "pack text": replacing("packs/outings/places.csv", "schief", "gerade"),
    "pack removed": lambda folder: shutil.rmtree(folder / "packs"),
    "pack added": lambda folder: (folder / "packs/outings").rename(folder / "packs/trips"),
    "actions removed": lambda folder: (folder / "actions.toml").unlink(),
}


@pytest.fixture(scope="module")
def before(tmp_path_factory):
    root = tmp_path_factory.mktemp("before")
    wording = {"wording/de.toml": '[printing]\nsheet = "Blatt {number} von {count}"'}
    write_pack(write_edition(root / "valley", actions=True, files=wording) / "packs/outings")
    make(root / "valley", root / "out", "home")
    return root


@pytest.mark.parametrize("edit", EDITS.values(), ids=EDITS)
def test_after_an_edit(before, tmp_path, empty_cache, edit):
    root = shutil.copytree(before, tmp_path / "copy")
    edit(root / "valley")
    make(root / "valley", root / "out", "home")
    empty_cache()
    make(root / "valley", root / "clean", "home")
    assert files_in(root / "out") == files_in(root / "clean") != files_in(before / "out")


def test_a_build_is_skipped_only_while_nothing_differs(tmp_path, monkeypatch):
    austria, out = shutil.copytree(SOURCES / "austria", tmp_path / "austria"), tmp_path / "out"

    def skipped(**options):
        return make(austria, out, "home", only=["action-cards"], **options).unchanged

    assert [skipped(), skipped()] == [False, True]
    (austria / "notes.txt").write_bytes(b"no source")
    assert skipped()
    assert [skipped(paper="letter"), skipped(), skipped()] == [False, False, True]
    (out / "home/action-cards.pdf").unlink()
    assert [skipped(), skipped()] == [False, True]
    monkeypatch.setenv(CODE_VARIABLE, "long-enough-to-be-a-good-code")
    assert not skipped()
    monkeypatch.delenv(CODE_VARIABLE)
    for file in ("map/lakes.geojson", "board.lock"):
        assert [skipped(), skipped()][1]
        (austria / file).write_bytes((austria / file).read_bytes() + b"\n")
        assert not skipped()


def test_a_pack_named_by_its_table_follows_its_picture_and_its_settings(tmp_path):
    pack, out = tmp_path / "pk", tmp_path / "out"
    pack.mkdir()
    table = "name,station,text_de,text_en,picture,picture_credit\nPrater,wien,Ja.,Yes.,a.jpg,Eva\n"
    (pack / "places.csv").write_text(table, encoding="utf-8")
    seen = set()
    for mark, colour in (("A", "pink"), ("A", "teal"), ("B", "teal")):
        (pack / "pack.toml").write_text(f'format = 1\nmark = "{mark}"', encoding="utf-8")
        (pack / "a.jpg").write_bytes(photograph(colour))
        built = make("austria", out, "home", only=["packs"], packs=[pack / "places.csv"])
        assert (built.unchanged, built.findings) == (False, ())
        seen.add((out / "home/packs/pk.pdf").read_bytes())
    assert len(seen) == 3


def test_after_a_typo_only_what_shows_that_card_is_drawn_again(tmp_path, monkeypatch, empty_cache):
    empty_cache()
    valley = write_edition(tmp_path / "valley", actions=True)
    write_pack(valley / "packs/outings")
    make(valley, tmp_path / "out", "site")
    drawn = []

    def draw(job):
        drawn.append((job.name, job.design.words.language))
        return as_sheets.make(job)

    monkeypatch.setitem(workers._FORMATS, "sheets", draw)
    replacing("packs/outings/places.csv", "schief", "gerade")(valley)
    make(valley, tmp_path / "out", "site")
    assert drawn == [("packs/outings", "de")]
    empty_cache()
    make(valley, tmp_path / "clean", "site")
    assert files_in(tmp_path / "out") == files_in(tmp_path / "clean")


def test_an_edition_in_memory_builds_as_its_folder_does(tmp_path, empty_cache):
    valley = write_edition(tmp_path / "valley")
    make(valley, tmp_path / "from-folder", "home", only=["location-cards"])
    documents = Documents(files_in(valley), "valley")
    shutil.rmtree(valley)
    empty_cache()
    build(documents, tmp_path / "from-memory", Request(("home",), ("location-cards",)))
    assert files_in(tmp_path / "from-memory") == files_in(tmp_path / "from-folder")


def test_an_output_folder_within_the_edition_is_no_source(tmp_path):
    austria = shutil.copytree(SOURCES / "austria", tmp_path / "austria")
    builds = [make(austria, austria / "output/a", "home", only=["action-cards"]) for _ in "12"]
    assert builds[1].unchanged


def test_two_builds_are_the_same_bytes_whatever_the_process_and_locale(
    built, tmp_path, empty_cache
):
    out = tmp_path / "Größe & Co"
    empty_cache()
    script = "import sys, dubistamzug; dubistamzug.build('austria', sys.argv[1])"
    environment = os.environ | {"PYTHONHASHSEED": "7", "TZ": "Asia/Tokyo"}
    environment |= {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    subprocess.run([sys.executable, "-c", script, out], env=environment, check=True)
    again, first = files_in(out), files_in(built)
    assert list(again) == list(first)
    assert [path for path in first if first[path] != again[path]] == []


def test_a_single_piece_is_the_same_while_the_other_core_checks(tmp_path, empty_cache):
    valley, cards = write_edition(tmp_path / "valley"), ("--only", "location-cards")
    empty_cache()
    assert run_apart("build", valley, "--out", tmp_path / "two", *cards).status == 0
    empty_cache()
    make(valley, tmp_path / "one", only=["location-cards"])
    assert files_in(tmp_path / "two") == files_in(tmp_path / "one")

    header, first, second, *rest = PLACES.splitlines()
    too_long = (f"{row.rsplit(',', 1)[0]},{'Word ' * 110}" for row in (first, second))
    write_edition(valley, places="\n".join([header, *too_long, *rest]))
    refused = run_apart("build", valley, "--out", tmp_path / "two", "--lang", "en", *cards)
    assert (refused.status, refused.stderr.count("text-too-long")) == (1, 2)
    assert "Traceback" not in refused.stderr


def test_an_unchanged_build_loads_no_drawing_library(tmp_path):
    make("austria", tmp_path, "home", only=["extras"])
    program = (
        "import sys, dubistamzug\n"
        "assert dubistamzug.build(*sys.argv[1:], targets=['home'], only=['extras']).unchanged\n"
        "assert not {'numpy', 'shapely', 'reportlab', 'pikepdf', 'qrcode'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", program, "austria", tmp_path], check=True)
