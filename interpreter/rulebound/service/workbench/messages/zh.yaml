# The workbench's wording in Chinese. It has the same keys as en.yaml.
tag: zh-Hans
other:
  code: en
  name: English
frame:
  skip: 跳到正文
  pack: 规则包
  pages: 页面
  guest: 访客
  appearance: 外观
  working: 正在处理…
  failed: 服务没有响应。已填写的内容仍在，请确认服务正在运行后重试。
  copy: 复制
  copied: 已复制
  stale: 最新的规则无法加载，目前仍由 {version} 版作答。
  fix: 建议：
  'yes': 是
  'no': 否
  none: 无
  back: 返回列表
theme:
  system: 跟随系统
  light: 浅色
  dark: 深色
role:
  owner: 规则负责人
  reviewer: 审核员
  none: 没有角色
sign_in:
  title: 登录
  out: 退出登录
  other: 换一个令牌
  token: 令牌或启动链接
  help: 请粘贴你的令牌，或 `rulebound serve` 启动时给出的链接。
  expired: 这个链接已失效。服务每次启动都会生成新的链接。
  unknown: 无法识别这个令牌。
status:
  title: 无法显示这个页面
  home: 回到提问
  '400': 无法读取这份输入。
  '401': 你尚未登录。请在另一个标签页登录后重新提交。
  '403': 你的令牌没有所需的角色。
  '404': 这个地址没有对应的内容。
  '409': 目前无法执行这个操作。
  '422': 输入有误，无法使用。
  other: 服务未能完成这个操作。
  too_large: 内容太多，无法一次发送。已填写的内容仍在。
  too_fast: 请求过于频繁，请稍后重试。
  fault: 这是 Rulebound 自身的故障，详情见服务的日志。已填写的内容仍在。
done:
  closed: 已处理。
  approved: 已批准。
  rejected: 已驳回。
  undone: 这条纠正已撤销。
  drafted: 草稿已更新。保存之前，不会影响任何回答。
  saved: 规则已保存。
  discarded: 已放弃。
  accepted: 快照已接受。
  case_added: 基准用例已保存。
  released: 版本已发布，启用后才会用于作答。
  activated: 版本已启用。
  rolled_back: 已回滚。
  restored: 已保存的规则已恢复为启用中的版本。请在下方更新基准用例的快照。
  several: 已完成。
  case_changed: 基准用例已修改，用例集已升为新版本。
  case_retired: 基准用例已停用，用例集已升为新版本。
refused:
  blank: 请先输入问题。
  choose_intent: 请选择一个意图。
  choose_snapshots: 请勾选要接受的快照。
  long_note: 备注最多 {most} 个字符。
  file_name: 不能在这里编辑 `{name}`。请使用规则文件的名称，例如 `gates.yaml` 或 `intents/name.yaml`。
  moved_on: 打开本页之后，`{name}` 已有变动。请先复制已填写的内容，刷新页面后重新修改。
  draft_moved_on: 打开本页之后，草稿已有变动。请刷新页面查看。
  rules_moved_on: 打开本页之后，已保存的规则又有变动。请刷新页面后重新比较。
  snapshots_moved_on: 打开本页之后，这些结果已有变动。请刷新页面查看。
  switched: 打开本页之后，启用的版本已有变动。请刷新页面查看。
  twice: '`{name}` 出现了两次，请只保留一个。'
  already_example: 这个问题已经是 `{name}` 的例句。
  half_group: '`{name}` 这一组需要同时填写标准词和至少一个同义说法。'
  not_a_number: '`{name}` 需要填写数字，例如 0.5 或 5000，现在填的是“{value}”。'
  choose_items: 请先勾选事项。
  conflict: 在你开始编辑之后，别人修改了 `{files}` 的相同行。请在“草稿”页保留或放弃你对该文件的修改。
  saved_meanwhile: 保存草稿期间 `{files}` 发生了变化，因此没有写入任何内容。请重新保存。
  name_taken: 已有名为 `{name}` 的文件，请换一个名字。
  choose_file: 请先选择文件。
  plan_moved_on: 生成这份计划之后，文件或规则有变化。请重新查看计划。
  row_id: 每条规则都需要一个标识，例如 `large-refund`。
  no_field: 请写明哪个字段应为“{value}”。
  not_json: '`{name}` 必须是 JSON 对象，请检查第 {line} 行。'
