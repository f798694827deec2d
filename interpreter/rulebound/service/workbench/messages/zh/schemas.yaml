The cases in this file.: 这个文件中的用例。
'The case''s id, which also names its snapshot.': 用例的编号，也是它的快照的名称。
'One of the suite''s categories.': 用例集中的一个类别。
The input, as the pack takes it.: 输入，格式与规则包接受的相同。
'What must hold. Each entry is checked on its own. Any field of the pack''s result may be named.': 必须成立的内容，逐项检查。可以写规则包结果中的任何字段。
this id holds only ASCII letters, digits, `.`, `_` and `-`: 这个编号只能含有英文字母、数字、`.`、`_` 和 `-`
write it like `low-confidence`: 写法如 `low-confidence`
The rollout stage from which the case counts. By default 1.: 用例从哪个上线阶段开始计分，默认为 1。
The tool.: 工具。
Calls after the first.: 首次调用之后的调用次数。
First-hit tables.: 决策表，取第一条命中的规则。
conditions refer to this name, so it holds only letters, digits and `_`: 条件会引用这个名称，因此它只能含有字母、数字和 `_`
write it like `minConfidence`: 写法如 `minConfidence`
'The table''s id.': 决策表的编号。
Tried in order. The last has no condition.: 按顺序检查，最后一条不带条件。
'The row''s id, which results name.': 规则的编号，会出现在结果中。
What this row hands to a person goes ahead of anything lower in the review queue. The default is 0.: 这条规则转给人工的事项，在审核队列中排在优先级更低的事项之前。默认为 0。
The patterns. Hits are reported in this order.: 各个模式。命中时按此顺序报告。
'The name under which a hit is reported, unique in this file: lower-case letters, digits, - _ and full stops.': 命中时报告的名称，在本文件中唯一：小写字母、数字、-、_ 和句点。
Texts that this pattern must hit. `rulebound check` runs them.: 这个模式必须命中的文本，`rulebound check` 会逐一检验。
Honest texts with similar words, which this pattern must not hit. `rulebound check` runs them.: 用词相近但不应命中的正常文本，`rulebound check` 会逐一检验。
The sum of weights from which the signal hits.: 权重之和达到这个值时，信号命中。
The most words that may stand between the first cue and the last. A Chinese character is one word. With 0, the default, the cues must touch.: 首尾两个线索之间最多相隔的词数，一个汉字算一个词。默认为 0，即线索必须相邻。
The name of a part, without braces.: 片段的名称，不带花括号。
'The intent''s id, kept exactly as typed. `oos` is reserved.': 意图的编号，按输入原样保留。`oos` 是保留字。
'The weight: 1 to 3 is a hint, 10 overrules the examples, and a negative one counts against.': 权重：1 到 3 表示提示，10 会压过例句，负数表示反对。
'The source''s id.': 来源的编号。
Its title.: 它的标题。
Whether it comes from the authority on the subject.: 是否出自这个主题的权威方。
this must be a web address without spaces: 这里必须是不含空格的网址
'start it with https://': '请以 https:// 开头'
Where to read it.: 可以在哪里查阅。
'The node''s id.': 节点的编号。
The fact, as a user reads it.: 用户看到的知识内容。
The id of its source.: 它的来源的编号。
An intent or a node.: 一个意图或节点。
'The edge''s type, such as answered_by.': 连线的类型，例如 answered_by。
A node, or a list of nodes.: 一个节点，或节点的列表。
Scales the relevance of what it leads to. By default 1.: 用来缩放所连节点的相关度，默认为 1。
'The facet''s id, as `appliesTo` names it.': 维度的编号，即 `appliesTo` 中使用的名称。
By value, the terms that state it.: 按取值列出表示它的用词。
A word of up to so many characters is never taken for an id.: 不超过这么多字符的词不会被当作编号。
A longer word is always taken for an id.: 更长的词一律被当作编号。
The longest error code, in bytes, that the `codePatterns` of an `expand` stage can find.: '`expand` 阶段的 `codePatterns` 能找到的最长错误码，以字节计。'
'The weight of a word: as much as two characters and their pair.': 一个词的权重：相当于两个字加上它们组成的字对。
The weight of a character of a script without spaces.: 不用空格分词的文字中，一个字的权重。
The weight of two such characters side by side.: 相邻两个这样的字的权重。
The weight of a shared token from synonyms.yaml.: synonyms.yaml 中一个标准词的权重。
'The weight of a word''s first letters.': 一个词开头几个字母的权重。
'The most that a word weighs when no fact has it. Such words are often only names of the asker''s tools.': 任何知识中都没有的词的最大权重。这类词往往只是提问者所用工具的名称。
At 0.25, a fact that has a word once covers 0.8 of its weight, and 0.94 if it has it four times.: 取 0.25 时，一个词在知识中出现一次可覆盖其权重的 0.8，出现四次可覆盖 0.94。
About the weight of one plain question.: 大约是一个普通问题的权重。
'How much counts of what a question has beyond `core`, which is mostly its asker''s circumstances.': 问题中超出 `core` 的部分计入多少；这部分多是提问者的背景情况。
'A further fact is given only if its relevance is this near to the best one''s.': 其他知识的相关度与最佳知识如此接近时，才会一并给出。
How many facts come first for their error codes alone, however well the others fit.: 不论其他知识多么相符，仅凭错误码就排在最前的知识条数。
What a fact gains when the question, as a whole, is just like its text and `asks`.: 问题整体上与知识的文本和 `asks` 十分相似时，该知识得到的加分。
In that comparison, how rare a word is taken to be when no fact has it.: 在这项比较中，任何知识都没有的词被视为多罕见。
What a fact gains when the question has one of its `codes`.: 问题含有知识的某个 `codes` 时，该知识得到的加分。
What a fact gains when the question states something that it `appliesTo`.: 问题提到知识的 `appliesTo` 所列情况时，该知识得到的加分。
What a fact loses when the topic leads to it only through another fact.: 主题只能经由另一条知识到达某条知识时，该知识的减分。
'The share of a fact''s text that must be new to someone who quoted its code. With less, it only repeats the error.': 对引用了错误码的人来说，知识文本中必须是新内容的比例。低于此值，它只是在重复错误。
The relevance at which a fact is as likely to answer as no fact is.: 相关度达到此值时，这条知识能回答与没有知识能回答的可能性相当。
'How fast a fact''s chance rises with its relevance.': 知识的可能性随相关度上升的速度。
'How much the fit of an intent''s `unanswered` question counts, beside a fact''s.': 与知识相比，意图的 `unanswered` 问题的相符程度计入多少。
The score of “none of these”. Raising it lowers every confidence.: '“都不是”的得分。提高它会降低所有置信度。'
What out of scope gains when nothing in the question speaks for the best intent.: 问题中没有任何内容支持最佳意图时，“超出范围”得到的加分。
The share of the question that must speak for the best intent before that gain is gone.: 问题中支持最佳意图的比例达到此值后，这项加分消失。
'Below this confidence, a question that points at a pasted log is routed by the log''s error.': 置信度低于此值时，附有日志的问题按日志中的错误分流。
A keyword at least this heavy counts even inside a pasted log.: 权重不低于此值的关键词，即使出现在粘贴的日志中也计入。
How many intents are ranked.: 参与排序的意图个数。
A term with fewer characters would match too much, and is not remembered.: 字符更少的词会匹配太多内容，不会被记住。
A longer run of a script without spaces is remembered as pairs of characters.: 不用空格分词的文字，超过这个长度时按字对记忆。
A number with fewer digits is not remembered.: 位数更少的数字不会被记住。
A number with more digits is not remembered.: 位数更多的数字不会被记住。
A word with at least so many letters is also known by its parts, which are listed next.: 至少有这么多字母的词，也会按它的各个部分来识别，见下一项。
The characters that a person types in one go.: 一个人一次会输入的字符数。
The characters of a question and the one error that it quotes.: 一个问题连同它引用的一条错误的字符数。
Lines are alike when they share so many first characters, numbers aside.: 除数字外，开头有这么多字符相同的行算作相似。
So many lines that are alike were written by a program.: 相似的行达到这么多时，视为程序所写。
A long line with a larger share of symbols is data.: 符号比例更高的长行视为数据。
The characters that must be left, without vague words, for a line to name a subject.: 去掉含糊的词后，至少剩下这么多字符，这一行才算说明了主题。
A line of data with so many words, just before or after a log, is the question.: 紧挨日志前后、含有这么多词的数据行，视为问题本身。
'How many of a log''s errors are read: half from its start, and half from its end.': 读取日志中的多少条错误：开头和结尾各一半。
No text of up to so many characters is taken apart.: 不超过这么多字符的文本不作拆分。
A text with data but no record of a log is taken apart only when it has more characters.: 含有数据但没有日志记录的文本，超过这么多字符才会拆分。
'A question and its log''s errors are also read as one text, if that has at most so many characters.': 问题连同日志中的错误不超过这么多字符时，也会合为一段文本来读。
'A fact''s code of at least so many characters is found in a log of any shape. With 0, none is.': 至少有这么多字符的错误码，在任何形式的日志中都能找到。取 0 则都不找。
'How many fields of a payload make one error: its code, and those after it that may hold its message.': 报文中多少个字段构成一条错误：错误码，以及其后可能含有错误信息的字段。
From so many letters, one may be missing, doubled or added at the end. With 0, no word is corrected in any way.: 从这么多字母起，允许漏掉、重复或在末尾多出一个字母。取 0 则不作任何纠正。
From so many letters, one may be wrong.: 从这么多字母起，允许错一个字母。
A known word of at least so many letters is found in a compound, or before an ending.: 至少有这么多字母的已知词，在复合词中或词尾之前也能被找到。
From so many letters, two may be swapped.: 从这么多字母起，允许两个字母互换。
The letters that must be left of a word after `typedOut` and `attached`.: 经过 `typedOut` 和 `attached` 之后，一个词至少要剩下的字母数。
The facts of so many of the best intents are weighed. With 0, whole topics are offered.: 衡量排名最前的这么多个意图的知识。取 0 则提供整个主题作为选项。
'An offer has at least this share of the best one''s chance.': 一个选项的可能性至少要达到最佳选项的这个比例。
A part of a message is a question of its own when one fact has more than this chance of answering it.: 某条知识回答消息中某一部分的可能性超过此值时，这一部分算作单独的问题。
What one of those counts for. Any other word counts for 1.: 这样的一个词计多少。其他词计 1。
What a character of a script without spaces counts for.: 不用空格分词的文字中，一个字计多少。
How much a word counts that no text has, for the languages written in its script.: 任何文本中都没有的词，对使用同种文字的语言计多少。
A word counts for each language that uses it more than this share as often as the one that uses it most.: 某种语言使用一个词的频率，超过使用最多的语言的这个比例时，这个词才计入该语言。
Used when an input has no `bertThreshold`.: 输入中没有 `bertThreshold` 时使用。
The made-up predictions.: 合成的预测。
One number per class.: 每个类别一个数字。
The index of the right class, from 0.: 正确类别的序号，从 0 开始。
'Where two overlap, all that either finds is hidden, and the earlier one''s replacement stands for it.': 两条规则重叠时，任何一条找到的内容都会隐藏，并使用靠前那条的替换文本。
'The mask''s id.': 脱敏规则的编号。
What to hide, in RE2 syntax. If it has a group `(?P<hidden>…)`, only that part counts.: 要隐藏的内容，使用 RE2 语法。如果含有分组 `(?P<hidden>…)`，则只隐藏该部分。
'In place of a replacement: what this finds stays readable, whatever the masks after it say.': 用来代替替换文本：这条规则找到的内容保持可读，不受后面的规则影响。
a mask either keeps or replaces what it finds: 一条脱敏规则要么保留、要么替换它找到的内容
remove `keep` or `replacement`: 请删除 `keep` 或 `replacement`
The lowest weight that a remembered token can have.: 记住的词可以有的最低权重。
The highest.: 最高权重。
How far one correction moves a token.: 一次纠正让一个词的权重变动多少。
The most tokens kept for one intent.: 每个意图最多保留的词数。
The most tokens that one correction moves.: 一次纠正最多影响的词数。
By id. `{{ … }}` holds a JMESPath expression. A knowledge pack words each cited fact with `fact`, and each option with `option`.: 按编号列出。`{{ … }}` 中是 JMESPath 表达式。知识类规则包用 `fact` 表述引用的每条知识，用 `option` 表述每个选项。
The version of the pack format. New packs are format 2.: 规则包格式的版本。新规则包为格式 2。
'The pack''s name, used in URLs and release file names.': 规则包的名称，用于网址和版本文件名。
A semantic version, such as 1.4.0.: 语义化版本号，例如 1.4.0。
'`knowledge` for a pack that answers questions, or the pack''s own schemas.': 回答问题的规则包写 `knowledge`，否则写规则包自己的模式定义。
'a pack''s name holds only lower-case ASCII letters, digits, `_` and `-`': 规则包的名称只能含有小写英文字母、数字、`_` 和 `-`
write it like `order-support`: 写法如 `order-support`
'a version has three numbers: major, minor and patch': 版本号由三个数字组成：主版本、次版本和修订号
write it like 1.4.0: 写法如 1.4.0
The schema of an input, such as contracts/input.yaml.: 输入的模式定义，例如 contracts/input.yaml。
The schema of `run`, less its `toolTrace`.: '`run` 的模式定义，不含 `toolTrace`。'
'a folder''s name cannot hold the NUL character': 文件夹的名称不能含有 NUL 字符
remove the `\0`: 请删除 `\0`
'The preset''s id.': 场景的编号。
What its button says.: 按钮上的文字。
'Each stage reads the input, the thresholds and earlier stages'' values.': 每个阶段都可以读取输入、阈值和之前各阶段的值。
How a run ends when a rule fails. It must go to a person.: 规则出错时运行如何结束。必须转给人工。
'The stage''s id.': 阶段的编号。
What the stage does.: 这个阶段做什么。
Matches a text against injection.yaml. Gives `matched` and `patterns`.: 用 injection.yaml 匹配一段文本，得到 `matched` 和 `patterns`。
The text to scan. A JMESPath expression.: 要扫描的文本，是一个 JMESPath 表达式。
'The stage''s id. Later conditions read its value under this name.': 阶段的编号。后面的条件用这个名称读取它的值。
Ranks the intents.: 给意图排序。
The score of “none of these” in the softmax. Raising it lowers every confidence. By default 1.: softmax 中“都不是”的得分。提高它会降低所有置信度。默认为 1。
'Below this confidence, a question that points at a pasted log is routed by the log''s error. By default 0.3.': 置信度低于此值时，附有日志的问题按日志中的错误分流。默认为 0.3。
A keyword at least this heavy counts even inside a pasted log. By default 5.: 权重不低于此值的关键词，即使出现在粘贴的日志中也计入。默认为 5。
What out of scope gains when nothing in the question speaks for the best intent. By default 6.: 问题中没有任何内容支持最佳意图时，“超出范围”得到的加分。默认为 6。
The share of the question that must speak for the best intent before that gain is gone. By default 0.65.: 问题中支持最佳意图的比例达到此值后，这项加分消失。默认为 0.65。
Reads the facts that fit the question.: 读取与问题相符的知识。
The read tools of tools.yaml that the three reads are recorded under.: tools.yaml 中的读取工具，三次读取会记在它们名下。
The least relevance, from 0 to 1, at which a fact is chosen. A JMESPath expression.: 知识入选所需的最低相关度，在 0 到 1 之间，是一个 JMESPath 表达式。
The most facts in one answer.: 一次回答最多包含的知识条数。
Reads the nodes that the intent leads to.: 读取意图所连的节点。
'Reads the chosen facts'' sources.': 读取入选知识的来源。
Calls a tool. A read gives what it found; a request or write gives `status` and `error`.: 调用一个工具。读取得到查到的内容；申请或写入得到 `status` 和 `error`。
A tool of tools.yaml.: tools.yaml 中的一个工具。
Works out named values, or with `each` a list with one entry per item.: 计算具名的值；带 `each` 时得到一个列表，每项一条。
What the current item is called.: 当前项的名称。
'Takes the first row of a table that holds. Gives the row''s outcome, and its id as `rule`.': 取决策表中第一条成立的规则，得到它的结果，其编号为 `rule`。
A table of gates.yaml.: gates.yaml 中的一张决策表。
'Presents an approval. Gives `valid`; a valid approval is spent, and allows this run''s writes.': 出示审批，得到 `valid`；有效的审批随即用掉，并允许本次运行写入。
The id of the approval, or null. A JMESPath expression.: 审批编号或 null，是一个 JMESPath 表达式。
'What the approval must be for: the subject''s fields, `action`, `amount` and `role`.': 审批必须针对的内容：对象的各个字段、`action`、`amount` 和 `role`。
Names a record that counts as written for the later inputs of a file, and in the service. It writes nothing.: 指定一条记录，对文件中后面的输入以及在服务中视为已写入。它本身不写入任何内容。
The list of records in which later look-ups find it.: 之后的查找会在哪个记录列表中找到它。
'The record''s fields.': 这条记录的字段。
'Words the answer, or fills in the pack''s own result.': 生成回答，或填写规则包自己的结果。
Applies reviewed feedback to the memory.: 把审核过的反馈写入记忆。
For a knowledge pack, `reason` and `message`. Otherwise a whole result, stated as it is.: 知识类规则包写 `reason` 和 `message`；其他规则包直接写出完整的结果。
Its id.: 它的编号。
Only `granted` counts.: 只有 `granted` 有效。
The tool that fails.: 会失败的工具。
The code that it fails with.: 失败时的错误码。
How many of its first calls in a run fail. By default 1.: 一次运行中它的前几次调用会失败，默认为 1。
Lists of records, as in a records file.: 记录的列表，格式与记录文件相同。
The version of the suite format, which covers its cases and snapshots too.: 用例集格式的版本，也适用于它的用例和快照。
'The suite''s name.': 用例集的名称。
How many cases each category has.: 每个类别有多少个用例。
The number of cases.: 用例的数量。
'The criterion''s id.': 评分标准的编号。
What the rater is asked.: 向评分者提出的问题。
The dotted path in `run` of what is rated. A result that has nothing there is not rated.: 被评分的内容在 `run` 中的路径，以点号分隔。该处没有内容的结果不评分。
What earns a 1, a 2 and a 3.: 什么情况下得 1 分、2 分和 3 分。
The version of the suite that made it.: 作出这项改动的用例集版本。
'The case''s id.': 用例的编号。
What became of the case.: 用例有什么变化。
The reason.: 原因。
'A term found in a text adds its group''s token to that text.': 文本中出现某个说法时，会补上它所在组的标准词。
The shared token.: 标准词。
The words that stand for it. Case, width, script and spacing are ignored.: 代表它的各种说法。不区分大小写、全半角、简繁体和空格。
The most calls in one run, retries included. At most 3 in a knowledge pack.: 每次运行最多的调用次数，含重试。知识类规则包最多为 3。
The declared tools. Any other is refused.: 已声明的工具。其他工具一律拒绝。
The fields that say what it is about. Every write has them as arguments.: 说明审批对象的字段。每个写入工具都以它们为参数。
'The tool''s name.': 工具的名称。
'What it works on. With `lookup` or `appends`, a list of the pack''s records.': 它操作的对象。带 `lookup` 或 `appends` 时，是规则包记录中的一个列表。
A `read` changes nothing, a `request` asks a person, and a `write` needs an approval.: '`read` 不改变任何内容，`request` 请求人工处理，`write` 需要审批。'
False for a read, true otherwise.: 读取为假，其余为真。
How many times a failed read is repeated.: 读取失败后重试的次数。
The fields that must equal the arguments of the same name.: 必须与同名参数相等的字段。
The field that names a record in the trace.: 在调用记录中标识一条记录的字段。
