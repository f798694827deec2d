import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulebound.core.documents.document import parse_yaml
from rulebound.diagnostics import PackError


def problems(text):
    with pytest.raises(PackError) as caught:
        parse_yaml(text, "f.yaml")
    return caught.value.problems


@pytest.mark.parametrize(
    "text", ["010", "2025-01-31", ".nan", ".inf", "yes", "no", "1_000", "0x10", "1:30", "+86", "1e999"]
)
def test_lookalikes_stay_text(text):
    assert parse_yaml(f"%YAML 1.1\n---\na: {text}", "f").data == {"a": text}


def test_values_are_converted_and_keys_are_not():
    data = parse_yaml("401: 401\n1.10: 1.10\ntrue: true\nnull:\nq: '1'\nb: |\n  1\n", "f").data
    assert repr(data) == repr({"401": 401, "1.10": 1.1, "true": True, "null": None, "q": "1", "b": "1\n"})
    assert parse_yaml("# nothing\n", "f").data is None


def test_merges_and_aliases_are_copies():
    data = parse_yaml("a: &a {x: [1], y: 1}\nb:\n  y: 2\n  <<: *a\n---\n", "f").data
    assert data["b"] == {"x": [1], "y": 2}
    assert data["b"]["x"] is not data["a"]["x"]


EXPLODING = "a0: &a0 x\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 12))


@pytest.mark.parametrize(
    ("text", "code", "place", "words"),
    [
        ("when: ! approved", "yaml_tag", "1:7", "write '! approved'"),
        ("a: !!python/object:os.system x", "yaml_tag", "1:4", "tag"),
        ("when: !a && b", "needs_quotes", "1:7", "write '!a && b'"),
        ("a: `1` < b", "needs_quotes", "1:4", "backtick"),
        ("a: {{ name }}", "needs_quotes", "1:4", "write '{{ name }}'"),
        ("a: {{ name }} is late", "needs_quotes", "1:4", "write '{{ name }} is late'"),
        ("- *bold*", "needs_quotes", "1:3", "write '*bold*'"),
        ("a: *b", "needs_quotes", "1:4", "`&b`"),
        ("a: @team", "needs_quotes", "1:4", "write '@team'"),
        ("a: Note: this", "needs_quotes", "1:8", "write 'Note: this'"),
        ("a: 'x' == b", "needs_quotes", "1:4", "write \"'x' == b\""),
        ("a: [why?]", "needs_quotes", "1:8", "`?`"),
        ("a:\n\tb: 1", "tab", "2:1", "spaces"),
        ("a: 1\n\tb: 1", "tab", "2:1", "spaces"),
        ("a: 1\nb：2\nc: 3", "full_width", "2:2", "`：`"),
        ("b：2\n\nc: 3", "full_width", "1:2", "`：`"),
        ("a: 1\nb:\u30002\nc: 3", "full_width", "2:3", "U+3000"),
        ("a:\n\u3000b: 1", "full_width", "2:1", "U+3000"),
        ("a:\n  - x\n  － y\n  - z", "full_width", "3:3", "`－`"),
        ("a: [甲，乙]", "full_width", "1:6", "if this is one item"),
        ('a: ["甲"，"乙"]', "full_width", "1:8", "`，`"),
        ("a: [x, y】\nb: 1", "full_width", "1:9", "`】`"),
        ("a: 1\nb:2\nc: 3", "missing_space", "2:2", "`b: …`"),
        ("a:\n  b: 1\n c: 2", "indentation", "3:2", "line up"),
        ("a: 'x\nb: 1", "yaml_syntax", "1:4", "never closed"),
        ('a: "\\d"', "yaml_syntax", "1:5", "single quotes"),
        ("a: 中文\x07", "control_character", "1:6", "U+0007"),
        ("a: &a {x: 1}\nb:\n  <<: *a\n  y: 1\n  y: 2", "duplicate_key", "5:3", "`y`"),
        ("a: &a {x: 1}\nb:\n  <<: *a\n  <<: *a", "duplicate_key", "4:3", "`<<`"),
        ("1: a\n'1': b", "duplicate_key", "2:1", "`1`"),
        ("<<: 1", "bad_merge", "1:1", "mapping"),
        ("[a]: 1", "bad_key", "1:1", "must be text"),
        ("a: &a [*a]", "alias_cycle", "1:8", "never end"),
        (EXPLODING, "alias_limit", "7:15", "200,000"),
        ("[" * 100_000, "too_deep", "1:65", "64"),
        ("a: 1\n---\nb: 1", "several_documents", "2:1", "only one"),
    ],
    ids=lambda value: value[:20],
)
def test_each_slip_has_its_own_message(text, code, place, words):
    [problem] = problems(text)
    assert (problem.code, problem.place) == (code, f"f.yaml:{place}")
    assert words in str(problem)


def test_faults_are_reported_together():
    assert [problem.line for problem in problems("a: 1\na: 2\nb: ! c\nd: `e`")] == [2, 3, 4]


TEXT = """\
名称: 😀 plain
rows:
  - &first
    when: 'a == ''x'' && typo'
  - when: >-
      a &&
      typo
  - when: "\\u4e2d\\n typo"
  - <<: *first
"""


@pytest.mark.parametrize(
    ("path", "options", "place"),
    [
        (["名称"], {}, (1, 5)),
        (["名称"], {"key": True}, (1, 1)),
        (["名称"], {"offset": 2}, (1, 7)),
        (["rows", 0, "when"], {"offset": 12}, (4, 26)),
        (["rows", 1, "when"], {"offset": 5}, (7, 7)),
        (["rows", 2, "when"], {"offset": 3}, (8, 21)),
        (["rows", 3, "when"], {}, (4, 11)),
        (["rows", 1, "absent", "deeper"], {}, (5, 5)),
        (["rows", 9], {}, (2, 1)),
    ],
)
def test_positions(path, options, place):
    problem = parse_yaml(TEXT, "f").problem(path, "code", "message", **options)
    assert (problem.line, problem.column) == place
    assert problem.excerpt == TEXT.splitlines()[problem.line - 1]


def test_a_problem_names_its_field():
    problem = parse_yaml(TEXT, "f").problem(["rows", 1, "when"], "code", "message", severity="warning")
    assert (problem.field, problem.severity) == ("rows[1].when", "warning")


PIECES = [
    *"[]{},:-?!|>'\"#%@`\\\t\n\r a1中：，\u3000\ufeff\x85",
    ": ",
    "- ",
    "\n  ",
    "&a ",
    "*a",
    "<<: ",
    "---",
    "...",
    "%TAG ",
]


@settings(derandomize=True, database=None, deadline=None, max_examples=1000)
@given(st.lists(st.sampled_from(PIECES), max_size=14).map("".join))
def test_any_text_gives_data_or_a_placed_problem(text):
    with contextlib.suppress(PackError):
        assert parse_yaml(text, "f").problem(["a", 0], "code", "message", offset=1).line >= 1
        return
    assert all(problem.line >= 1 and problem.fix for problem in problems(text))
