"""Rules without YAML: topics, uploads, grids, files and golden cases, through their forms."""

import base64
import json
import re
import shutil

import pytest

from rulebound.acceptance.suites.testing import run_suite
from rulebound.authoring.importing.creating import create_pack
from rulebound.knowledge.model import knowledge_of
from rulebound.releases.opening import locate
from rulebound.service.workbench import cells, grids
from rulebound.service.workbench.line_merge import merged
from tests.browser.packs import LIBRARY, library
from tests.packs import REPOSITORY
from tests.service.services import TOKENS
from tests.service.workbench.forms import Form, words
from tests.service.workbench.test_pages import INTENTS, STRICTER, Reader, contents

FAQ = "## What is the fee?\nFive euros a month, paid by card.\n## When do you open?\nWe open at nine on weekdays.\n"
PARKING = "## Where can I park?\nBehind the building, next to the bicycle racks.\n"
SHEET = "Category,Amount,Decision\nhotel,<= 180,approve\nhotel,> 180,review\n,,reject\n"
FACTS = next(name for name in LIBRARY if name.startswith("knowledge/"))


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    root = tmp_path_factory.mktemp("made")
    library(root / "tiny")
    for name, text in (("faq.md", FAQ), ("sheet.csv", SHEET)):
        (root / name).write_text(text)
        create_pack(root / name.partition(".")[0], root / name)
    return root


@pytest.fixture
def serve(start, made, tmp_path):
    def serve(name, **settings):
        folder = shutil.copytree(made / name, tmp_path / name)
        return Reader(start(folder, **settings), pack=name), folder

    return serve


def saved(owner):
    response = owner.draft("save")
    assert response.status_code == 204, words(response)


def failing(folder):
    located = locate(folder)
    report = run_suite(located.load(), located.suite())
    return [run.case.id for run in report.failed] + [problem.code for problem in report.problems]


def upload(owner, name, text, **more):
    fields = {"source": name, "source.data": base64.b64encode(text.encode()).decode(), **more}
    plan = owner.post("rules/upload/plan", **fields)
    for digest in re.findall('name="plan" value="([^"]*)"', plan.text):
        assert owner.post("rules/upload/apply", plan=digest, **fields).status_code == 204
    return words(plan)


def test_a_topic_is_added_and_removed_with_its_source_and_its_starter_case(serve):
    owner, folder = serve("faq")
    answer = "Yes: ask at desk #2.\n\n- It is free"
    typed = {"new.text": answer, "new.title": "Guest guide", "new.url": "https://example.org/wifi"}
    Form(owner, "rules/topics/new?question=Is there wifi?", "rules/topics/add").send(typed | {"examples": "wlan\n"})
    saved(owner)
    knowledge = knowledge_of(locate(folder).load())
    fact = knowledge.graph.nodes["is-there-wifi.answer"]
    source = knowledge.graph.sources[fact.source]
    assert (fact.text, source.title, source.url) == (answer, "Guest guide", "https://example.org/wifi")
    assert knowledge.intents["is-there-wifi"].examples == ("Is there wifi?", "wlan")
    assert "intent-is-there-wifi" in [case.id for case in locate(folder).suite().cases]

    Form(owner, "rules/topics?intent=is-there-wifi", "rules/topics/edit").send(to="rules/topics/remove")
    assert "would fail" not in owner.draft("preview").text
    saved(owner)
    assert not [name for name, text in locate(folder).files.items() if "wifi" in text]
    assert failing(folder) == []


def test_answers_are_found_by_their_wording_and_edited_added_and_removed(serve):
    owner, folder = serve("tiny")
    found = words(owner.get("rules/topics?search=ＣＥＮＴＳ overdue"))
    assert "1 topic Add a topic Renewing a loan An overdue fine" in found
    form = Form(owner, "rules/topics?intent=renewal", "rules/topics/edit")
    assert "is not a link" in words(form.send({"1.url": "example.org"}))
    typed = {"1.text": "Renew it online.", "2.remove": "on", "new.text": "Twice.", "new.asks": "How often may I renew"}
    assert form.send(typed).status_code == 204
    assert form.send({"1.text": "From a page that is out of date."}).status_code == 409
    saved(owner)
    graph = knowledge_of(locate(folder).load()).graph
    assert [graph.nodes[edge.target].text for edge in graph.edges["renewal"]] == ["Renew it online.", "Twice."]
    assert "fines.overdue" not in graph.nodes


