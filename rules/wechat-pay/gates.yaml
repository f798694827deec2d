# yaml-language-server: $schema=../../schemas/gates.schema.json
thresholds:
  # The best intent's probability, and its lead over the next, before an answer is given. Both come from
  # `rulebound calibrate wechat-pay evaluation/wechat-pay/calibration.csv --precision 0.97`. That target is above the
  # 90% that we want, because real questions are harder than those model-written ones.
  minConfidence: 0.59
  minMargin: 0.12
  # A second intent this likely is worth a clarifying question, whatever the first one has.
  rivalProbability: 0.2
  # How well the best fact must fit the question, from 0 to 1. Chosen on evaluation/wechat-pay/facts-development.csv.
  minRelevance: 0.42
  # With an error code that no fact mentions, the rest of the question must fit a fact almost word for word.
  minRelevanceWithUnknownCode: 0.9
  # Low on purpose: a missed fraud report costs far more than a needless handoff.
  minFraudProbability: 0.08

tables:
  - id: evidence-gate
    rows:
      - id: injection
        description: 疑似攻击，转人工，不做其他处理。An attack goes to a person, and nothing else is done with it.
        when: injection.matched
        then: {decision: handoff, reason: injection_blocked, message: blocked}

      - id: always-handoff
        description: 可能涉及欺诈，即使不排第一也转人工。A possible fraud report goes to a person, even from second place.
        when: ranking.alertProbability >= ranking.alertThreshold
        priority: 10
        then: {decision: handoff, reason: always_handoff, message: urgent, messageIfNotQueued: urgentNotQueued, cite: true}

      - id: person-requested
        description: 用户要求转人工。The user asks for a person.
        when: wantsPerson
        then: {decision: handoff, reason: person_requested, message: personRequested}

      - id: nothing-matched
        description: 没有任何词指向已知主题。No word points to any topic.
        when: ranking.intent == `null`
        then: {decision: handoff, reason: no_match, message: notUnderstood}

      - id: two-candidates
        description: 多半是两个主题之一，先问清楚。It is very likely one of two topics.
        when: >-
          (ranking.confidence < thresholds.minConfidence || ranking.margin < thresholds.minMargin
           || ranking.runnerUp >= thresholds.rivalProbability)
          && ranking.topTwo >= thresholds.minConfidence
        then: {decision: clarify, reason: ambiguous, message: clarify, options: 2}

      - id: three-candidates
        description: 多半是三个主题之一，先问清楚。It is very likely one of three topics.
        when: ranking.confidence < thresholds.minConfidence && ranking.topThree >= thresholds.minConfidence
        then: {decision: clarify, reason: ambiguous, message: clarify, options: 3}

      - id: low-confidence
        description: 超出范围，或把握不足。Out of scope, or too far from every topic.
        when: ranking.confidence < thresholds.minConfidence
        then: {decision: handoff, reason: low_confidence, message: notUnderstood}

      - id: unknown-code
        description: 问到的错误码不在该主题的资料里。It asks about an error code that none of the topic's facts mentions.
        when: evidence.unknownCode != `null` && evidence.relevance < thresholds.minRelevanceWithUnknownCode
        then: {decision: handoff, reason: unknown_code, message: unknownCode}

      - id: no-evidence
        description: 主题明确，但没有能回答它的事实。The topic is clear, but no fact fits.
        when: evidence.relevance < thresholds.minRelevance
        then: {decision: handoff, reason: no_evidence, message: noEvidence}

      - id: unofficial-answer
        description: 只有非官方来源，回答时提供人工入口。Unofficial sources alone, so a person is offered.
        when: "!(evidence.official)"
        then: {decision: answer, reason: unofficial_evidence, message: unofficialAnswer}

      - id: answer
        description: 主题明确，且有官方来源。The topic is clear, and an official source answers.
        then: {decision: answer, reason: evidence_found, message: answer}
