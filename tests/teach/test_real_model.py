"""`fit --teach` with the real model. Not part of `make test`: `make test-teach` installs the extra and runs this."""

import json
import subprocess
import sys

import pytest

import rulebound
from rulebound.authoring.importing.creating import create_pack
from rulebound.authoring.training import teaching
from rulebound.authoring.training.embedding import ENGLISH_MODEL, MULTILINGUAL_MODEL, Embedder, languages_of, model_for
from rulebound.knowledge.text.language import default_language

FAQ = """\
question,answer
Where can I park my car?,Behind the building.
Are dogs allowed?,"Yes, on a lead."
What time is breakfast?,From seven.
How do I pay the bill?,At the desk.
"""
PARAPHRASES = {
    "what about puppies and pets": "Are dogs allowed?",
    "somewhere to leave a vehicle": "Where can I park my car?",
}
WITHOUT_THE_EXTRA = (
    "import sys; sys.modules.update(dict.fromkeys(['sentence_transformers', 'torch', 'wordfreq']));"
    "from rulebound.cli import main; sys.exit(main())"
)


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "faq.csv").write_text(FAQ)
    create_pack(tmp_path / "hotel", tmp_path / "faq.csv")
    return tmp_path / "hotel"


def lock(folder):
    return json.loads((folder / "weights.lock").read_text("utf-8"))


def best(folder, query):
    return rulebound.load(folder).run({"query": query}).run.classification


def test_teaching_routes_other_words_and_a_refit_keeps_them_with_no_model(cli, folder):
    assert all(best(folder, paraphrase).confidence < 0.2 for paraphrase in PARAPHRASES)
    assert ENGLISH_MODEL in cli("fit", folder, "--teach").out
    for paraphrase, question in PARAPHRASES.items():
        found = best(folder, paraphrase)
        assert (found.intent, found.ranked[0].evidence[0].origin) == (best(folder, question).intent, "related")
        assert found.confidence > 0.2
    assert best(folder, "who won the election").confidence < 0.2

    taught = lock(folder)
    (folder / "intents/more.yaml").write_text("outOfScope: [tell me a joke]")
    subprocess.run([sys.executable, "-c", WITHOUT_THE_EXTRA, "fit", folder], check=True)
    assert "oos" in lock(folder)["intents"]
    assert lock(folder)["related"] == taught["related"]


def test_a_model_may_be_a_folder_whose_path_stays_out_of_the_pack(cli, folder, monkeypatch, tmp_path):
    monkeypatch.setattr(teaching, "_COMMON_WORDS", 500)
    Embedder(ENGLISH_MODEL)._model.save(str(tmp_path / "my model"))
    assert cli("fit", folder, "--teach", "--model", tmp_path / "my model").status == 0
    assert lock(folder)["taughtBy"] == "my model"


@pytest.mark.parametrize("name", ["missing", "."])
def test_a_missing_model_is_named_and_changes_nothing(cli, folder, name):
    before = lock(folder)
    finished = cli("fit", folder, "--teach", "--model", folder / name)
    assert (finished.status, "could not be loaded" in finished.err, lock(folder)) == (2, True, before)


@pytest.mark.parametrize(
    ("texts", "code", "model"),
    [
        (["Where can I park?", "Are dogs allowed?"], "en", ENGLISH_MODEL),
        (["怎么申请退款", "我的快递到哪里了"], "zh", MULTILINGUAL_MODEL),
        (["Wo ist meine Rechnung?", "Ich möchte kündigen"], "de", MULTILINGUAL_MODEL),
    ],
)
def test_the_language_of_the_examples_chooses_the_words_and_the_model(texts, code, model):
    languages = languages_of(texts, default_language(2))
    assert (languages, model_for(languages)) == ([code], model)


def test_suggest_proposes_by_meaning_and_leaves_what_nothing_answers(cli, tmp_path):
    (tmp_path / "faq.csv").write_text(FAQ)
    create_pack(tmp_path / "hotel", tmp_path / "faq.csv")
    (tmp_path / "log.txt").write_text("Puppies permitted?\nIs there a sauna?\nDo you have saunas?\n")
    groups = cli("suggest", tmp_path / "hotel", tmp_path / "log.txt", "--teach", "--json").json["groups"]
    dogs = rulebound.load(tmp_path / "hotel").run({"query": "Are dogs allowed?"}).run.classification.intent
    assert [(group["intent"], group["count"]) for group in groups] == [(None, 2), (dogs, 1)]
