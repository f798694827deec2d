import pytest

from rulebound.acceptance.grading.scores import Ratings, Score
from rulebound.core.documents.schema import shipped_schema


@pytest.mark.parametrize(("name", "model"), [("score", Score), ("ratings", Ratings)])
def test_the_committed_schema_is_the_models(name, model):
    dialect = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    assert shipped_schema(name).contents == dialect | model.model_json_schema()
