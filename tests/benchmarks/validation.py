"""What jsonschema-rs saves in a whole run. It is worth a second library only while the ratio is over 1.5."""

from unittest.mock import patch

from rulebound.core.documents.schema import Schema
from rulebound.core.engine.loop import Engine
from rulebound.host.agent import Runner
from rulebound.releases.opening import locate
from tests.benchmarks import peers, scale
from tests.benchmarks.timing import race, report

ORDERS = 200


def runs():
    invoices = Runner(Engine(locate("invoice-exceptions").load()), records=scale._records(ORDERS))
    _compare("An invoice", invoices.execute, [scale._invoice(number, ORDERS) for number in range(ORDERS)])
    amounts = [{"region": peers.REGIONS[0], "amount": 5 * number, "score": number % 100} for number in range(200)]
    _compare("A 20-row table", peers._rulebound(), amounts)


def _compare(what, run, inputs):
    [with_it] = race((run, inputs))
    with patch.object(Schema, "_input_findings", lambda schema, value: schema._input_explainer.findings(value)):
        [without] = race((run, inputs))
    figures = f"{without:.0f} µs, {with_it:.0f} µs"
    report(f"{what}, without jsonschema-rs and with it", figures, without / with_it, at_least=1.5)
