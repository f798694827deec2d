# yaml-language-server: $schema=../../schemas/masking.schema.json
masks:
  - id: identity-number
    description: A mainland resident identity number, which has a birth date in the middle.
    regex: '\b[1-9]\d{5}[ -]?(?:19|20)\d\d(?:0[1-9]|1[0-2])[0-3]\d[ -]?\d{3}[\dXx]\b'
    replacement: "[证件号]"
  - id: card-number
    description: Any run of 13 or more digits, with or without spaces or hyphens. Long order numbers are hidden too.
    regex: '\d(?:[ -]?\d){12,}'
    replacement: "[卡号]"
  - id: phone-number
    description: A mainland mobile number, or any number written with a country code.
    regex: '\+\d(?:[ -]?\d){7,12}|1[3-9]\d[ -]?\d{4}[ -]?\d{4}\b'
    replacement: "[手机号]"
