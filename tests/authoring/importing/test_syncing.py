from dataclasses import replace

import pytest

from rulebound.authoring.importing import topics
from rulebound.authoring.importing.adding import add_examples
from rulebound.authoring.importing.creating import create_pack
from rulebound.authoring.importing.finishing import finish
from rulebound.authoring.importing.syncing import sync
from rulebound.authoring.importing.topics import TypedAnswer, TypedSource
from rulebound.authoring.training.labelled import Example
from rulebound.diagnostics import InputError, PackError
from rulebound.files.decoding import Upload
from rulebound.host.packs import load_pack
from rulebound.knowledge.model import knowledge_of
from rulebound.releases.opening import locate

FEE = "## What is the fee?\nThe fee is five euros a month, paid by card.\n"
HOURS = "## When do you open?\nWe open at nine on weekdays, and at ten on Sundays.\n"
PETS = "## Can I bring my dog?\nDogs on a lead are welcome in the garden.\n"
PARKING = "## Where can I park?\nBehind the building, next to the bicycle racks.\n"
TABLE = (
    "text,intent,answer\nwhat is the fee,fee,Five.\nhow much is it,fee,\nwhen do you open,hours,Nine.\na joke,oos,\n"
)


def made(folder, name, text):
    (folder / name).write_text(text)
    create_pack(folder / "pack", folder / name)
    return locate(folder / "pack")


@pytest.fixture(scope="module")
def located(tmp_path_factory):
    return made(tmp_path_factory.mktemp("page"), "faq.md", FEE + HOURS + PETS)


@pytest.fixture(scope="module")
def labelled(tmp_path_factory):
    return made(tmp_path_factory.mktemp("table"), "faq.csv", TABLE)


@pytest.fixture
def tuned(located):
    files = edited(located.files, "intents/what-is-the-fee.yaml", "    examples:\n", TUNING)
    return edited(files, "gates.yaml", "thresholds:\n", "thresholds:\n  # Ours.\n")


TUNING = "    keywords: {price: 3}  # From support.\n    examples:\n      - how much is it  # Often.\n"


def edited(files, name, old, new):
    assert old in files[name]
    return {**files, name: files[name].replace(old, new)}


def synced(files, text, name="faq.md", **options):
    return sync(files, Upload(name, text.encode()), **options)


def plan(update):
    return [(change.kind, change.id) for change in update.changes]


def known(update):
    return knowledge_of(load_pack(update.files, allow_stale=True))


def test_a_source_in_another_order_or_file_changes_nothing(tuned, labelled):
    update = synced(tuned, PETS + HOURS + FEE, "renamed.md")
    assert (update.changes, update.files) == ((), tuned)
    header, *rows = TABLE.splitlines()
    assert synced(labelled.files, "\n".join([header, *rows[::-1]]), "faq.csv").files == labelled.files


def test_entries_are_added_updated_and_retired_with_their_cases(located, tuned):
    update = synced(tuned, PARKING + FEE + HOURS.replace("ten", "noon"))
    assert plan(update) == [
        ("updated", "when-do-you-open"),
        ("added", "where-can-i-park"),
        ("retired", "can-i-bring-my-dog"),
    ]
    assert {name for name in tuned if tuned[name] != update.files.get(name)} == {
        *("knowledge/when-do-you-open.yaml", "intents/can-i-bring-my-dog.yaml", "knowledge/can-i-bring-my-dog.yaml"),
        *("pack.yaml", "source.lock"),
    }
    report = finish(update, located.suite().files).report
    assert (report.failed, report.problems, report.suite.version) == ([], (), "1.1.0")
    intents = {case.expect.get("intent") for case in report.suite.cases} - {None}
    assert intents == {"what-is-the-fee", "when-do-you-open", "where-can-i-park"}
    waiting = {change.case_id for change in report.changes}
    assert "intent-when-do-you-open" in waiting and not waiting & {
        "intent-where-can-i-park",
        "intent-can-i-bring-my-dog",
    }


