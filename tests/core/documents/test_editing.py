import copy
import random
import re
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulebound.core.documents.document import parse_yaml
from rulebound.core.documents.editing import Editor, append_item, dump_yaml, remove, set_value
from rulebound.core.documents.yaml_entries import entries_of
from rulebound.core.documents.yaml_positions import locate, outline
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
        ("[\n  x, # of x\n  y # of y\n]", [1], "[\n  x, # of x\n]"),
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


def edited(text, method, *arguments, **options):
    editor = Editor(text)
    getattr(editor, method)(*arguments, **options)
    return editor.result()


LIST = "a:\n  # above x\n  - x  # of x\n  # above y\n  - y  # of y\n# of b\nb: 1\n"


@pytest.mark.parametrize(
    ("before", "edit", "after"),
    [
        (LIST, ("set", ["a", 0], "z"), LIST.replace("- x", "- z")),
        (LIST, ("insert", ["a", 0], "z"), LIST.replace("a:\n", "a:\n  - z\n")),
        (LIST, ("insert", ["a", 1], "z"), LIST.replace("of x\n", "of x\n  - z\n")),
        (LIST, ("remove", ["a", 0]), LIST.replace("  - x  # of x\n", "")),
        (LIST, ("rename", ["a"], "401"), LIST.replace("a:", "'401':")),
        (LIST, ("move", ["a", 1], 0), "a:\n  # above y\n  - y  # of y\n  # above x\n  - x  # of x\n# of b\nb: 1\n"),
        ("- k: 1\n\n- k: 2\n", ("move", [0], 1), "- k: 2\n\n- k: 1\n"),
        ("# file\n- x\n- y\n", ("move", [0], 1), "# file\n- y\n- x\n"),
        ("[010, 1.10, ~, 'a']", ("move", [1], 3), "[010, ~, 'a', 1.10]"),
        ("[\n  x, # of x\n  y # of y\n]", ("move", [1], 0), "[\n  y, # of y\n  x, # of x\n]"),
        ("a: [p, q,\n    r, s]\n", ("remove", ["a", 2]), "a: [p, q,\n    s]\n"),
        ("a: {401: 1, 010: 1.10, b: 1}\n", ("set", ["a", "b"], 2), "a: {401: 1, 010: 1.10, b: 2}\n"),
        ("a: &n 1\nb: [*n, &m x]\n", ("append", ["b"], "y"), "a: &n 1\nb: [*n, &m x, y]\n"),
        ("a: &n [x]\nb: *n # why\n", ("append", ["b"], "y"), "a: &n [x]\nb: # why\n  - x\n  - y\n"),
        ("a: 1 # why\n", ("set", ["a"], "x\n\n# y\n"), "a: | # why\n  x\n\n  # y\n"),
        ("a: 1\n   # why\nb: 2\n", ("set", ["a"], "x\ny"), "# why\na: |-\n  x\n  y\nb: 2\n"),
        ("a:\t1\t# why\n", ("set", ["a"], 2), "a: 2\t# why\n"),
        ("a: |\n  x", ("set", ["b"], 1), "a: |-\n  x\nb: 1"),
        ("\ufeffa: 1\r\nb: 2\nc: 3\r\n", ("set", ["d"], [1]), "\ufeffa: 1\r\nb: 2\nc: 3\r\nd:\r\n  - 1\r\n"),
        ("a:\n    b:\n    - x\n", ("set", ["c", "d"], ["y"]), "a:\n    b:\n    - x\nc:\n    d:\n    - y\n"),
        ("a: x\n", ("set", ["a"], "word " * 99 + "end"), f"a: {'word ' * 99}end\n"),
        ("a: []\n", ("append", ["a"], "a # b", "yes", "401"), "a: ['a # b', 'yes', '401']\n"),
        ("%YAML 1.1\n---\na: no\nb: 1\n...\n", ("set", ["c"], 2), "%YAML 1.1\n---\na: no\nb: 1\nc: 2\n...\n"),
        ("", ("set", ["a"], 1), "a: 1\n"),
        (
            "- one # 1\n- two # 2\n- threee # 3\n- four # 4\n",
            ("set", [], ["four", "new", "one", "three"]),
            "- four # 4\n- new\n- one # 1\n- three # 3\n",
        ),
    ],
)
def test_an_edit_keeps_what_was_typed(before, edit, after):
    assert edited(before, *edit) == after


