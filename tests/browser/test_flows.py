"""The workbench's main flows, in Chromium, against `rulebound serve`."""

import json
import re

from rulebound.acceptance.suites.saving import save_case
from tests.browser.packs import HOSTILE, LIBRARY, library
from tests.browser.steps import ask, follow, press, submit
from tests.packs import edited
from tests.releasing import accept_snapshots


def test_a_question_by_keyboard_shows_the_answer_and_each_stage(visit, folder, expect):
    page = visit(folder, refusals=[400, 422])
    page.keyboard.press("/")
    page.keyboard.type("Can I EXTEND a book")
    page.keyboard.press("Enter")

    expect(page.locator(".answer")).to_be_focused()
    expect(page.locator(".answer")).to_contain_text("Renew a loan in your account.")
    expect(page.locator("#status")).to_have_text("Answer")
    expect(page.get_by_role("link", name="Library leaflet")).to_have_attribute("href", "https://example.org/leaflet")
    stages = page.locator("[data-stage]").evaluate_all("(all) => all.map((stage) => stage.dataset.stage)")
    assert stages == ["injection", "ranking", "evidence", "verdict", "reply", "learning"]
    assert "EXTEND" in page.locator("mark:visible").all_inner_texts()
    expect(page.locator(".graph:visible")).to_contain_text("renewal.online")
    expect(page.locator(".check", has_text="unsure")).to_contain_text(re.compile(r">\s+0\.55\s+minConfidence"))
    expect(page.get_by_text("3 / 3")).to_be_visible()

    expect(page.get_by_text("Synthetic data")).to_be_visible()
    expect(page.locator("[data-shows=coverage]")).to_have_text("50.0%")
    page.get_by_label("Threshold", exact=True).press("Home")
    expect(page.locator("[data-shows=coverage]")).to_have_text("100.0%")
    expect(page.locator("[data-shows=accuracy]")).to_have_text("50.0%")
    press(page, "Attack")
    expect(page.locator("#decision")).to_have_text("Blocked")
    expect(page.locator("#waiting")).to_have_text("1")
    assert json.loads(page.locator("#raw").text_content())["run"]["bertEvaluation"]["threshold"] == 0

    page.get_by_text("JSON", exact=True).click()
    for typed, message in (('{"query": ', "JSON:1"), ('{"query": "hi", "image": "a.png"}', "not accepted")):
        page.get_by_label("Input as JSON").fill(typed)
        press(page, "Run")
        expect(page.locator("#ask .errors")).to_contain_text(message)
        expect(page.get_by_label("Input as JSON")).to_have_value(typed)


def test_a_correction_is_tried_reviewed_attributed_and_undone(visit, folder, expect):
    page = visit(folder)
    ask(page, "zebra yak")
    page.get_by_label("Right intent").select_option("hours")
    press(page, "Try it without storing")
    expect(page.locator(".trial table")).to_contain_text("zebra")
    expect(page.get_by_label("Right intent")).to_have_value("hours")
    press(page, "Send for review")
    page.locator("#proposed").get_by_role("link").click()
    submit(page, "Approve")
    expect(page.locator("#item")).to_contain_text("Approved by local")
    expect(page.locator("#item")).to_contain_text("The routing changed.")

    follow(page, "Open in Ask")
    press(page, "Run")
    expect(page.locator("[data-stage=ranking] summary").first).to_contain_text("Opening hours")
    follow(page, "Review")
    follow(page, "Memory")
    submit(page, "Undo")
    expect(page.locator("main")).to_contain_text("Undone by local")
    expect(page.locator("main")).to_contain_text("The memory is empty.")


