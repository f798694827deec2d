"""Words as people write them. Format 2 reads them by script and Unicode category."""

import json
from pathlib import Path

import pytest

import rulebound
from rulebound.knowledge.text.features import Analyser
from rulebound.knowledge.text.language import default_language

LANGUAGE = default_language(2)
CASES = Path(__file__).parents[2] / "fixtures/languages"


def units(text):
    return LANGUAGE.units(LANGUAGE.normalise(text))


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("résiliation", "resiliation"),
        ("Đặt hàng", "dat hang"),
        ("płatność", "platnosc"),
        ("Straße", "STRASSE"),
        ("ΟΔΟΣ", "οδός"),
        ("счёт", "счет"),
        ("IĞDIR", "ığdır"),
        ("İstanbul", "istanbul"),
        ("إِرْجَاع", "ارجاع"),
        ("فاتـــورة", "فاتوره"),
        ("کتاب‌ها", "كتابها"),
        ("שָׁלוֹם", "שלום"),
        ("ज़रूर", "जरूर"),
        ("١٢٣", "१२३"),
        ("👍🏽", "👍"),
        ("❤️", "❤"),
        ("C#10", "c# 10"),
        ("v1.2", "v 1.2"),
    ],
)
def test_two_spellings_are_one_word(one, other):
    assert units(one) == units(other) != []


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("कम", "काम"),
        ("কলম", "কালাম"),
        ("படம்", "பாடம்"),
        ("ข้าว", "ขาว"),
        ("мой", "мои"),
        ("かき", "かぎ"),
        ("F#", "F"),
        ("g++", "g"),
        ("18+", "18"),
        ("Disney+", "Disney"),
        ("3.11", "311"),
        ("1,5", "15"),
        ("$5", "€5"),
        ("🇩🇪", "🇫🇷"),
        ("✅", "❌"),
    ],
)
def test_two_words_stay_apart(one, other):
    assert LANGUAGE.term_key(one) != LANGUAGE.term_key(other)


ANALYSER = Analyser(
    {},
    LANGUAGE,
    ["card invoice refund contact lock sheet sheep 12345", "Gebühr Tür Konto Nummer", "købe الطلب بطاقة возврат"],
)


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("crad", "card"),
        ("erfund", "refund"),
        ("invoce", "invoice"),
        ("refuund", "refund"),
        ("Gebuehr", "gebuhr"),
        ("Tuer", "tur"),
        ("koebe", "kobe"),
        ("Kontonummer", "konto nummer"),
        ("طلب", "الطلب"),
        ("بالبطاقة", "بطاقه"),
        ("возврата", "возврат"),
    ],
)
def test_a_misspelt_word_is_read_as_the_packs_own(typed, read):
    assert ANALYSER.analyse(typed).main.read == read


@pytest.mark.parametrize("word", ["cart", "contract", "unlock", "nonrefund", "sheer", "12354"])
def test_another_word_is_left_as_it_is(word):
    assert ANALYSER.analyse(word).main.read == word


def holds(run, expected):
    kind, _, intent = expected.partition(" ")
    answered = run["classification"]["intent"] if run["control"]["decision"] == "answer" else None
    return {"answer": answered == intent, "not": answered != intent, "no-answer": answered is None}[kind]


def test_imported_packs_answer_words_as_they_are_written(cli, tmp_path):
    outcomes = {}
    for folder in sorted(CASES.iterdir()):
        assert cli("init", tmp_path / folder.name, "--from", folder / "faq.csv").status == 0
        agent = rulebound.load(tmp_path / folder.name)
        queries = (folder / "queries.jsonl").read_text("utf-8").splitlines()
        for line, expected in zip(queries, (folder / "expected.txt").read_text("utf-8").splitlines(), strict=True):
            outcomes[line] = holds(agent.run(json.loads(line)).to_dict()["run"], expected)
    assert sum(outcomes.values()) >= 0.9 * len(outcomes), [line for line, held in outcomes.items() if not held]
