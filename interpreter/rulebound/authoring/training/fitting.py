"""Fits a pack's weights from its examples."""

import re
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from types import MappingProxyType
from typing import Any, Literal

from rulebound.authoring.training.steadying import steadied
from rulebound.core.documents.digests import digest_of
from rulebound.core.documents.editing import set_value
from rulebound.core.pack.model import FORMAT, Pack
from rulebound.diagnostics import PackError
from rulebound.files.atomic import write_together
from rulebound.host.packs import kind_of, load_pack
from rulebound.host.progress import Progress
from rulebound.knowledge.model import OUT_OF_SCOPE, WEIGHTS, knowledge_of, with_knowledge
from rulebound.knowledge.pack.training import answer_texts, fitted_from, training_examples
from rulebound.knowledge.routing.weights import Tables, Weights, dump_weights, parse_weights
from rulebound.phrases import some

# Git's markers, and between them all but our own side.
_CONFLICT = re.compile(r"^<{7} [^\n]*\n|^(?:\|{7}|={7}).*?^>{7} [^\n]*\n", re.MULTILINE | re.DOTALL)


def refit(pack: Pack, progress: Progress | None = None) -> Pack:
    """The pack with new weights by the newest method, in memory. With no examples it has no weights.

    Of the weights that it has, its related words are kept, and so are those that barely moved.
    """
    if not training_examples(pack):
        return _with_weights(pack, None)
    # SciPy takes long to import, and most commands fit nothing.
    from rulebound.authoring.training.weighing import fit_weights, with_related

    old = knowledge_of(pack).weights
    pack = _in_newest_format(pack)
    weights = fit_weights(
        training_examples(pack),
        knowledge_of(pack).analyser,
        answers=answer_texts(pack),
        fitted_from=fitted_from(pack),
        progress=progress,
    )
    if old:
        weights = steadied(with_related(weights, old.related, old.taught_by), old)
    return _with_weights(pack, weights)


def refit_folder(pack: Pack, folder: Path, progress: Progress | None = None) -> Pack:
    """Refits, and saves the weights into the pack's folder."""
    fitted = refit(pack, progress)
    _save(fitted, pack.files, folder)
    return fitted


def method_note(before: Pack, after: Pack) -> str:
    """What to tell the owner when a refit has changed more than the weights' values. Usually empty."""
    old = knowledge_of(before).weights
    new = knowledge_of(after).weights
    if new is None:
        return ""
    sentences = []
    if after.format > before.format or (old and old.format < new.format):
        sentences.append(
            "The refit moved this folder to the newest method, which changes confidences: "
            "see how with `rulebound diff`, and calibrate again if you had. Its releases decide as before."
        )
    if after.format > before.format:
        sentences.append(f"pack.yaml now says `format: {after.format}`, which reads words as people write them.")
    elif after.format < FORMAT:
        sentences.append(
            f"The pack still reads words as format {after.format} does, because it has errors in format {FORMAT}: "
            f"set `format: {FORMAT}` in pack.yaml, and `rulebound check` lists them."
        )
    return " ".join(sentences)


def _in_newest_format(pack: Pack) -> Pack:
    if pack.format == FORMAT:
        return pack
    files = dict(pack.files)
    manifest = next(name for name in files if kind_of(name) == "pack")
    try:
        files[manifest] = set_value(files[manifest], ("format",), FORMAT, name=manifest)
        return load_pack(files, allow_stale=True)
    except PackError:
        # Two keywords that differ by an accent are now one, say. That must not stop a pack from being fitted.
        return pack


def _with_weights(pack: Pack, weights: Weights | None) -> Pack:
    files = {name: text for name, text in pack.files.items() if name != WEIGHTS}
    if weights:
        files[WEIGHTS] = dump_weights(weights)
        # Runs use the weights as stored, so that a refit in memory and a saved one cannot differ.
        weights = parse_weights(files[WEIGHTS], WEIGHTS)
    return replace(with_knowledge(pack, weights=weights), files=MappingProxyType(files), digest=digest_of(files))


