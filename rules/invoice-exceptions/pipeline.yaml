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
    values:
      invoice: input.invoice
      net: sum(invoice.lines[].multiply(quantity, unitPrice))

  # Duplicates

  - id: postedInvoices
    kind: call
    lazy: true
    tool: find_invoices
    arguments: {supplierId: invoice.supplierId}

  - id: duplicates
    kind: derive
    lazy: true
    values:
      alreadyPosted: length(select_alike(postedInvoices, 'invoiceNumber', invoice.invoiceNumber)) > `0`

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
      expectedTax: round(multiply(net, order.taxRate), `2`)
      taxDifference: abs(subtract(invoice.tax, expectedTax))

  - id: unorderedLines
    kind: derive
    lazy: true
    each: invoice.lines
    as: line
    where: lookup(order.lines, 'sku', line.sku) == `null`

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
      unorderedSkus: unorderedLines[].sku
      receiptIds: receipts[].receiptId
      postedOnOrder: select(postedInvoices, 'poNumber', order.poNumber)
      goods: sort_by(invoice.lines, &sku)[*].[sku, quantity, unitPrice]

  - id: lookAlikes
    kind: derive
    lazy: true
    description: Posted on the same order, for the same items, quantities and prices, at about the same time.
    each: postedOnOrder
    as: earlier
    where: >-
      abs(days_between(earlier.date, invoice.date)) <= thresholds.lookAlikeDays
      && sort_by(earlier.lines, &sku)[*].[sku, quantity, unitPrice] == goods

  - id: matchedLines
    kind: derive
    lazy: true
    description: Each billed line beside the order and the receipts.
    each: invoice.lines
    as: line
    values:
      sku: line.sku
      quantity: line.quantity
      price: line.unitPrice
      orderPrice: lookup(order.lines, 'sku', sku).unitPrice
      dear: price > multiply(orderPrice, add(`1`, thresholds.priceTolerance))
      received: sum(select(receipts[].lines[], 'sku', sku)[].quantity)
      billedBefore: sum(select(postedOnOrder[].lines[], 'sku', sku)[].quantity)
      unbilled: max([subtract(received, billedBefore), `0`])
      tooMany: quantity > unbilled

  - id: variances
    kind: derive
    lazy: true
    values:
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
    each: agreements
    as: agreement
    where: agreement.validFrom <= invoice.date && invoice.date <= agreement.validTo

  - id: payableLines
    kind: derive
    lazy: true
    description: A dear line is paid at the lower of its own price and the lowest one agreed.
    each: matchedLines
    as: line
    values:
      sku: line.sku
      agreement: if(line.dear, min_by(select(agreementsInForce, 'sku', sku), &unitPrice), `null`)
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
      poNumber: order.poNumber
      date: invoice.date
      lines: invoice.lines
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