def test_several_edits_make_one_result():
    editor = Editor("- b: 1 # of b\n  c: 2 # of c\n")
    editor.rename([0, "c"], "d")
    editor.set([0, "d"], 3)
    editor.append([], "x")
    assert editor.result() == "- b: 1 # of b\n  d: 3 # of c\n- x\n"


def test_a_key_is_not_renamed_over_another():
    with pytest.raises(PackError, match="`b` is there already"):
        edited("a: 1\nb: 2\n", "rename", ["a"], "b")


def value_at(data, path):
    for step in path:
        data = data[step]
    return data


def planted(text):
    """A numbered comment above and beside every line that can take one without changing the data."""
    data, lines = parse_yaml(text, "f").data, text.splitlines()
    for number in reversed(range(len(lines))):
        line = lines[number]
        margin = " " * (len(line) - len(line.lstrip()))
        for new in ([f"{line} # beside{number}."], [f"{margin}# above{number}.", None]):
            attempt = [*lines[:number], *(part or lines[number] for part in new), *lines[number + 1 :]]
            with suppress(PackError):
                if parse_yaml("\n".join(attempt) + "\n", "f").data == data:
                    lines = attempt
    return "\n".join(lines) + "\n"


PLANTED = planted(
    STYLES.replace(">+", ">")
    + "last:\n    deep:\n    - k:\n        long\n        text\n"
    + "    - [u, v,\n       w]\n    - {\n        m: 1\n      }\n"
)


def marks(text):
    return set(re.findall(r"# ((?:above|beside)\d+)\.", text))


def lines_of(text, path):
    """The numbers of the lines from the entry's key or dash to the end of its value."""
    parent = locate(outline(text), path[:-1])[1]
    entry = entries_of(text, parent)[list(parent.children).index(path[-1])]
    return slice(text.count("\n", 0, entry.start), text.count("\n", 0, entry.end) + 1)


@pytest.mark.parametrize("path", list(paths(parse_yaml(PLANTED, "f").data)), ids=str)
def test_no_edit_loses_the_comment_of_another_entry(path):
    data = parse_yaml(PLANTED, "f").data
    own = marks("\n".join(PLANTED.split("\n")[lines_of(PLANTED, path)]))
    assert marks(remove(PLANTED, path)) >= marks(PLANTED) - own
    for value in ("z", "y\nz\n", [{"z": "y\nz"}], {"z": 1}):
        kept = marks(PLANTED)
        if type(value) is type(value_at(data, path)) and not isinstance(value, str):
            kept -= own
        assert marks(set_value(PLANTED, path, value)) >= kept
        if isinstance(path[-1], int):
            assert marks(edited(PLANTED, "insert", path, value)) == marks(PLANTED)
    if isinstance(path[-1], str):
        assert marks(edited(PLANTED, "rename", path, "z")) == marks(PLANTED)
        return
    for to in range(len(value_at(data, path[:-1]))):
        assert marks(edited(PLANTED, "move", path, to)) == marks(PLANTED)


def written_paths(node, path=()):
    """Entries that come through an alias or a merge have no lines of their own."""
    for step, child in node.children.items():
        if step != "<<" and not child.anchor_width:
            yield (*path, step)
            yield from written_paths(child, (*path, step))


ROOT = Path(__file__).parents[3]


@pytest.mark.parametrize("folder", ["rules", "golden_cases"])
def test_an_edit_to_a_shipped_file_changes_only_its_own_lines(folder):
    files = sorted((ROOT / folder).rglob("*.yaml"))
    assert files
    for file in files:
        text = file.read_text(encoding="utf-8")
        path = random.Random(file.name).choice(list(written_paths(outline(text))))
        own, lines = lines_of(text, path), text.splitlines(keepends=True)
        after = set_value(text, path, "changed")
        assert after.startswith("".join(lines[: own.start])), file
        assert after.endswith("".join(lines[own.stop :])), file
