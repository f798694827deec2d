import json
from pathlib import Path

import pytest

from rulebound.core.expressions import EvaluationError, ExpressionError, compile_expression

FOLDER = Path(__file__).parents[4] / "shared" / "data" / "jmespath-compliance"


def outcome(source, given):
    try:
        expression = compile_expression(source, strict=False)
        return {"result": expression.evaluate(given)}
    except EvaluationError:
        return {"error": "invalid-type"}
    except ExpressionError as error:
        if "step of 0" in error.message:
            return {"error": "invalid-value"}
        names = {
            "argument-count": "invalid-arity",
            "unknown-function": "unknown-function",
            "wrong-argument": "invalid-type",
        }
        return {"error": names.get(error.code, "syntax")}


@pytest.mark.skipif(not FOLDER.is_dir(), reason="the JMESPath compliance cases are not beside the repository")
def test_standard_mode_passes_every_compliance_case():
    groups = [group for file in sorted(FOLDER.glob("*.json")) for group in json.loads(file.read_text("utf-8"))]
    cases = [(group["given"], case) for group in groups for case in group["cases"]]
    failures = []
    for given, case in cases:
        expected = {key: case[key] for key in ("result", "error") if key in case}
        found = outcome(case["expression"], given)
        if found != expected:
            failures.append((case["expression"], expected, found))
    assert failures == []
    assert len(cases) == 892
