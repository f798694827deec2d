"""Values on their way out of the engine."""

from decimal import Decimal
from typing import Any

SIMPLE = frozenset({str, int, float, bool, type(None)})


def plain(value: Any) -> Any:
    """A copy that JSON can hold. Exact decimals become text, since a JSON number may be read back as a float."""
    if type(value) in SIMPLE:
        return value
    if isinstance(value, dict):
        copy = dict(value)
        for key, item in value.items():
            if type(item) not in SIMPLE:
                copy[key] = plain(item)
        return copy
    if isinstance(value, list | tuple):
        return [item if type(item) in SIMPLE else plain(item) for item in value]
    if isinstance(value, Decimal):
        digits = format(value, "f")
        if "." in digits:
            return digits.rstrip("0").rstrip(".")
        return digits
    return value
