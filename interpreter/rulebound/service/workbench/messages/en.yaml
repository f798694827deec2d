# The workbench's wording in English. `{name}` is filled in, and `one | several` is chosen by `n`.
tag: en-GB
other:
  code: zh
  name: 中文
frame:
  skip: Skip to the content
  pack: Pack
  pages: Pages
  guest: Guest
  appearance: Appearance
  working: Working…
  failed: The service did not answer. What you typed is still here; check that the service is running, and try again.
  copy: Copy
  copied: Copied
  stale: The latest rules could not be loaded, so version {version} still answers.
  fix: 'Fix:'
  'yes': 'Yes'
  'no': 'No'
  none: none
  back: Back to the list
theme:
  system: As the system
  light: Light
  dark: Dark
role:
  owner: Owner
  reviewer: Reviewer
  none: No role
sign_in:
  title: Sign in
  out: Sign out
  other: Use another token
  token: Token or ready link
  help: Paste your token, or the link that `rulebound serve` printed when it started.
  expired: This link no longer works. The service makes a new one each time it starts.
  unknown: This token is not known.
status:
  title: This page cannot be shown
  home: Go to Ask
  '400': This input cannot be read.
  '401': You are not signed in. Sign in from another tab, and send this again.
  '403': Your token does not have the role for this.
  '404': There is nothing at this address.
  '409': This cannot be done as things stand.
  '422': This input cannot be used.
  other: The service could not do this.
  too_large: This is more than can be sent at once. What you typed is still here.
  too_fast: Too many requests at once. Try again in a moment.
  fault: This is a fault in Rulebound, and the service's log has the details. What you typed is still here.
done:
  closed: Resolved.
  approved: Approved.
  rejected: Rejected.
  undone: The correction is undone.
  drafted: Your draft is up to date. No answer changes until you save it.
  saved: The rules are saved.
  discarded: Discarded.
  accepted: The snapshots are accepted.
  case_added: The golden case is saved.
  released: The release is made. It answers once you activate it.
  activated: The release is active.
  rolled_back: Rolled back.
  restored: The saved rules are those of the active release again. Bring the golden cases' snapshots along below.
  several: Done.
  case_changed: The golden case is changed, under a new version of the suite.
  case_retired: The golden case is retired, under a new version of the suite.
refused:
  blank: Type a question first.
  choose_intent: Choose one of the pack's intents.
  choose_snapshots: Tick the snapshots to accept.
  long_note: A note can have up to {most:,} characters.
  file_name: "`{name}` is not a file that can be edited here. Use a rule file's name, such as `gates.yaml` or `intents/name.yaml`."
  moved_on: '`{name}` has changed since this page was opened. Copy what you typed, reload, and make the edit again.'
  draft_moved_on: Your draft has changed since this page was opened. Reload to see it.
  rules_moved_on: The saved rules have changed since this page was opened. Reload, and compare them again.
  snapshots_moved_on: These results have changed since this page was opened. Reload to see them.
  switched: Another release has been activated since this page was opened. Reload to see it.
  twice: '`{name}` is listed twice. Keep one.'
  already_example: This question is already an example of `{name}`.
  half_group: The group of `{name}` needs both a shared token and at least one term.
  not_a_number: '`{name}` needs a number such as 0.5 or 5000, and has “{value}”.'
  choose_items: Tick the items first.
  conflict: Someone else has changed the same lines of `{files}` since your edit began. On the Draft page, keep your version of that file or discard it.
  saved_meanwhile: '`{files}` changed while your draft was being saved, so nothing was written. Save again.'
  name_taken: There is already a file `{name}`. Choose another name.
  choose_file: Choose a file first.
  plan_moved_on: The file or the rules have changed since this plan was made. Show the plan again.
  row_id: Every row needs an id, such as `large-refund`.
  no_field: Say which field should be “{value}”.
  not_json: '`{name}` must be a JSON object. Look at its line {line}.'
decision:
  answer: Answer
  clarify: Clarify
  handoff: Hand off
  blocked: Blocked
  offer: Offer
  small_talk: Small talk
intent:
  none: No intent
  oos: Out of scope
  choose: Choose…
  unlabelled: Leave unlabelled
  right: Right intent
