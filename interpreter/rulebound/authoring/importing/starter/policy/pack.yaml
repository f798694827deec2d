# A small policy to make your own: it looks up who sent an expense claim, and pays once a person has approved.
# Read gates.yaml first, then pipeline.yaml. After an edit, run `rulebound check` and `rulebound test` on this folder.
format: 2
name: starter
# A release never changes, so each new one needs a higher version.
version: 0.1.0
# What the pack takes, gives and looks up. `check` holds every rule to these schemas.
contract:
  input: contracts/input.yaml
  result: contracts/result.yaml
  records: contracts/records.yaml
suite: suite

# Inputs to try with one click in `rulebound serve`. They work with sample-records.yaml.
presets:
  - id: small
    label: A small claim
    input: {claimId: C-1, employeeId: E-1, amount: "120.00"}
  - id: large
    label: A large claim
    input: {claimId: C-2, employeeId: E-1, amount: "900.00"}
