"""A golden case as a form, and what a filled form says."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from pydantic_core import from_json

from rulebound.acceptance.suites.running import CaseRun
from rulebound.acceptance.suites.suite import Case
from rulebound.core.documents.digests import digest_of
from rulebound.core.pack.model import Pack
from rulebound.knowledge.model import is_knowledge
from rulebound.service.workbench.cells import text_of, value_of
from rulebound.service.workbench.language import RefusedError
from rulebound.service.workbench.request_context import Fields

_IN_RUN = "run."


@dataclass(frozen=True)
class Expectation:
    field: str
    text: str
    actual: str = ""
    """What the saved rules give, where that is something else."""


@dataclass(frozen=True)
class CaseForm:
    id: str
    input: Mapping[str, Any]
    expectations: list[Expectation]
    run: CaseRun | None = None
    seen: str = ""

    @property
    def is_question(self) -> bool:
        return list(self.input) == ["query"] and isinstance(self.input["query"], str)


def blank(pack: Pack) -> CaseForm:
    if is_knowledge(pack):
        return CaseForm("", {"query": ""}, [Expectation("decision", "answer"), Expectation("intent", "")])
    given = pack.presets[0].input if pack.presets else {}
    return CaseForm("", given, [Expectation("rule", "")])


def filled(run: CaseRun) -> CaseForm:
    actual = {check.name: check.actual for check in run.checks if not check.passed}
    if "run" in actual and run.execution:
        actual |= _flat({"run": run.execution.result["run"]})
    expectations = []
    for field, value in _flat(run.case.expect).items():
        given = actual.get(field, value)
        expectations.append(Expectation(field, text_of(value), "" if given == value else text_of(given)))
    return CaseForm(run.case.id, run.case.input, expectations, run, digest(run.case))


def digest(case: Case) -> str:
    return digest_of([case.input, case.expect])


def expectation_in(form: Fields, before: Mapping[str, Any]) -> dict[str, Any]:
    """A row with no value is left out. A value that was not touched stays exactly as it was."""
    old = _flat(before)
    rows = [(field.strip(), text.strip()) for field, text in form.pairs("field", "value") if text.strip()]
    expect: dict[str, Any] = {}
    for field, text in rows:
        if not field:
            raise RefusedError("refused.no_field", value=text[:40])
        if sum(field == other or field.startswith(f"{other}.") for other, _ in rows) > 1:
            raise RefusedError("refused.twice", name=field)
        value = value_of(text)
        if field in old and text == text_of(old[field]):
            value = old[field]
        if field.startswith(_IN_RUN):
            expect.setdefault("run", {})[field.removeprefix(_IN_RUN)] = value
        else:
            expect[field] = value
    return expect


def input_in(form: Fields) -> dict[str, Any]:
    if form["query"].strip():
        return {"query": form["query"]}
    given = object_in(form, "input")
    if given is None:
        raise RefusedError("refused.blank")
    return given


def object_in(form: Fields, name: str) -> dict[str, Any] | None:
    """None for a field that was left blank."""
    if not form[name].strip():
        return None
    try:
        value = from_json(form[name], allow_inf_nan=False)
    except ValueError as error:
        line = re.findall(r"\d+", str(error))[-2]
        raise RefusedError("refused.not_json", name=name, line=line) from None
    if not isinstance(value, dict):
        raise RefusedError("refused.not_json", name=name, line=1)
    return value


def _flat(expect: Mapping[str, Any]) -> dict[str, Any]:
    """Each field under `run` gets a row of its own."""
    rows = {name: value for name, value in expect.items() if name != "run"}
    return rows | {_IN_RUN + name: value for name, value in expect.get("run", {}).items()}
