# yaml-language-server: $schema=https://json-schema.org/draft/2020-12/schema
description: What was decided about an invoice.
type: object
additionalProperties: false
required: [classification, enteredAgent, outcome, errors, proposal, approvalRoute]
properties:
  classification: {description: The kind of case., type: string}
  enteredAgent: {description: False when rules alone settled it., type: boolean}
  outcome:
    description: Where the invoice stands.
    enum: [ready_to_post, rejected, awaiting_approval, posted, failed]
  errors: {description: "Named errors, sorted and distinct.", type: array, items: {type: string}}
  approvalRoute: {description: The role that decides., type: [string, "null"]}
  proposal:
    description: What the approver is asked to allow.
    type: [object, "null"]
    additionalProperties: false
    required: [action, amount, evidence]
    properties:
      action: {description: What to do., type: string}
      amount: {description: "What to pay before tax, with two decimals.", type: [string, "null"]}
      evidence: {description: The ids of the records that it rests on., type: array, items: {type: string}}
      summary: {description: The figures behind it., type: string}
      supplierMessage: {description: The draft that goes with a short payment., type: [string, "null"]}
