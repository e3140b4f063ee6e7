"""Encrypts what the access code locks; templates/site/scripts/vault.js opens it.

A sealed item is the format's version (one byte), a nonce (twelve) and AES-256-GCM's output.
"""

import hashlib
import hmac
from base64 import b64encode
from dataclasses import dataclass, field
from functools import lru_cache

from cryptography.hazmat.primitives.ciphers.aead import AESGCM

from dubistamzug.edition.access import access_code, tidy_code
from dubistamzug.edition.model import Edition

VERSION = b"\x01"
ITERATIONS = 600_000
NONCE_BYTES = 12
SEALED_ENDING = ".locked"


@dataclass(frozen=True)
class Vault:
    salt: bytes
    secret: bytes = field(repr=False)

    def seal(self, content: bytes) -> bytes:
        # A keyed hash of the content keeps builds identical, and gives other content another nonce.
        nonce = hmac.digest(self._key(b"nonce"), content, "sha256")[:NONCE_BYTES]
        return VERSION + nonce + AESGCM(self._key(b"content")).encrypt(nonce, content, VERSION)

    def seal_text(self, text: str) -> str:
        return b64encode(self.seal(text.encode("utf-8"))).decode("ascii")

    def parameters(self) -> dict[str, str | int]:
        """What a browser needs to derive the key, and an empty sealed text to test it on."""
        salt = b64encode(self.salt).decode("ascii")
        return {"salt": salt, "iterations": ITERATIONS, "probe": self.seal_text("")}

    def _key(self, purpose: bytes) -> bytes:
        return hmac.digest(self.secret, purpose, "sha256")


def vault_for(edition: Edition) -> Vault | None:
    """None when the edition has no access code."""
    code = access_code(edition)
    if not code:
        return None
    settings = edition.settings
    identity = (settings.title, settings.site.url, settings.site.publisher)
    stations = (station.id for station in edition.stations)
    salt = hashlib.sha256("\n".join((*identity, *stations)).encode("utf-8")).digest()[:16]
    return _vault(tidy_code(code).encode("utf-8", "replace"), salt)


@lru_cache(maxsize=2)
def _vault(password: bytes, salt: bytes) -> Vault:
    """Slow on purpose, and never kept on disk."""
    return Vault(salt, hashlib.pbkdf2_hmac("sha256", password, salt, ITERATIONS))
