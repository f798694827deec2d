cannot look for {} in a string: 不能在字符串中查找{1*}
can order only numbers or only strings, but met {}: 只能对纯数字或纯字符串排序，却遇到了{1*}
'{} is not a date in the form YYYY-MM-DD': '{1} 不是 YYYY-MM-DD 格式的日期'
each `{}` must be a number, but one is {}: 每个 `{1}` 都必须是数字，但有一个是{2*}
cannot group by `{}`, which is {}: 不能按 `{1}` 分组，它是{2*}
has {} characters to replace, but {} to put in their place: 要替换的字符有 {1} 个，用来替换的却有 {2} 个
write a number in backticks, like `5`, and turn a numeric string into one with `decimal(…)`: 数字请写在反引号中，如 `5`；数字字符串请用 `decimal(…)` 转换
'a filter, `[*]`, `&` or `|` sees only its own item; write `select(list, ''field'', value)` or `lookup(…)`': '过滤器、`[*]`、`&` 和 `|` 只能看到当前这一项；请改用 `select(list, ''field'', value)` 或 `lookup(…)`'
there is no `{}` here: 这里没有 `{1}`
compare it, as in x != `null` or length(x) > `0`; to negate a comparison, write `!(a == b)`: 请写成比较，如 x != `null` 或 length(x) > `0`；对比较取反请写 `!(a == b)`
'{} is {}, but must be true or false': '{1*}是{2*}，但必须是真或假'
'"{}" in double quotes is the name of a field, not text': '双引号中的 "{1}" 是字段名，不是文本'
'write ''{}'' in single quotes': '请用单引号写作 ''{1}'''
without backticks, {} is the name of a field: 不加反引号时，{1} 是字段名
write `{}` with its backticks: 请连同反引号写作 `{1}`
'{} has no field `{}`': '{1*} 没有字段 `{2}`'
'{} is {}, so it has no field `{}`': '{1*}是{2*}，因此没有字段 `{3}`'
write `[0].{}` or `[*].{}`: 请写作 `[0].{1}` 或 `[*].{2}`
remove the field: 请删除这个字段
write `!({})`: 请写作 `!({1})`
'`!` applies only to the first name, not the whole path': '`!` 只作用于第一个名称，而不是整个路径'
'`[…]` needs a list, but this is {}': '`[…]` 需要列表，这里却是{1*}'
use it on a list, or remove it: 请用在列表上，或删除它
'`*` needs an object, but this is {}': '`*` 需要对象，这里却是{1*}'
for a list, write `[*]`: 列表请写 `[*]`
without quotes, {} is the name of a field: 不加引号时，{1} 是字段名
order two numbers or two strings: 只能比较两个数字或两个字符串的大小
'`{}` cannot compare {} with {}': '`{1}` 不能比较{2*}和{3*}'
'strings are ordered letter by letter, so ''10'' comes before ''9''': '字符串按字符逐个比较，所以 ''10'' 排在 ''9'' 前面'
'{} may be a string or a number': '{1*} 可能是字符串，也可能是数字'
wrap it in `decimal(…)`: 请用 `decimal(…)` 把它括起来
compare values of the same type: 请比较同类型的值
'{} never equals {}': '{1*}永远不等于{2*}'
'the value can never be ''{}''': '这个值不可能是 ''{1}'''
give it {}: 请传入{1!}
'`{}` needs {}, but {} is {}': '`{1}` 需要{2*}，而{3*}是{4*}'
convert the items, as in `map(&decimal(@), list)` or `map(&to_string(@), list)`: 请先转换各项，如 `map(&decimal(@), list)` 或 `map(&to_string(@), list)`
'`{}` needs {}, but an item here is {}': '`{1}` 需要{2*}，而这里有一项是{3*}'
'''{}'' is not a number': '''{1}'' 不是数字'
write digits and a point only, like `1234.50`: 请只写数字和小数点，如 `1234.50`
a string never contains {}: 字符串中不可能含有{1*}
'look for text in ''single quotes''': 要查找的文本请写在单引号中
the items of {} have no field `{}`: '{1*} 的各项没有字段 `{2}`'
'write `join('', '', list)`': '请写作 `join('', '', list)`'
name a string, a number or a boolean: 请指定字符串、数字或布尔值
'{} is {}, which cannot be put into text': '{1*}是{2*}，不能放进文本'
a condition: 条件
start with the name of a value; to make a list of numbers, put each in backticks: 请以值的名称开头；要写数字列表，请给每个数字加上反引号
'`@`, `*` and `[…]` have nothing to work on here': '`@`、`*` 和 `[…]` 在这里没有可操作的对象'
'{} on `{}`': '{1!}（位于 `{2}`）'
a filter: 过滤器
it is not Unicode: 它不是 Unicode
use RE2 syntax, which has no look-arounds or back-references: 请使用 RE2 语法，它不支持环视和反向引用
'the pattern is not valid: {}': 正则表达式无效：{1*}
'`message` cannot be used after a dot or a pipe, or once for each item of a list': '`message` 不能用在点号或管道之后，也不能对列表逐项使用'
move it to the outer expression: 请把它移到外层表达式
'write `&&` for ''and''; a single `&` belongs only in `map`, `sort_by`, `min_by` and `max_by`': '“并且”请写 `&&`；单个 `&` 只用于 `map`、`sort_by`、`min_by` 和 `max_by`'
'`&` is not expected here': 这里不应出现 `&`
the placeholder `{}` is {}, which cannot be put into text: 占位符 `{1}` 是{2*}，不能放进文本
a number must be finite, of a size between 1e-400 and 1e100, with at most {} digits: 数字必须是有限值，绝对值在 1e-400 到 1e100 之间，且不超过 {1} 位
'{} is not a number': '{1*} 不是数字'
cannot divide by zero: 不能除以零
'{} is not a whole number': '{1*} 不是整数'
the number of places must be from 0 to {}, not {}: 小数位数必须在 0 到 {1} 之间，不能是 {2}
a list of {}: '{1!}的列表'
did you mean `length`?: 是不是想写 `length`？
there is no function `{}`: 没有函数 `{1}`
'`{}` needs an expression to apply to each item here': '`{1}` 在这里需要一个作用于每一项的表达式'
put `&` before it: 请在它前面加上 `&`
'`{}` needs fixed text here': '`{1}` 在这里需要固定的文本'
'write it out in ''single quotes''': 请直接写在单引号中
'`{}` takes {}, but has {}': '`{1}` 需要 {2*}，现在有 {3} 个'
'give it: {}': 请传入：{1*}
any value: 任意值
'{} or more arguments': 至少 {1!} 个参数
'{} or {} arguments': '{1!} 或 {2!} 个参数'
'1 argument': '1 个参数'
'{} arguments': '{1!} 个参数'
'`{}` needs {}, but got {}': '`{1}` 需要{2*}，得到的却是{3*}'
'`{}` needs {}, but the list holds {}': '`{1}` 需要{2*}，列表中却有{3*}'
'`{}` got a number that is out of range, or text that is not Unicode': '`{1}` 得到的数字超出范围，或文本不是 Unicode'
write `&&`: 请写作 `&&`
write `||`: 请写作 `||`
write `!(…)`, or `!=`: 请写作 `!(…)` 或 `!=`
write `contains(list, value)`: 请写作 `contains(list, value)`
write `==` or `!=`: 请写作 `==` 或 `!=`
write `==`: 请写作 `==`
write `!=`: 请写作 `!=`
write `>=`: 请写作 `>=`
write `<=`: 请写作 `<=`
write `add(a, b)`, or `concat(a, b)` for text: 请写作 `add(a, b)`；拼接文本用 `concat(a, b)`
'write `subtract(a, b)`; a name with a hyphen needs double quotes, as in `a."b-c"`': '请写作 `subtract(a, b)`；带连字符的名称需要双引号，如 `a."b-c"`'
write `multiply(a, b)`: 请写作 `multiply(a, b)`
write `divide(a, b)`: 请写作 `divide(a, b)`
write `if(condition, a, b)`: 请写作 `if(condition, a, b)`
finish it, and close every bracket: 请把它写完，并闭合所有括号
the expression ends too soon: 表达式没有写完
a number needs backticks: 数字需要加反引号
'`{}` is not an operator here': '`{1}` 在这里不是运算符'
look for a missing or extra operator, comma, quote or bracket: 请检查是否缺少或多了运算符、逗号、引号或括号
'`{}` is not expected here': 这里不应出现 `{1}`
add the closing {}: 请补上结束的 {1*}
'put an operator or a comma between values, and text in ''single quotes''': 值之间需要运算符或逗号，文本请写在单引号中
this quoted value cannot be read here: 这里无法读取这个带引号的值
the invisible character U+{}: 不可见字符 U+{1}
type an ordinary space: 请输入普通空格
type the ASCII `{}`: 请输入半角的 `{1}`
'{} is full-width or typographic': '{1*} 是全角或排版用字符'
'put text in ''single quotes'' and a field''s name in "double quotes"': 文本请写在单引号中，字段名请写在双引号中
'{} is not expected outside quotes': 引号之外不应出现 {1*}
'the expression needs more than {} steps: its values are too large': 表达式需要的计算超过 {1} 步：它的值太大
'the run needs more than {} steps: its lists are too long for its rules': 本次运行需要的计算超过 {1} 步：列表对这些规则来说太长
a value is nested more than {} levels deep: 有一个值的嵌套超过 {1} 层
'`{}` has no value here': '`{1}` 在这里没有值'
there is no message `{}`: 没有话术 `{1}`
the expression is empty: 表达式为空
write an expression, or remove it: 请写一个表达式，或删除它
the expression is longer than {} characters: 表达式超过 {1} 个字符
split it into named values: 请拆成几个具名的值
the expression is nested more than {} levels deep: 表达式的嵌套超过 {1} 层
write a smaller value: 请写一个较小的值
'write a number like `0.5`, or `true`, `false` or `null`; text goes in ''single quotes''': 请写数字（如 `0.5`）、`true`、`false` 或 `null`；文本请写在单引号中
what is between these backticks is not JSON: 反引号之间的内容不是 JSON
a slice cannot have a step of 0: 切片的步长不能是 0
leave the step out: 请不要写步长
the text is longer than {} characters: 文本超过 {1} 个字符
split it into several messages: 请拆成几条话术
'write `{{ if(condition, a, b) }}` or `{{ join('', '', list) }}`': '请写作 `{{ if(condition, a, b) }}` 或 `{{ join('', '', list) }}`'
a template has no `{% … %}` statements: 模板不支持 `{% … %}` 语句
'close its quotes and end it with `}}`; for the braces themselves, write `{{ ''{{'' }}`': '请闭合引号并以 `}}` 结束；要显示花括号本身，请写 `{{ ''{{'' }}`'
this placeholder is never closed: 这个占位符没有闭合
a string: 字符串
a boolean: 布尔值
an object: 对象
a value of type {} is not JSON data: '{1} 类型的值不是 JSON 数据'
'{} needs true or false, but got {}': '{1*}需要真或假，得到的却是{2*}'
NaN is not a number that can be compared: NaN 不是可以比较的数字
