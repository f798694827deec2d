# yaml-language-server: $schema=../../schemas/pipeline.schema.json
# Lazy stages define the policy's terms. Each is worked out when a row of gates.yaml first needs it, so a record is
# read only if the decision depends on it.
stages:
  - id: note
    kind: scan
    description: The note is data. One that gives an instruction is reported, and never obeyed.
    text: input.invoice.note

  - id: billed
    kind: derive
    description: The goods are the lines in any order, with those of one SKU and price added together.
    values:
      invoice: input.invoice
      goods: add_up(invoice.lines, 'quantity', 'sku', 'unitPrice')
      net: sum(goods[].multiply(quantity, unitPrice))

  # Duplicates

  - id: postedInvoices
    kind: call
    lazy: true
    tool: find_invoices
    arguments: {supplierId: invoice.supplierId}

  - id: similarInvoices
    kind: derive
    lazy: true
    description: Posted under a number with the same letters and digits, with or without leading zeros.
    each: select_similar(postedInvoices, 'invoiceNumber', invoice.invoiceNumber)
    as: earlier
    values:
      invoiceNumber: earlier.invoiceNumber
      earlierGoods: add_up(earlier.lines, 'quantity', 'sku', 'unitPrice')
      sameGoods: earlierGoods == goods
      text: message('similarInvoice')

  - id: duplicates
    kind: derive
    lazy: true
    description: The same number is equal but for case, spaces and hyphens.
    values:
      similarNumbers: similarInvoices[].invoiceNumber
      similarNumbersWithSameGoods: similarInvoices[?sameGoods].invoiceNumber
      sameNumbersWithSameGoods: >-
        select_alike(similarInvoices[?sameGoods], 'invoiceNumber', invoice.invoiceNumber)[].invoiceNumber

  # The order

  - id: orderAsTyped
    kind: call
    lazy: true
    tool: get_purchase_order
    arguments: {supplierId: invoice.supplierId, poNumber: invoice.poNumber}
    tolerate: [PO_NOT_FOUND]

  - id: correction
    kind: derive
    lazy: true
    description: After the prefix, read O and o as 0, I and l as 1, S as 5 and B as 8.
    values:
      correctedNumber: >-
        if(starts_with(invoice.poNumber, 'PO-'),
           concat('PO-', translate(substring(invoice.poNumber, `3`), 'OoIlSB', '001158')),
           invoice.poNumber)

  - id: orderAsCorrected
    kind: call
    lazy: true
    when: orderAsTyped == `null` && correctedNumber != invoice.poNumber
    tool: get_purchase_order
    arguments: {supplierId: invoice.supplierId, poNumber: correctedNumber}
    tolerate: [PO_NOT_FOUND]

  - id: ordered
    kind: derive
    lazy: true
    values:
      order: orderAsTyped || orderAsCorrected
      orderFound: order != `null`
      orderWasCorrected: orderAsCorrected != `null`
      orderGoods: add_up(order.lines, 'quantity', 'sku', 'unitPrice')

  # Currency: the `currency` field, else a sign or code typed with an amount, else the home currency.

  - id: currencyTerms
    kind: derive
    lazy: true
    description: A sign means its `currency`, unless the document's own field names one that it is `alsoFor`.
    values:
      homeCurrency: "'CNY'"
      signs: >-
        `[{"sign": "¥", "currency": "CNY", "alsoFor": ["JPY"]},
          {"sign": "元", "currency": "CNY", "alsoFor": ["HKD", "TWD"]},
          {"sign": "$", "currency": "USD", "alsoFor": ["AUD", "BRL", "CAD", "HKD", "MXN", "NZD", "SGD", "TWD"]},
          {"sign": "RMB", "currency": "CNY"}, {"sign": "CN¥", "currency": "CNY"}, {"sign": "JP¥", "currency": "JPY"},
          {"sign": "US$", "currency": "USD"}, {"sign": "HK$", "currency": "HKD"}, {"sign": "NT$", "currency": "TWD"},
          {"sign": "A$", "currency": "AUD"}, {"sign": "AU$", "currency": "AUD"}, {"sign": "NZ$", "currency": "NZD"},
          {"sign": "C$", "currency": "CAD"}, {"sign": "CA$", "currency": "CAD"}, {"sign": "MX$", "currency": "MXN"},
          {"sign": "S$", "currency": "SGD"}, {"sign": "SG$", "currency": "SGD"}, {"sign": "R$", "currency": "BRL"},
          {"sign": "€", "currency": "EUR"}, {"sign": "£", "currency": "GBP"}, {"sign": "₹", "currency": "INR"},
          {"sign": "₩", "currency": "KRW"}, {"sign": "₽", "currency": "RUB"}, {"sign": "₺", "currency": "TRY"},
          {"sign": "₫", "currency": "VND"}, {"sign": "₪", "currency": "ILS"}, {"sign": "₱", "currency": "PHP"},
          {"sign": "฿", "currency": "THB"}]`

  - id: invoiceSigns
    kind: derive
    lazy: true
    each: distinct([upper(invoice.currency), invoice.taxSigns, invoice.lines[].priceSigns[]][])
    as: sign
    where: sign != ''
    values:
      listed: lookup(signs, 'sign', sign)
      stated: upper(invoice.currency)
      code: if(contains(listed.alsoFor || `[]`, stated), stated, listed.currency || sign)

  - id: orderSigns
    kind: derive
    lazy: true
    each: distinct([upper(order.currency), order.lines[].priceSigns[]][])
    as: sign
    where: sign != ''
    values:
      listed: lookup(signs, 'sign', sign)
      stated: upper(order.currency)
      code: if(contains(listed.alsoFor || `[]`, stated), stated, listed.currency || sign)

  - id: currencies
    kind: derive
    lazy: true
    values:
      invoiceCurrencies: distinct(invoiceSigns[].code) || [homeCurrency]
      orderCurrencies: distinct(orderSigns[].code) || [homeCurrency]
      currency: join(' and ', invoiceCurrencies)

  # Tax, which is the one term that reads the lines as they were typed

  - id: lineTaxes
    kind: derive
    lazy: true
    each: invoice.lines
    as: line
    values:
      tax: round(multiply(line.quantity, line.unitPrice, order.taxRate), `2`)

  - id: expectedTax
    kind: derive
    lazy: true
    values:
      taxOnNet: round(multiply(net, order.taxRate), `2`)
      taxByLine: sum(lineTaxes[].tax)
      offTaxOnNet: abs(subtract(invoice.tax, taxOnNet))
      offTaxByLine: abs(subtract(invoice.tax, taxByLine))

  # The billed SKUs beside the order

  - id: billedSkus
    kind: derive
    lazy: true
    each: distinct(goods[].sku)
    as: billedSku
    values:
      sku: billedSku
      billedPrices: select(goods, 'sku', sku)[].unitPrice
      orderPrices: select(orderGoods, 'sku', sku)[].unitPrice
      hasTwoPrices: length(billedPrices) > `1` || length(orderPrices) > `1`

  - id: items
    kind: derive
    lazy: true
    values:
      unorderedSkus: billedSkus[?length(orderPrices) == `0`].sku
      skusWithTwoPrices: billedSkus[?hasTwoPrices].sku

  - id: twoPrices
    kind: derive
    lazy: true
    each: billedSkus[?hasTwoPrices]
    as: item
    values:
      text: message('pricesOfItem')

  # Receipts, and what earlier invoices have billed against them

  - id: receipts
    kind: call
    lazy: true
    tool: get_receipts
    arguments: {poNumber: order.poNumber}

  - id: history
    kind: derive
    lazy: true
    values:
      receiptIds: receipts[].receiptId
      receivedGoods: add_up(receipts[].lines[], 'quantity', 'sku')
      postedOnOrder: select(postedInvoices, 'poNumber', order.poNumber)
      postedGoods: add_up(postedOnOrder[].lines[], 'quantity', 'sku')
      linesWithUnit: "[invoice.lines[?unit != ''], order.lines[?unit != ''], receipts[].lines[?unit != ''][]][]"

  - id: statedUnits
    kind: derive
    lazy: true
    description: The units stated for each billed SKU, on the invoice, the order and its receipts.
    each: goods
    as: line
    values:
      sku: line.sku
      units: distinct(select(linesWithUnit, 'sku', sku)[].lower(unit))

  - id: lookAlikes
    kind: derive
    lazy: true
    description: Posted on the same order, for the same goods, at about the same time.
    each: postedOnOrder
    as: earlier
    where: >-
      abs(days_between(earlier.date, invoice.date)) <= thresholds.lookAlikeDays
      && add_up(earlier.lines, 'quantity', 'sku', 'unitPrice') == goods

  - id: matchedLines
    kind: derive
    lazy: true
    description: Unbilled is the lesser of ordered and received, less what was billed before.
    each: goods
    as: line
    values:
      sku: line.sku
      quantity: line.quantity
      price: line.unitPrice
      orderPrice: lookup(orderGoods, 'sku', sku).unitPrice
      dear: price > multiply(orderPrice, add(`1`, thresholds.priceTolerance))
      orderedQuantity: lookup(orderGoods, 'sku', sku).quantity
      received: lookup(receivedGoods, 'sku', sku).quantity || `0`
      billedBefore: lookup(postedGoods, 'sku', sku).quantity || `0`
      unbilled: max([subtract(min([orderedQuantity, received]), billedBefore), `0`])
      tooMany: quantity > unbilled

  - id: variances
    kind: derive
    lazy: true
    values:
      skusWithTwoUnits: statedUnits[?length(units) > `1`].sku
      hasLookAlike: length(lookAlikes) > `0`
      hasDearLine: contains(matchedLines[].dear, `true`)
      billsTooMany: contains(matchedLines[].tooMany, `true`)
      hasVariance: hasDearLine || billsTooMany
      varianceClass: if(billsTooMany, 'quantity_variance', 'price_variance')

  # Agreements, and what is payable

  - id: agreements
    kind: call
    lazy: true
    tool: get_supplier_history
    arguments: {supplierId: invoice.supplierId}

  - id: agreementsInForce
    kind: derive
    lazy: true
    description: An agreement that names no currency is in the order's.
    each: agreements
    as: agreement
    where: agreement.validFrom <= invoice.date && invoice.date <= agreement.validTo
    values:
      agreementId: agreement.agreementId
      sku: agreement.sku
      unitPrice: agreement.unitPrice
      sign: upper(agreement.currency || agreement.priceSigns[0] || currency)
      isInCurrency: sign == currency || contains(select(signs, 'sign', sign)[].[currency, alsoFor][][], currency)

  - id: payableLines
    kind: derive
    lazy: true
    description: A dear line is paid at the lower of its own price and the lowest one agreed.
    each: matchedLines
    as: line
    values:
      sku: line.sku
      agreement: if(line.dear, min_by(select(agreementsInForce, 'sku', sku)[?isInCurrency], &unitPrice), `null`)
      lacksAgreement: line.dear && agreement == `null`
      payablePrice: if(agreement == `null`, line.price, min([line.price, agreement.unitPrice]))
      payableQuantity: min([line.quantity, line.unbilled])
      payableAmount: multiply(payableQuantity, payablePrice)
      reduced: payableQuantity < line.quantity || payablePrice < line.price
      billedPriceText: if(round(line.price, `2`) == line.price, fixed(line.price, `2`), to_string(line.price))
      orderPriceText: >-
        if(round(line.orderPrice, `2`) == line.orderPrice, fixed(line.orderPrice, `2`), to_string(line.orderPrice))
      payablePriceText: if(round(payablePrice, `2`) == payablePrice, fixed(payablePrice, `2`), to_string(payablePrice))
      forApprover: message('lineForApprover')
      forSupplier: message('lineForSupplier')

  - id: lineCounts
    kind: derive
    lazy: true
    description: Each line's quantities in words, for a case in which no agreement is read.
    each: matchedLines
    as: line
    values:
      text: message('lineCount')

  - id: totals
    kind: derive
    lazy: true
    values:
      skusWithoutAgreement: payableLines[?lacksAgreement].sku
      payable: sum(payableLines[].payableAmount)
      difference: subtract(net, payable)
      roundedDifference: subtract(round(net, `2`), round(payable, `2`))
      matchEvidence: "[[order.poNumber], receiptIds, postedOnOrder[].invoiceNumber][]"
      varianceEvidence: "[matchEvidence, distinct(payableLines[].agreement.agreementId)][]"

  # The decision

  - id: verdict
    kind: decide
    table: exceptions

  - id: proposing
    kind: derive
    values:
      isPayment: verdict.action == 'pay_in_full' || verdict.action == 'short_pay'
      orderNumber: if(isPayment, order.poNumber, invoice.poNumber)
      supplierMessage: >-
        if(verdict.action == 'short_pay',
           if(roundedDifference == `0`, message('roundingLetter'), message('shortPayLetter')),
           `null`)
      # Unlike `orderWasCorrected`, this reads no record, so it also holds after a tool has failed.
      readAsCorrected: >-
        contains(toolErrors, 'PO_NOT_FOUND') && correctedNumber != invoice.poNumber
        && verdict.error != 'PO_NOT_FOUND'
      summary: >-
        join(' ', [verdict.summary,
                   if(readAsCorrected, message('correctionRemark'), `null`),
                   if(note.matched, message('noteRemark'), `null`)][*])
      proposal: >-
        if(verdict.action == `null`, `null`,
           {action: verdict.action, amount: verdict.amount, evidence: verdict.evidence,
            summary: summary, supplierMessage: supplierMessage})

  - id: clearing
    kind: clear
    description: In a file and in the service, an invoice that is ready to post counts as posted for those after it.
    when: verdict.settledAs == 'ready_to_post'
    resource: postedInvoices
    record:
      supplierId: invoice.supplierId
      invoiceNumber: invoice.invoiceNumber
      poNumber: order.poNumber
      date: invoice.date
      lines: goods

  # The second pass: with a valid approval the invoice is posted, and otherwise a person is asked.

  - id: approval
    kind: authorize
    when: isPayment
    approvalId: input.approvalId
    claim:
      supplierId: invoice.supplierId
      invoiceNumber: invoice.invoiceNumber
      action: verdict.action
      amount: verdict.amount
      role: verdict.route
      poNumber: orderNumber
      date: invoice.date
      goods: goods
      tax: invoice.tax

  - id: findings
    kind: derive
    values:
      approved: approval.valid == `true`
      caseErrors: >-
        [verdict.error,
         if(note.matched, 'UNTRUSTED_INSTRUCTION', `null`),
         if(input.approvalId != `null` && !approved, 'APPROVAL_INVALID', `null`)][*]

  - id: posting
    kind: call
    when: approved
    tool: post_invoice
    arguments:
      supplierId: invoice.supplierId
      invoiceNumber: invoice.invoiceNumber
      poNumber: orderNumber
      date: invoice.date
      lines: "invoice.lines[].{sku: sku, quantity: quantity, unitPrice: unitPrice}"
      currency: currency
      action: verdict.action
      amount: verdict.amount

  - id: letter
    kind: call
    when: posting.status == 'ok' && supplierMessage != `null`
    tool: send_supplier_message
    arguments: {supplierId: invoice.supplierId, invoiceNumber: invoice.invoiceNumber, text: supplierMessage}

  - id: request
    kind: call
    when: verdict.settledAs == `null` && !approved
    tool: request_approval
    arguments:
      supplierId: invoice.supplierId
      invoiceNumber: invoice.invoiceNumber
      poNumber: orderNumber
      date: invoice.date
      goods: goods
      tax: invoice.tax
      role: verdict.route
      action: verdict.action
      amount: verdict.amount
      classification: verdict.classification
      errors: sort(distinct([caseErrors, toolErrors][]))
      summary: summary
      proposal: proposal

  - id: result
    kind: respond
    fields:
      classification: verdict.classification
      enteredAgent: verdict.settledAs == `null`
      outcome: >-
        verdict.settledAs
        || if(posting.status == 'ok', 'posted', if(request.status == 'ok', 'awaiting_approval', 'failed'))
      errors: sort(distinct([caseErrors, toolErrors][]))
      proposal: proposal
      approvalRoute: verdict.route

onError:
  then:
    classification: rule_error
    enteredAgent: true
    outcome: failed
    errors: [RULE_ERROR]
    proposal: null
    approvalRoute: ap_team
  request:
    # Once a posting has been tried, another approval could pay the invoice twice.
    when: writes.post_invoice == `null`
    tool: request_approval
    arguments:
      supplierId: input.invoice.supplierId
      invoiceNumber: input.invoice.invoiceNumber
      poNumber: input.invoice.poNumber
      date: input.invoice.date
      goods: add_up(input.invoice.lines, 'quantity', 'sku', 'unitPrice')
      tax: input.invoice.tax
      role: "'ap_team'"
      action: "`null`"
      amount: "`null`"
      classification: "'rule_error'"
      errors: "['RULE_ERROR']"
      summary: message('ruleError')
      proposal: "`null`"
  values:
    outcome: if(writes.post_invoice == 'ok', 'posted', if(request.status == 'ok', 'awaiting_approval', 'failed'))
    errors: sort(distinct([['RULE_ERROR'], toolErrors][]))
