# The stages of a run, in order. Each can read `input`, `thresholds`, and the stages above it by their ids.
# A claim runs twice: first it asks for an approval, then it comes back with an `approvalId` and is paid.
# Values here are expressions, so a fixed text needs quotes of its own: "'pay'".
stages:
  - id: employee
    kind: call
    tool: get_employee
    arguments: {employeeId: input.employeeId}
    # On this error the value is null, and the table says what that means.
    tolerate: [NO_SUCH_EMPLOYEE]

  - id: verdict
    kind: decide
    table: policy

  # Valid only if the approval is unspent, and was granted for exactly this.
  - id: approval
    kind: authorize
    when: verdict.approver != `null`
    approvalId: input.approvalId
    claim:
      claimId: input.claimId
      employeeId: input.employeeId
      role: verdict.approver
      action: "'pay'"
      amount: input.amount

  # A stage whose `when` does not hold is null, and so is everything in it.
  - id: payment
    kind: call
    when: approval.valid == `true`
    tool: pay_claim
    arguments: {claimId: input.claimId, employeeId: input.employeeId, action: "'pay'", amount: input.amount}

  - id: request
    kind: call
    when: approval.valid == `false`
    tool: request_approval
    arguments:
      claimId: input.claimId
      employeeId: input.employeeId
      role: verdict.approver
      action: "'pay'"
      amount: input.amount

  - id: result
    kind: respond
    fields:
      outcome: >-
        if(verdict.approver == `null`, 'rejected',
        if(payment.status == 'ok', 'paid',
        if(request.status == 'ok', 'awaiting_approval', 'failed')))
      approver: verdict.approver
      reason: verdict.reason

# A rule or a look-up that fails is never skipped: this is then the result.
onError:
  then: {outcome: failed, approver: null, reason: rule_error}
