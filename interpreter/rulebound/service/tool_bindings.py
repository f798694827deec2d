"""The file of `serve --tools`: which of the operator's endpoints carries out which tool."""

import os
import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from rulebound.core.documents.document import Document, parse_yaml
from rulebound.core.documents.schema import shipped_schema, validate
from rulebound.diagnostics import RuleboundError, UsageError, did_you_mean
from rulebound.files.decoding import read_text
from rulebound.host.endpoints import Endpoint, http_url
from rulebound.host.tools import DEFAULT_TIMEOUT, TimedTool

Bindings = Mapping[str, TimedTool]
"""One pack's endpoints, by the tool's id."""

_Where = tuple[str | int, ...]

_VARIABLE = re.compile(r"\$\{([^}]*)\}")
_BARE_VARIABLE = re.compile(r"\$[A-Z_]{2}")
_HEADER_NAME = re.compile(r"[A-Za-z0-9!#$%&'*+.^_`|~-]+")
_OWN_HEADERS = ("idempotency-key", "content-type", "content-length")


def read_bindings(path: Path, packs: Collection[str]) -> dict[str, Bindings]:
    """By the pack's name."""
    try:
        return _Reader(parse_yaml(read_text(path), str(path)), packs).bindings()
    except RuleboundError as error:
        # The line itself may hold a secret.
        raise UsageError(*(replace(problem, excerpt="") for problem in error.problems)) from None


@dataclass(frozen=True)
class _Reader:
    document: Document
    packs: Collection[str]

    def bindings(self) -> dict[str, Bindings]:
        problems = validate(self.document, shipped_schema("tool-bindings"))
        if problems:
            raise UsageError(*problems)
        by_pack: dict[str, dict[str, TimedTool]] = {}
        for index, system in enumerate(self.document.data["systems"]):
            self._add_system(("systems", index), system, by_pack.setdefault(system["pack"], {}))
        return dict(by_pack)

    def _add_system(self, where: _Where, system: Mapping[str, Any], bound: dict[str, TimedTool]) -> None:
        pack = system["pack"]
        if pack not in self.packs:
            message = f"no pack `{pack}` is served"
            raise self._refusal((*where, "pack"), "unknown_id", message, did_you_mean(pack, self.packs))
        timeout = float(system.get("timeout", DEFAULT_TIMEOUT))
        headers = {}
        for name, value in system.get("headers", {}).items():
            headers[name] = self._header((*where, "headers", name), name, value)
        for tool, address in system["tools"].items():
            place = (*where, "tools", tool)
            if tool in bound:
                raise self._refusal(place, "duplicate_id", f"`{tool}` is bound twice", "keep one of the two")
            url = http_url(self._filled(place, address))
            if url is None:
                raise self._refusal(place, "bad_value", "this is not an http or https URL", "start it with https://")
            bound[tool] = TimedTool(Endpoint(url, timeout, headers), timeout)

    def _header(self, where: _Where, name: str, template: str) -> str:
        if not _HEADER_NAME.fullmatch(name):
            raise self._refusal(where, "bad_value", "this cannot be a header's name", "use letters, digits and `-`")
        if name.lower() in _OWN_HEADERS:
            raise self._refusal(where, "bad_value", "the service sets this header itself", "leave it out")
        value = self._filled(where, template).strip()
        if not (value.isascii() and value.isprintable()):
            message = "a header's value must be one line of ASCII"
            raise self._refusal(where, "bad_value", message, "check it, and the variables that it names")
        return value

    def _filled(self, where: _Where, template: str) -> str:
        def value_of(variable: re.Match[str]) -> str:
            # A secret that was read from a file often ends in a line break.
            value = os.environ.get(variable[1], "").strip()
            if not value:
                message = f"the environment variable {variable[1]} is not set, or is empty"
                raise self._refusal(where, "bad_value", message, "set it before starting the service")
            return value

        if _BARE_VARIABLE.search(template):
            message = "this looks like an environment variable, but would be sent as it stands"
            raise self._refusal(where, "bad_value", message, "write it as ${NAME}")
        return _VARIABLE.sub(value_of, template)

    def _refusal(self, where: _Where, code: str, message: str, fix: str) -> UsageError:
        return UsageError(self.document.problem(where, code, message, fix))
