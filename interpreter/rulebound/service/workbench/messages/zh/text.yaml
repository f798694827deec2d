Signal | None: null
'`{}` after `|` has nothing to repeat': '`|` 后面的 `{1}` 没有可重复的内容'
Remove it, or put it after a word or a group.: 请删除它，或把它放在词或分组之后。
RE2 has no look-ahead or look-behind: RE2 不支持前瞻和后顾
Put the exception in `unless`.: 请把例外写在 `unless` 中。
'`{}` is not supported': 不支持 `{1}`
'Remove it: a match always starts and ends at the edge of a word.': 请删除它：匹配总是在词的边界开始和结束。
'`{}` cannot work, as spacing is ignored': 匹配时忽略空白，所以 `{1}` 不起作用
Write a plain space, or `.{0,10}` for a gap.: 请写一个普通空格；表示间隔请用 `.{0,10}`。
'`{}` is out of place': '`{1}` 的位置不对'
Close the bracket, give the repeat one thing to repeat, or add `\`.: 请闭合括号、给重复符一个可重复的对象，或加上 `\`。
Write the characters themselves, or use `\d`, `\w` or `\p{Han}`.: 请直接写出字符，或使用 `\d`、`\w` 或 `\p{Han}`。
'`{}` ends a sentence, and a match lies inside one': '`{1}` 表示句子结束，而匹配只在一句之内进行'
Remove the mark that ends it.: 请删除句末的标点。
Write a range, such as `a-z`.: 请写一个范围，如 `a-z`。
the range `{}` runs backwards: 范围 `{1}` 写反了
Swap its ends.: 请把两端对调。
'not a valid RE2 expression: {}': 不是有效的 RE2 表达式：{1*}
Pair every bracket, and keep repeats small.: 请让括号成对，并减少重复次数。
the phrase runs over the end of a sentence: 这个短语跨过了句末
Give each sentence as a phrase of its own.: 请把每句话写成单独的短语。
there is no part called `{}`: 没有名为 `{1}` 的片段
Correct the name, or add it under `parts`.: 请更正名称，或把它加入 `parts`。
the part `{}` contains itself: 片段 `{1}` 包含了自身
'Break the circle: {}.': 请打破循环：{1}。
'in the part `{}`: {}': 片段 `{1}` 中：{2*}
the expression is too long once its parts are filled in: 填入各片段之后，表达式太长
Split it into several.: 请拆成几个。
this matches the empty text, and so every text: 它会匹配空文本，因而会匹配任何文本
'Require at least one word: look for a stray `|`, or for `?` or `*` on everything.': 请至少要求一个词：检查是否多了 `|`，或每一部分都带有 `?` 或 `*`。
the pattern has nothing to look for: 这个模式没有要查找的内容
Give it `phrases`, `regex` or `signals`.: 请为它添加 `phrases`、`regex` 或 `signals`。
Give it either `all`, or `weights` and `total`.: 请为它设置 `all`，或者 `weights` 和 `total`。
the signal is of neither kind: 这个信号不属于任何一种类型
the weights add up to {} at most, so the signal can never hit: 权重之和最多为 {1}，这个信号永远不会命中
Lower the total, or raise a weight.: 请降低总分，或提高某个权重。
the part `{}` repeats without limit, so it cannot be a list of cues: 片段 `{1}` 可以无限重复，不能用作线索列表
Replace `*` or `+` with a limit, such as `{0,20}`.: 请把 `*` 或 `+` 换成有上限的写法，如 `{0,20}`。
pair every bracket, and put `\` before a mark that stands for itself: 请让括号成对，并在表示字面含义的符号前加上 `\`
'this is not a regular expression: {}': 这不是正则表达式：{1*}
a group may not capture here: 这里的分组不能捕获
'write `(?:…)` in place of `(…)`': '请用 `(?:…)` 代替 `(…)`'
look for a stray `|`, or for `?` or `*` on everything; write `(?!)` to match nothing: 请检查是否多了 `|`，或每一部分都带有 `?` 或 `*`；要什么都不匹配，请写 `(?!)`
