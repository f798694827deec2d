# The policy itself: its numbers by name, and its rules.
thresholds:
  managerLimit: 500

tables:
  # The first row whose `when` holds decides. The last row has no `when`, and takes every other case.
  - id: policy
    # Every field of the outcome, with its value where a row states none.
    defaults: {approver: null, reason: null}
    rows:
      - id: unknown-employee
        description: The look-up found nobody with this id.
        when: employee == `null`
        then: {reason: unknown_employee}

      - id: has-left
        description: Someone who has left is paid through their final settlement.
        when: employee.status == 'left'
        then: {reason: has_left}

      - id: large
        description: Finance approves what is above a manager's limit.
        when: input.amount > thresholds.managerLimit
        then: {approver: finance, reason: above_limit}

      - id: usual
        description: A manager approves the rest.
        then: {approver: manager, reason: within_limit}
