"""The process in which a Python agent runs. It holds no case, so the agent cannot look at one."""

import asyncio
import inspect
import json
import os
import sys
import traceback
from collections.abc import Callable, Mapping
from decimal import Decimal
from functools import partial
from http.client import HTTPConnection
from importlib import import_module, util
from pathlib import Path
from typing import Any
from urllib.parse import quote, urlsplit

from rulebound.core.engine.broker import ToolError


def serve(target: str) -> None:
    """Answers each line of stdin with one of stdout, which are kept from the agent so that it may print."""
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)

    def say(line: str) -> None:
        replies.write(line.replace("\n", " ").encode(errors="replace") + b"\n")
        replies.flush()

    try:
        agent = _load(target)
    except BaseException as error:
        say(f"-{type(error).__name__}: {error}")
        return
    say("+")
    with asyncio.Runner() as loop:
        for line in requests:
            say(_answer(agent, json.loads(line), loop))


def _load(target: str) -> Callable[..., Any]:
    where, _, name = target.rpartition(":")
    if not where:
        raise ValueError("it names no function")
    sys.path.insert(0, str(Path.cwd()))
    spec = None
    if where.endswith(".py"):
        spec = util.spec_from_file_location(Path(where).stem, where)
    if spec:
        assert spec.loader
        sys.path.insert(0, str(Path(where).resolve().parent))
        module = util.module_from_spec(spec)
        sys.modules.setdefault(spec.name, module)
        spec.loader.exec_module(module)
    else:
        module = import_module(where)
    agent: Callable[..., Any] = getattr(module, name)
    try:
        inspect.signature(agent).bind(None, None)
    except TypeError:
        raise TypeError(f"`{name}` must be a function of two arguments: (request, call)") from None
    return agent


def _answer(agent: Callable[..., Any], request: dict[str, Any], loop: asyncio.Runner) -> str:
    try:
        reply = agent(request, partial(_call, request["toolsUrl"]))
        if inspect.iscoroutine(reply):
            reply = loop.run(reply)
    except BaseException as error:
        frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename != __file__]
        place = ""
        if frames:
            place = f" ({Path(frames[-1].filename).name}:{frames[-1].lineno})"
        return f"-it raised {type(error).__name__}: {str(error)[:400]}{place}"
    try:
        return "+" + json.dumps(reply, default=_as_json)
    except (TypeError, ValueError, RecursionError) as error:
        return f"-the reply is not JSON data: {error}"


def _call(url: str, tool: str, arguments: Mapping[str, Any] | None = None) -> Any:
    address = urlsplit(url)
    connection = HTTPConnection(address.netloc)
    try:
        body = json.dumps(dict(arguments or {}), default=_as_json).encode()
        connection.request("POST", f"{address.path}/{quote(tool, safe='')}", body)
        response = connection.getresponse()
        reply = json.load(response)
    finally:
        connection.close()
    if response.status != 200:
        raise ToolError(reply["error"])
    return reply


def _as_json(value: Any) -> str:
    if isinstance(value, Decimal):
        return format(value, "f")
    raise TypeError(f"a {type(value).__name__} cannot be written as JSON")


if __name__ == "__main__":
    serve(sys.argv[1])
