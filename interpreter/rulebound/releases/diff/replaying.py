"""Runs an input without leaving a trace, and says how two results of it differ."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from rulebound.acceptance.suites.decisions import Fields, decision_changes, wording_changes
from rulebound.acceptance.suites.suite import Case
from rulebound.core.documents.digests import digest_of
from rulebound.core.engine.loop import Execution
from rulebound.core.pack.model import Pack
from rulebound.diagnostics import RuleboundError
from rulebound.host.agent import RecordsSource, Runner
from rulebound.host.records import Records

Origin = Literal["cases", "examples", "boundaries", "inputs"]
Outcome = Execution | RuleboundError
"""An error stands for an input that the pack does not accept."""
SharedRecords = RecordsSource | Records | None

REFUSED = "refused"


@dataclass(frozen=True, slots=True)
class Trial:
    """One input to replay. Cases and examples bring their own records, and inputs share those of the comparison."""

    origin: Origin
    label: str
    input: Any
    records: Mapping[str, Any] | None = None


class Replayer:
    """Only the records stand behind its tools, and it keeps no write and spends no approval."""

    def __init__(self, pack: Pack, records: SharedRecords) -> None:
        self.pack = pack
        opened = Runner(pack, records=records if pack.uses_records else None)
        self._shared = Runner(opened.engine, records=opened.records and opened.records.rehearsal())

    def run(self, trial: Trial) -> Outcome:
        try:
            if trial.origin == "inputs":
                return self._shared.execute(trial.input)
            records = None
            if self.pack.uses_records:
                records = trial.records
            return Runner(self._shared.engine, records=records).execute(trial.input)
        except RuleboundError as error:
            return error


def case_trials(cases: Iterable[Case]) -> Iterator[Trial]:
    """A case that both suites have is replayed once."""
    distinct = {digest_of([case.id, case.input, case.records]): case for case in cases}
    return (Trial("cases", f"case {case.id}", case.input, case.records) for case in distinct.values())


def example_trials(*packs: Pack) -> Iterator[Trial]:
    """The inputs that the packs themselves hold: presets, examples, and the questions that facts answer."""
    trials = {digest_of([trial.input, trial.records]): trial for pack in packs for trial in _examples(pack)}
    return iter(trials.values())


def _examples(pack: Pack) -> Iterator[Trial]:
    for preset in pack.presets:
        yield Trial("examples", f"preset {preset.id}", dict(preset.input), pack.sample_records)
    for label, given in pack.contract.examples():
        yield Trial("examples", label, given)


def label_of(outcome: Outcome) -> str:
    if isinstance(outcome, Execution):
        return outcome.label
    return REFUSED


def flipped_fields(old: Outcome, new: Outcome) -> Fields:
    """What was decided differently. Another row or reason for the same decision is not that."""
    if isinstance(old, Execution) != isinstance(new, Execution):
        return {"input": _acceptance(old, new)}
    if not (isinstance(old, Execution) and isinstance(new, Execution)):
        return {}
    was, now = old.summary(), new.summary()
    fields = decision_changes(was, now)
    if old.label == new.label:
        fields |= _unequal(was.choice, now.choice)
    return fields | _unequal({"writes": _writes(old.result)}, {"writes": _writes(new.result)})


def detail_fields(old: Execution, new: Execution) -> Fields:
    """What a person would notice, beside the decision. Scores are left out."""
    was, now = old.summary(), new.summary()
    return _unequal(_route(old), _route(new)) | _unequal(was.grounds, now.grounds) | wording_changes(was, now)


def _acceptance(*outcomes: Outcome) -> tuple[str, str]:
    before, after = (
        "accepted" if isinstance(outcome, Execution) else f"{REFUSED} ({outcome.problems[0].cause})"
        for outcome in outcomes
    )
    return before, after


def _route(execution: Execution) -> dict[str, Any]:
    result = execution.result
    return {"rule": result["gate"]["rule"], "tools": [call["tool"] for call in result["run"]["toolTrace"]]}


def _writes(result: Mapping[str, Any]) -> list[str]:
    trace = result["run"]["toolTrace"]
    return [call["tool"] for call in trace if call["permission"] == "write" and call["status"] != "refused"]


def _unequal(old: Mapping[str, Any], new: Mapping[str, Any]) -> Fields:
    return {name: (value, new.get(name)) for name, value in old.items() if value != new.get(name)}
