"""Compares two packs: what changed in the rules, which decisions that changes, and why."""

import pickle
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice
from os import PathLike
from pathlib import Path
from tempfile import SpooledTemporaryFile
from typing import IO, Any, TypeVar

from rulebound.acceptance.suites.suite import Case
from rulebound.core.pack.model import Pack
from rulebound.core.text.normalise import normalise
from rulebound.files.limits import MEGABYTE
from rulebound.host.parallel import Workers, chunked, map_in_order
from rulebound.host.progress import Progress
from rulebound.host.records import Records, read_records_file
from rulebound.knowledge.model import knowledge_of
from rulebound.phrases import some
from rulebound.releases.diff.batches import Comparator, Flip, Sorted, start
from rulebound.releases.diff.boundaries import find_boundaries
from rulebound.releases.diff.breaking import breaking_changes
from rulebound.releases.diff.comparison import Cause, Comparison, Flips, Mask
from rulebound.releases.diff.replaying import SharedRecords, Trial, case_trials, example_trials
from rulebound.releases.diff.rule_changes import WEIGHTS_KEY, RuleChange, rule_changes
from rulebound.releases.diff.rule_index import Key

_Result = TypeVar("_Result")

_REPLAY_BATCH = 500
_EXPLAIN_BATCH = 2000
_BATCHES_WITHOUT_WORKERS = 4
_MOST_THROUGH = 3
_UNSEEN = "A number changed, and no input made from the cases is decided otherwise for it"
_ABOUT_THE_PACK = ("pack.name", "pack.description", "pack.owners", "pack.suite")


def compare(
    old: Pack,
    new: Pack,
    cases: Iterable[Case],
    inputs: Iterable[tuple[str, Any]] = (),
    *,
    records: SharedRecords = None,
    workers: Workers = 1,
    progress: Progress | None = None,
    examples: bool = False,
    on_flip: Callable[[dict[str, Any]], None] | None = None,
    mask: Mask = lambda data: data,
) -> Comparison:
    """Replays the cases, the (label, input) pairs and, if asked, the packs' own examples through both packs.

    A changed number adds boundary inputs, of which only those that flip are counted.
    `inputs` is read once, a batch at a time; an `InputError` may stand in place of an input. `progress` counts the
    replays, with no total, and then the changed decisions as they are explained. `on_flip` is given each of those.
    The samples that the comparison keeps go through `mask`.
    """
    changes = {change.key: change for change in rule_changes(old, new)}
    given = (Trial("inputs", label, value) for label, value in inputs)
    first, notes = list(islice(given, 1)), []
    if first and records is None and new.uses_records:
        records = new.sample_records
        if records:
            used = "the pack's sample records"
        else:
            used = "no records, so every read fails"
        notes.append(f"No records were given: the inputs were replayed on {used}.")
    golden = list(case_trials(cases))
    boundaries = find_boundaries(old, new, changes.values(), golden)
    if boundaries.unseen:
        notes.append(f"{_UNSEEN}: {some(boundaries.unseen)}. Add a case that the number decides.")
    trials = chain(golden, example_trials(old, new) if examples else (), boundaries.trials, first, given)
    pool = _Pool(old, new, changes.values(), records, workers)
    report = progress or (lambda done, total: None)
    groups: dict[Any, Flips] = {}
    # The flips wait in an unnamed file, so that they are explained in large batches and memory stays flat.
    with SpooledTemporaryFile(4 * MEGABYTE) as spool:
        totals = Sorted()
        flipped = _replay(pool, trials, totals, spool, report, mask)
        if not flipped and not examples and any(map(_can_decide, changes.values())):
            # `release` replays the examples, so "none changed" must not be said where it would find one that does.
            batches = pool.map(Comparator.sort, example_trials(old, new), _REPLAY_BATCH)
            flipping = [trial for batch in batches for trial in batch.flipped]
            flipped = _replay(pool, iter(flipping), totals, spool, report, mask)
        explained = chain.from_iterable(pool.map(Comparator.explain, _unspool(spool, flipped), _EXPLAIN_BATCH))
        for done, flip in enumerate(explained, 1):
            causes = tuple(_cause(changes[key], changes.values(), flip, new) for key in flip.blame.causes)
            group = Flips(flip.old, flip.new, flip.blame.stage, causes)
            group = groups.setdefault((flip.old, flip.new, flip.blame.stage, *map(str, causes)), group)
            group.add(flip.example, mask)
            if on_flip:
                on_flip(group.explanation() | flip.example.to_dict() | {"input": flip.example.input})
            report(done, flipped)
    return Comparison(
        old=old,
        new=new,
        changes=tuple(changes.values()),
        breaking=tuple(breaking_changes(old, new)),
        replayed=totals.replayed,
        flips=tuple(sorted(groups.values(), key=lambda group: -group.count)),
        details=totals.details,
        numbers=totals.numbers,
        unreadable=totals.unreadable,
        notes=tuple(notes),
    )


