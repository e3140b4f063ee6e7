from collections import Counter
from dataclasses import replace

import numpy as np
import pytest
import shapely
import zxingcpp
from hypothesis import given, settings
from hypothesis import strategies as st

from dubistamzug.edition.settings import PrintSettings
from dubistamzug.graphics import Group, Scene, at
from dubistamzug.graphics.fonts import REGULAR
from dubistamzug.graphics.inks import DIE_CREASE, DIE_CUT
from dubistamzug.pieces.cards import CardFormat
from dubistamzug.pieces.kinds import Format
from dubistamzug.pieces.packaging.bar_code import bar_code, check_digit
from dubistamzug.pieces.packaging.measures import box_for
from dubistamzug.pieces.packaging.pack_box import pack_box
from dubistamzug.pieces.packaging.punch_sheets import punch_sheets
from dubistamzug.pieces.packaging.retail_box import retail_box
from dubistamzug.press.raster import render
from support.designs import design_of, varied, with_settings
from support.editions import only_finding, small_edition, write_pack
from support.folding import folded, lines_in, texts_on
from support.scenes import group_named, shows

CODE = "GLEIS-7-NACH-AU"
SHOP = Format(CardFormat(), 3, (210, 297), PrintSettings(), False, CODE)
UP, DOWN = (0, 0, 1), (0, 0, -1)
TRADE = {
    "ean": "400 6381 33393-1",
    "age": 8,
    "warning": {"de": "Achtung! Nicht für Kinder unter drei Jahren geeignet. Kleine Teile."},
    "publisher": "Verlag <R&B>\nHauptplatz 1\n1234 Au",
    "ce_mark": True,
}


@pytest.fixture(scope="module")
def valley(tmp_path_factory):
    folder = tmp_path_factory.mktemp("packaging") / "valley"
    write_pack(folder / "packs/outings")
    return design_of(small_edition(folder, actions=True))


def wrapped(scene):
    """A second fold in the same direction goes over the rim."""
    middle = scene.width / 2, scene.height / 2
    return folded(scene, middle, lambda hinges: 180 if hinges[1:] == hinges[:1] else 90)


@pytest.mark.parametrize(
    ("board", "language"),
    [((400, 280), "de"), ((300, 300), "en"), ((148, 295), "fr"), ((210, 148), "it")],
)
def test_lid_and_base_fold_into_a_box_with_every_face_upright(valley, board, language):
    design = varied(with_settings(valley, "box", **TRADE), language).at_size(board)
    sizes = []
    for name, (scene,), _ in retail_box(design, SHOP):
        face, *others = panels = wrapped(scene)
        walls, flaps = others[:4], others[4:]
        low, high = face.extent
        low[2] = walls[0].extent[0][2]
        sizes.append(high - low)
        for wall in walls:  # Each covers one whole side, so neighbours meet at the corners.
            axis, side = int(abs(wall.facing[1])), int(sum(wall.facing) > 0)
            whole = np.array([low, high])
            whole[:, axis] = whole[side, axis]
            assert wall.extent == pytest.approx(whole, abs=0.01)
        assert len({wall.facing for wall in walls}) == 4
        assert len(flaps) == 4 + 4
        for flap in flaps:
            assert (flap.extent >= low - 0.01).all()
            assert (flap.extent <= high + 0.01).all()
        # The base lies on its face, so there the rim is up.
        top, lettered = UP if name == "box-lid" else DOWN, set()
        for text, panel, head in texts_on(scene, panels):
            assert head == ((0, 1, 0) if panel is face else top), text
            lettered.add(panel.facing if any(panel is wall for wall in walls) else None)
            if CODE in text:
                to_middle = (low + high) / 2 - panel.extent.mean(axis=0)
                assert np.dot(panel.facing, to_middle) > 0, "the code faces outwards"
        assert len(lettered - {None}) == 4
        assert shows(CODE, scene) == (name == "box-base")
    lid, base = sizes
    assert (lid - 4 - base)[:2] == pytest.approx([1.5, 1.5], abs=0.01)
    assert lid[2] - 2 <= base[2]
    panel = sorted((200, 280) if board == (400, 280) else board)
    assert (base[:2] - 4 > np.maximum(panel, (148, 210))).all()


