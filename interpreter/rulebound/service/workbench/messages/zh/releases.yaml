it has no {}: 其中没有 {1}
its checksum does not hold: 校验和不符
'`{}` is not in its manifest': '`{1}` 不在它的清单中'
'`{}` does not have the hash that its manifest records': '`{1}` 的哈希值与清单记录的不符'
a release without a signature: 没有签名的版本
its signature does not hold: 签名无效
the release is signed by the key {}, which is not trusted: 这个版本由密钥 {1} 签名，而该密钥不受信任
use a release signed by {}: 请使用由 {1*} 签名的版本
a file under {} is not UTF-8 text: '{1} 下有文件不是 UTF-8 文本'
its rules do not have the digest that its manifest records: 规则的摘要与清单记录的不符
its manifest and its {} disagree on the {}: 清单与 {1} 中的{2*}不一致
'a pack''s folder': 规则包的文件夹
a file: 文件
'`{}` is {}': '`{1}` 是{2!}'
give a folder that holds only releases: 请指定一个只存放版本的文件夹
add golden cases, and name their folder as `suite`: 请添加基准用例，并用 `suite` 指定它们的文件夹
a pack without a suite cannot be released: 没有用例集的规则包不能发布
another release of this pack was made while this one was being checked: 检查这个版本期间，这个规则包发布了另一个版本
run the command again: 请再执行一次
'the case `{}` fails: {} is {}, not {}': 用例 `{1}` 未通过：{2} 是 {3}，而不是 {4}
see `rulebound test {}`: 详见 `rulebound test {1}`
'the snapshots of these cases are not current: {}': 这些用例的快照不是最新的：{1*}
run `rulebound review {}`: 请运行 `rulebound review {1}`
nothing has changed since version {}, which is already released: 与已发布的 {1} 版相比没有任何改动
use {}: 请使用 {1!}
'set `version: {}`': '请设为 `version: {1}`'
'; `rulebound diff {} --examples` shows the changes': null
a {} release is needed after {}, since {}: '{2} 之后需要发布{1*}，因为{3*}'
version {} {}; {}: '{1} 版{2*}；{3*}'
is already released: 已经发布过
is no higher than the last release, {}, because what follows a `+` does not count: 不高于最近发布的 {1}，因为 `+` 之后的部分不计
is below the last release, {}: 低于最近发布的 {1}
decisions changed ({}): 决定有变化（{1*}）
this version of Rulebound decides some of its cases otherwise ({}): 当前的 Rulebound 对它的部分用例会作出不同的决定（{1*}）
the cases differ from those released in {}, yet the suite is still {}: 用例与 {1} 版发布时不同，而用例集仍是 {2} 版
'undo the change, or set `version: {}`': '请撤销改动，或设为 `version: {1}`'
'{} {} was built by Rulebound {}, and on {} its case `{}` is decided otherwise ({})': '{1} {2} 由 Rulebound {3} 构建，在 {4} 上它的用例 `{5}` 会得到不同的决定（{6*}）'
'; so too {}': null
run it on the version that built it, or review its rules on this one and release them again; `rulebound test {}` shows every difference: 请用构建它的版本运行，或在当前版本上审阅规则后重新发布；`rulebound test {1}` 会列出所有差异
it has no snapshot: 它没有快照
its input or records are now refused: 它的输入或记录现在会被拒绝
its snapshot cannot be read: 它的快照无法读取
fetch the file again, or build it again from its rules; a release is never edited: 请重新获取文件，或从规则重新构建；已发布的版本不可修改
is larger than the limit of {} MB: 超过 {1} MB 的上限
'give a .rbpack file made by `rulebound release`, or a pack''s folder': 请提供 `rulebound release` 生成的 .rbpack 文件，或规则包的文件夹
this is not a release file: 这不是版本文件
has more than the limit of {} entries: 条目超过 {1} 个的上限
it is cut short: 文件被截断
it ends too soon: 文件提前结束
'the release is damaged or was altered: {}': 这个版本已损坏或被改动：{1*}
the entry {} points outside the archive: 条目 {1} 指向压缩包之外
do not use or unzip this file: 请不要使用或解压这个文件
it has `{}` twice: 其中 `{1}` 出现了两次
'`{}` is compressed by a method that releases do not use': '`{1}` 使用了版本文件不采用的压缩方式'
has an entry, `{}`, above the limit of {} MB: 的条目 `{1}` 超过 {2} MB 的上限
unpacks to more than the limit of {} MB: 解压后超过 {1} MB 的上限
the release {}: 这个版本{1!}
check where the file came from: 请核实文件的来源
the intent `{}` was removed: 意图 `{1}` 已被删除
the pack has another kind of contract: 规则包换了另一种契约
the {} contract changed: '{1*}的契约有变化'
'the rule `{}` now fails: {}': 规则 `{1}` 现在会出错：{2*}
now holds: 现在成立
now decides: 现在作出决定
no longer holds: 不再成立
row `{}` {}{}: null
row `{}`: 规则 `{1}`
A number changed, and no input made from the cases is decided otherwise for it: 有数值变了，但根据用例生成的输入都没有因此得到不同的决定
'the pack''s sample records': 规则包的示例记录
no records, so every read fails: 空的记录，因此每次读取都失败
'No records were given: the inputs were replayed on {}.': 没有提供记录：重放输入时使用的是{1*}。
'{}: {}. Add a case that the number decides.': '{1*}：{2*}。请添加一个由该数值决定结果的用例。'
'{} `{}` refitted after: {}': '{1*} `{2}` 已重新拟合，起因：{3*}'
'{}, with {} and {}': '{1!}，含 {2!}和 {3!}'
'{} file': '{1!} 个文件'
'{} files': '{1!} 个文件'
'{} golden case': '{1!} 个基准用例'
'{} golden cases': '{1!} 个基准用例'
golden case: 基准用例
the pack was removed: 规则包已被删除
case {}: 用例 {1}
preset {}: 场景 {1}
'{}s of {}': null
and {} more: 另有 {1!} 项
'{}: {} weights': '{1!}：{2!} 个权重'
'{} of {} weights differ': '{2!} 个权重中有 {1!} 个不同'
'refitted: {}': 已重新拟合：{1*}
'{}, though the examples and synonyms are the same': '{1*}，尽管例句和同义词没有变'
this release is gone: 这个版本已不存在
put the file back: 请把文件放回原处
this file holds {} {}, which is not what its name says: 这个文件的内容是 {1} {2}，与文件名不符
give the file its own name back: 请改回文件原来的名称
restore it from a copy; or move it away, which loses the history, and activate a version again: 请从备份恢复；或把它移走（历史会丢失）后重新启用一个版本
'this file is damaged: {}': 这个文件已损坏：{1*}
'run `rulebound activate {} {} --why "…"`, or name a release file': '请运行 `rulebound activate {1} {2} --why "…"`，或指定一个版本文件'
no release in this folder is active yet: 这个文件夹中还没有启用任何版本
no release was active before {}: '{1} 之前没有启用过任何版本'
no release has been active: 还没有启用过任何版本
name a version instead; `rulebound activate {}` lists them: 请直接指定版本；`rulebound activate {1}` 会列出所有版本
name the folder that `rulebound release PACK --out DIR` wrote to: 请指定 `rulebound release PACK --out DIR` 写入的文件夹
there are no releases in `{}`: '`{1}` 中没有任何版本'
'this file has been replaced since {} activated it: its rules are not the same': '{1} 启用它之后，这个文件被替换过：规则已经不同'
put the original back: 请放回原文件
'name one: {}': 请指定其中一个：{1}
several packs in `{}` have a version {}: '`{1}` 中有多个规则包都有 {2} 版'
' of {}': null
use one of {}: 请从这些中选择：{1}
'`{}` has no release `{}`{}': '`{1}` 没有版本 `{2}`{3}'
a switch must say who made it: 切换版本必须注明操作人
give a name or a team: 请填写姓名或团队
'`trusted_keys` is empty': '`trusted_keys` 为空'
give at least one key, or leave it out: 请至少提供一个密钥，或不设这一项
'give the suite''s folder, relative to pack.yaml': 请给出用例集的文件夹，路径相对于 pack.yaml
'`{}` is a single file': '`{1}` 是单个文件'
name the folder that holds pack.yaml: 请指定 pack.yaml 所在的文件夹
a folder of rules: 规则文件夹
'give the path of a pack''s folder or release, or {}': 请给出规则包文件夹或版本的路径；或者，{1*}
there is no pack at `{}`: '`{1}` 处没有规则包'
name the folder that holds pack.yaml, or make one with `rulebound init DIR`: 请指定 pack.yaml 所在的文件夹，或用 `rulebound init DIR` 新建一个
'`{}` has no {}': '`{1}` 中没有 {2}'
'this leads out of the pack''s folder': 它指向规则包文件夹之外
this folder holds the pack `{}`, and the release is of `{}`: 这个文件夹是规则包 `{1}`，而该版本属于 `{2}`
'name this pack''s own releases': 请指定这个规则包自己的版本
it is not valid JSON: 它不是有效的 JSON
this is {}, and only signed releases load while a trusted key is configured: 这是{1*}，而配置了受信任的密钥之后，只能加载已签名的版本
use a release made with `rulebound release --sign KEY`; to work on rules, unset {}: 请使用 `rulebound release --sign KEY` 生成的版本；如需编辑规则，请取消设置 {1}