class _Pool:
    def __init__(
        self, old: Pack, new: Pack, changes: Iterable[RuleChange], records: SharedRecords, workers: Workers
    ) -> None:
        suspects = tuple(change.key for change in changes if _can_decide(change))
        if old.contract.name != new.contract.name:
            # No pack lies between two with different kinds of contract.
            suspects = (Key("setting", "contract", "pack"),)
        self._here = Comparator(old, new, suspects, records)
        if isinstance(records, str | PathLike) and workers != 1 and (old.uses_records or new.uses_records):
            records = read_records_file(Path(records))
        self._arguments = (dict(old.files), dict(new.files), suspects, records)
        self._workers = workers
        if isinstance(records, Records):
            self._workers = 1

    def map(
        self, work: Callable[[Comparator, Sequence[Trial]], _Result], trials: Iterator[Trial], size: int
    ) -> Iterator[_Result]:
        """A little work is done here, sooner than this machine's workers could load the packs."""
        batches = chunked(trials, size)
        ahead = list(islice(batches, _BATCHES_WITHOUT_WORKERS + 1))
        is_little = isinstance(self._workers, int) and len(ahead) <= _BATCHES_WITHOUT_WORKERS
        if self._workers == 1 or is_little:
            return (work(self._here, batch) for batch in chain(ahead, batches))
        return map_in_order(start, self._arguments, work, chain(ahead, batches), self._workers)


def _can_decide(change: RuleChange) -> bool:
    """Leaving out what no run reads saves tries."""
    if change.kind == "setting":
        return change.key.parent not in ("logits", "sample-records") and change.id not in _ABOUT_THE_PACK
    return change.kind not in ("preset", "mask")


def _replay(
    pool: _Pool, trials: Iterator[Trial], totals: Sorted, spool: IO[bytes], report: Progress, mask: Mask
) -> int:
    """Adds to `totals`, and gives the number of flips put into `spool`."""
    flipped = 0
    for batch in pool.map(Comparator.sort, trials, _REPLAY_BATCH):
        totals.replayed.update(batch.replayed)
        totals.details.add(batch.details, mask)
        totals.unreadable.add(batch.unreadable, mask)
        totals.numbers += batch.numbers
        flipped += len(batch.flipped)
        for trial in batch.flipped:
            pickle.dump(trial, spool)
        report(totals.replayed.total(), None)
    return flipped


def _unspool(spool: IO[bytes], count: int) -> Iterator[Trial]:
    spool.seek(0)
    return (pickle.load(spool) for _ in range(count))


def _cause(change: RuleChange, changes: Iterable[RuleChange], flip: Flip, new: Pack) -> Cause:
    """One fit sets all the weights. An edit is named too if it is the only one, or teaches this input's topic."""
    if change.key != WEIGHTS_KEY:
        return Cause(change)
    fitted = [other for other in changes if other.is_fitted]
    if len(fitted) > 1:
        taught = flip.topics | {edge.target for id in flip.topics for edge in knowledge_of(new).graph.edges.get(id, ())}
        fitted = [other for other in fitted if {other.key.id, normalise(other.key.id)} & taught]
    return Cause(change, tuple(fitted[:_MOST_THROUGH]))
