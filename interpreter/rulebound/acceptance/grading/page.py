"""The scorecard as one self-contained HTML page."""

from pathlib import Path

from rulebound.acceptance.grading.aspects import ASPECTS
from rulebound.acceptance.grading.scorecard import Card, overview, sections, shown, why_stale
from rulebound.reports.pages import render


def page(card: Card) -> str:
    current = [column for column in card["implementations"] if column["status"] != "stale"]
    results = [{case["id"]: case for case in column["cases"]} for column in current]
    categories = {name: case["category"] for cases in results for name, case in cases.items()}
    return render(
        Path(__file__).parent / "templates",
        "scorecard.html",
        card=card,
        aspects=ASPECTS,
        overview=overview(card),
        sections=sections(card),
        current=current,
        matrix=[(name, category, [cases.get(name) for cases in results]) for name, category in categories.items()],
        shown=shown,
        why_stale=why_stale,
    )
