# yaml-language-server: $schema=../../schemas/gates.schema.json
thresholds:
  # An answer needs a likely topic with a lead over the next, and within it a fact that is likely the right one.
  # docs/benchmarks.md says how these three were chosen.
  minConfidence: 0.6
  minMargin: 0.12
  minFactConfidence: 0.8
  # How well a fact must fit the question to be given at all, from 0 to 1.
  minRelevance: 0.3
  # The chance that one of the three likeliest facts is right, before they are offered.
  minOfferConfidence: 0.1
  # An error code that no fact mentions goes to a person once the topic is this likely, unless the rest of the question
  # leaves next to no doubt about a fact.
  minConfidenceForUnknownCode: 0.5
  minFactConfidenceWithUnknownCode: 0.98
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

      - id: greeting
        description: 只是打招呼。The message only greets.
        when: ranking.smallTalk == 'greeting'
        then: {decision: clarify, reason: greeting, message: greeting, options: 0}

      - id: thanks
        description: 只是道谢。The message only thanks.
        when: ranking.smallTalk == 'thanks'
        then: {decision: clarify, reason: thanks, message: thanks, options: 0}

      - id: nothing-matched
        description: 没有任何词指向已知主题。No word points to any topic.
        when: ranking.intent == `null`
        then: {decision: handoff, reason: no_match, message: notUnderstood}

      - id: several-questions
        description: 一条消息问了几件事，逐一列出。The message asks several things, so each is offered.
        when: evidence.questions > `1`
        then: {decision: clarify, reason: several_questions, message: severalQuestions, options: 3}

      - id: unknown-code
        description: 问到的错误码不在该主题的资料里。It asks about an error code that none of the topic's facts mentions.
        when: >-
          evidence.unknownCode != `null` && ranking.confidence >= thresholds.minConfidenceForUnknownCode
          && !(evidence.byCode) && evidence.confidence < thresholds.minFactConfidenceWithUnknownCode
        then: {decision: handoff, reason: unknown_code, message: unknownCode}

      - id: unofficial-answer
        description: 只有非官方来源，回答时提供人工入口。Unofficial sources alone, so a person is offered.
        when: >-
          ranking.confidence >= thresholds.minConfidence && ranking.margin >= thresholds.minMargin
          && !(ranking.declined) && evidence.confidence >= thresholds.minFactConfidence && !(evidence.official)
        then: {decision: answer, reason: unofficial_evidence, message: unofficialAnswer}

      - id: answer
        description: 主题和事实都明确，且有官方来源。The topic and the fact are clear, and the source is official.
        when: >-
          ranking.confidence >= thresholds.minConfidence && ranking.margin >= thresholds.minMargin
          && !(ranking.declined) && evidence.confidence >= thresholds.minFactConfidence
        then: {decision: answer, reason: evidence_found, message: answer}

      - id: offer
        description: 没有一条明确的答案，列出最可能的几条。No one fact is clearly it, so the likeliest are offered.
        when: evidence.offerConfidence >= thresholds.minOfferConfidence
        then: {decision: clarify, reason: ambiguous, message: clarify, options: 3}

      - id: no-evidence
        description: 主题明确，但没有能回答它的事实。The topic is clear, but no fact fits.
        when: ranking.confidence >= thresholds.minConfidence && ranking.margin >= thresholds.minMargin
        then: {decision: handoff, reason: no_evidence, message: noEvidence}

      - id: low-confidence
        description: 超出范围，或把握不足。Out of scope, or too far from every topic.
        then: {decision: handoff, reason: low_confidence, message: notUnderstood}
