# When to answer, when to ask back, and when to hand off to a person.
thresholds:
  # The best intent's probability, and its lead over the next, before an answer is given.
  # `rulebound calibrate` chooses these two from labelled questions.
  minConfidence: 0.5
  minMargin: 0.1
  # How much of the question the best fact must cover, from 0 to 1. A fact with `always: true` always fits.
  minRelevance: 0.2
  minUrgentProbability: 0.15  # Low on purpose: a missed emergency costs more than a needless handoff.

tables:
  # The first row whose `when` holds decides. `message` names a text in messages.yaml.
  - id: evidence-gate
    rows:
      - id: injection
        description: An attack goes to a person.
        when: injection.matched
        then: {decision: handoff, reason: injection_blocked, message: blocked}

      - id: always-handoff
        description: An intent with `alwaysHandoff` goes to a person from its own threshold, even when it is not first.
        when: ranking.alertProbability >= ranking.alertThreshold
        then: {decision: handoff, reason: always_handoff, message: urgent, cite: true}

      - id: nothing-matched
        description: No word of the question points to any topic.
        when: ranking.intent == `null`
        then: {decision: handoff, reason: no_match, message: notUnderstood}

      - id: two-candidates
        description: No topic is clear, but it is likely one of two.
        when: >-
          (ranking.confidence < thresholds.minConfidence || ranking.margin < thresholds.minMargin)
          && ranking.topTwo >= thresholds.minConfidence
        then: {decision: clarify, reason: ambiguous, message: clarify, options: 2}

      - id: three-candidates
        description: No topic is clear, but it is likely one of three.
        when: ranking.confidence < thresholds.minConfidence && ranking.topThree >= thresholds.minConfidence
        then: {decision: clarify, reason: ambiguous, message: clarify, options: 3}

      - id: low-confidence
        description: The question is out of scope, or too far from every topic.
        when: ranking.confidence < thresholds.minConfidence || ranking.margin < thresholds.minMargin
        then: {decision: handoff, reason: low_confidence, message: notUnderstood}

      - id: no-evidence
        description: The topic is clear, but no fact answers the question.
        when: evidence.relevance < thresholds.minRelevance
        then: {decision: handoff, reason: no_evidence, message: noEvidence}

      - id: answer
        description: The topic is clear, and a fact with a source answers the question.
        then: {decision: answer, reason: evidence_found, message: answer}
