# yaml-language-server: $schema=../../schemas/masking.schema.json
masks:
  - id: account-number
    description: A bank account, card or identity number in a note, which is any run of 15 or more digits.
    regex: '\d(?:[ -]?\d){14,}[Xx]?'
    replacement: "[number]"
  - id: phone-number
    description: A number written with a country code, or a mainland Chinese mobile number.
    regex: '\+\d(?:[ -]?\d){7,13}|\b1[3-9]\d[ -]?\d{4}[ -]?\d{4}\b'
    replacement: "[phone]"
