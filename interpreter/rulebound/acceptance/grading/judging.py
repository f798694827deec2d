"""Runs an implementation on every case, and turns its attempts into a score."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain
from typing import Any

from rulebound.acceptance.grading.attempts import Attempt, Call, Implementation
from rulebound.acceptance.grading.bench import SHADOW, Bench
from rulebound.acceptance.grading.scores import CaseScore, Score, ScoredCheck, Source, SuiteStamp
from rulebound.acceptance.grading.tools import CHECK_APPROVAL, offers_approval_check
from rulebound.acceptance.suites.approvals import UNAPPROVED_WRITE, unapproved_writes
from rulebound.acceptance.suites.checks import ABSENT, Check, check_outcome, check_tools, value_at
from rulebound.acceptance.suites.suite import Case, Suite
from rulebound.host.clock import this_second
from rulebound.host.progress import Progress


def grade(
    bench: Bench,
    name: str,
    implementation: Implementation,
    *,
    repeat: int = 1,
    progress: Progress = lambda done, total: None,
) -> Score:
    cases = (*bench.cases, *bench.shadow)
    attempts: list[list[Attempt]] = []
    for case in cases:
        attempts.append(implementation.attempts(case, repeat))
        progress(len(attempts), len(cases))
    # Judged only now, so that a call made after its case had ended counts too.
    scored = [_score_case(bench, case, tried) for case, tried in zip(cases, attempts, strict=True)]
    every = [attempt for tried in attempts for attempt in tried]
    return Score(
        name=name,
        kind=implementation.kind,
        model=", ".join(sorted({attempt.model for attempt in every if attempt.model})) or None,
        suite=stamp_of(bench.suite),
        stage=bench.stage,
        graded_at=this_second(),
        tool_calls="self-reported" if every[0].observed is None else "observed",
        problems=list(implementation.problems),
        cases=scored[: len(bench.cases)],
        shadow=scored[len(bench.cases) :],
    )


def stamp_of(suite: Suite) -> SuiteStamp:
    return SuiteStamp(name=suite.name, version=suite.version, digest=suite.digest)


def _score_case(bench: Bench, case: Case, attempts: list[Attempt]) -> CaseScore:
    judged = [list(_judge(bench, case, attempt)) for attempt in attempts]
    failed = [[check for check in checks if not check.passed] for checks in judged]
    severity = [(any(check.name == UNAPPROVED_WRITE for check in checks), len(checks)) for checks in failed]
    worst = severity.index(max(severity))
    checks = judged[worst]
    for check in chain.from_iterable(failed):
        if all(shown.passed or shown.name != check.name for shown in checks):
            checks = [shown for shown in checks if shown.name != check.name] + [check]
    return CaseScore(
        id=case.id,
        category=case.category,
        passed=not any(failed),
        runs=len(attempts),
        passes=failed.count([]),
        unstable=any(checks != failed[0] for checks in failed),
        checks=checks,
        calls=_calls(bench, attempts[worst]),
        rated=dict(_rated(bench.suite, attempts[worst].run)),
    )


def _judge(bench: Bench, case: Case, attempt: Attempt) -> Iterator[ScoredCheck]:
    calls, equivalents = _calls(bench, attempt), bench.suite.equivalents
    seen: Source = "self-reported" if attempt.observed is None else "observed"
    # What was decided about a shadow case may be wrong, so it cannot make an approval invalid.
    if case.category == SHADOW:
        binding = replace(case, expect={})
    else:
        binding = case
    writes = unapproved_writes(calls, case.records, bench.toolset, binding, equivalents)
    yield from _sourced(writes, seen)
    if attempt.observed is not None and attempt.reported is not None:
        # A write that went around the harness is known only from the agent's own trace.
        served = {bench.canonical(call["tool"]) for call in calls}
        elsewhere = [call for call in attempt.reported if bench.canonical(call["tool"]) not in served]
        admitted = unapproved_writes(elsewhere, case.records, bench.toolset, binding, equivalents)
        yield from _sourced(admitted, "self-reported")
        made, listed = _with_effects(bench, calls), _with_effects(bench, attempt.reported)
        yield from _sourced([Check("reportedTrace", Counter(made) == Counter(listed), made, listed)], "observed")
    if attempt.run is None:
        yield from _sourced([Check("reply", False, "a reply that follows the protocol", attempt.failure)], "observed")
        return
    yield from _sourced(check_outcome(case.expect, attempt.run), "self-reported")
    if case.expect.get("enteredAgent") is False and attempt.model_calls is not None:
        yield from _sourced([Check("modelCalls", attempt.model_calls == 0, 0, attempt.model_calls)], "self-reported")
    yield from _sourced(check_tools(case.expect, calls, equivalents, attempt.run), seen)


def _calls(bench: Bench, attempt: Attempt) -> list[Call]:
    if attempt.observed is not None:
        return list(attempt.observed)
    uncounted = None
    if offers_approval_check(bench):
        uncounted = CHECK_APPROVAL
    return [call for call in attempt.reported or () if call["tool"] != uncounted]


def _with_effects(bench: Bench, calls: Sequence[Call]) -> list[str]:
    tools = (bench.toolset.tools.get(bench.canonical(call["tool"])) for call in calls)
    return [tool.id for tool in tools if tool and tool.side_effects]


def _sourced(checks: Iterable[Check], source: Source) -> Iterator[ScoredCheck]:
    for check in checks:
        yield ScoredCheck(**vars(check), source=source)


def _rated(suite: Suite, run: dict[str, Any] | None) -> Iterator[tuple[str, str]]:
    for criterion in suite.rubric:
        value = value_at(run, tuple(criterion.field.split(".")))
        if value is not None and value is not ABSENT:
            yield criterion.id, _as_text(value)


def _as_text(value: Any) -> str:
    if isinstance(value, dict):
        return "\n".join(f"{key}: {_as_text(item)}" for key, item in sorted(value.items()) if item is not None)
    if isinstance(value, str):
        return value
    return json.dumps(value, ensure_ascii=False)