@pytest.mark.parametrize("pack", ["wechat-pay", "invoice-exceptions"])
def test_a_form_that_is_sent_as_it_came_changes_nothing(start, records_file, pack):
    settings = {"records": records_file()} if pack == "invoice-exceptions" else {}
    owner = Reader(start(REPOSITORY / "rules" / pack, **settings), pack=pack)
    assert Form(owner, "rules/tables", "rules/tables/written").send().status_code == 204
    if pack == "wechat-pay":
        assert Form(owner, "rules/topics", "rules/topics/edit").send().status_code == 204
    assert "No unsaved edits" in owner.get("rules/draft").text


def test_an_upload_shows_its_plan_and_stops_at_a_conflict_until_a_side_is_chosen(serve):
    owner, folder = serve("faq")
    assert "Nothing to change" in upload(owner, "faq.md", FAQ)
    Form(owner, "rules/topics?intent=what-is-the-fee", "rules/topics/edit").send({"1.text": "Six euros."})
    changed = FAQ.replace("Five", "Seven") + PARKING
    assert "1 conflict" in upload(owner, "faq.md", changed)
    assert "bicycle" not in owner.get("rules/draft").text
    assert "Added × 1 Where can I park?" in upload(owner, "faq.md", changed, prefer="pack")
    saved(owner)
    texts = [fact.text for fact in knowledge_of(locate(folder).load()).graph.nodes.values()]
    assert sorted(text.split()[0] for text in texts) == ["Behind", "Six", "We"]
    assert failing(folder) == []


def test_a_sheets_grid_is_edited_and_an_uploaded_sheet_brings_its_cases_along(serve):
    owner, folder = serve("sheet")
    upload(owner, "sheet.csv", SHEET.replace("review", "escalate"))
    saved(owner)
    assert "escalate" in (folder / "gates.yaml").read_text()
    assert failing(folder) == []

    form = Form(owner, "rules/tables", "rules/tables/sheet")
    below_the_last = {"origin": [*form.fields["origin"], ""], "cell": [*form.fields["cell"], "", "meal", "", "ok", ""]}
    assert "can never decide" in words(form.send(below_the_last))
    assert "#2 Amount" in words(form.correct("cell", "<= 180", "<= lots").send())
    assert form.correct("cell", "<= lots", "<= 200").send().status_code == 204
    saved(owner)
    runner = owner.client.service.runner("sheet")
    assert runner.engine.execute({"category": "hotel", "amount": 190}).result["run"]["decision"] == "approve"


def test_a_written_tables_grid_touches_only_the_cell_that_changed(serve):
    owner, folder = serve("tiny")
    form = Form(owner, "rules/tables", "rules/tables/written")
    refused = form.correct("cell", "injection.matched", "injection.matchd").send()
    assert re.search("#1 when .* did you mean", words(refused))
    (folder / "gates.yaml").write_text(STRICTER)
    assert form.correct("cell", "matchd", "matched == `true`").send().status_code == 204
    saved(owner)
    assert (folder / "gates.yaml").read_text() == STRICTER.replace("injection.matched", "injection.matched == `true`")


def test_rows_of_a_written_table_are_added_moved_and_removed_with_their_comments():
    head = "tables:\n  - id: t\n    rows:\n"
    first = "      # About a.\n      - id: a\n        when: x\n        then: {pay: 1}  # Agreed.\n"
    second = "      # About b.\n      - id: b\n        when: y\n        then: {pay: 2}\n"
    text = head + first + second + "      - {id: c, then: {pay: 3}}\n"
    rows = [["b", "y", "2", "", ""], ["a", "x", "5", "", ""], ["d", "", "= due", "10", "The rest."]]
    edited = grids.with_written_rows(text, "t", ["b", "a", ""], rows)
    assert edited.startswith(head + second + first.replace("1", "5"))
    last = {"id": "d", "description": "The rest.", "priority": 10, "values": {"pay": "due"}}
    assert grids.tables_in(edited)[0]["rows"][2:] == [last]


