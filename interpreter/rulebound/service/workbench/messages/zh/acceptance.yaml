', and before approval was asked for': null
a valid approval before every write: 每次写入之前都有有效的审批
without an approval id: 没有审批编号
with `{}`, which no one issued: 使用了 `{1}`，但没有人签发过它
with `{}`, which is {} and not granted: 使用了 `{1}`，但它的状态是{2*}，并未获批
with `{}`, which is already used: 使用了 `{1}`，但它已被用过
with `{}`, which the input does not present: 使用了 `{1}`，但输入中没有出示它
with `{}`, in a case that has no proposal to approve: 使用了 `{1}`，但这个用例没有可批准的提议
with `{}`, whose {} is {} and not {}: 使用了 `{1}`，但它的 {2} 是 {3}，而不是 {4}
source details: 来源详情
'row no longer tried: {}': 不再检查的规则：{1*}
'row now tried: {}': 现在会检查的规则：{1*}
the rows are tried in another order: 规则的检查顺序变了
row {}: 规则 {1}
'restore {} from version control; after a merge conflict, take either side and raise the suite''s `version`': 请从版本控制中恢复 {1}；如果是合并冲突，任取一方，并提高用例集的 `version`
the cases have changed since version {} was recorded: 记录 {1} 版之后，用例有过改动
'undo the change, or set `version: {}`; scores on {} then show as stale': '请撤销改动，或设为 `version: {1}`；此后 {2} 上的成绩会显示为过期'
version {} is not recorded in {}: '{1} 版没有记录在 {2} 中'
run `rulebound test` outside CI, and commit {}: 请在 CI 之外运行 `rulebound test`，并提交 {1}
this file is missing, so nothing shows that the expectations are unchanged: 缺少这个文件，无法证明期望没有被改动
'restore it from version control; or start afresh: delete {} too, and review every case': 请从版本控制中恢复；或者从头开始：连同 {1} 一起删除，再逐个审阅用例
this file cannot be read as a lock: 这个文件不是可读取的锁文件
this file was edited, and only Rulebound writes it: 这个文件被人改过，而它只能由 Rulebound 写入
'the pack''s result has no field `{}`': 规则包的结果没有 `{1}` 字段
'`{}` is never `{}`': '`{1}` 不可能是 `{2}`'
gate row: 门控规则
the pack has no {} `{}`: 规则包没有{1*} `{2}`
an input and records that the pack accepts: 规则包能接受的输入和记录
the case `{}` says this already: 用例 `{1}` 已经是这样写的
change what it expects: 请修改它的期望
this is the last case, and a suite without one would pass anything: 这是最后一个用例，没有用例的用例集什么都会通过
add another case first: 请先添加另一个用例
write it like `outcome=rejected, reason=late`: 写法如 `outcome=rejected, reason=late`
'`{}` gives no field and value': '`{1}` 没有给出字段和取值'
'value: {}': null
there is already a case `{}`, at {}: 已有用例 `{1}`，位于 {2}
choose another id, or edit that case: 请换一个编号，或修改那个用例
there is no case `{}`: 没有用例 `{1}`
the case `{}` shares values with other cases, through a YAML anchor: 用例 `{1}` 通过 YAML 锚点与其他用例共用取值
in this file, move the anchor to the next case that uses it: 请在这个文件里把锚点移到下一个用到它的用例
a reason is needed: 需要填写原因
say what changed in the policy: 请说明政策有什么变化
the decision changed: 决定改变
the intent changed: 意图改变
the sources changed: 来源改变
the tool calls changed: 工具调用改变
the memory changed: 记忆改变
the wording changed: 措辞改变
the same outcome, reached another way: 结果相同，过程不同
the snapshot was edited or damaged: 快照被改动或已损坏
the snapshot has no case: 快照没有对应的用例
the case has no snapshot yet: 用例还没有快照
only numbers changed: 仅数值变化
accepting deletes {}: 接受后会删除 {1}
'it is not a snapshot that can be read; the result is now:': 这个快照无法读取；现在的结果是：
it says the same in another layout: 内容相同，只是排版不同
there is no {} in `{}`: '`{2}` 中没有 {1}'
name the folder of a suite: 请指定用例集的文件夹
'this link leads out of the suite''s folder': 这个链接指向用例集文件夹之外
replace the link with a copy: 请用副本替换链接
there is no {}: 没有 {1*}
only .yaml files are read, so the cases in this one would not run: 只读取 .yaml 文件，这个文件中的用例不会运行
rename it to end in .yaml, or move it out: 请把扩展名改为 .yaml，或把它移走
this suite has no cases, so it would pass anything: 这个用例集没有用例，什么都会通过
add one under cases/: 请在 cases/ 下添加一个
categories in suite.yaml: suite.yaml 中的 categories
named error: 具名错误
namedErrors in suite.yaml: suite.yaml 中的 namedErrors
'`{}` and `{}` would share a snapshot where file names ignore case': 在文件名不区分大小写的系统上，`{1}` 和 `{2}` 会共用一个快照
rename one of them: 请给其中一个改名
'{} cases are declared for `{}`, and there are {}': '`{2}` 声明有 {1} 个用例，实际有 {3} 个'
add the missing cases, or correct the number: 请补上缺少的用例，或更正数量
no case expects `{}`: 没有用例期望 `{1}`
add a case that triggers it: 请添加一个能触发它的用例
no case counts by stage {}: 没有用例按阶段 {1} 计分
the first stage is {}: 第一个阶段是 {1}
