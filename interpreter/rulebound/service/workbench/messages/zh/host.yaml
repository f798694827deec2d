HTTP_PROXY, HTTPS_PROXY, ALL_PROXY or NO_PROXY has a value that cannot be used: HTTP_PROXY、HTTPS_PROXY、ALL_PROXY 或 NO_PROXY 的值无法使用
name an http, https or socks5 proxy, or unset the variable: 请指定 http、https 或 socks5 代理，或取消这个变量
save the file as UTF-8; with `serve --encoding` or `load(encoding=…)`, you can name its encoding instead: 请把文件保存为 UTF-8；也可以用 `serve --encoding` 或 `load(encoding=…)` 指定编码
the pack `{}` uses no records: 规则包 `{1}` 不使用记录
leave them out: 请不要提供记录
'A record is set aside, and reads that need it fail: {}': 有一条记录被搁置，需要它的读取会失败：{1*}
In all, {} are set aside.: 共有 {1*}被搁置。
'{} record': '{1!} 条记录'
'{} records': '{1!} 条记录'
'{} different records have {}': 有 {1} 条不同的记录都是 {2}
the approval `{}` is listed twice: 审批 `{1}` 列出了两次
keep one entry: 请只保留一条