def test_the_box_grows_with_its_packs_and_holds_them(design):
    def depth(packs):
        return box_for(varied(design, packs=packs), CardFormat()).depth

    box, packs = box_for(design, CardFormat()), design.edition.packs
    assert (box.width, box.height) == (229, 271)
    assert box.depth >= 104 * 0.32 + 6 * 2.5
    # Eight stacks fit on its floor.
    assert depth(packs * 20) >= 80 * 20 * 0.32 / 8 + 6 * 2.5 > depth(())


def test_the_back_prints_only_what_the_author_asks_for(valley):
    (plain,) = retail_box(valley, replace(SHOP, access_code=""))[1].pages
    assert not any(group_named(name, plain.items) for name in ("ean", "ce-mark", "access-code"))
    assert shows("3 Zusatzkarten", plain)
    (full,) = retail_box(with_settings(valley, "box", **TRADE, lists_packs=False), SHOP)[1].pages
    assert group_named("ce-mark", full.items)
    assert all(shows(text, full) for text in ("8+", "Kleine Teile", "Verlag <R&B>", "1234 Au"))
    assert not shows("Zusatzkarten", full)


@settings(max_examples=15, derandomize=True, deadline=None)
@given(st.text("0123456789", min_size=12, max_size=12))
def test_every_bar_code_scans(number):
    digits = number + check_digit(number)
    image = render(Scene(44, 30, [Group(bar_code(digits, REGULAR), at(3, 2))]), 300)
    assert zxingcpp.read_barcode(image, zxingcpp.BarcodeFormat.EAN13).text == digits


@pytest.mark.parametrize("ean", ["4006381333932", "400638133393", "4.00638E+12"])
def test_a_wrong_article_number_is_named_with_its_line(tmp_path, ean):
    finding = only_finding(tmp_path / "valley", box={"ean": ean})
    assert (finding.code, bool(finding.line)) == ("bad-ean", True)


@pytest.mark.parametrize("times", [1, 40])
def test_a_packs_box_closes_round_its_cards(valley, times):
    (pack,) = valley.edition.packs
    design = varied(valley, packs=(replace(pack, places=pack.places * times),))
    ((_, (scene,), _),) = pack_box(design, SHOP)
    panels = folded(scene, (30, scene.height / 2))
    corners = np.concatenate([panel.extent for panel in panels])
    low, high = corners.min(axis=0), corners.max(axis=0)
    width, height, depth = high - low
    assert (width, height) == pytest.approx((65, 90), abs=0.01)
    assert 3 * times * 0.32 < depth <= max(8, 3 * times * 0.32 + 2.5)
    for axis in range(3):
        for side in (low, high):
            on_side = [p for p in panels if np.allclose(p.extent[:, axis], side[axis], atol=0.01)]
            area = width * height * depth / (high - low)[axis]
            assert max(panel.flat.area for panel in on_side) > 0.99 * area
    heads = {(panel.facing, head) for _, panel, head in texts_on(scene, panels)}
    # The back faces z. Lid and bottom read from the front, and both spines downwards.
    assert heads == {
        (UP, (0, 1, 0)),
        (DOWN, (0, 1, 0)),
        ((0, 1, 0), UP),
        ((0, -1, 0), DOWN),
        ((1, 0, 0), DOWN),
        ((-1, 0, 0), UP),
    }


@pytest.mark.parametrize(("faces", "count"), [(6, 5), (19, 8)])
def test_punched_pieces_have_bleed_and_fit_the_box(valley, faces, count):
    design = with_settings(valley, "dice", faces=(("red", "blue") * 10)[:faces], count=count)
    design = with_settings(with_settings(design, "rules", max_players=6), "board", pawn=30)
    pawns, stickers = (printout.pages for printout in punch_sheets(design, SHOP))
    assert (len(lines_in(pawns[0], DIE_CUT)), len(lines_in(pawns[0], DIE_CREASE))) == (6, 18)
    colours = Counter()
    for sheet in stickers:
        image = render(replace(sheet, bleed=0), 127)
        for cut in lines_in(sheet, DIE_CUT):
            left, top, _, bottom = shapely.bounds(cut)
            colours[image.getpixel((5 * (left - 1.5), 2.5 * (top + bottom)))] += 1
    assert sorted(colours.values()) == [faces // 2 * count, (faces + 1) // 2 * count]
    for sheet in (*pawns, *stickers):
        assert min(sheet.width, sheet.height) <= 148
        assert max(sheet.width, sheet.height) <= 210
