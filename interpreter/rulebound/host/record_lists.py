"""Reads the lists in a file of records, and says when two records are the same one."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from rulebound.core.documents.digests import digest_of
from rulebound.core.documents.shape import Shape
from rulebound.core.engine.values import plain
from rulebound.core.expressions.indexed import loose
from rulebound.core.pack.model import Lookup, Pack
from rulebound.diagnostics import InputError, Problem

Record = dict[str, Any]
Key = tuple[str, ...]


@dataclass(frozen=True)
class Malformed:
    """A record that breaks the contract, in a list whose look-ups can fail for it alone."""

    resource: str
    record: Record
    problem: Problem


@dataclass
class RecordLists:
    sound: dict[str, list[Record]]
    malformed: list[Malformed] = field(default_factory=list)


def key_of(record: Mapping[str, Any], names: tuple[str, ...]) -> Key:
    return tuple(str(plain(record.get(name))) for name in names)


def lookups_in(pack: Pack, resource: str) -> list[Lookup]:
    return [tool.lookup for tool in pack.toolset.tools.values() if tool.lookup and tool.resource == resource]


def record_key(pack: Pack, resource: str, fields: Mapping[str, Any]) -> Key:
    """The same for a record that a run has written and for the copy of it in a later export."""
    lookups = lookups_in(pack, resource)
    for lookup in lookups:
        if lookup.loose_id:
            return (*key_of(fields, lookup.by), loose(str(plain(fields.get(lookup.id_field)))))
    if pack.toolset.subject or not lookups:
        return key_of(fields, pack.toolset.subject)
    return key_of(fields, (*lookups[0].by, lookups[0].id_field))


def read_lists(pack: Pack, shape: Shape, given: Mapping[str, Any]) -> RecordLists:
    """Raises `InputError` unless each mistake lies in a record that can be set aside."""
    tidied, problems = shape.read(dict(given))
    lists = RecordLists(tidied)
    if problems:
        kept = {name: _sift(pack, shape, name, records, lists.malformed) for name, records in given.items()}
        lists.sound, remaining = shape.read(kept)
        if remaining:
            # The first reading's, whose places count every record.
            raise InputError(*problems)
    for resource, records in lists.sound.items():
        if any(lookup.loose_id for lookup in lookups_in(pack, resource)):
            lists.sound[resource] = _without_copies(pack, shape, resource, records)
    return lists


def _sift(pack: Pack, shape: Shape, resource: str, records: Any, malformed: list[Malformed]) -> Any:
    """The list without the records that are set aside, which go to `malformed`."""
    lookups = lookups_in(pack, resource)
    record_shape = shape.part("properties", resource, "items")
    if not lookups or not all(lookup.if_malformed for lookup in lookups):
        return records
    if record_shape is None or not isinstance(records, list):
        return records
    kept = []
    for position, record in enumerate(records):
        tidied, problems = record_shape.read(record)
        if problems and all(_can_do_without(lookup, tidied, problems) for lookup in lookups):
            place = f"{resource}[{position}].{problems[0].field}".rstrip(".")
            malformed.append(Malformed(resource, tidied, replace(problems[0], field=place)))
        else:
            kept.append(record)
    return kept


def _can_do_without(lookup: Lookup, record: Any, problems: list[Problem]) -> bool:
    """A list that lacks a record would pass for complete, so it must be known which list that is."""
    if not isinstance(record, dict):
        return False
    if lookup.not_found:
        return True
    faulty = {problem.field for problem in problems}
    return all(name in record and name not in faulty for name in lookup.by)


def _without_copies(pack: Pack, shape: Shape, resource: str, records: list[Record]) -> list[Record]:
    """A copy has the same key, and agrees in every other field that the contract names."""
    record_shape = shape.part("properties", resource, "items")
    declared = {}
    if record_shape:
        declared = record_shape.schema.get("properties", {})
    ids = {lookup.id_field for lookup in lookups_in(pack, resource) if lookup.loose_id}
    compared = [name for name in declared if name not in ids]
    first: dict[tuple[Key, str], Record] = {}
    for record in records:
        contents = digest_of(plain([record.get(name) for name in compared]))
        first.setdefault((record_key(pack, resource, record), contents), record)
    return list(first.values())
