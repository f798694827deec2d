the file is longer than the limit of {} characters: 文件长度超过 {1} 个字符的上限
split it into smaller files: 请拆分成较小的文件
with this file, the folder holds more than the limit of {} values: 加上这个文件，文件夹中的值超过 {1} 个的上限
remove what is not needed, and use fewer aliases: 请删除不需要的内容，并少用别名
cannot be changed alone, as when an alias shares it with another place: 无法单独修改，可能是通过别名与别处共用
is not in the file: 不在文件中
is not there to remove: 不存在，无法删除
is not a list: 不是列表
is there already: 已经存在
the top level: 顶层
'the schema cannot be used: {}': 这份模式定义无法使用：{1*}
'the input is not JSON data: {}': 输入不是 JSON 数据：{1*}
send only JSON values: 请只发送 JSON 值
is nested deeper than the limit of {} levels: 嵌套超过 {1} 层的上限
flatten it: 请减少嵌套
holds half of a character (a lone surrogate): 含有半个字符（孤立的代理码元）
send the whole text as UTF-8: 请以 UTF-8 发送完整的文本
is {}, which is not a number that can be compared: 是 {1}，不是可以比较的数字
give a number: 请填写数字
is a Python {}, not a JSON value: 是 Python 的 {1}，不是 JSON 值
give it as text: 请以文本形式给出
true or false: 真或假
the name of a field, or false: 字段名，或 false
'`copies` or `items`': '`copies` 或 `items`'
a list of entries, each with `headings` and perhaps `when`, `unless` and `fix`: 一个列表，每项带有 `headings`，也可以有 `when`、`unless` 和 `fix`
a schema must be a mapping, but this is {}: 模式定义必须是映射，这里却是{1*}
'add `type: object`': '请添加 `type: object`'
'`{}` is not a schema keyword that Rulebound reads, so it would check nothing': Rulebound 不读取模式关键字 `{1}`，它起不到任何检查作用
'`{}` belongs at the top of a schema only': '`{1}` 只能写在模式定义的顶层'
remove it: 请删除它
only JSON Schema 2020-12 is read: 只支持 JSON Schema 2020-12
write `{}`: 请写作 `{1}`
'`{}` must be text': '`{1}` 必须是文本'
put it in quotes: 请加上引号
'`unevaluatedProperties` cannot be used in a schema that has `patternProperties`': 含有 `patternProperties` 的模式定义不能使用 `unevaluatedProperties`
use `additionalProperties`: 请使用 `additionalProperties`
'`{}` must be {}': '`{1}` 必须是{2!}'
correct it: 请更正
move it there: 请把它移到那里
a type cannot be empty: 类型不能为空
'write ''null'' in quotes': '请给 ''null'' 加上引号'
a type cannot be {}: 类型不能是{1*}
'`{}` is outside this schema, and other files and addresses are never read': '`{1}` 在这份模式定义之外，而其他文件和网址一律不读取'
'copy the definition under `$defs`, and write ''#/$defs/name''': '请把定义复制到 `$defs` 下，并写作 ''#/$defs/name'''
define it under `$defs`: 请在 `$defs` 下定义它
this schema has no definition at `{}`: 这份模式定义在 `{1}` 处没有定义
another part of this schema has the anchor {}: 这份模式定义的另一处已有锚点 {1}
correct it; look-arounds and back-references are not available: 请更正；不支持环视和反向引用
'the pattern cannot be used: {}': 这个正则表达式无法使用：{1*}
'{} is not valid in a schema: {}': '{1*} 不能用在模式定义中：{2*}'
'put it in quotes: an unquoted `#` starts a comment': '请加上引号：没有引号的 `#` 表示注释开始'
this `$ref` leads back to itself, or through too many others: 这个 `$ref` 绕回了自身，或经过的引用太多
write the definition out: 请把定义直接写出来
add `{}`: 请添加 `{1}`
'`{}` is missing': 缺少 `{1}`
'{} needs {}': '{1!}需要 {2*}'
add one of them: 请添加其中一个
this key {}: 这个键{1*}
'`{}` needs `{}` beside it': '`{1}` 需要与 `{2}` 一起使用'
add it: 请补上
'{} is not a known key here': '{1*} 不是这里可用的键'
an empty key: 空键
a number: 数字
a whole number: 整数
'`true` or `false`': '`true` 或 `false`'
a list: 列表
a mapping of keys to values: 键值映射
at least: 至少
at most: 至多
a real date, written as 2025-01-31: 真实的日期，写法如 2025-01-31
'a date and time, written as 2025-01-31T09:30:00Z': '日期和时间，写法如 2025-01-31T09:30:00Z'
an email address: 电子邮箱地址
'a full address, such as https://example.com/page': '完整的网址，例如 https://example.com/page'
a mapping: 映射
must be {} {}, but is {}: null
is {}, which is not allowed here: 是{1*}，这里不允许
must not be empty: 不能为空
fill it in: 请填写
'{} {}{}, but has {}': null
must have at least {}: 至少要有 {1*}
add {} more: 请再添加 {1} 个
must have at most {}: 最多只能有 {1*}
the text {}: 文本 {1!}
must be {}, but is {}: 必须是{1*}，现在却是{2*}
give it a value, or leave it out: 请给它一个值，或不写这一项
'text that holds `: ` needs quotes: write {}': '含有 `: ` 的文本需要引号：请写作 {1}'
if it is meant as text, put it in quotes: 如果它是文本，请加上引号
write each item on its own line after `- `, or all of them in `[…]`: 请把每一项单独写一行并以 `- ` 开头，或全部写在 `[…]` 中
'write it as `key: value` pairs': '请写成 `key: value` 的形式'
write `true` or `false`, without quotes: 请写 `true` 或 `false`，不加引号
leave it out: 请不要写这一项
write it in plain digits, such as {}, without quotes: 请直接写数字，例如 {1*}，不加引号
'0.5 or 12': '0.5 或 12'
cannot be {}: 不能是{1!}
must be `{}`, but is {}: 必须是 `{1}`，现在却是{2*}
must not be blank: 不能留空
'{} It must match `{}`': '{1*}必须符合 `{2}`'
is {}, which does not have the right form: 是{1*}，格式不正确
is {}, which is not a valid {}: 是{1*}，不是有效的 {2}
give {}: 请填写{1!}
must be a multiple of {}, but is {}: 必须是 {1} 的倍数，现在却是 {2}
repeats an earlier item ({}): 与前面的一项重复（{1*}）
remove one of them: 请删除其中一个
give only one of {}: '{1} 中只能写一个'
fits more than one of the forms that are allowed: 同时符合多种允许的形式
' together with ': null
must not have {}: 不能有 {1*}
does not have the items that it needs: 缺少必需的项
'`{}` has a currency, but this is no amount of money': '`{1}` 带有币种，但这不是金额'
write the number alone: 请只写数字
'`{}` is also the {} of {}': '`{1}` 同时也是 {3} 的 {2}'
list each {} once: 每个 {1} 只能列出一次
write it like 1250.00: 写法如 1250.00
'a space must follow the `:`': '`:` 后面必须有一个空格'
'write `{}: …`': '请写作 `{1}: …`'
a space must follow the `-`: '`-` 后面必须有一个空格'
write `- …`: 请写作 `- …`
this is a full-width or special space (U+{}), which YAML reads as text: 这是全角或特殊空格（U+{1}），YAML 会把它当作文本
replace it with ordinary spaces: 请换成普通空格
type `{}{}` with the keyboard in English mode: 请切换到英文输入法，输入 `{1}{2}`
'`{}` is full-width punctuation, which YAML does not read as `{}`': '`{1}` 是全角标点，YAML 不会把它当作 `{2}`'
a backtick: 反引号
YAML reads it as a tag, and would drop it: YAML 会把它当作标签而丢弃
YAML reads it as its own syntax: YAML 会把它当作语法符号
'a value that starts with {} needs quotes: {}': 以{1*}开头的值需要引号：{2*}
write {}: 请写作 {1}
put the whole value in single quotes: 请给整个值加上单引号
the invisible character U+{} is not allowed in YAML: YAML 不允许不可见字符 U+{1}
delete it, or retype the line: 请删除它，或重新输入这一行
YAML does not allow a tab for indenting: YAML 不允许用制表符缩进
replace it with spaces: 请换成空格
put this item in single quotes: 请给这一项加上单引号
the value goes on after its closing quote: 引号结束之后还有内容
'a value that holds `: ` needs quotes': '含有 `: ` 的值需要引号'
a comma is missing here: 这里缺少逗号
separate the pairs with `, `: 请用 `, ` 分隔各对键值
inside double quotes a backslash starts an escape, and this is not one: 双引号内的反斜杠表示转义，而这里不是有效的转义
use single quotes, which keep backslashes as typed: 请改用单引号，其中的反斜杠会原样保留
this quote is never closed: 这个引号没有闭合
add the closing quote: 请补上结束的引号
inside brackets, a value that holds `{}` needs quotes, or a bracket above is not closed: 括号内含有 `{1}` 的值需要引号，也可能是上面有括号没有闭合
put the value in quotes, or close the bracket: 请给这个值加上引号，或闭合括号
this bracket is never closed, or a comma is missing inside it: 这个括号没有闭合，或括号内缺少逗号
separate the items with `, ` and close the bracket: 请用 `, ` 分隔各项，并闭合括号
'this line has no `: ` after its key': '这一行的键后面没有 `: `'
'write `key: value`, or `- item`': '请写作 `key: value` 或 `- item`'
'start it in the same column as its neighbours, and check that the line above has its `:`': '请让它与相邻的行对齐，并检查上一行是否漏了 `:`'
this line does not line up with the lines above it: 这一行与上面的行没有对齐
'this is not valid YAML: {}': 这不是有效的 YAML：{1*}
the text holds half of a character: 文本中含有半个字符
retype it: 请重新输入
'`---` starts a second document, and a file holds only one': '`---` 表示第二份文档开始，而一个文件只能有一份'
remove it, or split the file: 请删除它，或拆分文件
the file holds more than the limit of {} values: 文件中的值超过 {1} 个的上限
'{} or, if this is one item, put it in quotes': '{1*}；如果这只是一项，请加上引号'
the key `{}` appears twice here, so one of its values would be lost: 键 `{1}` 在这里出现了两次，其中一个值会丢失
remove one, or merge the two: 请删除一个，或把两处合并
a key must be text, not a list or a mapping: 键必须是文本，不能是列表或映射
put the text in quotes: 请给文本加上引号
'`<<` copies the keys of a mapping, and this is not one': '`<<` 用来复制映射的键，而这里不是映射'
'write `<<: *name`': '请写作 `<<: *name`'
'{} or, for an alias, mark a value above with `&{}`': '{1*}；如果是别名，请先在上面用 `&{2}` 标记一个值'
the alias `*{}` is inside the value that it stands for, which would never end: 别名 `*{1}` 位于它所代表的值之内，会无限展开
write the value out: 请把值直接写出来
the aliases in this file stand for more than the limit of {} values: 这个文件中的别名展开后，值超过 {1} 个的上限
use fewer aliases inside aliases: 请少在别名中嵌套别名
lists and mappings are nested deeper than the limit of {} levels: 列表和映射的嵌套超过 {1} 层的上限
flatten the structure: 请减少嵌套