input:
  text: Text
  accepted: Accepted
  refused: Not accepted
  knowledge: text, JSON, human review
  own_contract: JSON with text in it, human review
  others: image, audio, video, digital human
ask:
  title: Ask
  mode: Kind of input
  question: Question
  json: Input as JSON
  placeholder: Type a question, or paste an error
  keys: Enter runs it. Shift + Enter adds a line.
  run: Run
  baseline: Everyday cases
  stress: Hard cases
  empty_title: One input, one decision
  empty: 'Run an input or pick a preset to see what is decided, and each stage that led there. This is not a chat: every run stands alone.'
  confidence: Confidence
  sources: Sources
  official: Official
  unofficial: Unofficial
  volatile: may have changed
  rule: Decided by
  rule_failed: 'The rule `{name}` failed:'
  queued: Sent to the review queue.
  open_item: Open it
  raw: Raw JSON
  raw_help: The same result as from
  queued_before: It was in the review queue already, and was not added again.
  approved: This request is approved already. Send it again with its approval id to have it posted.
  resolved: A reviewer has dealt with this already.
  offers: Choose one
  person: Ask a person
  person_message: Anything to add? (optional)
  extras: 'Also sent, until you change the question:'
stage:
  title: How it was decided
  scan: Injection scan
  classify: Intents
  expand: Graph path
  decide: Gate
  respond: Response
  remember: Memory
  derive: values
  call: calls
  authorize: approval check
  clear: counts for later inputs
  unneeded: Not needed
  skipped: Skipped
  valid: Valid
  invalid: No valid approval
  matched: Matched
  clean: Nothing found
  tokens: 'Tokens added by synonyms:'
  score: the rest {rest} · score {score}
  bars: 'Marked: the evidence for the first intent. The line is the least confidence, {limit}. Open a row for its weights.'
  no_intent: No word points to any intent.
  no_facts: No fact fits the question.
  held: Decides
  passed: 'No'
  untried: '{n} later row was not tried. | {n} later rows were not tried.'
  fields: The result's fields were filled in from the values above.
  worded: Worded by the pack's messages, citing {n} fact. | Worded by the pack's messages, citing {n} facts.
  whole_facts: These facts in full
origin:
  examples: examples
  answer: answer's text
  related: related word
  question: chosen question
  keyword: keyword
  memory: memory
tool:
  title: Tool calls
  budget: The budget is {n} call in a run. | The budget is {n} calls in a run.
  none: No tool was called.
  read: read
  request: request
  write: write
  ok: ok
  error: error
  refused: refused
  attempt: attempt {n}
feedback:
  none: No correction came with this run, so nothing changed.
  applied: The correction changed the memory in this result only. The stored memory is as it was.
  pending_review: The correction waits for a reviewer.
  prediction_mismatch: The correction names another prediction than this run's, so it was not applied.
  blocked: Nothing is learnt from a blocked input.
  nothing_learnt: The correction taught nothing new, so the memory is as it was.
correct:
  title: Wrong intent?
  help: A correction changes the stored memory only once a reviewer approves it.
  send: Send for review
  try: Try it without storing
  see: See before and after
  again: Ask again with this memory
  trial: A trial with the corrected memory. Nothing is stored, logged or sent to anyone.
  nothing: This correction would teach nothing new.
fixture:
  title: Coverage and accuracy by threshold
  synthetic: Synthetic data
  help: Drawn from a saved fixture of {n} made-up samples. No model produced them, and the slider changes no decision.
  curve: Coverage and accuracy of the synthetic fixture, at thresholds from 0 to 1
  threshold: Threshold
  coverage: Coverage
  accuracy: Accuracy
memory:
  title: Memory
  empty: The memory is empty.
  help: Each approved correction appears here with who approved it, and can be undone.
  intent: Intent
  token: Token
  before: Before
  after: After
  more: '{n} more'
  now: Stored weights
  history: Corrections
  learnt: Remembered
  undo: Undo
  undone: Undone
  undone_by: Undone by {who}
  private: Of the stored memory, you see only the words of your own question.
