# Words that stand in the blanks of other messages.
above: 大于
below: 小于
added: 已添加
removed: 已删除
changed: 已修改
approved: 批准
rejected: 驳回
closed: 已处理
reviewer: 审核员
owner: 规则负责人
text: 文本
empty: 空值
anything: 任意值
nothing: 空值
none: 无
'null': 空值
numbers: 数字
strings: 字符串
objects: 对象
lists: 列表
booleans: 布尔值
shorten it: 请缩短
contract: 契约
threshold: 阈值
table: 决策表
row: 规则
order: 顺序
stage: 阶段
value: 取值
tool: 工具
part: 片段
pattern: 模式
intent: 意图
keyword: 关键词
synonym: 同义词
synonyms: 同义词
examples: 例句
weights: 权重
node: 知识
edge: 连线
source: 来源
message: 话术
mask: 脱敏规则
preset: 场景
setting: 设置
case: 用例
category: 类别
suite: 用例集
pack: 规则包
release: 版本
decision: 决定
reason: 原因
facts: 知识
sources: 来源
tools: 工具
offers: 选项
options: 选项
input: 输入
result: 结果
records: 记录
knowledge: 知识类
read: 读取
request: 申请
write: 写入
patch: 修订版
minor: 次版本
major: 主版本
# Messages that are put together from parts.
'{} or {}': '{1!}或{2!}'
'{} and {}': '{1!}和{2!}'
'{}, {}': '{1!}、{2!}'
'{}; {}': '{1!}；{2!}'
'{}: {}': '{1*}：{2!}'
'{}, or {}': '{1!}；或者，{2!}'
'`{}` {}': '`{1}` {2!}'
the top level {}: 顶层{1!}
'{} together with {}': '{1!} 和 {2!} 同时出现'
'{} and {} more': '{1*}，另有 {2!} 个'
'add `{}`: {}': 请添加 `{1}`：{2*}
use {} or later: 请使用 {1} 或更高的版本
must be at least {}, but is {}: 不能小于 {1}，现在却是 {2}
must be at most {}, but is {}: 不能大于 {1}，现在却是 {2}
must be above {}, but is {}: 必须大于 {1}，现在却是 {2}
must be below {}, but is {}: 必须小于 {1}，现在却是 {2}
'{} character{}, but has {}': '{1!} 个字符，现在有 {3} 个'
'{} item{}, but has {}': '{1!} 项，现在有 {3} 项'
'{} key{}, but has {}': '{1!} 个键，现在有 {3} 个'
It must match `{}`: 必须符合 `{1}`
'{}; if it is new, list it in the result''s contract': '{1*}；如果是新的取值，请把它列入结果的契约'
'{}; `rulebound diff {} --examples` shows the changes': '{1*}；`rulebound diff {2} --examples` 会列出这些变化'
'{}; so too {}': '{1*}；同样的还有 {2*}'
must be a valid string: 必须是文本
must be a valid number: 必须是数字
must be a finite number: 必须是有限的数字
must be a valid boolean: 必须是真或假
must be a valid dictionary: 必须是 JSON 对象
must have at most {} characters: 最多只能有 {1} 个字符
must have at least 1 character: 不能为空
must be less than or equal to {}: 不能大于 {1}
must be greater than or equal to {}: 不能小于 {1}
# The lines of a comparison. What stands on either side of an arrow is the owner's.
'{} `{}` {}': '{1!} `{2}` {3*}'
row `{}` {}: 规则 `{1}` {2*}
case {} with {}: 用例 {1}，改为 {2}
preset {} with {}: 场景 {1}，改为 {2}
'{}: {} → {}': '{1*}：{2} → {3}'
'{}: none → {}': '{1*}：无 → {2}'
'{}: {} → none': '{1*}：{2} → 无'
'added: {}': 已添加：{1}
'removed: {}': 已删除：{1}
'{} added: {}': 添加了 {1}：{2}
'{} removed: {}': 删除了 {1}：{2}
gains “{}: 新增 “{1}
loses “{}: 去掉 “{1}
gains “{}”; loses “{}: 新增 “{1}”；去掉 “{2}
gains “{}” and {} more: 新增 “{1}”，另有 {2!} 个
loses “{}” and {} more: 去掉 “{1}”，另有 {2!} 个
'now holds: {}': 现在成立：{1}
'now decides: {}': 现在作出决定：{1}
'no longer holds: {}': 不再成立：{1}
'{} (holds)': '{1}（成立）'
# The reports of importing.
condition: 条件
outcome: 结果
label: 名称
question: 问题
fact: 知识
line {}: 第 {1!} 行
lines {}: 第 {1!} 行
'{}, at {}': '{1!}（位于 {2}）'
"{}\n    {}": "{1!}\n    {2*}"
'{}; or say which is which, as in `--column text=HEADING --column answer=HEADING`, or `--column outcome=HEADING` for a decision table': '{1*}；或指明各列的用途，如 `--column text=HEADING --column answer=HEADING`，决策表则用 `--column outcome=HEADING`'
# What a cell or an amount cannot be read for.
no number lies in `{}`: 没有任何数落在 `{1}` 之内
write the lower bound first: 请先写下限
'`{}` is no number, comparison or range': '`{1}` 不是数字、比较或范围'
write it like `> 500` or `100..200`: 写法如 `> 500` 或 `100..200`
'`{}` has more than {} digits': '`{1}` 超过 {2} 位'
round it: 请四舍五入
'`{}` stands in a column of {}': '`{1}` 所在的列都是{2*}'
write all its cells in one unit: 请让这一列使用同一种单位
'`{}` could mean {} or {}': '`{1}` 可能是 {2}，也可能是 {3}'
write whichever is meant: 请按本意写明
write {} or {}, whichever is meant: 请按本意写作 {1} 或 {2}
'`{}` could be a value, or anything but `{}`': '`{1}` 可能是一个值，也可能表示除 `{2}` 以外的任何值'
write `{}` or `{}`: 请写作 `{1}` 或 `{2}`
'`{}` names no value': '`{1}` 没有给出任何值'
leave the cell blank for any: 表示任意值请把单元格留空
'`{}` is not an amount': '`{1}` 不是金额'
write it in digits, such as 1250.00: 请用数字书写，例如 1250.00
is blank, so its row has no outcome: 是空的，这一行因此没有结果
is under no heading: 所在的列没有表头
give its column one, such as `Notes`, or quote a cell that holds a comma: 请加上表头（如 `Notes`），或给含逗号的单元格加上引号
repeats the heading of another kind of column: 与另一类列的表头重复
rename it: 请改名
contradicts the other cell about `{}` in its row: 与同一行中关于 `{1}` 的另一个单元格矛盾
correct one of them: 请更正其中一个
differs from the other `{}` in its row: 与同一行中的另一个 `{1}` 不同
rename a column: 请给其中一列改名
# Longer messages that are put together from parts.
row {} ({}), {}: 第 {1!} 行（{2}）、{3!}
'a gap beside {} falls to the last row: {}': '{1} 旁有一处空隙，会落到最后一行：{2}'
'a gap beside {} goes to a person: {}': '{1} 旁有一处空隙，会转给人工：{2}'
'a gap between {} and {} falls to the last row: {}': '{1} 和 {2} 之间有一处空隙，会落到最后一行：{3}'
'a gap between {} and {} goes to a person: {}': '{1} 和 {2} 之间有一处空隙，会转给人工：{3}'
a person who picks {} next, which goes to `{}`: 用户选择 {1*}，而这句话会被分到 `{2}`
a person who picks {} next, which reaches no intent: 用户选择 {1*}，而这句话到不了任何意图
'`{}` in a clarifying question sends “{}”': 追问中的 `{1}` 后会发送“{2}”
the fact `{}` sends “{}”: 知识 `{1}` 后会发送“{2}”
add it to messages.yaml: 请把它加入 messages.yaml
'did you mean `{}`? If it is new, list it in the result''s contract': 是不是想写 `{1}`？如果是新的取值，请把它列入结果的契约
did you mean `{}`; or say which is which, as in `--column text=HEADING --column answer=HEADING`, or `--column outcome=HEADING` for a decision table: 是不是想写 `{1}`？也可以用 `--column text=HEADING --column answer=HEADING` 指明各列的用途
'this is not valid YAML: did not find expected {}': 这不是有效的 YAML：这里缺少必需的内容
block sequence entries are not allowed in this context: 这里不能出现列表项
found character that cannot start any token: 有一个字符不能出现在开头
