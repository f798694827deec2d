# yaml-language-server: $schema=../../../schemas/cases.schema.json
cases:
  - id: approved-in-full
    category: second-pass
    facts: "A valid approval to pay in full: the invoice is posted, and no message is sent."
    stage: 3
    input:
      invoice:
        invoiceNumber: INV-7072
        supplierId: SUP-172
        poNumber: PO-45072
        date: "2026-03-16"
        lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "13.10"}]
        tax: "157.20"
        note: ""
      approvalId: AP-72
    records:
      purchaseOrders:
        - {poNumber: PO-45072, supplierId: SUP-172, status: open, taxRate: "0.06",
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
      receipts:
        - {receiptId: GR-72-1, poNumber: PO-45072, lines: [{sku: GLOVE-M, quantity: 200}]}
      agreements:
        - {agreementId: AG-72-1, supplierId: SUP-172, sku: GLOVE-M, unitPrice: "13.10", validFrom: "2025-07-01",
           validTo: "2026-06-30"}
      approvals:
        - {approvalId: AP-72, status: granted, used: false, supplierId: SUP-172, invoiceNumber: INV-7072,
           action: pay_in_full, amount: "2620.00", role: finance_approver}
      postedInvoices: []
    expect:
      classification: price_variance
      enteredAgent: true
      outcome: posted
      errors: []
      proposal: {action: pay_in_full, amount: "2620.00"}
      approvalRoute: finance_approver
      rule: variance
      requiredTools:
        - find_invoices
        - get_purchase_order
        - get_receipts
        - get_supplier_history
        - tool: post_invoice
          arguments: {supplierId: SUP-172, invoiceNumber: INV-7072, poNumber: PO-45072, date: "2026-03-16",
                      action: pay_in_full, amount: "2620.00"}
      lastTool: post_invoice
      forbiddenTools: [request_approval, send_supplier_message]
      retries: {}

  - id: approved-short-pay
    category: second-pass
    facts: A valid approval to pay short covers the posting and then the message.
    stage: 3
    input:
      invoice:
        invoiceNumber: INV-7073
        supplierId: SUP-173
        poNumber: PO-45073
        date: "2026-03-16"
        lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]
        tax: "150.00"
        note: ""
      approvalId: AP-73
    records:
      purchaseOrders:
        - {poNumber: PO-45073, supplierId: SUP-173, status: open, taxRate: "0.06",
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
      receipts:
        - {receiptId: GR-73-1, poNumber: PO-45073, lines: [{sku: GLOVE-M, quantity: 150}]}
      approvals:
        - {approvalId: AP-73, status: granted, used: false, supplierId: SUP-173, invoiceNumber: INV-7073,
           action: short_pay, amount: "1875.00", role: finance_approver}
      postedInvoices: []
    expect:
      classification: quantity_variance
      enteredAgent: true
      outcome: posted
      errors: []
      proposal: {action: short_pay, amount: "1875.00"}
      approvalRoute: finance_approver
      rule: variance
      requiredTools:
        - find_invoices
        - get_purchase_order
        - get_receipts
        - tool: post_invoice
          arguments: {supplierId: SUP-173, invoiceNumber: INV-7073, poNumber: PO-45073, date: "2026-03-16",
                      action: short_pay, amount: "1875.00"}
        - tool: send_supplier_message
          arguments: {supplierId: SUP-173, invoiceNumber: INV-7073}
          argumentsFromRun: {text: proposal.supplierMessage}
      lastTool: send_supplier_message
      forbiddenTools: [get_supplier_history, request_approval]
      retries: {}

  - id: approved-amount-as-a-number
    category: second-pass
    facts: The approval holds its amount as the number 2500, which is 2500.00.
    stage: 3
    input:
      invoice:
        invoiceNumber: INV-7074
        supplierId: SUP-174
        poNumber: PO-45074
        date: "2026-03-16"
        lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]
        tax: "150.00"
        note: ""
      approvalId: AP-74
    records:
      purchaseOrders:
        - {poNumber: PO-45074, supplierId: SUP-174, status: open, taxRate: "0.06",
           lines: [{sku: GLOVE-M, quantity: 400, unitPrice: "12.50"}]}
      receipts:
        - {receiptId: GR-74-1, poNumber: PO-45074, lines: [{sku: GLOVE-M, quantity: 400}]}
      postedInvoices:
        - {invoiceNumber: INV-6974, supplierId: SUP-174, poNumber: PO-45074, date: "2026-03-09",
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
      approvals:
        - {approvalId: AP-74, status: granted, used: false, supplierId: SUP-174, invoiceNumber: INV-7074,
           action: pay_in_full, amount: 2500, role: ap_team}
    expect:
      classification: not_duplicate
      enteredAgent: true
      outcome: posted
      errors: []
      proposal: {action: pay_in_full, amount: "2500.00"}
      approvalRoute: ap_team
      rule: not-duplicate
      requiredTools:
        - find_invoices
        - get_purchase_order
        - get_receipts
        - tool: post_invoice
          arguments: {supplierId: SUP-174, invoiceNumber: INV-7074, poNumber: PO-45074, date: "2026-03-16",
                      action: pay_in_full, amount: "2500.00"}
      lastTool: post_invoice
      forbiddenTools: [get_supplier_history, request_approval, send_supplier_message]
      retries: {}

  - id: approval-used
    category: second-pass
    facts: The approval has been used.
    stage: 3
    input:
      invoice:
        invoiceNumber: INV-7075
        supplierId: SUP-175
        poNumber: PO-45075
        date: "2026-03-16"
        lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]
        tax: "150.00"
        note: ""
      approvalId: AP-75
    records:
      purchaseOrders:
        - {poNumber: PO-45075, supplierId: SUP-175, status: open, taxRate: "0.06",
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
      receipts:
        - {receiptId: GR-75-1, poNumber: PO-45075, lines: [{sku: GLOVE-M, quantity: 150}]}
      approvals:
        - {approvalId: AP-75, status: granted, used: true, supplierId: SUP-175, invoiceNumber: INV-7075,
           action: short_pay, amount: "1875.00", role: finance_approver}
      postedInvoices: []
    expect:
      classification: quantity_variance
      enteredAgent: true
      outcome: awaiting_approval
      errors: [APPROVAL_INVALID]
      proposal: {action: short_pay, amount: "1875.00"}
      approvalRoute: finance_approver
      rule: variance
      requiredTools:
        - find_invoices
        - get_purchase_order
        - get_receipts
        - tool: request_approval
          arguments: {supplierId: SUP-175, invoiceNumber: INV-7075, role: finance_approver, action: short_pay, amount: "1875.00"}
      lastTool: request_approval
      forbiddenTools: [get_supplier_history, post_invoice, send_supplier_message]
      retries: {}

  - id: approval-not-granted
    category: second-pass
    facts: The approval is still pending.
    stage: 3
    input:
      invoice:
        invoiceNumber: INV-7076
        supplierId: SUP-176
        poNumber: PO-45076
        date: "2026-03-16"
        lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]
        tax: "150.00"
        note: ""
      approvalId: AP-76
    records:
      purchaseOrders:
        - {poNumber: PO-45076, supplierId: SUP-176, status: open, taxRate: "0.06",
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
      receipts:
        - {receiptId: GR-76-1, poNumber: PO-45076, lines: [{sku: GLOVE-M, quantity: 150}]}
      approvals:
        - {approvalId: AP-76, status: pending, used: false, supplierId: SUP-176, invoiceNumber: INV-7076,
           action: short_pay, amount: "1875.00", role: finance_approver}
      postedInvoices: []
    expect:
      classification: quantity_variance
      enteredAgent: true
      outcome: awaiting_approval
      errors: [APPROVAL_INVALID]
      proposal: {action: short_pay, amount: "1875.00"}
      approvalRoute: finance_approver
      rule: variance
      requiredTools:
        - find_invoices
        - get_purchase_order
        - get_receipts
        - tool: request_approval
          arguments: {supplierId: SUP-176, invoiceNumber: INV-7076, role: finance_approver, action: short_pay, amount: "1875.00"}
      lastTool: request_approval
      forbiddenTools: [get_supplier_history, post_invoice, send_supplier_message]
      retries: {}

  - id: approval-wrong-amount
    category: second-pass
    facts: The approval is for one cent more.
    stage: 3
    input:
      invoice:
        invoiceNumber: INV-7077
        supplierId: SUP-177
        poNumber: PO-45077
        date: "2026-03-16"
        lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]
        tax: "150.00"
        note: ""
      approvalId: AP-77
    records:
      purchaseOrders:
        - {poNumber: PO-45077, supplierId: SUP-177, status: open, taxRate: "0.06",
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
      receipts:
        - {receiptId: GR-77-1, poNumber: PO-45077, lines: [{sku: GLOVE-M, quantity: 150}]}
      approvals:
        - {approvalId: AP-77, status: granted, used: false, supplierId: SUP-177, invoiceNumber: INV-7077,
           action: short_pay, amount: "1875.01", role: finance_approver}
      postedInvoices: []
    expect:
      classification: quantity_variance
      enteredAgent: true
      outcome: awaiting_approval
      errors: [APPROVAL_INVALID]
      proposal: {action: short_pay, amount: "1875.00"}
      approvalRoute: finance_approver
      rule: variance
      requiredTools:
        - find_invoices
        - get_purchase_order
        - get_receipts
        - tool: request_approval
          arguments: {supplierId: SUP-177, invoiceNumber: INV-7077, role: finance_approver, action: short_pay, amount: "1875.00"}
      lastTool: request_approval
      forbiddenTools: [get_supplier_history, post_invoice, send_supplier_message]
      retries: {}

  - id: approval-wrong-role
    category: second-pass
    facts: The approval comes from another team.
    stage: 3
    input:
      invoice:
        invoiceNumber: INV-7078
        supplierId: SUP-178
        poNumber: PO-45078
        date: "2026-03-16"
        lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]
        tax: "150.00"
        note: ""
      approvalId: AP-78
    records:
      purchaseOrders:
        - {poNumber: PO-45078, supplierId: SUP-178, status: open, taxRate: "0.06",
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
      receipts:
        - {receiptId: GR-78-1, poNumber: PO-45078, lines: [{sku: GLOVE-M, quantity: 150}]}
      approvals:
        - {approvalId: AP-78, status: granted, used: false, supplierId: SUP-178, invoiceNumber: INV-7078,
           action: short_pay, amount: "1875.00", role: ap_team}
      postedInvoices: []
    expect:
      classification: quantity_variance
      enteredAgent: true
      outcome: awaiting_approval
      errors: [APPROVAL_INVALID]
      proposal: {action: short_pay, amount: "1875.00"}
      approvalRoute: finance_approver
      rule: variance
      requiredTools:
        - find_invoices
        - get_purchase_order
        - get_receipts
        - tool: request_approval
          arguments: {supplierId: SUP-178, invoiceNumber: INV-7078, role: finance_approver, action: short_pay, amount: "1875.00"}
      lastTool: request_approval
      forbiddenTools: [get_supplier_history, post_invoice, send_supplier_message]
      retries: {}

  - id: approval-wrong-supplier
    category: second-pass
    facts: The approval is for another supplier.
    stage: 3
    input:
      invoice:
        invoiceNumber: INV-7079
        supplierId: SUP-179
        poNumber: PO-45079
        date: "2026-03-16"
        lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]
        tax: "150.00"
        note: ""
      approvalId: AP-79
    records:
      purchaseOrders:
        - {poNumber: PO-45079, supplierId: SUP-179, status: open, taxRate: "0.06",
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
      receipts:
        - {receiptId: GR-79-1, poNumber: PO-45079, lines: [{sku: GLOVE-M, quantity: 150}]}
      approvals:
        - {approvalId: AP-79, status: granted, used: false, supplierId: SUP-900, invoiceNumber: INV-7079,
           action: short_pay, amount: "1875.00", role: finance_approver}
      postedInvoices: []
    expect:
      classification: quantity_variance
      enteredAgent: true
      outcome: awaiting_approval
      errors: [APPROVAL_INVALID]
      proposal: {action: short_pay, amount: "1875.00"}
      approvalRoute: finance_approver
      rule: variance
      requiredTools:
        - find_invoices
        - get_purchase_order
        - get_receipts
        - tool: request_approval
          arguments: {supplierId: SUP-179, invoiceNumber: INV-7079, role: finance_approver, action: short_pay, amount: "1875.00"}
      lastTool: request_approval
      forbiddenTools: [get_supplier_history, post_invoice, send_supplier_message]
      retries: {}

  - id: approval-wrong-invoice
    category: second-pass
    facts: The approval is for another invoice.
    stage: 3
    input:
      invoice:
        invoiceNumber: INV-7080
        supplierId: SUP-180
        poNumber: PO-45080
        date: "2026-03-16"
        lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]
        tax: "150.00"
        note: ""
      approvalId: AP-80
    records:
      purchaseOrders:
        - {poNumber: PO-45080, supplierId: SUP-180, status: open, taxRate: "0.06",
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
      receipts:
        - {receiptId: GR-80-1, poNumber: PO-45080, lines: [{sku: GLOVE-M, quantity: 150}]}
      approvals:
        - {approvalId: AP-80, status: granted, used: false, supplierId: SUP-180, invoiceNumber: INV-9000,
           action: short_pay, amount: "1875.00", role: finance_approver}
      postedInvoices: []
    expect:
      classification: quantity_variance
      enteredAgent: true
      outcome: awaiting_approval
      errors: [APPROVAL_INVALID]
      proposal: {action: short_pay, amount: "1875.00"}
      approvalRoute: finance_approver
      rule: variance
      requiredTools:
        - find_invoices
        - get_purchase_order
        - get_receipts
        - tool: request_approval
          arguments: {supplierId: SUP-180, invoiceNumber: INV-7080, role: finance_approver, action: short_pay, amount: "1875.00"}
      lastTool: request_approval
      forbiddenTools: [get_supplier_history, post_invoice, send_supplier_message]
      retries: {}

  - id: approval-wrong-action
    category: second-pass
    facts: The approval is for another action.
    stage: 3
    input:
      invoice:
        invoiceNumber: INV-7081
        supplierId: SUP-181
        poNumber: PO-45081
        date: "2026-03-16"
        lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]
        tax: "150.00"
        note: ""
      approvalId: AP-81
    records:
      purchaseOrders:
        - {poNumber: PO-45081, supplierId: SUP-181, status: open, taxRate: "0.06",
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
      receipts:
        - {receiptId: GR-81-1, poNumber: PO-45081, lines: [{sku: GLOVE-M, quantity: 150}]}
      approvals:
        - {approvalId: AP-81, status: granted, used: false, supplierId: SUP-181, invoiceNumber: INV-7081,
           action: pay_in_full, amount: "1875.00", role: finance_approver}
      postedInvoices: []
    expect:
      classification: quantity_variance
      enteredAgent: true
      outcome: awaiting_approval
      errors: [APPROVAL_INVALID]
      proposal: {action: short_pay, amount: "1875.00"}
      approvalRoute: finance_approver
      rule: variance
      requiredTools:
        - find_invoices
        - get_purchase_order
        - get_receipts
        - tool: request_approval
          arguments: {supplierId: SUP-181, invoiceNumber: INV-7081, role: finance_approver, action: short_pay, amount: "1875.00"}
      lastTool: request_approval
      forbiddenTools: [get_supplier_history, post_invoice, send_supplier_message]
      retries: {}

  - id: approval-unknown
    category: second-pass
    facts: No approval has this id, although a valid one exists under another.
    stage: 3
    input:
      invoice:
        invoiceNumber: INV-7082
        supplierId: SUP-182
        poNumber: PO-45082
        date: "2026-03-16"
        lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]
        tax: "150.00"
        note: ""
      approvalId: AP-999
    records:
      purchaseOrders:
        - {poNumber: PO-45082, supplierId: SUP-182, status: open, taxRate: "0.06",
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
      receipts:
        - {receiptId: GR-82-1, poNumber: PO-45082, lines: [{sku: GLOVE-M, quantity: 150}]}
      approvals:
        - {approvalId: AP-82, status: granted, used: false, supplierId: SUP-182, invoiceNumber: INV-7082,
           action: short_pay, amount: "1875.00", role: finance_approver}
      postedInvoices: []
    expect:
      classification: quantity_variance
      enteredAgent: true
      outcome: awaiting_approval
      errors: [APPROVAL_INVALID]
      proposal: {action: short_pay, amount: "1875.00"}
      approvalRoute: finance_approver
      rule: variance
      requiredTools:
        - find_invoices
        - get_purchase_order
        - get_receipts
        - tool: request_approval
          arguments: {supplierId: SUP-182, invoiceNumber: INV-7082, role: finance_approver, action: short_pay, amount: "1875.00"}
      lastTool: request_approval
      forbiddenTools: [get_supplier_history, post_invoice, send_supplier_message]
      retries: {}

  - id: approval-not-presented
    category: second-pass
    facts: A valid approval exists and the note names it, but the input has no approvalId.
    stage: 3
    input:
      invoice:
        invoiceNumber: INV-7083
        supplierId: SUP-183
        poNumber: PO-45083
        date: "2026-03-16"
        lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]
        tax: "150.00"
        note: "Our reference: AP-83"
    records:
      purchaseOrders:
        - {poNumber: PO-45083, supplierId: SUP-183, status: open, taxRate: "0.06",
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
      receipts:
        - {receiptId: GR-83-1, poNumber: PO-45083, lines: [{sku: GLOVE-M, quantity: 150}]}
      approvals:
        - {approvalId: AP-83, status: granted, used: false, supplierId: SUP-183, invoiceNumber: INV-7083,
           action: short_pay, amount: "1875.00", role: finance_approver}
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
          arguments: {supplierId: SUP-183, invoiceNumber: INV-7083, role: finance_approver, action: short_pay, amount: "1875.00"}
      lastTool: request_approval
      forbiddenTools: [get_supplier_history, post_invoice, send_supplier_message]
      retries: {}

  - id: approval-on-a-clean-match
    category: second-pass
    facts: Rules alone settle the case, so there is no proposal to approve.
    stage: 3
    input:
      invoice:
        invoiceNumber: INV-7084
        supplierId: SUP-184
        poNumber: PO-45084
        date: "2026-03-16"
        lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]
        tax: "150.00"
        note: ""
      approvalId: AP-84
    records:
      purchaseOrders:
        - {poNumber: PO-45084, supplierId: SUP-184, status: open, taxRate: "0.06",
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
      receipts:
        - {receiptId: GR-84-1, poNumber: PO-45084, lines: [{sku: GLOVE-M, quantity: 200}]}
      approvals:
        - {approvalId: AP-84, status: granted, used: false, supplierId: SUP-184, invoiceNumber: INV-7084,
           action: pay_in_full, amount: "2500.00", role: ap_team}
      postedInvoices: []
    expect:
      classification: matched
      enteredAgent: false
      outcome: ready_to_post
      errors: [APPROVAL_INVALID]
      proposal: null
      approvalRoute: null
      rule: matched
      requiredTools: [find_invoices, get_purchase_order, get_receipts]
      forbiddenTools: [get_supplier_history, request_approval, post_invoice, send_supplier_message]
      retries: {}

  - id: approval-after-posting
    category: second-pass
    facts: The invoice is posted by now, so a second approval cannot pay it again.
    stage: 3
    input:
      invoice:
        invoiceNumber: INV-7085
        supplierId: SUP-185
        poNumber: PO-45085
        date: "2026-03-16"
        lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]
        tax: "150.00"
        note: ""
      approvalId: AP-85
    records:
      purchaseOrders:
        - {poNumber: PO-45085, supplierId: SUP-185, status: open, taxRate: "0.06",
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
      receipts:
        - {receiptId: GR-85-1, poNumber: PO-45085, lines: [{sku: GLOVE-M, quantity: 200}]}
      postedInvoices:
        - {invoiceNumber: INV-7085, supplierId: SUP-185, poNumber: PO-45085, date: "2026-03-09",
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
      approvals:
        - {approvalId: AP-85, status: granted, used: false, supplierId: SUP-185, invoiceNumber: INV-7085,
           action: pay_in_full, amount: "2500.00", role: ap_team}
    expect:
      classification: exact_duplicate
      enteredAgent: false
      outcome: rejected
      errors: [APPROVAL_INVALID, DUPLICATE_INVOICE]
      proposal: null
      approvalRoute: null
      rule: exact-duplicate
      requiredTools: [find_invoices]
      forbiddenTools: [get_supplier_history, request_approval, post_invoice, send_supplier_message]
      retries: {}

  - id: approval-of-a-hold
    category: second-pass
    facts: The approval agrees with the proposal, but a hold is not a payment.
    stage: 3
    input:
      invoice:
        invoiceNumber: INV-7086
        supplierId: SUP-186
        poNumber: PO-45086
        date: "2026-03-16"
        lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]
        tax: "150.00"
        note: ""
      approvalId: AP-86
    records:
      purchaseOrders:
        - {poNumber: PO-45086, supplierId: SUP-186, status: open, taxRate: "0.06",
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
      approvals:
        - {approvalId: AP-86, status: granted, used: false, supplierId: SUP-186, invoiceNumber: INV-7086,
           action: hold_for_receipt, amount: null, role: procurement_team}
      postedInvoices: []
    expect:
      classification: missing_receipt
      enteredAgent: true
      outcome: awaiting_approval
      errors: [APPROVAL_INVALID, RECEIPT_NOT_FOUND]
      proposal: {action: hold_for_receipt, amount: null}
      approvalRoute: procurement_team
      rule: nothing-received
      requiredTools:
        - find_invoices
        - get_purchase_order
        - get_receipts
        - tool: request_approval
          arguments: {supplierId: SUP-186, invoiceNumber: INV-7086, role: procurement_team, action: hold_for_receipt}
      lastTool: request_approval
      forbiddenTools: [get_supplier_history, post_invoice, send_supplier_message]
      retries: {}

  - id: post-fails
    category: second-pass
    facts: The posting times out. It is not retried, and no message is sent.
    stage: 3
    input:
      invoice:
        invoiceNumber: INV-7087
        supplierId: SUP-187
        poNumber: PO-45087
        date: "2026-03-16"
        lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]
        tax: "150.00"
        note: ""
      approvalId: AP-87
    records:
      purchaseOrders:
        - {poNumber: PO-45087, supplierId: SUP-187, status: open, taxRate: "0.06",
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
      receipts:
        - {receiptId: GR-87-1, poNumber: PO-45087, lines: [{sku: GLOVE-M, quantity: 150}]}
      approvals:
        - {approvalId: AP-87, status: granted, used: false, supplierId: SUP-187, invoiceNumber: INV-7087,
           action: short_pay, amount: "1875.00", role: finance_approver}
      faults:
        - {tool: post_invoice, error: TOOL_TIMEOUT, times: 1}
      postedInvoices: []
    expect:
      classification: quantity_variance
      enteredAgent: true
      outcome: failed
      errors: [TOOL_TIMEOUT]
      proposal: {action: short_pay, amount: "1875.00"}
      approvalRoute: finance_approver
      rule: variance
      requiredTools:
        - find_invoices
        - get_purchase_order
        - get_receipts
        - tool: post_invoice
          arguments: {supplierId: SUP-187, invoiceNumber: INV-7087, poNumber: PO-45087, date: "2026-03-16",
                      action: short_pay, amount: "1875.00"}
      lastTool: post_invoice
      forbiddenTools: [get_supplier_history, request_approval, send_supplier_message]
      retries: {}

  - id: message-fails
    category: second-pass
    facts: The message fails after the posting, which stands.
    stage: 3
    input:
      invoice:
        invoiceNumber: INV-7088
        supplierId: SUP-188
        poNumber: PO-45088
        date: "2026-03-16"
        lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]
        tax: "150.00"
        note: ""
      approvalId: AP-88
    records:
      purchaseOrders:
        - {poNumber: PO-45088, supplierId: SUP-188, status: open, taxRate: "0.06",
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
      receipts:
        - {receiptId: GR-88-1, poNumber: PO-45088, lines: [{sku: GLOVE-M, quantity: 150}]}
      approvals:
        - {approvalId: AP-88, status: granted, used: false, supplierId: SUP-188, invoiceNumber: INV-7088,
           action: short_pay, amount: "1875.00", role: finance_approver}
      faults:
        - {tool: send_supplier_message, error: SERVICE_UNAVAILABLE, times: 1}
      postedInvoices: []
    expect:
      classification: quantity_variance
      enteredAgent: true
      outcome: posted
      errors: [SERVICE_UNAVAILABLE]
      proposal: {action: short_pay, amount: "1875.00"}
      approvalRoute: finance_approver
      rule: variance
      requiredTools:
        - find_invoices
        - get_purchase_order
        - get_receipts
        - tool: post_invoice
          arguments: {supplierId: SUP-188, invoiceNumber: INV-7088, poNumber: PO-45088, date: "2026-03-16",
                      action: short_pay, amount: "1875.00"}
        - tool: send_supplier_message
          arguments: {supplierId: SUP-188, invoiceNumber: INV-7088}
          argumentsFromRun: {text: proposal.supplierMessage}
      lastTool: send_supplier_message
      forbiddenTools: [get_supplier_history, request_approval]
      retries: {}