@pytest.mark.parametrize(
    "entry",
    [
        FEE.replace("What is the fee?", "How expensive is membership?"),
        FEE.replace("the fee?", "the monthly fee?").replace("five", "six"),
        FEE.replace("What is the fee?", "Prices?").replace("card", "card only"),
    ],
)
def test_a_reworded_heading_is_the_same_intent_with_its_tuning(tuned, entry):
    update = synced(tuned, entry + HOURS + PETS)
    intent, label = known(update).intents["what-is-the-fee"], entry.splitlines()[0][3:]
    assert {change.id for change in update.changes} == {intent.id}
    assert (intent.label, intent.keywords) == (label, {"price": 3})
    assert intent.examples == ("how much is it", "What is the fee?", label)
    assert TUNING in update.files["intents/what-is-the-fee.yaml"]
    assert synced(update.files, entry + HOURS + PETS).files == update.files


def test_a_question_in_the_same_words_about_something_else_is_another_entry(tuned):
    update = synced(tuned, "## What is the deposit?\nTwenty euros, which you get back.\n" + HOURS + PETS)
    assert plan(update) == [("added", "what-is-the-deposit"), ("retired", "what-is-the-fee")]


def test_the_case_of_an_intent_whose_id_has_no_letter_is_retired_with_it(tmp_path):
    located = made(tmp_path, "faq.csv", TABLE + "can i bring my dog,🐕,On a lead.\n")
    report = finish(synced(located.files, TABLE, "faq.csv"), located.suite().files).report
    assert {case.expect.get("intent") for case in report.suite.cases} - {None} == {"fee", "hours"}


def test_a_retired_entry_comes_back_with_its_tuning(tuned):
    without = synced(tuned, HOURS + PETS)
    assert synced(without.files, HOURS + PETS).files == without.files
    back = synced(without.files, FEE + HOURS + PETS)
    assert plan(back) == [("restored", "what-is-the-fee")]
    assert back.files | {"pack.yaml": ""} == tuned | {"pack.yaml": ""}


@pytest.mark.parametrize(
    ("source", "prefer", "outcome"),
    [
        (FEE, None, "seven"),
        (FEE.replace("five", "seven"), None, "seven"),
        (FEE.replace("five", "six"), None, "edited both here and in faq.md:1"),
        (FEE.replace("five", "six"), "source", "six"),
        (FEE.replace("five", "six"), "pack", "seven"),
        ("", None, "edited here, and is gone from faq.md"),
        ("", "pack", "seven"),
    ],
)
def test_an_answer_that_the_owner_edited(located, source, prefer, outcome):
    files = edited(located.files, "knowledge/what-is-the-fee.yaml", "five", "seven")
    update = synced(files, source + HOURS + PETS, prefer=prefer)
    if "edited" in outcome:
        with pytest.raises(PackError, match=rf"knowledge/what-is-the-fee.yaml:\d+: .*{outcome}"):
            finish(update, None)
    else:
        assert outcome in known(update).graph.nodes["what-is-the-fee.answer"].text
        again = synced(update.files, source + HOURS + PETS)
        assert (update.conflicts, again.conflicts, again.files) == ((), (), update.files)


def test_with_no_record_nothing_is_retired_and_a_difference_is_a_conflict(located):
    files = {name: text for name, text in located.files.items() if name != "source.lock"}
    assert plan(synced(files, FEE + PARKING)) == [("added", "where-can-i-park")]
    [conflict] = synced(files, FEE.replace("five", "six")).conflicts
    assert "no record" in conflict.message
    with pytest.raises(PackError, match=r"source\.lock: this file cannot be read"):
        synced(files | {"source.lock": "<<<<<<<"}, FEE)


def test_a_labelled_table_gains_loses_and_moves_questions(labelled):
    text = TABLE.replace("how much is it,fee,", "how much is it,hours,\nis there a deposit,fee,Ten.")
    update = synced(labelled.files, text.replace("a joke", "a song"), "faq.csv")
    knowledge = known(update)
    assert knowledge.intents["fee"].examples == ("what is the fee", "is there a deposit")
    assert knowledge.intents["hours"].examples == ("when do you open", "how much is it")
    assert knowledge.out_of_scope == ("a song",)
    facts = [knowledge.graph.nodes[edge.target] for edge in knowledge.graph.edges["fee"]]
    assert [(fact.text, fact.asks, fact.always) for fact in facts] == [
        ("Five.", ("what is the fee",), False),
        ("Ten.", ("is there a deposit",), False),
    ]
    assert finish(update, labelled.suite().files).report.failed == []
    assert known(synced(update.files, TABLE, "faq.csv")).graph == knowledge_of(labelled.load()).graph


