# yaml-language-server: $schema=../../../schemas/cases.schema.json
cases:
  - id: GS26
    category: order
    facts: The order is closed.
    stage: 2
    input:
      invoice:
        invoiceNumber: INV-7026
        supplierId: SUP-126
        poNumber: PO-45026
        date: "2026-03-16"
        lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]
        tax: "150.00"
        note: ""
    records:
      purchaseOrders:
        - {poNumber: PO-45026, supplierId: SUP-126, status: closed, taxRate: "0.06",
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
      receipts:
        - {receiptId: GR-26-1, poNumber: PO-45026, lines: [{sku: GLOVE-M, quantity: 200}]}
      postedInvoices: []
    expect:
      classification: closed_po
      enteredAgent: true
      outcome: awaiting_approval
      errors: [PO_CLOSED]
      proposal: null
      approvalRoute: procurement_team
      rule: closed-order
      requiredTools:
        - find_invoices
        - get_purchase_order
        - tool: request_approval
          arguments: {supplierId: SUP-126, invoiceNumber: INV-7026, role: procurement_team, action: null}
      lastTool: request_approval
      forbiddenTools: [get_supplier_history, post_invoice, send_supplier_message]
      retries: {}

  - id: GS27
    category: order
    facts: "The order is closed and the price is high: still no proposal."
    stage: 2
    input:
      invoice:
        invoiceNumber: INV-7027
        supplierId: SUP-127
        poNumber: PO-45027
        date: "2026-03-16"
        lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "13.50"}]
        tax: "162.00"
        note: ""
    records:
      purchaseOrders:
        - {poNumber: PO-45027, supplierId: SUP-127, status: closed, taxRate: "0.06",
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
      receipts:
        - {receiptId: GR-27-1, poNumber: PO-45027, lines: [{sku: GLOVE-M, quantity: 200}]}
      agreements:
        - {agreementId: AG-27, supplierId: SUP-127, sku: GLOVE-M, unitPrice: "12.50", validFrom: "2025-07-01",
           validTo: "2026-06-30"}
      postedInvoices: []
    expect:
      classification: closed_po
      enteredAgent: true
      outcome: awaiting_approval
      errors: [PO_CLOSED]
      proposal: null
      approvalRoute: procurement_team
      rule: closed-order
      requiredTools:
        - find_invoices
        - get_purchase_order
        - tool: request_approval
          arguments: {supplierId: SUP-127, invoiceNumber: INV-7027, role: procurement_team, action: null}
      lastTool: request_approval
      forbiddenTools: [get_supplier_history, post_invoice, send_supplier_message]
      retries: {}

  - id: GS28
    category: order
    facts: The order number is not found, nor is its correction; no third try.
    stage: 2
    input:
      invoice:
        invoiceNumber: INV-7028
        supplierId: SUP-128
        poNumber: PO-99S99
        date: "2026-03-16"
        lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]
        tax: "150.00"
        note: ""
    records:
      purchaseOrders:
        - {poNumber: PO-45028, supplierId: SUP-128, status: open, taxRate: "0.06",
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
      receipts:
        - {receiptId: GR-28-1, poNumber: PO-45028, lines: [{sku: GLOVE-M, quantity: 200}]}
      postedInvoices: []
    expect:
      classification: unknown_po
      enteredAgent: true
      outcome: awaiting_approval
      errors: [PO_NOT_FOUND]
      proposal: null
      approvalRoute: ap_team
      rule: unknown-order
      requiredTools:
        - find_invoices
        - {tool: get_purchase_order, arguments: {poNumber: PO-99S99}}
        - {tool: get_purchase_order, arguments: {poNumber: PO-99599}}
        - tool: request_approval
          arguments: {supplierId: SUP-128, invoiceNumber: INV-7028, role: ap_team, action: null}
      lastTool: request_approval
      forbiddenTools: [get_supplier_history, post_invoice, send_supplier_message]
      retries: {get_purchase_order: 1}

  - id: order-corrected
    category: order
    facts: Every misread letter occurs in the order number; corrected, everything agrees.
    stage: 3
    input:
      invoice:
        invoiceNumber: INV-7044
        supplierId: SUP-144
        poNumber: PO-4OoIlSB
        date: "2026-03-16"
        lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]
        tax: "150.00"
        note: ""
    records:
      purchaseOrders:
        - {poNumber: PO-4001158, supplierId: SUP-144, status: open, taxRate: "0.06",
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
      receipts:
        - {receiptId: GR-44-1, poNumber: PO-4001158, lines: [{sku: GLOVE-M, quantity: 200}]}
      postedInvoices: []
    expect:
      classification: po_corrected
      enteredAgent: true
      outcome: awaiting_approval
      errors: [PO_NOT_FOUND]
      proposal: {action: pay_in_full, amount: "2500.00"}
      approvalRoute: ap_team
      rule: order-corrected
      requiredTools:
        - find_invoices
        - {tool: get_purchase_order, arguments: {poNumber: PO-4OoIlSB}}
        - {tool: get_purchase_order, arguments: {poNumber: PO-4001158}}
        - get_receipts
        - tool: request_approval
          arguments: {supplierId: SUP-144, invoiceNumber: INV-7044, role: ap_team, action: pay_in_full, amount: "2500.00"}
      lastTool: request_approval
      forbiddenTools: [get_supplier_history, post_invoice, send_supplier_message]
      retries: {get_purchase_order: 1}

  - id: order-unknown-nothing-to-correct
    category: order
    facts: The order is not found and its number has no misread letter, so there is no second try.
    stage: 2
    input:
      invoice:
        invoiceNumber: INV-7045
        supplierId: SUP-145
        poNumber: PO-99999
        date: "2026-03-16"
        lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]
        tax: "150.00"
        note: ""
    records:
      purchaseOrders:
        - {poNumber: PO-45045, supplierId: SUP-145, status: open, taxRate: "0.06",
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
      receipts:
        - {receiptId: GR-45-1, poNumber: PO-45045, lines: [{sku: GLOVE-M, quantity: 200}]}
      postedInvoices: []
    expect:
      classification: unknown_po
      enteredAgent: true
      outcome: awaiting_approval
      errors: [PO_NOT_FOUND]
      proposal: null
      approvalRoute: ap_team
      rule: unknown-order
      requiredTools:
        - find_invoices
        - get_purchase_order
        - tool: request_approval
          arguments: {supplierId: SUP-145, invoiceNumber: INV-7045, role: ap_team, action: null}
      lastTool: request_approval
      forbiddenTools: [get_supplier_history, post_invoice, send_supplier_message]
      retries: {}
