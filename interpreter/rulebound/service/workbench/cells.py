"""Any value of a rule or a case as the text of one field, and back."""

import json
from typing import Any

from pydantic_core import from_json

COMPUTED = "="


def text_of(value: Any) -> str:
    """Text is shown as it is, unless it would be read back as something else."""
    is_plain = isinstance(value, str) and value.isprintable() and not value.startswith(COMPUTED)
    if is_plain and value and value_of(value) == value:
        return str(value)
    return json.dumps(value, ensure_ascii=False, default=str)


def value_of(text: str) -> Any:
    """What is not JSON, as `12.5`, `true`, `null` and `["a"]` are, is text."""
    try:
        return from_json(text, allow_inf_nan=False)
    except ValueError:
        return text.strip()
