"""The outcome of comparing two packs. It holds counts and a few examples, however many inputs were replayed."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from rulebound.acceptance.suites.decisions import Fields
from rulebound.core.pack.folder import MANIFEST
from rulebound.core.pack.model import Pack
from rulebound.phrases import counted
from rulebound.releases.diff.replaying import Origin
from rulebound.releases.diff.rule_changes import Change, RuleChange, arrow, shown
from rulebound.releases.diff.rule_index import Key
from rulebound.versions import Step

EXAMPLES_KEPT = 5
ORIGINS: tuple[Origin, ...] = ("cases", "examples", "boundaries", "inputs")

Mask = Callable[[Any], Any]
"""Gives a copy of some data with its personal details hidden."""

_MOST_CHARACTERS = 200


@dataclass(frozen=True)
class Example:
    """An input whose result differs."""

    origin: Origin
    label: str
    input: Any
    fields: Fields
    evidence: tuple[str, ...] = ()

    @property
    def text(self) -> str:
        """The input on one line."""
        if self.input is None:
            return ""
        is_question = isinstance(self.input, Mapping) and self.input.keys() == {"query"}
        return shown(self.input["query"] if is_question else self.input, _MOST_CHARACTERS)

    def masked(self, mask: Mask) -> "Example":
        fields = {name: (mask(old), mask(new)) for name, (old, new) in self.fields.items()}
        return replace(self, input=mask(self.input), fields=fields, evidence=tuple(map(mask, self.evidence)))

    @property
    def lines(self) -> list[str]:
        """What differs, apart from what the transition already says."""
        implied = []
        if "decision" in self.fields:
            implied = ["decision", "needsHuman"]
        return [f"{name}: {arrow(*pair)}" for name, pair in self.fields.items() if name not in implied]

    def to_dict(self) -> dict[str, Any]:
        changed = {name: {"old": old, "new": new} for name, (old, new) in self.fields.items()}
        return {"label": self.label, "text": self.text, "fields": changed, "evidence": list(self.evidence)}


@dataclass(frozen=True)
class Cause:
    change: RuleChange
    through: tuple[RuleChange, ...] = ()
    """For refitted weights: the changes to what they are fitted from that concern this input's intents."""

    def __str__(self) -> str:
        if not self.through:
            return str(self.change)
        return f"{self.change.kind} `{self.change.id}` refitted after: {'; '.join(map(str, self.through))}"

    def to_dict(self) -> dict[str, Any]:
        through = [{"kind": change.kind, "id": change.id} for change in self.through]
        return {"kind": self.change.kind, "id": self.change.id, "text": str(self), "through": through}


@dataclass
class Flips:
    """The changed decisions that share a transition, a first stage and a cause."""

    old: str
    new: str
    stage: str
    causes: tuple[Cause, ...]
    counts: Counter[Origin] = field(default_factory=Counter)
    examples: list[Example] = field(default_factory=list)
    """Every golden case, and the first few of the rest."""

    @property
    def count(self) -> int:
        return self.counts.total()

    def add(self, example: Example, mask: Mask) -> None:
        self.counts[example.origin] += 1
        if example.origin == "cases" or self.counts[example.origin] <= EXAMPLES_KEPT:
            self.examples.append(example.masked(mask))

    def explanation(self) -> dict[str, Any]:
        causes = [cause.to_dict() for cause in self.causes]
        return {"old": self.old, "new": self.new, "stage": self.stage, "causes": causes}

    def to_dict(self) -> dict[str, Any]:
        examples = [example.to_dict() for example in self.examples]
        return self.explanation() | _counted(self.counts) | {"samples": examples}


@dataclass
class CountedExamples:
    count: int = 0
    examples: list[Example] = field(default_factory=list)

    def add(self, other: "CountedExamples", mask: Mask) -> None:
        self.count += other.count
        self.examples += [example.masked(mask) for example in other.examples[: EXAMPLES_KEPT - len(self.examples)]]

    def to_dict(self) -> dict[str, Any]:
        return {"count": self.count, "samples": [example.to_dict() for example in self.examples]}


