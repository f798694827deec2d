"""Digests of plain data, the same on every machine."""

import hashlib
import json
from typing import Any

_CANONICAL = json.JSONEncoder(sort_keys=True, separators=(",", ":"), ensure_ascii=False)


def digest_of(data: Any) -> str:
    written = _CANONICAL.encode(data).encode("utf-8", "surrogatepass")
    return "sha256:" + hashlib.sha256(written).hexdigest()
