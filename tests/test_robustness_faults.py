"""A full disk, a kill, a closed pipe and Ctrl-C."""

import os
import signal
import subprocess
import sys
from contextlib import contextmanager

import pytest

from tests.packs import write_files
from tests.suites import contents, edit, pinned, with_suite

resource = pytest.importorskip("resource", reason="these faults are simulated with POSIX limits and signals")

RULEBOUND = [sys.executable, "-m", "rulebound"]
AT_A_TERMINAL = {name: value for name, value in os.environ.items() if name not in ("CI", "PYTHONUNBUFFERED")}
SIGNAL_AT_EVENT = """
import itertools, os, sys
from rulebound.cli import main

number, wanted, position, *arguments = sys.argv[1:]
seen = itertools.count(1)

def hook(event, details):
    if event == wanted and next(seen) == int(position):
        os.kill(os.getpid(), int(number))

sys.addaudithook(hook)
main(arguments)
"""


def signalled(number, event, position, call):
    """Runs a command that gets a signal just before it does `event` for the `position`th time."""
    arguments = map(str, (int(number), event, position, *call))
    return subprocess.run(
        [sys.executable, "-B", "-c", SIGNAL_AT_EVENT, *arguments], capture_output=True, text=True, env=AT_A_TERMINAL
    )


@contextmanager
def no_file_above(size):
    limits, caching = resource.getrlimit(resource.RLIMIT_FSIZE), sys.dont_write_bytecode
    # Python would cache half of a module that is imported meanwhile.
    sys.dont_write_bytecode = True
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        sys.dont_write_bytecode = caching


def visible(folder):
    return {name: data for name, data in contents(folder).items() if "/." not in f"/{name}"}


def fit(cli, pack):
    examples = "intents:\n  - {id: fines, label: Fines, examples: [What is the fine, I owe money]}\n"
    assert cli("fit", write_files(pack, {"intents/fines.yaml": examples})).status == 0
    edit(pack / "intents/fines.yaml", "I owe money", "My book is late")
    return "fit", pack


def review(cli, pack):
    edit(pack / "gates.yaml", "minMargin: 0.1", "minMargin: 0.11")
    edit(pack / "messages.yaml", "handoff: A person", "handoff: A librarian")
    return "review", pack, "--accept-all"


def calibrate(cli, pack):
    rows = "".join(f"opening hours {n},hours\nrenew a book {n},renewal\n" for n in range(30))
    write_files(pack.parent, {"labelled.csv": "text,intent\n" + rows})
    return "calibrate", pack, pack.parent / "labelled.csv", "--write"


def save_case(cli, pack):
    return "ask", pack, "opening hours " + "please " * 100, "--save-case", "one", "--expect", "handoff"


def init(cli, pack):
    return "init", pack.parent / "new"


def release(cli, pack):
    return "release", pack, "--out", pack.parent / "releases"


def activate(cli, pack):
    assert cli(*release(cli, pack)).status == 0
    assert cli("activate", pack.parent / "releases", "1.0.0", "--why", "first").status == 0
    edit(pack / "pack.yaml", "1.0.0", "1.0.1")
    assert cli(*release(cli, pack)).status == 0
    return "activate", pack.parent / "releases", "1.0.1", "--why", "second"


WRITERS = [fit, review, calibrate, save_case, init, release, activate]


@pytest.fixture
def pack(tiny_folder):
    return with_suite(tiny_folder, pinned())


@pytest.mark.parametrize("prepare", WRITERS)
def test_a_full_disk_leaves_everything_as_it_was(cli, pack, tmp_path, prepare):
    call, before = prepare(cli, pack), contents(tmp_path)
    # Room for a suite.yaml, which is the first of the files that a saved case changes.
    with no_file_above(200):
        finished = cli(*call)
    assert finished.status == 1
    assert "could not be written" in finished.err
    assert contents(tmp_path) == before


def test_a_review_is_not_half_saved_when_the_disk_fills_up(cli, pack):
    call, before = review(cli, pack), contents(pack)
    # The snapshot that is written first is the smallest.
    with no_file_above(len(before["golden/snapshots/attack.json"]) + 100):
        assert cli(*call).status == 1
    assert contents(pack) == before


@pytest.mark.parametrize("prepare", WRITERS)
def test_a_kill_leaves_everything_as_it_was_and_the_command_works_again(cli, pack, tmp_path, prepare):
    call, before = prepare(cli, pack), visible(tmp_path)
    assert signalled(signal.SIGKILL, "os.rename", 1, call).returncode == -signal.SIGKILL
    assert visible(tmp_path) == before
    assert cli(*call).status == 0
    assert visible(tmp_path) != before


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_stop_between_two_files_waits_for_the_rest(cli, pack, number):
    stopped = signalled(number, "os.rename", 2, save_case(cli, pack))
    assert (stopped.returncode, stopped.stderr.strip()) in ((130, ""), (-signal.SIGTERM, ""))
    assert "against suite tiny 1.1.0: 5 cases" in cli("test", pack).out


def test_ctrl_c_while_a_command_is_loading_is_quiet(pack):
    stopped = signalled(signal.SIGINT, "import", 5, ("check", pack))
    assert (stopped.returncode, stopped.stderr) == (130, "")


def test_ctrl_c_ends_a_run_that_waits_for_input(pack):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*RULEBOUND, "run", pack, "-"], **pipes) as process:
        process.stdin.write(b'{"query": "opening hours"}\n')
        process.stdin.flush()
        assert process.stdout.readline().startswith(b'{"run"')
        process.send_signal(signal.SIGINT)
        assert (process.wait(60), process.stderr.read().strip()) == (130, b"")


@pytest.mark.parametrize("call", [("ask", "opening hours"), ("test", "--json"), ("run", "-")], ids=lambda call: call[0])
def test_a_closed_pipe_is_quiet(pack, call):
    reader, writer = os.pipe()
    os.close(reader)
    arguments, given = [*RULEBOUND, call[0], pack, call[1]], b'{"query": "opening hours"}\n'
    finished = subprocess.run(arguments, input=given, stdout=writer, stderr=subprocess.PIPE, env=AT_A_TERMINAL)
    os.close(writer)
    assert (finished.returncode, finished.stderr) == (1, b"")


def test_output_that_does_not_fit_on_the_disk_is_an_error(pack, tmp_path):
    call = [sys.executable, "-B", "-m", "rulebound", "ask", pack, "opening hours"]
    with (tmp_path / "answer.txt").open("wb") as stream, no_file_above(10):
        finished = subprocess.run(call, stdout=stream, stderr=subprocess.PIPE, text=True, env=AT_A_TERMINAL)
    assert (finished.returncode, finished.stderr) == (1, "error: the output could not be written (File too large)\n")


def test_a_second_ctrl_c_does_not_leave_a_parallel_run_hanging(pack, tmp_path):
    (tmp_path / "many.jsonl").write_text('{"query": "opening hours"}\n' * 3000)
    # Ctrl-C comes once with the first work in the workers' hands, and again, to them too, while they still start.
    script = """
import os, signal, sys, threading
from rulebound.cli import main
from rulebound.host import parallel

def interrupt(chunks, failure):
    yield next(chunks)
    threading.Timer(0.05, os.kill, (0, signal.SIGINT)).start()
    raise KeyboardInterrupt

parallel._until_failure = interrupt
main(sys.argv[1:])
"""
    call = [sys.executable, "-c", script, "run", pack, tmp_path / "many.jsonl", "--workers", "2"]
    stopped = subprocess.run(call, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, timeout=60, process_group=0)
    assert (stopped.returncode, stopped.stderr.strip()) == (130, b"")
