# When to answer, when to offer a choice, and when to hand off to a person.
thresholds:
  # The best intent's probability, before an answer is given. `rulebound calibrate` chooses it from labelled questions.
  minConfidence: 0.5
  # Its lead over the next intent. `calibrate` chooses this too.
  minMargin: 0.1
  # Where a topic has several facts: the chance that the first one answers. `calibrate` chooses it from a `facts` column.
  minFactConfidence: 0.6
  # How well a fact must fit the question to be given at all, from 0 to 1. A fact with `always: true` always fits.
  minRelevance: 0.2
  # The chance that one of the three likeliest answers is right, before they are offered. Low chances are underrated.
  minOfferConfidence: 0.1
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
        then: {decision: handoff, reason: always_handoff, message: urgent, messageIfNotQueued: urgentNotQueued, cite: true}

      - id: greeting
        description: The message only greets. language.yaml has the phrases.
        when: ranking.smallTalk == 'greeting'
        then: {decision: clarify, reason: greeting, message: greeting, options: 0}

      - id: thanks
        description: The message only thanks.
        when: ranking.smallTalk == 'thanks'
        then: {decision: clarify, reason: thanks, message: thanks, options: 0}

      - id: nothing-matched
        description: No word of the question points to any topic.
        when: ranking.intent == `null`
        then: {decision: handoff, reason: no_match, message: notUnderstood}

      - id: several-questions
        description: The message asks several things, so each is offered.
        when: evidence.questions > `1`
        then: {decision: clarify, reason: several_questions, message: severalQuestions, options: 3}

      - id: no-evidence
        description: The topic is clear, but no fact answers the question.
        when: >-
          ranking.confidence >= thresholds.minConfidence && ranking.margin >= thresholds.minMargin
          && evidence.relevance < thresholds.minRelevance
        then: {decision: handoff, reason: no_evidence, message: noEvidence}

      - id: answer
        description: The topic is clear, the asker has not turned it down, and one fact is clearly the answer.
        when: >-
          ranking.confidence >= thresholds.minConfidence && ranking.margin >= thresholds.minMargin
          && !(ranking.declined) && evidence.confidence >= thresholds.minFactConfidence
        then: {decision: answer, reason: evidence_found, message: answer}

      - id: offer
        description: No one answer is clear, but it may well be among three.
        when: evidence.offerConfidence >= thresholds.minOfferConfidence
        then: {decision: clarify, reason: ambiguous, message: clarify, options: 3}

      - id: low-confidence
        description: The question is out of scope, or too far from every answer.
        then: {decision: handoff, reason: low_confidence, message: notUnderstood}
