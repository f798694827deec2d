import shlex

from rulebound.cli.app import COMMANDS


def test_help_gives_each_summary_whole(cli):
    shown = "".join(cli("--help").out.split())
    for command in COMMANDS.values():
        summary = command.__doc__.split("\n\n")[0]
        assert "".join(summary.split()) in shown


def test_words_left_over_suggest_quotes(cli, tiny_folder):
    finished = cli("ask", tiny_folder, "when", "do", "you", "open")
    assert (finished.status, finished.out) == (2, "")
    assert "`do you open`" in finished.err and "quotes" in finished.err


def test_a_question_before_its_pack_gets_the_right_call(cli, tiny_folder):
    question = "when do you open " * 30
    finished = cli("ask", question, tiny_folder)
    assert finished.status == 2
    assert shlex.join(["rulebound", "ask", str(tiny_folder), question]) in finished.err


def test_slips_in_activate_get_the_right_call(cli, tmp_path):
    swapped, undashed = cli("activate", "1.0.0", tmp_path), cli("activate", tmp_path, "rollback")
    assert (swapped.status, undashed.status) == (2, 2)
    assert shlex.join(["activate", str(tmp_path), "1.0.0"]) in swapped.err
    assert "write `--rollback`" in undashed.err
