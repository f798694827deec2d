"""Logs in the shapes that people paste. All are model-written."""

import hashlib
import json
from pathlib import Path

from ruamel.yaml import YAML

_PRINTED = YAML(typ="safe").load(Path(__file__).parent / "fixtures/logs.yaml")
SYMPTOMS = [
    "{log}",
    "项目一启动就挂，帮忙看看：\n{log}",
    "It broke after we deployed on Friday, any idea?\n{log}",
    "{log}\n昨天还好好的，有大佬遇到过吗",
    "线上炸了 {log}",
    "stuck for two days now\n\n{log}\n\nthanks in advance",
    "这是什么情况\n{log}",
    "{log}\nwhat am I doing wrong?",
    "客户那边点了按钮没反应，后台打出来这些\n{log}",
]
"""Ways to send a log without saying what it is about."""


def printed_logs(group, chatter, error):
    """By shape: a few lines as a particular program prints them."""
    return {
        shape: text.replace("CHATTER", chatter).replace("ERROR_TEXT", error).rstrip()
        for shape, text in _PRINTED[group].items()
    }


def _id(number):
    return hashlib.md5(str(number).encode()).hexdigest()


def logs(chatter, error):
    """By shape: a log of about 5,000 characters that keeps saying `chatter` and reports `error` once."""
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
