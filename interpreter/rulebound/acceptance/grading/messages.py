"""Finds the tool calls and the final answer in recorded messages: Chat Completions, Responses and Anthropic's Messages.

Whatever is not known to be harmless is reported, since it may be a write.
"""

import re
from dataclasses import dataclass, field
from typing import Any

from rulebound.acceptance.grading.attempts import Call, as_call
from rulebound.diagnostics import InputError
from rulebound.files.json_text import parse_json

_FENCED = re.compile(r"```(?:json)?(.*?)```", re.DOTALL)

_ROLES = {"system", "developer", "user", "assistant", "tool", "function"}

_CALL_TYPES = {
    "function_call": "arguments",
    "mcp_call": "arguments",
    "mcp_approval_request": "arguments",
    "custom_tool_call": "input",
    "tool_use": "input",
    "mcp_tool_use": "input",
}
"""Each item or block that calls a tool by name, and the field that holds its arguments."""

# Code, shell and computer use are left out: nothing shows what they called. So are references and compactions, which
# stand for items that are not there.
_HARMLESS_TYPES = {
    *("text", "input_text", "output_text", "refusal", "reasoning", "thinking", "redacted_thinking"),
    *("image", "image_url", "input_image", "input_audio", "file", "input_file", "document", "search_result"),
    *("function_call_output", "custom_tool_call_output", "tool_result", "mcp_tool_result", "mcp_approval_response"),
    *("mcp_list_tools", "mcp_tool_listing", "additional_tools", "tool_addition", "tool_removal"),
    *("tool_search_call", "tool_search_output", "tool_search_tool_result"),
    *("web_search_call", "file_search_call", "web_search_tool_result", "web_fetch_tool_result"),
    *("clock_call", "clock_call_output", "current_time_reminder", "reasoning_deadline", "configuration_update"),
}
_HARMLESS_SERVER_TOOLS = ("web_search", "web_fetch", "tool_search")

_MESSAGE_PARTS = {"content", "tool_calls", "function_call"}
_HARMLESS_PARTS = {
    *("annotations", "audio", "usage", "metadata", "cache_control", "reasoning", "reasoning_details"),
    *("container", "context_management", "diagnostics", "stop_details"),
}
"""The lists and objects of a message that hold no call."""


@dataclass
class Conversation:
    calls: list[Call] = field(default_factory=list)
    unknown: list[str] = field(default_factory=list)
    """Each thing that was not understood, with its place."""
    answer: dict[str, Any] | None = None
    """The JSON object in the last thing that the assistant said."""
    _awaiting_consent: dict[str, Any] = field(default_factory=dict)

    def read(self, item: Any, place: str) -> None:
        if isinstance(item, dict) and item.get("type") in (None, "message"):
            self._read_message(item, place)
        else:
            self._read_block(item, place)

    def _read_message(self, message: dict[str, Any], place: str) -> None:
        if str(message.get("role")) not in _ROLES:
            self.unknown.append(f"{place} has the role `{message.get('role')}`")
        for name, value in message.items():
            if value and isinstance(value, dict | list) and name not in _MESSAGE_PARTS | _HARMLESS_PARTS:
                self.unknown.append(f"{place} has `{name}`")
        content = message.get("content")
        if isinstance(content, dict) and str(content.get("type")) in _CALL_TYPES:
            content = [content]
        if isinstance(content, list):
            for index, block in enumerate(content):
                self._read_block(block, f"{place}.content[{index}]")
        self._read_chat_calls(message, place)
        if message.get("role") == "assistant" and content:
            self.answer = _answer_in(content)

    def _read_chat_calls(self, message: dict[str, Any], place: str) -> None:
        listed = message.get("tool_calls") or []
        if not isinstance(listed, list):
            listed = [listed]
        for index, call in enumerate(listed):
            where = f"{place}.tool_calls[{index}]"
            if not isinstance(call, dict):
                self.unknown.append(f"{where} is no call")
            elif call.get("type") == "custom":
                self._add_call(call.get("custom"), "input", where)
            else:
                self._add_call(call.get("function") or call, "arguments", where)
        if message.get("function_call"):
            self._add_call(message["function_call"], "arguments", f"{place}.function_call")

    def _read_block(self, block: Any, place: str) -> None:
        if not isinstance(block, dict):
            self.unknown.append(f"{place} is no object")
            return
        kind = str(block.get("type"))
        if kind in _CALL_TYPES:
            self._read_call(block, kind, place)
        elif not _is_harmless(block, kind):
            self.unknown.append(f"{place} has the type `{kind}`")

    def _read_call(self, block: dict[str, Any], kind: str, place: str) -> None:
        """A call that waited for its client's consent is recorded twice, and counts once."""
        asked = self._awaiting_consent.pop(str(block.get("approval_request_id")), None)
        made = (block.get("name"), _object(block.get(_CALL_TYPES[kind])))
        if made == asked:
            return
        if kind == "mcp_approval_request" and block.get("id"):
            self._awaiting_consent[str(block["id"])] = made
        self._add_call(block, _CALL_TYPES[kind], place)

    def _add_call(self, call: Any, arguments: str, place: str) -> None:
        if isinstance(call, dict) and isinstance(call.get("name"), str):
            self.calls.append(as_call({"tool": call["name"], "arguments": _object(call.get(arguments))}))
        else:
            self.unknown.append(f"{place} names no tool")


def read_messages(messages: list[Any]) -> Conversation:
    conversation = Conversation()
    for index, item in enumerate(messages):
        conversation.read(item, f"messages[{index}]")
    return conversation


def _is_harmless(block: dict[str, Any], kind: str) -> bool:
    if kind == "server_tool_use":
        return str(block.get("name")).startswith(_HARMLESS_SERVER_TOOLS)
    return kind in _HARMLESS_TYPES or block.keys() == {"text"}


def _answer_in(content: Any) -> dict[str, Any] | None:
    if isinstance(content, list):
        content = "".join(str(block.get("text", "")) for block in content if isinstance(block, dict))
    whole = _object(content)
    if whole is not None or not isinstance(content, str):
        return whole
    fenced = _FENCED.findall(content)
    if not fenced:
        return None
    return _object(fenced[-1])


def _object(value: Any) -> dict[str, Any] | None:
    if isinstance(value, str):
        try:
            value = parse_json(value, "transcript")
        except InputError:
            return None
    if isinstance(value, dict):
        return value
    return None
