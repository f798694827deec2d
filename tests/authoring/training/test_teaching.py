"""Teaching, with a made-up embedding. `tests/teach/` has the tests with the real model."""

import numpy as np
import pytest

from rulebound.authoring.training import embedding
from rulebound.authoring.training.teaching import Word, related_words
from rulebound.knowledge.text.features import Analyser
from rulebound.knowledge.text.language import default_language

SUBJECTS = [{"parcel", "package", "shipment", "404"}, {"password", "passcode", "login"}, {"banana", "courier"}]
SUBJECTS += [{word} for word in ("cloud", "violin", "granite", "tulip", "otter", "comet", "chess", "velvet")]
EXAMPLES = [("where is my parcel", "delivery"), ("I forgot my password", "password")]
COMMON = {word: Word(word, 3.5) for subject in SUBJECTS for word in sorted(subject)}


class BySubject:
    """A text points to each subject that it has a word of."""

    def embed(self, texts, progress=None):
        rows = np.array([[len(subject & set(text.split())) for subject in SUBJECTS] + [0.1] for text in texts])
        return rows / np.linalg.norm(rows, axis=1, keepdims=True)


def related(common=COMMON, answers=()):
    return related_words(EXAMPLES, answers, common, Analyser({}, default_language(2)), BySubject())


def strong(table):
    return {word for word, weight in table.items() if weight > 10}


def test_words_of_an_intents_subject_are_related_to_it_and_numbers_never_are():
    tables = related()
    assert strong(tables["delivery"]) == {"parcel", "package", "shipment"}
    assert strong(tables["password"]) == {"password", "passcode", "login"}


def test_a_common_word_weighs_less_than_a_rare_one_of_the_same_meaning():
    table = related(COMMON | {"package": Word("package", 5.75)})["delivery"]
    assert table["package"] == pytest.approx(table["shipment"] / 2, abs=0.1)


def test_an_answer_draws_its_intent_towards_its_own_subject():
    assert "banana" not in related()["delivery"]
    assert "banana" in related(answers=[("a courier brings it", "delivery")])["delivery"]


def test_a_chinese_word_shares_its_weight_with_its_characters():
    examples = [("parcel", "delivery"), ("password", "password")]
    common = COMMON | {"快递": Word("shipment", 3.5)}
    table = related_words(examples, [], common, Analyser({}, default_language(2)), BySubject())["delivery"]
    assert table["shipment"] > table["快递"] > table["快"] == table["递"] > 0


def test_without_the_extra_teaching_says_how_to_get_it_and_changes_nothing(cli, monkeypatch, tiny_folder):
    monkeypatch.setattr(embedding, "find_spec", lambda name: None)
    (tiny_folder / "intents/more.yaml").write_text("intents: [{id: fines, examples: [what do I owe]}]")
    finished = cli("fit", tiny_folder, "--teach")
    assert (finished.status, 'pip install ".[teach]"' in finished.err) == (2, True)
    assert not (tiny_folder / "weights.lock").exists()


def test_a_model_without_teach_is_a_mistake(cli, tiny_folder):
    finished = cli("fit", tiny_folder, "--model", "any")
    assert (finished.status, "add `--teach`" in finished.err) == (2, True)
