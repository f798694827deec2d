# yaml-language-server: $schema=../../schemas/sample-records.schema.json
records:
  purchaseOrders:
    - {poNumber: PO-10001, supplierId: SUP-1, status: open, taxRate: "0.06", lines: [{sku: GLOVE-M, quantity: 200, unitPrice: "12.50"}]}
    - {poNumber: PO-10002, supplierId: SUP-1, status: open, taxRate: "0.06", lines: [{sku: MASK-3P, quantity: 500, unitPrice: "4.20"}]}
    - {poNumber: PO-10003, supplierId: SUP-1, status: open, taxRate: "0.06", lines: [{sku: GOWN-L, quantity: 80, unitPrice: "9.75"}]}
  receipts:
    - {receiptId: GR-1, poNumber: PO-10001, lines: [{sku: GLOVE-M, quantity: 200}]}
    - {receiptId: GR-2, poNumber: PO-10002, lines: [{sku: MASK-3P, quantity: 500}]}
    - {receiptId: GR-3, poNumber: PO-10003, lines: [{sku: GOWN-L, quantity: 80}]}
  postedInvoices:
    - {invoiceNumber: INV-0990, supplierId: SUP-1, poNumber: PO-10003, date: 2026-03-02, lines: [{sku: GOWN-L, quantity: 80, unitPrice: "9.75"}]}
  agreements:
    - {agreementId: AG-1, supplierId: SUP-1, sku: MASK-3P, unitPrice: "4.30", validFrom: 2026-01-01, validTo: 2026-12-31}
