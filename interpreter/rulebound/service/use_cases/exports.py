"""The run log as files that the commands read."""

import io
from collections.abc import Iterator
from itertools import islice

from pydantic_core import to_json

from rulebound.files.tables import write_table
from rulebound.knowledge.model import is_knowledge
from rulebound.service.refusals import refusal
from rulebound.service.service import Service
from rulebound.service.store.reviews import iter_labels
from rulebound.service.use_cases import run_log

MOST_UNLABELLED = 10_000
_LINES_AT_ONCE = 500


def input_lines(service: Service, pack: str, limit: int | None) -> Iterator[bytes]:
    lines = (to_json(given) + b"\n" for _, given in run_log.logged_inputs(service, pack, limit=limit))
    return iter(lambda: b"".join(islice(lines, _LINES_AT_ONCE)), b"")


def label_table(service: Service, pack: str, unlabelled: bool) -> bytes:
    """Each question once, with its latest label. A prediction is never given as a label."""
    if not is_knowledge(service.runner(pack).pack):
        raise refusal("conflict", f"{pack} has no intents to label questions with", "export inputs.jsonl instead")
    labels: dict[str, str] = {}
    for text, intent in iter_labels(service.database, pack):
        labels.setdefault(text, intent)
    if unlabelled:
        for run in run_log.logged_runs(service, pack, limit=MOST_UNLABELLED):
            labels.setdefault(run.input["query"], "")
    stream = io.BytesIO()
    write_table(stream, ("text", "intent"), labels.items(), kind="csv")
    return stream.getvalue()
