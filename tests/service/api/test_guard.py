import pytest

from rulebound.diagnostics import UsageError
from rulebound.service.api.guard import RateLimit
from tests.packs import REPOSITORY
from tests.service.services import POLICY, SHOP, SUPPORT, TOKENS

QUESTION = {"url": "/api/labs/tiny", "json": {"query": "open"}}


def code(response):
    return response.status_code, response.json()["errors"][0]["code"]


@pytest.mark.parametrize("host", ["localhost", "LOCALHOST:9", "127.0.0.1:8000", "[::1]:8000"])
def test_loopback_names_are_ours(api, host):
    assert api.post(**QUESTION, headers={"Host": host}).status_code == 200


@pytest.mark.parametrize("host", ["other.example", "localhost.other.example", "127.0.0.1.example", "192.0.2.1", ""])
def test_a_foreign_host_is_refused(api, host):
    assert code(api.get("/api/reviews", headers={"Host": host, **SUPPORT})) == (403, "foreign_host")


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Origin": "http://localhost:8000"}, 200),
        ({"Sec-Fetch-Site": "same-origin"}, 200),
        ({"Origin": "https://other.example"}, 403),
        ({"Origin": "http://localhost:8001"}, 403),
        ({"Origin": "null"}, 403),
        ({"Sec-Fetch-Site": "same-site"}, 403),
        ({"Sec-Fetch-Site": "cross-site"}, 403),
    ],
)
def test_only_our_own_pages_may_post(api, headers, status):
    assert api.post(**QUESTION, headers=headers).status_code == status


@pytest.mark.parametrize("reach", [{"host": "0.0.0.0"}, {"allowed_hosts": ["rules.example"]}])
def test_a_service_that_others_can_reach_needs_tokens(start, masked_folder, reach):
    with pytest.raises(UsageError, match="--tokens"):
        start(masked_folder, tokens=None, **reach)
    api = start(masked_folder, **reach)
    assert api.service.tokens.fresh is None
    for refused in (api.post(**QUESTION), api.get("/metrics"), api.get("/openapi.json"), api.get("/api/packs")):
        assert code(refused) == (401, "unauthenticated")
    assert api.get("/healthz").status_code == 200
    ours = reach.get("allowed_hosts", ["192.0.2.1"])[0]
    assert api.post(**QUESTION, headers={"Host": f"{ours}:443", **SHOP}).status_code == 200
    assert api.post(**QUESTION, headers={"Host": "other.example", **SHOP}).status_code == 403


@pytest.mark.parametrize(
    ("method", "path", "allowed"),
    [
        ("GET", "/api/reviews", (SUPPORT, POLICY)),
        ("GET", "/api/reviews/1", (SUPPORT, POLICY)),
        ("GET", "/api/runs/1", (SUPPORT, POLICY)),
        *(
            ("GET", f"/api/packs/tiny/{part}", (SUPPORT, POLICY))
            for part in ("inputs.jsonl", "labels.csv", "memory", "approvals", "releases")
        ),
        ("POST", "/api/reviews/1/resolve", (SUPPORT,)),
        ("POST", "/api/packs/tiny/memory/1/undo", (SUPPORT,)),
        *(("POST", f"/api/packs/tiny/{part}", (POLICY,)) for part in ("releases", "activate", "rollback")),
    ],
)
def test_each_route_needs_its_role(api, method, path, allowed):
    body = {"json": {}} if method == "POST" else {}
    assert api.request(method, path, **body).status_code == 401
    for who in (SHOP, SUPPORT, POLICY):
        status = api.request(method, path, headers=who, **body).status_code
        assert status in ((200, 404, 409, 422) if who in allowed else (403,))


def test_a_wrong_token_is_never_taken_for_none(api):
    response = api.post(**QUESTION, headers={"Authorization": "Bearer wrong"})
    assert (response.status_code, response.headers["www-authenticate"]) == (401, "Bearer")


def test_the_ready_link_signs_in_until_the_next_start(start, masked_folder):
    api = start(masked_folder, tokens=None)
    token = api.service.tokens.fresh
    assert api.get("/login?token=wrong").status_code == 401
    response = api.get(f"/login?token={token}", follow_redirects=False)
    cookie = response.headers["set-cookie"]
    assert response.headers["location"] == "/" and "HttpOnly" in cookie and token not in cookie
    assert api.get("/api/reviews").status_code == 200
    restarted = start(masked_folder, tokens=None)
    assert restarted.get("/api/reviews", headers={"Cookie": cookie.partition(";")[0]}).status_code == 401
    api.post("/workbench/sign-out")
    assert api.get("/api/reviews").status_code == 401


