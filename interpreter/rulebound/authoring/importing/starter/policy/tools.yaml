# All that a run may do. Each call shows in the result's `toolTrace`.
# These work on the records; `rulebound serve --tools FILE` binds them to your own systems.
budget: 2

approval:
  # An approval is for one claim, and for its action, amount and role. It also lapses if the payee changes.
  subject: [claimId]
  covers: [employeeId]

tools:
  - id: get_employee
    description: The employee with this id.
    resource: employees
    permission: read
    sideEffects: false
    lookup: {by: [employeeId], id: employeeId, notFound: NO_SUCH_EMPLOYEE}

  - id: request_approval
    description: Puts the claim in the review queue of a role.
    resource: approvals
    permission: request
    sideEffects: true
    arguments: [claimId, employeeId, role, action, amount]

  # Whatever the rules say, a write is refused unless the run has presented a valid approval.
  - id: pay_claim
    description: Pays the approved amount.
    resource: payments
    permission: write
    sideEffects: true
    arguments: [claimId, employeeId, action, amount]
