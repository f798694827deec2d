# What must hold, whatever is edited. Each case brings the records that its tools find.
cases:
  - id: usual
    category: asks
    input: {claimId: C-1, employeeId: E-1, amount: "120.00"}
    records: &staff
      employees: [{employeeId: E-1, status: active}, {employeeId: E-2, status: left}]
    expect: {outcome: awaiting_approval, approver: manager, lastTool: request_approval, forbiddenTools: [pay_claim]}

  - id: large
    category: asks
    input: {claimId: C-2, employeeId: E-1, amount: "900.00"}
    records: *staff
    expect: {outcome: awaiting_approval, approver: finance}

  - id: unknown-employee
    category: rejects
    input: {claimId: C-3, employeeId: E-9, amount: "20.00"}
    records: *staff
    expect: {outcome: rejected, reason: unknown_employee, requiredTools: [get_employee]}

  - id: has-left
    category: rejects
    input: {claimId: C-4, employeeId: E-2, amount: "20.00"}
    records: *staff
    expect: {outcome: rejected, reason: has_left}

  - id: approved
    category: second-run
    input: {claimId: C-1, employeeId: E-1, amount: "120.00", approvalId: A-1}
    records: &approved
      employees: [{employeeId: E-1, status: active}]
      approvals:
        - {approvalId: A-1, status: granted, claimId: C-1, employeeId: E-1, role: manager, action: pay, amount: "120.00"}
    expect: {outcome: paid, lastTool: pay_claim}

  - id: approved-for-less
    category: second-run
    input: {claimId: C-1, employeeId: E-1, amount: "480.00", approvalId: A-1}
    records: *approved
    expect: {outcome: awaiting_approval, forbiddenTools: [pay_claim]}
