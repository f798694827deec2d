save the file as UTF-8; with `serve --encoding` or `load(encoding=…)`, you can name its encoding instead: 请把文件保存为 UTF-8；也可以用 `serve --encoding` 或 `load(encoding=…)` 指定编码
the pack `{}` uses no records: 规则包 `{1}` 不使用记录
leave them out: 请不要提供记录
the approval `{}` is listed twice: 审批 `{1}` 列出了两次
keep one entry: 请只保留一条
'{} different records have {}': 有 {1} 条不同的记录都是 {2}
