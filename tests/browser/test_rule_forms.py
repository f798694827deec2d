"""An owner changes the rules in Chromium, and writes no YAML."""

from rulebound.authoring.importing.creating import create_pack
from rulebound.knowledge.model import knowledge_of
from rulebound.releases.opening import locate
from tests.browser.steps import follow, press, submit

FAQ = "## What is the fee?\nFive euros a month, paid by card.\n## When do you open?\nWe open at nine on weekdays.\n"


def made(tmp_path, name, text):
    (tmp_path / name).write_text(text)
    create_pack(tmp_path / "pack", tmp_path / name)
    return tmp_path / "pack"


def test_an_faq_is_uploaded_and_a_topic_written_found_and_saved(visit, tmp_path, expect):
    folder = made(tmp_path, "faq.md", FAQ)
    page = visit(folder)
    follow(page, "Rules")
    follow(page, "Add a topic")
    page.get_by_label("Question", exact=True).fill("Is there wifi?")
    page.get_by_role("textbox", name="Answer").fill("Ask for the password at desk #2.")
    submit(page, "Add to draft")
    page.get_by_role("searchbox").fill("password")
    page.keyboard.press("Enter")
    expect(page.locator("#topics a")).to_have_count(1)

    follow(page, "Upload")
    (tmp_path / "新 faq.md").write_text(FAQ.replace("Five", "Six") + "## 可以停车吗？\n楼后有车位。\n", "utf-16")
    page.locator("[type=file]").set_input_files(tmp_path / "新 faq.md")
    press(page, "Show the plan")
    expect(page.locator("#plan")).to_contain_text("可以停车吗？")
    submit(page, "Add to draft")
    expect(page.locator("#checked")).not_to_contain_text("Fitting")
    submit(page, "Save")
    expect(page.locator("#cases")).to_contain_text("Is there wifi?")
    texts = {fact.text for fact in knowledge_of(locate(folder).load()).graph.nodes.values()}
    assert {"Ask for the password at desk #2.", "楼后有车位。", "Six euros a month, paid by card."} < texts


def test_a_grid_changes_the_policy_and_its_golden_case_follows_with_a_reason(visit, tmp_path, expect):
    folder = made(tmp_path, "sheet.csv", "Category,Decision\nhotel,approve\nmeal,review\n,reject\n")
    page = visit(folder)
    follow(page, "Rules")
    page.get_by_label("Decision").nth(1).fill("approve")
    press(page, "Add a row")
    page.get_by_label("Category").nth(2).fill("taxi")
    page.get_by_label("Decision").nth(2).fill("review")
    page.get_by_label("Move up").nth(2).click()
    submit(page, "Add to draft")
    expect(page.get_by_label("Category").nth(1)).to_have_value("taxi")
    follow(page, "Draft")
    submit(page, "Save")
    follow(page, "Change or retire")
    press(page, "Expect this")
    page.get_by_label("Reason").fill("Meals need no review now.")
    submit(page, "Change the case")
    expect(page.locator("main")).to_contain_text("Golden cases that pass: 3 of 3")
    assert [entry["why"] for entry in locate(folder).suite().history] == ["Meals need no review now."]
