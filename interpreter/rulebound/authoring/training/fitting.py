"""Fits a pack's weights from its examples."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from types import MappingProxyType
from typing import Any, Literal

from rulebound.core.documents.digests import digest_of
from rulebound.core.pack.model import Pack
from rulebound.files.atomic import write_atomic
from rulebound.host.packs import load_pack
from rulebound.host.progress import Progress
from rulebound.knowledge.model import OUT_OF_SCOPE, WEIGHTS, knowledge_of, with_knowledge
from rulebound.knowledge.pack.training import fitted_from, stale_parts, training_examples
from rulebound.knowledge.routing.weights import dump_weights, parse_weights


def refit(pack: Pack, progress: Progress | None = None) -> Pack:
    """The pack with weights fitted afresh, in memory. With no examples it has no weights."""
    files = {name: text for name, text in pack.files.items() if name != WEIGHTS}
    weights = None
    if examples := training_examples(pack):
        from rulebound.authoring.training.solver import fit_weights

        fitted = fit_weights(examples, knowledge_of(pack).analyser, fitted_from=fitted_from(pack), progress=progress)
        files[WEIGHTS] = dump_weights(fitted)
        # Runs use the weights as stored, so that a refit in memory and a saved one cannot differ.
        weights = parse_weights(files[WEIGHTS], WEIGHTS)
    return replace(with_knowledge(pack, weights=weights), files=MappingProxyType(files), digest=digest_of(files))


def refit_if_stale(pack: Pack, progress: Progress | None = None) -> Pack:
    return refit(pack, progress) if stale_parts(pack) else pack


def refit_folder(pack: Pack, folder: Path, progress: Progress | None = None) -> Pack:
    """Refits, and saves the weights into the pack's folder."""
    fitted = refit(pack, progress)
    _save(fitted, folder)
    return fitted


@dataclass(frozen=True)
class FitReport:
    pack: Pack
    """With its new weights."""
    file: Path
    status: Literal["written", "unchanged", "removed", "not_needed"]

    def to_dict(self) -> dict[str, Any]:
        examples = Counter(intent for _, intent in training_examples(self.pack))
        weights = knowledge_of(self.pack).weights
        tables = weights.intents if weights else {}
        return {
            "pack": self.pack.identity,
            "file": str(self.file),
            "status": self.status,
            "examples": examples.total(),
            "outOfScope": examples[OUT_OF_SCOPE],
            "weights": sum(map(len, tables.values())),
            "intents": {
                name: {"examples": examples[name], "weights": len(tables.get(name, ()))}
                for name in sorted(knowledge_of(self.pack).intents)
            },
        }


def fit_folder(files: Mapping[str, str], folder: Path, progress: Progress | None = None) -> FitReport:
    """Fits the pack that was read from the folder. The old weights are not parsed, so damage to them is no obstacle."""
    rules = {name: text for name, text in files.items() if name != WEIGHTS}
    fitted, file = refit(load_pack(rules, str(folder), allow_stale=True), progress), folder / WEIGHTS
    if fitted.files.get(WEIGHTS) == files.get(WEIGHTS):
        return FitReport(fitted, file, "unchanged" if knowledge_of(fitted).weights else "not_needed")
    _save(fitted, folder)
    return FitReport(fitted, file, "written" if knowledge_of(fitted).weights else "removed")


def _save(pack: Pack, folder: Path) -> None:
    if WEIGHTS in pack.files:
        write_atomic(folder / WEIGHTS, pack.files[WEIGHTS])
    else:
        (folder / WEIGHTS).unlink(missing_ok=True)
