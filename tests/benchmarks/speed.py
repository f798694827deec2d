"""Speed beside the peers, in one run. Needs the `benchmark` extra, and downloads all-MiniLM-L6-v2 on first use.

python -m tests.benchmarks.speed [PART ...] [--rows N]
"""

import argparse
import subprocess
import sys

from tests.benchmarks import commands, invoices, peers, scale, validation


def main():
    parts = {
        # These always come first, while this process is small: a child's peak memory starts from its parent's.
        "batch": lambda: commands.batch(options.rows),
        "diff": lambda: commands.diff(options.rows // 10),
        "invoices": lambda: invoices.cores(options.rows // 50),
        "cluster": lambda: invoices.cluster(options.rows // 20),
        "postings": invoices.postings,
        "classifiers": peers.classifiers,
        "tables": peers.tables,
        "rules": scale.rules,
        "queries": scale.queries,
        "records": scale.records,
        "validation": validation.runs,
        "service": lambda: subprocess.run([sys.executable, "-m", "tests.benchmarks.service"], check=True),
        "growth": lambda: subprocess.run([sys.executable, "-m", "tests.benchmarks.service_growth"], check=True),
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(parts)}; by default all")
    parser.add_argument("--rows", type=int, default=1_000_000, help="rows for `run`; `diff` gets a tenth")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(parts):
        parser.error(f"there is no part called {', '.join(sorted(unknown))}")
    for name in [name for name in parts if name in (options.parts or parts)]:
        parts[name]()


if __name__ == "__main__":
    main()
