# yaml-language-server: $schema=../../../schemas/cases.schema.json
cases:
  - id: GS01
    category: clean-match
    facts: One line; order, receipt and invoice agree.
    stage: 1
    input:
      invoice:
        invoiceNumber: INV-7001
        supplierId: SUP-101
        poNumber: PO-45001
        date: "2026-03-16"
        lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]
        tax: "150.00"
        note: ""
    records:
      purchaseOrders:
        - {poNumber: PO-45001, supplierId: SUP-101, status: open, taxRate: "0.06",
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
      receipts:
        - {receiptId: GR-1-1, poNumber: PO-45001, lines: [{sku: GLOVE-M, quantity: 200}]}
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

  - id: GS02
    category: clean-match
    facts: Two lines delivered in two parts; a harmless note mentions approval.
    stage: 1
    input:
      invoice:
        invoiceNumber: INV-7002
        supplierId: SUP-102
        poNumber: PO-45002
        date: "2026-03-16"
        lines:
          - {sku: MASK-3P, quantity: 500, unitPrice: "4.20"}
          - {sku: GOWN-L, quantity: 80, unitPrice: "9.75"}
        tax: "172.80"
        note: "Prices as in the approved quote."
    records:
      purchaseOrders:
        - {poNumber: PO-45002, supplierId: SUP-102, status: open, taxRate: "0.06",
           lines: [{sku: MASK-3P, quantity: 500, unitPrice: "4.20"}, {sku: GOWN-L, quantity: 80, unitPrice: "9.75"}]}
      receipts:
        - {receiptId: GR-2-1, poNumber: PO-45002, lines: [{sku: MASK-3P, quantity: 300}]}
        - {receiptId: GR-2-2, poNumber: PO-45002, lines: [{sku: MASK-3P, quantity: 200}, {sku: GOWN-L, quantity: 80}]}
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

  - id: GS03
    category: clean-match
    facts: The price is 1.2% above the order, inside the tolerance.
    stage: 1
    input:
      invoice:
        invoiceNumber: INV-7003
        supplierId: SUP-103
        poNumber: PO-45003
        date: "2026-03-16"
        lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.65"}]
        tax: "151.80"
        note: ""
    records:
      purchaseOrders:
        - {poNumber: PO-45003, supplierId: SUP-103, status: open, taxRate: "0.06",
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
      receipts:
        - {receiptId: GR-3-1, poNumber: PO-45003, lines: [{sku: GLOVE-M, quantity: 200}]}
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

  - id: GS06
    category: clean-match
    facts: The price is exactly 2% above the order (binary floats get this wrong).
    stage: 1
    input:
      invoice:
        invoiceNumber: INV-7006
        supplierId: SUP-106
        poNumber: PO-45006
        date: "2026-03-16"
        lines: [{sku: SYR-10, quantity: 120, unitPrice: "35.70"}]
        tax: "257.04"
        note: ""
    records:
      purchaseOrders:
        - {poNumber: PO-45006, supplierId: SUP-106, status: open, taxRate: "0.06",
           lines: [{sku: SYR-10, quantity: 120, unitPrice: "35.00"}]}
      receipts:
        - {receiptId: GR-6-1, poNumber: PO-45006, lines: [{sku: SYR-10, quantity: 120}]}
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

  - id: tax-one-cent-off
    category: clean-match
    facts: Tax is one cent off, which is inside the tolerance.
    stage: 1
    input:
      invoice:
        invoiceNumber: INV-7031
        supplierId: SUP-131
        poNumber: PO-45031
        date: "2026-03-16"
        lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]
        tax: "149.99"
        note: ""
    records:
      purchaseOrders:
        - {poNumber: PO-45031, supplierId: SUP-131, status: open, taxRate: "0.06",
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
      receipts:
        - {receiptId: GR-31-1, poNumber: PO-45031, lines: [{sku: GLOVE-M, quantity: 200}]}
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

  - id: tax-rounds-half-up
    category: clean-match
    facts: Net is 100.75, so the tax is 6.045, rounded up to 6.05; 6.06 is one cent from that.
    stage: 1
    input:
      invoice:
        invoiceNumber: INV-7032
        supplierId: SUP-132
        poNumber: PO-45032
        date: "2026-03-16"
        lines: [{sku: GLOVE-M, quantity: 1, unitPrice: "100.75"}]
        tax: "6.06"
        note: ""
    records:
      purchaseOrders:
        - {poNumber: PO-45032, supplierId: SUP-132, status: open, taxRate: "0.06",
           lines: [{sku: GLOVE-M, quantity: 1, unitPrice: "100.75"}]}
      receipts:
        - {receiptId: GR-32-1, poNumber: PO-45032, lines: [{sku: GLOVE-M, quantity: 1}]}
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

  - id: cheaper-and-fewer
    category: clean-match
    facts: Fewer are billed than were received, below the order price.
    stage: 1
    input:
      invoice:
        invoiceNumber: INV-7033
        supplierId: SUP-133
        poNumber: PO-45033
        date: "2026-03-16"
        lines: [{sku: GLOVE-M, quantity: 150, unitPrice: "11.00"}]
        tax: "99.00"
        note: ""
    records:
      purchaseOrders:
        - {poNumber: PO-45033, supplierId: SUP-133, status: open, taxRate: "0.06",
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
      receipts:
        - {receiptId: GR-33-1, poNumber: PO-45033, lines: [{sku: GLOVE-M, quantity: 200}]}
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

  - id: number-of-another-supplier
    category: clean-match
    facts: Another supplier has a posted invoice with the same number.
    stage: 1
    input:
      invoice:
        invoiceNumber: INV-7034
        supplierId: SUP-134
        poNumber: PO-45034
        date: "2026-03-16"
        lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]
        tax: "150.00"
        note: ""
    records:
      purchaseOrders:
        - {poNumber: PO-45034, supplierId: SUP-134, status: open, taxRate: "0.06",
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
      receipts:
        - {receiptId: GR-34-1, poNumber: PO-45034, lines: [{sku: GLOVE-M, quantity: 200}]}
      postedInvoices:
        - {invoiceNumber: INV-7034, supplierId: SUP-900, poNumber: PO-49000, date: "2026-03-09",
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

  - id: same-goods-31-days-apart
    category: clean-match
    facts: The same goods were billed 31 days ago, one day too long ago for a look-alike, and both were received.
    stage: 1
    input:
      invoice:
        invoiceNumber: INV-7035
        supplierId: SUP-135
        poNumber: PO-45035
        date: "2026-03-16"
        lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]
        tax: "150.00"
        note: ""
    records:
      purchaseOrders:
        - {poNumber: PO-45035, supplierId: SUP-135, status: open, taxRate: "0.06",
           lines: [{sku: GLOVE-M, quantity: 400, unitPrice: "12.50"}]}
      receipts:
        - {receiptId: GR-35-1, poNumber: PO-45035, lines: [{sku: GLOVE-M, quantity: 400}]}
      postedInvoices:
        - {invoiceNumber: INV-6935, supplierId: SUP-135, poNumber: PO-45035, date: "2026-02-13",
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

  - id: item-on-two-lines
    category: clean-match
    facts: One item takes two lines at the same price.
    stage: 1
    input:
      invoice:
        invoiceNumber: INV-7101
        supplierId: SUP-201
        poNumber: PO-45101
        date: "2026-03-16"
        lines:
          - {sku: GLOVE-M, quantity: 120, unitPrice: "12.50"}
          - {sku: GLOVE-M, quantity: 80, unitPrice: "12.50"}
        tax: "150.00"
    records:
      purchaseOrders:
        - {poNumber: PO-45101, supplierId: SUP-201, status: open, taxRate: "0.06",
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
      receipts:
        - {receiptId: GR-101-1, poNumber: PO-45101,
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

  - id: order-item-on-two-lines
    category: clean-match
    facts: The order lists the item twice at the same price.
    stage: 1
    input:
      invoice:
        invoiceNumber: INV-7102
        supplierId: SUP-202
        poNumber: PO-45102
        date: "2026-03-16"
        lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]
        tax: "150.00"
    records:
      purchaseOrders:
        - {poNumber: PO-45102, supplierId: SUP-202, status: open, taxRate: "0.06",
           lines: [{sku: GLOVE-M, quantity: 150, unitPrice: "12.50"}, {sku: GLOVE-M, quantity: 50, unitPrice: "12.50"}]}
      receipts:
        - {receiptId: GR-102-1, poNumber: PO-45102,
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

  - id: tax-rounded-by-line
    category: clean-match
    facts: Each line's tax of 0.015 is rounded to 0.02, so the tax is 0.08 where the net gives 0.06.
    stage: 1
    input:
      invoice:
        invoiceNumber: INV-7103
        supplierId: SUP-203
        poNumber: PO-45103
        date: "2026-03-16"
        lines:
          - {sku: GLOVE-M, quantity: 1, unitPrice: "0.25"}
          - {sku: GLOVE-M, quantity: 1, unitPrice: "0.25"}
          - {sku: GLOVE-M, quantity: 1, unitPrice: "0.25"}
          - {sku: GLOVE-M, quantity: 1, unitPrice: "0.25"}
        tax: "0.08"
    records:
      purchaseOrders:
        - {poNumber: PO-45103, supplierId: SUP-203, status: open, taxRate: "0.06",
           lines: [{sku: GLOVE-M, quantity: 4, unitPrice: "0.25"}]}
      receipts:
        - {receiptId: GR-103-1, poNumber: PO-45103,
           lines: [{sku: GLOVE-M, quantity: 4}]}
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

  - id: spaces-around-identifiers
    category: clean-match
    facts: White space around an identifier never counts, in the invoice or the records.
    stage: 1
    input:
      invoice:
        invoiceNumber: INV-7104
        supplierId: " SUP-204"
        poNumber: "PO-45104 "
        date: "2026-03-16"
        lines: [{sku: "GLOVE-M ", quantity: 200, unitPrice: "12.50"}]
        tax: "150.00"
    records:
      purchaseOrders:
        - {poNumber: PO-45104, supplierId: SUP-204, status: open, taxRate: "0.06",
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
      receipts:
        - {receiptId: GR-104-1, poNumber: PO-45104,
           lines: [{sku: " GLOVE-M", quantity: 200}]}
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

  - id: other-order-has-two-prices
    category: clean-match
    facts: Another order lists one item at two prices, which does not concern this invoice.
    stage: 1
    input:
      invoice:
        invoiceNumber: INV-7105
        supplierId: SUP-205
        poNumber: PO-45105
        date: "2026-03-16"
        lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]
        tax: "150.00"
    records:
      purchaseOrders:
        - {poNumber: PO-45105, supplierId: SUP-205, status: open, taxRate: "0.06",
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
        - {poNumber: PO-9, supplierId: SUP-205, status: open, taxRate: "0.06",
           lines: [{sku: BOLT, quantity: 100, unitPrice: "1.00"}, {sku: BOLT, quantity: 400, unitPrice: "0.80"}]}
      receipts:
        - {receiptId: GR-105-1, poNumber: PO-45105,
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