kind:
  any: All kinds
  handoff: Handoff
  blocked: Blocked
  correction: Correction
  approval: Approval
  unknown_write: Unknown write
state:
  open: Waiting
  approved: Approved
  rejected: Rejected
  closed: Resolved
review:
  title: Review
  open: Waiting
  all: All
  kinds: Kinds of item
  items: The queue
  empty_title: Nothing is waiting
  empty: Handoffs, blocked inputs, corrections and approval requests arrive here.
  masked: Text here has been through the pack's masks.
  export: 'Export the log:'
  handoff: Handed off to a person
  blocked: Blocked input
  correction: Proposed correction
  approval: Approval request
  errors: 'Flagged:'
  input: What was sent in
  proposed: Proposed
  why: Why
  told: The reply
  candidates: Closest intents
  note: Note (optional)
  teach_memory: Also correct the stored memory with this intent
  close: Resolve
  approve: Approve
  reject: Reject
  next: Next item
  try: Open in Ask
  needs_role: Only a reviewer with the approval role `{role}` can decide this.
  needs_reviewer: Only a reviewer can resolve this.
  resolved_approved: Approved by {who}
  resolved_rejected: Rejected by {who}
  resolved_closed: Resolved by {who}
  unposted: Not posted
  none_unposted: No approval waits to be posted
  unposted_help: An approved request is listed here until its second pass has run.
  unknown_write: A write with an unknown result
  priority: Priority
  priority_is: Priority {n}
  reference: Reference
  earlier: Asked just before
  message: They add
  search: Search
  search_help: Words, a number or a reference
  reason: Reason
  any_reason: Any reason
  mine: Only my roles
  clear: Clear
  no_match: Nothing matches
  no_match_help: Other items may be waiting. Clear the search and the filters to see them.
  range: '{first}–{last} of {total}'
  pages: Pages of the queue
  previous_page: Previous page
  next_page: Next page
  steps: Previous and next item
  previous: Previous item
  keys: '`j` next · `k` previous · `x` tick · `/` search'
  tick: Tick {name}
  tick_page: Tick this page
  ticked: 'Ticked:'
  label_all: Label them all as
  note_all: A remark on them all (optional)
  close_ticked: Resolve ticked
  approve_ticked: Approve ticked
  reject_ticked: Reject ticked
  one_by_one: Requests are approved one by one.
  resolved_several: '{n} item is resolved. | {n} items are resolved.'
  left: '{n} could not be resolved this way, and is as it was. | {n} could not be resolved this way, and are as they were.'
  see_last: Go back to that item
approval:
  title: Approval id
  spent: Used
  unspent: Not used yet
  help: Give this id to the system that asked, or run the second pass here. It works once, and only for what was approved.
  no_action: 'The rules have nothing to carry out for this request: the decision is recorded, with no approval id and no second pass.'
  masked: Parts of this input were masked when it was stored. Put the real values back before you run it.
  run: Run the second pass
  rejected_before: A request about this was rejected before | {n} requests about this were rejected before
  will: 'Approve issues an id that allows `{allowed}` once. Nothing is posted yet: the input is first sent again with that id, and the rules may then call `{tools}`.'
  will_record: Approve only records your decision. The rules have nothing to carry out for this request, so nothing is posted.
  will_not_post: This has been posted already. Approve records your decision, and cannot have it posted again.
  closed: Closed, because this was posted under another request.
  superseded: This was posted under another approval, so this id allows nothing.
