"""The document, and a seeded fuzz of the API that it describes."""

import pytest
import schemathesis
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from rulebound.service.store.review_lists import QueueFilter
from rulebound.service.use_cases import review_queue
from tests.packs import write_files
from tests.service.services import INVOICES, MASKED, local

ROUTES = [
    "POST /api/labs/tiny",
    "POST /api/labs/invoice-exceptions",
    "GET /healthz",
    "GET /metrics",
    "GET /api/packs",
    "GET /api/runs/{id}",
    "GET /api/packs/{pack}/inputs.jsonl",
    "GET /api/packs/{pack}/labels.csv",
    "GET /api/reviews",
    "GET /api/reviews/{id}",
    "POST /api/reviews/{id}/resolve",
    "POST /api/reviews/resolve",
    "POST /api/runs/{id}/handoff",
    "GET /api/packs/{pack}/memory",
    "POST /api/packs/{pack}/memory/{change}/undo",
    "GET /api/packs/{pack}/approvals",
    "GET /api/packs/{pack}/releases",
    "POST /api/packs/{pack}/releases",
    "POST /api/packs/{pack}/activate",
    "POST /api/packs/{pack}/rollback",
]
CHECKS = [not_a_server_error, status_code_conformance, content_type_conformance, response_schema_conformance]


@pytest.fixture(scope="module")
def fuzzed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("fuzzed")
    with local(packs=[write_files(folder / "tiny", MASKED), "invoice-exceptions"], state=folder) as api:
        api.headers["Authorization"] = f"Bearer {api.service.tokens.fresh}"
        api.propose("zebra crossing", "hours")
        api.post(INVOICES, json=dict(api.service.runner("invoice-exceptions").pack.presets[1].input))
        yield api, schemathesis.openapi.from_dict(api.get("/openapi.json").json())


def test_the_document_is_valid_and_its_routes_stay(fuzzed):
    _, schema = fuzzed
    schema.validate()
    paths = schema.raw_schema["paths"]
    assert [f"{method.upper()} {path}" for path, methods in paths.items() for method in methods] == ROUTES


@pytest.mark.parametrize("route", ROUTES)
def test_nothing_gives_a_server_error_or_an_undocumented_response(fuzzed, route):
    api, schema = fuzzed
    method, path = route.split()
    operation = schema[path][method]
    cases = st.one_of([operation.as_strategy(generation_mode=mode) for mode in schemathesis.GenerationMode])
    items = review_queue.list_items(api.service, QueueFilter(packs=list(api.service.deployments), status=None), 1000)[
        -3:
    ]
    # Made-up names get no further than 404, so half of the cases use real ones.
    real = {"pack": st.sampled_from(list(api.service.deployments)), "id": st.sampled_from([item.id for item in items])}

    @settings(max_examples=60 if "labs" in path else 15, phases=[Phase.generate])
    @given(cases, st.fixed_dictionaries(real) | st.just({}))
    def fuzz(case, names):
        case.path_parameters.update({name: value for name, value in names.items() if name in case.path_parameters})
        sent = case.as_transport_kwargs(base_url=str(api.base_url))
        body = {"json": sent["json"]} if "json" in sent else {"content": sent.get("data")}
        headers = {name: value for name, value in sent["headers"].items() if name.lower() == "content-type"}
        response = api.request(method, sent["url"], params=sent["params"], headers=headers, **body)
        case.validate_response(response, checks=CHECKS)

    fuzz()
