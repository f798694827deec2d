import pickle

import pytest

from rulebound.core.documents.document import parse_yaml
from rulebound.core.documents.schema import Schema, check_schema, validate
from rulebound.diagnostics import PackError

TEXTS = {"type": "array", "items": {"type": "string"}, "uniqueItems": True}
SCHEMA = Schema(
    {
        "type": "object",
        "additionalProperties": False,
        "properties": {
            "words": {"$ref": "#/$defs/texts"},
            "terms": {"additionalProperties": {"anyOf": [{"type": "string"}, TEXTS]}},
            "share": {"type": "number", "minimum": 0, "maximum": 1, "multipleOf": 0.01},
            "limit": {"anyOf": [{"type": "number", "minimum": 0}, {"type": "string"}]},
            "day": {"type": "string", "format": "date"},
            "code": {"type": "string", "pattern": "^(a+)+$"},
            "count": {"minimum": 0, "x-message": "returns are credit notes", "x-fix": "send a credit note"},
            "names": {"propertyNames": {"pattern": "^[a-z]+$"}},
            "stages": {"type": "array", "items": {"$ref": "#/$defs/stage"}},
        },
        "$defs": {
            "texts": TEXTS,
            "stage": {
                "type": "object",
                "required": ["kind"],
                "additionalProperties": False,
                "properties": {"kind": {"enum": ["scan", "call"]}, "tool": {"description": "The tool to call."}},
                "if": {"required": ["kind"], "properties": {"kind": {"const": "call"}}},
                "then": {"required": ["tool"]},
            },
        },
    }
)


def test_text_gets_back_what_was_typed():
    text = "words: [401, 1.10, true, null, 1e3]\nterms: {010: 1.50, 10: [2]}\nshare: &n 0.10\nlimit: 5\ncode: a"
    document = parse_yaml(text, "f")
    assert validate(document, SCHEMA) == []
    assert document.data["words"] == ["401", "1.10", "true", "null", "1e3"]
    assert (document.data["terms"], document.data["limit"]) == ({"010": "1.50", "10": ["2"]}, 5)


def test_an_alias_is_text_only_where_text_is_wanted():
    document = parse_yaml("share: &n 0.10\nwords: [*n]", "f")
    assert validate(document, SCHEMA) == []
    assert document.data == {"share": 0.1, "words": ["0.10"]}


@pytest.mark.parametrize(
    ("text", "code", "place", "words"),
    [
        ("wrods: []", "unknown_key", "1:1", "did you mean `words`?"),
        ("stages:\n- knid: scan", "unknown_key", "2:3", "did you mean `kind`?"),
        ("stages:\n- kind: call", "missing_key", "2:3", "add `tool`: the tool to call."),
        ("stages:\n- kind: scna", "not_allowed", "2:9", "did you mean `scan`?"),
        ("stages:\n- kind：scan", "full_width", "2:7", "`：`"),
        ("words:\n  -\u3000a", "full_width", "2:4", "U+3000"),
        ("words: 【a, b】", "full_width", "1:8", "`【`"),
        ("words:\n- Note: this", "wrong_type", "2:3", "write 'Note: this'"),
        ("words: [a, a]", "duplicate_item", "1:12", "repeats"),
        ("code:", "wrong_type", "1:1", "is empty"),
        ("terms: {a: {}}", "wrong_type", "1:12", "text or a list"),
        ("share: .nan", "wrong_type", "1:8", "must be a number"),
        ("share: 1.07", "out_of_range", "1:8", "at most 1"),
        ("limit: -1", "out_of_range", "1:8", "at least 0"),
        ("day: 2025-02-30", "wrong_format", "1:6", "real date"),
        ("code: " + "a" * 80 + "b", "wrong_format", "1:7", "^(a+)+$"),
        ("names: {Bad: 1}", "wrong_format", "1:9", "this key"),
        ("count: -1", "out_of_range", "1:8", "returns are credit notes\n  fix: send a credit note"),
    ],
)
def test_each_mistake_is_one_problem_in_plain_words(text, code, place, words):
    [problem] = validate(parse_yaml(text, "f"), SCHEMA)
    assert (problem.code, problem.place) == (code, f"f:{place}")
    assert words in str(problem)


