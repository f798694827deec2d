"""Releasing after a rollback, in Chromium."""

from tests.browser.packs import LIBRARY
from tests.browser.steps import follow, press, submit
from tests.releasing import accept_snapshots, edit, release


def test_a_patch_shows_the_rolled_back_threshold_and_the_rules_are_restored(visit, folder, tmp_path, expect):
    out = tmp_path / "releases"
    release(folder, out)
    edit(folder, "gates.yaml", "minConfidence: 0.55", "minConfidence: 0.95")
    accept_snapshots(folder)
    release(folder, out, "1.1.0")
    edit(folder, "messages.yaml", "handoff: A person", "handoff: Someone")
    accept_snapshots(folder)

    page = visit(folder, "--releases", out)
    follow(page, "Releases")
    for version in ("1.0.0", "1.1.0"):
        press(page, f"Activate {version}…")
        submit(page, f"Switch to {version} now")
    submit(page, "Roll back to 1.0.0")
    expect(page.locator("#forecast")).to_contain_text("Against 1.0.0, which users get now")
    expect(page.locator("#forecast")).to_contain_text("minConfidence 0.55 → 0.95")
    page.get_by_role("radio", name="1.1.1").check()
    submit(page, "Release")
    press(page, "Activate 1.1.1…")
    expect(page.locator("#switch")).to_contain_text("minConfidence 0.55 → 0.95")
    expect(page.locator("#answering")).to_have_text("1.0.0")
    with page.expect_event("load"):
        page.locator("#restore button").click()
    assert (folder / "gates.yaml").read_text() == LIBRARY["gates.yaml"]
