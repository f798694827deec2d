# yaml-language-server: $schema=../../schemas/masking.schema.json
# A mask with `keep` leaves what it finds readable, whatever the masks after it say.
masks:
  - id: private-key
    description: A PEM private key, also when it is cut off, on one line, or pasted without its first or last line.
    regex: '(?s)-*BEGIN[A-Z ]*PRIVATE KEY(?:.*?END[A-Z ]*PRIVATE KEY-*|[\s\w+/=\\:,-]*)|(?:[A-Za-z0-9+/=]{16,}(?:\s|\\[rn])*)+[A-Za-z0-9+/=]*(?:\s|\\[rn])*-+END[A-Z ]*PRIVATE KEY-*|MI[IGH][A-Za-z0-9+/=]{24,}(?:(?:\s|\\[rn])+[A-Za-z0-9+/=]{16,})*'
    replacement: "[密钥]"
  - id: issued-key
    description: A key or token that its prefix gives away, or a JSON web token.
    regex: '\b(?:[sr]k[-_]|gh[pousr]_|github_pat_|glpat-|xox[a-z]-|whsec_|hf_|AKIA|ASIA|AKID|LTAI|AIza)[\w-]{16,}|eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*'
    replacement: "[密钥]"
  - id: password-in-address
    description: The password in an address such as mysql://user:password@host.
    regex: '://[^\s/:@]*:(?P<hidden>[^\s/]+)@'
    replacement: "[密码]"
  - id: email-address
    description: An email address.
    regex: '[\p{Latin}\p{Cyrillic}\d_.+%''-]+@(?:[\p{Latin}\p{Cyrillic}\d-]+\.)+[\p{Latin}\p{Cyrillic}]{2,}'
    replacement: "[邮箱]"
  - id: assigned-password
    description: Whatever follows `password:`, `pin=` or the like.
    regex: '(?i)(?:pass(?:word|code|phrase|wd)|pwd|\bpin|\bcv[vc]|密[码碼]|口令)\\?["'']?\s*[:=：]\s*\\?["''“]?(?P<hidden>[!#-&(-+\--\[\]-~]{3,})'
    replacement: "[密码]"

  - id: error-code
    description: An error code in capitals, such as SIGN_ERROR.
    regex: '\b[A-Z]{2,}(?:_[A-Z]+)+\b'
    keep: true

  - id: stated-password
    description: A word with a digit or a sign in it, after "password is" or the like.
    regex: '(?i)(?:\b(?:pass(?:word|code|phrase|wd)|pwd|pin|cv[vc]|otp)(?: code| number)?(?: is| was)?\s|(?:密[码碼]|口令)(?:就?是|为|為|[改设設][成为為]了?)?)\s*["''“]?(?P<hidden>(?:\d[ -]){3,}\d|[!-~]*[\d@#$%^&*][!-~]{2,}|[!-~]{2,}[\d@#$%^&*][!-~]*|[零〇一二三四五六七八九幺]{4,})'
    replacement: "[密码]"
  - id: password-after-chinese-label
    description: Any word in Latin letters after 密码是.
    regex: '密[码碼]就?[是为為][\s:：]*(?P<hidden>[!-~]{4,})'
    replacement: "[密码]"
  - id: labelled-key
    description: A long value after a word such as `key`, `secret` or `token`, also in JSON, XML and headers.
    regex: '(?i)(?:key|secret|token|bearer|authorization: basic|[密秘私][钥鑰]|令牌)(?:<!\[CDATA\[|\bis\b|就?[是为為]|[\s:=：>"''“\\]){1,8}(?P<hidden>[A-Za-z0-9_+=-]{16,}[\w+/=.~-]*)'
    replacement: "[密钥]"

  - id: labelled-error-number
    description: The number after "error code".
    regex: '(?i)(?:err(?:or)?[ _]?(?:code|no)|错误代?码|錯誤碼|返回码|状态码)[\s"'':=：是为]*-?\d{1,10}\b'
    keep: true

  - id: code-near-password
    description: Six digits shortly after a word for a password or a one-time code.
    regex: '(?i)(?:password|passcode|\bpin\b|verification code|密[码碼]|[验驗][证證][码碼])[^\d\x00]{0,16}(?P<hidden>\d{3}[ -]?\d{3})(?:\D|$)'
    replacement: "[密码]"
  - id: code-before-password
    description: Six digits that are said to be the password.
    regex: '(?i)(?:^|\D)(?P<hidden>\d{6})\s*(?:is my|就?是)[^\d\x00]{0,10}(?:password|pin|密[码碼])'
    replacement: "[密码]"
  - id: identity-number
    description: A mainland Chinese identity number, with a birth date in the middle, or a US social security number.
    regex: '(?:^|\D)(?P<hidden>(?:1[1-5]|2[1-3]|[3-8][1-7])\d{4}[ -]?(?:19|20)\d\d[ -]?(?:0[1-9]|1[0-2])[0-3]\d[ -]?\d{3}[\dXx]|\d{3}-\d\d-\d{4})(?:\D|$)'
    replacement: "[证件号]"
  - id: mobile-number
    description: A mainland Chinese mobile number, however it is grouped and whatever stands beside it.
    regex: '(?:^|\D)(?P<hidden>(?:(?:\+|00)?86[ -]?)?1[\s./_·,，*-]{0,3}[3-9](?:[\s./_·,，*()（）-]{0,3}\d){9})(?:\D|$)'
    replacement: "[手机号]"
  - id: international-number
    description: Any number that is written with a country code.
    regex: '\+ ?\(?[1-9](?:[ ./()（）-]{0,3}\d){7,14}'
    replacement: "[手机号]"
  - id: whole-card-number
    description: A number with the prefix and length of a UnionPay, Visa, Mastercard or Amex card, whatever it is called.
    regex: '(?:^|\D)(?P<hidden>62\d{14,17}|4\d{15}|5[1-5]\d{14}|3[47]\d{13})(?:\D|$)'
    replacement: "[卡号]"
  - id: bank-account
    description: An IBAN.
    regex: '\b[A-Z]{2}\d\d(?:(?: [A-Z0-9]{4}){3,7}(?: \d{1,3})?|[A-Z]{4}\d{10,22})\b|(?i:\biban\W{0,3})[A-Z]{2}\d\d[A-Z0-9]{11,30}'
    replacement: "[卡号]"

  - id: labelled-order-number
    description: The number after "order number" or the like.
    regex: '(?i)(?:(?:order|invoice|ticket|tracking|transaction|trade|refund|mch)[ _]?(?:number|no|id)|order|[订訂][单單]号?|[单單][号號]|商户号|流水号)[\s"'':=#：.是为>]*[A-Za-z_-]*\d[\w-]{5,}'
    keep: true
  - id: order-number
    description: Twenty digits or more, which no card has, or a number that starts with a date.
    regex: '(?:^|\D)(?P<hidden>[A-Za-z]{0,8}\d{20,}|20[12]\d(?:0[1-9]|1[0-2])[0-3]\d{3,}|20[12]\d[-/.][01]?\d[-/.][0-3]?\d)(?:\D|$)'
    keep: true
  - id: app-id
    description: An AppID, which may be all digits after its `wx`.
    regex: '\bwx[0-9a-f]{16}\b'
    keep: true
  - id: amount
    description: A number with two decimals.
    regex: '(?:^|[^\d.])(?P<hidden>\d{1,9}\.\d\d)(?:[^\d.]|$)'
    keep: true

  - id: bare-key
    description: Exactly 32 letters and digits, as an API key has, or a line from the middle of a PEM key.
    regex: '\b[A-Za-z0-9]{32}\b|(?m:^[A-Za-z0-9+/]{64}\r?$)'
    replacement: "[密钥]"
  - id: card-number
    description: Thirteen digits or more, whole or split by spaces, dots, slashes, hyphens or line breaks.
    regex: '(?:^|\D)(?P<hidden>[2-9](?:[\s./_·*-]{0,3}\d){12,}|\d{4}(?:[\s./_·*,，-]{1,3}\d{4}){3,}(?:[\s./_·*,，-]\d{1,3})?)'
    replacement: "[卡号]"
  - id: labelled-phone-number
    description: Seven digits or more after a word for a telephone.
    regex: '(?i)(?:phone|\btel|mobile|\bcell|\bfax|whatsapp|call me|[电電][话話]|手[机機]|座[机機]|固[话話]|传真)[^\d\x00]{0,12}?(?P<hidden>[(（]?\d(?:[ ./()（）-]{0,3}\d){6,})'
    replacement: "[电话]"
  - id: grouped-phone-number
    description: A number that is grouped as in North America, or with an area code that starts with 0.
    regex: '(?:^|\D)(?P<hidden>(?:1[ .-])?[(（]?\d{3}(?:[)）] ?|[ .-])\d{3}[ .-]\d{4}|[(（]?0[1-9]\d{1,3}(?:[)）] ?|[ ./-])\d{3,4}[ .-]?\d{3,4})(?:\D|$)'
    replacement: "[电话]"
  - id: phone-number
    description: Any other number that can be dialled in one of these places. Ten digits alone may be a merchant id.
    regex: '\(?\d[\d ./()-]{7,}\d'
    phoneRegions: [CN, GB, JP, TW]
    replacement: "[电话]"