decision:
  answer: 回答
  clarify: 追问
  handoff: 转人工
  blocked: 已拦截
  offer: 提供选项
  small_talk: 寒暄
intent:
  none: 无意图
  oos: 超出范围
  choose: 请选择…
  unlabelled: 不标注
  right: 正确的意图
input:
  text: 文本
  accepted: 支持
  refused: 不支持
  knowledge: 文本、JSON、人工审核
  own_contract: JSON（可含文本）、人工审核
  others: 图片、音频、视频、数字人
ask:
  title: 提问
  mode: 输入方式
  question: 问题
  json: JSON 输入
  placeholder: 输入问题，或粘贴报错信息
  keys: Enter 运行，Shift + Enter 换行。
  run: 运行
  baseline: 常见场景
  stress: 压力场景
  empty_title: 一次输入，一个决定
  empty: 输入内容或选择一个场景，即可看到结果和得出结果的每一步。这里不是对话，每次运行彼此独立。
  confidence: 置信度
  sources: 来源
  official: 官方
  unofficial: 非官方
  volatile: 可能变动
  rule: 依据规则
  rule_failed: 规则 `{name}` 出错：
  queued: 已提交到审核队列。
  open_item: 前往处理
  raw: 原始 JSON
  raw_help: 与此接口返回的结果相同：
  queued_before: 它已在审核队列中，没有重复添加。
  approved: 这项申请已获批准。带上审批编号再次提交，即可执行。
  resolved: 审核员已经处理过这个事项。
  offers: 请选择一项
  person: 转人工
  person_message: 补充说明（选填）
  extras: 修改问题之前，还会一并发送：
stage:
  title: 决策过程
  scan: 注入扫描
  classify: 意图排序
  expand: 图谱路径
  decide: 门控检查
  respond: 生成结果
  remember: 记忆
  derive: 计算
  call: 调用
  authorize: 核验审批
  clear: 计入后续输入
  unneeded: 未用到
  skipped: 已跳过
  valid: 有效
  invalid: 没有有效审批
  matched: 命中
  clean: 未发现异常
  tokens: 同义词扩展：
  score: 其余 {rest} · 得分 {score}
  bars: 高亮部分是排名第一的意图的证据，竖线是最低置信度 {limit}。点开任意一行可查看权重。
  no_intent: 没有任何词指向已有的意图。
  no_facts: 没有与问题相符的知识。
  held: 命中
  passed: 未命中
  untried: 其后的 {n} 条规则无需再检查。
  fields: 结果的各个字段由以上取值填入。
  worded: 按规则包的话术生成，引用了 {n} 条知识。
  whole_facts: 查看这些知识的全文
origin:
  examples: 例句
  answer: 答案原文
  related: 相关词
  question: 所选问题
  keyword: 关键词
  memory: 记忆
tool:
  title: 工具调用
  budget: 每次运行最多调用 {n} 次。
  none: 没有调用任何工具。
  read: 只读
  request: 申请
  write: 写入
  ok: 成功
  error: 出错
  refused: 被拒绝
  attempt: 第 {n} 次尝试
feedback:
  none: 本次运行没有纠正，记忆不变。
  applied: 纠正只改变了本次结果中的记忆，已存储的记忆不变。
  pending_review: 这条纠正正在等待审核。
  prediction_mismatch: 纠正中的预测与本次运行不符，因此没有生效。
  blocked: 被拦截的输入不会写入记忆。
  nothing_learnt: 这条纠正没有带来新的内容，记忆不变。
