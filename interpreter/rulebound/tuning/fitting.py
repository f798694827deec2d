"""Fits a pack's weights from its examples."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from types import MappingProxyType

from rulebound.files.atomic import write_atomic
from rulebound.pack.digests import digest_of
from rulebound.pack.folder import WEIGHTS
from rulebound.pack.model import Pack
from rulebound.pack.training import fitted_from, stale_parts, training_examples
from rulebound.pack.weights import dump_weights, parse_weights
from rulebound.text.features import Analyser

Progress = Callable[[int, int], None]


def refit(pack: Pack, progress: Progress | None = None) -> Pack:
    """The pack with weights fitted afresh, in memory. With no examples it has no weights."""
    files = {name: text for name, text in pack.files.items() if name != WEIGHTS}
    weights = None
    if examples := training_examples(pack):
        from rulebound.tuning.solver import fit_weights

        fitted = fit_weights(examples, Analyser(pack.synonyms), fitted_from=fitted_from(pack), progress=progress)
        files[WEIGHTS] = dump_weights(fitted)
        # Runs use the weights as stored, so that a refit in memory and a saved one cannot differ.
        weights = parse_weights(files[WEIGHTS], WEIGHTS)
    return replace(pack, weights=weights, files=MappingProxyType(files), digest=digest_of(files))


def refit_if_stale(pack: Pack, progress: Progress | None = None) -> Pack:
    return refit(pack, progress) if stale_parts(pack) else pack


def refit_folder(pack: Pack, folder: Path, progress: Progress | None = None) -> Pack:
    """Refits, and saves the weights into the pack's folder."""
    fitted = refit(pack, progress)
    if WEIGHTS in fitted.files:
        write_atomic(folder / WEIGHTS, fitted.files[WEIGHTS])
    else:
        (folder / WEIGHTS).unlink(missing_ok=True)
    return fitted
