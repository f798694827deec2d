"""What a pack learns from a log with no labels, and what it costs to group a large one.

    python -m tests.benchmarks.suggest DATA [--only NAME] [--plain]
    python -m tests.benchmarks.suggest DATA --scale 100000 [--plain]

DATA holds stackfaq/ and covid-faq/, each with faq.csv and questions.csv. Every other question, from the first, is the
log, and the rest are asked after every proposal is accepted. The figures in method.yaml were chosen by the labels of
StackFAQ's log half alone. The gate is the default one. Shares are of the answerable questions, and precision counts an
answer to an `oos` row as wrong. The peer is an owner who labels the whole log rightly.

`--scale` sends StackFAQ's pack that many distinct questions, each made of two halves of questions from clinc150/ and
banking77/. Next to none is answered and few are alike, which costs most. `--plain` needs no model.

StackFAQ: Karan and Šnajder, 2018, CC BY-SA. The COVID FAQ: deepset and its contributors, Apache 2.0.
"""

import argparse
import csv
import json
import os
import random
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import rulebound
from rulebound.files.tables import write_table
from tests.benchmarks.faq import ROWS, ask, report
from tests.benchmarks.routing import read, show


def command(*arguments):
    """Runs it as a user would, and gives what it cost."""
    process = subprocess.Popen([sys.executable, "-m", "rulebound", *map(str, arguments)], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"`{arguments[0]}` failed")
    return usage


def measure_quality(data, ways, scratch):
    questions = read(data / "questions.csv")
    log, asked = questions[ROWS["validation"]], questions[ROWS["test"]]
    pack = scratch / data.name
    command("init", pack, "--from", data / "faq.csv")
    report(data.name, "as imported", asked, *ask(rulebound.load(pack), asked))
    write_table(scratch / "log.csv", ["text"], [[text] for text, _ in log])

    def accept(name, sheet):
        grown = shutil.copytree(pack, scratch / f"{data.name} {name}")
        command("add", grown, sheet)
        report(data.name, name, asked, *ask(rulebound.load(grown), asked))

    labels = {text.strip(): intent for text, intent in log}
    sheet = scratch / "sheet.csv"
    for name, flags in ways.items():
        command("suggest", pack, scratch / "log.csv", "--out", sheet, *flags)
        accept(name, sheet)
        with sheet.open(encoding="utf-8-sig", newline="") as file:
            rights = [labels.get(row["text"]) == row["intent"] for row in csv.DictReader(file) if row["intent"]]
        print(f"  {sum(rights)} of its {len(rights)} proposals were right")
    write_table(sheet, ["text", "intent"], log)
    accept("all labelled", sheet)


def measure_scale(data, count, ways, scratch):
    chance = random.Random(1)
    sources = [text.split() for name in ("clinc150", "banking77") for text, _ in read(data / name / "train.csv")]
    texts = set()
    while len(texts) < count:
        first, second = chance.sample(sources, 2)
        texts.add(" ".join(first[: len(first) // 2 + 1] + second[len(second) // 2 :]))
    log = scratch / "inputs.jsonl"
    log.write_text("".join(json.dumps({"query": text}) + "\n" for text in texts), encoding="utf-8")
    command("init", scratch / "pack", "--from", data / "stackfaq" / "faq.csv")
    for name, flags in ways.items():
        usage = command("suggest", scratch / "pack", log, "--out", scratch / "sheet.csv", *flags)
        megabytes = usage.ru_maxrss / (1024 * 1024 if sys.platform == "darwin" else 1024)
        print(f"{name}, {count:,} questions: {usage.ru_utime + usage.ru_stime:.0f} s of CPU, {megabytes:.0f} MB")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--only", metavar="NAME", help="one folder of DATA")
    parser.add_argument("--scale", type=int, metavar="QUESTIONS")
    parser.add_argument("--plain", action="store_true", help="leave out --teach")
    arguments = parser.parse_args()
    ways = {"suggest": []}
    if not arguments.plain:
        ways["with --teach"] = ["--teach"]
    with tempfile.TemporaryDirectory() as scratch:
        if arguments.scale:
            measure_scale(arguments.data, arguments.scale, ways, Path(scratch))
            return
        show("data", "method", "top-1", "answered", "or offered", "precision")
        for name in [arguments.only] if arguments.only else ["stackfaq", "covid-faq"]:
            measure_quality(arguments.data / name, ways, Path(scratch))


if __name__ == "__main__":
    main()
