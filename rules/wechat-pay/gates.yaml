# yaml-language-server: $schema=../../schemas/gates.schema.json
thresholds:
  # The best intent's probability, and its lead over the next, before an answer is given.
  minConfidence: 0.55
  minMargin: 0.1
  # How well the best fact must fit the question, from 0 to 1.
  minRelevance: 0.35
  # Low on purpose: a missed fraud report costs far more than a needless handoff.
  minFraudProbability: 0.12

tables:
  - id: evidence-gate
    rows:
      - id: injection
        description: An attack goes to a person, and nothing else is done with it.
        when: injection.matched
        then: {decision: handoff, reason: injection_blocked, message: blocked}

      - id: always-handoff
        description: A possible fraud report goes to a person, with what to do now, even when it is not ranked first.
        when: ranking.alertProbability >= ranking.alertThreshold
        then: {decision: handoff, reason: always_handoff, message: urgent, cite: true}

      - id: nothing-matched
        description: No word of the question points to any topic.
        when: ranking.intent == `null`
        then: {decision: handoff, reason: no_match, message: notUnderstood}

      - id: two-candidates
        description: No topic is clear, but it is very likely one of two.
        when: >-
          (ranking.confidence < thresholds.minConfidence || ranking.margin < thresholds.minMargin)
          && ranking.topTwo >= thresholds.minConfidence
        then: {decision: clarify, reason: ambiguous, message: clarify, options: 2}

      - id: three-candidates
        description: No topic is clear, but it is very likely one of three.
        when: ranking.confidence < thresholds.minConfidence && ranking.topThree >= thresholds.minConfidence
        then: {decision: clarify, reason: ambiguous, message: clarify, options: 3}

      - id: low-confidence
        description: The question is out of scope, or too far from every topic.
        when: ranking.confidence < thresholds.minConfidence
        then: {decision: handoff, reason: low_confidence, message: notUnderstood}

      - id: no-evidence
        description: The topic is clear, but none of its facts fits the question.
        when: evidence.relevance < thresholds.minRelevance
        then: {decision: handoff, reason: no_evidence, message: noEvidence}

      - id: unofficial-answer
        description: An answer that rests on unofficial sources alone also offers a person.
        when: "!(evidence.official)"
        then: {decision: answer, reason: unofficial_evidence, message: unofficialAnswer}

      - id: answer
        description: The topic is clear, and an official source answers the question.
        then: {decision: answer, reason: evidence_found, message: answer}
