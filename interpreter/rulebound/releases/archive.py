"""A release file: a pack's rules, weights and suite, under a manifest of their hashes that may be signed."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from rulebound.core.documents.digests import digest_of
from rulebound.core.documents.document import parse_yaml
from rulebound.core.pack.folder import MANIFEST as PACK_FILE
from rulebound.core.pack.model import Pack
from rulebound.diagnostics import PackError, Problem
from rulebound.files.decoding import open_bytes
from rulebound.files.limits import MAX_RELEASE_BYTES
from rulebound.releases.container import damaged, is_whole, pack_entries, unpack_entries
from rulebound.releases.located import Located
from rulebound.releases.stored import read_stored
from rulebound.releases.trust import Key, TrustedKeys, configured_keys, refuse_unsigned
from rulebound.versions import ENGINE_VERSION

if TYPE_CHECKING:
    from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

FORMAT = 2
MANIFEST = "manifest.json"
SIGNATURE = "manifest.sig"

_RULES = "rules/"
_SUITE = "suite/"
# The only version that wrote manifests without `engine`.
_FORMAT_1_ENGINE = "0.1.0"


@dataclass(frozen=True)
class ReleaseInfo:
    name: str
    version: str
    digest: str
    """The digest that receipts name: that of the rules and weights."""
    path: Path
    signer: str | None
    """The fingerprint of the key that signed it."""

    @property
    def signed(self) -> bool:
        return self.signer is not None

    def to_dict(self) -> dict[str, Any]:
        named = {"name": self.name, "version": self.version, "digest": self.digest, "path": str(self.path)}
        return named | {"signed": self.signed, "signer": self.signer}


def write_release(pack: Pack, suite_files: Mapping[str, str], key: "Ed25519PrivateKey | None" = None) -> bytes:
    """Nothing of the machine, the time or the user goes in."""
    entries = {_RULES + name: text.encode() for name, text in pack.files.items()}
    entries |= {_SUITE + name: text.encode() for name, text in suite_files.items()}
    hashes = {name: _hash(entries[name]) for name in sorted(entries)}
    manifest = {"format": FORMAT, "engine": ENGINE_VERSION, **pack.identity, "files": hashes}
    entries[MANIFEST] = (json.dumps(manifest, ensure_ascii=False, indent=2) + "\n").encode()
    if key is not None:
        from rulebound.releases.signing import sign

        entries[SIGNATURE] = sign(entries[MANIFEST], key)
    return pack_entries(entries)


def read_bytes(path: Path) -> bytes:
    """Reads no more than it takes to see that a file is too large."""
    with open_bytes(path) as stream:
        return stream.read(min(path.stat().st_size, MAX_RELEASE_BYTES) + 1)


def read_release(data: bytes, name: str, trusted_keys: TrustedKeys = None) -> Located:
    """The pack in a file that messages call `name`. Raises `PackError` if it is damaged, altered or not trusted."""
    return verify(data, name, configured_keys(trusted_keys)).located


class Verified(NamedTuple):
    info: ReleaseInfo
    located: Located


def verify(data: bytes, name: str, keys: list[Key]) -> Verified:
    """With no keys, any signer or none is accepted. No rule is parsed before the hashes and the signature hold."""
    entries = unpack_entries(data, name)
    if MANIFEST not in entries:
        raise damaged(name, f"it has no {MANIFEST}")
    written, signature = entries.pop(MANIFEST), entries.pop(SIGNATURE, None)
    manifest = read_stored(written, name, "release", FORMAT, lambda cause: damaged(name, f"{MANIFEST}: {cause}"))
    _check_hashes(entries, manifest["files"], name)
    signer = _check_signature(written, signature, keys, name)
    if not is_whole(data):
        raise damaged(name, "its checksum does not hold")
    rules, suite = _texts(entries, _RULES, name), _texts(entries, _SUITE, name)
    _check_identity(manifest, rules, name)
    info = ReleaseInfo(manifest["name"], manifest["version"], manifest["digest"], Path(name), signer)
    engine = manifest.get("engine", _FORMAT_1_ENGINE)
    return Verified(info, Located(rules, name, None, suite or None, str(Path(name, _SUITE)), engine))


def _hash(data: bytes) -> str:
    return "sha256:" + hashlib.sha256(data).hexdigest()


def _check_hashes(entries: Mapping[str, bytes], hashes: Mapping[str, str], name: str) -> None:
    for path in sorted(entries.keys() | hashes.keys()):
        if path not in hashes:
            raise damaged(name, f"`{path}` is not in its manifest")
        if path not in entries:
            raise damaged(name, f"`{path}` is missing")
        if _hash(entries[path]) != hashes[path]:
            raise damaged(name, f"`{path}` does not have the hash that its manifest records")


def _check_signature(manifest: bytes, signature: bytes | None, keys: list[Key], name: str) -> str | None:
    if signature is None and not keys:
        return None
    from rulebound.releases.signing import fingerprint, read_public_keys, signer_of

    trusted = read_public_keys(keys)
    if signature is None:
        raise refuse_unsigned(name, "a release without a signature")
    signer = signer_of(manifest, signature)
    if signer is None:
        raise damaged(name, "its signature does not hold")
    if keys and signer not in trusted:
        message = f"the release is signed by the key {fingerprint(signer)}, which is not trusted"
        fix = f"use a release signed by {' or '.join(sorted(map(fingerprint, trusted)))}"
        raise PackError(Problem("untrusted_key", message, fix, name))
    return fingerprint(signer)


def _texts(entries: Mapping[str, bytes], prefix: str, name: str) -> dict[str, str]:
    try:
        return {path.removeprefix(prefix): data.decode() for path, data in entries.items() if path.startswith(prefix)}
    except UnicodeDecodeError:
        raise damaged(name, f"a file under {prefix} is not UTF-8 text") from None


def _check_identity(manifest: Mapping[str, Any], rules: Mapping[str, str], name: str) -> None:
    if digest_of(rules) != manifest["digest"]:
        raise damaged(name, "its rules do not have the digest that its manifest records")
    document = parse_yaml(rules.get(PACK_FILE, ""), str(Path(name, PACK_FILE)))
    for field in ("name", "version"):
        if not isinstance(document.data, dict) or document.source((field,)) != manifest[field]:
            raise damaged(name, f"its manifest and its {PACK_FILE} disagree on the {field}")
