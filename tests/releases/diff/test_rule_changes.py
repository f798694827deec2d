from dataclasses import replace

import pytest

from rulebound.authoring.training.fitting import refit
from rulebound.files import shipped
from rulebound.host.packs import load_pack
from rulebound.knowledge.model import WEIGHTS
from rulebound.releases.diff.breaking import breaking_changes
from rulebound.releases.diff.partial_packs import Blender
from rulebound.releases.diff.rule_changes import arrow, rule_changes
from rulebound.releases.opening import locate
from tests.packs import TINY, edited

UNSURE = TINY["gates.yaml"][
    TINY["gates.yaml"].index("      - id: unsure") : TINY["gates.yaml"].index("      - id: no-ev")
]
EDITS = {
    "threshold `minConfidence` 0.55 → 0.6": ("gates.yaml", "0.55", "0.6"),
    "row `unsure` then.reason: low_confidence → unsure": ("gates.yaml", "reason: low_confidence", "reason: unsure"),
    "row `unsure` removed": ("gates.yaml", UNSURE, ""),
    "stage `evidence` maxFacts: 2 → 1": ("pipeline.yaml", "maxFacts: 2", "maxFacts: 1"),
    "pattern `override` phrases: gains “obey me”": ("injection.yaml", "phrases: [", "phrases: [obey me, "),
    "synonym `renew` gains “prolong”; loses “extend”": ("synonyms.yaml", "extend", "prolong"),
    "keyword `hours/closing` added: 2": ("intents/library.yaml", "open: 5}", "open: 5, closing: 2}"),
    "intent `fees` added": ("intents/library.yaml", "intents:\n", "intents:\n  - {id: fees, keywords: {fee: 3}}\n"),
    "edge `renewal.online → fines.overdue` weight: 0.8 → 0.5": ("knowledge/library.yaml", "0.8", "0.5"),
    "source `leaflet` official: true → false": ("knowledge/library.yaml", "official: true", "official: false"),
    "message `handoff` A person will help. → Wait.": ("messages.yaml", "f: A person will help.", "f: Wait."),
    "setting `memory.step` 1 → 2": ("memory.yaml", "step: 1", "step: 2"),
}


def described(old, new):
    return [str(change) for change in rule_changes(old, new)]


@pytest.mark.parametrize("text", EDITS)
def test_one_edit_is_one_change_that_can_be_made_alone(text):
    old, new = load_pack(TINY), load_pack(edited(TINY, *EDITS[text]))
    [change] = rule_changes(old, new)
    assert (str(change), change.file) == (text, EDITS[text][0])
    assert described(Blender(old, new).blend({change.key}), new) == []
    assert described(Blender(old, new).blend(set()), old) == []


def test_a_change_has_its_line():
    assert (
        rule_changes(load_pack(TINY), load_pack(edited(TINY, "gates.yaml", "0.55", "0.6")))[0].place == "gates.yaml:2"
    )


def test_comments_layout_files_and_the_version_are_no_change():
    files = edited(edited(TINY, "pack.yaml", "1.0.0", "1.0.1"), "synonyms.yaml", "[extend, 续借]", "[续借, extend] # x")
    files["intents/moved.yaml"] = files.pop("intents/library.yaml")
    assert described(load_pack(TINY), load_pack(files)) == []


def test_moving_a_row_is_a_change():
    moved = edited(
        edited(TINY, "gates.yaml", UNSURE, ""), "gates.yaml", "      - id: unclear", UNSURE + "      - id: unclear"
    )
    assert described(load_pack(TINY), load_pack(moved)) == ["order `rows of gate` unclear, unsure → unsure, unclear"]


def test_weights_are_one_line():
    files = edited(TINY, "intents/library.yaml", "keywords: {renew: 5}", "examples: [keep my book longer]")
    files = edited(files, "intents/library.yaml", "keywords: {stolen: 4}", "examples: [someone took my card]")
    more = edited(files, "intents/library.yaml", "longer]", "longer, one more week please]")
    examples, weights = described(*(refit(load_pack(each, allow_stale=True)) for each in (files, more)))
    assert examples == "examples `renewal` gains “one more week please”"
    assert weights.startswith("weights `weights.lock` refitted: ")


@pytest.mark.parametrize("name", shipped.shipped_packs())
def test_a_shipped_pack_survives_being_taken_apart(name):
    pack = load_pack({path: text for path, text in locate(name).files.items() if path != WEIGHTS}, allow_stale=True)
    rebuilt = Blender(pack, pack).blend(set())
    assert replace(rebuilt, digest=pack.digest, files=pack.files, documents=pack.documents) == pack


def test_a_contract_breaks_by_its_meaning_and_not_its_wording(invoices):
    def breaks(old, new):
        return list(breaking_changes(invoices, load_pack(edited(invoices.files, "contracts/input.yaml", old, new))))

    assert breaks("description: ", "description: In short, ") == []
    assert breaks("\nproperties:\n", "\nproperties:\n  description: {type: string}\n") == ["the input contract changed"]


def test_a_long_text_is_cut_to_where_it_differs():
    before, after = "a" * 400, "z" * 400
    cut = f"…{before[:24]}{{}}{after[:24]}…"
    assert arrow(f"{before}1{after}", f"{before}2{after}") == f"{cut.format(1)} → {cut.format(2)}"
    assert arrow("one two", "one\ntwo") == '"one two" → "one\\ntwo"'
