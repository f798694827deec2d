# What is hidden before a question is stored in the run log. Add the formats of your own users' private data.
masks:
  - id: email-address
    description: An email address.
    regex: '[\w.+-]+@[\w-]+(?:\.[\w-]+)+'
    replacement: "[email]"
  - id: long-number
    description: Nine or more digits, with or without spaces or hyphens, as in phone, card and identity numbers.
    regex: '\+?\d(?:[ -]?\d){8,}(?:[Xx]\b)?'
    replacement: "[number]"
