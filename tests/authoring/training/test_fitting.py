"""A refit: how little it changes, what it keeps, and how it moves an old folder on."""

import zipfile
from dataclasses import replace

import pytest

import rulebound
from rulebound.authoring.training.fitting import Lesson, fit_folder
from rulebound.authoring.training.steadying import steadied
from rulebound.host.packs import read_folder
from rulebound.knowledge.routing.weights import Scale, Weights, parse_weights
from tests.packs import REPOSITORY

RELATED = {
    "hours": {"timetable": 30.0, "zebra": 30.0, "斑": 6.0, "斑马": 30.0},
    "renewal": {"prolong": 30.0},
    "theft": {"thief": 30.0},
}
INTENTS = """\
intents:
  - id: hours
    examples: [when do you open, opening hours, what time do you close]
  - id: renewal
    examples: [renew my book, extend a loan, keep it longer]
  - id: theft
    examples: [my card was stolen]
"""


@pytest.fixture
def folder(tiny_folder):
    (tiny_folder / "intents/library.yaml").write_text(INTENTS)
    fit(tiny_folder)
    return tiny_folder


@pytest.fixture
def taught(folder):
    fit(folder, teacher=lambda pack: Lesson("a-model", RELATED))
    return folder


def fit(folder, **options):
    return fit_folder(read_folder(folder), folder, **options)


def stored(folder):
    return parse_weights((folder / "weights.lock").read_text("utf-8"), "weights.lock")


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), "utf-8")


def classify(folder, query):
    return rulebound.load(folder).run({"query": query}).run.classification


STILL = {f"word{number}": 1.0 for number in range(100)}


def after_steadying(new, old):
    table = steadied(Weights({"a": STILL | new}, {}), Weights({"a": STILL | old}, {})).intents["a"]
    return {feature: weight for feature, weight in table.items() if feature not in STILL}


def test_a_weight_that_barely_moved_stays_and_one_that_moved_follows():
    assert after_steadying({"near": 1.2, "far": 2, "new": 1, "slight": 0.2}, {"near": 1, "far": 1}) == {
        "near": 1,
        "far": 2,
        "new": 1,
    }


def test_the_words_of_a_deleted_example_leave_however_little_they_weighed():
    assert after_steadying({}, {"private": 0.15}) == {}


def test_a_large_change_is_taken_whole():
    new = Weights({"a": dict.fromkeys(STILL, 2.0) | {"near": 1.1}}, {})
    assert steadied(new, Weights({"a": STILL | {"near": 1.0}}, {})) == new


@pytest.mark.parametrize(("bar", "kept"), [(3.1, 3.0), (3.2, 3.2)])
def test_the_scale_lags_by_one_step_at_most(bar, kept):
    old = Weights({"a": STILL}, {}, scale=Scale(bar=3.0))
    assert steadied(replace(old, scale=Scale(bar=bar)), old).scale.bar == kept


def test_fresh_forgets_what_a_plain_refit_keeps(folder):
    fresh = stored(folder)
    weight = fresh.intents["hours"]["opening"]
    edit(folder / "weights.lock", f'"opening": {weight}', f'"opening": {weight + 0.1:.2f}')
    assert fit(folder).status == "unchanged"
    assert fit(folder, fresh=True).status == "written"
    assert stored(folder) == fresh


def test_a_related_word_routes_and_shows_its_origin(taught):
    best = classify(taught, "timetable").ranked[0]
    assert (best.intent, best.evidence[0].token, best.evidence[0].origin) == ("hours", "timetable", "related")
    assert best.probability > 0.5


def test_a_veto_needs_no_refit_outlasts_one_and_spares_other_words(taught):
    assert classify(taught, "zebra").intent == "hours"
    edit(taught / "intents/library.yaml", "  - id: hours\n", "  - id: hours\n    unrelated: [Zebra, 斑馬]\n")
    assert classify(taught, "zebra").confidence < 0.1
    assert classify(taught, "斑马").intent is None
    fit(taught)
    assert classify(taught, "zebra").confidence < 0.1
    assert classify(taught, "timetable").confidence > 0.5


def test_a_refit_keeps_related_words_and_names_the_intents_that_have_none(taught):
    edit(taught / "intents/library.yaml", "intents:\n", "intents:\n  - {id: fines, examples: [what do I owe]}\n")
    [note] = fit(taught).notes
    assert "No related words yet for fines" in note
    assert (stored(taught).related, stored(taught).taught_by) == (RELATED, "a-model")


@pytest.mark.parametrize("base", ["", '||||||| base\n   "x": 3,\n'])
def test_related_words_outlast_a_merge_conflict(taught, base):
    conflict = f'<<<<<<< ours\n   "timetable": 30.0,\n{base}=======\n   "other": 1,\n>>>>>>> theirs\n'
    edit(taught / "weights.lock", '   "timetable": 30.0,\n', conflict)
    assert fit(taught).status == "written"
    assert stored(taught).related == RELATED


def test_fresh_drops_related_words_and_says_so(taught):
    [note] = fit(taught, fresh=True).notes
    assert "related words are gone" in note
    assert stored(taught).related == {}


def test_a_corrected_answer_is_served_without_a_refit_and_read_by_the_next(folder):
    [facts] = (folder / "knowledge").glob("*.yaml")
    facts.write_text(facts.read_text("utf-8").replace("text: ", "text: Marmalade ", 1), "utf-8")
    assert classify(folder, "marmalade").confidence < 0.1
    fit(folder)
    assert classify(folder, "marmalade").ranked[0].evidence[0].origin == "answer"


@pytest.fixture
def old_folder(tmp_path):
    """The rules and weights of a release that 0.1.0 made."""
    with zipfile.ZipFile(REPOSITORY / "tests/fixtures/format-1/tiny-fitted-1.0.0.rbpack") as release:
        release.extractall(tmp_path)
    return next(tmp_path.rglob("pack.yaml")).parent


def test_a_refit_moves_an_old_folder_to_the_newest_method_and_says_so_once(old_folder):
    assert stored(old_folder).format == 1
    report = fit(old_folder)
    assert "newest method" in report.notes[0]
    assert (report.pack.format, stored(old_folder).format) == (2, 2)
    assert rulebound.load(old_folder).digest == report.pack.digest
    again = fit(old_folder)
    assert (again.status, again.notes) == ("unchanged", ())


def test_an_old_folder_with_errors_in_the_new_format_is_still_fitted(old_folder):
    (old_folder / "intents/more.yaml").write_text("intents: [{id: cafe, keywords: {café: 3, cafe: 3}}]", "utf-8")
    report = fit(old_folder)
    assert "still reads words as format 1" in report.notes[0]
    assert (report.pack.format, stored(old_folder).format) == (1, 2)
    assert classify(old_folder, "café").intent == "cafe"