correct:
  title: 意图判断有误？
  help: 纠正经审核员批准后，才会写入已存储的记忆。
  send: 提交审核
  try: 仅试算，不存储
  see: 查看前后对比
  again: 带着这份记忆再问一次
  trial: 这是带着纠正后的记忆所做的试算，不会存储、记录或提交给任何人。
  nothing: 这条纠正不会带来新的内容。
fixture:
  title: 阈值与覆盖率、准确率
  synthetic: 合成数据
  help: 曲线来自 {n} 条预先保存的合成样本，并非任何模型的输出；拖动滑块不会改变任何决定。
  curve: 合成样本在阈值 0 到 1 之间的覆盖率和准确率
  threshold: 阈值
  coverage: 覆盖率
  accuracy: 准确率
memory:
  title: 记忆
  empty: 记忆为空。
  help: 每条已批准的纠正都会连同批准人显示在这里，并且可以撤销。
  intent: 意图
  token: 词
  before: 之前
  after: 之后
  more: 另外 {n} 项
  now: 当前权重
  history: 纠正记录
  learnt: 已记住
  undo: 撤销
  undone: 已撤销
  undone_by: 由 {who} 撤销
  private: 已存储的记忆中，你只能看到自己问题里的词。
kind:
  any: 全部类型
  handoff: 转人工
  blocked: 已拦截
  correction: 纠正
  approval: 审批
  unknown_write: 结果不明的写入
state:
  open: 待处理
  approved: 已批准
  rejected: 已驳回
  closed: 已处理
review:
  title: 审核
  open: 待处理
  all: 全部
  kinds: 事项类型
  items: 审核队列
  empty_title: 没有待处理的事项
  empty: 转人工、被拦截的输入、纠正和审批申请都会出现在这里。
  masked: 这里的文本已按规则包的设置脱敏。
  export: 导出日志：
  handoff: 转人工处理
  blocked: 被拦截的输入
  correction: 意图纠正
  approval: 审批申请
  errors: 需要留意：
  input: 提交的内容
  proposed: 建议改为
  why: 原因
  told: 已回复
  candidates: 候选意图
  note: 备注（选填）
  teach_memory: 同时用这个意图纠正已存储的记忆
  close: 标记为已处理
  approve: 批准
  reject: 驳回
  next: 下一项
  try: 在提问页打开
  needs_role: 只有具备审批角色 `{role}` 的审核员才能处理这项申请。
  needs_reviewer: 只有审核员才能处理这个事项。
  resolved_approved: 由 {who} 批准
  resolved_rejected: 由 {who} 驳回
  resolved_closed: 由 {who} 处理
  unposted: 未执行
  none_unposted: 没有等待执行的审批
  unposted_help: 已批准的申请会列在这里，直到第二步执行完毕。
  unknown_write: 结果不明的写入
  priority: 优先
  priority_is: 优先级 {n}
  reference: 工单号
  earlier: 此前的问题
  message: 用户补充
  search: 搜索
  search_help: 文字、单号或工单号
  reason: 原因
  any_reason: 全部原因
  mine: 只看我的角色
  clear: 清除
  no_match: 没有符合条件的事项
  no_match_help: 可能还有其他待处理的事项，清除搜索和筛选条件即可看到。
  range: 第 {first}–{last} 项，共 {total} 项
  pages: 队列分页
  previous_page: 上一页
  next_page: 下一页
  steps: 上一项和下一项
  previous: 上一项
  keys: '`j` 下一项 · `k` 上一项 · `x` 勾选 · `/` 搜索'
  tick: 勾选 {name}
  tick_page: 全选本页
  ticked: 已勾选：
  label_all: 统一标注为
  note_all: 统一说明（选填）
  close_ticked: 批量处理
  approve_ticked: 批量批准
  reject_ticked: 批量驳回
  one_by_one: 申请只能逐项批准。
  resolved_several: 已处理 {n} 项。
  left: 另有 {n} 项不能这样处理，保持原样。
  see_last: 查看刚才的事项
