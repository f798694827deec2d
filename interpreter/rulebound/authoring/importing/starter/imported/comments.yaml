# The comment at the top of each file that `init --from` writes.
intent: |
  `examples` are questions as people type them; `rulebound fit` turns them into weights.lock.
  `label` is what customers see when this entry is offered. `rulebound sync` keeps what you add here.
  To reroute a question at once, add a word of it under `keywords`, with a weight: `keywords: {word: 3}`.
outOfScope: |
  Questions that this pack should not answer. Those that resemble your topics teach it most.
sources: |
  Where the answers come from. An answer without a link cites the file that it was imported from.
  Nothing has checked these sources: set `official: true` on those that you can vouch for.
answers: |
  An answer is made of these facts, word for word. One with `always: true` is given for every question of its intent.
  Otherwise the fact is chosen whose text and `asks` fit the question.
noAnswers: |
  An intent without a fact still routes, and its questions are handed off. To answer them, fill this in:

  sources:
    - {id: handbook, title: Our handbook, url: "https://example.org/handbook", official: true}
  nodes:
    - {id: first-answer, text: What to tell the user., source: handbook, always: true}
  edges:
    - {from: THE ID OF AN INTENT, relation: answered_by, to: first-answer}
synonyms: |
  A term found in a text adds its token to that text, so one keyword or example covers them all.
  A group is written `- {token: colour, terms: [color, hue]}`.
cases: |
  One example of each label, with what its row says is correct. The pack was fitted on these, so they catch an edit
  that breaks an intent, and say nothing of accuracy: `rulebound evaluate` measures that, on other questions.
  To add a case: rulebound ask PACK "question" --save-case ID --expect answer:INTENT
sheetGates: |
  The rows of your sheet, and its numbers by name. The first row whose `when` holds decides.
  Change the sheet and run `rulebound sync`, or edit here: `sync` keeps your edits, and stops where both sides changed.
sheetPipeline: |
  A run finds the row that decides, and gives its outcome as the result. If a rule fails, `onError` is the result.
sheetInput: |
  What a caller sends: a field for each condition column. Other fields, such as an id, are allowed and not read.
sheetResult: |
  What a caller gets: a field for each outcome column, which is null where its cell is blank.
sheetCases: |
  An input from the middle of each row, with the outcome that the sheet states. `rulebound sync` keeps those whose id
  starts with `row-` in step with the sheet, and leaves any others alone.
