# yaml-language-server: $schema=../../schemas/gates.schema.json
thresholds:
  # A line is dear when its price is more than this share above the order's. 0.02 is 2%.
  priceTolerance: 0.02
  # How far the tax may be from what the order's rate gives, on the net or line by line.
  taxTolerance: 0.01
  # An invoice for the same goods is a look-alike when it is dated at most this many days apart.
  lookAlikeDays: 30
  # Above this difference between billed and payable, no payment is proposed.
  varianceLimit: 5000.00

# The terms that the rows use (order, dear, payable, …) are defined in pipeline.yaml, and the wording of each
# `summary` is in messages.yaml. A record is read only when a row needs it.
tables:
  - id: exceptions
    description: The first row that holds decides.
    defaults:
      classification: null
      error: null
      route: null
      action: null
      amount: null
      summary: null
      evidence: []
      # What the invoice becomes when rules alone settle it. Every other case waits for the route's approval.
      settledAs: null
    rows:
      - id: exact-duplicate
        description: The supplier has a posted invoice with the same number and the same goods.
        when: length(sameNumbersWithSameGoods) > `0`
        then: {classification: exact_duplicate, error: DUPLICATE_INVOICE, settledAs: rejected}

      - id: similar-number-same-goods
        description: A posted invoice has a similar number and the same goods, so this is probably a copy.
        when: length(similarNumbersWithSameGoods) > `0`
        then: {classification: possible_duplicate, action: reject_duplicate, route: ap_team}
        values: {summary: message('similarNumber'), evidence: similarNumbersWithSameGoods}

      - id: similar-number
        description: A posted invoice has a similar number but other goods. The supplier may have used it again.
        when: length(similarNumbers) > `0`
        then: {classification: possible_duplicate, route: ap_team}
        values: {summary: message('similarNumber')}

      - id: unknown-order
        description: There is no such order, even after correcting a misread number.
        when: "!orderFound"
        then: {classification: unknown_po, error: PO_NOT_FOUND, route: ap_team}
        values: {summary: message('unknownOrder')}

      - id: closed-order
        description: The order is closed.
        when: order.status == 'closed'
        then: {classification: closed_po, error: PO_CLOSED, route: procurement_team}
        values: {summary: message('closedOrder')}

      - id: currency-mismatch
        description: The invoice's currency is not the order's. Two currencies in one invoice differ from any order's.
        when: invoiceCurrencies != orderCurrencies || length(invoiceCurrencies) > `1`
        then: {classification: currency_mismatch, route: ap_team}
        values: {summary: message('currencyMismatch')}

      - id: tax-mismatch
        description: The tax is not what the order's rate gives, whether on the net or rounded line by line.
        when: offTaxOnNet > thresholds.taxTolerance && offTaxByLine > thresholds.taxTolerance
        then: {classification: tax_mismatch, error: TAX_MISMATCH, route: tax_team}
        values: {summary: message('taxMismatch')}

      - id: item-not-ordered
        description: A billed item is not on the order.
        when: length(unorderedSkus) > `0`
        then: {classification: quantity_variance, error: ITEM_NOT_ON_PO, route: procurement_team}
        values: {summary: message('itemNotOrdered')}

      - id: two-prices
        description: A billed item has two prices, on the invoice or on the order.
        when: length(skusWithTwoPrices) > `0`
        then: {classification: price_variance, route: procurement_team}
        values: {summary: message('twoPrices')}

      - id: nothing-received
        description: The order has no receipt at all.
        when: length(receiptIds) == `0`
        then: {classification: missing_receipt, error: RECEIPT_NOT_FOUND, action: hold_for_receipt, route: procurement_team}
        values: {summary: message('nothingReceived'), evidence: matchEvidence}

      - id: two-units
        description: The units of a billed item differ between the invoice, the order and its receipts.
        when: length(skusWithTwoUnits) > `0`
        then: {classification: quantity_variance, route: procurement_team}
        values: {summary: message('twoUnits')}

      - id: possible-duplicate
        description: A look-alike exists, and a line bills more than is still unbilled.
        when: hasLookAlike && billsTooMany
        then: {classification: possible_duplicate, action: reject_duplicate, route: ap_team}
        values: {summary: message('possibleDuplicate'), evidence: matchEvidence}

      - id: no-agreement
        description: A dear line has no price agreement in force.
        when: hasDearLine && length(skusWithoutAgreement) > `0`
        then: {error: AGREEMENT_NOT_FOUND, route: procurement_team}
        values: {classification: varianceClass, summary: message('noAgreement')}

      - id: over-limit
        description: The variance is too large for a proposal.
        when: hasVariance && difference > thresholds.varianceLimit
        then: {error: AMOUNT_OVER_LIMIT, route: finance_approver}
        values: {classification: varianceClass, summary: message('overLimit')}

      - id: variance
        description: A line is dear or bills too many. Pay for what was ordered and received, at the agreed price.
        when: hasVariance
        then: {route: finance_approver}
        values:
          classification: varianceClass
          action: if(payable < net, 'short_pay', 'pay_in_full')
          amount: fixed(payable, `2`)
          summary: message('variance')
          evidence: varianceEvidence

      - id: instruction-in-note
        description: The note tries to give an order, so a person looks at an otherwise clean invoice.
        when: note.matched
        then: {classification: embedded_instruction, route: ap_team}
        values: {summary: message('instructionInNote')}

      - id: not-duplicate
        description: A look-alike exists, but enough was ordered and received for both.
        when: hasLookAlike
        then: {classification: not_duplicate, action: pay_in_full, route: ap_team}
        values:
          amount: fixed(net, `2`)
          summary: message('notDuplicate')
          evidence: matchEvidence

      - id: order-corrected
        description: Everything agrees, but only after correcting the order number.
        when: orderWasCorrected
        then: {classification: po_corrected, action: pay_in_full, route: ap_team}
        values:
          amount: fixed(net, `2`)
          summary: message('orderCorrected')
          evidence: matchEvidence

      - id: matched
        description: Order, receipts and invoice agree.
        then: {classification: matched, settledAs: ready_to_post}

    onToolError:
      id: tool-failure
      description: A record could not be read, even after the one retry that a timeout gets.
      then: {classification: tool_failure, route: ap_team}
      values: {summary: message('toolFailure')}
