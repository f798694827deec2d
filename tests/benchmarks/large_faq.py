"""What it costs to import, fit and sync a large FAQ: `python -m tests.benchmarks.large_faq [ENTRIES]`.

The FAQ is generated: made-up words with Zipf's frequencies, 8 in a question and 80 in an answer.
"""

import os
import random
import subprocess
import sys
import tempfile
from itertools import accumulate
from pathlib import Path

VOCABULARY = 20_000
MOST_MEGABYTES = 1024


def entries(count):
    chance = random.Random(1)
    syllables = [consonant + vowel for consonant in "bcdfghklmnprstvw" for vowel in "aeiou"]
    words = ["".join(chance.choices(syllables, k=chance.randint(1, 4))) for _ in range(VOCABULARY)]
    weights = list(accumulate(1 / rank for rank in range(1, VOCABULARY + 1)))

    def text(length):
        return " ".join(chance.choices(words, cum_weights=weights, k=length)).capitalize()

    return [f"## {text(8)}?\n\n{text(80)}.\n" for _ in range(count)]


def measure(name, *arguments):
    process = subprocess.Popen([sys.executable, "-m", "rulebound", *map(str, arguments)], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"`{name}` failed")
    megabytes = usage.ru_maxrss / (1024 * 1024 if sys.platform == "darwin" else 1024)
    verdict = "within" if megabytes < MOST_MEGABYTES else "PAST"
    print(f"{name}: {usage.ru_utime + usage.ru_stime:.0f} s of CPU, {megabytes:.0f} MB ({verdict} 1 GB)", flush=True)


def main(count=2000):
    *faq, later = entries(count + 1)
    with tempfile.TemporaryDirectory() as folder:
        page, pack = Path(folder, "faq.md"), Path(folder, "pack")
        page.write_text("\n".join(faq), encoding="utf-8")
        measure(f"init, {count:,} entries", "init", pack, "--from", page)
        page.write_text("\n".join([later, *faq[1:]]), encoding="utf-8")
        measure("sync, one added and one retired", "sync", pack, page)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
