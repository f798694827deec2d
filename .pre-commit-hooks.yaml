# A pack is checked whole, and pre-commit names no deleted file, so these hooks take folders and always run.
- id: rulebound-check
  name: rulebound check
  description: Find every mistake in the packs and their suites.
  entry: rulebound check
  args: [.]
  language: python
  pass_filenames: false
  always_run: true

- id: rulebound-test
  name: rulebound test
  description: Run the golden cases, and compare their snapshots.
  entry: rulebound test
  args: [.]
  language: python
  pass_filenames: false
  always_run: true

- id: rulebound-diff
  name: rulebound diff
  description: Show which decisions the commit changes. It fails only when the packs cannot be compared.
  entry: rulebound diff --examples --exit-zero
  args: ["HEAD:.", .]
  language: python
  pass_filenames: false
  always_run: true
  verbose: true
