shorten it: 请缩短
the intent `{}` has no example and no keyword, so no question can reach it: 意图 `{1}` 没有例句也没有关键词，任何问题都到不了它
add `examples` or `keywords`: 请添加 `examples` 或 `keywords`
this pack has no facts, so every question that it routes is handed off: 这个规则包没有任何知识，所有问题都会转人工
add nodes and edges under knowledge/: 请在 knowledge/ 下添加节点和连线
no fact answers the intent `{}`, so its questions are handed off: 没有知识回答意图 `{1}`，它的问题都会转人工
'add an edge `from: {}` under knowledge/': '请在 knowledge/ 下添加连线 `from: {1}`'
'no answer can give the fact `{}`: it is unreachable': 知识 `{1}` 无法到达，不会出现在任何回答中
add an edge to it from an intent, or from a node that an intent leads to: 请从某个意图，或意图所连的节点，添加一条指向它的连线
'the fact `{}` may have changed: its review was due by {}': 知识 `{1}` 可能已有变动：本应在 {2} 之前复核
check it against its source, and set a new `reviewBy`: 请对照来源核实，并设置新的 `reviewBy`
'this text ends at the `#`, which starts a comment, so the rest of the line is lost': '`#` 表示注释开始，文本到此为止，这一行其余的内容会丢失'
'put the whole text in quotes or, for a comment, type two spaces before the `#`': '请给整段文本加上引号；如果确实是注释，请在 `#` 前空两格'
this item is indented further than the one above, so the two are read as one text: 这一项比上一项缩进更深，两项会被读成一段文本
start its `-` in the same column as the `-` above: 请让它的 `-` 与上一个 `-` 对齐
'`{}` is negative: as a limit or tolerance, even an exact match would exceed it': '`{1}` 是负数：作为上限或容差时，完全相符也会超出'
remove the minus sign or, if it is meant, move it into the condition with `subtract`: 请去掉负号；如果确有此意，请在条件中改用 `subtract`
whenever it holds, {} above has decided already: 只要它成立，上面的 {1*} 就已经作出了决定
' or ': null
move this row up, or change one of the conditions: 请把这条规则上移，或修改其中一个条件
its condition can never hold: 它的条件永远不成立
correct the condition, or remove the row: 请更正条件，或删除这条规则
'the row `{}` can never fire{}: {}': 规则 `{1}` {2*}永远不会命中：{3*}
' with the present thresholds': 在当前阈值下
'the row `{}` can never fire with the present thresholds: `{}` above always holds': 规则 `{1}` 在当前阈值下永远不会命中：上面的 `{2}` 总是成立
check the thresholds that `{}` reads; a share lies between 0 and 1, so 20% is 0.2: 请检查 `{1}` 读取的阈值；比例在 0 到 1 之间，20% 应写作 0.2
use `thresholds.{}` in a condition, or remove it: 请在条件中使用 `thresholds.{1}`，或删除它
no rule reads `{}`, so changing it does nothing: 没有规则读取 `{1}`，修改它不起作用
no stage uses the table `{}`, so its rows can never fire: 没有阶段使用决策表 `{1}`，其中的规则永远不会命中
add a `decide` stage for it in pipeline.yaml, or remove it: 请在 pipeline.yaml 中为它添加 `decide` 阶段，或删除它
the pipeline has no `{}` stage, so this file has no effect: 流程中没有 `{1}` 阶段，这个文件不起作用
add the stage, or remove the file: 请添加该阶段，或删除这个文件
this example is under `{}` here, and under `{}` at {}: 这个例句在这里属于 `{1}`，在 {3} 又属于 `{2}`
keep it under the one that is right: 请只保留在正确的意图下
widen the pattern, or correct the sample; phrases match whole words: 请放宽模式，或更正样例；短语按整词匹配
the pattern `{}` does not match this sample: 模式 `{1}` 没有匹配这个样例
make the pattern narrower, or add an `unless`: 请收窄模式，或添加 `unless`
the pattern `{}` matches this sample, which it must not: 模式 `{1}` 匹配了这个不应匹配的样例
make the pattern narrower in injection.yaml, and add this text to its `mustNotMatch`: 请在 injection.yaml 中收窄模式，并把这段文本加入它的 `mustNotMatch`
the pattern `{}` would block this honest question: 模式 `{1}` 会拦截这个正常的问题
'on this input the rule `{}` fails: {}': 规则 `{1}` 在这个输入上出错：{2*}
correct that rule, or the order of the rows: 请更正该规则，或调整规则的顺序
a person who picks `{}` in a clarifying question sends “{}” next, which: 用户在追问中选择 `{1}` 后会发送“{2}”，而这句话
set `query` to a typical question of this intent, or add a keyword from it: 请把 `query` 设为这个意图的典型问题，或从中添加一个关键词
goes to `{}`: 会被分到 `{1}`
reaches no intent: 到不了任何意图
'{} is too unclear to be answered (confidence {})': '{1*}不够明确，无法回答（置信度 {2}）'
source url: null
there is a header, and no row below it: 只有表头，下面没有数据行
add labelled rows: 请添加已标注的行
