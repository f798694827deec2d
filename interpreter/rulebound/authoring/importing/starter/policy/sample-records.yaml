# Made-up records for the presets. `rulebound run` and `rulebound serve` take real ones with `--records FILE`.
records:
  employees:
    - {employeeId: E-1, status: active}
    - {employeeId: E-2, status: left}
