import pytest

from rulebound.authoring.training.weighing import fit_weights
from rulebound.knowledge.routing.router import Router, RoutingSettings
from rulebound.knowledge.routing.weights import dump_weights, parse_weights
from rulebound.knowledge.text.features import Analyser
from rulebound.knowledge.text.language import default_language

LANGUAGE = default_language(2)
EXAMPLES = [
    *((text, "password") for text in ("I forgot my password", "reset the password", "cannot log in")),
    *((text, "delivery") for text in ("where is my parcel", "the parcel is late", "track a delivery")),
]


def analyser_of(*rows):
    return Analyser({}, LANGUAGE, [text for text, _ in rows])


def fit(examples, **options):
    return fit_weights(examples, analyser_of(*examples), fitted_from={"examples": "abc"}, **options)


def ranker(examples, answers=()):
    analyser = analyser_of(*examples, *answers)
    weights = fit(examples, answers=answers)
    router = Router(list(weights.intents), {}, weights, analyser, LANGUAGE.record("routing", RoutingSettings))
    return lambda text, memory=None: router.rank(analyser.analyse(text), memory or {})


def rank(examples, text):
    return ranker(examples)(text)


def test_order_and_repeats_do_not_change_the_file():
    assert dump_weights(fit(EXAMPLES)) == dump_weights(fit(EXAMPLES[::-1] + EXAMPLES[:2]))


def test_the_file_holds_all_that_was_fitted():
    weights = fit(EXAMPLES)
    assert parse_weights(dump_weights(weights), "weights.lock") == weights
    assert weights.fitted_from == {"examples": "abc"}
    assert all(weight == round(weight, 2) != 0 for table in weights.intents.values() for weight in table.values())


@pytest.mark.parametrize(
    ("text", "intent"),
    [("password reset please", "password"), ("forgot pasword", "password"), ("tracking my parcels", "delivery")],
)
def test_three_examples_each_give_a_confident_answer(text, intent):
    ranking = rank(EXAMPLES, text)
    assert ranking.intent == intent
    assert ranking.confidence > 0.7


@pytest.mark.parametrize("text", ["tell me a joke", "what is the capital of France"])
def test_three_examples_each_leave_other_subjects_in_doubt(text):
    assert rank(EXAMPLES, text).confidence < 0.5


def test_out_of_scope_examples_take_what_resembles_them():
    assert rank(EXAMPLES, "wifi password").out_of_scope < 0.5
    assert rank([*EXAMPLES, ("guest wifi password", "oos"), ("slow wifi", "oos")], "wifi password").out_of_scope > 0.5


@pytest.mark.parametrize(
    "text", ["where is my cat", "I forgot my umbrella", "passport", "parcheesi", "my", "where is", "I cannot swim"]
)
def test_a_near_miss_or_a_stray_word_is_not_confident(text):
    assert rank(EXAMPLES, text).confidence < 0.5


@pytest.mark.parametrize("count", [1, 5, 200])
def test_confidence_means_the_same_with_few_examples_or_many(count):
    openings = ["", "please", "how do I", "I need to", "help me", "can you", "I would like to", "time to"]
    endings = ["", "today", "now", "online", "again", "quickly", "by phone", "for my son", "abroad", "at home"]
    frames = [
        (opening, f"{ending} {tail}") for tail in ("", "thanks", "asap") for ending in endings for opening in openings
    ]
    subjects = ["reset my password", "track my parcel", "cancel my subscription", "change my address"]
    ranked = ranker([(f"{start} {subject} {end}", subject) for subject in subjects for start, end in frames[:count]])
    assert ranked("is there a way to reset the password").confidence > 0.8
    assert ranked("reset my router").confidence < 0.5
    assert ranked("how do I bake bread").confidence < 0.1


def test_a_large_intent_does_not_swallow_a_small_one():
    sizes = ["small", "large", "thin", "deep", "cheap"]
    toppings = ["ham", "egg", "tuna", "corn", "kale", "figs", "brie", "beef"]
    verbs = ["order", "bring", "send", "I want", "get me"]
    orders = [(f"{verb} a {size} pizza with {top}", "order") for verb in verbs for size in sizes for top in toppings]
    ranked = ranker([*orders, ("cancel my order", "cancel"), ("I want to cancel", "cancel")])
    assert ranked("cancel my pizza order").intent == "cancel"
    assert ranked("order a pizza with corn").intent == "order"


def test_the_words_of_an_answer_lead_to_its_intent_and_say_so():
    answers = [("A courier brings it within three working days.", "delivery"), ("Use the emailed link.", "password")]
    best = ranker(EXAMPLES, answers)("courier").ranked[0]
    assert best["intent"] == "delivery"
    assert {(part["token"], part["origin"]) for part in best["evidence"]} == {("courier", "answer")}


def test_the_characters_of_everyday_chinese_wording_weigh_less_than_those_of_the_subject():
    table = fit([("商品破损怎么办", "damage"), ("如何开发票", "invoice")]).intents["damage"]
    assert table["办"] < table["损"] / 2


def test_a_weight_of_ten_outweighs_even_the_very_words_of_an_example():
    assert ranker(EXAMPLES)("reset the password", {"delivery": {"reset": 10}}).intent == "delivery"


def test_more_intents_than_rivals_all_keep_their_examples():
    examples = [(f"{verb} room{n}", f"room {n}") for n in range(40) for verb in ("book", "open", "clean")]
    ranked = ranker(examples)
    assert all(ranked(text).intent == intent for text, intent in examples)


@pytest.mark.parametrize(
    "examples", [[], [("?!", "a")], [("hello", "a")], [("hello", "a"), ("hello", "b"), ("?", "c")]]
)
def test_degenerate_examples_still_fit(examples):
    weights = parse_weights(dump_weights(fit(examples)), "weights.lock")
    assert {intent: bool(table) for intent, table in weights.intents.items()} == {i: t.isalpha() for t, i in examples}


def test_progress_rises_to_its_total():
    calls = []
    fit(EXAMPLES, progress=lambda done, total: calls.append((done, total)))
    assert calls == [(done, len(calls) - 1) for done in range(len(calls))]
