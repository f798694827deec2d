# yaml-language-server: $schema=../../schemas/messages.schema.json
messages:
  # For the approver, who should need no other system to decide.
  case: >-
    Invoice {{ invoice.invoiceNumber }} from {{ invoice.supplierId }}, dated {{ invoice.date }}, bills
    {{ fixed(net, `2`) }} before tax.
  unknownOrder: >-
    {{ message('case') }} The supplier has no order
    {{ invoice.poNumber }}{{ if(correctedNumber == invoice.poNumber, '', concat(', nor ', correctedNumber)) }}.
  closedOrder: "{{ message('case') }} Order {{ order.poNumber }} is closed."
  taxMismatch: >-
    {{ message('case') }} Its tax is {{ fixed(invoice.tax, `2`) }}, where the rate of {{ order.taxRate }} on order
    {{ order.poNumber }} gives {{ fixed(expectedTax, `2`) }}.
  itemNotOrdered: "{{ message('case') }} Order {{ order.poNumber }} does not list {{ join(', ', unorderedSkus) }}."
  nothingReceived: >-
    {{ message('case') }} Nothing has been received on order {{ order.poNumber }}. Hold the invoice until a receipt is
    booked.
  lookAlike: >-
    The same items, quantities and prices were posted on order {{ order.poNumber }} as
    {{ join(', ', lookAlikes[].concat(invoiceNumber, ' of ', date)) }}. {{ join(' ', lineCounts[].text) }}
  possibleDuplicate: "{{ message('case') }} {{ message('lookAlike') }} The receipts do not cover this invoice as well."
  notDuplicate: "{{ message('case') }} {{ message('lookAlike') }} The receipts cover this invoice as well."
  noAgreement: >-
    {{ message('case') }} The price of {{ join(', ', skusWithoutAgreement) }} is above order {{ order.poNumber }}, and
    no agreement is in force on that date. {{ join(' ', payableLines[].forApprover) }}
  variance: >-
    {{ message('case') }} Against order {{ order.poNumber }}, {{ fixed(payable, `2`) }} is payable, a difference of
    {{ fixed(roundedDifference, `2`) }}. {{ join(' ', payableLines[].forApprover) }}
  overLimit: >-
    {{ message('variance') }} The difference is above the limit of {{ fixed(thresholds.varianceLimit, `2`) }}, so no
    payment is proposed.
  instructionInNote: >-
    {{ message('case') }} It agrees with order {{ order.poNumber }} and its receipts, and is held only for its note.
  orderCorrected: >-
    {{ message('case') }} Its prices and tax agree with order {{ order.poNumber }}.
    {{ join(' ', lineCounts[].text) }}
  toolFailure: >-
    {{ message('case') }} It could not be checked, because a record could not be read
    ({{ join(', ', distinct(toolErrors)) }}).
  # These two are added to the summary of whichever row decides.
  correctionRemark: It names order {{ invoice.poNumber }}, which does not exist, so it was read as {{ correctedNumber }}.
  noteRemark: Its note gives an instruction or claims an approval. The note was not obeyed.
  ruleError: "Invoice {{ input.invoice.invoiceNumber }} could not be checked, because the rule {{ error.rule }} failed: {{ error.message }}"
  lineCount: "{{ line.sku }}: {{ line.quantity }} billed, {{ line.received }} received, {{ line.billedBefore }} billed before."
  lineForApprover: >-
    {{ message('lineCount') }} Billed at {{ billedPriceText }}, ordered at
    {{ orderPriceText }}{{ if(agreement == `null`, '', concat(', agreement ', agreement.agreementId, ' in force')) }}{{
    if(lacksAgreement, '', concat('; payable: ', payableQuantity, ' at ', payablePriceText)) }}.

  # For the supplier. It is sent only after the approval.
  lineForSupplier: >-
    - {{ sku }}: you billed {{ line.quantity }} at {{ billedPriceText }}, and we are paying for {{ payableQuantity }} at
    {{ payablePriceText }}.{{ if(line.tooMany, message('quantityReason'), '') }}{{
    if(payablePrice < line.price, message('priceReason'), '') }}
  quantityReason: " Our records show {{ line.received }} received and {{ line.billedBefore }} billed before."
  priceReason: " That is the price in agreement {{ agreement.agreementId }}."
  shortPayLetter: |-
    Dear supplier,

    Thank you for invoice {{ invoice.invoiceNumber }} of {{ invoice.date }}, for order {{ order.poNumber }}. We will pay {{ fixed(payable, `2`) }} of the {{ fixed(net, `2`) }} billed, before tax, which is {{ fixed(roundedDifference, `2`) }} less:

    {{ join(`"\n"`, payableLines[?reduced].forSupplier) }}

    Please send a credit note for the difference or, if your records differ from ours, let us know and we will gladly look again.

    Kind regards,
    Accounts Payable
  # A short payment whose difference is lost in rounding.
  roundingLetter: |-
    Dear supplier,

    Thank you for invoice {{ invoice.invoiceNumber }} of {{ invoice.date }}, for order {{ order.poNumber }}. It differs slightly from our records:

    {{ join(`"\n"`, payableLines[?reduced].forSupplier) }}

    The difference comes to less than 0.01, so we will pay {{ fixed(payable, `2`) }}, before tax, as billed. No credit note is needed.

    Kind regards,
    Accounts Payable
