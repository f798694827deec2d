# The stages of a run, in order. Each can read the input, and what the stages before it found.
stages:
  - id: injection
    kind: scan
    description: A query that matches a pattern of injection.yaml is blocked, and nothing more is done with it.
    text: input.query

  - id: ranking
    kind: classify
    description: Ranks the intents on examples, keywords and reviewed memory.

  - id: evidence
    kind: expand
    description: Finds the facts that fit the question, to give or to offer.
    tools: {facts: read_topic, links: follow_links, sources: read_sources}
    minRelevance: thresholds.minRelevance
    maxFacts: 2

  - id: verdict
    kind: decide
    table: evidence-gate

  - id: reply
    kind: respond

  - id: learning
    kind: remember

# A rule that fails is never skipped: the question goes to a person.
onError:
  then: {reason: rule_error, message: ruleError}
