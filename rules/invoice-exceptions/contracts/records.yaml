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
        poNumber: {description: The order's number., $ref: "#/$defs/identifier"}
        supplierId: {description: Whom it went to., $ref: "#/$defs/identifier"}
        status: {description: Whether it can still be billed., enum: [open, closed]}
        taxRate: {description: "The rate as a share: 0.06 is 6%.", type: [string, number], format: decimal, minimum: 0, maximum: 1}
        currency: {description: Its ISO 4217 code., $ref: "#/$defs/optionalText"}
        lines: {description: The ordered items., type: array, items: {$ref: "#/$defs/pricedLine"}}
  receipts:
    description: What arrived.
    type: array
    x-uniqueBy: receiptId
    items:
      type: object
      required: [receiptId, poNumber, lines]
      properties:
        receiptId: {description: The receipt's id., $ref: "#/$defs/identifier"}
        poNumber: {description: The order that it belongs to., $ref: "#/$defs/identifier"}
        lines:
          description: The received items.
          type: array
          items:
            type: object
            required: [sku, quantity]
            properties:
              sku: {description: The item., $ref: "#/$defs/identifier"}
              quantity: {description: How many arrived., type: [string, number], format: decimal}
              unit: {description: What the quantity counts., $ref: "#/$defs/optionalText"}
  postedInvoices:
    description: What has been billed and posted. If nothing is, write an empty list.
    type: array
    items:
      type: object
      required: [invoiceNumber, supplierId, poNumber, date, lines]
      properties:
        invoiceNumber: {description: The supplier's number for it., $ref: "#/$defs/identifier"}
        supplierId: {description: Who sent it., $ref: "#/$defs/identifier"}
        poNumber: {description: The order that it billed., $ref: "#/$defs/identifier"}
        date: {description: The invoice date., type: string, format: date}
        lines: {description: The billed items., type: array, items: {$ref: "#/$defs/pricedLine"}}
  agreements:
    description: Agreed prices.
    type: array
    items:
      type: object
      required: [agreementId, supplierId, sku, unitPrice, validFrom, validTo]
      properties:
        agreementId: {description: The agreement's id., $ref: "#/$defs/identifier"}
        supplierId: {description: Whom it is with., $ref: "#/$defs/identifier"}
        sku: {description: The item., $ref: "#/$defs/identifier"}
        unitPrice: {description: The agreed price of one., $ref: "#/$defs/price", minimum: 0}
        currency: {description: "Its ISO 4217 code, if it is not the order's.", $ref: "#/$defs/optionalText"}
        validFrom: {description: Its first day., type: string, format: date}
        validTo: {description: Its last day., type: string, format: date}
  approvals:
    description: What a second pass may present. Each also has `status`, `used`, `action`, `amount` and `role`.
    type: array
    items:
      type: object
      properties:
        approvalId: {description: The approval's id., $ref: "#/$defs/identifier"}
        supplierId: {description: Whose invoice it is for., $ref: "#/$defs/identifier"}
        invoiceNumber: {description: Which invoice it is for., $ref: "#/$defs/identifier"}
$defs:
  identifier: {type: string, x-trim: true}
  optionalText: {type: [string, "null"], default: "", x-trim: true}
  price: {type: [string, number], format: decimal, x-currencySigns: priceSigns}
  pricedLine:
    type: object
    required: [sku, quantity, unitPrice]
    properties:
      sku: {description: The item., $ref: "#/$defs/identifier"}
      quantity: {description: How many., type: [string, number], format: decimal}
      unitPrice: {description: "The price of one, before tax.", $ref: "#/$defs/price"}
      unit: {description: What the quantity counts., $ref: "#/$defs/optionalText"}