insights:
  title: Insights
  period: Period
  days: "{n} days"
  by_day: By day and release
  plot: A plot of how runs ended, by day and release. The tables below have its figures.
  figures: Figures for each day
  day: Day (UTC)
  release: Release
  runs: Runs
  no_runs: No traffic in this period
  no_runs_help: What this pack is sent appears here. A trial that stores nothing does not count.
  facts: Facts
  rows: Rows
  use: "{used} used, {unused} never used"
  most_used: Most used
  never_used: Never used in this period
  first: What to fix first
  first_help: The questions that were handed off or left unclear, largest group first. They are masked, and blocked ones are left out. Nothing is learnt until you add it to your draft and save that.
  teach_help: Grouping by meaning finds far more, and takes longer, since it runs a model on the server.
  no_teach: Grouping by meaning finds far more. It needs the `teach` extra on the server.
  by_words: Group by wording
  by_meaning: Group by meaning
  answered_now: "{n} question that went unanswered is answered by the rules as you have them now. | {n} questions that went unanswered are answered by the rules as you have them now."
  add_to: Add these as examples of “{name}”
  gap: "Nothing answers this: write an entry"
  asked: "asked once | asked {n:,} times"
  more: "{n} more"
  more_later: "Other wordings, not listed: {n:,}. Those that are still unanswered come up once you have added these."
  smaller: "Smaller groups, which come up as you deal with these: {n:,}."
  write: Write an entry
  nearest: "Nearest topic:"
  examples_of: As examples of
  or_examples_of: Or add them as examples of
  tick_all: Tick every proposal
  accept: Add ticked to draft
  tick_some: Tick at least one group, and one of its questions.
  choose_answer: Choose what the questions of group {n} are examples of, or untick it.
  nothing: Nothing to fix
  nothing_help: No question of this period is still unanswered, apart from those that are blocked, out of scope or meant for a person.
  outcome:
    answered: Answered
    offered: Offered
    handed_off: Handed off
    small_talk: Small talk
    decided: Decided by the rules
teach:
  needs_owner: An owner can turn this question into an example or a golden case. Label it, and they will see your label.
  example: Turn it into an example
  example_help: An example teaches the pack to route questions like this one. Take out anything personal first.
  case: Turn it into a golden case
  case_help: A golden case states what is right, and no release is made while it fails. It is saved to the suite at once.
  case_id: Case id
  decision: Expected decision
  intent: Expected intent
  any_intent: Any
  save_case: Save the case
rules:
  title: Rules
  intents: Intents
  synonyms: Synonyms
  thresholds: Thresholds
  files: Files
  cases: Golden cases
  draft: Draft
  read_only: This pack is served from a release, so its rules are read-only. To edit them, serve the pack's folder.
  release_answers: Release {version} answers now, and cannot be changed. What you save here takes effect once it is released and activated.
  to_draft: Add to draft
  draft_help: No answer changes until the draft is saved.
  filter: Filter
  keywords: Keywords
  keywords_help: A weight of 1 to 3 is a hint, 10 overrules the examples, and a negative one counts against.
  keyword: Keyword
  weight: Weight
  remove: Remove
  add_keyword: Add a keyword
  examples: Examples
  examples_help: One question on each line, as people really put it.
  synonyms_help: A term found in a question adds its group's shared token. Separate terms with commas; case, width and script do not matter.
  token: Shared token
  terms: Terms
  add_group: Add a group
  no_intents: No intent can be read
  no_thresholds: This pack has no thresholds
  use_files: Add them, or put the file right, under Files.
  new_file: New file
  new_name: The new file's name
  checking: Checking…
  checks_pass: No errors
  other_warnings: '{n} warning in another file | {n} warnings in other files'
  topics: Topics
  tables: Tables
  upload: Upload
  faulty: A file needs mending first
  faulty_help: Follow a link to its line, or discard the edit under Draft. The last good rules still answer.
  file_name: File name
  rename: Rename
  delete: Delete the file
  confirm_delete: Delete this file? It goes when you save the draft.
topics:
  search: Search answers and questions
  count: '{n} topic | {n} topics'
  first: The first {n} of {total}. Search for others.
  add: Add a topic
  question: Question
  answer: Answer
  translation: Translation ({language})
  source_title: Source
  source_url: Link to the source
  official: Official
  examples: Other ways to ask it
  to_examples: Keywords, and {n} example | Keywords, and {n} examples
  asks: Questions that this one answers
  asks_help: One on each line. They tell it from the topic's other answers. A new answer without any is given for every question of the topic.
  add_answer: Add another answer
  remove_answer: Remove this answer
  remove: Remove the topic
  confirm: Remove this topic, with its examples and its own answers? It goes when you save the draft.
  none: No topic found
  none_help: Try fewer words, or add a topic.
