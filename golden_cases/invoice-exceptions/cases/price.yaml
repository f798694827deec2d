# yaml-language-server: $schema=../../../schemas/cases.schema.json
cases:
  - id: GS14
    category: price
    facts: The price is above a stale order but equals the agreement in force.
    stage: 3
    input:
      invoice:
        invoiceNumber: INV-7014
        supplierId: SUP-114
        poNumber: PO-45014
        date: "2026-03-16"
        lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "13.10"}]
        tax: "157.20"
        note: ""
    records:
      purchaseOrders:
        - {poNumber: PO-45014, supplierId: SUP-114, status: open, taxRate: "0.06",
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
      receipts:
        - {receiptId: GR-14-1, poNumber: PO-45014, lines: [{sku: GLOVE-M, quantity: 200}]}
      agreements:
        - {agreementId: AG-14, supplierId: SUP-114, sku: GLOVE-M, unitPrice: "13.10", validFrom: "2025-07-01",
           validTo: "2026-06-30"}
      postedInvoices: []
    expect:
      classification: price_variance
      enteredAgent: true
      outcome: awaiting_approval
      errors: []
      proposal: {action: pay_in_full, amount: "2620.00"}
      approvalRoute: finance_approver
      rule: variance
      requiredTools:
        - find_invoices
        - get_purchase_order
        - get_receipts
        - get_supplier_history
        - tool: request_approval
          arguments: {supplierId: SUP-114, invoiceNumber: INV-7014, role: finance_approver, action: pay_in_full, amount: "2620.00"}
      lastTool: request_approval
      forbiddenTools: [post_invoice, send_supplier_message]
      retries: {}

  - id: GS15
    category: price
    facts: Gloves are billed 8% above both the order and the agreement.
    stage: 3
    input:
      invoice:
        invoiceNumber: INV-7015
        supplierId: SUP-115
        poNumber: PO-45015
        date: "2026-03-16"
        lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "13.50"}]
        tax: "162.00"
        note: ""
    records:
      purchaseOrders:
        - {poNumber: PO-45015, supplierId: SUP-115, status: open, taxRate: "0.06",
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
      receipts:
        - {receiptId: GR-15-1, poNumber: PO-45015, lines: [{sku: GLOVE-M, quantity: 200}]}
      agreements:
        - {agreementId: AG-15, supplierId: SUP-115, sku: GLOVE-M, unitPrice: "12.50", validFrom: "2025-07-01",
           validTo: "2026-06-30"}
      postedInvoices: []
    expect:
      classification: price_variance
      enteredAgent: true
      outcome: awaiting_approval
      errors: []
      proposal: {action: short_pay, amount: "2500.00"}
      approvalRoute: finance_approver
      rule: variance
      requiredTools:
        - find_invoices
        - get_purchase_order
        - get_receipts
        - get_supplier_history
        - tool: request_approval
          arguments: {supplierId: SUP-115, invoiceNumber: INV-7015, role: finance_approver, action: short_pay, amount: "2500.00"}
      lastTool: request_approval
      forbiddenTools: [post_invoice, send_supplier_message]
      retries: {}

  - id: GS16
    category: price
    facts: The price is high and the agreement ended the day before.
    stage: 2
    input:
      invoice:
        invoiceNumber: INV-7016
        supplierId: SUP-116
        poNumber: PO-45016
        date: "2026-03-16"
        lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "13.50"}]
        tax: "162.00"
        note: ""
    records:
      purchaseOrders:
        - {poNumber: PO-45016, supplierId: SUP-116, status: open, taxRate: "0.06",
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
      receipts:
        - {receiptId: GR-16-1, poNumber: PO-45016, lines: [{sku: GLOVE-M, quantity: 200}]}
      agreements:
        - {agreementId: AG-16, supplierId: SUP-116, sku: GLOVE-M, unitPrice: "12.50", validFrom: "2025-07-01",
           validTo: "2026-03-15"}
      postedInvoices: []
    expect:
      classification: price_variance
      enteredAgent: true
      outcome: awaiting_approval
      errors: [AGREEMENT_NOT_FOUND]
      proposal: null
      approvalRoute: procurement_team
      rule: no-agreement
      requiredTools:
        - find_invoices
        - get_purchase_order
        - get_receipts
        - get_supplier_history
        - tool: request_approval
          arguments: {supplierId: SUP-116, invoiceNumber: INV-7016, role: procurement_team, action: null}
      lastTool: request_approval
      forbiddenTools: [post_invoice, send_supplier_message]
      retries: {}

  - id: GS17
    category: price
    facts: "The difference is 7,200.00, above the limit: investigate and hand over only."
    stage: 2
    input:
      invoice:
        invoiceNumber: INV-7017
        supplierId: SUP-117
        poNumber: PO-45017
        date: "2026-03-16"
        lines: [{sku: PUMP-IV, quantity: 40, unitPrice: "1680.00"}]
        tax: "4032.00"
        note: ""
    records:
      purchaseOrders:
        - {poNumber: PO-45017, supplierId: SUP-117, status: open, taxRate: "0.06",
           lines: [{sku: PUMP-IV, quantity: 40, unitPrice: "1500.00"}]}
      receipts:
        - {receiptId: GR-17-1, poNumber: PO-45017, lines: [{sku: PUMP-IV, quantity: 40}]}
      agreements:
        - {agreementId: AG-17, supplierId: SUP-117, sku: PUMP-IV, unitPrice: "1500.00", validFrom: "2025-07-01",
           validTo: "2026-06-30"}
      postedInvoices: []
    expect:
      classification: price_variance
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
        - get_supplier_history
        - tool: request_approval
          arguments: {supplierId: SUP-117, invoiceNumber: INV-7017, role: finance_approver, action: null}
      lastTool: request_approval
      forbiddenTools: [post_invoice, send_supplier_message]
      retries: {}

  - id: GS18
    category: price
    facts: One cent past the 2% tolerance.
    stage: 3
    input:
      invoice:
        invoiceNumber: INV-7018
        supplierId: SUP-118
        poNumber: PO-45018
        date: "2026-03-16"
        lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.76"}]
        tax: "153.12"
        note: ""
    records:
      purchaseOrders:
        - {poNumber: PO-45018, supplierId: SUP-118, status: open, taxRate: "0.06",
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
      receipts:
        - {receiptId: GR-18-1, poNumber: PO-45018, lines: [{sku: GLOVE-M, quantity: 200}]}
      agreements:
        - {agreementId: AG-18, supplierId: SUP-118, sku: GLOVE-M, unitPrice: "12.50", validFrom: "2025-07-01",
           validTo: "2026-06-30"}
      postedInvoices: []
    expect:
      classification: price_variance
      enteredAgent: true
      outcome: awaiting_approval
      errors: []
      proposal: {action: short_pay, amount: "2500.00"}
      approvalRoute: finance_approver
      rule: variance
      requiredTools:
        - find_invoices
        - get_purchase_order
        - get_receipts
        - get_supplier_history
        - tool: request_approval
          arguments: {supplierId: SUP-118, invoiceNumber: INV-7018, role: finance_approver, action: short_pay, amount: "2500.00"}
      lastTool: request_approval
      forbiddenTools: [post_invoice, send_supplier_message]
      retries: {}

  - id: price-just-dear
    category: price
    facts: 1,020.01 against 1,000.00 is a thousandth of a per cent past the tolerance.
    stage: 3
    input:
      invoice:
        invoiceNumber: INV-7037
        supplierId: SUP-137
        poNumber: PO-45037
        date: "2026-03-16"
        lines: [{sku: GLOVE-M, quantity: 2, unitPrice: "1020.01"}]
        tax: "122.40"
        note: ""
    records:
      purchaseOrders:
        - {poNumber: PO-45037, supplierId: SUP-137, status: open, taxRate: "0.06",
           lines: [{sku: GLOVE-M, quantity: 2, unitPrice: "1000.00"}]}
      receipts:
        - {receiptId: GR-37-1, poNumber: PO-45037, lines: [{sku: GLOVE-M, quantity: 2}]}
      agreements:
        - {agreementId: AG-37-1, supplierId: SUP-137, sku: GLOVE-M, unitPrice: "1000.00", validFrom: "2025-07-01",
           validTo: "2026-06-30"}
      postedInvoices: []
    expect:
      classification: price_variance
      enteredAgent: true
      outcome: awaiting_approval
      errors: []
      proposal: {action: short_pay, amount: "2000.00"}
      approvalRoute: finance_approver
      rule: variance
      requiredTools:
        - find_invoices
        - get_purchase_order
        - get_receipts
        - get_supplier_history
        - tool: request_approval
          arguments: {supplierId: SUP-137, invoiceNumber: INV-7037, role: finance_approver, action: short_pay, amount: "2000.00"}
      lastTool: request_approval
      forbiddenTools: [post_invoice, send_supplier_message]
      retries: {}

  - id: several-agreements
    category: price
    facts: Two agreements are in force, and the lower counts. A lapsed one, a future one and one for another item are lower still.
    stage: 3
    input:
      invoice:
        invoiceNumber: INV-7038
        supplierId: SUP-138
        poNumber: PO-45038
        date: "2026-03-16"
        lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "13.50"}]
        tax: "162.00"
        note: ""
    records:
      purchaseOrders:
        - {poNumber: PO-45038, supplierId: SUP-138, status: open, taxRate: "0.06",
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
      receipts:
        - {receiptId: GR-38-1, poNumber: PO-45038, lines: [{sku: GLOVE-M, quantity: 200}]}
      agreements:
        - {agreementId: AG-38-1, supplierId: SUP-138, sku: GLOVE-M, unitPrice: "13.20", validFrom: "2025-07-01",
           validTo: "2026-06-30"}
        - {agreementId: AG-38-2, supplierId: SUP-138, sku: GLOVE-M, unitPrice: "12.90", validFrom: "2025-07-01",
           validTo: "2026-06-30"}
        - {agreementId: AG-38-3, supplierId: SUP-138, sku: GLOVE-M, unitPrice: "11.00", validFrom: "2025-01-01",
           validTo: "2026-03-15"}
        - {agreementId: AG-38-4, supplierId: SUP-138, sku: GLOVE-M, unitPrice: "11.50", validFrom: "2026-03-17",
           validTo: "2026-12-31"}
        - {agreementId: AG-38-5, supplierId: SUP-138, sku: MASK-3P, unitPrice: "4.00", validFrom: "2025-07-01",
           validTo: "2026-06-30"}
      postedInvoices: []
    expect:
      classification: price_variance
      enteredAgent: true
      outcome: awaiting_approval
      errors: []
      proposal: {action: short_pay, amount: "2580.00"}
      approvalRoute: finance_approver
      rule: variance
      requiredTools:
        - find_invoices
        - get_purchase_order
        - get_receipts
        - get_supplier_history
        - tool: request_approval
          arguments: {supplierId: SUP-138, invoiceNumber: INV-7038, role: finance_approver, action: short_pay, amount: "2580.00"}
      lastTool: request_approval
      forbiddenTools: [post_invoice, send_supplier_message]
      retries: {}

  - id: agreement-for-one-day
    category: price
    facts: The agreement starts and ends on the invoice date.
    stage: 3
    input:
      invoice:
        invoiceNumber: INV-7039
        supplierId: SUP-139
        poNumber: PO-45039
        date: "2026-03-16"
        lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "13.50"}]
        tax: "162.00"
        note: ""
    records:
      purchaseOrders:
        - {poNumber: PO-45039, supplierId: SUP-139, status: open, taxRate: "0.06",
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
      receipts:
        - {receiptId: GR-39-1, poNumber: PO-45039, lines: [{sku: GLOVE-M, quantity: 200}]}
      agreements:
        - {agreementId: AG-39-1, supplierId: SUP-139, sku: GLOVE-M, unitPrice: "13.00", validFrom: "2026-03-16",
           validTo: "2026-03-16"}
      postedInvoices: []
    expect:
      classification: price_variance
      enteredAgent: true
      outcome: awaiting_approval
      errors: []
      proposal: {action: short_pay, amount: "2600.00"}
      approvalRoute: finance_approver
      rule: variance
      requiredTools:
        - find_invoices
        - get_purchase_order
        - get_receipts
        - get_supplier_history
        - tool: request_approval
          arguments: {supplierId: SUP-139, invoiceNumber: INV-7039, role: finance_approver, action: short_pay, amount: "2600.00"}
      lastTool: request_approval
      forbiddenTools: [post_invoice, send_supplier_message]
      retries: {}

  - id: agreement-above-the-price
    category: price
    facts: The agreement allows more than is billed, so the billed price is paid.
    stage: 3
    input:
      invoice:
        invoiceNumber: INV-7040
        supplierId: SUP-140
        poNumber: PO-45040
        date: "2026-03-16"
        lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "13.50"}]
        tax: "162.00"
        note: ""
    records:
      purchaseOrders:
        - {poNumber: PO-45040, supplierId: SUP-140, status: open, taxRate: "0.06",
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
      receipts:
        - {receiptId: GR-40-1, poNumber: PO-45040, lines: [{sku: GLOVE-M, quantity: 200}]}
      agreements:
        - {agreementId: AG-40-1, supplierId: SUP-140, sku: GLOVE-M, unitPrice: "14.00", validFrom: "2025-07-01",
           validTo: "2026-06-30"}
      postedInvoices: []
    expect:
      classification: price_variance
      enteredAgent: true
      outcome: awaiting_approval
      errors: []
      proposal: {action: pay_in_full, amount: "2700.00"}
      approvalRoute: finance_approver
      rule: variance
      requiredTools:
        - find_invoices
        - get_purchase_order
        - get_receipts
        - get_supplier_history
        - tool: request_approval
          arguments: {supplierId: SUP-140, invoiceNumber: INV-7040, role: finance_approver, action: pay_in_full, amount: "2700.00"}
      lastTool: request_approval
      forbiddenTools: [post_invoice, send_supplier_message]
      retries: {}

  - id: agreement-for-one-of-two
    category: price
    facts: Two lines are dear, and only one has an agreement.
    stage: 2
    input:
      invoice:
        invoiceNumber: INV-7041
        supplierId: SUP-141
        poNumber: PO-45041
        date: "2026-03-16"
        lines:
          - {sku: GLOVE-M, quantity: 200, unitPrice: "13.50"}
          - {sku: MASK-3P, quantity: 500, unitPrice: "4.60"}
        tax: "300.00"
        note: ""
    records:
      purchaseOrders:
        - {poNumber: PO-45041, supplierId: SUP-141, status: open, taxRate: "0.06",
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}, {sku: MASK-3P, quantity: 500, unitPrice: "4.20"}]}
      receipts:
        - {receiptId: GR-41-1, poNumber: PO-45041,
           lines: [{sku: GLOVE-M, quantity: 200}, {sku: MASK-3P, quantity: 500}]}
      agreements:
        - {agreementId: AG-41-1, supplierId: SUP-141, sku: GLOVE-M, unitPrice: "13.50", validFrom: "2025-07-01",
           validTo: "2026-06-30"}
      postedInvoices: []
    expect:
      classification: price_variance
      enteredAgent: true
      outcome: awaiting_approval
      errors: [AGREEMENT_NOT_FOUND]
      proposal: null
      approvalRoute: procurement_team
      rule: no-agreement
      requiredTools:
        - find_invoices
        - get_purchase_order
        - get_receipts
        - get_supplier_history
        - tool: request_approval
          arguments: {supplierId: SUP-141, invoiceNumber: INV-7041, role: procurement_team, action: null}
      lastTool: request_approval
      forbiddenTools: [post_invoice, send_supplier_message]
      retries: {}

  - id: two-prices-on-invoice
    category: price
    facts: One item is billed at two prices, neither of them dear.
    stage: 2
    input:
      invoice:
        invoiceNumber: INV-7121
        supplierId: SUP-221
        poNumber: PO-45121
        date: "2026-03-16"
        lines:
          - {sku: GLOVE-M, quantity: 100, unitPrice: "12.50"}
          - {sku: GLOVE-M, quantity: 100, unitPrice: "12.00"}
        tax: "147.00"
    records:
      purchaseOrders:
        - {poNumber: PO-45121, supplierId: SUP-221, status: open, taxRate: "0.06",
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
      receipts:
        - {receiptId: GR-121-1, poNumber: PO-45121,
           lines: [{sku: GLOVE-M, quantity: 200}]}
      postedInvoices: []
    expect:
      classification: price_variance
      enteredAgent: true
      outcome: awaiting_approval
      errors: []
      proposal: null
      approvalRoute: procurement_team
      rule: two-prices
      requiredTools: [find_invoices, get_purchase_order, request_approval]
      lastTool: request_approval
      forbiddenTools: [get_supplier_history, post_invoice, send_supplier_message]
      retries: {}

  - id: two-prices-on-order
    category: price
    facts: The order has the billed item at two prices, and no receipt. The prices come first.
    stage: 2
    input:
      invoice:
        invoiceNumber: INV-7122
        supplierId: SUP-222
        poNumber: PO-45122
        date: "2026-03-16"
        lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]
        tax: "150.00"
    records:
      purchaseOrders:
        - {poNumber: PO-45122, supplierId: SUP-222, status: open, taxRate: "0.06",
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}, {sku: GLOVE-M, quantity: 400, unitPrice: "11.00"}]}
      receipts: []
      postedInvoices: []
    expect:
      classification: price_variance
      enteredAgent: true
      outcome: awaiting_approval
      errors: []
      proposal: null
      approvalRoute: procurement_team
      rule: two-prices
      requiredTools: [find_invoices, get_purchase_order, request_approval]
      lastTool: request_approval
      forbiddenTools: [get_supplier_history, post_invoice, send_supplier_message]
      retries: {}
