import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from qrcode import ERROR_CORRECT_Q, QRCode, base, util

from dubistamzug.graphics import Scene
from dubistamzug.pieces.qr import qr_tile, tile_size
from dubistamzug.pieces.qr_matrix import capacity, qr_matrix, smallest_version
from dubistamzug.press.raster import render
from support.printed import read_by_zbar
from support.scenes import zxing_reads


def printed(text, version):
    size = tile_size(version)
    return render(Scene(size, size, [qr_tile(text, size / 2, size / 2, version)]), 130)


def test_capacity_is_the_standards_less_one_byte_for_the_marker():
    assert [capacity(version) for version in range(1, 9)] == [10, 19, 31, 45, 59, 73, 85, 107]


@pytest.mark.parametrize("version", [1, 4, 8, 10])
def test_a_code_filled_to_the_last_byte_is_read_by_both_decoders(version):
    text = "ö" * (capacity(version) // 2) + "x" * (capacity(version) % 2)
    image = printed(text, version)
    assert zxing_reads(image) == read_by_zbar([image]) == [text]


@settings(max_examples=25)
@given(st.text("aZ09 .-äöüßŠčő’", min_size=1, max_size=15))
def test_any_name_comes_back_from_a_code_of_the_same_size(text):
    assert [len(row) for row in qr_matrix(text, 4)] == [33] * 33
    assert zxing_reads(printed(text, 4)) == [text]


@pytest.mark.parametrize("version", range(1, 11))
def test_no_module_differs_from_what_qrcode_makes_of_the_same_bits(version):
    """A decoder would correct a few wrong modules in silence."""
    text = "Wörgl"
    stream = util.BitBuffer()
    header = [(0b0111, 4), (26, 8), (0b0100, 4), (6, 8 if version < 10 else 16)]
    padding = [(byte, 8) for byte in b"\0" + b"\xec\x11" * 99]
    for value, width in [*header, *((byte, 8) for byte in text.encode()), *padding]:
        stream.put(value, width)
    theirs = QRCode(version, ERROR_CORRECT_Q)
    theirs.data_cache = util.create_bytes(stream, base.rs_blocks(version, ERROR_CORRECT_Q))
    theirs.make(fit=False)
    assert qr_matrix(text, version) == theirs.modules


def test_the_version_is_never_grown():
    with pytest.raises(ValueError, match="46 bytes"):
        qr_matrix("x" * 46, 4)
    assert smallest_version("x" * 46) == 5
    assert smallest_version("x" * 2000) is None
