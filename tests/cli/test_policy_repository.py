"""A repository of packs in CI: the commands, the pre-commit hooks' calls, and the GitHub Action's scripts."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

from rulebound.core.documents.document import parse_yaml
from tests.releasing import edit, releasable

pytestmark = pytest.mark.skipif(not shutil.which("git"), reason="git is not installed")

ROOT = Path(__file__).parents[2]
STRICTER = ("gates.yaml", "minConfidence: 0.55", "minConfidence: 1")


def git(*arguments):
    settings = ["-c", "user.name=test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]
    return subprocess.run(["git", *settings, *arguments], check=True, capture_output=True, text=True).stdout.strip()


def commit():
    git("add", ".")
    git("commit", "-qm", "Change the rules")
    return git("rev-parse", "HEAD")


def add_pack(folder):
    edit(releasable(folder), "pack.yaml", "name: tiny", f"name: {folder.name}")


def shipped(name):
    return parse_yaml((ROOT / name).read_text(encoding="utf-8"), name).data


@pytest.fixture
def rules(tmp_path, monkeypatch):
    """Two committed packs. The working folder is the repository's root."""
    rules = tmp_path / "repository" / "规则, all"
    add_pack(rules / "desk")
    add_pack(rules / "loans")
    monkeypatch.chdir(rules.parent)
    git("init", "-q")
    commit()
    return rules


def test_a_broken_pack_does_not_hide_the_others(cli, rules):
    assert "Of 2 packs, all passed" in cli("test", ".").out
    edit(rules / "desk", "gates.yaml", "thresholds.minConfidence", "thresholds.minConfidnce")
    for command in ("check", "test"):
        for packs in ([rules], [rules / "desk", rules / "loans"]):
            finished = cli(command, *packs, "--json")
            assert (finished.status, [pack["passed"] for pack in finished.json["packs"]]) == (1, [False, True])


def test_junit_and_annotations_have_paths_from_the_root(cli, rules, tmp_path, monkeypatch):
    edit(rules / "desk", *STRICTER)
    edit(rules / "loans", "gates.yaml", "thresholds.minConfidence", "thresholds.minConfidnce")
    monkeypatch.chdir(rules)
    finished = cli("test", ".", "--format", "github", "--junit", tmp_path / "reports/rules.xml")
    assert finished.status == 1
    assert "::error file=规则%2C all/desk/suite/cases/basic.yaml,line=2," in finished.out
    assert "::error file=规则%2C all/loans/gates.yaml,line=" in finished.out
    report = ElementTree.parse(tmp_path / "reports/rules.xml")
    failed = report.find("testsuite[@name='desk']/testcase[failure]")
    assert (failed.get("name"), failed.get("file")) == ("hours", "规则, all/desk/suite/cases/basic.yaml")
    assert report.find("testsuite/testcase[error]").get("file") == "规则, all/loans/gates.yaml"


def test_diff_names_an_added_pack_and_a_removed_one_is_a_finding(cli, rules):
    add_pack(rules / "fines")
    for folder in (".", "规则, all/fines"):
        added = cli("diff", f"HEAD:{folder}", folder)
        assert (added.status, added.out.count("Decisions:")) == (0, 1)
        assert "a new pack" in added.out
    assert cli("diff", "HEAD:规则, all/fnes", rules / "fines").status == 2
    (rules / "desk").rename(rules / "moved")
    assert cli("diff", "HEAD:.", ".").status == 0
    shutil.rmtree(rules / "loans")
    removed = cli("diff", "HEAD:.", ".")
    assert (removed.status, removed.out.count("the pack is removed")) == (1, 1)


def test_the_hooks_fail_on_a_failed_case_and_only_show_the_diff(cli, rules):
    edit(rules / "desk", *STRICTER)
    hooks = shipped(".pre-commit-hooks.yaml")
    finished = [cli(*shlex.split(hook["entry"])[1:], *hook["args"]) for hook in hooks]
    assert [each.status for each in finished] == [0, 1, 0]
    assert "answer → handoff" in finished[2].out


def run_step(name, tmp_path, given):
    """Runs one of the action's scripts as a runner does, with this Python's Rulebound as the installed one."""
    action, work = shipped("action.yml"), tmp_path / "work"
    (work / "bin").mkdir(parents=True, exist_ok=True)
    for program, start in (("python", ""), ("rulebound", "-m rulebound")):
        (work / "bin" / program).write_text(f'#!/bin/sh\nexec {shlex.quote(sys.executable)} {start} "$@"\n')
        (work / "bin" / program).chmod(0o755)
    values = {f"inputs.{key}": entry["default"] for key, entry in action["inputs"].items()}
    values |= {"steps.install.outputs.work": str(work), **given}
    [step] = [step for step in action["runs"]["steps"] if step["id"] == name]
    variables = {key: values[re.fullmatch(r"\$\{\{ (.*) }}", value)[1]] for key, value in step["env"].items()}
    variables |= {"GITHUB_OUTPUT": str(tmp_path / "outputs"), "GITHUB_STEP_SUMMARY": str(tmp_path / "summary")}
    variables |= {"GITHUB_EVENT_NAME": "pull_request", "GITHUB_SHA": git("rev-parse", "HEAD"), "CI": "true"}
    call = ["bash", "-e", "-o", "pipefail", "-c", step["run"]]
    return subprocess.run(call, env=os.environ | variables, capture_output=True, encoding="utf-8")


@pytest.mark.skipif(os.name != "posix", reason="the action runs on Linux and macOS")
def test_the_action_reports_on_a_shallow_checkout_what_the_pull_request_alone_changes(rules, tmp_path, monkeypatch):
    opened_at = git("rev-parse", "HEAD")
    edit(rules / "loans", *STRICTER)
    commit()
    edit(rules / "desk", *STRICTER)
    commit()
    git("clone", "-q", "--depth=1", rules.parent.as_uri(), str(tmp_path / "checkout"))
    monkeypatch.chdir(tmp_path / "checkout")
    given = {"inputs.path": "规则, all\n", "github.event.pull_request.base.sha": opened_at}
    tested = run_step("test", tmp_path, given)
    assert (tested.returncode, "::error file=" in tested.stdout) == (1, True)
    assert (tmp_path / "work/junit.xml").exists()
    compared = run_step("diff", tmp_path, given)
    assert compared.returncode == 0, compared.stderr
    summary = (tmp_path / "summary").read_text(encoding="utf-8")
    # The case `hours`, and each of the three examples that was answered.
    assert "`desk 1.0.0 → 1.0.0`: 4 of 6 changed" in summary
    assert "`loans " not in summary
    assert "changed=4\n" in (tmp_path / "outputs").read_text()