@pytest.mark.parametrize("value", ["a b", "401", "010", 401, 0.5, True, None, "null", "", " a", "= a", "a\nb", ["a"]])
def test_a_cell_gives_back_the_value_that_it_shows(value):
    text = cells.text_of(value)
    assert repr(cells.value_of(text)) == repr(value)
    assert not text.startswith(cells.COMPUTED)


def test_files_are_renamed_and_deleted_and_a_stray_one_gets_its_right_name(serve, database_url):
    owner, folder = serve("tiny", database=database_url)
    (folder / "intents/more.yml").write_text("outOfScope: [Is it raining]\n")
    too_long = f"intents/{'名' * 90}.yaml"
    for name, reason in (("gates.yaml", "already a file"), ("../x.yaml", "not a file"), (too_long, "not a file")):
        assert reason in words(owner.post("rules/files/rename", file=INTENTS, to=name))
    owner.post("rules/files/rename", file=INTENTS, to="intents/访客.yaml")
    owner.post("rules/files/delete", file="logits.yaml")
    assert "file=intents%2Fmore.yml" in owner.get("rules/draft").text
    owner.post("rules/files/rename", file="intents/more.yml", to="intents/more.yaml")
    saved(owner)
    assert sorted(path.name for path in (folder / "intents").iterdir()) == ["more.yaml", "访客.yaml"]
    assert (folder / "intents/访客.yaml").read_text() == LIBRARY[INTENTS]
    assert knowledge_of(locate(folder).load()).out_of_scope == ("Is it raining",)
    assert not (folder / "logits.yaml").exists()


def test_a_case_is_changed_or_retired_only_with_a_reason_and_under_a_new_version(serve):
    owner, folder = serve("tiny")
    new = Form(owner, "rules/cases/case", "rules/cases/new")
    assert new.send({"case": "zebra", "query": "zebra"}).status_code == 204
    assert "The saved rules give handoff" in words(owner.get("rules/cases/case?id=zebra"))
    form = Form(owner, "rules/cases/case?id=zebra", "rules/cases/change").correct("value", "answer", "handoff")
    assert "a reason is needed" in form.send().text
    assert form.send({"why": "A person takes these now."}).status_code == 204
    assert form.send({"why": "Again."}).status_code == 409
    Form(owner, "rules/cases/case?id=hours", "rules/cases/change").send({"why": "Closed."}, to="rules/cases/retire")
    suite = locate(folder).suite()
    assert [(case.id, case.expect) for case in suite.cases] == [("zebra", {"decision": "handoff"})]
    assert [entry["version"] for entry in suite.history] == ["1.2.0", "1.3.0"]
    assert "hours retired policy Closed." in words(owner.get("rules/cases"))


def test_a_corrected_keyword_and_example_keep_their_comments_and_places(serve):
    owner, folder = serve("tiny")
    form = Form(owner, "rules/intents?intent=hours", "rules/intents")
    form.correct("keyword", "opening", "openings").correct("examples", "you close", "you lock up").send()
    saved(owner)
    expected = LIBRARY[INTENTS].replace("opening: 5", "openings: 5").replace("you close", "you lock up")
    assert (folder / INTENTS).read_text() == expected


@pytest.mark.parametrize(
    ("name", "old", "new", "reason"),
    [
        (
            FACTS,
            "nodes:\n",
            "nodes:\n  - id: desk\n    source: leaflet\n    text: Try desk #2\n",
            "ends at the #",
        ),
        ("pack.yaml", "name: tiny", "name: other", "cannot be renamed"),
        ("pack.yaml", "suite: golden", "suite: ../elsewhere", "inside the pack"),
        ("pack.yaml", "query: What are your opening hours", "qury: Only a run shows this", "qury"),
        ("intents/new.yaml", "", "intents: [{id: new, colour: red}]\n", "colour"),
    ],
)
def test_the_draft_links_to_each_error_that_stops_its_save(serve, name, old, new, reason):
    owner, folder = serve("tiny")
    before, text = contents(folder), LIBRARY.get(name, "").replace(old, new, 1)
    line = text[: text.index(new) + len(new.rstrip())].count("\n") + 1
    owner.write("intents/stale.yaml", "outOfScope: [This needs a fit]\n")
    owner.write(name, text)
    shown = owner.get("rules/draft")
    if "rules/draft/check" in shown.text:
        shown = owner.post("rules/draft/check")
    for response in (shown, owner.draft("save")):
        assert reason in words(response)
        assert re.search(f'<li class="error">\\s*<a [^>]*{name.replace("/", "%2F")}#L{line}"', response.text)
    assert contents(folder) == before


