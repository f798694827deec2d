"""Packs and inputs that ask for too much, or reach too far, through the real commands."""

import json
import os
import subprocess
import sys

import pytest

from tests.packs import TINY, write_files
from tests.suites import contents, pinned, with_suite

THOUSAND = {"items": list(range(1000)), "text": "a" * 1000}


def own_pack(stages=(), out="'done'", messages=None, schema=None):
    """A pack with its own contract, whose result is the expression `out`."""
    ending = [
        {"id": "verdict", "kind": "decide", "table": "gate"},
        {"id": "reply", "kind": "respond", "fields": {"out": out}},
    ]
    contract = {"input": "contracts/input.yaml", "result": "contracts/result.yaml"}
    files = {
        "pack.yaml": {"format": 1, "name": "own", "version": "1.0.0", "contract": contract},
        "contracts/input.yaml": schema or {"type": "object"},
        "contracts/result.yaml": {"type": "object"},
        "gates.yaml": {"tables": [{"id": "gate", "rows": [{"id": "all", "then": {"outcome": "done"}}]}]},
        "pipeline.yaml": {"stages": [*stages, *ending], "onError": {"then": {"out": "to a person"}}},
        "messages.yaml": {"messages": messages or {"unused": "text"}},
    }
    return {name: json.dumps(data, indent=1) for name, data in files.items()}


def chain(length, step, **more):
    """Values that each put the one before in place of `X`."""
    values = {"v0": "input.text"} | {f"v{n}": step.replace("X", f"v{n - 1}") for n in range(1, length)}
    return {"id": "chain", "kind": "derive", "values": values, **more}


def for_each(name, value, each="input.items"):
    return {"id": name, "kind": "derive", "each": each, "as": "item", "values": {"value": value}}


def including(prefix, names):
    return "".join("{{ message('" + prefix + str(name) + "') }}" for name in names)


def aliases(levels):
    return "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, levels))


def nested(levels):
    return {"a": nested(levels - 1)} if levels else {}


@pytest.fixture
def run(cli, tmp_path):
    def run(files, given):
        (tmp_path / "input.jsonl").write_text(given if isinstance(given, str) else json.dumps(given))
        return cli("run", write_files(tmp_path / "pack", files), tmp_path / "input.jsonl")

    return run


@pytest.fixture
def run_capped(tmp_path):
    """In a process of its own, so that a limit which stops holding fails a test and not the machine."""
    if sys.platform != "linux":
        pytest.skip("only Linux enforces a cap on address space")

    def run(files, given):
        (tmp_path / "input.jsonl").write_text(given if isinstance(given, str) else json.dumps(given))
        capped = ["sh", "-c", 'ulimit -v 1048576 && ulimit -t 60 && exec "$@"', "sh", sys.executable, "-m", "rulebound"]
        call = [*capped, "run", write_files(tmp_path / "pack", files), tmp_path / "input.jsonl"]
        # Each thread of the linear algebra library reserves address space.
        return subprocess.run(call, capture_output=True, text=True, env=os.environ | {"OPENBLAS_NUM_THREADS": "1"})

    return run


LONG_LIST = {"id": "long", "kind": "derive", "values": {"many": "[" + ", ".join(["input.items"] * 100) + "][]"}}
WIDE = {f"{upper}{n}": including(lower, range(60)) for upper, lower in ("ab", "bc") for n in range(60)}
COSTLY = {
    "lists inside lists": (
        own_pack([for_each("a", "input.items"), for_each("b", "a"), for_each("c", "b")], "c"),
        "1,000,000 steps",
    ),
    "a long walk for each item": (
        own_pack([LONG_LIST, for_each("a", "length(many)", "many")]),
        "the run needs more than 20,000,000 steps",
    ),
    "empty messages inside messages": (
        own_pack(
            out="message('a0')",
            messages={"a0": including("b", [0] * 900), "b0": including("c", [0] * 900), "c0": "{{''}}" * 3000},
        ),
        "1,000,000 steps",
    ),
    "many messages inside many": (
        own_pack(
            out="[" + ", ".join(f"message('a{n}')" for n in range(60)) + "]",
            messages=WIDE | {f"c{n}": "x" for n in range(60)},
        ),
        "1,000,000 steps",
    ),
    "objects that double": (own_pack([chain(60, "{a: X, b: X}")], "if(v0 == 'a', v59, v58)"), "1,000,000 steps"),
    "lists that deepen": (own_pack([chain(1500, "[X]")], "if(v0 == 'a', v1499, v1498)"), "64 levels deep"),
    "lazy values in a chain": (own_pack([chain(1500, "X", lazy=True)], "v1499"), "too many lazy values"),
}


