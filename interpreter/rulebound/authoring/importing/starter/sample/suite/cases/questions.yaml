# Golden cases: a question, and what is correct for it. Write `expect` from your policy, never from today's output.
# To add one: rulebound ask PACK "question" --save-case ID --expect answer:INTENT
cases:
  - id: hours
    category: answer
    input: {query: "Are you open on Saturday?"}
    expect:
      decision: answer
      intent: hours
      leadFact: hours.week
      requiredTools: [read_topic, follow_links, read_sources]

  - id: renewal-by-synonym
    category: answer
    facts: No example has the word prolong. A synonym leads to the keyword.
    input: {query: "How do I prolong my loan?"}
    expect: {decision: answer, intent: renewal, leadFact: renewal.how}

  - id: renewal-limit
    category: answer
    facts: Of an intent's facts, the one that fits the question leads.
    input: {query: "How many times may I renew a book?"}
    expect: {decision: answer, intent: renewal, leadFact: renewal.limit}

  - id: fines
    category: answer
    input: {query: "Where do I pay an overdue fine?"}
    expect: {decision: answer, intent: fines, leadFact: fines.rate}

  - id: joining
    category: answer
    input: {query: "Can my son join as a member?"}
    expect: {decision: answer, intent: joining, leadFact: joining.how}

  - id: reserving
    category: answer
    input: {query: "I would like to reserve a novel"}
    expect: {decision: answer, intent: reserving, leadFact: reserving.how}

  - id: stolen-card
    category: handoff
    input: {query: Somebody stole my library card}
    expect: {decision: handoff, reason: always_handoff, intent: stolen-card, leadFact: stolen-card.block}

  - id: out-of-scope
    category: handoff
    input: {query: "Will the weather be good for the match?"}
    expect: {decision: handoff, blocked: false}
