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
    newer = newer_format(document, known, "file", name)
    if newer:
        raise PackError(newer)
    problems = shipped_schema(schema).problems(document)
    if problems:
        raise refuse(problems[0].message)
    return dict(document)
