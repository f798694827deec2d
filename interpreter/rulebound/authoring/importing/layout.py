"""The files of a new pack that are kept under starter/, and the comments that head those that are made for it."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from rulebound.core.documents.document import parse_yaml
from rulebound.core.documents.editing import dump_yaml
from rulebound.core.pack.folder import CONTRACTS
from rulebound.core.pack.model import FORMAT
from rulebound.host.packs import kind_of
from rulebound.knowledge.text.language import starter_language

SCHEMA_FOLDER = ".schemas"
SUITE_FOLDER = "suite/"
_JSON_SCHEMA = "https://json-schema.org/draft/2020-12/schema"
_STARTER = Path(__file__).parent / "starter"


def starter_files(*parts: str) -> dict[str, str]:
    """The files under these folders of starter/, by their path in a pack."""
    files = {
        path.relative_to(_STARTER / part).as_posix(): path.read_text(encoding="utf-8")
        for part in parts
        for path in sorted((_STARTER / part).rglob("*.yaml"))
    }
    if "common" in parts:
        files["language.yaml"] = starter_language(FORMAT)
    return files


def with_schema_lines(files: Mapping[str, str]) -> dict[str, str]:
    """Points an editor from each file to the pack's own copy of its schema."""
    kinds = {name: kind_of(name) or ("cases" if "/cases/" in name else "suite") for name in files}
    return {name: f"{schema_line(name, kinds[name])}\n{text}" for name, text in files.items()}


def schema_line(name: str, kind: str) -> str:
    if kind == CONTRACTS:
        return f"# yaml-language-server: $schema={_JSON_SCHEMA}"
    return f"# yaml-language-server: $schema={'../' * name.count('/') or './'}{SCHEMA_FOLDER}/{kind}.schema.json"


def commented(kind: str, data: Any) -> str:
    comment = "".join(f"# {line}".rstrip() + "\n" for line in _comments()[kind].splitlines())
    return comment + dump_yaml(data)


@cache
def _comments() -> dict[str, str]:
    return dict(parse_yaml(starter_files("imported")["comments.yaml"], "comments.yaml").data)