@pytest.mark.parametrize("name", COSTLY)
def test_a_run_that_costs_too_much_goes_to_a_person(run_capped, name):
    files, cause = COSTLY[name]
    result = json.loads(run_capped(files, THOUSAND).stdout)
    assert (result["run"]["out"], result["gate"]["rule"]) == ("to a person", "onError")
    assert cause in result["gate"]["error"]["message"]


def test_each_run_has_its_own_steps(run):
    # 15 million steps a run.
    finished = run(own_pack([LONG_LIST, for_each("a", "length(many)")]), f"{json.dumps({'items': [0] * 390})}\n" * 2)
    assert [json.loads(line)["run"]["out"] for line in finished.out.splitlines()] == ["done", "done"]


def test_a_schema_whose_work_doubles_with_each_level_takes_only_shallow_inputs(run_capped):
    again = {"properties": {"a": {"$ref": "#"}}}
    files = own_pack(schema={"type": "object", "anyOf": [again | {"minProperties": 1}, again | {"required": ["a"]}]})
    lines = f"{json.dumps(nested(45))}\n{json.dumps({'a': {'a': {'b': 1}}})}\n"
    deep, shallow = map(json.loads, run_capped(files, lines).stdout.splitlines())
    assert deep["error"]["problems"][0]["code"] == "too_deep"
    assert shallow["run"]["out"] == "done"


def test_a_plainly_recursive_schema_keeps_its_depth(run):
    schema = {"type": "object", "properties": {"a": {"$ref": "#"}, "b": {"$ref": "#"}}}
    assert run(own_pack(schema=schema), nested(60)).json["run"]["out"] == "done"


def test_a_pattern_that_would_backtrack_is_answered(run_capped):
    schema = {"type": "object", "properties": {"text": {"type": "string", "pattern": "^(a+)+b$"}}}
    assert "does not have the right form" in run_capped(own_pack(schema=schema), THOUSAND).stdout


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: {"query": "open", "memory": {str(n): {"a": 1} for n in range(60_000)}}, "limit of 100,000 fields"),
        (lambda: '{"query": "open", "memory": [' + "{}," * 20_000_000 + "{}]}", "2,000,000 lists and objects"),
        (lambda: '{"query": "open", "memory": ' + "[" * 100_000, "limit of 64 levels"),
        (lambda: '{"query": "open", "bertThreshold": ' + "9" * 100_000 + "}", "not a number that can be compared"),
    ],
    ids=["memory", "objects", "nesting", "number"],
)
def test_an_input_that_is_too_large_is_refused(run_capped, make, cause):
    finished = run_capped(TINY, make())
    assert finished.returncode == 1
    assert cause in json.loads(finished.stdout)["error"]["message"]