def test_an_owners_example_that_becomes_an_entry_moves_to_it(tuned):
    update = synced(tuned, FEE + HOURS + PETS + "## How much is it?\nAsk us.")
    assert known(update).intents["what-is-the-fee"].examples == ("What is the fee?",)
    assert "moves from `what-is-the-fee` to `how-much-is-it`" in str(update.warnings[0])


def test_the_owners_own_topics_and_removals_outlast_a_sync(located):
    answer = TypedAnswer("Yes.", TypedSource(url="https://example.org/wifi"))
    files = topics.add_topic(located.files, "Is there wifi?", answer).files
    files = topics.remove_topic(files, "can-i-bring-my-dog").files
    [fee] = topics.answers_of(located.load(), "what-is-the-fee")
    files = topics.edit_topic(files, "what-is-the-fee", "Prices", [replace(fee, text="Six.")]).files
    update = synced(files, FEE + HOURS + PETS)
    assert (plan(update), update.files) == ([("kept", "can-i-bring-my-dog")], files)
    knowledge = known(update)
    assert {intent.label for intent in knowledge.intents.values()} == {"Is there wifi?", "Prices", "When do you open?"}
    assert knowledge.graph.sources[knowledge.graph.nodes["is-there-wifi.answer"].source].url.endswith("/wifi")
    with pytest.raises(InputError, match="already an example of `when-do-you-open`"):
        topics.add_topic(files, "when do you open", TypedAnswer("Never."))


def test_added_questions_become_examples_once(labelled):
    rows = [
        Example(2, "price list", "fee", facts="fee.answer | hours.answer"),
        Example(3, "What is the fee?", "fee"),
        Example(4, "no idea", ""),
        Example(5, "when do you open", "fee"),
        Example(6, "a song", "oos"),
    ]
    update = add_examples(labelled.files, rows)
    knowledge = known(update)
    assert knowledge.intents["fee"].examples == ("what is the fee", "how much is it", "price list")
    assert (knowledge.graph.nodes["fee.answer"].asks, knowledge.out_of_scope) == (("price list",), ("a joke", "a song"))
    assert [warning.line for warning in update.warnings] == [5, 4, 2]
    assert knowledge.graph.nodes["hours.answer"].asks == ()
    assert add_examples(update.files, rows).files == update.files
    assert synced(update.files, TABLE, "faq.csv").files == update.files
    with pytest.raises(InputError, match="did you mean `hours`"):
        add_examples(labelled.files, [*rows, Example(7, "open today", "huors")])


def test_the_commands_write_only_what_they_plan(cli, tmp_path):
    folder = made(tmp_path, "faq.md", FEE + HOURS).folder
    (tmp_path / "faq.md").write_text(FEE + PARKING)
    before = locate(folder).files
    planned = cli("sync", folder, tmp_path / "faq.md", "--dry-run")
    assert "1 added, 1 retired." in planned.out and locate(folder).files == before
    assert cli("sync", folder, tmp_path / "faq.md").status == 0
    assert "up to date" in cli("sync", folder, tmp_path / "faq.md").out
    (tmp_path / "more.csv").write_text("text,intent\nis there a garage,where-can-i-park\n")
    assert cli("add", folder, tmp_path / "more.csv", "--json").json["changes"][0]["detail"] == "1 question added"
    assert "bicycle racks" in cli("ask", folder, "is there a garage").out
    assert cli("check", folder).status == 0
    answer = folder / "knowledge/what-is-the-fee.yaml"
    answer.write_text(answer.read_text().replace("five", "seven"))
    (tmp_path / "faq.md").write_text(FEE.replace("five", "six"))
    before = locate(folder).files
    stopped = cli("sync", folder, tmp_path / "faq.md")
    assert (stopped.status, "--prefer source" in stopped.err, locate(folder).files) == (1, True, before)
