# A term found in a text adds its token to that text, so one keyword or example covers them all.
synonyms:
  - token: renew
    terms: [extend, extension, prolong, renewal, renewing]
  - token: stolen
    terms: [stole, theft, robbed]
