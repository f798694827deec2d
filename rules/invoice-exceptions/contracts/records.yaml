# yaml-language-server: $schema=https://json-schema.org/draft/2020-12/schema
description: The records that the tools read. A record may have more fields than these.
type: object
additionalProperties: false
properties:
  purchaseOrders:
    description: What was ordered.
    type: array
    items:
      type: object
      required: [poNumber, supplierId, status, taxRate, lines]
      properties:
        poNumber: {description: The order's number., type: string}
        supplierId: {description: Whom it went to., type: string}
        status: {description: Whether it can still be billed., enum: [open, closed]}
        taxRate: {description: "The rate as a share: 0.06 is 6%.", type: [string, number], format: decimal, minimum: 0, maximum: 1}
        lines: {description: The ordered items., type: array, x-uniqueBy: sku, items: {$ref: "#/$defs/pricedLine"}}
  receipts:
    description: What arrived.
    type: array
    x-uniqueBy: receiptId
    items:
      type: object
      required: [receiptId, poNumber, lines]
      properties:
        receiptId: {description: The receipt's id., type: string}
        poNumber: {description: The order that it belongs to., type: string}
        lines:
          description: The received items.
          type: array
          items:
            type: object
            required: [sku, quantity]
            properties:
              sku: {description: The item., type: string}
              quantity: {description: How many arrived., type: [string, number], format: decimal}
  postedInvoices:
    description: What has been billed and posted.
    type: array
    items:
      type: object
      required: [invoiceNumber, supplierId, poNumber, date, lines]
      properties:
        invoiceNumber: {description: The supplier's number for it., type: string}
        supplierId: {description: Who sent it., type: string}
        poNumber: {description: The order that it billed., type: string}
        date: {description: The invoice date., type: string, format: date}
        lines: {description: The billed items., type: array, items: {$ref: "#/$defs/pricedLine"}}
  agreements:
    description: Agreed prices.
    type: array
    items:
      type: object
      required: [agreementId, supplierId, sku, unitPrice, validFrom, validTo]
      properties:
        agreementId: {description: The agreement's id., type: string}
        supplierId: {description: Whom it is with., type: string}
        sku: {description: The item., type: string}
        unitPrice: {description: The agreed price of one., type: [string, number], format: decimal, minimum: 0}
        validFrom: {description: Its first day., type: string, format: date}
        validTo: {description: Its last day., type: string, format: date}
$defs:
  pricedLine:
    type: object
    required: [sku, quantity, unitPrice]
    properties:
      sku: {description: The item., type: string}
      quantity: {description: How many., type: [string, number], format: decimal}
      unitPrice: {description: "The price of one, before tax.", type: [string, number], format: decimal}
