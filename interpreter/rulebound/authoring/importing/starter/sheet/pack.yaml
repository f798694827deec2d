# A pack is this folder. After an edit, run `rulebound check` and `rulebound test` on it.
format: 2
name: starter
# A release never changes, so each new one needs a higher version.
version: 0.1.0
contract:
  input: contracts/input.yaml
  result: contracts/result.yaml
# The folder of golden cases.
suite: suite
