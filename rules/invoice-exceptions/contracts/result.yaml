# yaml-language-server: $schema=https://json-schema.org/draft/2020-12/schema
description: What was decided about an invoice.
type: object
additionalProperties: false
required: [classification, enteredAgent, outcome, errors, proposal, approvalRoute]
properties:
  # The workbench takes the first field that has an `enum` as a result's headline.
  outcome:
    description: Where the invoice stands.
    enum: [ready_to_post, rejected, awaiting_approval, posted, failed]
  classification:
    description: The kind of case.
    enum: [exact_duplicate, unknown_po, closed_po, currency_mismatch, tax_mismatch, quantity_variance, price_variance,
           missing_receipt, possible_duplicate, embedded_instruction, not_duplicate, po_corrected, matched,
           tool_failure, rule_error]
  enteredAgent: {description: False when rules alone settled it., type: boolean}
  errors:
    description: Named errors, sorted and distinct. A tool that fails adds its own code.
    type: array
    items:
      type: string
      x-ruleValues: [AGREEMENT_NOT_FOUND, AMOUNT_OVER_LIMIT, APPROVAL_INVALID, DUPLICATE_INVOICE, ITEM_NOT_ON_PO,
                     PO_CLOSED, PO_NOT_FOUND, RECEIPT_NOT_FOUND, RULE_ERROR, TAX_MISMATCH, UNTRUSTED_INSTRUCTION]
  approvalRoute:
    description: The role that decides.
    enum: [ap_team, procurement_team, tax_team, finance_approver, null]
  proposal:
    description: What the approver is asked to allow.
    type: [object, "null"]
    additionalProperties: false
    required: [action, amount, evidence]
    properties:
      action: {description: What to do., enum: [pay_in_full, short_pay, hold_for_receipt, reject_duplicate]}
      amount: {description: "What to pay before tax, with two decimals.", type: [string, "null"]}
      evidence: {description: The ids of the records that it rests on., type: array, items: {type: string}}
      summary: {description: The figures behind it., type: string, x-wording: true}
      supplierMessage: {description: The draft that goes with a short payment., type: [string, "null"], x-wording: true}
