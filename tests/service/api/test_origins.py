import pytest

from rulebound.diagnostics import UsageError
from tests.service.services import SHOP, SUPPORT

HELP = "https://help.example.org"
QUESTION = {"url": "/api/labs/tiny", "json": {"query": "zebra"}}


def page_of(origin):
    return {"Origin": origin, "Sec-Fetch-Site": "cross-site"}


@pytest.fixture
def api(start, masked_folder):
    return start(masked_folder, allowed_origins=["HTTPS://Help.example.org:443/"], allowed_hosts=["rules.example"])


def test_a_named_origin_may_run_a_pack_and_read_the_reply_or_the_refusal(api):
    asking = {
        "Access-Control-Request-Method": "POST",
        "Access-Control-Request-Headers": "authorization,content-type,rulebound-reference",
    }
    preflight = api.options(QUESTION["url"], headers=page_of(HELP) | asking)
    answered = api.post(**QUESTION, headers=page_of(HELP) | SHOP)
    refused = api.post(**QUESTION, headers=page_of(HELP))
    for response, status in ((preflight, 200), (answered, 200), (refused, 401)):
        assert (response.status_code, response.headers["Access-Control-Allow-Origin"]) == (status, HELP)
        assert "Access-Control-Allow-Credentials" not in response.headers
    assert "Rulebound-Review" in answered.headers["Access-Control-Expose-Headers"]


@pytest.mark.parametrize("origin", ["http://help.example.org", "https://help.example.org.other.example", "null"])
def test_no_other_origin_may(api, origin):
    refused = api.post(**QUESTION, headers=page_of(origin) | SHOP)
    assert refused.status_code == 403 and "Access-Control-Allow-Origin" not in refused.headers


def test_a_named_origin_gets_no_other_route(api):
    assert api.post("/api/reviews/1/resolve", json={}, headers=page_of(HELP) | SUPPORT).status_code == 403
    assert "Access-Control-Allow-Origin" not in api.get("/api/reviews", headers=page_of(HELP) | SUPPORT).headers


@pytest.mark.parametrize("origin", ["*", "https://*.example.org", "help.example.org", "https://example.org/help"])
def test_what_is_no_origin_stops_the_start(start, masked_folder, origin):
    with pytest.raises(UsageError, match="not an origin"):
        start(masked_folder, allowed_origins=[origin])
