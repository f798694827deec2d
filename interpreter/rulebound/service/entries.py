"""What a run leaves in the log and in the review queue. All of it is masked here."""

from collections.abc import Mapping
from typing import Any

from pydantic_core import to_json

from rulebound.core.engine.loop import Execution
from rulebound.core.pack.model import CLAIM, Pack
from rulebound.host.clock import timestamp
from rulebound.host.masking import Masker, identifiers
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
    about = {"kind": kind, "detail": detail, "reason": detail.get("reason")}
    return Review(id=new_id(), created_at=timestamp(), run_id=entry.row["id"], **run, **about, **more)


def question_items(entry: Entry, given: Json, result: Json) -> list[Review]:
    """Of a knowledge pack's run."""
    control = result["run"]["control"]
    items = []
    if control["decision"] == "handoff":
        kind: Kind = "blocked" if control["blocked"] else "handoff"
        items.append(new_item(entry, kind, {"reason": control["reason"]}))
    if control["feedback"] in ("pending_review", "prediction_mismatch"):
        claimed = {name: given["feedback"][name] for name in ("predictedIntent", "correctIntent")}
        items.append(new_item(entry, "correction", {"reason": control["feedback"], **claimed}))
    return items


def case_entry(pack: Pack, masker: Masker, given: Any, execution: Execution, reference: str | None) -> Entry:
    """Of the run of a pack with its own schemas."""
    trace = execution.result["run"]["toolTrace"]
    masker = masker.sparing(identifiers(pack.toolset, given, trace))
    stored, result = masker.declared_run(given, execution.result)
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
        request_key=call["idempotencyKey"],
        subject=subject_digest(prints, pack.toolset.subject),
        fingerprints=prints if has_second_pass else None,
    )


def _role(masker: Masker, claim: Json) -> str | None:
    if claim.get("role") is None:
        return None
    return masker.text(str(claim["role"]))