@dataclass(frozen=True)
class Lesson:
    """What an embedding model has to say about a pack."""

    model: str
    related: Tables


@dataclass(frozen=True)
class FitReport:
    pack: Pack
    """With its new weights."""
    file: Path
    status: Literal["written", "unchanged", "removed", "not_needed"]
    notes: tuple[str, ...] = ()

    def to_dict(self) -> dict[str, Any]:
        knowledge = knowledge_of(self.pack)
        examples = Counter(intent for _, intent in training_examples(self.pack))
        weights = knowledge.weights_in_force() or Weights({}, {})
        counts: Counter[str] = Counter()
        for tables in weights.by_origin:
            counts.update({intent: len(table) for intent, table in tables.items()})
        return {
            "pack": self.pack.identity,
            "file": str(self.file),
            "status": self.status,
            "examples": examples.total(),
            "outOfScope": examples[OUT_OF_SCOPE],
            "weights": counts.total(),
            "related": sum(map(len, weights.related.values())),
            "taughtBy": weights.taught_by or None,
            "notes": list(self.notes),
            "intents": {
                name: {"examples": examples[name], "weights": counts[name]} for name in sorted(knowledge.intents)
            },
        }


def _open_for_fit(files: Mapping[str, str], folder: Path) -> Pack:
    """The pack that was read from the folder. Damage to its weights is no obstacle: it then has none."""
    rules = {name: text for name, text in files.items() if name != WEIGHTS}
    pack = load_pack(rules, str(folder), allow_stale=True)
    try:
        return with_knowledge(pack, weights=parse_weights(_CONFLICT.sub("", files.get(WEIGHTS, "")), WEIGHTS))
    except PackError:
        return pack


def fit_folder(
    files: Mapping[str, str],
    folder: Path,
    progress: Progress | None = None,
    *,
    fresh: bool = False,
    teacher: Callable[[Pack], Lesson] | None = None,
) -> FitReport:
    """Fits and saves the pack that was read from the folder. `teacher` gives it new related words."""
    before = _open_for_fit(files, folder)
    pack = before
    kept = knowledge_of(pack).weights
    if fresh and kept:
        kept = None
        pack = with_knowledge(pack, weights=None)
    if teacher and training_examples(pack):
        pack = _in_newest_format(pack)
        lesson = teacher(pack)
        taught = replace(kept or Weights({}, {}), related=lesson.related, taught_by=lesson.model)
        pack = with_knowledge(pack, weights=taught)
    fitted = refit(pack, progress)

    notes = tuple(filter(None, [method_note(before, fitted), _related_note(before, fitted, files.get(WEIGHTS, ""))]))
    has_weights = WEIGHTS in fitted.files
    if fitted.files == files:
        return FitReport(fitted, folder / WEIGHTS, "unchanged" if has_weights else "not_needed", notes)
    _save(fitted, files, folder)
    return FitReport(fitted, folder / WEIGHTS, "written" if has_weights else "removed", notes)


def _related_note(before: Pack, after: Pack, old_lock: str) -> str:
    old = knowledge_of(before).weights
    new = knowledge_of(after).weights
    if new is None:
        return ""
    if new.related:
        untaught = sorted(new.intents.keys() - new.related.keys() - {OUT_OF_SCOPE})
        if untaught:
            return f"No related words yet for {some(untaught, 5)}: `rulebound fit --teach` adds them."
    elif old and old.related:
        return "The related words are gone with the old weights: `rulebound fit --teach` adds them again."
    elif old_lock and old is None:
        return f"The old {WEIGHTS} could not be read. If it had related words, `rulebound fit --teach` adds them again."
    return ""


def _save(pack: Pack, saved: Mapping[str, str], folder: Path) -> None:
    changed = [name for name in {*pack.files, *saved} if pack.files.get(name) != saved.get(name)]
    write_together({folder / name: pack.files.get(name) for name in sorted(changed)})