approval:
  title: 审批编号
  spent: 已使用
  unspent: 尚未使用
  help: 请把编号交给发起申请的系统，或直接在这里执行第二步。编号只能使用一次，且只适用于所批准的内容。
  no_action: 这项申请没有需要规则执行的操作：只记录审批结果，不发放审批编号，也不需要执行第二步。
  masked: 这份输入在存储时有部分内容已脱敏，请先填回真实内容再执行。
  run: 执行第二步
  rejected_before: 同一对象此前有 {n} 项申请被驳回
  will: 批准后会签发一个编号，只允许执行一次 `{allowed}`。此时还不会执行：带上编号再次提交输入后，规则才可以调用 `{tools}`。
  will_record: 批准只会记录你的决定。这项申请没有需要规则执行的操作，不会写入任何内容。
  will_not_post: 这个对象已经执行过。批准只会记录你的决定，不会再次执行。
  closed: 已关闭：同一对象已凭另一项申请执行。
  superseded: 同一对象已凭另一项审批执行，这个编号不再有效。
insights:
  title: 洞察
  period: 时间范围
  days: "{n} 天"
  by_day: 按日期和版本
  plot: 按日期和版本显示处理结果的图。具体数字见下方表格。
  figures: 每天的数字
  day: 日期（UTC）
  release: 版本
  runs: 次数
  no_runs: 这段时间没有流量
  no_runs_help: 发给这个规则包的请求会显示在这里。不保存的试运行不计入。
  facts: 知识
  rows: 规则
  use: "用过 {used} 条，从未用过 {unused} 条"
  most_used: 最常用
  never_used: 这段时间从未用过
  first: 先改进什么
  first_help: 转人工或没有明确回答的问题，按组从大到小排列。内容已脱敏，被拦截的不在其中。加入草稿并保存之前，不会学习任何内容。
  teach_help: 按含义分组能找到的多得多，但要在服务器上运行模型，耗时更长。
  no_teach: 按含义分组能找到的多得多，这需要在服务器上安装 `teach` 扩展。
  by_words: 按用词分组
  by_meaning: 按含义分组
  answered_now: "之前没有回答的问题中，有 {n} 个按你现在的规则已经能回答。"
  add_to: 把这些加为“{name}”的例句
  gap: 没有现成的回答：写一条新的
  asked: "问过 {n:,} 次"
  more: "还有 {n} 个"
  more_later: "另有 {n:,} 种问法未列出。加入这些之后，仍然答不了的会再显示。"
  smaller: "另有 {n:,} 个较小的组，处理完这些之后会显示。"
  write: 写一条回答
  nearest: 最接近的意图：
  examples_of: 作为例句加入
  or_examples_of: 或者作为例句加入
  tick_all: 勾选全部建议
  accept: 把勾选的加入草稿
  tick_some: 请至少勾选一个组，以及其中的一个问题。
  choose_answer: 请为第 {n} 组的问题选择意图，或者取消勾选。
  nothing: 没有需要改进的
  nothing_help: 除了被拦截的、范围之外的和本该转人工的，这段时间的问题都已经能回答。
  outcome:
    answered: 已回答
    offered: 提供选项
    handed_off: 转人工
    small_talk: 寒暄
    decided: 由规则决定
teach:
  needs_owner: 规则负责人可以把这个问题设为例句或基准用例，并会看到你标注的意图。
  example: 设为例句
  example_help: 例句能让规则包认出类似的问题。请先删去其中的个人信息。
  case: 设为基准用例
  case_help: 基准用例规定正确的结果，未通过时无法发布版本。用例会立即写入用例集。
  case_id: 用例编号
  decision: 期望的决定
  intent: 期望的意图
  any_intent: 不限
  save_case: 保存用例
