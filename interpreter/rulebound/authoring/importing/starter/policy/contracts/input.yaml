# What a caller sends, as JSON Schema. Anything else is refused before a rule runs.
type: object
required: [claimId, employeeId, amount]
additionalProperties: false
properties:
  claimId: {description: The claim's number., type: string, minLength: 1}
  employeeId: {description: Who is to be paid., type: string, minLength: 1}
  # `format: decimal` takes 120 and "120.00" alike, and keeps the amount exact.
  amount: {description: How much., type: [string, number], format: decimal, exclusiveMinimum: 0}
  approvalId: {description: "On the second run, the approval that a person granted.", type: [string, "null"]}
