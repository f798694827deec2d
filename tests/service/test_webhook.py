import hashlib
import hmac
import json
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from rulebound.diagnostics import UsageError
from tests.service.network import unanswered_proxy
from tests.service.services import INVOICES, SUPPORT, dear_invoice, eventually


class Tickets(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        status = self.server.status
        (self.server.taken if status == 204 else self.server.refused).append((self.headers, body))
        if status == "drip":
            self.drip()
        else:
            self.send_response(status)
            self.end_headers()

    def drip(self):
        """A reply whose head never ends."""
        with suppress(ConnectionError):
            self.wfile.write(b"HTTP/1.1 200 OK\r\nX: ")
            while True:
                time.sleep(0.05)
                self.wfile.write(b"x")

    def log_message(self, *arguments):
        pass


@pytest.fixture
def tickets():
    with ThreadingHTTPServer(("127.0.0.1", 0), Tickets) as server:
        server.status, server.taken, server.refused = 204, [], []
        server.url = f"http://127.0.0.1:{server.server_port}/hook"
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield server
        server.shutdown()


def events(tickets, number):
    eventually(lambda: len(tickets.taken) >= number)
    return [json.loads(body) for _, body in tickets.taken]


def test_events_are_masked_and_signed(start, masked_folder, tickets):
    api = start(masked_folder, webhook=tickets.url, webhook_secret="shared")
    api.ask("opening hours")
    api.resolve(api.ask("zebra １３８００１３８０００"), "closed")
    opened, resolved = events(tickets, 2)
    assert (opened["type"], resolved["type"]) == ("review.opened", "review.resolved")
    assert opened["review"]["input"] == {"query": "zebra [phone]"}
    for headers, body in tickets.taken:
        assert b"13800138000" not in body and headers["Idempotency-Key"] == json.loads(body)["id"]
        assert headers["Rulebound-Signature"] == "sha256=" + hmac.new(b"shared", body, hashlib.sha256).hexdigest()


def test_an_event_outlives_a_sick_receiver_and_a_restart(start, masked_folder, tickets):
    tickets.status = 500
    api = start(masked_folder, webhook=tickets.url)
    api.ask("zebra")
    eventually(lambda: tickets.refused)
    api.service.close()
    tickets.status = 204
    api = start(masked_folder, webhook=tickets.url)
    assert events(tickets, 1) == [json.loads(tickets.refused[0][1])]
    eventually(lambda: "rulebound_webhook_waiting 0" in api.get("/metrics").text)


def test_a_repeated_request_makes_one_ticket_and_the_grant_carries_the_id(start, records_file, tickets):
    api = start("invoice-exceptions", records=records_file(), webhook=tickets.url)
    api.post(INVOICES, json=dear_invoice())
    second_pass = api.grant(dear_invoice())
    assert [event["review"]["approvalId"] for event in events(tickets, 2)] == [None, second_pass["approvalId"]]


def test_the_address_must_be_http(start, masked_folder):
    with pytest.raises(UsageError, match="http or https"):
        start(masked_folder, webhook="tickets/hook")


def test_a_dripping_reply_does_not_hold_up_later_events(start, masked_folder, tickets, monkeypatch):
    monkeypatch.setattr("rulebound.service.webhook.TIMEOUT_SECONDS", 0.5)
    tickets.status = "drip"
    api = start(masked_folder, webhook=tickets.url)
    api.ask("zebra")
    eventually(lambda: tickets.refused)
    tickets.status = 204
    api.ask("giraffe")
    assert events(tickets, 1)[0]["review"]["input"] == {"query": "giraffe"}


@pytest.mark.parametrize("reference", ["ZD-13800138000", "工单 42"])
def test_a_callers_reference_shows_in_the_log_the_queue_and_the_webhook(start, masked_folder, tickets, reference):
    api = start(masked_folder, webhook=tickets.url)
    response = api.post("/api/labs/tiny", json={"query": "zebra"}, headers={"Rulebound-Reference": reference.encode()})
    logged = api.get(f"/api/runs/{response.headers['Rulebound-Run']}", headers=SUPPORT).json()
    shown = [logged, api.queue()[0], events(tickets, 1)[0]["review"]]
    assert [each["reference"] for each in shown] == [reference] * 3


@pytest.mark.parametrize("scheme", ["http", "socks5"])
def test_no_proxy_is_used_for_loopback(start, masked_folder, tickets, monkeypatch, scheme):
    with unanswered_proxy(monkeypatch, scheme):
        start(masked_folder, webhook=tickets.url).ask("zebra")
        assert events(tickets, 1)[0]["type"] == "review.opened"
