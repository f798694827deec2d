"""A whole run beside two classifiers, and a first-hit table beside two rule engines."""

import json
import random
from itertools import product

import numpy as np

import rulebound
from rulebound.core.engine.loop import Engine
from rulebound.core.expressions import Scope
from rulebound.host.packs import load_pack
from rulebound.knowledge.pack.training import training_examples
from rulebound.releases.opening import locate
from tests.benchmarks.timing import questions, race, report

MINILM = "Xenova/all-MiniLM-L6-v2"
REGIONS = ["north", "south", "east", "west"]
# Region, the amount to stay under, and the least score. A last row catches the rest.
ROWS = [(REGIONS[index % 4], 200 * (index // 4 + 1), 5 * (index % 7)) for index in range(19)]
TABLE_TARGETS = {("whole run", "ZEN"): 5, ("rows alone", "ZEN"): 10, ("rows alone", "regopy"): 10}


def classifiers():
    texts, labels = zip(*training_examples(locate("wechat-pay").load()), strict=True)
    agent, asked = rulebound.load("wechat-pay"), questions()
    svm, minilm = _svm(texts, labels), _minilm(texts[::4], labels[::4])
    ours, svm_time, minilm_time = race(
        (lambda query: agent.run({"query": query}), asked), (lambda query: svm.predict([query]), asked), (minilm, asked)
    )
    report("Whole run, against MiniLM", f"{ours:.0f} µs, {minilm_time:.0f} µs", minilm_time / ours, at_least=10)
    report("Whole run, against TF-IDF + SVM", f"{ours:.0f} µs, {svm_time:.0f} µs", svm_time / ours, at_least=4)


def _svm(texts, labels):
    from tests.benchmarks.routing import svm_pipeline

    return svm_pipeline().fit(texts, labels)


def _minilm(texts, labels):
    """Tokenising, the encoder, mean pooling and a linear head. How many texts the head saw doesn't affect its speed."""
    import onnxruntime
    from huggingface_hub import hf_hub_download
    from sklearn.linear_model import LogisticRegression
    from tokenizers import Tokenizer

    tokenizer = Tokenizer.from_file(hf_hub_download(MINILM, "tokenizer.json"))
    session = onnxruntime.InferenceSession(hf_hub_download(MINILM, "onnx/model.onnx"))

    def embed(text):
        encoded = tokenizer.encode(text)
        # Padding would slow the peer down for nothing.
        ids = np.array([encoded.ids[: sum(encoded.attention_mask)]], dtype=np.int64)
        feed = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        return session.run(None, feed)[0][0].mean(axis=0)

    head = LogisticRegression(max_iter=200).fit([embed(text) for text in texts], labels)
    return lambda text: head.classes_[np.argmax(head.coef_ @ embed(text) + head.intercept_)]


def tables():
    chance = random.Random(1)
    inputs = [
        {"region": chance.choice(REGIONS), "amount": chance.randrange(1100), "score": chance.randrange(100)}
        for _ in range(500)
    ]
    engines = {"whole run": _rulebound(), "rows alone": _rows_alone(), "ZEN": _zen(), "regopy": _rego()}
    decisions = {name: [decide(given) for given in inputs] for name, decide in engines.items()}
    assert all(each == decisions["ZEN"] for each in decisions.values()), "the engines disagree"
    assert len(set(decisions["ZEN"])) == len(ROWS) + 1, "the inputs must reach every row"
    times = dict(zip(engines, race(*((decide, inputs) for decide in engines.values())), strict=True))
    for work, peer in product(("whole run", "rows alone"), ("ZEN", "regopy")):
        figures = f"{times[work]:.1f} µs, {times[peer]:.0f} µs"
        report(
            f"20-row table, {work}, against {peer}",
            figures,
            times[peer] / times[work],
            at_least=TABLE_TARGETS.get((work, peer)),
        )
    print("  Rows alone: the conditions and the outcome, which is all that the peers return. No validation or trace.")


def _rulebound():
    """A whole run: the input is validated, and the result has its checks and receipt."""
    engine = Engine(_table_pack())
    return lambda given: engine.execute(given).result["run"]["band"]


def _rows_alone():
    """The same compiled rows, tried in turn. The input is not validated, and no checks or receipt are made."""
    rows = _table_pack().stages[0].table.rows

    def decide(given):
        scope = Scope(input=given)
        for row in rows:
            if row.when is None or row.when.evaluate(scope):
                return row.then["band"]
        return None

    return decide


def _table_pack():
    rows = [
        {"when": f"input.region == '{region}' && input.amount < `{amount}` && input.score >= `{score}`"}
        for region, amount, score in ROWS
    ]
    rows = [{"id": f"row-{index}", **row, "then": {"band": index}} for index, row in enumerate([*rows, {}])]
    stages = [
        {"id": "verdict", "kind": "decide", "table": "bands"},
        {"id": "result", "kind": "respond", "fields": {"band": "verdict.band"}},
    ]
    fields = {"region": {"type": "string"}, "amount": {"type": "number"}, "score": {"type": "number"}}
    contract = {"input": "contracts/input.yaml", "result": "contracts/result.yaml"}
    files = {
        "pack.yaml": {"format": 1, "name": "bands", "version": "1.0.0", "contract": contract},
        "pipeline.yaml": {"stages": stages, "onError": {"then": {"band": -1}}},
        "gates.yaml": {"tables": [{"id": "bands", "rows": rows}]},
        contract["input"]: {"type": "object", "properties": fields, "required": list(fields)},
        contract["result"]: {"type": "object", "properties": {"band": {"type": "integer"}}},
    }
    return load_pack({name: json.dumps(data) for name, data in files.items()})


def _zen():
    import zen

    rules = [
        {"region": f'"{region}"', "amount": f"< {amount}", "score": f">= {score}"} for region, amount, score in ROWS
    ]
    rules.append({"region": "", "amount": "", "score": ""})
    table = {
        "hitPolicy": "first",
        "inputs": [{"id": name, "name": name, "field": name} for name in rules[0]],
        "outputs": [{"id": "band", "name": "band", "field": "band"}],
        "rules": [{"_id": str(index), **rule, "band": str(index)} for index, rule in enumerate(rules)],
    }
    graph = {
        "nodes": [
            {"id": "in", "type": "inputNode", "name": "in"},
            {"id": "table", "type": "decisionTableNode", "name": "table", "content": table},
            {"id": "out", "type": "outputNode", "name": "out"},
        ],
        "edges": [
            {"id": "1", "sourceId": "in", "targetId": "table"},
            {"id": "2", "sourceId": "table", "targetId": "out"},
        ],
    }
    decision = zen.ZenEngine().create_decision(json.dumps(graph))
    return lambda given: decision.evaluate(given)["result"]["band"]


def _rego():
    import regopy

    chain = " else := ".join(
        f'{index} if {{\n input.region == "{region}"\n input.amount < {amount}\n input.score >= {score}\n}}'
        for index, (region, amount, score) in enumerate(ROWS)
    )
    interpreter = regopy.Interpreter()
    interpreter.add_module("bands.rego", f"package bands\n\ndefault band := {len(ROWS)}\n\nband := {chain}\n")
    bundle = interpreter.build(None, ["bands/band"])

    def decide(given):
        interpreter.set_input(regopy.Input(given))
        return json.loads(str(interpreter.query_bundle_entrypoint(bundle, "bands/band")))["expressions"][0]

    return decide
