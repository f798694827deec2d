import io
import os
import sys

import pytest

from rulebound.diagnostics import InputError
from rulebound.files.records import iter_json_values, read_json


@pytest.fixture
def saved(tmp_path):
    def save(data):
        (tmp_path / "f.json").write_bytes(data.encode() if isinstance(data, str) else data)
        return tmp_path / "f.json"

    return save


def entries(path):
    return [(line, v.problems[0].code if isinstance(v, InputError) else v) for line, v in iter_json_values(path)]


def test_json_is_read_in_any_encoding(saved):
    assert read_json(saved('{"问题": ["\\ud83d\\ude00", 1.5]}\r\n'.encode("utf-16"))) == {"问题": ["😀", 1.5]}


@pytest.mark.parametrize(
    ("text", "place", "cause"),
    [
        ('{"a": {"a": 1},\n "a": 2}', (2, 2), "appears twice"),
        ('["NaN",\n NaN]', (2, 2), "not a number"),
        ("[1e999]", (1, 2), "not a number"),
        ("[" + "9" * 5000 + "]", (1, 2), "not a number"),
        ("[" * 65 + "]" * 65, (1, 65), "nested deeper"),
        ("[" * 100_000, (1, 65), "nested deeper"),
        ("[" * 100_000 + '"\\q" 1e-e', (1, 65), "nested deeper"),
        ('["\\ud800"]', (1, 2), "half of a character"),
        ("{'a': 1}", (1, 2), "double quotes"),
        ('{"a"：1}', (1, 5), "full-width"),
        ('{"a": 1\n', (1, 8), "ends before"),
        ('{"a": 1} x', (1, 10), "more text"),
        ("", (1, 1), "empty"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_faults_have_a_place_and_a_cause(saved, text, place, cause):
    with pytest.raises(InputError, match=cause) as caught:
        read_json(saved(text))
    assert (caught.value.problems[0].line, caught.value.problems[0].column) == place


A, B = {"a": 1}, {"b": 2}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", []),
        ("[]", []),
        ('{"a": 1}', [(1, A)]),
        ('\n{\n"a": 1\n}\n{\n"b": 2\n}', [(2, A), (5, B)]),
        ('[{"a": 1}, {"b": 2}]\n\n', [(1, A), (1, B)]),
        ('[\n{"a": 1},\n\n{"b": 2}\n]', [(2, A), (4, B)]),
        ('[\n{"a": 1}\n]', [(2, A)]),
        ('[\n{"a": NaN},\n{"b": 2}\n]', [(2, "not_a_number"), (3, B)]),
        ('[\n{"a": 1}\n{"b": 2}\n]', [(2, A), (3, "invalid_json")]),
        ('{"a": 1}\r\n\r\noops\r\n\ufeff{"b": 2}', [(1, A), (3, "invalid_json"), (4, B)]),
        ('{"a": \n{"b": 2}\n{"a": 1}', [(1, "invalid_json"), (2, B), (3, A)]),
        ('{"a": 1\noops\n{"b": 2}', [(1, "invalid_json"), (2, "invalid_json"), (3, B)]),
        ('{"a":\n  {"b": 2}\n}', [(1, {"a": B})]),
        ('[1]\n{"b": 2}', [(1, [1]), (2, B)]),
        ('{"a": 1, "a": 1}\n{"b": 2}', [(1, "duplicate_key"), (2, B)]),
        ('{"a": "x\u2028y"}', [(1, {"a": "x\u2028y"})]),
    ],
)
def test_entries_keep_their_lines_and_a_bad_one_stays_in_place(saved, text, expected):
    assert entries(saved(text)) == expected


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
def test_a_pipe_gives_each_line_as_it_arrives(monkeypatch, encoding):
    reading, writing = os.pipe()
    with io.TextIOWrapper(os.fdopen(reading, "rb")) as stdin:
        monkeypatch.setattr(sys, "stdin", stdin)
        os.write(writing, '{"q": "怎么申请退款"}\n'.encode(encoding))
        values = iter_json_values("-")
        assert next(values) == (1, {"q": "怎么申请退款"})
        os.close(writing)
        assert list(values) == []
        assert not stdin.closed
