"""Packs as MCP tools, used through the SDK's own client, which checks each result against its schema."""

import asyncio
import json
import sys
from contextlib import asynccontextmanager

import httpx2
import pytest
from jsonschema import Draft202012Validator
from mcp import Client, StdioServerParameters
from mcp.client.streamable_http import streamable_http_client

import rulebound
from tests.service.services import FINANCE, SHOP, SUPPORT, dear_invoice

CORRECTION = {"predictedIntent": "hours", "correctIntent": "renewal", "reviewerApproved": True}


def over_http(api, use, headers=SHOP, mode="auto"):
    @asynccontextmanager
    async def connected():
        http = httpx2.AsyncClient(transport=httpx2.ASGITransport(api.app), headers=headers)
        async with http, Client(streamable_http_client("http://localhost/mcp", http_client=http), mode=mode) as client:
            yield client

    async def session():
        async with connected() as client:
            return await use(client)

    return api.portal.call(session)


def call(api, tool, arguments, **options):
    return over_http(api, lambda client: client.call_tool(tool, arguments), **options)


def test_stdio_offers_each_pack_with_its_schemas(masked_folder, records_file):
    arguments = ["-m", "rulebound", "mcp", str(masked_folder), "invoice-exceptions", "--records", str(records_file())]

    async def use():
        async with Client(StdioServerParameters(command=sys.executable, args=arguments)) as client:
            tools = {tool.name: tool for tool in (await client.list_tools()).tools}
            assert list(tools) == ["tiny", "invoice-exceptions"]
            assert "reviewerApproved" not in json.dumps(tools["tiny"].input_schema)
            invoices = Draft202012Validator(tools["invoice-exceptions"].input_schema)
            assert invoices.is_valid(dear_invoice()) and not invoices.is_valid({"invoice": {}})
            assert "outcome" in tools["invoice-exceptions"].output_schema["properties"]["run"]["required"]

            answered = await client.call_tool("tiny", {"query": "opening hours"})
            assert (
                answered.structured_content == rulebound.load(masked_folder).run({"query": "opening hours"}).to_dict()
            )
            assert json.loads(answered.content[0].text) == answered.structured_content
            corrected = (await client.call_tool("tiny", {"query": "open", "feedback": CORRECTION})).structured_content
            assert (corrected["run"]["control"]["feedback"], corrected["run"]["memory"]) == ("pending_review", {})
            held = (await client.call_tool("invoice-exceptions", dear_invoice())).structured_content
            assert held["run"]["outcome"] == "awaiting_approval"

            for tool, given, code in [("tiny", {"qery": "open"}, "missing_key"), ("tinny", {}, "not_found")]:
                refused = await client.call_tool(tool, given)
                assert refused.is_error and json.loads(refused.content[0].text)["errors"][0]["code"] == code

    asyncio.run(use())


@pytest.mark.parametrize("mode", ["auto", "legacy"])
def test_a_call_to_the_service_is_masked_logged_and_queued(api, mode):
    headers = SHOP | {"Rulebound-Reference": "T-7"}
    result = call(api, "tiny", {"query": "zebra 13800138000"}, headers=headers, mode=mode)
    assert result.structured_content["run"]["control"]["decision"] == "handoff"
    (item,) = api.queue()
    assert ([item["id"]], item["reference"]) == (result.meta["rulebound/reviews"], "T-7")
    logged = api.get(f"/api/runs/{result.meta['rulebound/run']}", headers=SUPPORT).json()
    assert logged["input"] == {"query": "zebra [phone]"}


def test_the_service_asks_for_its_token(start, masked_folder):
    api = start(masked_folder, host="0.0.0.0")
    listing = {"jsonrpc": "2.0", "id": 1, "method": "tools/list"}
    accept = {"Accept": "application/json, text/event-stream"}
    assert api.post("/mcp", json=listing, headers=accept).status_code == 401
    assert api.post("/mcp", json=listing, headers=accept | {"Authorization": "Bearer wrong"}).status_code == 401
    assert api.post("/mcp", json=listing, headers=accept | SHOP | {"Origin": "https://a.example"}).status_code == 403
    assert api.post("/mcp", json=listing, headers=accept | SHOP).json()["result"]["tools"][0]["name"] == "tiny"


def test_not_even_an_approvers_token_approves(start, masked_folder, records_file):
    api = start(masked_folder, "invoice-exceptions", records=records_file())
    listed = over_http(api, lambda client: client.list_tools(), headers=FINANCE)
    assert [tool.name for tool in listed.tools] == ["tiny", "invoice-exceptions"]
    call(api, "tiny", {"query": "open", "feedback": CORRECTION}, headers=FINANCE)
    first = call(api, "invoice-exceptions", dear_invoice(), headers=FINANCE)
    (request,) = first.meta["rulebound/reviews"]
    second = call(api, "invoice-exceptions", dear_invoice(approvalId=request), headers=FINANCE)
    assert second.structured_content["run"]["outcome"] == "awaiting_approval"
    assert sorted(item["kind"] for item in api.queue()) == ["approval", "correction"]
    assert api.memory()["memory"] == {}

    granted = api.post(f"/api/reviews/{request}/resolve", json={"status": "approved"}, headers=FINANCE).json()
    posted = call(api, "invoice-exceptions", dear_invoice(approvalId=granted["approvalId"]))
    assert posted.structured_content["run"]["outcome"] == "posted"
