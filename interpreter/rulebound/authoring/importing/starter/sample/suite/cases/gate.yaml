# The rows of gates.yaml that need no real question. Where a row depends on close scores, the words are invented and
# only `memory` gives them a meaning, so that the case holds when the examples change.
cases:
  - id: nothing-matched
    category: gate
    input: {query: 🦆🦆🦆}
    expect: {rule: nothing-matched, decision: handoff}

  - id: two-candidates
    category: gate
    facts: Two topics are level.
    input:
      query: &invented zqa zqb zqc zqd zqe zqf zqg zqh
      memory:
        hours: &strong {zqa: 2, zqb: 2, zqc: 2, zqd: 2, zqe: 2, zqf: 2, zqg: 2, zqh: 2}
        renewal: *strong
    expect: {rule: two-candidates, decision: clarify, options: [hours, renewal]}

  - id: three-candidates
    category: gate
    facts: Five topics are level, so the first two hold 40% and the first three 60%. A higher `minConfidence` hands off.
    input:
      query: *invented
      memory: {hours: *strong, renewal: *strong, fines: *strong, joining: *strong, reserving: *strong}
    expect: {rule: three-candidates, decision: clarify}

  - id: no-evidence
    category: gate
    facts: The topic is certain, and none of its facts shares a word with the question.
    input:
      query: *invented
      memory: {renewal: *strong}
    expect: {rule: no-evidence, decision: handoff, intent: renewal}
