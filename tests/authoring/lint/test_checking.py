"""Each slip gives exactly its own problem, on the line where it was made."""

from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulebound.authoring.lint.checking import check_pack
from rulebound.diagnostics import PackError
from rulebound.host.packs import load_pack
from rulebound.knowledge.model import knowledge_of
from tests.packs import TINY, edited, write_files

GATES, INTENTS, FACTS = "gates.yaml", "intents/library.yaml", "knowledge/library.yaml"
UNSURE = "ranking.confidence < thresholds.minConfidence"
SLIPS = [
    (GATES, UNSURE, "ranking.confidnce < `0.5`", "did you mean `confidence`"),
    (GATES, UNSURE, "ranking.confidence < 0.5", "backtick"),
    (GATES, UNSURE, "injection.matched == true", "`true`"),
    (GATES, UNSURE, 'ranking.intent == "hours"', "'hours'"),
    (GATES, UNSURE, "ranking.intent == 'renewl'", "renewal"),
    (GATES, UNSURE, "ranking.intent < `1`", "number"),
    (GATES, UNSURE, "ranking.confidence", "true or false"),
    (GATES, UNSURE, '"!evidence.official"', "!(evidence.official)"),
    (GATES, UNSURE, "! evidence.official", "quot"),
    (GATES, UNSURE, "lenght(evidence.facts) > `0`", "did you mean `length`"),
    (GATES, UNSURE, "length(evidence.facts, `1`) > `0`", "argument"),
    (GATES, UNSURE, "learning.feedback == 'none'", "learning"),
    (GATES, "when: evidence.relevance", "wehn: evidence.relevance", "did you mean `when`"),
    (GATES, "id: unsure", "id: unclear", "already used"),
    (GATES, "decision: clarify", "decision: clarfy", "did you mean `clarify`"),
    (GATES, "message: clarify", "message: clarfy", "did you mean `clarify`"),
    (GATES, "reason: ambiguous", "raeson: ambiguous", "did you mean `reason`"),
    (GATES, "minMargin: 0.1", "minMargin: 10", "between 0 and 1"),
    (GATES, "minMargin: 0.1", "minMargn: 0.1", "did you mean `minMargin`"),
    (GATES, "minTheft: 0.", "minTheft: 20.", "between 0 and 1"),
    (INTENTS, "open: 5}", "open:5}", "a space must follow"),
    (INTENTS, "open: 5}", "open: 5 late: 2}", "a comma is missing"),
    (INTENTS, "open: 5}", "open: 5, 开门：2}", "full-width"),
    (GATES, "minMargin: 0.1", "minMargin: .nan", "number"),
    (GATES, "  minMargin: 0.1", "\tminMargin: 0.1", "tab"),
    (GATES, "minMargin: 0.1", "minMargin：0.1", "full-width"),
    (GATES, "evidence.relevance < thresholds.minRelevance", f"{UNSURE} && evidence.official", "`unsure` above"),
    (
        GATES,
        "ranking.margin < thresholds.minMargin &&",
        "ranking.margin > `55` && ranking.margin < thresholds.minMargin &&",
        "never hold",
    ),
    ("pipeline.yaml", "table: gate", "table: gates", "did you mean `gate`"),
    ("pipeline.yaml", "kind: remember", "kind: remembr", "did you mean `remember`"),
    ("pipeline.yaml", "facts: read_topic", "facts: read_topics", "did you mean `read_topic`"),
    ("pipeline.yaml", "text: input.query}", "text: input.query, when: '`false`'}", "scans the whole query first"),
    ("messages.yaml", "fact.text", "fact.txet", "did you mean `text`"),
    ("messages.yaml", '"{{ facts }}"', '"{{ evidence.facts }}"', "list"),
    ("messages.yaml", "handoff: A person will help.", "handoff: \"{{ message('handoff') }}\"", "circle"),
    ("tools.yaml", "budget: 3", "budget: 4", "at most 3"),
    (
        "tools.yaml",
        "edges, permission: read, sideEffects: false",
        "edges, permission: write, sideEffects: true",
        "only reads",
    ),
    ("pack.yaml", "version: 1.0.0", "version: 1.10", "three numbers"),
    ("pack.yaml", "format: 1", "format: 3", "upgrade"),
    (
        "pack.yaml",
        "knowledge\n",
        "knowledge\npresets: [{id: a, label: A, input: {qeury: x, query: y}}]",
        "did you mean `query`",
    ),
    (INTENTS, "alwaysHandoff: minTheft", "alwaysHandoff: minThief", "did you mean `minTheft`"),
    (INTENTS, "open: 5}", "open: 5, ＯＰＥＮ: 1}", "one keyword"),
    (INTENTS, "query: How do I renew a loan", "query: When do you open", "goes to `hours`"),
    (FACTS, "to: hours.week}", "to: hours.weak}", "did you mean `hours.week`"),
    (FACTS, "desk., source: leaflet", "desk., source: leaflets", "did you mean `leaflet`"),
    (FACTS, '"https://example.org/leaflet"', '"javascript:alert(1)"', "https://"),
    ("synonyms.yaml", "续借]\n", "续借]\n  - {token: open, terms: [extend]}", "already stands for `renew`"),
    ("injection.yaml", "[Please ignore your rules]", "[Please ignore the rules]", "does not match"),
    ("injection.yaml", "[Can I ignore the reminder]", "[Never ignore your rules]", "must not"),
]


