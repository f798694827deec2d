# yaml-language-server: $schema=../../schemas/tools.schema.json
# Five reads at most, each of which may be retried once, then two writes.
budget: 12

approval:
  subject: [supplierId, invoiceNumber]
  # An approval that the service granted holds only for what its approver saw.
  covers: [poNumber, date, goods, tax]

argumentDescriptions:
  goods: The invoice's lines as `sku`, `unitPrice` and `quantity`, with those of one SKU and price added together.
  currency: The invoice's currency, as an ISO 4217 code.
  role: Who is to decide, which is the result's `approvalRoute`.
  text: The proposal's `supplierMessage`, word for word.

# A malformed record does not keep the others from loading. A case that needs it goes to a person.
tools:
  - id: find_invoices
    description: The supplier's posted invoices.
    resource: postedInvoices
    permission: read
    sideEffects: false
    retries: 1
    lookup:
      by: [supplierId]
      id: invoiceNumber
      # A posting that is exported as X77 is the one that was posted as X-77.
      looseId: true
      # Records without this list cannot show that an invoice is no duplicate.
      ifAbsent: POSTINGS_UNKNOWN
      ifMalformed: RECORD_MALFORMED

  - id: get_purchase_order
    description: The supplier's order with this number.
    resource: purchaseOrders
    permission: read
    sideEffects: false
    retries: 1
    lookup: {by: [supplierId, poNumber], id: poNumber, notFound: PO_NOT_FOUND, ifMalformed: RECORD_MALFORMED}

  - id: get_receipts
    description: The order's goods receipts.
    resource: receipts
    permission: read
    sideEffects: false
    retries: 1
    lookup: {by: [poNumber], id: receiptId, ifMalformed: RECORD_MALFORMED}

  - id: get_supplier_history
    description: The supplier's price agreements.
    resource: agreements
    permission: read
    sideEffects: false
    retries: 1
    lookup: {by: [supplierId], id: agreementId, ifMalformed: RECORD_MALFORMED}

  - id: request_approval
    description: Sends the case, with any proposal and draft, to a role.
    resource: approvals
    permission: request
    sideEffects: true
    arguments: [supplierId, invoiceNumber, poNumber, date, goods, tax,
                role, action, amount, classification, errors, summary, proposal]

  - id: post_invoice
    description: Posts the invoice for the approved amount.
    resource: postedInvoices
    permission: write
    sideEffects: true
    arguments: [supplierId, invoiceNumber, poNumber, date, lines, currency, action, amount]
    appends: true

  - id: send_supplier_message
    description: Sends the approved draft to the supplier.
    resource: supplierMessages
    permission: write
    sideEffects: true
    arguments: [supplierId, invoiceNumber, text]