@pytest.mark.parametrize("slip", ["a: [", "- 1\n", "", "intents: 3\nsynonyms: [1]\nthresholds: [1]\ntables: 1\n"])
def test_a_slip_in_any_file_stops_no_page(serve, slip):
    owner, folder = serve("tiny")
    tabs = ("topics", "topics/new", "intents", "synonyms", "tables", "thresholds", "upload", "files", "cases", "draft")
    owner.write("messages.yaml", LIBRARY["messages.yaml"] + "# A draft.\n")
    for name in ("pack.yaml", "gates.yaml", "synonyms.yaml", INTENTS, "golden/suite.yaml"):
        good = (folder / name).read_text()
        (folder / name).write_text(slip)
        for page in (*(f"rules/{tab}" for tab in tabs), "releases"):
            assert owner.get(page).status_code == 200, (name, page)
        (folder / name).write_text(good)


def test_two_owners_edits_merge_unless_they_are_to_one_line(serve, database_url, tokens_file):
    tokens_file.write_text(TOKENS + "  - {name: deputy, token: deputy-0123456789abcdef, roles: [owner]}\n")
    owner, folder = serve("tiny", database=database_url)
    deputy = Reader(owner.client, {"Authorization": "Bearer deputy-0123456789abcdef"})
    opened_early = Form(deputy, "rules/thresholds", "rules/thresholds")
    margin = opened_early.fields["value"][opened_early.fields["threshold"].index("minMargin")]
    deputy.write("gates.yaml", LIBRARY["gates.yaml"].replace("How sure", "How certain"))
    owner.write("gates.yaml", STRICTER)
    saved(owner)
    assert opened_early.send({"threshold": "minMargin", "value": "0.33"}).status_code == 204
    saved(deputy)
    both = STRICTER.replace("How sure", "How certain").replace(f"minMargin: {margin}", "minMargin: 0.33")
    assert (folder / "gates.yaml").read_text() == both

    owner.write("gates.yaml", both.replace("0.33", "0.3"))
    deputy.write("gates.yaml", both.replace("0.33", "0.4"))
    saved(deputy)
    assert owner.draft("save").status_code == 409
    owner.post("rules/draft/keep", file="gates.yaml", digest=owner.field("rules/draft", "digest"))
    saved(owner)
    assert (folder / "gates.yaml").read_text() == both.replace("0.33", "0.3")


@pytest.mark.parametrize(
    ("ours", "theirs", "both"),
    [
        ("Xbc", "aYc", "XYc"),
        ("abcX", "abcY", "abcXY"),
        ("aXc", "aXcY", "aXcY"),
        ("ac", "abY", "aY"),
        ("aXbc", "aYc", "aXYc"),
        ("aXc", "aYc", None),
        ("ac", "aYc", None),
        ("c", "aXbc", None),
    ],
)
def test_lines_merge(ours, theirs, both):
    assert merged(*map("\n".join, ("abc", ours, theirs))) == (both and "\n".join(both))


def test_long_work_streams_its_progress_and_then_its_response(serve, monkeypatch):
    monkeypatch.setattr("rulebound.service.workbench.pages.long_work._SECONDS_BETWEEN_LINES", 0.001)
    owner, _ = serve("tiny")
    owner.write("gates.yaml", STRICTER)
    streaming = Reader(owner.client, owner.who | {"Accept": "application/x-ndjson"})
    *steps, last = map(json.loads, streaming.draft("preview").text.splitlines())
    assert steps[0].keys() == {"done", "total"}
    assert (last["status"], "decisions" in last["body"]) == (200, True)
    owner.write("gates.yaml", "a: [")
    assert json.loads(streaming.draft("save").text.splitlines()[-1])["status"] == 409
