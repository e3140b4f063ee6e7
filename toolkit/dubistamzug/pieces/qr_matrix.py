"""The modules of a QR code that every reader decodes as UTF-8.

qrcode writes no character set marker, without which zbar misreads most umlauts. So the data's
bytes are put together here, and qrcode does the rest.
"""

from functools import cache

import numpy as np
from numpy.typing import NDArray
from qrcode import ERROR_CORRECT_Q, QRCode, base, util

from dubistamzug.cache import cached

LARGEST_VERSION = 40
_UTF8_BYTES_FOLLOW = b"\x71\xa4"  # 0111: a marker; 26: UTF-8; 0100: a byte segment
_END, _PADDING = b"\0", b"\xec\x11"


def capacity(version: int) -> int:
    """How many bytes of text a code of this version holds."""
    return _data_bytes(version) - len(_UTF8_BYTES_FOLLOW) - _length_bytes(version)


def smallest_version(text: str) -> int | None:
    """None if no QR code holds the text."""
    size = len(text.encode())
    return next((v for v in range(1, LARGEST_VERSION + 1) if capacity(v) >= size), None)


@cached
def qr_matrix(text: str, version: int) -> list[list[bool]]:
    """True where the code is dark, without its quiet zone. The version is never grown."""
    payload, size = text.encode(), _data_bytes(version)
    if len(payload) > capacity(version):
        raise ValueError(f"{len(payload)} bytes do not fit a QR code of version {version}")
    length = len(payload).to_bytes(_length_bytes(version), "big")
    stream = util.BitBuffer()
    for byte in (_UTF8_BYTES_FOLLOW + length + payload + _END + _PADDING * size)[:size]:
        stream.put(byte, 8)
    codewords = util.create_bytes(stream, base.rs_blocks(version, ERROR_CORRECT_Q))
    # The choice that qrcode would make, without placing every codeword again for each mask.
    with_each_mask: list[list[list[bool]]] = (
        _modules(codewords, version, mask=0) ^ _mask_differences(version)
    ).tolist()
    return min(with_each_mask, key=util.lost_point)


def fill_cache(texts: list[str], version: int) -> None:
    for text in texts:
        if len(text.encode()) <= capacity(version):
            qr_matrix(text, version)


def _modules(codewords: list[int], version: int, mask: int) -> NDArray[np.bool_]:
    code = QRCode(version, ERROR_CORRECT_Q, border=0, mask_pattern=mask)
    code.data_cache = codewords
    code.make(fit=False)
    return np.array(code.get_matrix())


@cache
def _mask_differences(version: int) -> NDArray[np.bool_]:
    """Where each of the eight masks differs from the first, whatever the code says."""
    blank = np.array([_modules([], version, mask) for mask in range(8)])
    return np.asarray(blank ^ blank[0])


def _data_bytes(version: int) -> int:
    return int(util.BIT_LIMIT_TABLE[ERROR_CORRECT_Q][version]) // 8


def _length_bytes(version: int) -> int:
    return int(util.length_in_bits(util.MODE_8BIT_BYTE, version)) // 8