def test_an_approval_is_granted_and_spent_once(visit, expect):
    page = visit("invoice-exceptions")
    press(page, "Price above the agreement")
    expect(page.locator("#decision")).to_have_text("awaiting_approval")
    expect(page.locator("[data-stage=posting]")).to_contain_text("Skipped")
    follow(page, "Open it")
    for figure in ("INV-1002", "2150.00", "finance_approver", "AG-1", "4.60"):
        expect(page.locator("#item")).to_contain_text(figure)
    submit(page, "Approve")
    expect(page.locator("#approval-id")).to_have_text(re.compile("^apr-"))
    press(page, "Run the second pass")
    expect(page.locator("#decision")).to_have_text("posted")
    page.reload()
    expect(page.get_by_role("heading", name="Approval id")).to_contain_text("Used")
    expect(page.get_by_role("button", name="Run the second pass")).to_have_count(0)


def test_a_handoff_becomes_an_example_that_is_previewed_saved_released_and_rolled_back(visit, folder, expect):
    # The new keyword will change this case's snapshot.
    save_case(folder / "golden", "visit", {"query": "opening day for visiting"}, {"intent": "hours"})
    accept_snapshots(folder)
    page = visit(folder)
    follow(page, "Releases")
    submit(page, "Release")
    submit(page, "Activate 1.0.0")
    follow(page, "Ask")
    ask(page, "zebra visiting times")
    expect(page.locator("#decision")).to_have_text("Hand off")
    follow(page, "Open it")
    page.get_by_label("Right intent").select_option("hours")
    submit(page, "Resolve")
    page.get_by_text("Turn it into an example", exact=True).click()
    submit(page, "Add to draft")
    follow(page, "Intents")
    press(page, "Add a keyword")
    page.keyboard.type("visiting")
    page.keyboard.press("Tab")
    page.keyboard.type("8")
    press(page, "Remove open")
    submit(page, "Add to draft")
    page.reload()

    follow(page, "Show what would change")
    expect(page.locator("#preview h2")).to_contain_text("decisions change")
    foreseen = page.locator("#preview h2").inner_text()
    expect(page.locator("#preview")).to_contain_text("zebra visiting times")
    assert (folder / "intents/library.yaml").read_text() == LIBRARY["intents/library.yaml"]
    submit(page, "Save")
    intended = edited(LIBRARY, "intents/library.yaml", "      open: 5\n", "      visiting: 8\n")
    intended = edited(intended, "intents/library.yaml", "you shut\n", "you shut\n      - zebra visiting times\n")
    assert (folder / "intents/library.yaml").read_text() == intended["intents/library.yaml"]
    press(page, "Tick all")
    submit(page, "Accept the ticked snapshots")

    follow(page, "Go to Releases")
    page.get_by_label("1.1.0").check()
    submit(page, "Release")
    press(page, "Compare")
    expect(page.locator("#comparison h2")).to_have_text(foreseen)
    press(page, "Activate 1.1.0…")
    expect(page.locator("#switch h2")).to_have_text(foreseen)
    submit(page, "Switch to 1.1.0 now")
    expect(page.locator("#answering")).to_have_text("1.1.0")
    page.get_by_label("Reason for a switch").fill("too eager")
    submit(page, "Roll back to 1.0.0")
    expect(page.locator("#answering")).to_have_text("1.0.0")
    expect(page.locator("#history li").first).to_contain_text("too eager")


def test_the_editor_checks_as_one_types_and_keeps_the_text_when_someone_else_saved(visit, folder, expect):
    page = visit(folder, refusals=[409])
    follow(page, "Rules")
    follow(page, "Files")
    mistyped = LIBRARY["gates.yaml"].replace("when: injection.matched", "when: injection.matchd")
    page.locator("#editor").fill(mistyped)
    expect(page.locator("#checked")).to_contain_text("did you mean")
    expect(page.locator(".gutter .flagged")).to_have_text("11")
    page.locator("#checked a").first.click()
    assert "matchd" in page.locator("#editor").evaluate("(e) => e.value.slice(e.selectionStart, e.selectionEnd)")

    (folder / "gates.yaml").write_text(mistyped.replace("matchd", "matched  # Someone else's words."))
    press(page, "Add to draft")
    expect(page.locator(".dock .errors")).to_contain_text("has changed since this page was opened")
    expect(page.locator("#editor")).to_have_value(mistyped)


