"""Reads a running demo's OpenAPI document and MCP tools, and schemas/, as Python does. checks/consumers runs it."""

import asyncio
import json
import os
import re
import sys
from pathlib import Path

import httpx
from jsonschema import Draft202012Validator, validators
from mcp import ClientSession
from mcp.client.streamable_http import streamable_http_client
from openapi_spec_validator import validate

URL = sys.argv[1]
TODAY = "2026-07-15"
CALLS = [
    ("ask", {"message": "how many matters for Acme Corp?"}, "answer"),
    ("query_hearings", {"matter_status": "open", "date": {"gte": TODAY}, "not": {"outcome": "heard"}}, "answer"),
    ("query_matters", {"client_id": "Sharma"}, "clarify"),
    ("needs_attention", {}, "answer"),
    ("count_days", {"from": TODAY, "span": {"count": 30, "unit": "days"}}, "answer"),
    ("ask_several", {"calls": [{"name": name, "params": {}} for name in ("query_tasks", "unbilled_work")]}, "answer"),
    ("propose_operation", {"operation": "add_task", "title": "Index the exhibits"}, "proposal"),
    ("query_matters", {"colour": "red"}, None),
]


def compile_patterns(part):
    """Also those that a validator never reaches."""
    if isinstance(part, dict) and isinstance(part.get("pattern"), str):
        re.compile(part["pattern"])
    if isinstance(part, (dict, list)):
        for inner in part.values() if isinstance(part, dict) else part:
            compile_patterns(inner)


def check_schema(schema):
    validators.validator_for(schema, default=Draft202012Validator).check_schema(schema)
    compile_patterns(schema)


async def main():
    files = list((Path(__file__).parent.parent / "schemas").glob("*.json"))
    assert files
    for path in files:
        check_schema(json.loads(path.read_text()))

    headers = {"Authorization": f"Bearer {os.environ['TOKEN']}"}
    async with httpx.AsyncClient(headers=headers, timeout=120, trust_env=False) as http:
        document = (await http.get(f"{URL}/openapi.json")).json()
        validate(document)
        compile_patterns(document)

        async with streamable_http_client(f"{URL}/mcp", http_client=http) as (read, write, _):
            async with ClientSession(read, write) as session:
                await session.initialize()
                tools = {tool.name: tool for tool in (await session.list_tools()).tools}
                for tool in tools.values():
                    check_schema(tool.inputSchema)
                    check_schema(tool.outputSchema)
                for name, arguments, kind in CALLS:
                    Draft202012Validator(tools[name].inputSchema).validate(arguments)
                    result = (await session.call_tool(name, arguments)).structuredContent
                    assert result.get("kind") == kind, (name, result)
                    shape = f"#/components/schemas/{'McpAnswer' if kind else 'ErrorBody'}"
                    Draft202012Validator({"$ref": shape, "components": document["components"]}).validate(result)
    print(f"ok: {len(files)} schemas, {len(document['paths'])} paths, {len(tools)} tools, {len(CALLS)} calls")


asyncio.run(main())
