# yaml-language-server: $schema=../../schemas/pipeline.schema.json
stages:
  - id: injection
    kind: scan
    description: A query that matches a pattern is blocked, and the later stages do nothing with it.
    text: input.query

  - id: ranking
    kind: classify
    description: Expands synonyms, and ranks the intents on examples, keywords and reviewed memory.

  - id: evidence
    kind: expand
    description: Finds the facts that fit the question's own words or error code.
    tools: {facts: read_topic, links: follow_links, sources: read_sources}
    minRelevance: thresholds.minRelevance
    maxFacts: 3
    follow: [explained_by]

  - id: personRequest
    kind: derive
    lazy: true
    description: Whether the user asks for a person, as the replies invite them to.
    values:
      wantsPerson: >-
        matches(input.query, '(?i)[转轉找要接]接?(个|個|一下)?(人工|真人)(客服|服务|服務|坐席|[^审審处處核对對操]|$)|^\s*(人工|真人)(客服)?\s*$|(talk|speak|transfer me|connect me) (to|with) (a |an )?(real |live )?(human|person|agent|someone)')

  - id: verdict
    kind: decide
    table: evidence-gate

  - id: reply
    kind: respond

  - id: learning
    kind: remember

onError:
  then: {reason: rule_error, message: ruleError}
