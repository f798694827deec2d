# The words that decision tables are written with. Case and width are ignored.

# Headings, and merged headings above several columns.
condition: [condition, conditions, if, when, input, inputs, in, criteria, 条件, 條件, 判断条件, 如果, 输入]
outcome: [outcome, outcomes, then, output, outputs, out, result, results, decision, decisions, action, actions, verdict,
  approver, approvers, approval, approved by, approval level, route, route to, escalate to,
  结果, 結果, 则, 输出, 决定, 决策, 结论, 动作, 操作, 处理, 处理方式, 处理结果, 审批, 审批人, 審批人, 审批结果, 审批级别]
outcomeStart: ['needs ', 'requires ', 'required ', 'approval required', 是否需要, 是否通过, 是否批准]
note: [note, notes, comment, comments, remark, remarks, description, annotation, explanation, rationale, reference,
  policy reference, last updated, 备注, 備註, 说明, 說明, 注释, 依据]
id: ['#', 'no', no., nr, id, rule, rule id, rule no, rule name, row, 序号, 序號, 编号, 編號, 规则, 规则编号]
# A heading may state its own role, as in `if amount` or `→ approver`.
conditionMark: ['if ', 'when ', 'in:', 'input:', 'condition:', '条件:']
outcomeMark: ['then ', 'out:', 'output:', 'outcome:', 'result:', →, ->, '=>', '结果:']
# A column of bare numbers under `Amount from` or `Max amount`. Before a heading, as in `From account`, the words
# of `doubtfulBound` may mean something else.
doubtfulBound: [from, to, over, above, under, below, 从, 至, 到]
boundHeadings:
  '>=': [from, min, min., minimum, at least, lower limit, '>=', ≥, 下限, 最低, 最小, 从]
  '>': [over, above, more than, '>']
  '<=': [to, up to, max, max., maximum, at most, upper limit, '<=', ≤, 上限, 最高, 最大, 至, 到]
  '<': [under, below, less than, '<']

# The first cell of a row that is no rule.
total: [total, totals, subtotal, sub-total, sub total, grand total, overall total, total amount, sum, count, average,
  合计, 合計, 总计, 總計, 小计, 小計, 共计, 总额, 总和, 汇总, 平均, summe, gesamt, totale, totaal, 합계]
remark: [note, notes, nb, n.b., remark, remarks, comment, comments, footnote, legend, source, version, last updated,
  effective date, prepared by, reviewed by, approved by, 注, 註, 注意, 附注, 备注, 備註, 说明, 說明, 制表, 制表人, 审核人, 生效日期]
remarkMark: [※, '* ', †]

# Cells.
nothing: ['', '-', '--', –, —, ——, /, n/a]
any: ['*', any, all, any amount, any value, anything, either, both, no limit, unlimited, and above, or more, ∞, otherwise, else, default,
  anything else, everything else, all other cases, 任意, 任何, 不限, 全部, 所有, 否则, 默认, 其他情况, 无上限]
# Every value that no other cell of the column names.
other: [other, others, all other, all others, any other, 其他, 其它, 其余]
'yes': ['yes', 'y', 'true', ✓, ✔, √, 是, 有]
'no': ['no', 'n', 'false', ✗, ✘, ×, 否, 无, 没有]
not: ['<>', '!=', ≠, 'except ', 'any except ', 'all except ', 'other than ', 'not in ', 不是, 不等于]
# These also start ordinary values, such as `not started`.
notIfNamed: ['not ', non-, 非]
or: [',', ;, '、', '|', "\n", ' or ', ' / ', 或者, 或]
and: [' and ', '&&', '&', ', ', ;, 且, 并且]
range: [.., ..., …, ' to ', ' and ', '-', –, —, '~', 至, 到]
rangeStart: ['between ', 'from ']
before:
  '>=': ['>=', '=>', ≥, ⩾, ≧, at least, from, min, on or after, 大于等于, 不低于, 不少于, 不小于, 至少, 满]
  '>': ['>', over, above, more than, greater than, exceeds, after, 大于, 超过, 高于]
  '<=': ['<=', '=<', ≤, ⩽, ≦, up to, up to and including, at most, max, no more than, within, on or before,
    小于等于, 不超过, 不高于, 不大于, 最多]
  '<': ['<', under, below, less than, before, 小于, 低于, 少于, 不足, 不满]
after:
  '>=': [+, or more, and above, or above, and over, or over, and up, upwards, plus, 起, 以上, 及以上, (含)以上, 以上(含)]
  '>': [(不含)以上, 以上(不含)]
  '<=': [or less, and below, or below, and under, or under, max, 以下, 及以下, 以内, (含)以下, 以下(含), (含)以内]
  '<': [(不含)以下, 以下(不含)]
multiples: {k: 1000, 千: 1000, 万: 10000, 萬: 10000, 亿: 100000000}
currencyCodes: [usd, eur, gbp, cny, rmb, jpy, chf, cad, aud, nzd, hkd, sgd, twd, krw, inr, sek, nok, dkk, pln, czk,
  brl, mxn, zar, aed]
# Signs that stand for one currency.
sameCurrency: {元: ¥, 块: ¥, rmb: ¥, cny: ¥, usd: $, us$: $, eur: €, gbp: £}