upload:
  faq: The FAQ, as it is now
  faq_help: 'The whole of it, as a spreadsheet, Markdown or HTML: an imported entry that it lacks is retired. Your keywords, examples and own topics are kept.'
  table: The decision table, as it is now
  table_help: The whole of it, as CSV or Excel. What you changed here is kept.
  prefer: Where both the file and the pack were edited
  prefer_none: Stop, and show me
  prefer_pack: Keep the pack's (--prefer pack)
  prefer_source: Take the file's (--prefer source)
  more: If the file is not read rightly
  columns: Columns
  columns_help: 'As for `--column`, one on each line: `answer=Our reply`.'
  encoding: Encoding
  encoding_help: 'As for `--encoding`: `shift_jis`, for example.'
  plan: Show the plan
  changes: What this file would change
  up_to_date: 'Nothing to change: the rules are up to date'
  conflicts: '{n} conflict | {n} conflicts'
  conflicts_help: Choose above whose version stands, and show the plan again.
change:
  added: Added
  updated: Updated
  reworded: Reworded
  retired: Retired
  restored: Restored
  kept: Kept as it is
grid:
  id: Row
  condition: When
  priority: Priority
  note: Description
  add: Add a row
  up: Move up
  down: Move down
  remove: Remove the row
  find: Look for overlaps and gaps
  no_findings: No overlaps or gaps
  sheet_help: 'The first row that fits decides. Write cells as in your sheet: `>= 100`, `gold, silver`, or nothing for any value. A new row needs no id.'
  written_help: The first row whose condition holds decides. A blank outcome takes the default, and one that starts with `=` is worked out. Numbers that conditions name are under Thresholds. Scroll sideways for more columns.
draft:
  count: '{n} file has unsaved edits | {n} files have unsaved edits'
  preview: Show what would change
  replaying: Replaying golden cases and logged runs…
  save: Save
  saves_to: Saving refits the weights if need be, and writes to
  discard: Discard all
  discard_file: Discard
  confirm: Discard these edits? They cannot be brought back.
  conflict: Changed by someone else
  empty_title: No unsaved edits
  empty: Edits wait here, for you alone, until you save them.
  deleted: Deleted
  merged: Merged with a later save
  keep: Keep my version
  fitting: Fitting the weights, to try the rules out…
  upgrade: Saving also moves this pack to the newest format and method, which changes confidences. It sets `format` in `pack.yaml`. Releases decide as before.
  source_lock: The record of what was uploaded, by which the next upload tells your edits from the changes in the file.
compare:
  changed: '{n} of {total} decisions changes | {n} of {total} decisions change'
  unchanged: The {n} decision stays the same | All {n} decisions stay the same
  nothing: There is no golden case or logged run to replay
  replayed: 'Golden cases replayed: {cases}. Examples: {examples}. Latest logged runs: {inputs}.'
  made: 'Boundary inputs made for changed numbers: {n}.'
  examples: Example
  boundaries: Boundary
  decisions: Decision changes
  details: Details change
  numbers: Only scores change
  identical: Identical
  unreadable: Inputs that neither accepts
  cases: Golden
  inputs: Logged
  breaking: 'Breaks callers:'
  would_fail: '{n} golden case would fail | {n} golden cases would fail'
  rules: '{n} change to the rules | {n} changes to the rules'
forecast:
  against_answering: Against {version}, which users get now.
  against_last: Against the last release, {version}.
  least: Release it as {version} or higher.
  because_patch: It decides as the last release, {version}, does.
  because_minor: '{n} decision differs from the last release, {version}. | {n} decisions differ from the last release, {version}.'
  because_major: Programs that call the last release, {version}, would have to change.
  because_engine: This version of Rulebound decides some cases of {version} otherwise.
  not_latest: Users are on {active}, and not on the last release, {latest}. What the saved rules keep of {latest} goes live with the next release, whatever its number.
