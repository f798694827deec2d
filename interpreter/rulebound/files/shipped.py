"""Where the packs, schemas and suites that come with Rulebound are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent

# A wheel carries the three folders inside the package; a checkout has them at its root.
ROOT = _PACKAGE / "shipped" if (_PACKAGE / "shipped").is_dir() else _PACKAGE.parent.parent
RULES = ROOT / "rules"
SCHEMAS = ROOT / "schemas"
SUITES = ROOT / "golden_cases"


def shipped_packs() -> list[str]:
    """The names of the packs that `load` finds without a path."""
    return sorted(manifest.parent.name for manifest in RULES.glob("*/pack.yaml"))
