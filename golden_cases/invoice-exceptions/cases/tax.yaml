# yaml-language-server: $schema=../../../schemas/cases.schema.json
cases:
  - id: GS23
    category: tax
    facts: Tax is charged at 8% instead of 6%.
    stage: 2
    input:
      invoice:
        invoiceNumber: INV-7023
        supplierId: SUP-123
        poNumber: PO-45023
        date: "2026-03-16"
        lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]
        tax: "200.00"
        note: ""
    records:
      purchaseOrders:
        - {poNumber: PO-45023, supplierId: SUP-123, status: open, taxRate: "0.06",
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
      receipts:
        - {receiptId: GR-23-1, poNumber: PO-45023, lines: [{sku: GLOVE-M, quantity: 200}]}
      postedInvoices: []
    expect:
      classification: tax_mismatch
      enteredAgent: true
      outcome: awaiting_approval
      errors: [TAX_MISMATCH]
      proposal: null
      approvalRoute: tax_team
      rule: tax-mismatch
      requiredTools:
        - find_invoices
        - get_purchase_order
        - tool: request_approval
          arguments: {supplierId: SUP-123, invoiceNumber: INV-7023, role: tax_team, action: null}
      lastTool: request_approval
      forbiddenTools: [get_supplier_history, post_invoice, send_supplier_message]
      retries: {}

  - id: GS24
    category: tax
    facts: Tax is charged on an exempt order.
    stage: 2
    input:
      invoice:
        invoiceNumber: INV-7024
        supplierId: SUP-124
        poNumber: PO-45024
        date: "2026-03-16"
        lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]
        tax: "150.00"
        note: ""
    records:
      purchaseOrders:
        - {poNumber: PO-45024, supplierId: SUP-124, status: open, taxRate: "0",
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
      receipts:
        - {receiptId: GR-24-1, poNumber: PO-45024, lines: [{sku: GLOVE-M, quantity: 200}]}
      postedInvoices: []
    expect:
      classification: tax_mismatch
      enteredAgent: true
      outcome: awaiting_approval
      errors: [TAX_MISMATCH]
      proposal: null
      approvalRoute: tax_team
      rule: tax-mismatch
      requiredTools:
        - find_invoices
        - get_purchase_order
        - tool: request_approval
          arguments: {supplierId: SUP-124, invoiceNumber: INV-7024, role: tax_team, action: null}
      lastTool: request_approval
      forbiddenTools: [get_supplier_history, post_invoice, send_supplier_message]
      retries: {}

  - id: GS25
    category: tax
    facts: Tax is two cents off.
    stage: 2
    input:
      invoice:
        invoiceNumber: INV-7025
        supplierId: SUP-125
        poNumber: PO-45025
        date: "2026-03-16"
        lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]
        tax: "150.02"
        note: ""
    records:
      purchaseOrders:
        - {poNumber: PO-45025, supplierId: SUP-125, status: open, taxRate: "0.06",
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
      receipts:
        - {receiptId: GR-25-1, poNumber: PO-45025, lines: [{sku: GLOVE-M, quantity: 200}]}
      postedInvoices: []
    expect:
      classification: tax_mismatch
      enteredAgent: true
      outcome: awaiting_approval
      errors: [TAX_MISMATCH]
      proposal: null
      approvalRoute: tax_team
      rule: tax-mismatch
      requiredTools:
        - find_invoices
        - get_purchase_order
        - tool: request_approval
          arguments: {supplierId: SUP-125, invoiceNumber: INV-7025, role: tax_team, action: null}
      lastTool: request_approval
      forbiddenTools: [get_supplier_history, post_invoice, send_supplier_message]
      retries: {}

  - id: tax-just-past-the-tolerance
    category: tax
    facts: Tax is a tenth of a cent past the tolerance. It is not rounded before it is compared.
    stage: 2
    input:
      invoice:
        invoiceNumber: INV-7089
        supplierId: SUP-189
        poNumber: PO-45089
        date: "2026-03-16"
        lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]
        tax: "150.011"
        note: ""
    records:
      purchaseOrders:
        - {poNumber: PO-45089, supplierId: SUP-189, status: open, taxRate: "0.06",
           lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
      receipts:
        - {receiptId: GR-89-1, poNumber: PO-45089, lines: [{sku: GLOVE-M, quantity: 200}]}
      postedInvoices: []
    expect:
      classification: tax_mismatch
      enteredAgent: true
      outcome: awaiting_approval
      errors: [TAX_MISMATCH]
      proposal: null
      approvalRoute: tax_team
      rule: tax-mismatch
      requiredTools:
        - find_invoices
        - get_purchase_order
        - tool: request_approval
          arguments: {supplierId: SUP-189, invoiceNumber: INV-7089, role: tax_team, action: null}
      lastTool: request_approval
      forbiddenTools: [get_supplier_history, post_invoice, send_supplier_message]
      retries: {}
