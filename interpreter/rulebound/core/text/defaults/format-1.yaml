# How a pack of format 1 reads characters. Frozen: released packs decide by these values, so they never change.
# A key that is added later gets the value here that leaves every decision as it was.

characters:
  invisible: '[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f\u2800\u3164\ud800-\udfff\ufe00-\ufe0f\ufeff\uffa0\ufff9-\ufffb\U0001d173-\U0001d17a\U000e0000-\U000e01ef]'
  simplifyChinese: true
  alsoTraditional: 乾吒夥後徵拚捱摺於榘菸薹袷醣麴麽
  replace: {帐: 账}

disguises:
  pauses: "\n\r()—–"
  opening: "[<{【〖"
  closing: "]>}】〗"
  stops: "!?;。"
  lookAlikes:
    {а: a, в: b, е: e, к: k, м: m, н: h, о: o, р: p, с: c, т: t, у: y, х: x, ѕ: s, і: i, ј: j, һ: h, ԁ: d, ԛ: q, ԝ: w, ӏ: l,
     α: a, β: b, ε: e, η: n, ι: i, κ: k, ν: v, ο: o, ρ: p, τ: t, υ: u, χ: x, γ: y, ω: w, ı: i, ɡ: g, ɑ: a, ø: o, ł: l, đ: d}
  digitsAsLetters: {"0": o, "1": i, "3": e, "4": a, "5": s, "7": t}
