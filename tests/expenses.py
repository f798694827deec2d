"""An expense policy with its own contract, and a suite that has no snapshots yet."""

from pathlib import Path

from rulebound.acceptance.suites.suite import load_suite, read_suite_folder
from rulebound.host.packs import read_folder
from tests.packs import write_files

_FOLDER = Path(__file__).parent / "fixtures" / "expenses"

EXPENSES = read_folder(_FOLDER)
EXPENSE_SUITE = read_suite_folder(_FOLDER / "suite")
EXPENSE_CASES = load_suite(EXPENSE_SUITE).cases
HOTEL_TYPO = ("gates.yaml", "limit: 180.00", "limit: 1800.00")


def expenses(folder):
    write_files(folder / "suite", EXPENSE_SUITE)
    return write_files(folder, EXPENSES)
