import copy
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulebound.core.documents.document import parse_yaml
from rulebound.core.documents.editing import append_item, dump_yaml, remove, set_value
from rulebound.diagnostics import PackError


@pytest.mark.parametrize(
    ("before", "path", "value", "after"),
    [
        ("a:   0.55  # why\nb: 'x'", ["a"], 0.6, "a:   0.6  # why\nb: 'x'"),
        ('a: "x"\r\nb: 1\r\n', ["a"], "y", 'a: "y"\r\nb: 1\r\n'),
        ("\ufeffa: # why\n", ["a"], "010", "\ufeffa: '010' # why\n"),
        ("a: 1.10", ["a"], 1.1, "a: 1.10"),
        ("a:\n    b: 1 # why\n# next\nc: 2\n", ["a", "d"], 2, "a:\n    b: 1 # why\n    d: 2\n# next\nc: 2\n"),
        ("a: { b: 1 }", ["a", "c"], "x, y", "a: { b: 1, c: 'x, y' }"),
        ("# top", ["a", "b"], 1, "# top\na:\n  b: 1\n"),
        ("a: >-\n  x\n  y\n\nb: 1\n", ["a"], "z", "a: z\n\nb: 1\n"),
        ("a: 1 # why\n", ["a"], ["x"], "a: # why\n  - x\n"),
        ("a: [x] # why\n", ["a"], ["y", "z"], "a: [y, z] # why\n"),
        ("a: &a {x: 1}\nb:\n  <<: *a\n", ["b", "x"], 2, "a: &a {x: 1}\nb:\n  <<: *a\n  x: 2\n"),
    ],
)
def test_set_value(before, path, value, after):
    assert set_value(before, path, value) == after


@pytest.mark.parametrize(
    ("before", "value", "after"),
    [
        ("a:\n- x # why\n\n# next\nb: 1", "退款", "a:\n- x # why\n- 退款\n\n# next\nb: 1"),
        ("a:\n  - k: 1\n\n  - k: 2\n", {"k": 3, "m": 4}, "a:\n  - k: 1\n\n  - k: 2\n\n  - k: 3\n    m: 4\n"),
        ("a: ['x'] # why", "甲，乙", "a: ['x', '甲，乙'] # why"),
        ("a: [\n  x # why\n]", "y", "a: [\n  x, # why\n  y\n]"),
        ("a: []", "x", "a: [x]"),
        ("a: []\n", {"k": 1}, "a:\n  - k: 1\n"),
        ("a:\n", "x", "a:\n  - x\n"),
        ("b: 1\n", "x", "b: 1\na:\n  - x\n"),
    ],
)
def test_append_item(before, value, after):
    assert append_item(before, ["a"], value) == after


@pytest.mark.parametrize(
    ("before", "path", "after"),
    [
        ("- x # of x\n- y # of y\n# of z\n- z\n", [1], "- x # of x\n# of z\n- z\n"),
        ("- k: 1\n  m: 2\n", [0, "k"], "- m: 2\n"),
        ("- k: 1\n  # of m\n  m: 2\n", [0, "k"], "-\n  # of m\n  m: 2\n"),
        ("a: # why\n  - x\n# of b\nb: 1\n", ["a", 0], "a: [] # why\n# of b\nb: 1\n"),
        ("a: 1\n\nb: 2\n\nc: 3\n", ["b"], "a: 1\n\nc: 3\n"),
        ("[x, y, z]", [1], "[x, z]"),
        ("{a: 1, b: 2}", ["b"], "{a: 1}"),
        ("[\n  x, # of x\n  y # of y\n]", [1], "[\n  x # of x\n]"),
    ],
)
def test_remove(before, path, after):
    assert remove(before, path) == after


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (lambda: set_value("a: &n 1\nb: *n", ["a"], 2), "alias"),
        (lambda: set_value("a: [1]", ["a", 3], 2), "not in the file"),
        (lambda: append_item("a: 1", ["a"], 2), "not a list"),
        (lambda: remove("a: 1", ["b"]), "not there"),
    ],
)
def test_an_edit_that_cannot_be_exact_is_refused(edit, cause):
    with pytest.raises(PackError, match=cause):
        edit()


def test_dump_is_readable():
    data = {"id": "退款", "rows": [{"when": "! a", "words": ["401", "yes"]}], "text": "a\nb\n", "none": []}
    lines = ["id: 退款", "rows:", "  - when: '! a'", "    words:", "      - '401'", "      - 'yes'"]
    assert dump_yaml(data).splitlines() == [*lines, "text: |", "  a", "  b", "none: []"]


PIECES = [*"[]{},:-?!&*|>'\"#%@`\\\t\n\n\r  a1.e中，\u3000\x85\u2028", "null", "<<", "---", "...", "k" * 600]
TEXTS = st.text() | st.lists(st.sampled_from(PIECES), max_size=6).map("".join)
SCALARS = st.none() | st.booleans() | st.integers(-(10**30), 10**30) | st.floats(allow_nan=False, allow_infinity=False)
VALUES = st.recursive(
    TEXTS | SCALARS, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXTS, inner, max_size=3), max_leaves=6
)
SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=300)

STYLES = """\
# keep 1
plain: x # own
"quoted": 'y'
empty:
# keep 2
rows:
- id: a # own
  words: [p, "q", {r: 1}]

  text: |
    line
# keep 3
-
  id: b
  nested:
      - - c
        - d
      -
# keep 4
wrapped: [
    e, # own
    f,
  ]
none: {}
folded: >+
  g

# keep 5
"""


def paths(value, path=()):
    for step, item in value.items() if isinstance(value, dict) else enumerate(value):
        yield (*path, step)
        if isinstance(item, dict | list):
            yield from paths(item, (*path, step))


@SEEDED
@given(VALUES)
def test_any_data_comes_back_exactly(value):
    assert repr(parse_yaml(dump_yaml(value), "f").data) == repr(value)


@SEEDED
@given(st.sampled_from(list(paths(parse_yaml(STYLES, "f").data))), VALUES)
def test_any_edit_changes_only_its_value(path, value):
    def check(text, change):
        expected = parent = copy.deepcopy(original)
        for step in path[:-1]:
            parent = parent[step]
        change(parent, path[-1])
        assert parse_yaml(text, "f").data == expected
        inside = {"3"} if path == ("rows",) else set()
        assert set(re.findall(r"^# keep (\d)$", text, re.MULTILINE)) >= set("12345") - inside

    original = old = parse_yaml(STYLES, "f").data
    for step in path:
        old = old[step]
    check(set_value(STYLES, path, value), lambda parent, step: parent.__setitem__(step, value))
    check(remove(STYLES, path), lambda parent, step: parent.pop(step))
    if isinstance(old, list):
        check(append_item(STYLES, path, value), lambda parent, step: parent[step].append(value))
    if isinstance(old, dict):
        check(set_value(STYLES, [*path, "new"], value), lambda parent, step: parent[step].update(new=value))


@pytest.mark.parametrize(
    ("version", "written"), [("1.0.1", "1.0.1"), ("2.0.0-rc.1", "2.0.0-rc.1"), ("1.10", "'1.10'"), ("1:30", "'1:30'")]
)
def test_only_what_could_pass_for_a_number_is_quoted(version, written):
    assert set_value("version: 1.0.0\n", ("version",), version) == f"version: {written}\n"
