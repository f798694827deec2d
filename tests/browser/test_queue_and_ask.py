"""Working the queue, and the Ask page's memory of itself, in Chromium."""

import json

from tests.browser.steps import ask, follow, press, submit


def send(page, *queries):
    address = page.url.partition("/workbench/")[0] + "/api/labs/tiny"
    return [page.request.post(address, data={"query": query}).headers["rulebound-review"] for query in queries]


def test_the_queue_is_worked_by_priority_keys_search_and_ticks(visit, folder, expect):
    page = visit(folder)
    send(page, "zebra one", "yak two", "zebra three", "zebra four", "my card was stolen")
    follow(page, "Review")
    expect(page.locator(".entry").first).to_contain_text("Priority")
    expect(page.locator("#item .quote")).to_have_text("my card was stolen")

    page.keyboard.press("/")
    page.keyboard.type("zebra")
    with page.expect_event("load"):
        page.keyboard.press("Enter")
    with page.expect_event("load"):
        page.keyboard.press("j")
    expect(page.locator("#item .quote")).to_have_text("zebra three")
    with page.expect_event("load"):
        page.get_by_role("button", name="Resolve", exact=True).dblclick()
    expect(page.locator("#item .quote")).to_have_text("zebra four")
    expect(page.locator(".entry")).to_have_count(2)

    page.keyboard.press("x")
    with page.expect_event("load"):
        page.keyboard.press("k")
    page.keyboard.press("x")
    expect(page.locator("[data-ticked]")).to_have_text("2")
    submit(page, "Resolve ticked")
    expect(page.locator("#done")).to_contain_text("2 items are resolved.")
    expect(page.locator("main")).to_contain_text("Nothing matches")
    expect(page.locator("#waiting")).to_have_text("2")


def test_ask_keeps_one_input_and_its_result_and_hands_the_question_to_a_person(visit, folder, expect):
    page = visit(folder)
    page.get_by_text("JSON", exact=True).click()
    page.get_by_label("Input as JSON").fill('{"query": "opening hours"}')
    page.get_by_text("Text", exact=True).click()
    expect(page.locator("#query")).to_have_value("opening hours")
    ask(page, "Can I renew a book")
    assert json.loads(page.locator("[name=json]").first.input_value()) == {"query": "Can I renew a book"}
    expect(page.locator("[data-stage=ranking]")).to_contain_text("Out of scope")
    page.get_by_role("button", name="Ask a person").dblclick()
    expect(page.locator("#handed")).to_contain_text("Sent to the review queue.")

    submit(page, "中文")
    expect(page.locator("#decision")).to_have_text("回答")
    expect(page.locator("#query")).to_have_value("Can I renew a book")
    follow(page, "前往处理")
    expect(page.locator("#item .quote")).to_have_text("Can I renew a book")
    expect(page.locator("#waiting")).to_have_text("1")
    page.go_back()
    expect(page.locator(".answer")).to_contain_text("Renew a loan in your account.")
    expect(page.locator("#query")).to_have_value("Can I renew a book")

    ask(page, "zebra")
    follow(page, "前往处理")
    expect(page.locator("#item")).to_contain_text("Can I renew a book")


def test_a_link_to_an_item_survives_a_sign_in_with_the_whole_ready_link(visit, folder, expect):
    page = visit(folder, refusals=[401])
    root = page.url.removesuffix("/workbench/tiny/ask")
    _, item = send(page, "zebra", "yak")
    page.context.clear_cookies()
    page.goto(f"{root}/workbench/tiny/review?item={item}")
    page.get_by_label("Token").fill(f"{root}/login?token={visit.token}")
    submit(page, "Sign in")
    expect(page.locator("#item .quote")).to_have_text("yak")


def test_nested_values_are_readable_and_cut_off_text_opens_on_a_phone(visit, expect):
    page = visit("invoice-exceptions", width=375)
    press(page, "Price above the agreement")
    expect(page.locator("#decision")).to_be_visible()
    page.locator(".stages details").evaluate_all("(all) => all.forEach((each) => (each.open = true))")
    broken = """(all) => all.filter((text) => text.textContent.length < 9 && text.getBoundingClientRect().height > 30)
        .map((text) => text.textContent)"""
    assert page.locator(".stages .text").evaluate_all(broken) == []
    assert page.evaluate("document.documentElement.scrollWidth") == 375

    text = page.locator(".clip[role=button]").first
    closed = text.bounding_box()["height"]
    text.press("Enter")
    assert text.bounding_box()["height"] > closed
