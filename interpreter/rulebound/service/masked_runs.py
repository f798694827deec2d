"""A run's input and result as they may be stored: masked in every form in which the run repeats a text."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from typing import Any

from rulebound.core.pack.model import Toolset
from rulebound.host.masking import Masker
from rulebound.knowledge.text.language import Language

_HIDDEN = "[…]"

Json = dict[str, Any]


def masked_case(masker: Masker, given: Any, result: Mapping[str, Any]) -> tuple[Any, Json]:
    """Of a pack with its own schemas."""
    return masker.data(given), {**result, "run": masker.data(result["run"]), "gate": masker.data(result["gate"])}


def masked_question(masker: Masker, language: Language, given: Json, result: Json) -> tuple[Json, Json]:
    """Of a knowledge pack. They are the very same objects where there is nothing to change."""
    run = result["run"]
    if run["memory"]:
        # It is large, and may be made of what was hidden.
        result = {**result, "run": {**run, "memory": None}}
    query = masker.text(given["query"])
    if query == given["query"] and not given.get("memory") and not given.get("feedback"):
        # All the rest of this result is the pack's own text.
        return given, result
    stored, masked = masked_case(masker, {**given, "memory": None}, result)
    classification = masked["run"]["classification"]
    if query != given["query"]:
        # Once it is normalised, a secret may no longer have the shape that a mask looks for.
        classification["expandedQuery"] = language.normalise(query)
        _hide_pieces(masked, _piece_finder(language, given["query"], masker.without_replacements(query)))
    del stored["memory"]
    if given.get("memory") is not None:
        said = masker.without_replacements(f"{query} {classification['expandedQuery']}")
        stored["memory"] = _memory_in_use(masker, language, given["memory"], said)
        masked["run"]["control"]["warnings"] = [_without_token(each) for each in masked["run"]["control"]["warnings"]]
    return stored, masked


def _piece_finder(language: Language, query: str, masked_query: str) -> Callable[[str], bool]:
    """A number written in groups, or an address, is cut into tokens that no mask would match."""
    whole = language.term_key(query)
    left = language.term_key(masked_query)

    def is_piece(token: str) -> bool:
        key = language.term_key(token)
        return key in whole and key not in left

    return is_piece


def _hide_pieces(result: Json, is_piece: Callable[[str], bool]) -> None:
    for ranked in result["run"]["classification"]["ranked"]:
        for evidence in ranked["evidence"]:
            if is_piece(evidence["token"]):
                evidence["token"] = _HIDDEN
    answer = result["run"]["answer"]

    def hide(value: Any) -> Any:
        if isinstance(value, dict):
            return {name: hide(item) for name, item in value.items()}
        if isinstance(value, list):
            return [hide(item) for item in value]
        if isinstance(value, str) and is_piece(value):
            # What a rule read, such as an unknown error code, its message may repeat.
            answer["text"] = answer["text"].replace(value, _HIDDEN)
            return _HIDDEN
        return value

    for check in result["gate"]["checks"]:
        check["values"] = hide(check["values"])


def _memory_in_use(masker: Masker, language: Language, memory: Mapping[str, Mapping[str, Any]], said: str) -> Json:
    """Only the tokens that the masked question holds. Another may be a piece of what an earlier run had hidden."""
    visible = language.term_key(said)
    kept: Json = {}
    for intent, weights in memory.items():
        used = {token: weight for token, weight in weights.items() if _is_in(language.term_key(token), visible)}
        kept[masker.text(intent)] = masker.data(used)
    return kept


def _is_in(key: str, text: str) -> bool:
    return bool(key) and key in text


def _without_token(warning: str) -> str:
    """A warning is a code, an intent and perhaps a token."""
    return ": ".join(warning.split(": ")[:2])


def identifiers(toolset: Toolset, given: Any, trace: Sequence[Mapping[str, Any]]) -> Iterator[Any]:
    """What a run is about: the values of its approval's subject, and those by which records are looked up."""
    lookups = {tool.id: tool.lookup for tool in toolset.tools.values() if tool.lookup}
    names = {*toolset.subject, *(name for lookup in lookups.values() for name in lookup.by)}
    yield from _values_named(names, given)
    for call in trace:
        yield from _values_named(names, call["arguments"])
        if call["tool"] in lookups and lookups[call["tool"]].id_field in names:
            yield from call["returned"]


def _values_named(names: Collection[str], value: Any) -> Iterator[Any]:
    if isinstance(value, Mapping):
        yield from (item for name, item in value.items() if name in names)
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            yield from _values_named(names, item)