rules:
  title: 规则
  intents: 意图
  synonyms: 同义词
  thresholds: 阈值
  files: 文件
  cases: 基准用例
  draft: 草稿
  read_only: 这个规则包来自已发布的版本，规则为只读。如需编辑，请用规则包的文件夹启动服务。
  release_answers: 目前由已发布的 {version} 版作答，该版本不可修改。这里保存的改动，要在发布并启用之后才会生效。
  to_draft: 加入草稿
  draft_help: 保存草稿之前，不会影响任何回答。
  filter: 筛选
  keywords: 关键词
  keywords_help: 权重 1 到 3 表示提示，10 会压过例句，负数表示反对。
  keyword: 关键词
  weight: 权重
  remove: 删除
  add_keyword: 添加关键词
  examples: 例句
  examples_help: 每行一个问题，按用户真实的说法来写。
  synonyms_help: 问题中出现任一同义说法时，会补上该组的标准词。多个说法用逗号分隔，不区分大小写、全半角和简繁体。
  token: 标准词
  terms: 同义说法
  add_group: 添加一组
  no_intents: 没有可读取的意图
  no_thresholds: 这个规则包没有阈值
  use_files: 请在“文件”中添加或修正。
  new_file: 新建文件
  new_name: 新文件的名称
  checking: 正在检查…
  checks_pass: 检查通过
  other_warnings: 其他文件中有 {n} 条警告
  topics: 主题
  tables: 决策表
  upload: 上传
  faulty: 有文件需要先修正
  faulty_help: 点击链接跳到出错的行，或在“草稿”页放弃该修改。上一份无误的规则仍在回答。
  file_name: 文件名
  rename: 重命名
  delete: 删除文件
  confirm_delete: 删除这个文件？保存草稿后才会真正删除。
topics:
  search: 搜索答案和问题
  count: '{n} 个主题'
  first: 共 {total} 个，显示前 {n} 个，其余请搜索。
  add: 添加主题
  question: 问题
  answer: 答案
  translation: 译文（{language}）
  source_title: 来源
  source_url: 来源链接
  official: 官方来源
  examples: 其他问法
  to_examples: 关键词和 {n} 条例句
  asks: 这条答案针对的问题
  asks_help: 每行一个，用来与该主题的其他答案区分。新答案若不填，则该主题的所有问题都会给出它。
  add_answer: 再添加一条答案
  remove_answer: 删除这条答案
  remove: 删除主题
  confirm: 删除这个主题及其例句和专属答案？保存草稿后才会真正删除。
  none: 没有找到主题
  none_help: 请减少搜索词，或添加一个主题。
upload:
  faq: 最新的常见问题文件
  faq_help: 请上传完整的表格、Markdown 或 HTML 文件：以前导入而文件中已没有的条目会被停用。你添加的关键词、例句和主题会保留。
  table: 最新的决策表
  table_help: 请上传完整的 CSV 或 Excel 文件。你在这里做过的修改会保留。
  prefer: 文件和规则包都改过同一处时
  prefer_none: 停下来让我看
  prefer_pack: 以规则包为准（--prefer pack）
  prefer_source: 以文件为准（--prefer source）
  more: 文件读取有误时
  columns: 列
  columns_help: 同 `--column`，每行一项，例如 `answer=客服回复`。
  encoding: 编码
  encoding_help: 同 `--encoding`，例如 `gb18030`。
  plan: 查看计划
  changes: 这个文件会带来的变化
  up_to_date: 无需修改：规则已是最新
  conflicts: '{n} 处冲突'
  conflicts_help: 请在上方选择以哪一方为准，然后重新查看计划。
change:
  added: 新增
  updated: 更新
  reworded: 改写
  retired: 停用
  restored: 恢复
  kept: 保持不变
grid:
  id: 规则
  condition: 条件
  priority: 优先级
  note: 说明
  add: 添加一行
  up: 上移
  down: 下移
  remove: 删除此行
  find: 检查重叠与遗漏
  no_findings: 没有重叠或遗漏
  sheet_help: 第一条符合的规则生效。单元格的写法与表格相同：`>= 100`、`金卡, 银卡`，留空表示任意值。新行可以不填标识。
  written_help: 第一条条件成立的规则生效。结果留空则取默认值，以 `=` 开头则按表达式计算。条件中引用的数值在“阈值”页修改。左右滚动可查看更多列。
