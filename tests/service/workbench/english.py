"""Finds the English that the workbench can pass on to a person. Run it to list what a translation lacks."""

import ast
import json
import re

from rulebound.service.workbench.translation import BLANK, translations
from tests.packs import REPOSITORY

PACKAGE = REPOSITORY / "interpreter" / "rulebound"

# Whatever is not named here is searched, so that a new module is translated unless someone decides otherwise.
COMMANDS_ONLY = """
    cli reports acceptance/grading authoring/training/measuring service/store/migrations service/api/routes
    service/mcp host/mcp_tools.py
    service/api/openapi.py service/metrics.py service/webhook.py service/app.py service/tool_bindings.py
    host/agent.py host/inputs.py host/tools.py releases/revisions.py releases/signing.py authoring/training/rasa.py
    authoring/training/suggesting/reading.py authoring/training/suggesting/sheet.py
    host/cluster.py host/table_checks.py
"""

SCHEMAS_OUTSIDE_PACKS = """
    active knowledge-input knowledge-result protocol-reply protocol-request ratings release result score shadow
    suite-lock tokens tool-bindings transcript weights
"""

# A message quotes the description of a value that breaks one of these, or that is required and missing.
_EXPLAINED = {"minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "const", "pattern", "oneOf", "not"}

# What these are given is for programmers, operators or a database.
_NOT_SHOWN = re.compile(
    r"Field|Query|Header|_log\.\w+|re2?\.\w+|.*\.(write|repeat|execute|exec_driver_sql|startswith|endswith|removeprefix)"
    r"|(Assertion|Type|Value|Runtime|Key|Attribute|NotImplemented)Error"
)
_QUOTED = re.compile(r"`[^`]*`")
_WORD_BESIDE_A_SPACE = re.compile(r"(?<![\w.\\-])[A-Za-z][a-z]+[:,;]? | [a-z]{2,}(?![\w=(])")


def messages():
    """Each message with `{}` for its values, and the first file that has it."""
    found = {}
    for path in sorted(PACKAGE.rglob("*.py")):
        name = path.relative_to(PACKAGE).as_posix()
        if not any(f"{name}/".startswith(f"{skipped}/") for skipped in COMMANDS_ONLY.split()):
            for message in messages_in(path.read_text(encoding="utf-8")):
                found.setdefault(message, name)
    for path in sorted((REPOSITORY / "schemas").glob("*.json")):
        if path.name.removesuffix(".schema.json") in SCHEMAS_OUTSIDE_PACKS.split():
            continue
        for message in _schema_messages(json.loads(path.read_text(encoding="utf-8"))):
            found.setdefault(message, "schemas")
    return found


def messages_in(source):
    return [text for text in _texts(ast.parse(source)) if _is_prose(text)]


def _is_prose(text):
    is_file_content = text.endswith("\n") or text.startswith(("#", "<")) or "[role=" in text
    return not is_file_content and len(text) < 300 and _WORD_BESIDE_A_SPACE.search(_QUOTED.sub("``", text))


def _texts(node):
    is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    called = ast.unparse(node.func) if isinstance(node, ast.Call) else ""
    if is_docstring or isinstance(node, ast.Assert | ast.Compare) or _NOT_SHOWN.fullmatch(called):
        return
    if called == "counted" and isinstance(node.args[1], ast.Constant):
        yield f"{BLANK} {node.args[1].value}"
        yield f"{BLANK} {node.args[1].value}s"
    parts = _parts(node)
    if any(isinstance(part, str) for part in parts):
        yield "".join(part if isinstance(part, str) else BLANK for part in parts)
        inner = [part for part in parts if not isinstance(part, str)]
    else:
        inner = ast.iter_child_nodes(node)
    for child in inner:
        yield from _texts(child)


def _parts(node):
    """The literal texts and the values that an f-string or a `+` joins."""
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        return [node.value]
    if isinstance(node, ast.JoinedStr):
        return [part.value for part in node.values]
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add):
        return _parts(node.left) + _parts(node.right)
    return [node]


def _schema_messages(schema):
    if isinstance(schema, dict):
        yield from (schema[key] for key in ("x-message", "x-fix") if key in schema)
        fields = schema.get("properties", {}).items()
        quoted = [part for name, part in fields if name in schema.get("required", ()) and part is not True]
        if _EXPLAINED & schema.keys():
            quoted.append(schema)
        yield from (part["description"] for part in quoted if "description" in part)
        schema = list(schema.values())
    if isinstance(schema, list):
        for part in schema:
            yield from _schema_messages(part)


def untranslated(language):
    return {message: file for message, file in messages().items() if message not in translations(language)}


if __name__ == "__main__":
    for message, file in untranslated("zh").items():
        print(f"{json.dumps(message, ensure_ascii=False)}: ''  # {file}")
