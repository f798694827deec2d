"""Ed25519 signatures over a release's manifest, with keys as OpenSSL or OpenSSH writes them."""

import base64
import hashlib
import os
import re
from collections.abc import Iterable, Iterator

from cryptography.exceptions import InvalidSignature, UnsupportedAlgorithm
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey

from rulebound.diagnostics import Problem, UsageError
from rulebound.files.decoding import decode, read_text
from rulebound.releases.trust import Key

PASSWORD = "RULEBOUND_KEY_PASSWORD"

# What is signed starts with this, so that a signature made for another purpose is never a release's.
_CONTEXT = b"rulebound release manifest\n"
_KEY_BYTES = 32
_PUBLIC = re.compile(r"-----BEGIN PUBLIC KEY-----.*?-----END PUBLIC KEY-----|^(?:ssh|ecdsa)-\S+[ \t]+\S+", re.S | re.M)
# A PEM fence, and how the Base64 of an OpenSSH key and of an Ed25519 PEM key begins.
_PART_OF_A_KEY = re.compile(r"(?:BEGIN|END) [A-Z0-9 ]*(?:KEY|CERTIFICATE)|AAAA[B-Z]|MCowBQYDK2Vw")
_MAKE = "make a pair with `openssl genpkey -algorithm ed25519 -out KEY` and `openssl pkey -in KEY -pubout -out KEY.pub`"


def sign(manifest: bytes, key: Ed25519PrivateKey) -> bytes:
    """The public key and then the signature, as one line of Base64."""
    return base64.b64encode(key.public_key().public_bytes_raw() + key.sign(_CONTEXT + manifest)) + b"\n"


def signer_of(manifest: bytes, signature: bytes) -> bytes | None:
    """The public key that signed exactly this manifest, or None if the signature does not hold."""
    try:
        raw = base64.b64decode(signature.strip(), validate=True)
        Ed25519PublicKey.from_public_bytes(raw[:_KEY_BYTES]).verify(raw[_KEY_BYTES:], _CONTEXT + manifest)
    except (ValueError, InvalidSignature):
        return None
    return raw[:_KEY_BYTES]


def fingerprint(public_key: bytes) -> str:
    return hashlib.sha256(public_key).hexdigest()[:16]


def read_private_key(key: Key) -> Ed25519PrivateKey:
    text, name = _contents(key)
    if "PRIVATE KEY-----" not in text:
        if _PUBLIC.search(text):
            cause = "this is a public key, and signing needs the private one"
        else:
            cause = "this is no key"
        raise UsageError(Problem("bad_key", cause, _MAKE, name))
    load = serialization.load_ssh_private_key if "OPENSSH" in text else serialization.load_pem_private_key
    try:
        loaded = load(text.encode(), os.environ.get(PASSWORD, "").encode() or None)
    except (TypeError, ValueError, UnsupportedAlgorithm) as error:
        message = f"the private key cannot be read: {str(error).partition('. ')[0]}"
        fix = f"for an encrypted key, put its passphrase in {PASSWORD}; for any other, leave that unset"
        raise UsageError(Problem("bad_key", message, fix, name)) from None
    if not isinstance(loaded, Ed25519PrivateKey):
        raise UsageError(Problem("bad_key", "this is not an Ed25519 key", _MAKE, name))
    return loaded


def read_public_keys(keys: Iterable[Key]) -> set[bytes]:
    """A file may hold several keys."""
    return {public for key in keys for public in _public_keys(*_contents(key))}


def _public_keys(text: str, name: str) -> Iterator[bytes]:
    if "PRIVATE KEY-----" in text:
        fix = "keep it where releases are made, and trust its public half: `openssl pkey -in KEY -pubout`"
        raise UsageError(Problem("bad_key", "this is a private key", fix, name))
    for block in _key_blocks(text, name) or [text]:
        load = serialization.load_pem_public_key if block.startswith("-") else serialization.load_ssh_public_key
        try:
            loaded = load(block.encode())
        except (ValueError, UnsupportedAlgorithm):
            loaded = None
        if not isinstance(loaded, Ed25519PublicKey):
            raise UsageError(Problem("bad_key", "this is not an Ed25519 public key", _MAKE, name))
        yield loaded.public_bytes_raw()


def _key_blocks(text: str, name: str) -> list[str]:
    """Labels and comments may stand between the keys, but no key is passed over in silence."""
    lines = [line.strip() for line in text.splitlines()]
    uncommented = "\n".join("" if line.startswith("#") else line for line in lines)
    # The line breaks stay, so that what is left over keeps its line number.
    left_over = _PUBLIC.sub(lambda key: "\n" * key[0].count("\n"), uncommented)
    for number, line in enumerate(left_over.split("\n"), 1):
        if _PART_OF_A_KEY.search(line):
            fix = "give each public key whole, on lines of its own; a line that starts with # is not read"
            raise UsageError(Problem("bad_key", "the key on this line cannot be read", fix, name, number))
    return _PUBLIC.findall(uncommented)


def _contents(key: Key) -> tuple[str, str]:
    """The key's text, and what messages call it. That is never the text itself, which may be secret."""
    if isinstance(key, bytes):
        return decode(key, "the key"), "the key"
    if isinstance(key, str) and ("-----BEGIN" in key or "ssh-ed25519 " in key):
        return key, "the key"
    return read_text(os.fspath(key)), os.fspath(key)