def test_an_input_gets_every_problem_by_field_and_no_repair():
    problems = SCHEMA.problems({"words": [1], "image": "", "stages": [{}], "share": 0.07})
    assert {(problem.field, problem.code) for problem in problems} == {
        ("words[0]", "wrong_type"),
        ("image", "unknown_key"),
        ("stages[0].kind", "missing_key"),
    }


def test_what_json_cannot_hold_is_refused():
    cycle = []
    cycle += [cycle, cycle]
    for value, code in [(float("nan"), "not_a_number"), ("\ud800", "not_json"), (b"", "not_json"), (cycle, "too_deep")]:
        assert [problem.code for problem in Schema({}).problems({"a": value})] == [code]


def test_a_used_schema_can_go_to_another_process():
    assert SCHEMA.problems({}) == []
    assert pickle.loads(pickle.dumps(SCHEMA)).problems({"a": 1})[0].code == "unknown_key"


def test_another_file_is_never_read(tmp_path):
    (tmp_path / "other.json").write_text("{}")
    with pytest.raises(PackError, match="cannot be used"):
        Schema({"$ref": (tmp_path / "other.json").as_uri()}).problems(1)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("{type: objct}", "invalid_schema"),
        ("{minimum: x}", "invalid_schema"),
        ("{properties: {a: string}}", "invalid_schema"),
        ("{requird: [a]}", "unknown_key"),
        ("{$ref: other.json}", "remote_ref"),
        ("{$ref: '#/$defs/a'}", "dangling_ref"),
        ("{$ref: 'https://example.com/a.json#/b'}", "remote_ref"),
        ("{$ref: '#nowhere'}", "dangling_ref"),
        ("{title: a, $ref: '#/title'}", "dangling_ref"),
        ("{minimum: 1, $ref: '#/minimum/a'}", "dangling_ref"),
        ("{allOf: [{}], $ref: '#/allOf/1'}", "dangling_ref"),
        ("{allOf: [{}], $ref: '#/allOf/-1'}", "dangling_ref"),
        ("{allOf: [{}], $ref: '#/allOf/first'}", "dangling_ref"),
        ("{$defs: {a: {$anchor: x}, b: {$anchor: x}}}", "duplicate_id"),
        ("{$anchor: 'a b'}", "invalid_schema"),
        ("{$defs: {a: {$anchor: x, $ref: '#/$defs/b'}, b: {$ref: '#x'}}}", "ref_cycle"),
        ("{allOf: [{$ref: '#'}]}", "ref_cycle"),
        ("{pattern: '(?=a)'}", "invalid_pattern"),
        ("[]", "wrong_type"),
    ],
)
def test_an_owners_schema_is_checked(text, code):
    [problem] = check_schema(parse_yaml(f"a: 1\nschema: {text}", "f"), ["schema"])
    assert (problem.code, problem.line) == (code, 2)


def test_a_schema_may_refer_to_itself_through_a_property():
    text = "properties:\n  $ref: {type: string}\n  next: {$ref: '#'}\nx-fix: a"
    assert check_schema(parse_yaml(text, "f"), []) == []


def test_a_file_that_passed_is_checked_again_once_it_changes():
    document = parse_yaml("share: 1", "f")
    assert validate(document, SCHEMA) == []
    document.data["share"] = True
    assert [problem.code for problem in validate(document, SCHEMA)] == ["wrong_type"]


def test_rule_files_need_only_jsonschema(monkeypatch):
    monkeypatch.setattr("rulebound.core.documents.schema.jsonschema_rs", None)
    schema = Schema(SCHEMA.contents)
    assert validate(parse_yaml("words: [401]\nday: 2025-02-28", "f"), schema) == []
    assert [problem.code for problem in validate(parse_yaml("day: 2025-02-30", "f"), schema)] == ["wrong_format"]


@pytest.mark.parametrize("pattern", [r"^\S+$", r"^[^\s]+$", r"^[\u0061-z]+$"])
def test_a_full_width_space_is_a_space_in_rules_and_inputs(pattern):
    schema = Schema({"pattern": pattern})
    for text, codes in [("ab", []), ("a\u3000b", ["wrong_format"])]:
        assert [problem.code for problem in validate(parse_yaml(f"'{text}'", "f"), schema)] == codes
        assert [problem.code for problem in schema.problems(text)] == codes
