"""Reads the JSON files that Rulebound writes about releases."""

import json
from collections.abc import Callable
from typing import Any

from rulebound.core.documents.schema import shipped_schema
from rulebound.diagnostics import PackError, newer_format


def read_stored(data: bytes, name: str, schema: str, known: int, refuse: Callable[[str], PackError]) -> dict[str, Any]:
    try:
        document = json.loads(data)
    except (ValueError, RecursionError):
        raise refuse("it is not valid JSON") from None
    if newer := newer_format(document, known, "file", name):
        raise PackError(newer)
    if problems := shipped_schema(schema).problems(document):
        raise refuse(problems[0].message)
    return dict(document)
