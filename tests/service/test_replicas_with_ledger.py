"""Two replicas on one PostgreSQL, which post to one ledger. One is a process of its own, so that it can be killed."""

from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from rulebound.service.store import writes
from tests.packs import write_files
from tests.service.ledger import SECRET, running_ledger
from tests.service.services import INVOICES, dear_invoice, eventually, process


def test_no_write_is_sent_twice_through_a_race_a_timeout_and_a_kill(cluster, start, tokens_file, tmp_path, monkeypatch):
    url = cluster.new_database()
    monkeypatch.setenv("LEDGER_TOKEN", SECRET)
    with running_ledger() as ledger, ThreadPoolExecutor(4) as pool:
        write_files(tmp_path, {"patient.yaml": ledger.bindings(timeout=60), "hasty.yaml": ledger.bindings(timeout=1)})
        survivor = start("invoice-exceptions", database=url, tools=tmp_path / "hasty.yaml")
        options = "--database", url, "--tokens", tokens_file, "--tools", "patient.yaml"
        with process(tmp_path, "invoice-exceptions", *options) as doomed:
            raced, slow, cut_off = (doomed.grant(dear_invoice(f"INV-{n}", f"PO-{n}")) for n in (1, 2, 3))
            ledger.treatment = {"INV-2": "hang", "INV-3": "hang"}

            outcomes = pool.map(lambda replica: replica.outcome(raced), [survivor, doomed] * 2)
            assert sorted(outcomes) == ["posted", "rejected", "rejected", "rejected"]

            assert [survivor.outcome(slow), doomed.outcome(slow)] == ["failed", "rejected"]

            key = {"Idempotency-Key": "cut-off"}
            posting = pool.submit(doomed.post, INVOICES, json=cut_off, headers=key)
            eventually(lambda: ledger.postings(cut_off))
            doomed.process.kill()
            with pytest.raises(httpx.TransportError):
                posting.result()

        assert survivor.post(INVOICES, json=cut_off, headers=key).status_code == 409
        assert survivor.outcome(cut_off) == "rejected"
        # As if the time that the call was allowed had passed.
        monkeypatch.setattr(writes, "timestamp", lambda: "9999")
        eventually(lambda: len(survivor.queue()) == 2)
        items = [(item["kind"], item["detail"]["claim"]["invoiceNumber"]) for item in survivor.queue()]
        assert items == [("unknown_write", "INV-2"), ("unknown_write", "INV-3")]
        assert [len(ledger.postings(given)) for given in (raced, slow, cut_off)] == [1, 1, 1]
