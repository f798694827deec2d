"""What jsonschema-rs saves in a whole run. It is worth a second library only while the ratio is over 1.5."""

import time
from unittest.mock import patch

from rulebound.core.documents.schema import Schema
from rulebound.core.engine.loop import Engine
from rulebound.host.agent import Runner
from rulebound.releases.opening import locate
from tests.benchmarks import peers, scale
from tests.benchmarks.timing import ROUNDS, report

ORDERS = 60


def runs():
    invoices = Runner(Engine(locate("invoice-exceptions").load()), records=scale._records(ORDERS))
    _compare("An invoice", invoices.execute, [scale._invoice(number, ORDERS) for number in range(ORDERS)])
    amounts = [{"region": peers.REGIONS[0], "amount": 5 * number, "score": number % 100} for number in range(200)]
    _compare("A 20-row table", peers._rulebound(), amounts)


def _compare(what, run, inputs):
    fast, slow = [], []
    for _ in range(ROUNDS):
        fast.append(_cpu_microseconds(run, inputs))
        with patch.object(Schema, "_input_findings", lambda schema, value: schema._input_explainer.findings(value)):
            slow.append(_cpu_microseconds(run, inputs))
    with_it, without = min(fast), min(slow)
    figures = f"{without:.0f} µs, {with_it:.0f} µs"
    report(f"{what}, without jsonschema-rs and with it", figures, without / with_it, at_least=1.5)


def _cpu_microseconds(run, inputs):
    start = time.process_time()
    for given in inputs:
        run(given)
    return (time.process_time() - start) / len(inputs) * 1e6
