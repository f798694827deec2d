import json
from pathlib import Path

import jsonschema
import pytest

from rulebound.diagnostics import PackError
from rulebound.knowledge.routing.weights import Scale, Weights, dump_weights, parse_weights

EXAMPLES = {"oos": {"天气": 2.5}, "greet": {"hi": 1.25, "bye": -0.4}}
WEIGHTS = Weights(
    EXAMPLES, {"examples": "abc"}, {"greet": {"welcome": 0.5}}, {"greet": {"howdy": 3.1}}, "a/model", Scale(bar=3.5)
)
TEXT = dump_weights(WEIGHTS)
FORMAT_1 = """\
{
 "format": 1,
 "fittedFrom": {
  "examples": "abc"
 },
 "intents": {
  "greet": {
   "bye": -0.4,
   "hi": 1.25
  },
  "oos": {
   "天气": 2.5
  }
 }
}
"""


def test_the_file_is_sorted_with_one_weight_a_line():
    assert FORMAT_1[FORMAT_1.index(' "intents"') :].removesuffix("\n}\n") in TEXT
    assert ' "related": {\n  "greet": {\n   "howdy": 3.1\n' in TEXT


def test_a_format_1_file_has_no_bar_and_counts_every_feature_alike():
    assert parse_weights(FORMAT_1, "weights.lock") == Weights(EXAMPLES, {"examples": "abc"}, format=1)


@pytest.mark.parametrize("text", [TEXT, FORMAT_1], ids=["2", "1"])
def test_the_file_follows_its_schema(text):
    schema = json.loads((Path(__file__).parents[3] / "schemas/weights.schema.json").read_text("utf-8"))
    jsonschema.validate(json.loads(text), schema)


@pytest.mark.parametrize("text", [TEXT, "\ufeff" + TEXT.replace("\n", "\r\n")])
def test_it_reads_back_however_it_was_checked_out(text):
    assert parse_weights(text, "weights.lock") == WEIGHTS


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (TEXT[:60], "not valid JSON"),
        (TEXT.replace('   "bye"', '<<<<<<< HEAD\n   "bye"'), "merge conflict"),
        ("[]", "no `format`"),
        ("[" * 100_000, "nested too deeply"),
        (TEXT.replace('"format": 2', '"format": 3'), "have format 3"),
        (TEXT.replace('"format": 2', '"format": 1'), "`answers` is not a field"),
        (TEXT.replace('"a/model"', "null"), "`taughtBy` must"),
        (TEXT.replace("3.5", "-3.5"), "`scale` must"),
        (TEXT.replace('"bar"', '"bars"'), "`scale` must"),
        (TEXT.replace("3.1", '"3.1"'), "`greet` must"),
        (TEXT.replace("fittedFrom", "fitted"), "`fitted` is not a field"),
        (TEXT.replace('"abc"', "1"), "`fittedFrom` must"),
        *((TEXT.replace("1.25", value), "`greet` must") for value in ("NaN", "1e999", "301", "true", '"1"', "null")),
    ],
    ids=lambda value: ascii(value[-20:]),
)
def test_a_damaged_file_is_refused_with_its_cause_and_the_fix(text, cause):
    with pytest.raises(PackError) as raised:
        parse_weights(text, "weights.lock")
    (problem,) = raised.value.problems
    assert cause in problem.message
    assert problem.file == "weights.lock"
    assert "rulebound fit" in problem.fix
