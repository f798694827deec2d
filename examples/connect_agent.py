"""Connects an agent to `rulebound grade`: one request on stdin, one reply on stdout."""

import json
import sys
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from plain_agent import handle  # Replace this with your platform's agent.

request = json.load(sys.stdin)


def use_tool(name, arguments):
    call = Request(f"{request['toolsUrl']}/{name}", json.dumps(arguments).encode())
    try:
        return json.load(urlopen(call))
    except HTTPError as failure:
        return json.load(failure)  # {"error": "TOOL_TIMEOUT"}


run = handle(request["input"], use_tool)
json.dump({"protocol": 1, "run": run, "model": "none", "modelCalls": 0}, sys.stdout)
