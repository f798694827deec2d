# yaml-language-server: $schema=../../schemas/tools.schema.json
# Five reads at most, each of which may be retried once, then two writes.
budget: 12

approval:
  subject: [supplierId, invoiceNumber]

tools:
  - id: find_invoices
    description: The supplier's posted invoices.
    resource: postedInvoices
    permission: read
    sideEffects: false
    retries: 1
    lookup: {by: [supplierId], id: invoiceNumber}

  - id: get_purchase_order
    description: The supplier's order with this number.
    resource: purchaseOrders
    permission: read
    sideEffects: false
    retries: 1
    lookup: {by: [supplierId, poNumber], id: poNumber, notFound: PO_NOT_FOUND}

  - id: get_receipts
    description: The order's goods receipts.
    resource: receipts
    permission: read
    sideEffects: false
    retries: 1
    lookup: {by: [poNumber], id: receiptId}

  - id: get_supplier_history
    description: The supplier's price agreements.
    resource: agreements
    permission: read
    sideEffects: false
    retries: 1
    lookup: {by: [supplierId], id: agreementId}

  - id: request_approval
    description: Sends the case, with any proposal and draft, to a role.
    resource: approvals
    permission: request
    sideEffects: true
    arguments: [supplierId, invoiceNumber, role, action, amount, classification, errors, summary, proposal]

  - id: post_invoice
    description: Posts the invoice for the approved amount.
    resource: postedInvoices
    permission: write
    sideEffects: true
    arguments: [supplierId, invoiceNumber, poNumber, date, lines, action, amount]
    appends: true

  - id: send_supplier_message
    description: Sends the approved draft to the supplier.
    resource: supplierMessages
    permission: write
    sideEffects: true
    arguments: [supplierId, invoiceNumber, text]
