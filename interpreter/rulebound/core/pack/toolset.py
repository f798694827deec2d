"""Reads tools.yaml, and ties each tool to the records that it works on."""

from rulebound.core.documents.shape import Shape
from rulebound.core.pack.model import CLAIM, TOOL_TIMEOUT, Contract, Lookup, Tool, Toolset
from rulebound.core.pack.reader import Place, Reader


def read_toolset(reader: Reader, contract: Contract) -> Toolset:
    file = reader.file("tools")
    subject = tuple(place.value for place in file["approval"]["subject"].items())
    tools = reader.by_id(file["tools"].items(), "tool", lambda entry: _tool(entry, contract, subject))
    writes = [tool for tool in tools.values() if tool.permission == "write"]
    is_bound = any({"action", "amount"} <= set(tool.arguments or ()) for tool in writes)
    if writes and not is_bound and not contract.limits.reads_only:
        message = "no write has the arguments `action` and `amount`, so an approval would not bind them"
        file["approval"].error("bad_tool", message, "give both to the write that carries out the action", key=True)
    budget = file.get("budget", 0)
    most = contract.limits.max_calls
    if most is not None and isinstance(budget, int) and budget > most:
        message = f"a {contract.name} pack makes at most {most} calls in a run"
        file["budget"].error("over_budget", message, f"set `budget: {most}`")
    return Toolset(tools, budget, subject, _covers(file, subject), file.get("argumentDescriptions", {}))


def _covers(file: Place, subject: tuple[str, ...]) -> tuple[str, ...]:
    places = file["approval"]["covers"].items()
    requests = [entry for entry in file["tools"].items() if entry.get("permission") == "request"]
    for place in places:
        if place.value in (*subject, *CLAIM):
            place.error("bad_tool", f"every approval is bound to `{place.value}` already", "remove it from `covers`")
        elif not all(place.value in entry.get("arguments", ()) for entry in requests):
            message = f"an approver would not see `{place.value}`"
            place.error("bad_tool", message, "add it to the `arguments` of each request tool")
    return tuple(place.value for place in places)


def _tool(entry: Place, contract: Contract, subject: tuple[str, ...]) -> Tool:
    _check_permission(entry, contract, subject)
    lookup = returns = None
    if entry["lookup"]:
        lookup = _lookup(entry["lookup"])
    collection = None
    if lookup or entry.get("appends"):
        collection = _collection(entry, contract.records)
    if collection and lookup:
        _check_lookup(entry, collection)
        if lookup.not_found:
            returns = collection.part("items")
        else:
            returns = collection
    arguments = entry.get("arguments", lookup and lookup.by)
    return Tool(
        id=entry.value["id"],
        description=entry.get("description", ""),
        resource=entry.value["resource"],
        permission=entry.value["permission"],
        side_effects=entry.value["sideEffects"],
        arguments=None if arguments is None else tuple(arguments),
        retries=entry.get("retries", 0),
        retry_on=frozenset(entry.get("retryOn", [TOOL_TIMEOUT])),
        lookup=lookup,
        appends=entry.get("appends", False),
        returns=returns,
    )


def _lookup(place: Place) -> Lookup:
    return Lookup(
        by=tuple(place.value["by"]),
        id_field=place.value["id"],
        not_found=place.get("notFound"),
        if_absent=place.get("ifAbsent"),
        if_malformed=place.get("ifMalformed"),
        loose_id=place.get("looseId", False),
    )


def _check_permission(entry: Place, contract: Contract, subject: tuple[str, ...]) -> None:
    permission = entry.value["permission"]
    if permission not in ("read", "request", "write"):
        return
    reads = permission == "read"
    if contract.limits.reads_only and not reads:
        entry["permission"].error("bad_tool", f"a {contract.name} pack only reads", "remove this tool")
    if entry.value["sideEffects"] == reads:
        message = "a read has no side effects, and a request or write always has"
        entry["sideEffects"].error("bad_tool", message, "correct `sideEffects` or `permission`")
    if not reads and entry.get("retries"):
        entry["retries"].error("bad_tool", f"a {permission} is never retried", "remove `retries`")
    for key, allowed in (("lookup", "read"), ("appends", "write")):
        if entry.get(key) and permission != allowed:
            entry[key].error("bad_tool", f"only a {allowed} tool can have `{key}`", f"remove `{key}`", key=True)
    if permission == "write" and not contract.limits.reads_only:
        missing = [name for name in subject if name not in entry.get("arguments", ())]
        if not subject:
            fix = "add `approval: {subject: […]}` to this file, naming the fields that an approval is about"
            entry["permission"].error("bad_tool", "a write needs an approval, and none is declared", fix)
        elif missing:
            message = "a write must name its approval's subject, so that the approval cannot be used on another"
            entry["arguments"].error("bad_tool", message, f"add {', '.join(missing)} to `arguments`")


def _collection(entry: Place, records: Shape | None) -> Shape | None:
    if records is None:
        if "contracts" not in entry.reader.unreadable:
            fix = "name their schema under `contract.records` in pack.yaml"
            entry["resource"].error("bad_tool", "this tool works on records, and the pack declares none", fix)
        return None
    entry["resource"].refers_to(records.resolve(records.schema).get("properties", {}), "list of records", "contracts")
    return records.part("properties", entry.value["resource"])


def _check_lookup(entry: Place, collection: Shape) -> None:
    record = collection.part("items")
    fields = None
    if record:
        fields = record.schema.get("properties")
    for place in entry["lookup"]["by"].items():
        if entry["arguments"]:
            place.refers_to(entry.get("arguments"), "argument", "tools")
    for place in (*entry["lookup"]["by"].items(), entry["lookup"]["id"]):
        if fields:
            place.refers_to(fields, f"field of {entry.get('resource')} called", "contracts")
