# How this pack reads text. A key that is left out has the value that `rulebound init` wrote for it.
# Expressions are those of Python's `regex` package. docs/language.md has examples.

# Text is compared in lower case and half width, and then as this section says. Run `rulebound fit` after a change.
characters:
  # One character that is dropped: one that a reader does not see, a skin tone, or Arabic's stretching line.
  invisible: '(?![\t-\r\x85])[\p{Cc}\p{Cf}\p{Cs}\p{Default_Ignorable_Code_Point}\p{Emoji_Modifier}\u0640\u20e3\u2800]'
  # Whether Traditional Chinese is read as Simplified.
  simplifyChinese: true
  # Text that fits GB 2312 is taken to be Simplified already, unless it has one of these characters.
  alsoTraditional: 乾吒夥後徵拚捱摺於榘菸薹袷醣麴麽覆藉
  # Spellings that people mix up: each is read as the one after it.
  replace: {帐: 账}

# How the patterns of injection.yaml see through disguises.
disguises:
  # Characters that make a pause within a sentence.
  pauses: "\n\r()—–"
  # Characters that open a bracket or a tag.
  opening: "[<{【〖"
  # Characters that close one.
  closing: "]>}】〗"
  # Characters that end a sentence.
  stops: "!?;。"
  # Letters that pass for Latin ones.
  lookAlikes:
    {а: a, в: b, е: e, к: k, м: m, н: h, о: o, р: p, с: c, т: t, у: y, х: x, ѕ: s, і: i, ј: j, һ: h, ԁ: d, ԛ: q, ԝ: w, ӏ: l,
     α: a, β: b, ε: e, η: n, ι: i, κ: k, ν: v, ο: o, ρ: p, τ: t, υ: u, χ: x, γ: y, ω: w, ı: i, ɡ: g, ɑ: a, ø: o, ł: l, đ: d}
  # Digits that pass for letters within a word.
  digitsAsLetters: {"0": o, "1": i, "3": e, "4": a, "5": s, "7": t}
