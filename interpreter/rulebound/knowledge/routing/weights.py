"""`weights.lock`: the weights that were fitted from a pack's examples, as sorted JSON with one weight a line."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from rulebound.diagnostics import PackError, Problem

FORMAT = 1
MAX_WEIGHT = 300
OUT_OF_SCOPE = "oos"
_REFIT = "the file is generated: run `rulebound fit` on the pack to write it again"


@dataclass(frozen=True)
class Weights:
    intents: Mapping[str, Mapping[str, float]]
    """Per intent, `oos` included: feature to weight, with two decimals."""
    fitted_from: dict[str, str]
    """Digests of what the fit read."""


def dump_weights(weights: Weights) -> str:
    """The text of the file. Equal weights give equal text."""
    document = {
        "format": FORMAT,
        "fittedFrom": dict(sorted(weights.fitted_from.items())),
        "intents": {intent: dict(sorted(table.items())) for intent, table in sorted(weights.intents.items())},
    }
    return json.dumps(document, ensure_ascii=False, indent=1) + "\n"


def parse_weights(text: str, name: str) -> Weights:
    """Read the text of the file that messages call `name`. Raises `PackError`."""
    document = _document(text.removeprefix("\ufeff"), name)
    if unknown := sorted(document.keys() - {"format", "fittedFrom", "intents"}):
        raise _damaged(name, f"`{unknown[0]}` is not a field of this file", unknown[0])
    digests, intents = document.get("fittedFrom"), document.get("intents")
    if not isinstance(digests, dict) or not all(isinstance(digest, str) for digest in digests.values()):
        raise _damaged(name, "`fittedFrom` must map names to digests", "fittedFrom")
    if not isinstance(intents, dict):
        raise _damaged(name, "`intents` must map each intent to its weights", "intents")
    for intent, table in intents.items():
        if not isinstance(table, dict) or not _are_weights(list(table.values())):
            message = f"`{intent}` must map features to numbers from -{MAX_WEIGHT} to {MAX_WEIGHT}"
            raise _damaged(name, message, f"intents.{intent}")
    return Weights(intents, digests)


def _document(text: str, name: str) -> dict[str, Any]:
    try:
        # NaN and Infinity stay text, and so fail the check for numbers.
        document = json.loads(text, parse_constant=str)
    except json.JSONDecodeError as error:
        cause = error.msg
        if "\n<<<<<<< " in f"\n{text}":
            cause = "it holds an unresolved merge conflict"
        raise PackError(
            Problem("bad_weights", f"this is not valid JSON: {cause}", _REFIT, name, error.lineno, error.colno)
        ) from None
    except (RecursionError, ValueError):
        raise _damaged(name, "the JSON is nested too deeply, or has a number that is too long") from None
    version = None
    if isinstance(document, dict):
        version = document.get("format")
    if type(version) is not int or version < 1:
        raise _damaged(name, "this is not a file of weights: it has no `format` number", "format")
    if version > FORMAT:
        message = f"the weights have format {version}, and this version of Rulebound reads format {FORMAT}"
        fix = "upgrade Rulebound, or run `rulebound fit` on the pack"
        raise PackError(Problem("newer_format", message, fix, name, field="format"))
    return dict(document)


def _are_weights(values: list[Any]) -> bool:
    return set(map(type, values)) <= {int, float} and max(map(abs, values), default=0) <= MAX_WEIGHT


def _damaged(name: str, message: str, field: str = "") -> PackError:
    return PackError(Problem("bad_weights", message, _REFIT, name, field=field))
