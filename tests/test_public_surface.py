"""What callers rely on. A later version may add to these lists, and never changes or removes an entry.

Each list must equal what the product has, so that nothing becomes public without being written down here.
"""

import inspect
import re
from contextlib import closing
from pathlib import Path

import pytest
from fastapi.testclient import TestClient
from typer.main import get_command

import rulebound
from rulebound.cli.app import build_app
from rulebound.cli.arguments import Format
from rulebound.service.app import create_app
from rulebound.service.settings import Settings
from tests.packs import write_files
from tests.service.services import MASKED

NAMES = [
    "Agent",
    "Approvals",
    "InputError",
    "KnowledgeAgentProductionInput",
    "KnowledgeAgentRun",
    "PackError",
    "Problem",
    "Result",
    "RuleboundError",
    "ToolError",
    "UsageError",
    "load",
]
LOAD = "(pack, *, records=None, tools=None, approvals=None, tool_timeout=10.0, trusted_keys=None, encoding=None)"
AGENT_RUN = "(self, input)"
AGENT_MEMBERS = ["digest", "name", "run", "version"]

# Arguments in their order, and then flags. `=` takes a value, `…` may be repeated, and [an argument] may be left out.
COMMANDS = {
    "ask": ["PACK", "QUESTION", "--encoding=", "--expect=", "--json", "--records=", "--save-case="],
    "run": ["PACK", "INPUTS", "--cluster=", "--encoding=", "--records=", "--workers="],
    "check": ["PACK…", "--format=", "--json", "--strict"],
    "init": ["DIR", "--column=…", "--encoding=", "--from="],
    "sync": ["PACK", "FILE", "--column=…", "--dry-run", "--encoding=", "--json", "--prefer="],
    "add": ["PACK", "FILE", "--column=…", "--dry-run", "--encoding=", "--json"],
    "suggest": ["PACK", "QUESTIONS", "--column=…", "--encoding=", "--json", "--model=", "--out=", "--teach"],
    "fit": ["PACK", "--fresh", "--json", "--model=", "--teach"],
    "evaluate": ["PACK", "FILE", "--encoding=", "--html=", "--json"],
    "calibrate": ["PACK", "FILE", "--confidence=", "--encoding=", "--json", "--precision=", "--write"],
    "test": ["PACK…", "--format=", "--json", "--junit=", "--mutate", "--stage="],
    "review": ["PACK", "--accept-all", "--accept-numbers", "--accept=…", "--json", "--reject=…"],
    "grade": [
        *("SUITE", "--agent=…", "--encoding=", "--export-ratings=", "--html=", "--import-ratings=…", "--json"),
        *("--junit=", "--records=", "--repeat=", "--scores=", "--shadow=", "--stage=", "--timeout="),
    ],
    "diff": [
        *("OLD", "NEW", "--cluster=", "--encoding=", "--examples", "--exit-zero", "--flips=", "--html=", "--inputs="),
        *("--json", "--markdown=", "--records=", "--workers="),
    ],
    "release": ["PACK", "--json", "--out= (required)", "--sign="],
    "activate": ["DIR", "[VERSION]", "--dry-run", "--json", "--rollback", "--who=", "--why="],
    "case": ["PACK", "ID", "--drop=…", "--expect=", "--retire", "--who=", "--why= (required)"],
    "restore": ["PACK", "RELEASE"],
    "serve": [
        *("[PACK…]", "--allow-host=…", "--allow-origin=…", "--database=", "--encoding=", "--host=", "--port="),
        *("--rate-limit=", "--records=", "--releases=", "--retention-days=", "--state=", "--tokens=", "--tools="),
        *("--trusted-key=…", "--webhook="),
    ],
    "mcp": ["[PACK…]", "--encoding=", "--records="],
}
CHECK_FORMATS = ["text", "json", "github"]
ENVIRONMENT = [
    "CI",
    "RULEBOUND_DATABASE",
    "RULEBOUND_DEBUG",
    "RULEBOUND_KEY_PASSWORD",
    "RULEBOUND_TRUSTED_KEYS",
    "RULEBOUND_WEBHOOK",
    "RULEBOUND_WEBHOOK_SECRET",
]

