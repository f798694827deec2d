"""How cost grows with ten times the rules, the query and the records."""

import json
import time
import tracemalloc
from itertools import cycle, islice

from rulebound.authoring.training.fitting import refit
from rulebound.core.engine.loop import Engine
from rulebound.host.agent import Runner
from rulebound.host.packs import load_pack
from rulebound.knowledge.model import knowledge_of
from rulebound.releases.opening import locate
from tests.benchmarks.timing import questions, race, report

TIMES = 10


def rules():
    base = locate("wechat-pay").load()
    costs, engines = [], []
    for copies in (1, TIMES):
        unfitted = load_pack(_multiplied(base, copies), allow_stale=True)
        fitted, *fit_cost = _measured(lambda pack=unfitted: refit(pack))
        engine, *load_cost = _measured(lambda pack=fitted: Engine(load_pack(pack.files)))
        costs.append((*fit_cost, *load_cost))
        engines.append(engine)
    inputs = [{"query": query} for query in questions()]
    small, large = race(*((engine.execute, inputs) for engine in engines))
    report("10× the intents, examples and nodes: a run", f"{small:.0f} µs, {large:.0f} µs", large / small, at_most=2)
    names = ("fit time", "fit memory", "load time", "load memory")
    for name, unit, one, ten in zip(names, ("s", "MB") * 2, *costs, strict=True):
        report(
            f"10× the intents, examples and nodes: {name}", f"{one:.2f} {unit}, {ten:.2f} {unit}", ten / one, at_most=12
        )


def _multiplied(pack, copies):
    """Each further copy is a new subject: half of the Chinese characters are swapped, and the rest is shared."""
    files = {name: text for name, text in pack.files.items() if name != "weights.lock"}
    knowledge = knowledge_of(pack)
    ids = {*knowledge.intents, *knowledge.graph.nodes, *knowledge.graph.sources}
    for copy in range(1, copies):
        swap = {code: 0x4E00 + (code - 0x4E00 + 1998 * copy) % 20900 for code in range(0x4E00, 0x9FA4, 2)}
        for name, document in pack.documents.items():
            if name.startswith(("intents/", "knowledge/")) and "facets" not in document.data:
                data = _copied(document.data, ids, swap, copy)
                files[name.replace("/", f"/{copy}-")] = json.dumps(data, ensure_ascii=False)
    return files


def _copied(value, ids, swap, copy):
    if isinstance(value, dict):
        return {key.translate(swap): _copied(item, ids, swap, copy) for key, item in value.items()}
    if isinstance(value, list):
        return [_copied(item, ids, swap, copy) for item in value]
    if isinstance(value, str):
        return f"{value}-{copy}" if value in ids else value.translate(swap)
    return value


def _measured(work):
    """The result, its seconds, and from a second go (tracing is slow) its peak megabytes."""
    start = time.perf_counter()
    result = work()
    seconds = time.perf_counter() - start
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return result, seconds, peak / 1e6


def queries():
    engine, asked = Engine(locate("wechat-pay").load()), questions()
    short = [{"query": query} for query in asked]
    long = [
        {"query": " ".join(islice(cycle(asked), index, index + 400))[: TIMES * len(query)]}
        for index, query in enumerate(asked)
    ]
    one, ten = race((engine.execute, short), (engine.execute, long))
    report("A query 10× as long", f"{one:.0f} µs, {ten:.0f} µs", ten / one, at_most=10)


def records():
    engine = Engine(locate("invoice-exceptions").load())
    contestants = []
    for orders in (2_000, 2_000 * TIMES):
        runner = Runner(engine, records=_records(orders))
        contestants.append((runner.execute, [_invoice(number, orders) for number in range(0, orders, orders // 400)]))
    one, ten = race(*contestants)
    report("10× the invoice records (and suppliers)", f"{one:.0f} µs, {ten:.0f} µs", ten / one, at_most=1.5)
    runner = Runner(engine, records=_records(2_000 * TIMES, suppliers=200))
    one, ten = race(contestants[0], (runner.execute, [_invoice(number, 2_000) for number in range(0, 20_000, 50)]))
    report("10× the invoice records (for each supplier)", f"{one:.0f} µs, {ten:.0f} µs", ten / one, at_most=1.5)


def _order(number, suppliers):
    return {"supplierId": f"S{number % suppliers}", "poNumber": f"PO-{number}"}


def _lines(quantity, price="10.00"):
    return [{"sku": sku, "quantity": quantity, "unitPrice": price} for sku in "AB"]


def _records(orders, suppliers=None):
    suppliers = suppliers or orders // 10
    keys = [_order(number, suppliers) for number in range(orders)]
    term = {"unitPrice": "10.00", "validFrom": "2026-01-01", "validTo": "2026-12-31"}
    return {
        "purchaseOrders": [key | {"status": "open", "taxRate": 0, "lines": _lines(100)} for key in keys],
        "receipts": [{"receiptId": f"R{n}", "poNumber": f"PO-{n}", "lines": _lines(100)} for n in range(orders)],
        "postedInvoices": [
            key | {"invoiceNumber": f"OLD-{n}", "date": "2026-01-05", "lines": _lines(40)} for n, key in enumerate(keys)
        ],
        "agreements": [
            {"agreementId": f"{sku}{n}", "supplierId": f"S{n}", "sku": sku} | term
            for n in range(suppliers)
            for sku in "AB"
        ],
    }


def _invoice(number, orders):
    """Clean matches, short deliveries and high prices, in turn."""
    lines = (_lines(60), _lines(70), _lines(60, "11.00"))[number % 3]
    invoice = {"invoiceNumber": f"NEW-{number}", "date": "2026-03-16", "tax": 0, "lines": lines}
    return {"invoice": invoice | _order(number, orders // 10)}
