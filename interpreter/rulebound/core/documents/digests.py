"""Digests of plain data, the same on every machine."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from typing import Any

from pydantic_core import PydanticSerializationError, to_json


def digest_of(data: Any) -> str:
    text = json.dumps(data, sort_keys=True, separators=(",", ":"), ensure_ascii=False)
    return _digest(text.encode("utf-8", "surrogatepass"))


def digest_of_texts(texts: Mapping[str, str] | Sequence[tuple[str, str]]) -> str:
    """Equal to `digest_of`, and three times as fast. The two write text alike, but not numbers."""
    ordered = dict(sorted(texts.items())) if isinstance(texts, Mapping) else texts
    try:
        return _digest(to_json(ordered))
    except PydanticSerializationError:  # half of a surrogate pair
        return digest_of(ordered)


def _digest(written: bytes) -> str:
    return "sha256:" + hashlib.sha256(written).hexdigest()