# With their query parameters. The workbench's own pages and forms are not an API.
ROUTES = [
    "POST /api/labs/{pack}",
    "GET /api/packs",
    "GET /api/packs/{pack}/approvals?limit",
    "GET /api/packs/{pack}/inputs.jsonl?limit",
    "GET /api/packs/{pack}/labels.csv?unlabelled",
    "GET /api/packs/{pack}/memory",
    "POST /api/packs/{pack}/memory/{change}/undo",
    "GET /api/packs/{pack}/releases",
    "POST /api/packs/{pack}/releases",
    "POST /api/packs/{pack}/activate",
    "POST /api/packs/{pack}/rollback",
    "GET /api/reviews?after&kind&limit&mine&pack&reason&search&status",
    "GET /api/reviews/{id}",
    "POST /api/reviews/{id}/resolve",
    "POST /api/reviews/resolve",
    "GET /api/runs/{id}",
    "POST /api/runs/{id}/handoff",
    "GET /healthz",
    "GET /metrics",
]
REQUEST_BODIES = {
    "Resolution": ["intent", "note", "status", "teach"],
    "Rollback": ["why"],
    "Switch": ["version", "why"],
}
ROUTES_OUTSIDE_OPENAPI = {"/": 307, "/login": 401, "/openapi.json": 200}


def without_types(function):
    signature = inspect.signature(function)
    parameters = [each.replace(annotation=each.empty) for each in signature.parameters.values()]
    return str(signature.replace(parameters=parameters, return_annotation=signature.empty))


def spelt(parameter):
    if parameter.param_type_name == "argument":
        name = parameter.metavar.strip("[]") + "…" * (parameter.nargs == -1)
        return name if parameter.required else f"[{name}]"
    value = "" if parameter.is_flag else "="
    names = "/".join([*parameter.opts, *parameter.secondary_opts])
    return names + value + "…" * parameter.multiple + " (required)" * parameter.required


def usage(command):
    words = [spelt(parameter) for parameter in command.params]
    return [word for word in words if word[0] != "-"] + sorted(word for word in words if word[0] == "-")


def route(method, path, operation):
    asked = sorted(each["name"] for each in operation.get("parameters", ()) if each["in"] == "query")
    return f"{method.upper()} {path.replace('/tiny', '/{pack}')}?{'&'.join(asked)}".removesuffix("?")


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    folder = tmp_path_factory.mktemp("surface")
    made = create_app(Settings(packs=[write_files(folder / "tiny", MASKED)], state=folder))
    with closing(made.state.service):
        yield made


def test_python_names():
    assert rulebound.__all__ == NAMES
    assert [getattr(rulebound, name).__name__ for name in NAMES] == NAMES


def test_python_signatures():
    assert without_types(rulebound.load) == LOAD
    assert without_types(rulebound.Agent.run) == AGENT_RUN
    assert [name for name in dir(rulebound.Agent) if not name.startswith("_")] == AGENT_MEMBERS


def test_commands_with_their_arguments_and_flags():
    program = get_command(build_app())
    assert usage(program) == ["--version"]
    assert {name: usage(command) for name, command in program.commands.items()} == COMMANDS
    assert list(Format) == CHECK_FORMATS


def test_environment_variables():
    source = "".join(path.read_text("utf-8") for path in Path(rulebound.__file__).parent.rglob("*.py"))
    assert sorted(set(re.findall(r'"(RULEBOUND_[A-Z_]+|CI)"', source))) == ENVIRONMENT


def test_api_routes(app):
    document = app.openapi()
    found = [route(method, path, each) for path, item in document["paths"].items() for method, each in item.items()]
    assert sorted(found) == sorted(ROUTES)
    schemas = document["components"]["schemas"]
    assert {name: sorted(schemas[name]["properties"]) for name in REQUEST_BODIES} == REQUEST_BODIES


def test_routes_that_openapi_leaves_out(app):
    client = TestClient(app, base_url="http://localhost", follow_redirects=False)
    assert {path: client.get(path).status_code for path in ROUTES_OUTSIDE_OPENAPI} == ROUTES_OUTSIDE_OPENAPI
