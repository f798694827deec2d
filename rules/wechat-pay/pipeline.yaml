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
    description: Finds the facts that fit the question's words, its error code and what it states, to give or to offer.
    tools: {facts: read_topic, links: follow_links, sources: read_sources}
    minRelevance: thresholds.minRelevance
    maxFacts: 3
    follow: [explained_by]
    # A word in capitals, or a number, counts as an error code only where the question treats it as one. Elsewhere it
    # is more often the name of a setting or a library.
    codePatterns:
      # 返回 SOME_CODE
      - '(?:返回|[报報]|[错錯][误誤]?[码碼]?|提示|出[现現]|遇到|\b(?i:(?:err(?:or)?_?)?code|error|returns?|returned|got|get|getting|gives|says))[的是为為了个個:="''“「 ]{0,6}(?:\d{3} )?(?:><!\[CDATA\[|>)?([A-Z]{2,}(?:_[A-Z0-9]+)+|[A-Z]{9,})\b'
      # SOME_CODE 怎么解决
      - '\b([A-Z]{2,}(?:_[A-Z0-9]+)+|[A-Z]{9,})["''”」 ]{0,3}(?:是?(?:什[么麼]|啥)(?:意思|[错錯]|原因)|[这這][个個][报報]?[错錯]|怎[么麼](?:解[决決]|[处處]理|回事)|(?i:error|mean)\b)'
      # errcode 12345
      - '(?:[错錯][误誤][码碼]|[报報][错錯]|\b(?i:err(?:or)?[_ ]?code))[的是为為:="'' ]{0,6}-?(\d{5,9})\b'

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
