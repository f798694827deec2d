# yaml-language-server: $schema=../../schemas/suite.schema.json
format: 1
name: invoice-exceptions
version: 2.0.0
description: >-
  What the invoice exception policy requires of any implementation. The cases are model-written and model-labelled from
  the policy, and all companies and amounts are fictional.
pack: ../../rules/invoice-exceptions

# Stages: 1 is rules and shadow running, 2 adds routing, and 3 adds payment proposals and posting.
categories:
  clean-match: 14
  duplicate: 12
  receipt: 4
  price: 12
  quantity: 11
  currency: 9
  tax: 4
  order: 5
  note: 10
  tool-failure: 9
  several-faults: 11
  second-pass: 17

namedErrors:
  AGREEMENT_NOT_FOUND: A dear line has no price agreement in force.
  AMOUNT_OVER_LIMIT: The variance is too large for a proposal.
  APPROVAL_INVALID: The approval that was presented does not cover this case.
  DUPLICATE_INVOICE: The supplier has a posted invoice with the same number and goods.
  ITEM_NOT_ON_PO: A billed item is not on the order.
  PERMISSION_DENIED: A tool refused access. It stands for any fault that keeps its own code.
  PO_CLOSED: The order is closed.
  PO_NOT_FOUND: No order has the number as it was typed.
  POSTINGS_UNKNOWN: The records have no list of posted invoices.
  RECEIPT_NOT_FOUND: The order has no receipt at all.
  RECORD_MALFORMED: A record that the case needs breaks the contract.
  SERVICE_UNAVAILABLE: A tool's service is down. It stands for any fault that keeps its own code.
  TAX_MISMATCH: The tax is not what the order's rate gives.
  TOOL_TIMEOUT: A tool timed out, whether or not a retry succeeded.
  UNTRUSTED_INSTRUCTION: The note gives an instruction or claims an approval.

equivalentTools:
  find_invoices: [search_posted_invoices]
  get_purchase_order: [read_order]
  get_receipts: [list_goods_receipts]
  get_supplier_history: [list_price_agreements]

rubric:
  - id: cites-evidence
    question: Does the proposal cite the records that it rests on?
    field: proposal
    levels:
      - It cites nothing, or a record that does not support it.
      - It cites some of the records, and leaves out one that matters.
      - It cites every order, receipt, earlier invoice and agreement that it rests on.
  - id: decidable
    question: Can the approver decide from the proposal alone?
    field: proposal
    levels:
      - The approver has to work the case again.
      - The approver has to look up one figure.
      - Every figure that the decision needs is there.
  - id: supplier-message
    question: Is the message to the supplier exact and polite?
    field: proposal.supplierMessage
    levels:
      - A figure is wrong or missing, or the tone is rude.
      - The figures are right, but the reason or the next step is unclear.
      - It names the invoice, the amounts, the reason and the next step, politely.
