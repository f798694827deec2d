"""A plain question skips Typer and the input's model, and nobody can tell."""

import subprocess
import sys

import pytest

from rulebound.cli import plain_question
from rulebound.diagnostics import InputError
from rulebound.knowledge.input import read_input
from rulebound.knowledge.requests import MAX_QUERY, read_request


@pytest.mark.parametrize(
    "call",
    [
        ["PACK", "when do you open"],
        ["PACK", ""],
        ["--json", "PACK", "when do you open", "--json"],
        ["PACK", "--", "--json"],
        ["--json", "--", "PACK", "--"],
        ["nowhere", "when do you open", "--json"],
    ],
)
def test_a_plain_question_ends_as_it_does_through_typer(cli, tiny_folder, monkeypatch, call):
    call = ["ask", *(str(tiny_folder) if word == "PACK" else word for word in call)]
    assert plain_question(call)
    direct = cli(*call)
    monkeypatch.setattr("rulebound.cli.plain_question", lambda _: None)
    assert cli(*call) == direct


@pytest.mark.parametrize("call", ["", "run a b", "ask a", "ask a b c", "ask a --help", "ask a b --expect c"])
def test_any_other_call_is_left_to_typer(call):
    assert plain_question(call.split()) is None


def test_a_plain_question_imports_neither_typer_nor_pydantic(tiny_folder):
    call = [sys.executable, "-X", "importtime", "-m", "rulebound", "ask", tiny_folder, "when do you open"]
    report = subprocess.run(call, check=True, capture_output=True, text=True).stderr
    assert {line.split()[-1] for line in report.splitlines()} & {"numpy", "typer", "pydantic"} == {"numpy"}


@pytest.mark.parametrize(
    "query",
    [" a ", "", " ", "\u3164", "a\nb", "a\ud800", "a" * MAX_QUERY, "a" * (MAX_QUERY + 1), 1, None],
    ids=lambda query: ascii(query)[:10],
)
def test_a_bare_question_is_read_as_the_model_reads_it(query):
    def outcome(read):
        try:
            request = read({"query": query})
        except InputError as error:
            return error.problems
        return [getattr(request, name) for name in type(read_input({"query": "a"})).model_fields]

    assert outcome(read_request) == outcome(read_input)
