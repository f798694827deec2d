"""Packs that lie between two others: the old one, with only some of the changes made."""

from collections.abc import Collection

from rulebound.core.pack.model import Pack
from rulebound.diagnostics import PackError
from rulebound.host.packs import load_pack
from rulebound.knowledge.model import OUT_OF_SCOPE, knowledge_of, with_knowledge
from rulebound.releases.diff.rule_changes import WEIGHTS_KEY, rules_of, siblings
from rulebound.releases.diff.rule_index import ORDERED, Key, to_files


class Blender:
    def __init__(self, old: Pack, new: Pack) -> None:
        self._old, self._new = old, new
        self._before, self._after = rules_of(old, new)

    def blend(self, made: Collection[Key]) -> Pack | None:
        """None if these changes are no pack without the others, as with a row that reads a new threshold."""
        rules = {key: rule for key, rule in self._before.items() if key not in made}
        rules |= {key: rule for key, rule in self._after.items() if key in made}
        keys = [key for key in {**self._before, **self._after} if key.kind not in ORDERED]
        was, now = siblings(self._before), siblings(self._after)
        for group in {**was, **now}:
            if group in made:
                first, second = now, was
            else:
                first, second = was, now
            keys += _interleave(first.get(group, []), second.get(group, []))
        try:
            pack = load_pack(to_files(rules[key] for key in keys if key in rules), allow_stale=True)
        except PackError:
            return None
        weights = knowledge_of(self._new if WEIGHTS_KEY in made else self._old).weights
        if weights is None:
            return pack
        ids = {*knowledge_of(pack).intents, OUT_OF_SCOPE}
        return with_knowledge(pack, weights=weights.only(ids))


def _interleave(first: list[Key], second: list[Key]) -> list[Key]:
    """The order of `first`, with each key that only `second` has just after the one that it follows there."""
    merged, position = list(first), 0
    for key in second:
        if key not in merged:
            merged.insert(position, key)
        position = merged.index(key) + 1
    return merged
