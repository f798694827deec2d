"""Reads the knowledge graph: sources, nodes, and the edges that lead to them."""

from collections.abc import Collection, Mapping

from rulebound.core.pack.reader import Place, Reader
from rulebound.diagnostics import did_you_mean
from rulebound.knowledge.model import Edge, Fact, Graph, Source
from rulebound.knowledge.pack.translations import read_translations
from rulebound.knowledge.pack.vocabulary import matchable
from rulebound.knowledge.text.language import Language

_Facets = Mapping[str, Mapping[str, tuple[str, ...]]]


def read_graph(reader: Reader, intents: Collection[str], language: Language) -> Graph:
    sources = reader.by_id(reader.entries("knowledge", "sources"), "source", _source)
    facets = reader.by_id(reader.entries("knowledge", "facets"), "facet", lambda entry: _facet(entry, language))
    entries = reader.entries("knowledge", "nodes")
    nodes = reader.by_id(entries, "node", lambda entry: _node(entry, sources, intents, facets, language))
    origins = {*intents, *nodes}
    edges: dict[str, dict[str, Edge]] = {}
    for entry in reader.entries("knowledge", "edges"):
        known_origin = entry["from"].refers_to(origins, "intent or node", "intents", "knowledge")
        for target in entry["to"].items() or [entry["to"]]:
            if not target.refers_to(nodes, "node", "knowledge") or not known_origin:
                continue
            edge = Edge(entry.get("from"), entry.get("relation"), target.value, entry.get("weight", 1))
            if edge.origin == edge.target:
                target.error("duplicate_edge", f"`{edge.origin}` leads to itself", "remove this edge")
            elif edges.setdefault(edge.origin, {}).setdefault(edge.target, edge) is not edge:
                target.error("duplicate_edge", f"`{edge.origin}` already leads to `{edge.target}`", "keep one edge")
    return Graph(sources, nodes, {origin: tuple(leaving.values()) for origin, leaving in edges.items()}, facets)


def _source(entry: Place) -> Source:
    return Source(
        entry.value["id"], entry.value["title"], entry.get("url"), entry.value["official"], read_translations(entry)
    )


def _facet(entry: Place, language: Language) -> dict[str, tuple[str, ...]]:
    values = {}
    for value, terms in entry["values"].fields().items():
        for term in terms.items():
            matchable(term, term.value, language)
        values[value] = tuple(terms.value)
    return values


def _applies_to(place: Place, facets: _Facets) -> dict[str, tuple[str, ...]]:
    found = {}
    for facet, named in place.fields().items():
        if facet in facets:
            values = named.items() or [named]
            found[facet] = tuple(each.value for each in values if each.refers_to(facets[facet], facet, "facets"))
        elif facet not in place.reader.unbuilt and "knowledge" not in place.reader.unreadable:
            fix = did_you_mean(facet, facets) or "declare it under `facets`, with the terms that state each value"
            named.error("unknown_id", f"there is no facet `{facet}`", fix, key=True)
    return found


def _node(
    entry: Place, sources: Collection[str], intents: Collection[str], facets: _Facets, language: Language
) -> Fact:
    entry["source"].refers_to(sources, "source", "knowledge")
    if entry.get("id") in intents:
        message = f"`{entry.get('id')}` is also an intent, so an edge from it would be ambiguous"
        entry["id"].error("duplicate_id", message, "give the node another id")
    for code in entry["codes"].items():
        matchable(code, code.value, language)
    return Fact(
        id=entry.value["id"],
        text=entry.value["text"],
        source=entry.value["source"],
        volatile=entry.get("volatile", False),
        note=entry.get("note", ""),
        codes=tuple(entry.get("codes", ())),
        asks=tuple(entry.get("asks", ())),
        always=entry.get("always", False),
        question=entry.get("question", ""),
        leads=entry.get("leads", True),
        applies_to=_applies_to(entry["appliesTo"], facets),
        translations=read_translations(entry),
    )
