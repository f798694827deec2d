a tool call failed with {}: 工具调用失败：{1}
too many lazy values depend on one another: 相互依赖的延迟取值太多
the run ended without a decision and a response: 运行结束时没有作出决定和回复
'the result breaks the pack''s contract: {}': 结果不符合规则包的契约：{1*}
schema file: 模式定义文件
each of these files must hold a JSON Schema: 这些文件都必须是 JSON Schema
'start it with `type: object`': '请以 `type: object` 开头'
'this is not a valid result: {} {}': 这不是有效的结果：{1} {2*}
after an error a run may only ask for a person: 出错之后，运行只能请求人工处理
'name a tool with `permission: request`': '请指定一个 `permission: request` 的工具'
part of an approval: 审批的组成部分
argument of `{}`: '`{1}` 的参数'
a {} cannot wait until it is used: '{1*}类调用不能延迟到使用时才执行'
remove `lazy`: 请删除 `lazy`
'the record does not fit `{}`: {}': 这条记录不符合 `{1}`：{2*}
look-up in: 查找对象
no row of the table holds: 决策表中没有一条规则成立
'`{}` is not a list': '`{1}` 不是列表'
field of the result: 结果的字段
only text can be scanned: 只能扫描文本
the name `{}` is already taken: 名称 `{1}` 已被占用
choose another name: 请换一个名称
this gives {}, where {} is needed: 这里得到的是{1*}，需要的却是{2*}
name a value of that type: 请指定一个该类型的值
add it to messages.yaml, or {}: 请把它加入 messages.yaml；或者，{1*}
', or ': null
'messages include each other in a circle, or too deeply: {}': 话术之间循环引用，或嵌套太深：{1}
nest at most {} messages: 话术最多嵌套 {1} 层
this file is not part of a pack, so nothing in it would take effect: 这个文件不是规则包的一部分，其中的内容不会生效
did you mean `{}`? Rename it or move it out: 是不是想写 `{1}`？请改名，或把它移走
'move it out of the pack''s folder': 请把它移出规则包的文件夹
'this is not a file inside the pack''s folder': 这不是规则包文件夹内的文件
replace the link with a copy of the file: 请用文件的副本替换链接
add it to `defaults`, or {}: 请把它加入 `defaults`；或者，{1*}
'the table''s `defaults` have no field `{}`': 决策表的 `defaults` 没有字段 `{1}`
'`then` sets `{}` too': '`then` 也设置了 `{1}`'
keep one of them: 请只保留一个
this row has no condition, so the rows below it can never fire: 这条规则没有条件，它下面的规则永远不会命中
add a `when`, or move the row to the end: 请添加 `when`，或把这条规则移到最后
the last row has a condition, so some inputs would get no decision: 最后一条规则带有条件，有些输入会得不到决定
end the table with a row that has no `when`: 请用一条没有 `when` 的规则结束决策表
add it; `rulebound init DIR` writes a pack to start from: 请补上；`rulebound init DIR` 可以生成一个起步用的规则包
a pack needs this file: 规则包必须有这个文件
a {} pack needs the threshold `{}`: '{1*}规则包需要阈值 `{2}`'
did you mean `{}`?: 是不是想写 `{1}`？
there is no region `{}`: 没有地区 `{1}`
write its ISO code, such as CN or GB: 请写它的 ISO 代码，例如 CN 或 GB
'this is not RE2 syntax: {}': 这不是 RE2 语法：{1*}
RE2 has no look-around: RE2 不支持环视
this matches the empty text: 它会匹配空文本
make it need at least one character: 请让它至少需要一个字符
this needs 1 capturing group, and has {}: 这里需要 1 个捕获组，现在有 {1} 个
'put `(…)` around the part to keep, and write other groups as `(?:…)`': '请用 `(…)` 括起要保留的部分，其他分组写作 `(?:…)`'
the pipeline has more than the limit of {} stages and named values: 流程中的阶段和具名值超过 {1} 个的上限
split it into several packs: 请拆成几个规则包
a pipeline needs exactly one `respond` stage, with a `decide` stage before it: 流程必须恰好有一个 `respond` 阶段，且它之前要有 `decide` 阶段
add the stage that is missing: 请补上缺少的阶段
a pack with this contract cannot have a `{}` stage: 使用这种契约的规则包不能有 `{1}` 阶段
remove the stage, or change `contract` in pack.yaml: 请删除该阶段，或修改 pack.yaml 中的 `contract`
this stage needs {}: 这个阶段需要 {1}
add the file, or remove the stage: 请添加该文件，或删除这个阶段
'`{}` is no {}': '`{1}` 不是{2*}'
'missing {}: {}': 缺少{1*}：{2}
add it here: 请在这里补上
the {} id `{}` is already used at {}: '{1*}编号 `{2}` 已在 {3} 使用'
give one of them another id, or merge them: 请给其中一个换个编号，或把两者合并
'declare it among the pack''s {}': 请在规则包的{1*}中声明它
there is no {} `{}`: 没有{1*} `{2}`
'{}{} it is new, list it in the result''s contract': null
'; if': null
'the result''s `{}` cannot be `{}`': 结果的 `{1}` 不能是 `{2}`
no write has the arguments `action` and `amount`, so an approval would not bind them: 没有一个写入工具同时带有参数 `action` 和 `amount`，审批无法约束它们
give both to the write that carries out the action: 请给执行该操作的写入工具加上这两个参数
a {} pack makes at most {} calls in a run: '{1*}规则包每次运行最多调用 {2} 次'
'set `budget: {}`': '请设为 `budget: {1}`'
every approval is bound to `{}` already: 每项审批本来就与 `{1}` 绑定
remove it from `covers`: 请把它从 `covers` 中删除
an approver would not see `{}`: 审批人看不到 `{1}`
add it to the `arguments` of each request tool: 请把它加入每个申请工具的 `arguments`
a {} pack only reads: '{1*}规则包只能读取'
remove this tool: 请删除这个工具
a read has no side effects, and a request or write always has: 读取没有副作用，而申请和写入总是有
correct `sideEffects` or `permission`: 请更正 `sideEffects` 或 `permission`
a {} is never retried: '{1*}类调用从不重试'
remove `retries`: 请删除 `retries`
only a {} tool can have `{}`: 只有{1*}类工具可以有 `{2}`
remove `{}`: 请删除 `{1}`
'add `approval: {subject: […]}` to this file, naming the fields that an approval is about': '请在这个文件中添加 `approval: {subject: […]}`，列出审批所针对的字段'
a write needs an approval, and none is declared: 写入需要审批，但没有声明审批
'a write must name its approval''s subject, so that the approval cannot be used on another': 写入必须指明审批的对象，以免审批被挪作他用
add {} to `arguments`: 请把 {1} 加入 `arguments`
name their schema under `contract.records` in pack.yaml: 请在 pack.yaml 的 `contract.records` 下指定记录的模式定义
this tool works on records, and the pack declares none: 这个工具要处理记录，但规则包没有声明记录
list of records: 记录列表
field of {} called: '{1} 的字段'
