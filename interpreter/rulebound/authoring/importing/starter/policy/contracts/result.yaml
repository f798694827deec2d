# What a caller gets. `check` refuses a rule that could give an `outcome` which is not listed here.
type: object
required: [outcome, approver, reason]
additionalProperties: false
properties:
  outcome: {description: What became of the claim., enum: [paid, awaiting_approval, rejected, failed]}
  approver: {description: The role that approves it., type: [string, "null"]}
  reason: {description: "Why, as a code for programs.", type: string}
