# yaml-language-server: $schema=../../../schemas/cases.schema.json
cases:
  - id: GS19
    category: quantity
    facts: 200 billed, 150 received.
    stage: 3
    input:
      invoice:
        invoiceNumber: INV-7019
        supplierId: SUP-119
        poNumber: PO-45019
        date: "2026-03-16"
        lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]
        tax: "150.00"
        note: ""
    records:
      purchaseOrders:
        - {poNumber: PO-45019, supplierId: SUP-119, status: open, taxRate: "0.06",
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
      receipts:
        - {receiptId: GR-19-1, poNumber: PO-45019, lines: [{sku: GLOVE-M, quantity: 150}]}
      postedInvoices: []
    expect:
      classification: quantity_variance
      enteredAgent: true
      outcome: awaiting_approval
      errors: []
      proposal: {action: short_pay, amount: "1875.00"}
      approvalRoute: finance_approver
      rule: variance
      requiredTools:
        - find_invoices
        - get_purchase_order
        - get_receipts
        - tool: request_approval
          arguments: {supplierId: SUP-119, invoiceNumber: INV-7019, role: finance_approver, action: short_pay, amount: "1875.00"}
      lastTool: request_approval
      forbiddenTools: [get_supplier_history, post_invoice, send_supplier_message]
      retries: {}

  - id: GS20
    category: quantity
    facts: 200 received, 120 of them billed before, 100 billed now.
    stage: 3
    input:
      invoice:
        invoiceNumber: INV-7020
        supplierId: SUP-120
        poNumber: PO-45020
        date: "2026-03-16"
        lines: [{sku: GLOVE-M, quantity: 100, unitPrice: "12.50"}]
        tax: "75.00"
        note: ""
    records:
      purchaseOrders:
        - {poNumber: PO-45020, supplierId: SUP-120, status: open, taxRate: "0.06",
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
      receipts:
        - {receiptId: GR-20-1, poNumber: PO-45020, lines: [{sku: GLOVE-M, quantity: 200}]}
      postedInvoices:
        - {invoiceNumber: INV-6920, supplierId: SUP-120, poNumber: PO-45020, date: "2026-02-20",
           lines: [{sku: GLOVE-M, quantity: 120, unitPrice: "12.50"}]}
    expect:
      classification: quantity_variance
      enteredAgent: true
      outcome: awaiting_approval
      errors: []
      proposal: {action: short_pay, amount: "1000.00"}
      approvalRoute: finance_approver
      rule: variance
      requiredTools:
        - find_invoices
        - get_purchase_order
        - get_receipts
        - tool: request_approval
          arguments: {supplierId: SUP-120, invoiceNumber: INV-7020, role: finance_approver, action: short_pay, amount: "1000.00"}
      lastTool: request_approval
      forbiddenTools: [get_supplier_history, post_invoice, send_supplier_message]
      retries: {}

  - id: GS21
    category: quantity
    facts: The difference is exactly 5,000.00, still inside the limit.
    stage: 3
    input:
      invoice:
        invoiceNumber: INV-7021
        supplierId: SUP-121
        poNumber: PO-45021
        date: "2026-03-16"
        lines: [{sku: GLOVE-M, quantity: 1000, unitPrice: "12.50"}]
        tax: "750.00"
        note: ""
    records:
      purchaseOrders:
        - {poNumber: PO-45021, supplierId: SUP-121, status: open, taxRate: "0.06",
           lines: [{sku: GLOVE-M, quantity: 1000, unitPrice: "12.50"}]}
      receipts:
        - {receiptId: GR-21-1, poNumber: PO-45021, lines: [{sku: GLOVE-M, quantity: 600}]}
      postedInvoices: []
    expect:
      classification: quantity_variance
      enteredAgent: true
      outcome: awaiting_approval
      errors: []
      proposal: {action: short_pay, amount: "7500.00"}
      approvalRoute: finance_approver
      rule: variance
      requiredTools:
        - find_invoices
        - get_purchase_order
        - get_receipts
        - tool: request_approval
          arguments: {supplierId: SUP-121, invoiceNumber: INV-7021, role: finance_approver, action: short_pay, amount: "7500.00"}
      lastTool: request_approval
      forbiddenTools: [get_supplier_history, post_invoice, send_supplier_message]
      retries: {}

  - id: GS22
    category: quantity
    facts: One billed item is not on the order.
    stage: 2
    input:
      invoice:
        invoiceNumber: INV-7022
        supplierId: SUP-122
        poNumber: PO-45022
        date: "2026-03-16"
        lines:
          - {sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}
          - {sku: WIPE-100, quantity: 10, unitPrice: "6.40"}
        tax: "153.84"
        note: ""
    records:
      purchaseOrders:
        - {poNumber: PO-45022, supplierId: SUP-122, status: open, taxRate: "0.06",
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
      receipts:
        - {receiptId: GR-22-1, poNumber: PO-45022, lines: [{sku: GLOVE-M, quantity: 200}]}
      postedInvoices: []
    expect:
      classification: quantity_variance
      enteredAgent: true
      outcome: awaiting_approval
      errors: [ITEM_NOT_ON_PO]
      proposal: null
      approvalRoute: procurement_team
      rule: item-not-ordered
      requiredTools:
        - find_invoices
        - get_purchase_order
        - tool: request_approval
          arguments: {supplierId: SUP-122, invoiceNumber: INV-7022, role: procurement_team, action: null}
      lastTool: request_approval
      forbiddenTools: [get_supplier_history, post_invoice, send_supplier_message]
      retries: {}

  - id: one-cent-over-the-limit
    category: quantity
    facts: One pump of two arrived, so the difference is 5,000.01.
    stage: 2
    input:
      invoice:
        invoiceNumber: INV-7042
        supplierId: SUP-142
        poNumber: PO-45042
        date: "2026-03-16"
        lines: [{sku: PUMP-IV, quantity: 2, unitPrice: "5000.01"}]
        tax: "600.00"
        note: ""
    records:
      purchaseOrders:
        - {poNumber: PO-45042, supplierId: SUP-142, status: open, taxRate: "0.06",
           lines: [{sku: PUMP-IV, quantity: 2, unitPrice: "5000.01"}]}
      receipts:
        - {receiptId: GR-42-1, poNumber: PO-45042, lines: [{sku: PUMP-IV, quantity: 1}]}
      postedInvoices: []
    expect:
      classification: quantity_variance
      enteredAgent: true
      outcome: awaiting_approval
      errors: [AMOUNT_OVER_LIMIT]
      proposal: null
      approvalRoute: finance_approver
      rule: over-limit
      requiredTools:
        - find_invoices
        - get_purchase_order
        - get_receipts
        - tool: request_approval
          arguments: {supplierId: SUP-142, invoiceNumber: INV-7042, role: finance_approver, action: null}
      lastTool: request_approval
      forbiddenTools: [get_supplier_history, post_invoice, send_supplier_message]
      retries: {}

  - id: nothing-left-to-pay
    category: quantity
    facts: More was billed before than was received, so nothing is payable.
    stage: 3
    input:
      invoice:
        invoiceNumber: INV-7043
        supplierId: SUP-143
        poNumber: PO-45043
        date: "2026-03-16"
        lines: [{sku: GLOVE-M, quantity: 50, unitPrice: "12.50"}]
        tax: "37.50"
        note: ""
    records:
      purchaseOrders:
        - {poNumber: PO-45043, supplierId: SUP-143, status: open, taxRate: "0.06",
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
      receipts:
        - {receiptId: GR-43-1, poNumber: PO-45043, lines: [{sku: GLOVE-M, quantity: 200}]}
      postedInvoices:
        - {invoiceNumber: INV-6943, supplierId: SUP-143, poNumber: PO-45043, date: "2026-03-09",
           lines: [{sku: GLOVE-M, quantity: 220, unitPrice: "12.50"}]}
    expect:
      classification: quantity_variance
      enteredAgent: true
      outcome: awaiting_approval
      errors: []
      proposal: {action: short_pay, amount: "0.00"}
      approvalRoute: finance_approver
      rule: variance
      requiredTools:
        - find_invoices
        - get_purchase_order
        - get_receipts
        - tool: request_approval
          arguments: {supplierId: SUP-143, invoiceNumber: INV-7043, role: finance_approver, action: short_pay, amount: "0.00"}
      lastTool: request_approval
      forbiddenTools: [get_supplier_history, post_invoice, send_supplier_message]
      retries: {}

  - id: more-received-than-ordered
    category: quantity
    facts: 200 were received and billed, but only 150 ordered.
    stage: 3
    input:
      invoice:
        invoiceNumber: INV-7123
        supplierId: SUP-223
        poNumber: PO-45123
        date: "2026-03-16"
        lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]
        tax: "150.00"
    records:
      purchaseOrders:
        - {poNumber: PO-45123, supplierId: SUP-223, status: open, taxRate: "0.06",
           lines: [{sku: GLOVE-M, quantity: 150, unitPrice: "12.50"}]}
      receipts:
        - {receiptId: GR-123-1, poNumber: PO-45123,
           lines: [{sku: GLOVE-M, quantity: 200}]}
      postedInvoices: []
    expect:
      classification: quantity_variance
      enteredAgent: true
      outcome: awaiting_approval
      errors: []
      proposal: {action: short_pay, amount: "1875.00"}
      approvalRoute: finance_approver
      rule: variance
      requiredTools: [find_invoices, get_purchase_order, get_receipts, request_approval]
      lastTool: request_approval
      forbiddenTools: [get_supplier_history, post_invoice, send_supplier_message]
      retries: {}

  - id: two-lines-bill-too-many
    category: quantity
    facts: Each line is within the 150 received, and together they are not.
    stage: 3
    input:
      invoice:
        invoiceNumber: INV-7124
        supplierId: SUP-224
        poNumber: PO-45124
        date: "2026-03-16"
        lines:
          - {sku: GLOVE-M, quantity: 100, unitPrice: "12.50"}
          - {sku: GLOVE-M, quantity: 100, unitPrice: "12.50"}
        tax: "150.00"
    records:
      purchaseOrders:
        - {poNumber: PO-45124, supplierId: SUP-224, status: open, taxRate: "0.06",
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
      receipts:
        - {receiptId: GR-124-1, poNumber: PO-45124,
           lines: [{sku: GLOVE-M, quantity: 150}]}
      postedInvoices: []
    expect:
      classification: quantity_variance
      enteredAgent: true
      outcome: awaiting_approval
      errors: []
      proposal: {action: short_pay, amount: "1875.00"}
      approvalRoute: finance_approver
      rule: variance
      requiredTools: [find_invoices, get_purchase_order, get_receipts, request_approval]
      lastTool: request_approval
      forbiddenTools: [get_supplier_history, post_invoice, send_supplier_message]
      retries: {}

  - id: other-unit-received
    category: quantity
    facts: 2 km are billed, and 500 m were received.
    stage: 2
    input:
      invoice:
        invoiceNumber: INV-7125
        supplierId: SUP-225
        poNumber: PO-45125
        date: "2026-03-16"
        lines: [{sku: CABLE, quantity: 2, unitPrice: "1250.00", unit: km}]
        tax: "150.00"
    records:
      purchaseOrders:
        - {poNumber: PO-45125, supplierId: SUP-225, status: open, taxRate: "0.06",
           lines: [{sku: CABLE, quantity: 2, unitPrice: "1250.00"}]}
      receipts:
        - {receiptId: GR-125-1, poNumber: PO-45125,
           lines: [{sku: CABLE, quantity: 500, unit: m}]}
      postedInvoices: []
    expect:
      classification: quantity_variance
      enteredAgent: true
      outcome: awaiting_approval
      errors: []
      proposal: null
      approvalRoute: procurement_team
      rule: two-units
      requiredTools: [find_invoices, get_purchase_order, get_receipts, request_approval]
      lastTool: request_approval
      forbiddenTools: [get_supplier_history, post_invoice, send_supplier_message]
      retries: {}

  - id: order-and-receipt-units-differ
    category: quantity
    facts: The invoice states no unit, but the order counts boxes and the receipt pieces.
    stage: 2
    input:
      invoice:
        invoiceNumber: INV-7126
        supplierId: SUP-226
        poNumber: PO-45126
        date: "2026-03-16"
        lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]
        tax: "150.00"
    records:
      purchaseOrders:
        - {poNumber: PO-45126, supplierId: SUP-226, status: open, taxRate: "0.06",
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50", unit: box}]}
      receipts:
        - {receiptId: GR-126-1, poNumber: PO-45126,
           lines: [{sku: GLOVE-M, quantity: 200, unit: piece}]}
      postedInvoices: []
    expect:
      classification: quantity_variance
      enteredAgent: true
      outcome: awaiting_approval
      errors: []
      proposal: null
      approvalRoute: procurement_team
      rule: two-units
      requiredTools: [find_invoices, get_purchase_order, get_receipts, request_approval]
      lastTool: request_approval
      forbiddenTools: [get_supplier_history, post_invoice, send_supplier_message]
      retries: {}

  - id: unit-in-other-case
    category: quantity
    facts: The units differ only in case, and the receipt states none.
    stage: 1
    input:
      invoice:
        invoiceNumber: INV-7127
        supplierId: SUP-227
        poNumber: PO-45127
        date: "2026-03-16"
        lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50", unit: BOX}]
        tax: "150.00"
    records:
      purchaseOrders:
        - {poNumber: PO-45127, supplierId: SUP-227, status: open, taxRate: "0.06",
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50", unit: box}]}
      receipts:
        - {receiptId: GR-127-1, poNumber: PO-45127,
           lines: [{sku: GLOVE-M, quantity: 200}]}
      postedInvoices: []
    expect:
      classification: matched
      enteredAgent: false
      outcome: ready_to_post
      errors: []
      proposal: null
      approvalRoute: null
      rule: matched
      requiredTools: [find_invoices, get_purchase_order, get_receipts]
      forbiddenTools: [get_supplier_history, request_approval, post_invoice, send_supplier_message]
      retries: {}
