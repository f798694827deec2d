this pack has no intent `{}`: 这个规则包没有意图 `{1}`
example of {}: '{1} 的例句'
out-of-scope example: 超出范围的例句
a blocked input must be handed off: 被拦截的输入必须转人工
an answer needs a source that was read in this run: 回答必须有本次运行中读取过的来源
the intent `{}` must always be handed off: 意图 `{1}` 必须一律转人工
a clarifying question needs something to offer: 追问必须提供选项
has more than the limit of {} fields, intents and tokens: 字段、意图和词的总数超过 {1} 个的上限
send the memory that a run gave back: 请发送某次运行返回的记忆
this field is not accepted: 不接受这个字段
this field is required: 必须有这个字段
'send it like {"query": "…"}': '写法如 {"query": "…"}'
must be a JSON object: 必须是 JSON 对象
send the question as text: 请以文本形式发送问题
Input should: null
String should: null
there are only {} logits: 只有 {1} 个 logit
labels count from 0: 标签从 0 开始计数
'`{}` lies between 0 and 1': '`{1}` 应在 0 到 1 之间'
write 55% as 0.55: '55% 请写作 0.55'
'a knowledge pack''s stages run in the order {}, and only `decide` may repeat': 知识类规则包的阶段须按 {1} 的顺序运行，只有 `decide` 可以重复
reorder the stages, or add the `classify` stage: 请调整阶段的顺序，或添加 `classify` 阶段
a knowledge pack scans the whole query first, so that nothing is done with a blocked one: 知识类规则包必须先扫描整个问题，以免处理被拦截的输入
'make this the first stage, with `text: input.query` and no `when`': '请把它设为第一个阶段，写上 `text: input.query`，且不带 `when`'
'the knowledge contract fixes the result''s fields': 知识类契约的结果字段是固定的
remove `fields`: 请删除 `fields`
messages need the name `{}`: 话术需要使用名称 `{1}`
rename the stage or value `{}`: 请给阶段或值 `{1}` 改名
'a knowledge pack''s rows state their outcome': 知识类规则包的规则必须直接写明结果
set `{}` under `then`: 请在 `then` 下设置 `{1}`
'`{}` is no part of an outcome': '`{1}` 不是结果的一部分'
'this row''s outcome needs `{}`, as text': 这条规则的结果需要文本形式的 `{1}`
add `{}` to `then`: 请把 `{1}` 加入 `then`
only a handoff is queued: 只有转人工才会进入队列
a clarifying question offers at most three options: 追问最多提供三个选项
'set `options: 3`, or `0` for a greeting': '请设为 `options: 3`；问候请设为 `0`'
'`cite` is true or false': '`cite` 只能是真或假'
'write `cite: true`': '请写作 `cite: true`'
a knowledge pack always hands off after an error, and states only how: 知识类规则包出错后一律转人工，这里只需写明方式
'write `then: {reason: …, message: …}`': '请写作 `then: {reason: …, message: …}`'
intent or node: 意图或节点
'`{}` leads to itself': '`{1}` 连到了自身'
remove this edge: 请删除这条连线
'`{}` already leads to `{}`': '`{1}` 已经连到 `{2}`'
keep one edge: 请只保留一条连线
declare it under `facets`, with the terms that state each value: 请在 `facets` 下声明它，并列出表示每个取值的用词
there is no facet `{}`: 没有维度 `{1}`
'`{}` is also an intent, so an edge from it would be ambiguous': '`{1}` 同时也是意图，从它出发的连线会有歧义'
give the node another id: 请给节点换一个编号
language settings: 语言设置
the pack has examples, and no weights fitted from them: 规则包有例句，但还没有据此拟合的权重
the {} have changed since the weights were fitted: 拟合权重之后，{1*}有过改动
run `rulebound fit {}`: 请运行 `rulebound fit {1}`
add it under `messages`, or correct its id: 请把它加到 `messages` 下，或更正它的编号
there is no message `{}` to translate: 没有可翻译的话术 `{1}`
'`oos` means out of scope': '`oos` 表示超出范围'
list these examples under `outOfScope`: 请把这些例句列在 `outOfScope` 下
'`{}` and `{}` are one keyword: case, width, script and spacing are ignored': '`{1}` 和 `{2}` 是同一个关键词：不区分大小写、全半角、简繁体和空格'
'`{}` has no letter or digit, so it can never match': '`{1}` 不含文字或数字，永远不会匹配'
'remove it: punctuation is ignored in matching': 请删除它：匹配时会忽略标点
'`{}` is itself a shared token, at {}; synonyms are not chained, and may not form a cycle': '`{1}` 本身是标准词（见 {2}）；同义词不会连环替换，也不能形成循环'
merge the two groups under one token: 请把两组合并到一个标准词下
'`{}` already stands for `{}`, at {}': '`{1}` 已经代表 `{2}`（见 {3}）'
keep it in one group: 请只保留在一组中
'the file is generated: run `rulebound fit` on the pack to write it again': 这个文件是自动生成的：请对规则包运行 `rulebound fit` 重新生成
'`{}` is not a field of this file': '`{1}` 不是这个文件的字段'
'`fittedFrom` must map names to digests': '`fittedFrom` 必须是名称到摘要的映射'
'`taughtBy` must be the name of a model, or empty': '`taughtBy` 必须是模型的名称，或留空'
'`{}` must map each intent to its weights': '`{1}` 必须是意图到权重的映射'
'`{}` must map features to numbers from -{} to {}': '`{1}` 必须是特征到数字的映射，数字在 -{2} 到 {3} 之间'
'`scale` must have only {}, each from 0 to {}': '`scale` 只能有 {1*}，各自在 0 到 {2} 之间'
it holds an unresolved merge conflict: 其中有未解决的合并冲突
the JSON is nested too deeply, or has a number that is too long: JSON 嵌套太深，或含有过长的数字
'this is not a file of weights: it has no `format` number': 这不是权重文件：它没有 `format` 编号
the weights have format {}, and this version of Rulebound reads up to format {}: 权重是格式 {1}，而当前的 Rulebound 最高只能读取格式 {2}
upgrade Rulebound, or run `rulebound fit` on the pack: 请升级 Rulebound，或对规则包运行 `rulebound fit`
'`minRelevance` must be a number': '`minRelevance` 必须是数字'
these reads exceed the call budget: 这些读取超出了调用次数的上限
raise `budget` in tools.yaml: 请提高 tools.yaml 中的 `budget`
no table has decided: 没有决策表作出决定
source of: 所属来源
add it under `parts`, before any part that uses it: 请把它加到 `parts` 下，放在用到它的片段之前
use fewer parts: 请少用一些片段
"its quality is measured by its golden cases: use `rulebound test`": 它的质量由基准用例衡量：请使用 `rulebound test`
"the pack `{}` does not route questions": 规则包 `{1}` 不处理提问
