# The rows of gates.yaml that need no real question. Where a row depends on close scores, the words are invented and
# only `memory` gives them a meaning, so that the case holds when the examples change.
cases:
  - id: nothing-matched
    category: gate
    input: {query: 🦆🦆🦆}
    expect: {rule: nothing-matched, decision: handoff}

  - id: offer
    category: gate
    facts: Two topics are level.
    input:
      query: &invented zqa zqb zqc zqd zqe zqf zqg zqh
      memory:
        hours: &strong {zqa: 2, zqb: 2, zqc: 2, zqd: 2, zqe: 2, zqf: 2, zqg: 2, zqh: 2}
        fines: *strong
    expect: {rule: offer, decision: clarify, options: [fines, hours]}

  - id: several-questions
    category: gate
    input: {query: "What time do you close today? Also, how do I renew a book?"}
    expect: {rule: several-questions, decision: clarify, options: [hours, renewal]}

  - id: greeting
    category: gate
    input: {query: Good morning!}
    expect: {rule: greeting, decision: clarify, needsHuman: false}

  - id: thanks
    category: gate
    input: {query: "Great, thank you"}
    expect: {rule: thanks, decision: clarify, needsHuman: false}

  - id: low-confidence
    category: gate
    facts: One topic has a little for it, and out of scope far more.
    input:
      query: *invented
      memory: {hours: {zqa: 1}, oos: *strong}
    expect: {rule: low-confidence, decision: handoff}

  - id: no-evidence
    category: gate
    facts: The topic is certain, and none of its facts shares a word with the question.
    input:
      query: *invented
      memory: {renewal: *strong}
    expect: {rule: no-evidence, decision: handoff, intent: renewal}