@dataclass(frozen=True)
class Comparison:
    old: Pack
    new: Pack
    changes: tuple[RuleChange, ...]
    breaking: tuple[str, ...]
    """The changes that break callers, in words."""
    replayed: Counter[Origin]
    flips: tuple[Flips, ...]
    """The largest group first."""
    details: CountedExamples
    """The same decision, with another reason, fact, source, tool or wording."""
    numbers: int
    """How many results differ in nothing but scores and the values that rows read."""
    unreadable: CountedExamples
    """Inputs that neither pack accepts. Each one's `evidence` says why."""
    notes: tuple[str, ...] = ()
    only: Literal["old", "new"] | None = None
    """The side that has the pack, if the change adds or removes it. `old` and `new` are then both that pack."""

    @property
    def changed(self) -> int:
        """How many decisions changed."""
        return sum(group.count for group in self.flips)

    @property
    def total(self) -> int:
        return self.replayed.total()

    @property
    def identical(self) -> int:
        return self.total - self.changed - self.details.count - self.numbers - self.unreadable.count

    @property
    def transitions(self) -> dict[tuple[str, str], Counter[Origin]]:
        """By old and new decision, the largest first."""
        counts: dict[tuple[str, str], Counter[Origin]] = {}
        for group in self.flips:
            counts.setdefault((group.old, group.new), Counter()).update(group.counts)
        return dict(sorted(counts.items(), key=lambda entry: -entry[1].total()))

    @property
    def blamed(self) -> Counter[Key]:
        """By rule change, the decisions that it has a part in changing."""
        counts: Counter[Key] = Counter()
        for group in self.flips:
            keys = {change.key for cause in group.causes for change in (cause.change, *cause.through)}
            counts.update(dict.fromkeys(keys, group.count))
        return counts

    @property
    def step(self) -> Step:
        """The least part of the version that must rise, going by what was replayed."""
        if self.breaking:
            return "major"
        if self.changed:
            return "minor"
        return "patch"

    def to_dict(self) -> dict[str, Any]:
        return {
            "old": None if self.only == "new" else self.old.identity,
            "new": None if self.only == "old" else self.new.identity,
            "rules": [change.to_dict() for change in self.changes],
            "breaking": list(self.breaking),
            "step": self.step,
            "replayed": _counted(self.replayed),
            "changed": self.changed,
            "transitions": [
                {"old": old, "new": new, **_counted(counts)} for (old, new), counts in self.transitions.items()
            ],
            "flips": [group.to_dict() for group in self.flips],
            "detailsOnly": self.details.to_dict(),
            "numbersOnly": self.numbers,
            "identical": self.identical,
            "unreadable": self.unreadable.to_dict(),
            "notes": list(self.notes),
        }


def of_one_side(pack: Pack, only: Literal["old", "new"], case_count: int) -> Comparison:
    """A pack that the change adds or removes, which has no decisions to compare."""
    change: Change = "added" if only == "new" else "removed"
    summary = f"{change}, with {counted(len(pack.files), 'file')} and {counted(case_count, 'golden case')}"
    return Comparison(
        old=pack,
        new=pack,
        changes=(RuleChange(Key("pack", pack.name), change, None, None, summary, file=MANIFEST),),
        breaking=() if only == "new" else ("the pack was removed",),
        replayed=Counter(),
        flips=(),
        details=CountedExamples(),
        numbers=0,
        unreadable=CountedExamples(),
        only=only,
    )


def _counted(counts: Counter[Origin]) -> dict[str, int]:
    """`boundaries` is listed only where there are any, so that other comparisons keep the fields that they had."""
    listed = [origin for origin in ORIGINS if origin != "boundaries" or counts[origin]]
    return {"count": counts.total(), **{origin: counts[origin] for origin in listed}}
