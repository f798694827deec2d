# yaml-language-server: $schema=../../../schemas/cases.schema.json
cases:
  - id: other-currency
    category: currency
    facts: The invoice is in euros and the order in dollars.
    stage: 2
    input:
      invoice:
        invoiceNumber: INV-7112
        supplierId: SUP-212
        poNumber: PO-45112
        date: "2026-03-16"
        lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]
        tax: "150.00"
        currency: EUR
    records:
      purchaseOrders:
        - {poNumber: PO-45112, supplierId: SUP-212, status: open, taxRate: "0.06", currency: USD,
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
      receipts:
        - {receiptId: GR-112-1, poNumber: PO-45112,
           lines: [{sku: GLOVE-M, quantity: 200}]}
      postedInvoices: []
    expect:
      classification: currency_mismatch
      enteredAgent: true
      outcome: awaiting_approval
      errors: []
      proposal: null
      approvalRoute: ap_team
      rule: currency-mismatch
      requiredTools: [find_invoices, get_purchase_order, request_approval]
      lastTool: request_approval
      forbiddenTools: [get_supplier_history, post_invoice, send_supplier_message]
      retries: {}

  - id: dollar-sign
    category: currency
    facts: A price has a dollar sign, and the order is in the home currency.
    stage: 2
    input:
      invoice:
        invoiceNumber: INV-7113
        supplierId: SUP-213
        poNumber: PO-45113
        date: "2026-03-16"
        lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "$12.50"}]
        tax: "150.00"
    records:
      purchaseOrders:
        - {poNumber: PO-45113, supplierId: SUP-213, status: open, taxRate: "0.06",
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
      receipts:
        - {receiptId: GR-113-1, poNumber: PO-45113,
           lines: [{sku: GLOVE-M, quantity: 200}]}
      postedInvoices: []
    expect:
      classification: currency_mismatch
      enteredAgent: true
      outcome: awaiting_approval
      errors: []
      proposal: null
      approvalRoute: ap_team
      rule: currency-mismatch
      requiredTools: [find_invoices, get_purchase_order, request_approval]
      lastTool: request_approval
      forbiddenTools: [get_supplier_history, post_invoice, send_supplier_message]
      retries: {}

  - id: code-with-the-tax
    category: currency
    facts: A code typed with the tax counts too.
    stage: 2
    input:
      invoice:
        invoiceNumber: INV-7114
        supplierId: SUP-214
        poNumber: PO-45114
        date: "2026-03-16"
        lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]
        tax: "150.00 USD"
    records:
      purchaseOrders:
        - {poNumber: PO-45114, supplierId: SUP-214, status: open, taxRate: "0.06",
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
      receipts:
        - {receiptId: GR-114-1, poNumber: PO-45114,
           lines: [{sku: GLOVE-M, quantity: 200}]}
      postedInvoices: []
    expect:
      classification: currency_mismatch
      enteredAgent: true
      outcome: awaiting_approval
      errors: []
      proposal: null
      approvalRoute: ap_team
      rule: currency-mismatch
      requiredTools: [find_invoices, get_purchase_order, request_approval]
      lastTool: request_approval
      forbiddenTools: [get_supplier_history, post_invoice, send_supplier_message]
      retries: {}

  - id: no-currency-for-foreign-order
    category: currency
    facts: An invoice that names no currency is in the home currency, and the order is not.
    stage: 2
    input:
      invoice:
        invoiceNumber: INV-7115
        supplierId: SUP-215
        poNumber: PO-45115
        date: "2026-03-16"
        lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]
        tax: "150.00"
    records:
      purchaseOrders:
        - {poNumber: PO-45115, supplierId: SUP-215, status: open, taxRate: "0.06", currency: USD,
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
      receipts:
        - {receiptId: GR-115-1, poNumber: PO-45115,
           lines: [{sku: GLOVE-M, quantity: 200}]}
      postedInvoices: []
    expect:
      classification: currency_mismatch
      enteredAgent: true
      outcome: awaiting_approval
      errors: []
      proposal: null
      approvalRoute: ap_team
      rule: currency-mismatch
      requiredTools: [find_invoices, get_purchase_order, request_approval]
      lastTool: request_approval
      forbiddenTools: [get_supplier_history, post_invoice, send_supplier_message]
      retries: {}

  - id: two-currencies
    category: currency
    facts: The field agrees with the order, but a price is in another currency.
    stage: 2
    input:
      invoice:
        invoiceNumber: INV-7116
        supplierId: SUP-216
        poNumber: PO-45116
        date: "2026-03-16"
        lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "€12.50"}]
        tax: "150.00"
        currency: USD
    records:
      purchaseOrders:
        - {poNumber: PO-45116, supplierId: SUP-216, status: open, taxRate: "0.06", currency: USD,
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
      receipts:
        - {receiptId: GR-116-1, poNumber: PO-45116,
           lines: [{sku: GLOVE-M, quantity: 200}]}
      postedInvoices: []
    expect:
      classification: currency_mismatch
      enteredAgent: true
      outcome: awaiting_approval
      errors: []
      proposal: null
      approvalRoute: ap_team
      rule: currency-mismatch
      requiredTools: [find_invoices, get_purchase_order, request_approval]
      lastTool: request_approval
      forbiddenTools: [get_supplier_history, post_invoice, send_supplier_message]
      retries: {}

  - id: currency-before-tax
    category: currency
    facts: Both the currency and the tax are wrong. The currency comes first.
    stage: 2
    input:
      invoice:
        invoiceNumber: INV-7117
        supplierId: SUP-217
        poNumber: PO-45117
        date: "2026-03-16"
        lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]
        tax: "1.00"
        currency: GBP
    records:
      purchaseOrders:
        - {poNumber: PO-45117, supplierId: SUP-217, status: open, taxRate: "0.06",
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
      receipts:
        - {receiptId: GR-117-1, poNumber: PO-45117,
           lines: [{sku: GLOVE-M, quantity: 200}]}
      postedInvoices: []
    expect:
      classification: currency_mismatch
      enteredAgent: true
      outcome: awaiting_approval
      errors: []
      proposal: null
      approvalRoute: ap_team
      rule: currency-mismatch
      requiredTools: [find_invoices, get_purchase_order, request_approval]
      lastTool: request_approval
      forbiddenTools: [get_supplier_history, post_invoice, send_supplier_message]
      retries: {}

  - id: home-currency-sign
    category: currency
    facts: The yuan sign is the home currency's.
    stage: 1
    input:
      invoice:
        invoiceNumber: INV-7118
        supplierId: SUP-218
        poNumber: PO-45118
        date: "2026-03-16"
        lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "¥12.50"}]
        tax: "150.00元"
    records:
      purchaseOrders:
        - {poNumber: PO-45118, supplierId: SUP-218, status: open, taxRate: "0.06",
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
      receipts:
        - {receiptId: GR-118-1, poNumber: PO-45118,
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

  - id: sign-of-the-named-currency
    category: currency
    facts: The field says which dollar is meant.
    stage: 1
    input:
      invoice:
        invoiceNumber: INV-7119
        supplierId: SUP-219
        poNumber: PO-45119
        date: "2026-03-16"
        lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "$12.50"}]
        tax: "150.00"
        currency: CAD
    records:
      purchaseOrders:
        - {poNumber: PO-45119, supplierId: SUP-219, status: open, taxRate: "0.06", currency: CAD,
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
      receipts:
        - {receiptId: GR-119-1, poNumber: PO-45119,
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

  - id: agreement-in-other-currency
    category: currency
    facts: The only agreement is in dollars, so none is in force for an order in yuan.
    stage: 2
    input:
      invoice:
        invoiceNumber: INV-7120
        supplierId: SUP-220
        poNumber: PO-45120
        date: "2026-03-16"
        lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "13.00"}]
        tax: "156.00"
    records:
      purchaseOrders:
        - {poNumber: PO-45120, supplierId: SUP-220, status: open, taxRate: "0.06",
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
      receipts:
        - {receiptId: GR-120-1, poNumber: PO-45120,
           lines: [{sku: GLOVE-M, quantity: 200}]}
      postedInvoices: []
      agreements:
        - {agreementId: AG-120, supplierId: SUP-220, sku: GLOVE-M, unitPrice: "1.80", currency: USD,
           validFrom: "2026-01-01", validTo: "2026-12-31"}
    expect:
      classification: price_variance
      enteredAgent: true
      outcome: awaiting_approval
      errors: [AGREEMENT_NOT_FOUND]
      proposal: null
      approvalRoute: procurement_team
      rule: no-agreement
      requiredTools: [find_invoices, get_purchase_order, get_receipts, get_supplier_history, request_approval]
      lastTool: request_approval
      forbiddenTools: [post_invoice, send_supplier_message]
      retries: {}
