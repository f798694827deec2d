"""A contract that Rulebound does not ship, with a file, a kind of stage and a guarantee of its own."""

from dataclasses import dataclass

import pytest

from rulebound.acceptance.suites.describing import describe_change
from rulebound.core.documents.schema import Schema
from rulebound.core.documents.shape import Shape
from rulebound.core.engine.loop import Engine
from rulebound.core.engine.results import Result
from rulebound.core.engine.run import RuleError
from rulebound.core.engine.stages import decide, respond
from rulebound.core.expressions import NUMBER, STRING, object_of
from rulebound.core.pack.contract_kind import ContractKind
from rulebound.core.pack.folder import Layout
from rulebound.core.pack.loader import Loader
from rulebound.core.pack.model import OnError, Stage, Summary, ToolLimits
from rulebound.core.pack.pipeline import ReadStage, StageKind
from rulebound.diagnostics import InputError, PackError
from tests.packs import edited


@dataclass(frozen=True)
class Scoring:
    """Scores a word by its letters. No rule can make it accept a word that scores nothing."""

    points: dict

    name = "scoring"
    input = Shape({"type": "object", "required": ["word"], "properties": {"word": {"type": "string"}}})
    result = Shape({"properties": {"accepted": {}, "remark": {}}})
    input_type = object_of({"word": STRING})
    records = None
    limits = ToolLimits(max_calls=0)
    envelope = Result

    def begin(self, run, given):
        run["input"], problems = self.input.read(given)
        if problems:
            raise InputError(*problems)
        return {}

    def finish(self, run):
        if run.response["accepted"] and not run.value_of("score"):
            raise RuleError(run.outcome["rule"], "a word with no points cannot be accepted")
        return run.response | {"toolTrace": run.broker.trace}

    def fail(self, run):
        return {"accepted": False, "remark": "", "toolTrace": run.broker.trace}

    def label(self, result):
        return str(result["run"]["accepted"])

    def summarise(self, result):
        return Summary({"accepted": result["run"]["accepted"]}, {"remark": result["run"]["remark"]})

    def examples(self):
        return ()


@dataclass(frozen=True, kw_only=True)
class Score(Stage):
    factor: int

    def prepare(self, pack):
        points = pack.contract.points
        return {self.id: lambda run: self.factor * sum(points.get(letter, 0) for letter in run["input"]["word"])}


def read_score(pipeline, entry, basics):
    return ReadStage(Score(**basics, factor=entry.value["factor"]), NUMBER)


LOADER = Loader(
    [
        ContractKind(
            name="scoring",
            layout=Layout(
                ("letters.yaml",), schemas={"letters": Schema({"additionalProperties": {"type": "integer"}})}
            ),
            read=lambda reader: Scoring(reader.file("letters").value),
            read_on_error=lambda pipeline, place: OnError({}),
            stages={
                "score": StageKind(read_score, {"required": ["factor"], "properties": {"factor": {"type": "integer"}}}),
                "decide": StageKind(decide.read),
                "respond": StageKind(respond.read),
            },
        )
    ]
)

FILES = {
    "pack.yaml": "{format: 2, name: words, version: 1.0.0, contract: scoring}",
    "letters.yaml": "{a: 1, z: 10}",
    "pipeline.yaml": """
stages:
  - {id: points, kind: score, factor: 2}
  - {id: verdict, kind: decide, table: words}
  - {id: reply, kind: respond, fields: {accepted: verdict.accepted, remark: verdict.remark}}
onError: {then: {}}
""",
    "gates.yaml": """
thresholds: {least: 20}
tables:
  - id: words
    rows:
      - {id: high, when: points >= thresholds.least, then: {accepted: true, remark: Good}}
      - {id: low, then: {accepted: false, remark: Poor}}
""",
}


def result(files, word):
    return Engine(LOADER.load(files)).execute({"word": word}).result


def test_its_stage_feeds_the_general_stages():
    assert result(FILES, "za")["run"] == {"accepted": True, "remark": "Good", "toolTrace": []}
    assert result(FILES, "za")["gate"]["checks"][0]["values"] == {"points": 22, "thresholds.least": 20}
    assert result(FILES, "aa")["gate"]["rule"] == "low"


def test_its_guarantee_holds_against_the_rules():
    failed = result(edited(FILES, "gates.yaml", "least: 20", "least: 0"), "q")
    assert failed["run"]["accepted"] is False
    assert failed["gate"]["error"] == {"rule": "high", "message": "a word with no points cannot be accepted"}


def test_its_file_is_under_the_digest():
    assert LOADER.load(FILES).digest != LOADER.load(edited(FILES, "letters.yaml", "10", "9")).digest


def test_it_says_what_is_a_decision():
    contract, before = LOADER.load(FILES).contract, result(FILES, "za")
    for old, new, kind in [("Good", "Fine", "wording"), ("accepted: true", "accepted: false", "decision")]:
        assert list(describe_change(contract, before, result(edited(FILES, "gates.yaml", old, new), "za"))) == [kind]


@pytest.mark.parametrize(
    ("file", "old", "new", "code"),
    [
        ("pipeline.yaml", ", factor: 2", "", "missing_key"),
        ("pipeline.yaml", "kind: score, factor: 2", "kind: classify", "bad_stage"),
        ("letters.yaml", "10", "ten", "wrong_type"),
    ],
)
def test_its_mistakes_are_reported_like_any_other(file, old, new, code):
    with pytest.raises(PackError) as raised:
        LOADER.load(edited(FILES, file, old, new))
    assert [(problem.file, problem.code) for problem in raised.value.problems] == [(file, code)]