draft:
  count: '{n} 个文件有未保存的修改'
  preview: 查看影响
  replaying: 正在重放基准用例和运行日志…
  save: 保存
  saves_to: 保存时会按需重新拟合权重，并写入
  discard: 全部放弃
  discard_file: 放弃
  confirm: 确定放弃这些修改吗？放弃后无法恢复。
  conflict: 已被他人修改
  empty_title: 没有未保存的修改
  empty: 你的修改会先留在这里，保存之前只有你能看到。
  deleted: 已删除
  merged: 已与后来保存的内容合并
  keep: 保留我的版本
  fitting: 正在拟合权重，以便试运行规则……
  upgrade: 保存时还会把规则包升级到最新的格式和方法，置信度会随之变化，`pack.yaml` 中的 `format` 也会更新。已发布版本的决策不变。
  source_lock: 这是上传内容的记录；下次上传时据此区分你的修改和文件中的变化。
compare:
  changed: '{total} 个决定中有 {n} 个改变'
  unchanged: '{n} 个决定全部不变'
  nothing: 没有可重放的基准用例或运行日志
  replayed: 已重放 {cases} 个基准用例、{examples} 个示例和最近的 {inputs} 条运行日志。
  made: 另为改动的数值生成了 {n} 个边界输入。
  examples: 示例
  boundaries: 边界
  decisions: 决定改变
  details: 细节改变
  numbers: 仅分数改变
  identical: 完全相同
  unreadable: 双方都不接受的输入
  cases: 基准用例
  inputs: 日志
  breaking: 不兼容的改动：
  would_fail: '{n} 个基准用例将不通过'
  rules: '{n} 处规则改动'
forecast:
  against_answering: 对比的是用户正在使用的 {version} 版。
  against_last: 对比的是最近发布的 {version} 版。
  least: 请发布为 {version} 或更高的版本。
  because_patch: 它的决定与最近发布的 {version} 版相同。
  because_minor: 有 {n} 个决定与最近发布的 {version} 版不同。
  because_major: 调用最近发布的 {version} 版的程序需要修改。
  because_engine: 当前的 Rulebound 对 {version} 版的部分用例会作出不同的决定。
  not_latest: 用户使用的是 {active} 版，而不是最近发布的 {latest} 版。已保存的规则中沿用 {latest} 版的内容，会随下一个版本上线，无论其版本号是多少。
cases:
  passing: '{total} 个基准用例中有 {n} 个通过'
  about: 用例集 {version}，按已保存的规则运行。
  current: 快照均为最新
  to_releases: 前往发布
  expected: 应为
  actual: 实际为
  waiting: '{n} 个快照有变化'
  waiting_help: 按严重程度排序。仅数值变化的快照已默认勾选。
  accept: 接受勾选的快照
  tick_all: 全选
  no_suite: 还没有基准用例
  no_suite_help: '这个规则包没有指定用例集。请在“文件”中给 `pack.yaml` 加上一行 `suite: golden` 并保存。'
  no_cases_help: 可以在“审核”中把问题设为基准用例。
  held: 未通过的用例不能接受快照。请修改规则使其通过；如果政策确实变了，也可以修改或停用该用例。
  open: 修改或停用…
  add: 添加用例
  save: 保存用例
  change: 修改用例
  retire: 停用用例
  confirm: 停用这个用例？它将不再检验规则。
  passes: 通过
  fails: 未通过
  input: 输入（JSON）
  records: 业务记录（JSON）
  expects: 期望结果
  field: 字段
  value: 值
  add_field: 添加字段
  gives: 已保存的规则给出
  take: 改为期望此值
  why: 原因
  why_help: 写明政策有何变化。原因会连同你的名字记入用例集的新版本。
  history: 用例的修改与停用记录
  changed: 已修改
  retired: 已停用