def test_only_the_first_problems_of_an_input_are_listed(run):
    assert len(run(TINY, {"query": "open"} | dict.fromkeys(map(str, range(900)))).json["error"]["problems"]) == 200


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: TINY | {f"intents/{n}.yaml": "" for n in range(5000)}, "past the limit of 5,000"),
        (lambda: TINY | {"synonyms.yaml": aliases(60)}, "limit of 200,000 values"),
        (lambda: TINY | {f"intents/{n}.yaml": aliases(60) for n in range(1000)}, "limit of 3,000,000 values"),
        (lambda: TINY | {"synonyms.yaml": "[" + "[]," * 1_000_001 + "]"}, "limit of 1,000,000 values"),
        (lambda: TINY | {"synonyms.yaml": "[" * 1_000_000}, "limit of 64 levels"),
        (lambda: own_pack([chain(2001, "X")]), "limit of 2,000 stages and named values"),
    ],
    ids=["files", "aliases", "aliases in many files", "values", "nesting", "names"],
)
def test_a_pack_that_is_too_large_is_refused_briefly(run_capped, make, cause):
    finished = run_capped(make(), {"query": "open"})
    assert (finished.returncode, finished.stderr.count(cause)) == (1, 1)
    assert len(finished.stderr) < 10_000


def test_files_that_are_too_large_together_are_refused(cli, tiny_folder):
    for name, megabytes in (("a", 30), ("b", 40)):
        with (tiny_folder / "intents" / f"{name}.yaml").open("wb") as stream:
            stream.truncate(megabytes * 1024 * 1024)
    finished = cli("check", tiny_folder)
    assert "limit of 64 MB" in finished.out + finished.err
    assert "b.yaml" in finished.out + finished.err


@pytest.mark.parametrize(
    ("link", "target"),
    [
        ("intents/more.yaml", "private.yaml"),
        ("weights.lock", "new"),
        ("golden/cases/more.yaml", "private.yaml"),
        ("golden/cases/saved.yaml", "new"),
        ("golden/snapshots/extra.json", "private.yaml"),
        ("golden/snapshots/one.json", "new"),
    ],
)
def test_no_link_is_followed_out_of_a_pack_or_its_suite(cli, tiny_folder, tmp_path, link, target):
    outside = write_files(tmp_path / "outside", {"private.yaml": "password: swordfish\n"})
    (with_suite(tiny_folder, pinned()) / link).symlink_to(outside / target)
    calls = [
        ("test", tiny_folder),
        ("review", tiny_folder, "--accept-all"),
        ("release", tiny_folder, "--out", tmp_path / "releases"),
        ("ask", tiny_folder, "opening hours", "--save-case", "one", "--expect", "answer"),
    ]
    for call in calls:
        finished = cli(*call)
        assert finished.status == 1
        assert "replace the link" in finished.err
        assert "swordfish" not in finished.out + finished.err
    assert list(contents(outside)) == ["private.yaml"]


def test_a_new_suite_is_not_written_through_a_link(cli, tiny_folder, tmp_path):
    (with_suite(tiny_folder, {}) / "golden").mkdir()
    (outside := tmp_path / "outside").mkdir()
    (tiny_folder / "golden" / "cases").symlink_to(outside)
    assert cli("ask", tiny_folder, "opening hours", "--save-case", "one", "--expect", "answer").status == 1
    assert not contents(outside)


def test_a_contract_names_only_the_packs_own_files(run, tmp_path):
    write_files(tmp_path, {"outside.yaml": "type: object\n"})
    files = own_pack()
    files["pack.yaml"] = files["pack.yaml"].replace("contracts/input.yaml", "contracts/../../outside.yaml")
    finished = run(files, {})
    assert (finished.status, finished.out) == (1, "")
    assert "outside.yaml" in finished.err


def test_a_schema_refers_to_no_other_file(run, tmp_path):
    other = write_files(tmp_path, {"outside.json": "{}"}) / "outside.json"
    assert "other files and addresses are never read" in run(own_pack(schema={"$ref": other.as_uri()}), {}).err


def test_a_yaml_tag_builds_no_object(cli, tiny_folder):
    write_files(tiny_folder, {"synonyms.yaml": "synonyms: !!python/object/apply:list []\n"})
    assert "yaml_tag" in cli("check", tiny_folder, "--json").out
