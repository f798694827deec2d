import json
from pathlib import Path

import jsonschema
import pytest

from rulebound.diagnostics import PackError
from rulebound.knowledge.routing.weights import Weights, dump_weights, parse_weights

WEIGHTS = Weights({"oos": {"天气": 2.5}, "greet": {"hi": 1.25, "bye": -0.4}}, {"examples": "abc"})
TEXT = """\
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
    assert dump_weights(WEIGHTS) == TEXT


def test_the_file_follows_its_schema():
    schema = json.loads((Path(__file__).parents[3] / "schemas/weights.schema.json").read_text("utf-8"))
    jsonschema.validate(json.loads(TEXT), schema)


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
        (TEXT.replace('"format": 1', '"format": 2'), "have format 2"),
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