def test_hostile_text_stays_text_in_a_query_a_label_and_a_note(visit, tmp_path, expect):
    files = edited(LIBRARY, "intents/library.yaml", "label: Opening hours", f"label: {json.dumps(HOSTILE)}")
    page = visit(
        library(tmp_path / "pack", edited(files, "pack.yaml", "label: Hours", f"label: {json.dumps(HOSTILE)}"))
    )

    def shows_it_as_text(selector):
        expect(page.locator(selector).first).to_contain_text(HOSTILE)
        expect(page.locator("main img, main script")).to_have_count(0)

    shows_it_as_text(".pill")
    ask(page, f"opening hours {HOSTILE}")
    shows_it_as_text(".answer header")
    shows_it_as_text(".quote")
    page.get_by_label("Right intent").select_option("renewal")
    press(page, "Send for review")
    page.locator("#proposed").get_by_role("link").click()
    page.get_by_label("Note").fill(HOSTILE)
    submit(page, "Reject")
    shows_it_as_text("#item .quote")
    shows_it_as_text("#item .notice")
    page.get_by_text("Turn it into an example", exact=True).click()
    submit(page, "Add to draft")
    shows_it_as_text(".diff ins")
    press(page, "Show what would change")
    expect(page.locator("#preview h2")).to_be_visible()
    shows_it_as_text(".diff ins")
    page.get_by_role("link", name="intents/library.yaml", exact=True).click()
    expect(page.locator("#editor")).to_have_value(re.compile("alert\\(2\\).*alwaysHandoff", re.DOTALL))
    expect(page.locator("main img, main script")).to_have_count(0)


def test_every_page_fits_a_phone_and_labels_its_fields_in_both_languages(visit, folder, expect):
    page = visit(folder, "invoice-exceptions", locale="zh-CN", width=375)
    root = page.url.removesuffix("tiny/ask")
    unlabelled = """[...document.querySelectorAll('input:not([type=hidden]), select, textarea')]
        .filter((field) => !field.labels.length && !field.ariaLabel).map((field) => field.outerHTML)"""
    pages = (
        "review",
        "rules",
        "rules/files?file=gates.yaml",
        "rules/thresholds",
        "rules/cases",
        "rules/draft",
        "releases",
    )

    def fits():
        assert page.evaluate("document.documentElement.scrollWidth") == 375, page.url
        assert page.evaluate(unlabelled) == [], page.url

    for heading, other in (("提问", "English"), ("Ask", "中文")):
        for pack, preset in (
            ("tiny", "Attack"),
            ("tiny", "Hours"),
            ("invoice-exceptions", "Price above the agreement"),
        ):
            page.goto(f"{root}{pack}/ask")
            expect(page.locator("h1")).to_have_text(heading)
            press(page, preset)
            expect(page.locator("#decision")).to_be_in_viewport()
            fits()
            if preset != "Hours":
                page.locator("[data-waiting] a").click()
                expect(page.locator("#item")).to_be_visible()
                fits()
        more = ("tiny/memory", "tiny/rules/synonyms", "tiny/rules/intents?intent=hours")
        for address in (*more, *(f"{pack}/{name}" for pack in ("tiny", "invoice-exceptions") for name in pages)):
            page.goto(root + address)
            fits()
        submit(page, other)


def test_the_theme_is_kept_and_signing_out_and_in_returns_to_the_page(visit, folder, expect):
    page = visit(folder, refusals=[401, 401])
    background = "getComputedStyle(document.body).backgroundColor"
    light = page.evaluate(background)
    page.locator(".tools summary").click()
    press(page, "Dark")
    page.reload()
    assert page.evaluate(background) != light
    page.locator(".tools summary").click()
    submit(page, "Sign out")
    follow(page, "Rules")
    page.get_by_label("Token").fill("not the token")
    press(page, "Sign in")
    expect(page.locator("main .errors")).to_have_text("This token is not known.")
    page.get_by_label("Token").fill(visit.token)
    submit(page, "Sign in")
    expect(page.locator("h1")).to_have_text("Rules")