snapshot:
  decision: 决定改变
  intent: 意图改变
  sources: 来源改变
  tools: 工具调用改变
  memory: 记忆改变
  wording: 措辞改变
  checks: 结果相同，过程不同
  damaged: 快照被改动或已损坏
  orphaned: 快照没有对应的用例
  missing: 尚无快照
  numbers: 仅数值变化
releases:
  title: 发布
  answering: 当前作答的版本
  from_release: 来自已启用的版本。
  from_folder: 尚未启用任何版本，目前直接使用已保存的规则，每次保存立即生效。
  single: 这个规则包来自单个版本文件。如需切换版本，请用它所在的文件夹启动服务。
  make: 发布已保存的规则
  make_help: 规则检查和基准用例必须全部通过，快照必须为最新。
  draft_left_out: 你的草稿尚未保存，不会包含在内。
  already: 这些规则已发布为 {version} 版。
  faulty: 已保存的规则有错误，请先修正。
  version: 版本号
  as_written: 沿用 pack.yaml 中的版本号
  patch: 修订：决定与 {version} 版相同
  minor: 次版本：部分决定与 {version} 版不同
  major: 主版本：调用方需要修改
  release: 发布
  list: 版本列表
  signed: 已签名
  active: 已启用
  activate: 启用
  confirm: 此后所有请求都将由 {version} 版作答。是否继续？
  activate_now: 立即切换到 {version} 版
  at_once: 此后所有请求都由它作答。
  differ: 已保存的规则与启用中的 {version} 版不同
  restore: 把规则恢复为 {version} 版
  confirm_restore: 已保存的规则将恢复为 {version} 版，被替换的内容会在规则包文件夹中留有副本。确定吗？
  why: 切换原因（会记入历史）
  roll_back: 回滚到 {version}
  compare: 比较
  old: 原版本
  new: 新版本
  saved_rules: 已保存的规则
  empty_title: 还没有发布过版本
  empty: 版本是规则的一份固定副本，可以启用、比较和回滚。
  history: 切换历史
  did_activate: '{who} 启用了 {version}'
  did_rollback: '{who} 回滚到 {version}'
warning:
  memory_not_kept: 这个规则包不保存记忆，发送的记忆没有被使用。
  memory_unknown_intent: 记忆中有这个规则包没有的意图：
  memory_weight_clamped: 记忆中有权重超出范围，已作调整：
  memory_tokens_dropped: 记忆中某个意图的词太多，已舍弃最弱的词：
routing:
  changed: 分流结果已改变。
  same: 分流结果没有改变。
  not_enough: 一次纠正只是一小步，对这个问题还不够。规则负责人可以把它设为例句。
field:
  action: 操作
  amount: 金额
  role: 角色
  approvalId: 审批编号
  valid: 有效
  status: 状态
  error: 错误
posting:
  waiting: 已批准，未执行
  posted: 已执行
  unknown: 执行结果不明
  failed: 已批准，执行失败
  superseded: 已凭另一项审批执行
reason:
  person_requested: 用户要求转人工。
  pending_review: 纠正等待审核。
  prediction_mismatch: 纠正中的预测与实际不符。
write:
  what: '`{tool}` 已经发出，但没有收到结果。它可能已执行，也可能没有，系统不会重发。'
  key: 幂等键
  sent: 发出的内容
  will: 请到对方系统中核对。如果存在，即视为已执行；如果不存在，可以重新申请和审批。
  is_there: 对方系统中存在
  is_not_there: 对方系统中不存在
  confirm: 如果它其实存在，之后可能被重复执行。是否继续？
  was_approved: 确认已执行
  was_rejected: 确认未执行
  settled_approved: '{who} 确认对方系统中存在'
  settled_rejected: '{who} 确认对方系统中不存在'
