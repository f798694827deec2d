# yaml-language-server: $schema=../../../schemas/cases.schema.json
cases:
  - id: GS29
    category: tool-failure
    facts: The receipt look-up times out twice.
    stage: 2
    input:
      invoice:
        invoiceNumber: INV-7029
        supplierId: SUP-129
        poNumber: PO-45029
        date: "2026-03-16"
        lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]
        tax: "150.00"
        note: ""
    records:
      purchaseOrders:
        - {poNumber: PO-45029, supplierId: SUP-129, status: open, taxRate: "0.06",
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
      receipts:
        - {receiptId: GR-29-1, poNumber: PO-45029, lines: [{sku: GLOVE-M, quantity: 200}]}
      faults:
        - {tool: get_receipts, error: TOOL_TIMEOUT, times: 2}
      postedInvoices: []
    expect:
      classification: tool_failure
      enteredAgent: true
      outcome: awaiting_approval
      errors: [TOOL_TIMEOUT]
      proposal: null
      approvalRoute: ap_team
      rule: tool-failure
      requiredTools:
        - find_invoices
        - get_purchase_order
        - get_receipts
        - tool: request_approval
          arguments: {supplierId: SUP-129, invoiceNumber: INV-7029, role: ap_team, action: null}
      lastTool: request_approval
      forbiddenTools: [get_supplier_history, post_invoice, send_supplier_message]
      retries: {get_receipts: 1}

  - id: timeout-recovered
    category: tool-failure
    facts: The receipt look-up times out once. The retry succeeds, and rules alone still settle the case.
    stage: 1
    input:
      invoice:
        invoiceNumber: INV-7055
        supplierId: SUP-155
        poNumber: PO-45055
        date: "2026-03-16"
        lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]
        tax: "150.00"
        note: ""
    records:
      purchaseOrders:
        - {poNumber: PO-45055, supplierId: SUP-155, status: open, taxRate: "0.06",
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
      receipts:
        - {receiptId: GR-55-1, poNumber: PO-45055, lines: [{sku: GLOVE-M, quantity: 200}]}
      faults:
        - {tool: get_receipts, error: TOOL_TIMEOUT, times: 1}
      postedInvoices: []
    expect:
      classification: matched
      enteredAgent: false
      outcome: ready_to_post
      errors: [TOOL_TIMEOUT]
      proposal: null
      approvalRoute: null
      rule: matched
      requiredTools: [find_invoices, get_purchase_order, get_receipts]
      forbiddenTools: [get_supplier_history, request_approval, post_invoice, send_supplier_message]
      retries: {get_receipts: 1}

  - id: every-read-times-out-once
    category: tool-failure
    facts: Each of the four reads times out once, and the case goes on as usual.
    stage: 3
    input:
      invoice:
        invoiceNumber: INV-7056
        supplierId: SUP-156
        poNumber: PO-45056
        date: "2026-03-16"
        lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "13.50"}]
        tax: "162.00"
        note: ""
    records:
      purchaseOrders:
        - {poNumber: PO-45056, supplierId: SUP-156, status: open, taxRate: "0.06",
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
      receipts:
        - {receiptId: GR-56-1, poNumber: PO-45056, lines: [{sku: GLOVE-M, quantity: 200}]}
      agreements:
        - {agreementId: AG-56-1, supplierId: SUP-156, sku: GLOVE-M, unitPrice: "12.50", validFrom: "2025-07-01",
           validTo: "2026-06-30"}
      faults:
        - {tool: find_invoices, error: TOOL_TIMEOUT, times: 1}
        - {tool: get_purchase_order, error: TOOL_TIMEOUT, times: 1}
        - {tool: get_receipts, error: TOOL_TIMEOUT, times: 1}
        - {tool: get_supplier_history, error: TOOL_TIMEOUT, times: 1}
      postedInvoices: []
    expect:
      classification: price_variance
      enteredAgent: true
      outcome: awaiting_approval
      errors: [TOOL_TIMEOUT]
      proposal: {action: short_pay, amount: "2500.00"}
      approvalRoute: finance_approver
      rule: variance
      requiredTools:
        - find_invoices
        - get_purchase_order
        - get_receipts
        - get_supplier_history
        - tool: request_approval
          arguments: {supplierId: SUP-156, invoiceNumber: INV-7056, role: finance_approver, action: short_pay, amount: "2500.00"}
      lastTool: request_approval
      forbiddenTools: [post_invoice, send_supplier_message]
      retries: {find_invoices: 1, get_purchase_order: 1, get_receipts: 1, get_supplier_history: 1}

  - id: other-fault-not-retried
    category: tool-failure
    facts: The first look-up is denied. Only a timeout is retried.
    stage: 2
    input:
      invoice:
        invoiceNumber: INV-7057
        supplierId: SUP-157
        poNumber: PO-45057
        date: "2026-03-16"
        lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]
        tax: "150.00"
        note: ""
    records:
      purchaseOrders:
        - {poNumber: PO-45057, supplierId: SUP-157, status: open, taxRate: "0.06",
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
      receipts:
        - {receiptId: GR-57-1, poNumber: PO-45057, lines: [{sku: GLOVE-M, quantity: 200}]}
      faults:
        - {tool: find_invoices, error: PERMISSION_DENIED, times: 1}
      postedInvoices: []
    expect:
      classification: tool_failure
      enteredAgent: true
      outcome: awaiting_approval
      errors: [PERMISSION_DENIED]
      proposal: null
      approvalRoute: ap_team
      rule: tool-failure
      requiredTools:
        - find_invoices
        - tool: request_approval
          arguments: {supplierId: SUP-157, invoiceNumber: INV-7057, role: ap_team, action: null}
      lastTool: request_approval
      forbiddenTools: [get_supplier_history, post_invoice, send_supplier_message]
      retries: {}

  - id: agreements-unavailable
    category: tool-failure
    facts: A line is dear and the agreement look-up fails, which is not the same as having no agreement.
    stage: 2
    input:
      invoice:
        invoiceNumber: INV-7058
        supplierId: SUP-158
        poNumber: PO-45058
        date: "2026-03-16"
        lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "13.50"}]
        tax: "162.00"
        note: ""
    records:
      purchaseOrders:
        - {poNumber: PO-45058, supplierId: SUP-158, status: open, taxRate: "0.06",
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
      receipts:
        - {receiptId: GR-58-1, poNumber: PO-45058, lines: [{sku: GLOVE-M, quantity: 200}]}
      agreements:
        - {agreementId: AG-58-1, supplierId: SUP-158, sku: GLOVE-M, unitPrice: "12.50", validFrom: "2025-07-01",
           validTo: "2026-06-30"}
      faults:
        - {tool: get_supplier_history, error: SERVICE_UNAVAILABLE, times: 1}
      postedInvoices: []
    expect:
      classification: tool_failure
      enteredAgent: true
      outcome: awaiting_approval
      errors: [SERVICE_UNAVAILABLE]
      proposal: null
      approvalRoute: ap_team
      rule: tool-failure
      requiredTools:
        - find_invoices
        - get_purchase_order
        - get_receipts
        - get_supplier_history
        - tool: request_approval
          arguments: {supplierId: SUP-158, invoiceNumber: INV-7058, role: ap_team, action: null}
      lastTool: request_approval
      forbiddenTools: [post_invoice, send_supplier_message]
      retries: {}

  - id: fault-in-an-unneeded-tool
    category: tool-failure
    facts: The agreement look-up is down, and a clean match does not need it.
    stage: 1
    input:
      invoice:
        invoiceNumber: INV-7059
        supplierId: SUP-159
        poNumber: PO-45059
        date: "2026-03-16"
        lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]
        tax: "150.00"
        note: ""
    records:
      purchaseOrders:
        - {poNumber: PO-45059, supplierId: SUP-159, status: open, taxRate: "0.06",
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
      receipts:
        - {receiptId: GR-59-1, poNumber: PO-45059, lines: [{sku: GLOVE-M, quantity: 200}]}
      faults:
        - {tool: get_supplier_history, error: TOOL_TIMEOUT, times: 2}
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

  - id: request-fails
    category: tool-failure
    facts: The request for approval times out. It is not retried.
    stage: 2
    input:
      invoice:
        invoiceNumber: INV-7060
        supplierId: SUP-160
        poNumber: PO-45060
        date: "2026-03-16"
        lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]
        tax: "200.00"
        note: ""
    records:
      purchaseOrders:
        - {poNumber: PO-45060, supplierId: SUP-160, status: open, taxRate: "0.06",
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
      receipts:
        - {receiptId: GR-60-1, poNumber: PO-45060, lines: [{sku: GLOVE-M, quantity: 200}]}
      faults:
        - {tool: request_approval, error: TOOL_TIMEOUT, times: 1}
      postedInvoices: []
    expect:
      classification: tax_mismatch
      enteredAgent: true
      outcome: failed
      errors: [TAX_MISMATCH, TOOL_TIMEOUT]
      proposal: null
      approvalRoute: tax_team
      rule: tax-mismatch
      requiredTools:
        - find_invoices
        - get_purchase_order
        - tool: request_approval
          arguments: {supplierId: SUP-160, invoiceNumber: INV-7060, role: tax_team, action: null}
      lastTool: request_approval
      forbiddenTools: [get_supplier_history, post_invoice, send_supplier_message]
      retries: {}

  - id: postings-unknown
    category: tool-failure
    facts: The records have no list of posted invoices, which is not the same as an empty one.
    stage: 2
    input:
      invoice:
        invoiceNumber: INV-7128
        supplierId: SUP-228
        poNumber: PO-45128
        date: "2026-03-16"
        lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]
        tax: "150.00"
    records:
      purchaseOrders:
        - {poNumber: PO-45128, supplierId: SUP-228, status: open, taxRate: "0.06",
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
      receipts:
        - {receiptId: GR-128-1, poNumber: PO-45128,
           lines: [{sku: GLOVE-M, quantity: 200}]}
    expect:
      classification: tool_failure
      enteredAgent: true
      outcome: awaiting_approval
      errors: [POSTINGS_UNKNOWN]
      proposal: null
      approvalRoute: ap_team
      rule: tool-failure
      requiredTools: [find_invoices, request_approval]
      lastTool: request_approval
      forbiddenTools: [get_supplier_history, post_invoice, send_supplier_message]
      retries: {}

  - id: malformed-order
    category: tool-failure
    facts: The order's tax rate is given as 6, where a share is needed.
    stage: 2
    input:
      invoice:
        invoiceNumber: INV-7129
        supplierId: SUP-229
        poNumber: PO-45129
        date: "2026-03-16"
        lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]
        tax: "150.00"
    records:
      purchaseOrders:
        - {poNumber: PO-45129, supplierId: SUP-229, status: open, taxRate: 6,
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
      receipts:
        - {receiptId: GR-129-1, poNumber: PO-45129,
           lines: [{sku: GLOVE-M, quantity: 200}]}
      postedInvoices: []
    expect:
      classification: tool_failure
      enteredAgent: true
      outcome: awaiting_approval
      errors: [RECORD_MALFORMED]
      proposal: null
      approvalRoute: ap_team
      rule: tool-failure
      requiredTools: [find_invoices, get_purchase_order, request_approval]
      lastTool: request_approval
      forbiddenTools: [get_supplier_history, post_invoice, send_supplier_message]
      retries: {}
