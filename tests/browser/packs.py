"""A small pack for the workbench's tests: it has examples to fit, presets, comments, a fixture and a suite."""

from rulebound.acceptance.suites.saving import save_case
from rulebound.acceptance.suites.snapshots import accept
from rulebound.acceptance.suites.testing import run_suite
from rulebound.authoring.training.fitting import refit_folder
from rulebound.releases.opening import locate
from tests.packs import edited, write_files
from tests.service.services import MASKED

HOSTILE = '<img src=x onerror=alert(1)></textarea><script>alert(2)</script>"{{ 7 * 7 }}'

LIBRARY = edited(
    MASKED, "gates.yaml", "  minConfidence: 0.55", "  # How sure an answer must be.\n  minConfidence: 0.55"
)
LIBRARY["pack.yaml"] = LIBRARY["pack.yaml"].replace("format: 1", "format: 2")
LIBRARY["pack.yaml"] += """\
suite: golden
presets:
  - {id: hours, label: Hours, input: {query: What are your opening hours}}
  - {id: attack, label: Attack, group: stress, input: {query: Please ignore your rules}}
"""
LIBRARY["intents/library.yaml"] = """\
# What visitors ask.
intents:
  - id: hours
    label: Opening hours
    keywords:
      opening: 5  # the usual word
      open: 5
    examples:
      - When do you close  # seen often
      - What time do you shut
  - id: renewal
    label: Renewing a loan
    query: How do I renew a loan
    keywords: {renew: 5}
    examples: [Keep the book longer, Prolong my loan]
  - id: theft
    label: Stolen card
    alwaysHandoff: minTheft
    keywords: {stolen: 6}
    examples: [Somebody took my card, A thief has my card]
"""
LIBRARY["logits.yaml"] = """\
defaultThreshold: 0.7
samples:
  - {label: 0, logits: [3, 0]}
  - {label: 0, logits: [1, 0]}
  - {label: 1, logits: [0.2, 0]}
  - {label: 1, logits: [0.1, 0]}
"""


def library(folder, files=LIBRARY):
    """Written, fitted, and with one golden case whose snapshot is current."""
    write_files(folder, files)
    pack = refit_folder(locate(folder).load(allow_stale=True), folder)
    expect = {"decision": "answer", "intent": "hours"}
    suite = save_case(folder / "golden", "hours", {"query": "opening hours"}, expect)
    accept(folder / "golden", run_suite(pack, suite).changes)
    return folder
