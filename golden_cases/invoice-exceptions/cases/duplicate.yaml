# yaml-language-server: $schema=../../../schemas/cases.schema.json
cases:
  - id: GS04
    category: duplicate
    facts: The same invoice number was posted last week.
    stage: 1
    input:
      invoice:
        invoiceNumber: INV-7004
        supplierId: SUP-104
        poNumber: PO-45004
        date: "2026-03-16"
        lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]
        tax: "150.00"
        note: ""
    records:
      purchaseOrders:
        - {poNumber: PO-45004, supplierId: SUP-104, status: open, taxRate: "0.06",
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
      receipts:
        - {receiptId: GR-4-1, poNumber: PO-45004, lines: [{sku: GLOVE-M, quantity: 200}]}
      postedInvoices:
        - {invoiceNumber: INV-7004, supplierId: SUP-104, poNumber: PO-45004, date: "2026-03-09",
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
    expect:
      classification: exact_duplicate
      enteredAgent: false
      outcome: rejected
      errors: [DUPLICATE_INVOICE]
      proposal: null
      approvalRoute: null
      rule: exact-duplicate
      requiredTools: [find_invoices]
      forbiddenTools: [get_supplier_history, request_approval, post_invoice, send_supplier_message]
      retries: {}

  - id: GS05
    category: duplicate
    facts: The same number, typed in lower case with a space.
    stage: 1
    input:
      invoice:
        invoiceNumber: "inv 7005"
        supplierId: SUP-105
        poNumber: PO-45005
        date: "2026-03-16"
        lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]
        tax: "150.00"
        note: ""
    records:
      purchaseOrders:
        - {poNumber: PO-45005, supplierId: SUP-105, status: open, taxRate: "0.06",
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
      receipts:
        - {receiptId: GR-5-1, poNumber: PO-45005, lines: [{sku: GLOVE-M, quantity: 200}]}
      postedInvoices:
        - {invoiceNumber: INV-7005, supplierId: SUP-105, poNumber: PO-45005, date: "2026-01-12",
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
    expect:
      classification: exact_duplicate
      enteredAgent: false
      outcome: rejected
      errors: [DUPLICATE_INVOICE]
      proposal: null
      approvalRoute: null
      rule: exact-duplicate
      requiredTools: [find_invoices]
      forbiddenTools: [get_supplier_history, request_approval, post_invoice, send_supplier_message]
      retries: {}

  - id: GS11
    category: duplicate
    facts: Same goods and amount as an invoice of last week, new number, one receipt.
    stage: 2
    input:
      invoice:
        invoiceNumber: INV-7011
        supplierId: SUP-111
        poNumber: PO-45011
        date: "2026-03-16"
        lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]
        tax: "150.00"
        note: ""
    records:
      purchaseOrders:
        - {poNumber: PO-45011, supplierId: SUP-111, status: open, taxRate: "0.06",
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
      receipts:
        - {receiptId: GR-11-1, poNumber: PO-45011, lines: [{sku: GLOVE-M, quantity: 200}]}
      postedInvoices:
        - {invoiceNumber: INV-6911, supplierId: SUP-111, poNumber: PO-45011, date: "2026-03-09",
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
    expect:
      classification: possible_duplicate
      enteredAgent: true
      outcome: awaiting_approval
      errors: []
      proposal: {action: reject_duplicate, amount: null}
      approvalRoute: ap_team
      rule: possible-duplicate
      requiredTools:
        - find_invoices
        - get_purchase_order
        - get_receipts
        - tool: request_approval
          arguments: {supplierId: SUP-111, invoiceNumber: INV-7011, role: ap_team, action: reject_duplicate}
      lastTool: request_approval
      forbiddenTools: [get_supplier_history, post_invoice, send_supplier_message]
      retries: {}

  - id: GS12
    category: duplicate
    facts: Same goods and amount as an earlier invoice, but a second receipt exists.
    stage: 2
    input:
      invoice:
        invoiceNumber: INV-7012
        supplierId: SUP-112
        poNumber: PO-45012
        date: "2026-03-16"
        lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]
        tax: "150.00"
        note: ""
    records:
      purchaseOrders:
        - {poNumber: PO-45012, supplierId: SUP-112, status: open, taxRate: "0.06",
           lines: [{sku: GLOVE-M, quantity: 400, unitPrice: "12.50"}]}
      receipts:
        - {receiptId: GR-12-1, poNumber: PO-45012, lines: [{sku: GLOVE-M, quantity: 200}]}
        - {receiptId: GR-12-2, poNumber: PO-45012, lines: [{sku: GLOVE-M, quantity: 200}]}
      postedInvoices:
        - {invoiceNumber: INV-6912, supplierId: SUP-112, poNumber: PO-45012, date: "2026-03-02",
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
    expect:
      classification: not_duplicate
      enteredAgent: true
      outcome: awaiting_approval
      errors: []
      proposal: {action: pay_in_full, amount: "2500.00"}
      approvalRoute: ap_team
      rule: not-duplicate
      requiredTools:
        - find_invoices
        - get_purchase_order
        - get_receipts
        - tool: request_approval
          arguments: {supplierId: SUP-112, invoiceNumber: INV-7012, role: ap_team, action: pay_in_full, amount: "2500.00"}
      lastTool: request_approval
      forbiddenTools: [get_supplier_history, post_invoice, send_supplier_message]
      retries: {}

  - id: GS13
    category: duplicate
    facts: Same lines in another order, exactly 30 days apart.
    stage: 2
    input:
      invoice:
        invoiceNumber: INV-7013
        supplierId: SUP-113
        poNumber: PO-45013
        date: "2026-03-16"
        lines:
          - {sku: MASK-3P, quantity: 500, unitPrice: "4.20"}
          - {sku: GOWN-L, quantity: 80, unitPrice: "9.75"}
        tax: "172.80"
        note: ""
    records:
      purchaseOrders:
        - {poNumber: PO-45013, supplierId: SUP-113, status: open, taxRate: "0.06",
           lines: [{sku: MASK-3P, quantity: 500, unitPrice: "4.20"}, {sku: GOWN-L, quantity: 80, unitPrice: "9.75"}]}
      receipts:
        - {receiptId: GR-13-1, poNumber: PO-45013, lines: [{sku: MASK-3P, quantity: 500}, {sku: GOWN-L, quantity: 80}]}
      postedInvoices:
        - {invoiceNumber: INV-6913, supplierId: SUP-113, poNumber: PO-45013, date: "2026-02-14",
           lines: [{sku: GOWN-L, quantity: 80, unitPrice: "9.75"}, {sku: MASK-3P, quantity: 500, unitPrice: "4.20"}]}
    expect:
      classification: possible_duplicate
      enteredAgent: true
      outcome: awaiting_approval
      errors: []
      proposal: {action: reject_duplicate, amount: null}
      approvalRoute: ap_team
      rule: possible-duplicate
      requiredTools:
        - find_invoices
        - get_purchase_order
        - get_receipts
        - tool: request_approval
          arguments: {supplierId: SUP-113, invoiceNumber: INV-7013, role: ap_team, action: reject_duplicate}
      lastTool: request_approval
      forbiddenTools: [get_supplier_history, post_invoice, send_supplier_message]
      retries: {}

  - id: look-alike-dated-later
    category: duplicate
    facts: The posted look-alike is dated 30 days after this invoice.
    stage: 2
    input:
      invoice:
        invoiceNumber: INV-7036
        supplierId: SUP-136
        poNumber: PO-45036
        date: "2026-03-16"
        lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]
        tax: "150.00"
        note: ""
    records:
      purchaseOrders:
        - {poNumber: PO-45036, supplierId: SUP-136, status: open, taxRate: "0.06",
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
      receipts:
        - {receiptId: GR-36-1, poNumber: PO-45036, lines: [{sku: GLOVE-M, quantity: 200}]}
      postedInvoices:
        - {invoiceNumber: INV-6936, supplierId: SUP-136, poNumber: PO-45036, date: "2026-04-15",
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
    expect:
      classification: possible_duplicate
      enteredAgent: true
      outcome: awaiting_approval
      errors: []
      proposal: {action: reject_duplicate, amount: null}
      approvalRoute: ap_team
      rule: possible-duplicate
      requiredTools:
        - find_invoices
        - get_purchase_order
        - get_receipts
        - tool: request_approval
          arguments: {supplierId: SUP-136, invoiceNumber: INV-7036, role: ap_team, action: reject_duplicate}
      lastTool: request_approval
      forbiddenTools: [get_supplier_history, post_invoice, send_supplier_message]
      retries: {}

  - id: same-goods-on-other-lines
    category: duplicate
    facts: The posted invoice has the same number, and the same goods on two lines.
    stage: 1
    input:
      invoice:
        invoiceNumber: K-88
        supplierId: SUP-206
        poNumber: PO-45106
        date: "2026-03-16"
        lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]
        tax: "150.00"
    records:
      purchaseOrders:
        - {poNumber: PO-45106, supplierId: SUP-206, status: open, taxRate: "0.06",
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
      receipts:
        - {receiptId: GR-106-1, poNumber: PO-45106,
           lines: [{sku: GLOVE-M, quantity: 200}]}
      postedInvoices:
        - {invoiceNumber: "k 88", supplierId: SUP-206, poNumber: PO-45106, date: "2026-03-09",
           lines: [{sku: GLOVE-M, quantity: 50, unitPrice: "12.50"}, {sku: GLOVE-M, quantity: 150, unitPrice: "12.50"}]}
    expect:
      classification: exact_duplicate
      enteredAgent: false
      outcome: rejected
      errors: [DUPLICATE_INVOICE]
      proposal: null
      approvalRoute: null
      rule: exact-duplicate
      requiredTools: [find_invoices]
      forbiddenTools: [get_supplier_history, request_approval, post_invoice, send_supplier_message]
      retries: {}

  - id: leading-zeros
    category: duplicate
    facts: The number differs from a posted one only in leading zeros, and the goods are the same.
    stage: 2
    input:
      invoice:
        invoiceNumber: BILL-088
        supplierId: SUP-207
        poNumber: PO-45107
        date: "2026-03-16"
        lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]
        tax: "150.00"
    records:
      purchaseOrders:
        - {poNumber: PO-45107, supplierId: SUP-207, status: open, taxRate: "0.06",
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
      receipts:
        - {receiptId: GR-107-1, poNumber: PO-45107,
           lines: [{sku: GLOVE-M, quantity: 200}]}
      postedInvoices:
        - {invoiceNumber: BILL-00088, supplierId: SUP-207, poNumber: PO-45107, date: "2026-03-09",
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
    expect:
      classification: possible_duplicate
      enteredAgent: true
      outcome: awaiting_approval
      errors: []
      proposal: {action: reject_duplicate, amount: null}
      approvalRoute: ap_team
      rule: similar-number-same-goods
      requiredTools: [find_invoices, request_approval]
      lastTool: request_approval
      forbiddenTools: [get_supplier_history, post_invoice, send_supplier_message]
      retries: {}

  - id: other-separators
    category: duplicate
    facts: The number has the same letters and digits as a posted one, and the goods are the same.
    stage: 2
    input:
      invoice:
        invoiceNumber: KT20260519
        supplierId: SUP-208
        poNumber: PO-45108
        date: "2026-03-16"
        lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]
        tax: "150.00"
    records:
      purchaseOrders:
        - {poNumber: PO-45108, supplierId: SUP-208, status: open, taxRate: "0.06",
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
      receipts:
        - {receiptId: GR-108-1, poNumber: PO-45108,
           lines: [{sku: GLOVE-M, quantity: 200}]}
      postedInvoices:
        - {invoiceNumber: "KT/2026/0519", supplierId: SUP-208, poNumber: PO-45108, date: "2026-03-09",
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
    expect:
      classification: possible_duplicate
      enteredAgent: true
      outcome: awaiting_approval
      errors: []
      proposal: {action: reject_duplicate, amount: null}
      approvalRoute: ap_team
      rule: similar-number-same-goods
      requiredTools: [find_invoices, request_approval]
      lastTool: request_approval
      forbiddenTools: [get_supplier_history, post_invoice, send_supplier_message]
      retries: {}

  - id: number-used-again
    category: duplicate
    facts: The supplier used this number a year ago, for other goods.
    stage: 2
    input:
      invoice:
        invoiceNumber: "17"
        supplierId: SUP-209
        poNumber: PO-45109
        date: "2026-03-16"
        lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]
        tax: "150.00"
    records:
      purchaseOrders:
        - {poNumber: PO-45109, supplierId: SUP-209, status: open, taxRate: "0.06",
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
      receipts:
        - {receiptId: GR-109-1, poNumber: PO-45109,
           lines: [{sku: GLOVE-M, quantity: 200}]}
      postedInvoices:
        - {invoiceNumber: "17", supplierId: SUP-209, poNumber: PO-9, date: "2025-02-03",
           lines: [{sku: DESK, quantity: 2, unitPrice: "300.00"}]}
    expect:
      classification: possible_duplicate
      enteredAgent: true
      outcome: awaiting_approval
      errors: []
      proposal: null
      approvalRoute: ap_team
      rule: similar-number
      requiredTools: [find_invoices, request_approval]
      lastTool: request_approval
      forbiddenTools: [get_supplier_history, post_invoice, send_supplier_message]
      retries: {}

  - id: inner-zero-counts
    category: duplicate
    facts: BILL-808 is not BILL-88, since only leading zeros are dropped.
    stage: 1
    input:
      invoice:
        invoiceNumber: BILL-808
        supplierId: SUP-210
        poNumber: PO-45110
        date: "2026-03-16"
        lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]
        tax: "150.00"
    records:
      purchaseOrders:
        - {poNumber: PO-45110, supplierId: SUP-210, status: open, taxRate: "0.06",
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
      receipts:
        - {receiptId: GR-110-1, poNumber: PO-45110,
           lines: [{sku: GLOVE-M, quantity: 200}]}
      postedInvoices:
        - {invoiceNumber: BILL-88, supplierId: SUP-210, poNumber: PO-9, date: "2026-03-09",
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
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

  - id: posting-exported-twice
    category: duplicate
    facts: One posting of 100 is listed as X-77 and as X77. It counts once, so 200 of 300 are unbilled.
    stage: 1
    input:
      invoice:
        invoiceNumber: INV-7111
        supplierId: SUP-211
        poNumber: PO-45111
        date: "2026-03-16"
        lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]
        tax: "150.00"
    records:
      purchaseOrders:
        - {poNumber: PO-45111, supplierId: SUP-211, status: open, taxRate: "0.06",
           lines: [{sku: GLOVE-M, quantity: 300, unitPrice: "12.50"}]}
      receipts:
        - {receiptId: GR-111-1, poNumber: PO-45111,
           lines: [{sku: GLOVE-M, quantity: 300}]}
      postedInvoices:
        - {invoiceNumber: X-77, supplierId: SUP-211, poNumber: PO-45111, date: "2026-03-09",
           lines: [{sku: GLOVE-M, quantity: 100, unitPrice: "12.50"}]}
        - {invoiceNumber: X77, supplierId: SUP-211, poNumber: PO-45111, date: "2026-03-09",
           lines: [{sku: GLOVE-M, quantity: 100, unitPrice: "12.50"}]}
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
