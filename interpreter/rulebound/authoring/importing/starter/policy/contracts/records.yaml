# The lists that the tools look things up in. A record may have more fields than these.
type: object
properties:
  employees:
    type: array
    items:
      type: object
      required: [employeeId, status]
      properties:
        employeeId: {type: string}
        status: {enum: [active, left]}
