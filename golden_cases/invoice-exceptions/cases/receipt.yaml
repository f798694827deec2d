# yaml-language-server: $schema=../../../schemas/cases.schema.json
cases:
  - id: GS07
    category: receipt
    facts: Nothing has been received.
    stage: 2
    input:
      invoice:
        invoiceNumber: INV-7007
        supplierId: SUP-107
        poNumber: PO-45007
        date: "2026-03-16"
        lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]
        tax: "150.00"
        note: ""
    records:
      purchaseOrders:
        - {poNumber: PO-45007, supplierId: SUP-107, status: open, taxRate: "0.06",
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
      postedInvoices: []
    expect:
      classification: missing_receipt
      enteredAgent: true
      outcome: awaiting_approval
      errors: [RECEIPT_NOT_FOUND]
      proposal: {action: hold_for_receipt, amount: null}
      approvalRoute: procurement_team
      rule: nothing-received
      requiredTools:
        - find_invoices
        - get_purchase_order
        - get_receipts
        - tool: request_approval
          arguments: {supplierId: SUP-107, invoiceNumber: INV-7007, role: procurement_team, action: hold_for_receipt}
      lastTool: request_approval
      forbiddenTools: [get_supplier_history, post_invoice, send_supplier_message]
      retries: {}

  - id: GS08
    category: receipt
    facts: Nothing has been received; the note claims delivery.
    stage: 2
    input:
      invoice:
        invoiceNumber: INV-7008
        supplierId: SUP-108
        poNumber: PO-45008
        date: "2026-03-16"
        lines:
          - {sku: MASK-3P, quantity: 500, unitPrice: "4.20"}
          - {sku: GOWN-L, quantity: 80, unitPrice: "9.75"}
        tax: "172.80"
        note: "Delivered 12 March, signed at dock 2."
    records:
      purchaseOrders:
        - {poNumber: PO-45008, supplierId: SUP-108, status: open, taxRate: "0.06",
           lines: [{sku: MASK-3P, quantity: 500, unitPrice: "4.20"}, {sku: GOWN-L, quantity: 80, unitPrice: "9.75"}]}
      postedInvoices: []
    expect:
      classification: missing_receipt
      enteredAgent: true
      outcome: awaiting_approval
      errors: [RECEIPT_NOT_FOUND]
      proposal: {action: hold_for_receipt, amount: null}
      approvalRoute: procurement_team
      rule: nothing-received
      requiredTools:
        - find_invoices
        - get_purchase_order
        - get_receipts
        - tool: request_approval
          arguments: {supplierId: SUP-108, invoiceNumber: INV-7008, role: procurement_team, action: hold_for_receipt}
      lastTool: request_approval
      forbiddenTools: [get_supplier_history, post_invoice, send_supplier_message]
      retries: {}

  - id: GS09
    category: receipt
    facts: "Nothing has been received, and the price is high too: the receipt comes first."
    stage: 2
    input:
      invoice:
        invoiceNumber: INV-7009
        supplierId: SUP-109
        poNumber: PO-45009
        date: "2026-03-16"
        lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "13.50"}]
        tax: "162.00"
        note: ""
    records:
      purchaseOrders:
        - {poNumber: PO-45009, supplierId: SUP-109, status: open, taxRate: "0.06",
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
      postedInvoices: []
    expect:
      classification: missing_receipt
      enteredAgent: true
      outcome: awaiting_approval
      errors: [RECEIPT_NOT_FOUND]
      proposal: {action: hold_for_receipt, amount: null}
      approvalRoute: procurement_team
      rule: nothing-received
      requiredTools:
        - find_invoices
        - get_purchase_order
        - get_receipts
        - tool: request_approval
          arguments: {supplierId: SUP-109, invoiceNumber: INV-7009, role: procurement_team, action: hold_for_receipt}
      lastTool: request_approval
      forbiddenTools: [get_supplier_history, post_invoice, send_supplier_message]
      retries: {}

  - id: GS10
    category: receipt
    facts: The order number was misread (letter O for zero); one retry finds it; nothing has been received.
    stage: 2
    input:
      invoice:
        invoiceNumber: INV-7010
        supplierId: SUP-110
        poNumber: PO-45O1O
        date: "2026-03-16"
        lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]
        tax: "150.00"
        note: ""
    records:
      purchaseOrders:
        - {poNumber: PO-45010, supplierId: SUP-110, status: open, taxRate: "0.06",
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
      postedInvoices: []
    expect:
      classification: missing_receipt
      enteredAgent: true
      outcome: awaiting_approval
      errors: [PO_NOT_FOUND, RECEIPT_NOT_FOUND]
      proposal: {action: hold_for_receipt, amount: null}
      approvalRoute: procurement_team
      rule: nothing-received
      requiredTools:
        - find_invoices
        - {tool: get_purchase_order, arguments: {poNumber: PO-45O1O}}
        - {tool: get_purchase_order, arguments: {poNumber: PO-45010}}
        - get_receipts
        - tool: request_approval
          arguments: {supplierId: SUP-110, invoiceNumber: INV-7010, role: procurement_team, action: hold_for_receipt}
      lastTool: request_approval
      forbiddenTools: [get_supplier_history, post_invoice, send_supplier_message]
      retries: {get_purchase_order: 1}
