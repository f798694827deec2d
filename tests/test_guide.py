"""Follows the guides and tutorials as a reader would.

Every fenced block is a step. `console` holds commands and lines of their output, in order, with `…` for anything; they
exit with 0 unless the fence says `exit=N`. `diff file=PATH` is an edit, and any other block is a new `file`.
"""

import re
import shlex
import shutil
from contextlib import redirect_stderr, redirect_stdout
from io import BytesIO, TextIOWrapper
from pathlib import Path

import pytest

from rulebound.authoring.importing.layout import starter_files
from rulebound.core.documents.document import parse_yaml

DOCS = Path(__file__).parent.parent / "docs"
GUIDES = ("guide.md", "guide.zh.md")
TUTORIALS = ("importing.md", "decision-tables.md", "own-policy.md")
STEP = re.compile(r"^```(\w*)(.*)\n((?s:.*?))^```$", re.MULTILINE)


def read(guide):
    return (DOCS / guide).read_text(encoding="utf-8")


def edit(path, diff):
    lines = diff.splitlines(keepends=True)
    assert all(line[0] in " +-" for line in lines), diff
    old, new = ("\n" + "".join(line[1:] for line in lines if line[0] != dropped) for dropped in "+-")
    text = path.read_text(encoding="utf-8")
    assert text.count(old) == 1, f"{path} must hold this once:{old}"
    path.write_text(text.replace(old, new), encoding="utf-8")


def run(cli, session, status):
    assert session.startswith("$ "), session
    for entry in re.split(r"^\$ ", session, flags=re.MULTILINE)[1:]:
        command, *quoted = entry.splitlines()
        program, *arguments = shlex.split(command)
        assert program == "rulebound"
        screen = TextIOWrapper(BytesIO(), "utf-8", write_through=True)
        with redirect_stdout(screen), redirect_stderr(screen):
            finished = cli(*arguments)
        shown = f"$ {command}\n{screen.buffer.getvalue().decode()}"
        assert finished.status == status, shown
        lines = iter(screen.buffer.getvalue().decode().splitlines())
        for line in quoted:
            pattern = ".*".join(map(re.escape, line.split("…")))
            assert any(re.fullmatch(pattern, each) for each in lines), (
                f"{line!r} is missing or out of order in\n{shown}"
            )


def follow(guide, cli):
    for kind, settings, body in STEP.findall(read(guide)):
        options = dict(setting.split("=") for setting in settings.split())
        if kind == "console":
            run(cli, body, int(options.get("exit", 0)))
        elif kind == "diff":
            edit(Path(options["file"]), body)
        else:
            Path(options["file"]).write_text(body, encoding="utf-8")


@pytest.mark.parametrize("page", TUTORIALS)
def test_each_step_does_what_the_tutorial_says(page, cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    follow(page, cli)
    assert list(tmp_path.glob("*/pack.yaml"))


def test_the_readmes_first_answer(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(DOCS.parent / "examples", "examples")
    run(cli, next(body for kind, _, body in STEP.findall(read("../README.md")) if kind == "console"), 0)


@pytest.mark.parametrize("guide", GUIDES)
def test_each_step_does_what_the_guide_says(guide, cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    follow(guide, cli)
    assert sorted(path.name for path in tmp_path.glob("releases/*.rbpack")) == [
        "desk-0.1.0.rbpack",
        "desk-0.2.0.rbpack",
    ]


def test_the_references_examples_are_the_policy_starters():
    starter = {name: parse_yaml(text, name).data for name, text in starter_files("policy").items()}
    parts = [*starter.values(), *([stage] for stage in starter["pipeline.yaml"]["stages"])]
    parts.append({"contract": starter["pack.yaml"]["contract"]})
    examples = [body for _, settings, body in STEP.findall(read("pack-reference.md")) if "starter" in settings]
    assert len(examples) == 5
    for example in examples:
        assert parse_yaml(example, "").data in parts


def test_both_guides_have_the_same_steps():
    english, chinese = (STEP.findall(read(guide)) for guide in GUIDES)
    assert english == chinese


@pytest.mark.parametrize("guide", GUIDES + TUTORIALS)
def test_the_text_before_an_edit_names_its_file(guide):
    """A rendered page does not show what follows the fence."""
    text, start = read(guide), 0
    for step in STEP.finditer(text):
        for name in re.findall(r"file=(\S+)", step[2]):
            assert f"`{name}`" in text[start : step.start()]
        start = step.end()
