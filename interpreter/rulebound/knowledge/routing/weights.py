"""`weights.lock`: the weights that were fitted from a pack's examples, as sorted JSON with one weight a line."""

import json
from collections.abc import Collection, Mapping
from dataclasses import asdict, dataclass, field, fields, replace
from typing import Any

from rulebound.diagnostics import PackError, Problem

FORMAT = 2
MAX_WEIGHT = 300
OUT_OF_SCOPE = "oos"
ORIGINS = ("examples", "answer", "related")
"""What evidence calls each of `Weights.by_origin`."""
_TABLES = ("intents", "answers", "related")
_FIELDS = {1: {"format", "fittedFrom", "intents"}, 2: {"format", "fittedFrom", "scale", "taughtBy", *_TABLES}}
_REFIT = "the file is generated: run `rulebound fit` on the pack to write it again"

Tables = Mapping[str, Mapping[str, float]]
"""Per intent: feature to weight, with two decimals."""


@dataclass(frozen=True)
class Scale:
    """How the weights become a confidence. `weights.schema.json` describes each number. The defaults are format 1's."""

    bar: float = 0.0
    ceiling: float = 0.0
    word: float = 1.0
    character: float = 1.0
    part: float = 1.0
    pair: float = 1.0
    everyday: float = 1.0
    unsaid: float = 0.0
    damping: float = 0.25
    doubt: float = 1.0
    caution: float = 0.0
    strictness: float = 1.0
    reassurance: float = 0.0
    related: float = 0.0


@dataclass(frozen=True)
class Weights:
    intents: Tables
    """From the examples, those of `oos` included."""
    fitted_from: dict[str, str]
    """Digests of what the fit read."""
    answers: Tables = field(default_factory=dict)
    """From the text of the facts that each intent leads to."""
    related: Tables = field(default_factory=dict)
    """From an embedding model: whole words only."""
    taught_by: str = ""
    """The name of that model."""
    scale: Scale = Scale()
    format: int = FORMAT

    @property
    def by_origin(self) -> tuple[Tables, Tables, Tables]:
        return self.intents, self.answers, self.related

    def entries(self) -> dict[tuple[str, str, str], float]:
        """Every weight, by its origin, intent and feature."""
        return {
            (origin, intent, feature): weight
            for origin, tables in zip(ORIGINS, self.by_origin, strict=True)
            for intent, table in tables.items()
            for feature, weight in table.items()
        }

    def only(self, intents: Collection[str]) -> "Weights":
        """Without the weights of any other intent."""
        examples, answers, related = (
            {intent: table for intent, table in tables.items() if intent in intents} for tables in self.by_origin
        )
        return replace(self, intents=examples, answers=answers, related=related)


def dump_weights(weights: Weights) -> str:
    """The text of the file. Equal weights give equal text."""
    document: dict[str, Any] = {
        "format": FORMAT,
        "fittedFrom": dict(sorted(weights.fitted_from.items())),
        "taughtBy": weights.taught_by,
        "scale": asdict(weights.scale),
    }
    for name, tables in zip(_TABLES, weights.by_origin, strict=True):
        document[name] = {intent: dict(sorted(table.items())) for intent, table in sorted(tables.items())}
    return json.dumps(document, ensure_ascii=False, indent=1) + "\n"


def parse_weights(text: str, name: str) -> Weights:
    """Read the text of the file that messages call `name`. Raises `PackError`."""
    document = _document(text.removeprefix("\ufeff"), name)
    unknown = sorted(document.keys() - _FIELDS[document["format"]])
    if unknown:
        raise _damaged(name, f"`{unknown[0]}` is not a field of this file", unknown[0])
    digests = document.get("fittedFrom")
    if not isinstance(digests, dict) or not all(isinstance(digest, str) for digest in digests.values()):
        raise _damaged(name, "`fittedFrom` must map names to digests", "fittedFrom")
    examples = _tables(document, "intents", name)
    if document["format"] == 1:
        return Weights(examples, digests, format=1)
    if not isinstance(document.get("taughtBy"), str):
        raise _damaged(name, "`taughtBy` must be the name of a model, or empty", "taughtBy")
    answers = _tables(document, "answers", name)
    related = _tables(document, "related", name)
    return Weights(examples, digests, answers, related, document["taughtBy"], _scale(document.get("scale"), name))


def _tables(document: dict[str, Any], key: str, name: str) -> Tables:
    tables = document.get(key)
    if not isinstance(tables, dict):
        raise _damaged(name, f"`{key}` must map each intent to its weights", key)
    for intent, table in tables.items():
        if not isinstance(table, dict) or not _are_weights(list(table.values())):
            message = f"`{intent}` must map features to numbers from -{MAX_WEIGHT} to {MAX_WEIGHT}"
            raise _damaged(name, message, f"{key}.{intent}")
    return tables


def _scale(numbers: Any, name: str) -> Scale:
    names = [each.name for each in fields(Scale)]
    is_known = isinstance(numbers, dict) and numbers.keys() <= set(names)
    if not is_known or not _are_weights(list(numbers.values())) or min(numbers.values(), default=0) < 0:
        raise _damaged(name, f"`scale` must have only {', '.join(names)}, each from 0 to {MAX_WEIGHT}", "scale")
    return Scale(**numbers)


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
        message = f"the weights have format {version}, and this version of Rulebound reads up to format {FORMAT}"
        fix = "upgrade Rulebound, or run `rulebound fit` on the pack"
        raise PackError(Problem("newer_format", message, fix, name, field="format"))
    return dict(document)


def _are_weights(values: list[Any]) -> bool:
    return set(map(type, values)) <= {int, float} and max(map(abs, values), default=0) <= MAX_WEIGHT


def _damaged(name: str, message: str, field: str = "") -> PackError:
    return PackError(Problem("bad_weights", message, _REFIT, name, field=field))
