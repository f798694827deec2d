'send `Authorization: Bearer TOKEN`, or open the link that `rulebound serve` printed': '请发送 `Authorization: Bearer TOKEN`，或打开 `rulebound serve` 给出的链接'
this needs a token: 这个操作需要令牌
'default-src ''none''; script-src ''self''; style-src ''self''; img-src ''self''; connect-src ''self''; form-action ''self''; base-uri ''none''; frame-ancestors ''none''': null
'if this is the service''s name, start it with `--allow-host NAME` and `--tokens FILE`': 如果这是服务的域名，请在启动时加上 `--allow-host NAME` 和 `--tokens FILE`
the service does not answer to this Host: 服务不响应这个主机名
token {}: null
this is more than the limit of {} requests a second: 超过了每秒 {1} 次请求的上限
slow down, or raise `--rate-limit`: 请放慢速度，或提高 `--rate-limit`
this token is not known: 无法识别这个令牌
'send `Authorization: Bearer TOKEN`': '请发送 `Authorization: Bearer TOKEN`'
a page of another site may not send this: 其他网站的页面不能发送这个请求
call the API from a server: 请从服务器调用 API
'call the API from a server, or start the service with `--allow-origin` and the page''s origin': 请从服务器调用 API，或在启动服务时用 `--allow-origin` 指定页面的源
'only JSON is accepted: no upload, image, audio, video, form or compressed body': 只接受 JSON，不接受上传文件、图片、音频、视频、表单或压缩的内容
'send the header `Content-Type: application/json`': '请发送请求头 `Content-Type: application/json`'
the request is larger than the limit of {} bytes: 请求超过 {1} 字节的上限
send less at once: 请减少一次发送的内容
'give a scheme and a host, with no path and no `*`, such as https://help.example.org': '请给出协议和主机名，不带路径和 `*`，例如 https://help.example.org'
'`{}` is not an origin': '`{1}` 不是一个源'
the service cannot reach its database: 服务无法连接数据库
try again shortly: 请稍后重试
'/openapi.json lists the routes': '/openapi.json 列出了所有接口'
this is a fault in Rulebound: 这是 Rulebound 自身的故障
'the service''s log has the details': 详情见服务的日志
this pack is named `{}`, but it is being served as `{}`: 这个规则包名为 `{1}`，却正以 `{2}` 的名称提供服务
restart the service, or undo the change: 请重启服务，或撤销改动
both `{}` and `{}` hold a pack named `{}`: '`{1}` 和 `{2}` 都含有名为 `{3}` 的规则包'
serve one of them: 请只加载其中一个
none of these packs uses records: 这些规则包都不使用记录
leave `--records` out: 请去掉 `--records`
'nothing would answer these reads of {}: {}': '{1} 的这些读取没有数据来源：{2}'
bind them too, or give `--records FILE`; sample records are not used beside real systems: 请把它们也绑定，或提供 `--records FILE`；连接真实系统时不使用示例记录
no pack `{}` is served here: 这里没有加载规则包 `{1}`
'{} is served from releases, and has no rules to edit': '{1} 来自已发布的版本，没有可编辑的规则'
serve its folder: 请用它的文件夹启动服务
'write it like sqlite:///state/rulebound.sqlite or postgresql://user@host/database': '写法如 sqlite:///state/rulebound.sqlite 或 postgresql://user@host/database'
another write does not end: 另一次写入迟迟没有结束
'check that it is running, that it is Rulebound''s own, and that its disk has room': 请确认它正在运行、属于 Rulebound，且磁盘还有空间
'the database {} cannot be used: {}': 数据库 {1} 无法使用：{2*}
it does not answer: 它没有响应
the database {} was made by a newer Rulebound, or by another program: 数据库 {1} 由更新的 Rulebound 或其他程序创建
upgrade Rulebound, or name another database: 请升级 Rulebound，或换一个数据库
'the database''s address is not a URL': 数据库的地址不是 URL
the database must be an SQLite file or PostgreSQL: 数据库必须是 SQLite 文件或 PostgreSQL
'install it with `pip install ''psycopg[binary]''`': '请用 `pip install ''psycopg[binary]''` 安装'
PostgreSQL needs the psycopg driver: PostgreSQL 需要 psycopg 驱动
'this pack''s memory has no such change': 这个规则包的记忆中没有这条改动
this correction is already undone: 这条纠正已经撤销
this change is itself an undo: 这条改动本身就是一次撤销
to bring a correction back, make it again: 要恢复一条纠正，请重新提交它
it gave no answer in {} seconds: 它在 {1} 秒内没有响应
activate a version instead: 请直接启用一个版本
no release was active before this one: 在这个版本之前没有启用过任何版本
the database already has other rules as {} {}: 数据库中的 {1} {2} 已经是另一份规则
release these under a new version: 请用新的版本号发布
releases of {}: null
'{} has no release `{}`': '{1} 没有版本 `{2}`'
this key was first sent with another input: 这个键首次发送时带的是另一份输入
give each request a key of its own: 请给每个请求单独的键
the first request with this key has started a write, and has no reply: 使用这个键的首次请求已开始写入，还没有回复
ask again shortly; if it was cut off, the review queue gets an item: 请稍后再试；如果它中断了，审核队列会收到一个事项
the queue has no such item: 队列中没有这个事项
it may be past the retention period: 它可能已超过保留期限
this item was already {} by {}: 这个事项已由 {2} 处理，结果是：{1*}
the log has no such run: 日志中没有这次运行
the run log cannot be written: 运行日志无法写入
writes of {}: null
a stored write to `{}` does not fit the records of version {}: 已存储的一条 `{1}` 写入不符合 {2} 版的记录格式
make the contract accept it: 请让契约接受它
this needs the role {}, which the token of {} does not have: 这个操作需要{1*}角色，而 {2} 的令牌没有
use another token, or add the role to the tokens file: 请换一个令牌，或在令牌文件中添加该角色
other machines could reach the service at {}, so it needs configured tokens: 其他机器可以通过 {1} 访问服务，因此必须配置令牌
add `--tokens FILE`; docs/operations.md shows the file: 请加上 `--tokens FILE`；文件格式见 docs/operations.md
'{} has the same token': '{1} 使用了相同的令牌'
give each their own: 请给每人单独的令牌
only a reviewer can grant approvals: 只有审核员才能批准申请
'add `roles: [reviewer]`': '请添加 `roles: [reviewer]`'
this question is blocked, and nothing is learnt from a blocked question: 这个问题已被拦截，被拦截的问题不会写入记忆
'{} has no intents to label questions with': '{1} 没有可用来标注问题的意图'
export inputs.jsonl instead: 请改为导出 inputs.jsonl
'{} is served from one release file': '{1} 来自单个版本文件'
serve the folder that holds it: 请用它所在的文件夹启动服务
this item can only be {}: 这个事项的结果只能是{1*}
this request is for the approval role {}, which the token of {} does not have: 这项申请需要审批角色 {1}，而 {2} 的令牌没有
leave it to someone who has that role: 请留给具备该角色的人处理
only a handoff with an intent can teach the memory: 只有标注了意图的转人工事项才能纠正记忆
this cannot be decided together with other items: 这个事项不能与其他事项一起处理
open it, and decide it there: 请打开它，单独处理
the service cannot reach its database, so no one has been told yet: 服务无法连接数据库，因此还没有通知任何人
show the advice, and try again shortly: 请先显示建议，稍后重试
other runs keep changing the records that this one reads: 其他运行在不断改动本次运行要读取的记录
memory of {}: null
'{} keeps no memory': '{1} 不保存记忆'
add the question as an example instead: 请改为把问题添加为例句
resolve it without correcting the memory: 请不纠正记忆，直接标记为已处理
reject the correction: 请驳回这条纠正
this question is blocked, or has no word to remember: 这个问题已被拦截，或没有可记住的词
noopener noreferrer: null
use a token from the tokens file or, without one, the link that the service printed when it last started: 请使用令牌文件中的令牌；没有令牌文件时，请使用服务最近一次启动时给出的链接
"a row can never decide, since the rows above it take all its cases": 有一行永远不会生效，因为它的情形已全部被上面的行覆盖
"move it up, or remove it": 请把它上移，或删除它
"the pack is being served as `{}`, and cannot be renamed here": 规则包正以 `{1}` 的名称提供服务，不能在这里改名
"put the name back": 请改回原来的名称
"here, `suite` can only be changed to a folder inside the pack": 在这里，`suite` 只能改为规则包内的文件夹
"write `suite: golden`, or put it back": "请写成 `suite: golden`，或改回原值"
