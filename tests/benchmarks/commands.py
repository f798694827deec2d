"""Whole processes: `run` and `diff` over many rows. Unix only."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from itertools import cycle
from pathlib import Path

from rulebound.core.documents.editing import set_value
from tests.benchmarks.timing import questions, report
from tests.packs import REPOSITORY

RULEBOUND = [sys.executable, "-m", "rulebound"]


def batch(rows):
    with tempfile.TemporaryDirectory() as folder:
        tenth, whole = _inputs(Path(folder, "tenth.jsonl"), rows // 10), _inputs(Path(folder, "all.jsonl"), rows)
        (one, _), (two, peak), (_, small_peak) = _run(whole, 1), _run(whole, 2), _run(tenth, 2)
    report(f"`run`, {rows:,} rows: two cores against one", f"{two:.0f} s, {one:.0f} s", one / two, at_least=1.6)
    report("`run`: peak memory at 10× the rows", f"{small_peak:.0f} MB, {peak:.0f} MB", peak / small_peak, at_most=1.1)


def diff(rows):
    with tempfile.TemporaryDirectory() as folder:
        stricter = shutil.copytree(REPOSITORY / "rules/wechat-pay", Path(folder, "rules/wechat-pay"))
        shutil.copytree(REPOSITORY / "golden_cases/wechat-pay", Path(folder, "golden_cases/wechat-pay"))
        gates = (stricter / "gates.yaml").read_text("utf-8")
        (stricter / "gates.yaml").write_text(set_value(gates, ("thresholds", "minConfidence"), 0.9), "utf-8")
        (_, small_peak), (seconds, peak) = (
            measure(["diff", "wechat-pay", stricter, "--inputs", _inputs(Path(folder, "in.jsonl"), count)], 1)
            for count in (rows // 5, rows)
        )
    figures = f"{small_peak:.0f} MB, {peak:.0f} MB in {seconds:.0f} s"
    report(f"`diff`: peak memory at 5× the inputs ({rows:,})", figures, peak / small_peak, at_most=1.1)


def _inputs(path, rows):
    with path.open("w", encoding="utf-8") as file:
        for number, query in zip(range(rows), cycle(questions())):
            file.write(json.dumps({"query": f"{query} #{number}"}, ensure_ascii=False) + "\n")
    return path


def _run(path, workers):
    return measure(["run", "wechat-pay", path, "--workers", str(workers)], 0)


def measure(arguments, exit_code):
    """Seconds, and the peak megabytes of the largest process."""
    start = time.perf_counter()
    with subprocess.Popen([*RULEBOUND, *arguments], stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    assert process.returncode == exit_code
    return time.perf_counter() - start, usage.ru_maxrss / 1024
