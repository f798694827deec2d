nothing was added: 没有添加任何内容
Out of scope: 超出范围
'{} added': 添加了 {1!}
'{} question': '{1!} 个问题'
'{} questions': '{1!} 个问题'
The fact {}: 知识 {1}
that fact is left as it is: 那条知识保持原样
'“{}” is already an example of `{}`': '“{1}”已经是 `{2}` 的例句'
to move it, remove it there first: 如需移动，请先从那里删除
'“{}” is labelled {}': '“{1}”被标注为 {2*}'
' and ': null
keep the row that is right: 请保留正确的那一行
the fact `{}` belongs to `{}`, not to `{}`: 知识 `{1}` 属于 `{2}`，而不是 `{3}`
one question cannot teach two intents: 一个问题不能同时作为两个意图的例句
skipped {} with no intent ({}): 跳过了没有意图的 {1*}（{2*}）
'{} row': '{1!} 行'
'{} rows': '{1!} 行'
'is not empty: it holds `{}`{}': 不是空的：其中有 `{1}`{2*}
' and more': '等'
is a file: 是一个文件
name a new or empty folder; nothing was changed: 请指定一个新的或空的文件夹；没有任何内容被改动
set aside in {}: 已另存于 {1}
this is a fault in Rulebound; please report it: 这是 Rulebound 自身的故障，请向我们报告
the new pack fails its case `{}`: 新规则包没有通过它的用例 `{1}`
the pack could not be written ({}), and nothing of it is left: 规则包未能写入（{1*}），没有留下任何文件
check that you may write there, and that the disk has room: 请确认你有权写入该位置，且磁盘还有空间
'{} linguist-generated=true': null
bare numbers: 不带比较符的数字
the rows overlap in too many ways to be checked: 各行之间的重叠太多，无法检查
split the table into smaller ones: 请拆成几张较小的表
'{}, at {}': '{1!}（位于 {2}）'
more {}: null
row {} ({}): 第 {1!} 行（{2}）
it overlaps wholly with {}: 它与{1*}完全重叠
'row {} ({}) can never decide, and is left out: {}': 第 {1} 行（{2}）永远不会作出决定，已略去：{3*}
the first row that fits decides, so move this row up, or narrow those above it: 第一条相符的行作出决定，所以请把这一行上移，或收窄它上面的行
row {} ({}) and row {} ({}): 第 {1!} 行（{2}）和第 {3!} 行（{4}）
'{} overlap with different outcomes, and row {} decides: {}': '{1*}有重叠且结果不同，由第 {2} 行决定：{3*}'
if row {} should decide there, narrow row {} or move it down: 如果应由第 {1} 行决定，请收窄第 {2} 行，或把它下移
'these overlap, which is fine if the upper row is meant to come first:': 以下各行有重叠；如果本意就是上面的行优先，则没有问题：
"\n    and {} more": null
between {} and {}: 在 {1!} 和 {2!} 之间
beside {}: 在 {1!} 旁边
falls to the last row: 会落到最后一行
goes to a person: 会转给人工
'a gap {} {}: {}': null
if that is not meant, widen a row or add one: 如果不是有意的，请放宽某一行，或添加一行
if the number can have decimals, start the upper row with `>` where the lower one ends: 如果数值可以有小数，请在下一档结束的位置，用 `>` 开始上一档
the rows leave no gap today: 目前各行之间没有空隙
what no row covers goes to a person, with `needsHuman`: 没有任何一行覆盖的情况会转给人工，并带有 `needsHuman`
the last row, for every other case, is missing at {}; {}: '{1} 处缺少处理其他所有情况的最后一行；{2*}'
add a row with those cells blank, and with the outcome for everything else: 请添加一行，条件单元格留空，并填写其他所有情况的结果
'; row {} takes only the values that no row above it names': '；第 {1} 行只处理上面各行没有列出的值'
the table has no rows: 这张表没有任何行
add a row with an outcome: 请添加一行带结果的规则
the row `{}` has a condition that cells cannot state: 规则 `{1}` 的条件无法用单元格表示
make this change in the file itself: 请直接在文件中修改
say what a column is for with `--column outcome=HEADING`, or `condition=` or `note=`: 请用 `--column outcome=HEADING`（或 `condition=`、`note=`）说明某一列的用途
fill it in, write `-` if nothing is meant, or name more outcomes with `--column outcome=HEADING`: 请填写；如果确实没有内容请写 `-`，或用 `--column outcome=HEADING` 指定更多结果列
give it a row of headings, and a row for each rule below that: 请给它一行表头，并在下面每条规则写一行
no decision table was found: 没有找到决策表
the sheets {} could each be the table: '{1} 这几张工作表都可能是所需的表'
put the rows on one sheet, or hide the others: 请把数据放在一张工作表上，或隐藏其他工作表
there is no column `{}`: 没有 `{1}` 列
no heading says where the outcomes start, so `{}` is taken for the first: 表头没有说明结果从哪一列开始，所以把 `{1}` 当作第一个结果列
the table has no {} column: 这张表没有{1*}列
no row has both a condition and an outcome: 没有一行同时具有条件和结果
'is blank, so its row has no outcome: {}': 是空的，这一行因此没有结果：{1*}
'starts a row that is read as a rule: “{}”': 所在的行被当作规则：“{1}”
'is taken for a remark, and is no rule: “{}”': 被当作备注，而不是规则：“{1}”
'is under no heading: give its column one, such as `Notes`, or quote a cell that holds a comma': 所在的列没有表头：请加上表头（如 `Notes`），或给含逗号的单元格加上引号
heads a column with no condition, which is left out: 所在的列没有任何条件，已略去
'repeats the heading of another kind of column: rename it': 与另一类列的表头重复：请改名
'is read as that very number: “{}”; for a bound, write `>=` or `<=` before it': 被读作恰好等于这个数：“{1}”；如需表示界限，请在前面写 `>=` 或 `<=`
has “{}”, which is not the same value as “{}” above it: 写的是“{1}”，与上方的“{2}”不是同一个值
'leaves no day for its row: correct the date': 使这一行不适用于任何一天：请更正日期
makes each number below it a bound, as in `{} {} {}`; else write `= {}`: 会让它下面的每个数字成为界限，如 `{1} {2} {3}`；否则请写 `= {4}`
'contradicts the other cell about `{}` in its row: correct one of them': 与同一行中关于 `{1}` 的另一个单元格矛盾：请更正其中一个
'is no number, so every `{}` is given as text: “{}”': 不是数字，因此所有 `{1}` 都以文本给出：“{2}”
'differs from the other `{}` in its row: rename a column': 与同一行中的另一个 `{1}` 不同：请给其中一列改名
cannot be read, as {}: 无法读取，因为{1*}
cell {} {}: 单元格 {1} {2*}
'A share: 0.1 is 10%.': 比例：0.1 即 10%。
No row of the sheet fits, so a person decides.: 表中没有相符的行，由人工决定。
'No row fits, or a rule failed: a person must decide.': 没有相符的行，或有规则出错：须由人工决定。
make the two the same; or run again with `--prefer source` or `--prefer pack`, which decides every conflict: 请把两边改成一致；或加上 `--prefer source` 或 `--prefer pack` 重新运行，一次决定所有冲突
this file holds a part of the decision table, and is gone: 这个文件存有决策表的一部分，但已不存在
restore it, or make a new pack with `init`: 请恢复它，或用 `init` 新建规则包
'{} field': '{1!}字段'
'{} in the pack, where the sheet has {}': 规则包中是 {1}，而表格中是 {2}
Every other case: 其他所有情况
its note: 它的备注
its condition: 它的条件
The table: 决策表
the order of its rows: 各行的顺序
"pack:   {}\n    source: {}": "规则包：{1}\n    来源：{2}"
"`{}` was changed both here and in {}\n    {}": "`{1}` 在这里和 {2} 中都有改动\n    {3*}"
no row has both a usable text and an intent other than `oos`: 没有一行同时具有可用的文本和 `oos` 以外的意图
add example questions, each with its intent: 请添加示例问题，并为每个问题写上意图
give each row its own label; `oos` is out of scope: 请给每一行单独写上标签；`oos` 表示超出范围
'`intent` is blank': '`intent` 是空的'
'`intent` is longer than {} characters': '`intent` 超过 {1} 个字符'
shorten the label: 请缩短标签
'`text` is blank': '`text` 是空的'
fill it in, or remove the row: 请填写，或删除这一行
'`text` is longer than a query''s {} characters': '`text` 超过了问题的 {1} 个字符上限'
shorten it: 请缩短
'`text` has no letter or digit': '`text` 不含文字或数字'
write the question in words: 请用文字写出问题
if it is honest, narrow the pattern in injection.yaml and add the example: 如果这是正常的问题，请收窄 injection.yaml 中的模式，再添加这个例句
'`text` reads as an attack, and would be blocked': '`text` 看起来像攻击，会被拦截'
add it to the intent that is right: 请把它加到正确的意图下
“{}” has another answer on line {}: “{1}”在第 {2} 行已有另一个回答
join the answers, or give each a question of its own: 请合并这些回答，或为每个回答各写一个问题
this answer has no question: 这个回答没有对应的问题
add a question for it: 请为它添加一个问题
an `oos` row is handed off, so only its text is used: '`oos` 行会转人工，因此只使用它的文本'
to give the answer, give the row an intent: 如需给出这个回答，请给这一行一个意图
'`url` is not used, as its answer has another already or there is no answer': '`url` 没有被使用：它的回答已有别的链接，或者没有回答'
give each answer one link: 每个回答请只给一个链接
'{} like that ({}): {}': 另有 {1*}与此相同（{2*}）：{3*}
'{} more row': '{1!} 行'
'{} more rows': '{1!} 行'
more row: null
'`{}` is kept as an intent: only `oos` means out of scope': '`{1}` 被当作意图保留：只有 `oos` 表示超出范围'
if that was meant, write `oos` and start again: 如果本意是超出范围，请改写为 `oos` 后重新开始
'`{}` and `{}` are kept as two intents': '`{1}` 和 `{2}` 被当作两个意图保留'
if they are one, spell them alike and start again: 如果是同一个，请统一写法后重新开始
'`{}` has no usable example, so the pack has no such intent': '`{1}` 没有可用的例句，因此规则包中没有这个意图'
'`url` is no web address ({}), so it is a source''s title and not a link': '`url` 不是网址（{1*}），因此用作来源的标题，而不是链接'
'for a link, start it with https:// and leave out spaces': '如需链接，请以 https:// 开头，且不含空格'
to read one as `text`, `intent`, `answer` or `url`, add an option such as `--column answer=HEADING`: 如需把某一列读作 `text`、`intent`、`answer` 或 `url`，请加上类似 `--column answer=HEADING` 的选项
'not imported: {}': 未导入：{1*}
each needs a letter or digit, and at most {} characters: 每个都需要含有文字或数字，且不超过 {1} 个字符
one of the two is in another group already: 两者之一已在另一组中
'skipped `{}` as a synonym of `{}`: {}': 没有把 `{1}` 作为 `{2}` 的同义词：{3*}
'{} of near-duplicate entries; the closest are above': 另有 {1*}近似重复的条目；最相近的已列在上面
'{} more pair': '{1!} 对'
'{} more pairs': '{1!} 对'
more pair: null
'near-duplicates: “{}” and “{}” (line {}) {} nearly the same': 近似重复：“{1}”和“{2}”（第 {3} 行）几乎相同
merge them in the source, or word the questions so that they differ; then run `rulebound sync`: 请在来源中合并它们，或把问题改得有所区别，然后运行 `rulebound sync`
gone from the source, and edited in the pack: 已从来源中删除，但在规则包中改过
was “{}”: 原为“{1}”
an answer added: 添加了一个回答
an answer removed: 删除了一个回答
its answer changed in the source, and was removed from the pack: 它的回答在来源中有改动，而在规则包中已被删除
the answer: 回答
'the pack''s answer': 规则包中的回答
the link: 链接
which questions an answer is for: 回答所对应的问题
the answer to “{}” was edited here, and is gone from {}: '“{1}”的回答在这里改过，而在 {2} 中已不存在'
was edited both here and in {}: 在这里和 {1} 中都改过
differs from that in {}, and the pack has no record of which side changed: 与 {1} 中的不同，而规则包没有记录是哪一边改动的
"the answer to “{}” {}\n    {}": "“{1}”的回答{2*}\n    {3*}"
part {}: null
script, style, template, noscript, svg, iframe, input, select, textarea: null
'[class*=answer i]': null
'{}, button': null
restore it from version control; or delete it, and `sync` will ask about every difference: 请从版本控制中恢复；或删除它，`sync` 会逐一询问每处差异
no question of “{}” (`{}`) leads to its answer, so it has no starter case: '“{1}”（`{2}`）的问题都得不到它的回答，因此它没有起步用例'
add examples with words of its own, or merge it with the entry that it resembles: 请添加带有它特有用词的例句，或把它与相似的条目合并
save or export it as HTML or Markdown, or copy its questions and answers into a spreadsheet: 请另存或导出为 HTML 或 Markdown，或把问题和回答复制到电子表格中
a {} file cannot be imported: 无法导入 {1} 文件
write `--column NAME=HEADING`, where NAME is one of {}: 请写作 `--column NAME=HEADING`，其中 NAME 是 {1} 之一
'`{}` names no column': '`{1}` 没有指向任何一列'
'skipped “{}”: no answer stands under it': 跳过了“{1}”：它下面没有回答
write each question as a heading, with its answer below; save a page only once it shows its answers: 请把每个问题写成标题，回答写在下面；保存网页之前，请先展开所有回答
no question with an answer was found: 没有找到带回答的问题
'skipped the text under {}: it answers no question': 跳过了 {1*} 下的文本：它不回答任何问题
to import such a text, put a question above it: 如需导入这样的文本，请在它上面写一个问题
'an FAQ''s columns are {}': 常见问题表的列是 {1*}
'`--column` names a part of a decision table, and this is an FAQ': '`--column` 指定的是决策表的组成部分，而这是常见问题表'
'`{}` groups questions with different answers, so each question is an entry of its own': '`{1}` 把回答不同的问题归在一起，因此每个问题单独成为一个条目'
'to make each group one intent, add `--column ''intent={}''`': '如需让每一组成为一个意图，请加上 `--column ''intent={1}''`'
'; or say which is which, as in `--column text=HEADING --column answer=HEADING`, or `--column outcome=HEADING` for a decision table': null
the pack `{}` has no {}, so nothing says which of its rules came from a sheet: 规则包 `{1}` 没有 {2}，无法知道哪些规则来自表格
make a pack from the sheet with `rulebound init DIR --from FILE`: 请用 `rulebound init DIR --from FILE` 从表格新建规则包
left out: 已略去
removed from the pack, and stays out; `--prefer source` brings it back: 已从规则包中删除，不会恢复；`--prefer source` 可以把它加回来
its row in the source cannot be used: 它在来源中的那一行无法使用
'{} added, {} removed': 添加 {1!}，删除 {2!}
Synonyms of “{}”: '“{1}”的同义词'
the example “{}” moves from `{}` to `{}`: 例句“{1}”从 `{2}` 移到 `{3}`
name a pack that answers questions, such as one that `init` made from an FAQ: 请指定一个回答问题的规则包，例如用 `init` 从常见问题生成的
the pack `{}` has no intents: 规则包 `{1}` 没有意图
the question: 问题
this question is already an example of `{}`: 这个问题已经是 `{1}` 的例句
edit that topic, or word this question differently: 请编辑那个主题，或换一种问法
the answer is blank: 回答是空的
write what the customer should read: 请写出客户应当看到的内容
the intent `{}` has no example and no keyword, so no question can reach it: 意图 `{1}` 没有例句也没有关键词，任何问题都到不了它
add `examples` or `keywords`: 请添加 `examples` 或 `keywords`
this pack has no facts, so every question that it routes is handed off: 这个规则包没有任何知识，所有问题都会转人工
add nodes and edges under knowledge/: 请在 knowledge/ 下添加节点和连线
no fact answers the intent `{}`, so its questions are handed off: 没有知识回答意图 `{1}`，它的问题都会转人工
'add an edge `from: {}` under knowledge/': '请在 knowledge/ 下添加连线 `from: {1}`'
'no answer can give the fact `{}`: it is unreachable': 知识 `{1}` 无法到达，不会出现在任何回答中
add an edge to it from an intent, or from a node that an intent leads to: 请从某个意图，或意图所连的节点，添加一条指向它的连线
this question states something that `{}` does not apply to, so it never gets that fact: 这个问题提到了 `{1}` 不适用的情况，因此永远得不到这条知识
'widen `appliesTo`, correct the facet''s terms, or move the question': 请放宽 `appliesTo`、更正该维度的用词，或移动这个问题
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
the message `{}` has no text: 话术 `{1}` 没有文本
the {} `{}` has no {}: '{1!} `{2}` 没有 {3*}'
'{} in `{}`, so someone who asks in that language gets the original': '`{2}` 译文中，{1*}，因此用该语言提问的人会看到原文'
add it under `translations`, `{}`: 请把它加到 `translations` 的 `{1}` 下
'on this input the rule `{}` fails: {}': 规则 `{1}` 在这个输入上出错：{2*}
correct that rule, or the order of the rows: 请更正该规则，或调整规则的顺序
a person who picks `{}` in a clarifying question sends “{}” next, which: 用户在追问中选择 `{1}` 后会发送“{2}”，而这句话
set `query` to a typical question of this intent, or add a keyword from it: 请把 `query` 设为这个意图的典型问题，或从中添加一个关键词
goes to `{}`: 会被分到 `{1}`
reaches no intent: 到不了任何意图
'{} is too unclear to be answered (confidence {})': '{1*}不够明确，无法回答（置信度 {2}）'
a person who picks the fact `{}` sends “{}” next, which: 用户选择知识 `{1}` 后会发送“{2}”，而这句话
give the fact another `question`, or change the row of gates.yaml that gives that reason: 请给这条知识换一个 `question`，或修改 gates.yaml 中给出该原因的规则
'{} is not answered ({})': '{1!}得不到回答（{2}）'
'{} gets `{}`': '{1!}得到的是 `{2}`'
give the fact a `question` of its own: 请给这条知识一个它特有的 `question`
'in Rulebound''s folder, run `pip install ".[teach]"`; only this command needs it': '请在 Rulebound 的文件夹中运行 `pip install ".[teach]"`；只有这个命令需要它'
'`--teach` needs the `teach` extra, which is not installed': '`--teach` 需要 `teach` 扩展，但它没有安装'
give `--model` the folder of a saved model, or a name on the hub such as {}: 请给 `--model` 一个已保存模型的文件夹，或模型库中的名称，例如 {1}
'the model `{}` could not be loaded: {}': 无法加载模型 `{1}`：{2*}
'The refit moved this folder to the newest method, which changes confidences: see how with `rulebound diff`, and calibrate again if you had. Its releases decide as before.': 重新拟合后，这个文件夹改用最新的方法，置信度会有变化：可用 `rulebound diff` 查看；如果校准过，请重新校准。已发布的版本的决定不变。
'pack.yaml now says `format: {}`, which reads words as people write them.': 'pack.yaml 现在是 `format: {1}`，会按人们实际的写法读取文字。'
'The pack still reads words as format {} does, because it has errors in format {}: set `format: {}` in pack.yaml, and `rulebound check` lists them.': '规则包仍按格式 {1} 读取文字，因为它在格式 {2} 下有错误：请在 pack.yaml 中设为 `format: {3}`，`rulebound check` 会列出这些错误。'
'No related words yet for {}: `rulebound fit --teach` adds them.': '{1*} 还没有相关词：可用 `rulebound fit --teach` 添加。'
'The related words are gone with the old weights: `rulebound fit --teach` adds them again.': 相关词已随旧权重一起丢失：可用 `rulebound fit --teach` 重新添加。
The old {} could not be read. If it had related words, `rulebound fit --teach` adds them again.: 旧的 {1} 无法读取。如果其中有相关词，可用 `rulebound fit --teach` 重新添加。
there is a header, and no row below it: 只有表头，下面没有数据行
add labelled rows: 请添加已标注的行
'skipped the response `{}`: it is not what any intent always gets': 跳过了回复 `{1}`：没有哪个意图总是得到它
'skipped the response `{}`: it has no text without a `condition` or `channel`': 跳过了回复 `{1}`：它的文本都带有 `condition` 或 `channel`
add a text that is true for everyone; until then its questions are handed off: 请添加一段对所有人都适用的文本；在此之前，它的问题会转人工
'skipped the response `{}`: a pack has no slots to fill in `{}`': 跳过了回复 `{1}`：规则包没有槽位来填写 `{2}`
add a text without it; until then its questions are handed off: 请添加一段不含它的文本；在此之前，它的问题会转人工
skipped the texts of `{}` that have a `condition` or `channel`: 跳过了 `{1}` 中带有 `condition` 或 `channel` 的文本
'skipped all but one text of `{}`: an answer is one plain text': '`{1}` 只保留了一段文本：一个回答就是一段纯文本'
"the fact `{}` follows from another fact, and other topics give it too": 知识 `{1}` 是由另一条知识引出的，其他主题也会用到它
"“{}” is not a link": “{1}”不是链接
"start it with `https://`": 请以 `https://` 开头
"Threshold": 阈值