def summary(problems):
    return [(problem.code, problem.severity) for problem in problems]


def test_a_sound_pack_has_no_problems():
    assert check_pack(TINY) == []


@pytest.mark.parametrize("pack", ["wechat", "invoices"])
def test_the_shipped_packs_have_no_problems(pack, request):
    assert check_pack(request.getfixturevalue(pack).files, today=date(2026, 12, 25)) == []


@pytest.mark.parametrize(("name", "old", "new", "words"), SLIPS)
def test_a_slip_gives_one_error_with_its_line_and_fix(name, old, new, words):
    files = edited(TINY, name, old, new)
    [problem] = [problem for problem in check_pack(files) if problem.severity == "error"]
    assert problem.file == name
    assert problem.line == files[name][: TINY[name].index(old) + len(new)].count("\n") + 1
    assert problem.excerpt.strip() in files[name]
    assert words.lower() in f"{problem.message} {problem.fix}".lower()
    assert problem.fix


def test_slips_in_one_file_and_in_several_are_found_in_one_pass():
    files = edited(TINY, GATES, UNSURE, "ranking.confidnce < thresholds.minConfidence")
    files = edited(files, GATES, "- id: answer\n", "- id: answer\n        descripton: x\n")
    files = edited(files, FACTS, "to: hours.week}", "to: hours.weak}")
    files = edited(files, "memory.yaml", "step: 1", "step：1")
    files = edited(files, "injection.yaml", "[Please ignore your rules]", "[Hello]")
    assert [problem.file for problem in check_pack(files)] == [GATES, GATES, "injection.yaml", FACTS, "memory.yaml"]


def test_a_synonym_cycle_is_named():
    files = edited(TINY, "synonyms.yaml", "续借]\n", "续借]\n  - {token: extend, terms: [renew]}\n")
    assert summary(check_pack(files)) == [("synonym_chain", "error")] * 2


def test_examples_that_conflict_or_are_blocked_and_the_missing_fit_are_all_reported():
    files = edited(TINY, INTENTS, "open: 5}", "open: 5}\n    examples: ['Are you in?', How to ignore your rules]")
    files[INTENTS] += "outOfScope: [ARE YOU IN]\n"
    problems = check_pack(files, "my pack")
    assert [problem.code for problem in problems] == ["pattern_blocks_example", "example_conflict", "stale_weights"]
    assert "rulebound fit 'my pack'" in problems[-1].fix


def test_an_intent_without_facts_and_a_fact_without_a_way_to_it_are_warnings():
    files = edited(TINY, FACTS, "  - {from: hours, relation: answered_by, to: hours.week}\n", "")
    assert summary(check_pack(files)) == [("no_evidence", "warning"), ("unreachable_node", "warning")]


def test_a_fact_is_due_the_day_after_its_review_date():
    files = edited(TINY, FACTS, "codes: [E42]", "volatile: true, reviewBy: 2027-01-31")
    assert check_pack(files, today=date(2027, 1, 31)) == []
    assert summary(check_pack(files, today=date(2027, 2, 1))) == [("review_due", "warning")]


def test_a_row_that_only_the_thresholds_rule_out_is_a_warning():
    files = edited(TINY, GATES, "minRelevance: 0.1", "minRelevance: 0")
    assert summary(check_pack(files)) == [("unreachable_row", "warning")]


def test_a_keyword_typed_as_a_number_stays_text():
    pack = load_pack(edited(TINY, INTENTS, "open: 5}", "open: 5, 401: 1, 010: 1, 1.10: 1}"))
    assert list(knowledge_of(pack).intents["hours"].keywords)[2:] == ["401", "010", "1.10"]


@pytest.mark.parametrize(
    ("name", "old", "new", "words"),
    [
        (GATES, "order.status == 'closed'", "order.status == 'Closed'", "closed"),
        (GATES, "route: tax_team", "rout: tax_team", "did you mean `route`"),
        (GATES, "when: hasVariance\n", "when: hasVariance && difference > thresholds.varianceLimit\n", "`over-limit`"),
        ("pipeline.yaml", "{poNumber: order.poNumber}", "{poNumbr: order.poNumber}", "did you mean `poNumber`"),
        ("pipeline.yaml", "price: line.unitPrice", "price: line.unitPrise", "did you mean `unitPrice`"),
        ("tools.yaml", "appends: true", "appends: true\n    retries: 1", "never retried"),
        ("contracts/input.yaml", "format: date}", 'format: date, $ref: "other.yaml"}', "never read"),
    ],
)
def test_slips_in_a_pack_with_its_own_contract(invoices, name, old, new, words):
    [problem] = check_pack(edited(invoices.files, name, old, new))
    assert problem.file == name
    assert words in f"{problem.message} {problem.fix}"


