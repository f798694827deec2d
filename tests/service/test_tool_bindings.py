import pytest

from rulebound.diagnostics import RuleboundError
from rulebound.service.tool_bindings import read_bindings
from tests.packs import write_files
from tests.service.network import unanswered_proxy

GOOD = """\
format: 1
systems:
  - pack: invoice-exceptions
    timeout: 2.5
    headers: {Authorization: "Bearer ${LEDGER_TOKEN}"}
    tools:
      post_invoice: http://127.0.0.1:${LEDGER_PORT}/post?key=s3cret
"""


@pytest.fixture
def file_with(tmp_path, monkeypatch):
    monkeypatch.setenv("LEDGER_TOKEN", "s3cret")
    monkeypatch.setenv("LEDGER_PORT", "8100")
    monkeypatch.setenv("TWO_LINES", "s3cret\nmore")
    return lambda old, new: write_files(tmp_path, {"bindings.yaml": GOOD.replace(old, new)}) / "bindings.yaml"


@pytest.mark.parametrize(
    ("old", "new", "line", "said"),
    [
        ("format: 1", "format: 2", 1, "reads format 1"),
        ("invoice-exceptions", "invoice-exception", 3, "did you mean `invoice-exceptions`?"),
        ("2.5", "0", 4, "timeout"),
        ("LEDGER_TOKEN", "LEGDER_TOKEN", 5, "LEGDER_TOKEN is not set"),
        ("${LEDGER_TOKEN}", "$LEDGER_TOKEN", 5, "${NAME}"),
        ("LEDGER_TOKEN", "TWO_LINES", 5, "one line of ASCII"),
        ("Authorization", "Idempotency-Key", 5, "sets this header itself"),
        ("http://", "", 7, "not an http or https URL"),
        ("s3cret\n", "s3cret\n  - {pack: invoice-exceptions, tools: {post_invoice: x}}\n", 8, "bound twice"),
    ],
)
def test_a_fault_is_placed_and_no_secret_is_shown(file_with, old, new, line, said):
    with pytest.raises(RuleboundError) as refused:
        read_bindings(file_with(old, new), ["invoice-exceptions"])
    assert refused.value.problems[0].line == line
    assert said in str(refused.value) and "s3cret" not in str(refused.value)


def test_a_tool_that_the_pack_lacks_stops_the_start(start, file_with, records_file):
    with pytest.raises(RuleboundError, match="did you mean `post_invoice`"):
        start("invoice-exceptions", tools=file_with("post_invoice", "post_invoices"), records=records_file())


def test_sample_records_never_feed_a_real_ledger(start, file_with):
    with pytest.raises(RuleboundError, match=r"(?s)find_invoices.*--records"):
        start("invoice-exceptions", tools=file_with("", ""))


def test_a_socks_proxy_is_accepted_and_an_unknown_kind_is_explained(file_with, monkeypatch):
    elsewhere = file_with("127.0.0.1", "ledger.invalid")
    with unanswered_proxy(monkeypatch, "socks5"):
        assert list(read_bindings(elsewhere, ["invoice-exceptions"])["invoice-exceptions"]) == ["post_invoice"]
    with unanswered_proxy(monkeypatch, "socks4"), pytest.raises(RuleboundError, match="ALL_PROXY"):
        read_bindings(elsewhere, ["invoice-exceptions"])