def test_a_configured_token_signs_in_by_form(api):
    api.post("/workbench/sign-in", json={"token": ["support-0123456789abcdef"]})
    assert api.get("/api/reviews").status_code == 200
    assert api.post("/api/packs/tiny/rollback", json={}).status_code == 403


@pytest.mark.parametrize("path", ["/", "/healthz", "/nothing"])
def test_responses_carry_the_strict_policy(api, path):
    headers = api.get(path, headers=POLICY).headers
    assert headers["content-security-policy"].startswith("default-src 'none'")
    assert "unsafe" not in headers["content-security-policy"] and headers["x-content-type-options"] == "nosniff"


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("format: 1", "format: 2", "format 1"),
        ("shop-0123456789abcdef", "s3cret", "16 to 200"),
        ("shop-0123456789abcdef", "[s3cret-0123456789abcdef]", "tokens.yaml:3"),
        ("shop-0123456789abcdef", "policy-0123456789abcdef", "same token"),
        ("roles: [owner]", "roles: [ownr]", "owner"),
        ("roles: [reviewer], approves", "approves", "only a reviewer"),
    ],
)
def test_a_faulty_tokens_file_is_explained_without_its_secrets(start, masked_folder, tokens_file, old, new, said):
    tokens_file.write_text(TOKENS.replace(old, new))
    with pytest.raises(UsageError, match=said) as refused:
        start(masked_folder)
    shown = str([problem.to_dict() for problem in refused.value.problems])
    assert "s3cret" not in shown and "0123456789" not in shown


def test_the_bucket_refills_and_is_each_callers_own():
    limit = RateLimit(2)
    assert [limit.allows("a", 0) for _ in range(5)] == [True] * 4 + [False]
    assert limit.allows("b", 0)
    assert [limit.allows("a", 0.5) for _ in range(2)] == [True, False]
    assert sum(limit.allows("a", 1000) for _ in range(10)) == 4
    assert all(RateLimit(0).allows("a", 0) for _ in range(10))


def test_a_caller_past_the_rate_is_told_to_wait(start, masked_folder):
    api = start(masked_folder, rate_limit=1)
    refused = next(r for r in (api.post(**QUESTION) for _ in range(100)) if r.status_code != 200)
    assert (code(refused), refused.headers["retry-after"]) == ((429, "rate_limited"), "1")
    assert api.post(**QUESTION, headers=SHOP).status_code == 200


def test_the_manuals_tokens_file_loads(start, masked_folder, tokens_file):
    manual = (REPOSITORY / "docs/operations.md").read_text(encoding="utf-8")
    tokens_file.write_text(manual.partition("```yaml\n")[2].partition("```")[0].replace("SECRET", "x" * 16))
    assert start(masked_folder).service.tokens.user("x" * 16 + "-3").may_approve("ap_team")


def test_signing_out_ends_that_session_alone_on_every_replica(start, masked_folder, database_url):
    api, replica = (start(masked_folder, database=database_url) for _ in range(2))

    def sign_in():
        api.cookies.clear()
        response = api.post("/workbench/sign-in", json={"token": ["support-0123456789abcdef"]})
        return {"Cookie": response.headers["set-cookie"].partition(";")[0]}

    laptop, phone = sign_in(), sign_in()
    assert replica.get("/api/reviews", headers=laptop).status_code == 200
    api.post("/workbench/sign-out", headers=laptop)
    assert [replica.get("/api/reviews", headers=each).status_code for each in (laptop, phone)] == [401, 200]


@pytest.mark.parametrize("pasted", ["{}", " http://localhost:8000/login?token={}\n", "Ready: http://h/login?token={} "])
def test_the_token_may_be_pasted_inside_the_ready_link(start, masked_folder, pasted):
    api = start(masked_folder, tokens=None)
    assert api.post("/workbench/sign-in", json={"token": [pasted.format(api.service.tokens.fresh)]}).status_code == 204
    assert api.get("/api/reviews").status_code == 200


def test_the_ready_link_leads_to_the_page_that_asked_for_a_sign_in(start, masked_folder):
    api = start(masked_folder, tokens=None)
    address = "/workbench/tiny/review?item=abc&search=%E9%80%80"
    assert api.get(address).status_code == 401
    link = f"/login?token={api.service.tokens.fresh}"
    assert [api.get(link, follow_redirects=False).headers["location"] for _ in range(2)] == [address, "/"]