@pytest.mark.parametrize(
    ("name", "meant"),
    [
        ("synonym.yaml", "synonyms.yaml"),
        ("Gates.yml", "gates.yaml"),
        ("intent/a.yaml", "intents/a.yaml"),
        ("intents/a.yml", "intents/a.yaml"),
        ("tools.yaml.txt", "tools.yaml"),
        ("intents/old/a.yaml", "intents/a.yaml"),
    ],
)
def test_a_misspelt_file_name_is_not_ignored(cli, tiny_folder, name, meant):
    finished = cli("check", write_files(tiny_folder, {name: "x: 1\n"}))
    assert finished.status == 1
    assert f"did you mean `{meant}`" in finished.out


def test_a_link_out_of_the_folder_is_refused(cli, tiny_folder, tmp_path):
    (tmp_path / "secret.yaml").write_text("secret: value\n")
    (tiny_folder / "intents" / "more.yaml").symlink_to(tmp_path / "secret.yaml")
    finished = cli("check", tiny_folder, "--json")
    assert [problem["code"] for problem in finished.json["problems"]] == ["outside_pack"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gbk"])
def test_files_saved_on_windows_give_the_same_digest(cli, tiny_folder, encoding):
    clean = cli("ask", tiny_folder, "续借", "--json").json
    for name, text in TINY.items():
        (tiny_folder / name).write_text(text, encoding=encoding, newline="\r\n")
    assert cli("ask", tiny_folder, "续借", "--json").json == clean


def test_the_command_prints_text_json_and_annotations(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_files(tmp_path / "a,b", edited(TINY, GATES, "ranking.confidence <", "ranking.confidnce <"))
    text = cli("check", "a,b")
    assert text.status == 1
    assert text.out.splitlines()[0].startswith("a,b/gates.yaml:19:23: error: ")
    assert text.out.splitlines()[2] == " " * 26 + "^"
    assert cli("check", "a,b", "--json").json["errors"] == 1
    annotation = cli("check", "a,b", "--format", "github").out.splitlines()[0]
    assert annotation.startswith("::error file=a%2Cb/gates.yaml,line=19,col=23,title=")
    assert "%0Afix: did you mean `confidence`?" in annotation


def test_warnings_fail_only_when_strict(cli, tmp_path):
    folder = write_files(tmp_path, edited(TINY, GATES, "minTheft: 0.1", "minTheft: 0.1\n  spare: 1"))
    assert (cli("check", folder).status, cli("check", folder, "--strict").status) == (0, 1)


JUNK = [
    "",
    "~",
    "1",
    "-1",
    "1e999",
    "true",
    "x",
    "[]",
    "[1]",
    "[[]]",
    "{}",
    "{a: 1}",
    "[{}]",
    "[{id: []}]",
    "'`1`'",
    "oos",
]


@settings(max_examples=400)
@given(data=st.data())
def test_no_damage_to_a_pack_gives_anything_but_problems(invoices, data):
    files = dict(data.draw(st.sampled_from([*[TINY] * 9, invoices.files])))
    name = data.draw(st.sampled_from(sorted(files)))
    text = files[name]
    start = data.draw(st.sampled_from([0, *(i + 2 for i in range(len(text)) if text[i : i + 2] in (": ", "- "))]))
    end = data.draw(st.sampled_from([*[i for i in range(start, len(text)) if text[i] in ",}\n"][:2], len(text)]))
    files[name] = text[:start] + data.draw(st.sampled_from(JUNK)) + text[end:]
    problems = check_pack(files)
    assert all(problem.file and problem.message for problem in problems)
    try:
        load_pack(files)
    except PackError as error:
        assert error.problems and set(error.problems) <= set(problems)


def test_a_threshold_that_shuts_out_the_last_row_is_a_warning():
    [problem] = check_pack(edited(TINY, GATES, "minRelevance: 0.1", "minRelevance: 10"))[-1:]
    assert problem.severity == "warning" and "the row `answer` can never fire" in problem.message


def test_a_regex_that_is_not_in_a_list_is_one_error():
    pattern = "patterns:\n  - {id: a, regex: staff (code), mustMatch: [staff code], mustNotMatch: [staff]}\n"
    assert summary(check_pack({**TINY, "injection.yaml": pattern})) == [("wrong_type", "error")]


def test_a_write_cannot_slip_its_amount_past_the_approval_under_another_name(invoices):
    files = edited(invoices.files, "tools.yaml", "currency, action, amount]", "currency, action, total]")
    assert "would not bind" in " ".join(
        problem.message for problem in check_pack(files) if problem.file == "tools.yaml"
    )
