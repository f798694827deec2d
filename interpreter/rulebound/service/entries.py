"""What a run leaves in the log and in the review queue. All of it is masked here."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from pydantic_core import to_json

from rulebound.core.documents.digests import digest_of
from rulebound.core.engine.loop import Execution
from rulebound.core.pack.model import CLAIM, Pack
from rulebound.host.clock import timestamp
from rulebound.host.masking import Masker
from rulebound.knowledge.model import is_knowledge, knowledge_of
from rulebound.knowledge.values import routing_of
from rulebound.service.masked_runs import identifiers, masked_case
from rulebound.service.second_pass import could_authorize
from rulebound.service.store.approvals import fingerprints, subject_digest
from rulebound.service.store.reviews import Kind, Review
from rulebound.service.store.runs import new_id
from rulebound.service.store.writer import Entry

Json = Mapping[str, Any]


def new_entry(pack: Pack, given: Any, result: Json, reference: str | None, memory_change: int | None = None) -> Entry:
    """`given` and `result` are masked already."""
    row = {"id": new_id(), "pack": pack.name, "input": to_json(given), "result": to_json(result)}
    return Entry(row | {"memory_change": memory_change, "reference": reference}, [])


def new_item(entry: Entry, kind: Kind, detail: dict[str, Any], **more: Any) -> Review:
    """It has its own copy of the run, which it may outlive."""
    run = {name: entry.row[name] for name in ("pack", "input", "result", "reference")}
    about: dict[str, Any] = {"kind": kind, "detail": detail, "reason": detail.get("reason")} | more
    return Review(id=new_id(), created_at=timestamp(), run_id=entry.row["id"], **run, **about)


def question_items(entry: Entry, given: Json, result: Json, execution: Execution) -> list[Review]:
    """Of a knowledge pack's run."""
    control = result["run"]["control"]
    items = []
    if control["decision"] == "handoff":
        kind: Kind = "blocked" if control["blocked"] else "handoff"
        items.append(new_item(entry, kind, {"reason": control["reason"]}, priority=_priority(execution)))
    if control["feedback"] in ("pending_review", "prediction_mismatch"):
        claimed = {name: given["feedback"][name] for name in ("predictedIntent", "correctIntent")}
        same = [entry.row["pack"], entry.row["reference"], given["query"], claimed["correctIntent"]]
        detail = {"reason": control["feedback"], **claimed}
        items.append(new_item(entry, "correction", detail, request_key=digest_of(same)))
    return items


def from_ask_page(entry: Entry, sender: str | None, earlier: str) -> None:
    """There, the same input from the same person is one item while it waits, however often it is sent.

    `earlier` is what they asked just before, masked. It is all that a reviewer has if they now only ask for a person.
    """
    for index, item in enumerate(entry.reviews):
        if item.is_question:
            key = digest_of([item.pack, sender, item.input.decode(), earlier])
            detail = item.detail
            if earlier:
                detail = detail | {"earlier": earlier}
            entry.reviews[index] = replace(item, request_key=key, detail=detail)


def _priority(execution: Execution) -> int:
    """The highest of the rows that held. An always-handoff intent goes ahead even in a pack that sets none."""
    pack = execution.run.pack
    held = {check["rule"] for check in execution.result["gate"]["checks"] if check["matched"]}
    priorities = [row.priority for row in pack.rows if row.id in held]
    if is_knowledge(pack):
        routing = routing_of(execution.run)
        if routing and routing.topic and knowledge_of(pack).intents[routing.topic].always_handoff:
            priorities.append(1)
    return max(priorities, default=0)


def case_entry(pack: Pack, masker: Masker, given: Any, execution: Execution, reference: str | None) -> Entry:
    """Of the run of a pack with its own schemas."""
    trace = execution.result["run"]["toolTrace"]
    masker = masker.sparing(identifiers(pack.toolset, given, trace))
    stored, result = masked_case(masker, given, execution.result)
    entry = new_entry(pack, stored, result, reference)
    for call in trace:
        if call["permission"] == "request" and call["status"] == "ok":
            entry.reviews.append(_request_item(pack, masker, entry, call, execution))
    if not entry.reviews and result["gate"]["error"]:
        entry.reviews.append(new_item(entry, "handoff", {"reason": result["gate"]["rule"]}))
    return entry


def unknown_write_item(
    pack: Pack, masker: Masker, given: Any, call: Json, claim: Json, reference: str | None
) -> Review:
    """Made before the call, which may be the last thing that this process does. So it has no result yet."""
    masker = masker.sparing(identifiers(pack.toolset, given, [call]))
    shown = {name: claim.get(name) for name in (*pack.toolset.subject, *CLAIM)}
    detail = {name: call[name] for name in ("tool", "arguments", "approvalId", "idempotencyKey")}
    return Review(
        id=new_id(),
        pack=pack.name,
        kind="unknown_write",
        created_at=timestamp(),
        run_id=None,
        input=masker.data(given),
        result={},
        detail=masker.data(detail | {"claim": shown}),
        role=_role(masker, claim),
        reference=reference,
        subject=subject_digest(fingerprints(claim), pack.toolset.subject),
    )


def _request_item(pack: Pack, masker: Masker, entry: Entry, call: Json, execution: Execution) -> Review:
    arguments = call["arguments"]
    claim = {name: arguments.get(name) for name in (*pack.toolset.subject, *CLAIM)}
    covered = {name: arguments.get(name) for name in pack.toolset.covers}
    prints = fingerprints(claim | covered)
    has_second_pass = claim["action"] is not None and could_authorize(execution)
    return new_item(
        entry,
        "approval",
        masker.data({"tool": call["tool"], "arguments": arguments, "claim": claim}),
        role=_role(masker, claim),
        reason=execution.result["gate"]["rule"],
        priority=_priority(execution),
        request_key=call["idempotencyKey"],
        subject=subject_digest(prints, pack.toolset.subject),
        fingerprints=prints if has_second_pass else None,
    )


def _role(masker: Masker, claim: Json) -> str | None:
    if claim.get("role") is None:
        return None
    return masker.text(str(claim["role"]))
