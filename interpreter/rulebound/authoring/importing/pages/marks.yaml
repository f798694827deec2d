# How a page shows that a text is a question or an answer. Each is a regular expression.
questionMark: '\?(?![\w=])|[？؟]'
# `Q:`, `Q3.`, `Question 3:`, `问：`
questionLabel: '\A(?:Q\d+\s|(?:Q|Question|问题?|問題?) ?\d* ?[:：.)、])\s*'
# `A:`, also in bold.
answerLabel: '\A(?P<bold>\*\*|__|)(?:A\d*[:：]|A\d+\.|Answer ?\d*[:：]|答案?\d*[:：])(?P=bold)\s*|\A\*\*(?:A|Answer|答)\*\*[:：]\s*'
# `3.`, `2.1.`, `4)`, `(4)`, `三、`, and `2.1` before a capital. Not `404 errors`, or `2.1 or later?`.
numbering: '\A(?:\d{1,4}(?:\.\d{1,3})*(?:[.)]\s+|[、．）]\s*|\.(?=[^\W\d]))|[(（]\d{1,3}[)）]\s*|[一二三四五六七八九十]+、\s*|\d{1,2}(?:\.\d{1,2})+\s+(?=[A-Z]))'
# The heading of the FAQ in a page that has other parts too, as a README has.
faqHeading: '(?i)\bFAQs?\b|frequently asked|常见问题|常見問題'
