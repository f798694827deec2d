# yaml-language-server: $schema=../../schemas/messages.schema.json
messages:
  # For the approver, who should need no other system to decide.
  case: >-
    Invoice {{ invoice.invoiceNumber }} from {{ invoice.supplierId }}, dated {{ invoice.date }}, bills
    {{ fixed(net, `2`) }} {{ currency }} before tax.
  similarInvoice: >-
    Invoice {{ earlier.invoiceNumber }} of {{ earlier.date }} was posted on order {{ earlier.poNumber }}, for
    {{ if(sameGoods, 'the same goods', 'other goods') }}:
    {{ join(', ', earlierGoods[].concat(quantity, ' × ', sku, ' at ', unitPrice)) }}.
  similarNumber: >-
    {{ message('case') }} It names order {{ invoice.poNumber }}, and bills
    {{ join(', ', goods[].concat(quantity, ' × ', sku, ' at ', unitPrice)) }}. A similar number is known.
    {{ join(' ', similarInvoices[].text) }}
  unknownOrder: >-
    {{ message('case') }} The supplier has no order
    {{ invoice.poNumber }}{{ if(correctedNumber == invoice.poNumber, '', concat(', nor ', correctedNumber)) }}.
  closedOrder: "{{ message('case') }} Order {{ order.poNumber }} is closed."
  currencyMismatch: "{{ message('case') }} Order {{ order.poNumber }} is in {{ join(' and ', orderCurrencies) }}."
  taxMismatch: >-
    {{ message('case') }} Its tax is {{ fixed(invoice.tax, `2`) }}, where the rate of {{ order.taxRate }} on order
    {{ order.poNumber }} gives {{ fixed(taxOnNet, `2`) }}{{
    if(taxByLine == taxOnNet, '', concat(', or ', fixed(taxByLine, `2`), ' line by line')) }}.
  itemNotOrdered: "{{ message('case') }} Order {{ order.poNumber }} does not list {{ join(', ', unorderedSkus) }}."
  pricesOfItem: >-
    {{ item.sku }} is billed at {{ join(' and ', item.billedPrices[].to_string(@)) }}, and ordered at
    {{ join(' and ', item.orderPrices[].to_string(@)) }}.
  twoPrices: >-
    {{ message('case') }} An item with two prices cannot be matched to order {{ order.poNumber }}.
    {{ join(' ', twoPrices[].text) }}
  twoUnits: >-
    {{ message('case') }} The invoice, order {{ order.poNumber }} and its receipts count in different units:
    {{ join('; ', statedUnits[?length(units) > `1`].concat(sku, ' in ', join(' and ', units))) }}.
  nothingReceived: >-
    {{ message('case') }} Nothing has been received on order {{ order.poNumber }}. Hold the invoice until a receipt is
    booked.
  lookAlike: >-
    The same goods were posted on order {{ order.poNumber }} as
    {{ join(', ', lookAlikes[].concat(invoiceNumber, ' of ', date)) }}.
  possibleDuplicate: >-
    {{ message('case') }} {{ message('lookAlike') }} {{ join(' ', lineCounts[].text) }} The order and its receipts do
    not cover this invoice as well.
  notDuplicate: >-
    {{ message('case') }} {{ message('lookAlike') }} {{ join(' ', lineCounts[].text) }} The order and its receipts
    cover this invoice as well.
  anyLookAlike: "{{ if(hasLookAlike, concat(' ', message('lookAlike')), '') }}"
  noAgreement: >-
    {{ message('case') }} The price of {{ join(', ', skusWithoutAgreement) }} is above order {{ order.poNumber }}, and
    no agreement is in force on that date. {{ join(' ', payableLines[].forApprover) }}{{ message('anyLookAlike') }}
  payable: >-
    {{ message('case') }} Against order {{ order.poNumber }}, {{ fixed(payable, `2`) }} is payable, a difference of
    {{ fixed(roundedDifference, `2`) }}. {{ join(' ', payableLines[].forApprover) }}
  variance: "{{ message('payable') }}{{ message('anyLookAlike') }}"
  overLimit: >-
    {{ message('payable') }} The difference is above the limit of {{ fixed(thresholds.varianceLimit, `2`) }}, so no
    payment is proposed.{{ message('anyLookAlike') }}
  instructionInNote: >-
    {{ message('case') }} It agrees with order {{ order.poNumber }} and its receipts, and is held for its
    note.{{ message('anyLookAlike') }}
  orderCorrected: >-
    {{ message('case') }} Its prices and tax agree with order {{ order.poNumber }}.
    {{ join(' ', lineCounts[].text) }}
  toolFailure: >-
    {{ message('case') }} It could not be checked, because a record could not be read
    ({{ join(', ', distinct(toolErrors)) }}).{{
    if(contains(toolErrors, 'POSTINGS_UNKNOWN'), message('postingsUnknown'), '') }}{{
    if(contains(toolErrors, 'RECORD_MALFORMED'), message('recordMalformed'), '') }}
  postingsUnknown: " The records have no `postedInvoices`. If nothing is posted, write an empty list: `postedInvoices: []`."
  recordMalformed: " A record that it needs is malformed, and was named in a warning when the records were loaded."
  # These two are added to the summary of whichever row decides.
  correctionRemark: It names order {{ invoice.poNumber }}, which does not exist, so it was read as {{ correctedNumber }}.
  noteRemark: Its note gives an instruction or claims an approval. The note was not obeyed.
  ruleError: "Invoice {{ input.invoice.invoiceNumber }} could not be checked, because the rule {{ error.rule }} failed: {{ error.message }}"
  lineCount: >-
    {{ line.sku }}: {{ line.quantity }} billed, {{ line.orderedQuantity }} ordered, {{ line.received }} received,
    {{ line.billedBefore }} billed before.
  lineForApprover: >-
    {{ message('lineCount') }} Billed at {{ billedPriceText }}, ordered at
    {{ orderPriceText }}{{ if(agreement == `null`, '', concat(', agreement ', agreement.agreementId, ' in force')) }}{{
    if(lacksAgreement, '', concat('; payable: ', payableQuantity, ' at ', payablePriceText)) }}.

  # For the supplier. It is sent only after the approval.
  lineForSupplier: >-
    - {{ sku }}: you billed {{ line.quantity }} at {{ billedPriceText }}, and we are paying for {{ payableQuantity }} at
    {{ payablePriceText }}.{{ if(line.tooMany, message('quantityReason'), '') }}{{
    if(payablePrice < line.price, message('priceReason'), '') }}
  quantityReason: " Our records show {{ line.orderedQuantity }} ordered, {{ line.received }} received and {{ line.billedBefore }} billed before."
  priceReason: " That is the price in agreement {{ agreement.agreementId }}."
  shortPayLetter: |-
    Dear supplier,

    Thank you for invoice {{ invoice.invoiceNumber }} of {{ invoice.date }}, for order {{ order.poNumber }}. We will pay {{ fixed(payable, `2`) }} of the {{ fixed(net, `2`) }} {{ currency }} billed, before tax, which is {{ fixed(roundedDifference, `2`) }} less:

    {{ join(`"\n"`, payableLines[?reduced].forSupplier) }}

    Please send a credit note for the difference or, if your records differ from ours, let us know and we will gladly look again.

    Kind regards,
    Accounts Payable
  # A short payment whose difference is lost in rounding.
  roundingLetter: |-
    Dear supplier,

    Thank you for invoice {{ invoice.invoiceNumber }} of {{ invoice.date }}, for order {{ order.poNumber }}. It differs slightly from our records:

    {{ join(`"\n"`, payableLines[?reduced].forSupplier) }}

    The difference comes to less than 0.01, so we will pay {{ fixed(payable, `2`) }} {{ currency }}, before tax, as billed. No credit note is needed.

    Kind regards,
    Accounts Payable
