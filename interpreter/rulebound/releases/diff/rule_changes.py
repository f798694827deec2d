"""What changed between two packs' rules, by id. Comments, layout and the file that a rule is in do not count."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from rulebound.core.pack.folder import GATES
from rulebound.core.pack.model import Pack
from rulebound.knowledge.model import WEIGHTS, knowledge_of
from rulebound.phrases import clipped, shared_start, shortened, some
from rulebound.releases.diff.rule_index import ORDERED, Key, Rule, flatten

Change = Literal["added", "removed", "changed"]

WEIGHTS_KEY = Key("weights", WEIGHTS)

_KINDS = (
    *("contract", "threshold", "table", "row", "order", "stage", "value", "tool", "part", "pattern"),
    *("intent", "keyword", "synonym", "examples", "weights", "node", "edge", "source", "message", "mask"),
    *("preset", "setting"),
)
_MOST_ITEMS = 8
_MOST_DETAILS = 12
_MOST_CHARACTERS = 300
_MOST_OF_DATA = 100
_CONTEXT = 24


@dataclass(frozen=True)
class RuleChange:
    key: Key
    change: Change
    old: Any
    new: Any
    summary: str
    """What happened to it, in a few words: `0.55 → 0.6`."""
    details: tuple[str, ...] = ()
    file: str = ""
    line: int = 0
    """Where it is in the new pack or, if it was removed, in the old."""
    is_fitted: bool = field(default=False, repr=False)
    """Whether it is among what the weights are fitted from."""

    @property
    def kind(self) -> str:
        return self.key.kind

    @property
    def id(self) -> str:
        kind, id, parent = self.key
        if kind == "edge":
            return f"{parent} → {id}"
        if kind == "order":
            if parent:
                return f"{id}s of {parent}"
            return f"{id}s"
        if kind in ("keyword", "value"):
            return f"{parent}/{id}"
        if kind == "setting":
            return f"{parent}.{id}"
        return id

    @property
    def place(self) -> str:
        if self.line:
            return f"{self.file}:{self.line}"
        return self.file

    def __str__(self) -> str:
        return f"{self.kind} `{self.id}` {self.summary}"

    def to_dict(self) -> dict[str, Any]:
        named = {"kind": self.kind, "id": self.id, "change": self.change, "old": self.old, "new": self.new}
        return named | {"text": str(self), "details": list(self.details), "file": self.file, "line": self.line}


def rule_changes(old: Pack, new: Pack) -> list[RuleChange]:
    """Gates first, and wording last. However many weights differ, they are one change."""
    before, after = rules_of(old, new)
    changes = [
        _change(before.get(key), after.get(key), old, new)
        for key in {**after, **before}
        if key != Key("setting", "version", "pack") and _differs(before.get(key), after.get(key))
    ]
    changes += _reorderings(before, after)
    if knowledge_of(old).weights != knowledge_of(new).weights:
        changes.append(_weights_change(old, new))
    return sorted(changes, key=lambda change: _KINDS.index(change.kind))


def rules_of(old: Pack, new: Pack) -> tuple[dict[Key, Rule], dict[Key, Rule]]:
    """What both packs have is taken apart, so that one row or keyword can change alone. What one has stays whole."""
    split = _containers(old) & _containers(new)
    return flatten(old, split), flatten(new, split)


def siblings(rules: Mapping[Key, Rule]) -> dict[Key, list[Key]]:
    """The rules whose order counts, under the key that a change of that order has."""
    groups = defaultdict(list)
    for key in rules:
        if key.kind in ORDERED:
            groups[Key("order", key.kind, key.parent)].append(key)
    return groups


def shown(value: Any, limit: int = _MOST_CHARACTERS) -> str:
    """A value on one line."""
    is_text = isinstance(value, str) and value.strip()
    if is_text:
        return shortened(value, limit)
    return clipped(json.dumps(value, ensure_ascii=False), limit)


def arrow(old: Any, new: Any) -> str:
    """`old → new`. Long texts are cut to the part that differs, with a little around it."""
    if not (isinstance(old, str) and isinstance(new, str)):
        return f"{shown(old, _MOST_OF_DATA)} → {shown(new, _MOST_OF_DATA)}"
    start = shared_start(old, new)
    end = shared_start(old[start:][::-1], new[start:][::-1])
    if end > 2 * _CONTEXT:
        old, new = (f"{text[: _CONTEXT - end]}…" for text in (old, new))
    if start > 2 * _CONTEXT:
        old, new = (f"…{text[start - _CONTEXT :]}" for text in (old, new))
    if shown(old) == shown(new):
        # Only the spacing differs, which one line would hide.
        old, new = (json.dumps(text, ensure_ascii=False).replace("  ", " ␣") for text in (old, new))
    return f"{shown(old)} → {shown(new)}"


def _containers(pack: Pack) -> set[Key]:
    tables = pack.documents[GATES].data.get("tables", ())
    return {
        *(Key("intent", id) for id in knowledge_of(pack).intents),
        *(Key("stage", stage.id) for stage in pack.stages),
        *(Key("table", table["id"]) for table in tables),
    }


def _differs(old: Rule | None, new: Rule | None) -> bool:
    if old is None or new is None:
        return True
    if old.key.kind in ("examples", "synonym"):
        return set(old.value) != set(new.value)
    return not _same(old.value, new.value)


def _same(old: Any, new: Any) -> bool:
    """As `==`, except that true is not 1."""
    if isinstance(old, dict) and isinstance(new, dict):
        return old.keys() == new.keys() and all(_same(value, new[name]) for name, value in old.items())
    if isinstance(old, list) and isinstance(new, list):
        return len(old) == len(new) and all(map(_same, old, new))
    return bool(old == new) and isinstance(old, bool) == isinstance(new, bool)


def _change(before: Rule | None, after: Rule | None, old: Pack, new: Pack) -> RuleChange:
    rule = after or before
    assert rule is not None
    was: Any = before.value if before else None
    now: Any = after.value if after else None
    change: Change
    if before and after:
        change = "changed"
    elif after:
        change = "added"
    else:
        change = "removed"
    lines: list[str] = []
    if rule.key.kind in ("examples", "synonym"):
        summary = _list_change(was or [], now or [])
    elif all(isinstance(side.value, dict) for side in (before, after) if side):
        summary, lines = change, list(_details(was, now) if before and after else _fields(rule.value))
        if before and after and len(lines) == 1:
            summary = lines.pop()
    elif before and after:
        summary = _value_change(was, now)
    else:
        summary = f"{change}: {shown(rule.value)}"
    if len(lines) > _MOST_DETAILS:
        lines[_MOST_DETAILS:] = [f"and {len(lines) - _MOST_DETAILS} more"]
    if after:
        home = new
    else:
        home = old
    line = home.documents[rule.file].problem(rule.path, "", "").line
    fitted = _is_fitted(rule, was, now, home)
    return RuleChange(rule.key, change, was, now, summary, tuple(lines), rule.file, line, fitted)


def _is_fitted(rule: Rule, was: Any, now: Any, home: Pack) -> bool:
    knowledge = knowledge_of(home)
    if rule.key.kind == "edge":
        return (
            not (was and now) and rule.key.parent in knowledge.intents and bool(knowledge.graph.nodes[rule.key.id].asks)
        )
    taught_by = {"intent": "examples", "node": "asks"}.get(rule.key.kind)
    if taught_by:
        return set((was or {}).get(taught_by, ())) != set((now or {}).get(taught_by, ()))
    return rule.key.kind in ("examples", "synonym")


def _fields(value: Mapping[str, Any]) -> Iterator[str]:
    return (f"{name}: {shown(item, 160)}" for name, item in value.items() if name != "id")


def _details(old: Mapping[str, Any], new: Mapping[str, Any], path: str = "") -> Iterator[str]:
    for name in {**new, **old}:
        if name not in old or name not in new:
            yield f"{path}{name} {'added' if name in new else 'removed'}: {shown(new.get(name, old.get(name)))}"
        elif isinstance(old[name], dict) and isinstance(new[name], dict):
            yield from _details(old[name], new[name], f"{path}{name}.")
        elif not _same(old[name], new[name]):
            yield f"{path}{name}: {_value_change(old[name], new[name])}"


def _value_change(old: Any, new: Any) -> str:
    if isinstance(old, list) and isinstance(new, list):
        return _list_change(old, new)
    return arrow(old, new)


def _list_change(old: list[Any], new: list[Any]) -> str:
    parts = []
    for verb, items, others in (("gains", new, old), ("loses", old, new)):
        known = set(map(repr, others))
        moved = [item for item in items if repr(item) not in known]
        if moved:
            quoted = (f"“{shown(item, 80)}”" for item in moved)
            parts.append(f"{verb} {some(quoted, _MOST_ITEMS)}")
    return "; ".join(parts) or arrow(old, new)


def _reorderings(before: Mapping[Key, Rule], after: Mapping[Key, Rule]) -> Iterator[RuleChange]:
    earlier = siblings(before)
    for group, keys in siblings(after).items():
        was = [key.id for key in earlier.get(group, ()) if key in after]
        now = [key.id for key in keys if key in before]
        moved = [index for index, (old, new) in enumerate(zip(was, now, strict=True)) if old != new]
        if moved:
            span = slice(moved[0], moved[-1] + 1)
            summary = f"{shown(', '.join(was[span]))} → {shown(', '.join(now[span]))}"
            yield RuleChange(group, "changed", was, now, summary, file=after[keys[0]].file)


def _weights_change(old: Pack, new: Pack) -> RuleChange:
    old_weights, new_weights = knowledge_of(old).weights, knowledge_of(new).weights
    was, now = (weights.entries() if weights else {} for weights in (old_weights, new_weights))
    if old_weights is None or new_weights is None:
        change: Change = "added" if new_weights else "removed"
        return RuleChange(WEIGHTS_KEY, change, None, None, f"{change}: {len(was or now):,} weights", file=WEIGHTS)
    every = was.keys() | now.keys()
    counted = f"{sum(was.get(key) != now.get(key) for key in every):,} of {len(every):,} weights differ"
    refitted = old_weights.fitted_from != new_weights.fitted_from
    if refitted:
        summary = f"refitted: {counted}"
    else:
        summary = f"{counted}, though the examples and synonyms are the same"
    return RuleChange(WEIGHTS_KEY, "changed", None, None, summary, file=WEIGHTS)
