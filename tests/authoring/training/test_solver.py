import pytest

from rulebound.authoring.training.solver import fit_weights
from rulebound.knowledge.routing.router import Router, RoutingSettings
from rulebound.knowledge.routing.weights import dump_weights, parse_weights
from rulebound.knowledge.text.features import Analyser
from rulebound.knowledge.text.language import default_language

ANALYSER = Analyser({}, default_language(1))
EXAMPLES = [
    *((text, "password") for text in ("I forgot my password", "reset the password", "cannot log in")),
    *((text, "delivery") for text in ("where is my parcel", "the parcel is late", "track a delivery")),
]


def fit(examples, **options):
    return fit_weights(examples, ANALYSER, fitted_from={"examples": "abc"}, **options)


def rank(examples, text):
    router = Router(
        [intent for _, intent in examples],
        {},
        fit(examples),
        ANALYSER,
        default_language(1).record("routing", RoutingSettings),
    )
    return router.rank(ANALYSER.analyse(text), {})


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


def test_a_rare_out_of_scope_example_weighs_more_than_an_intents_would():
    many = [*EXAMPLES, *((f"parcel {number}", "delivery") for number in range(200))]
    outside, inside = (fit([*many, ("slow wifi", intent)]).intents[intent]["wifi"] for intent in ("oos", "other"))
    assert outside == pytest.approx(1.6 * inside, abs=0.02)


def test_more_intents_than_rivals_all_keep_their_examples():
    examples = [(f"{verb} room{n}", f"room {n}") for n in range(40) for verb in ("book", "open", "clean")]
    router = Router(
        [intent for _, intent in examples],
        {},
        fit(examples),
        ANALYSER,
        default_language(1).record("routing", RoutingSettings),
    )
    assert all(router.rank(ANALYSER.analyse(text), {}).intent == intent for text, intent in examples)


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
