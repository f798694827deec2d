"""Reads the JSON files that Rulebound writes about releases."""

import json
from collections.abc import Callable
from typing import Any

from rulebound.diagnostics import PackError, Problem
from rulebound.pack.schema import shipped_schema


def read_stored(data: bytes, name: str, schema: str, known: int, refuse: Callable[[str], PackError]) -> dict[str, Any]:
    """The format is looked at first, since a newer file need not fit today's schema."""
    try:
        document = json.loads(data)
    except (ValueError, RecursionError):
        raise refuse("it is not valid JSON") from None
    found = document.get("format") if isinstance(document, dict) else None
    if isinstance(found, int) and found > known:
        message = f"this file has format {found}, and this Rulebound reads up to format {known}"
        raise PackError(Problem("newer_format", message, "upgrade Rulebound", name))
    if problems := shipped_schema(schema).problems(document):
        raise refuse(problems[0].message)
    return dict(document)
