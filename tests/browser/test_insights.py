"""From unanswered questions to better rules, in Chromium."""

from rulebound.authoring.importing.creating import create_pack
from tests.browser.steps import ask, follow, submit

FAQ = """\
question,answer
Where can I park my car?,Behind the building.
Are dogs allowed?,"Yes, on a lead."
What time is breakfast?,From seven.
How do I pay the bill?,At the desk.
"""
UNCLEAR = "dogs ok"


def test_a_proposal_is_accepted_and_a_gap_becomes_an_entry(visit, tmp_path, expect):
    (tmp_path / "faq.csv").write_text(FAQ)
    create_pack(tmp_path / "hotel", tmp_path / "faq.csv")
    page = visit(tmp_path / "hotel")
    for question in ("sauna opening", "sauna opening sunday", UNCLEAR, "What time is breakfast?"):
        ask(page, question)

    follow(page, "Insights")
    expect(page.locator(".plot rect.answered")).to_have_count(1)
    expect(page.locator(".group h3")).to_contain_text(["Nothing answers this", "examples of “Are dogs allowed?”"])
    page.get_by_label("Tick every proposal").check()
    submit(page, "Add ticked to draft")
    expect(page.locator("main")).to_contain_text(UNCLEAR)
    expect(page.locator("main")).not_to_contain_text("sauna")

    follow(page, "Insights")
    expect(page.locator("#groups")).to_contain_text("1 question that went unanswered is answered")
    follow(page, "Write an entry")
    expect(page.locator("[name=label]")).to_have_value("sauna opening")
    expect(page.locator("[name=examples]")).to_have_value("sauna opening sunday")