cases:
  passing: 'Golden cases that pass: {n} of {total}'
  about: Suite {version}, run on the saved rules.
  current: All snapshots are current
  to_releases: Go to Releases
  expected: should be
  actual: but is
  waiting: '{n} snapshot has changed | {n} snapshots have changed'
  waiting_help: The most serious come first. Those in which only numbers moved are ticked already.
  accept: Accept the ticked snapshots
  tick_all: Tick all
  no_suite: No golden cases yet
  no_suite_help: 'This pack names no suite. Add the line `suite: golden` to `pack.yaml` under Files, and save it.'
  no_cases_help: Turn a question into a golden case from Review.
  held: A failing case's snapshot cannot be accepted. Change the rules until it passes or, if the policy really changed, change or retire the case.
  open: Change or retire…
  add: Add a case
  save: Save the case
  change: Change the case
  retire: Retire the case
  confirm: Retire this case? It will no longer guard the rules.
  passes: Passes
  fails: Fails
  input: Input, as JSON
  records: Records, as JSON
  expects: What it expects
  field: Field
  value: Value
  add_field: Add a field
  gives: The saved rules give
  take: Expect this
  why: Reason
  why_help: What changed in the policy. It is kept with your name, under a new version of the suite.
  history: Changed and retired cases
  changed: changed
  retired: retired
snapshot:
  decision: The decision changed
  intent: The intent changed
  sources: The sources changed
  tools: The tool calls changed
  memory: The memory changed
  wording: The wording changed
  checks: The same outcome, reached another way
  damaged: The snapshot was edited or damaged
  orphaned: The snapshot has no case
  missing: No snapshot yet
  numbers: Only numbers changed
releases:
  title: Releases
  answering: Answering now
  from_release: From the active release.
  from_folder: From the saved rules, since no release is active. Each save takes effect at once.
  single: This pack is served from one release file. To switch versions, serve the folder that holds it.
  make: Release the saved rules
  make_help: The checks and golden cases must pass, and the snapshots must be current.
  draft_left_out: Your draft is not saved, so it will be left out.
  already: These rules are already released as {version}.
  faulty: The saved rules have errors. Put them right first.
  version: Version
  as_written: as in pack.yaml
  patch: 'patch: decides as {version} does'
  minor: 'minor: some decisions differ from {version}'
  major: 'major: callers must change'
  release: Release
  list: Versions
  signed: Signed
  active: Active
  activate: Activate
  confirm: Version {version} will answer every request from now on. Go ahead?
  activate_now: Switch to {version} now
  at_once: It then answers every request.
  differ: The saved rules differ from the active release, {version}
  restore: Restore the rules to {version}
  confirm_restore: The saved rules become those of {version}. A copy of what is replaced is kept in the pack's folder. Go ahead?
  why: Reason for a switch (kept in the history)
  roll_back: Roll back to {version}
  compare: Compare
  old: From
  new: To
  saved_rules: The saved rules
  empty_title: No releases yet
  empty: A release is a fixed copy of the rules that you can activate, compare and roll back to.
  history: History
  did_activate: '{who} activated {version}'
  did_rollback: '{who} rolled back to {version}'
warning:
  memory_not_kept: This pack keeps no memory, so the one sent was not used.
  memory_unknown_intent: 'The memory names an intent that this pack does not have:'
  memory_weight_clamped: 'A weight in the memory was brought within its bounds:'
  memory_tokens_dropped: 'The memory had too many words for an intent, and the weakest were dropped:'
routing:
  changed: The routing changed.
  same: The routing did not change.
  not_enough: A correction is one small step, and this question needs more. An owner can add it as an example.
field:
  action: Action
  amount: Amount
  role: Role
  approvalId: Approval id
  valid: Valid
  status: Status
  error: Error
posting:
  waiting: Approved, not posted
  posted: Posted
  unknown: Posting unconfirmed
  failed: Approved, posting failed
  superseded: Posted under another approval
reason:
  person_requested: They asked for a person.
  pending_review: A correction waits for review.
  prediction_mismatch: A correction names another prediction.
write:
  what: '`{tool}` was sent, and no result came back. It may or may not have been carried out, and it is never sent again.'
  key: Idempotency key
  sent: What was sent
  will: Look for it in the other system. If it is there, it counts as posted. If it is not, it can be requested and approved afresh.
  is_there: It is there
  is_not_there: It is not there
  confirm: If it is there after all, it could then be posted twice. Go ahead?
  was_approved: Carried out
  was_rejected: Not carried out
  settled_approved: '{who} found it in the other system'
  settled_rejected: '{who} found that it is not in the other system'
