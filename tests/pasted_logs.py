"""Logs of about 5,000 characters in the shapes that people paste. All are model-written."""

import hashlib
import json


def _id(number):
    return hashlib.md5(str(number).encode()).hexdigest()


def logs(chatter, error):
    """By shape: a log that keeps saying `chatter` and reports `error` once."""
    service = [
        f"2026-03-01 10:{n:02}:07.{n:03} INFO [exec-{n % 7}] c.example.shop.Worker - {chatter} traceId={_id(n)}"
        for n in range(44)
    ]
    failure = f"2026-03-01 10:20:09.512 ERROR [exec-3] c.example.shop.Client - {error}"
    frames = [f"\tat com.example.shop.Step{n}.run(Step{n}.java:{n + 20})" for n in range(95)]
    calls = [f'  File "/srv/shop/step{n}.py", line {n + 3}, in run\n    return step{n + 1}(order)' for n in range(65)]
    events = [{"id": _id(n), "note": chatter, "elapsed": n} for n in range(60)]
    events.insert(30, {"id": _id(99), "error": error})
    elements = [f"<event><id>{_id(n)}</id><note><![CDATA[{chatter}]]></note></event>" for n in range(50)]
    elements.insert(25, f"<event><error><![CDATA[{error}]]></error></event>")
    lines = [*service[:20], failure, *service[20:]]
    return {
        "service": "\n".join(lines),
        "service on one line": " ".join(lines),
        "levels": "\r\n".join([f"[INFO] {chatter} #{n} {_id(n)}" for n in range(90)] + [f"[ERROR] {error}"]),
        "java": "\n".join([f"java.lang.RuntimeException: {error}", *frames, "\t... 23 more"]),
        "python": "\n".join(["Traceback (most recent call last):", *calls, f"RuntimeError: {error}"]),
        "json": json.dumps(events, ensure_ascii=False),
        "indented json": json.dumps(events, ensure_ascii=False, indent=2),
        "json lines": "\n".join(json.dumps(event, ensure_ascii=False) for event in events),
        "xml": f"<xml>{''.join(elements)}</xml>",
    }
