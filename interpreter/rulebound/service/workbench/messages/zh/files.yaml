"{}\n  fix: {}": "{1*}\n  建议：{2*}"
this {} has format {}, and this Rulebound reads up to format {}: 这个{1*}是格式 {2}，而当前的 Rulebound 最高只能读取格式 {3}
upgrade Rulebound: 请升级 Rulebound
use one of {}{}: 请从这些中选择：{1}{2}
free some space on the disk, and try again: 请腾出一些磁盘空间后重试
close the file in other programs, and check that you may write to its folder: 请在其他程序中关闭该文件，并确认你有权写入它所在的文件夹
choose a folder that is not read-only: 请选择一个可写的文件夹
give the name of a file, not of a folder: 请给出文件名，而不是文件夹名
the file could not be written ({}), and is left as it was: 文件未能写入（{1*}），内容保持原样
check the path, and try again: 请检查路径后重试
save the file as UTF-8: 请把文件保存为 UTF-8
'save the file as UTF-8 (in Excel: CSV UTF-8), or name its encoding, as in `--encoding gbk`': 请把文件保存为 UTF-8（Excel 中选“CSV UTF-8”），或指定编码，如 `--encoding gbk`
the file could not be read as text in UTF-8, UTF-16, GBK or Windows-1252: 无法按 UTF-8、UTF-16、GBK 或 Windows-1252 读取这个文件
give `--encoding` a name such as utf-8, utf-16, gbk, big5, shift_jis or windows-1252: 请给 `--encoding` 一个编码名，如 utf-8、utf-16、gbk、big5、shift_jis 或 windows-1252
there is no text encoding called `{}`: 没有名为 `{1}` 的文本编码
this line is cut short, holds binary data, or is not in the encoding that the file is read in: 这一行被截断、含有二进制数据，或与读取文件所用的编码不符
the file is larger than the limit of {} MB: 文件超过 {1} MB 的上限
there is no such file: 没有这个文件
it is a folder: 它是一个文件夹
'the file cannot be read: {}': 无法读取文件：{1*}
check the path: 请检查路径
there are {} files here, past the limit of {}: 这里有 {1} 个文件，超过 {2} 个的上限
join small files into larger ones: 请把小文件合并成较大的文件
the files here are together larger than the limit of {} MB: 这里的文件合计超过 {1} MB 的上限
remove what is not needed; the largest is `{}`: 请删除不需要的内容；最大的是 `{1}`
'this file''s name is not UTF-8, as happens when a zip file from another system is unpacked': 这个文件的名称不是 UTF-8，解压来自其他系统的 zip 文件时常会这样
rename the file: 请给文件改名
there are more than the limit of {} lists and objects here: 这里的列表和对象超过 {1} 个的上限
split it into smaller parts: 请拆成较小的部分
there is more text after the value: 值的后面还有多余的文本
Expecting value: null
'this is not valid JSON: {}': 这不是有效的 JSON：{1*}
lists and objects are nested deeper than the limit of {} levels: 列表和对象的嵌套超过 {1} 层的上限
this text holds half of a character: 这段文本含有半个字符
retype the text: 请重新输入这段文本
the key {} appears twice here, so one of its values would be lost: 键 {1} 在这里出现了两次，其中一个值会丢失
'`{}` is not a number that can be compared': '`{1}` 不是可以比较的数字'
give an ordinary number, or null: 请填写普通的数字或 null
'`{}` has more digits than a JSON number keeps': '`{1}` 的位数超过了 JSON 数字能保留的精度'
round it to 15 digits or, for an amount, put it in quotes: 请保留 15 位以内；如果是金额，请加上引号
it is empty: 内容为空
give a value, such as {}: 请填写一个值，例如 {1}
it ends before its value does: 值还没有写完，内容就结束了
check that nothing was cut off, and close each bracket: 请检查内容是否被截断，并闭合所有括号
a text is not closed on its line: 有一段文本没有在本行闭合
add the closing quote; write a line break as \n: 请补上结束的引号；换行请写作 \n
a text holds a tab or another control character: 有一段文本含有制表符或其他控制字符
write a tab as \t: 制表符请写作 \t
a backslash starts an escape, and this is not one: 反斜杠表示转义，而这里不是有效的转义
write a backslash as \\: 反斜杠请写作 \\
'`{}` is full-width or typographic punctuation': '`{1}` 是全角或排版用标点'
retype it with the keyboard in English mode: 请切换到英文输入法重新输入
there is a comma after the last item: 最后一项后面多了逗号
remove the comma: 请删除这个逗号
it has a comment: 其中有注释
remove the comment: 请删除注释
keys and texts need double quotes: 键和文本都需要双引号
'write {"key": "text"}': '请写作 {"key": "text"}'
a `{}` is missing here: 这里缺少 `{1}`
'add it; inside a text, write a quote as \"': '请补上；文本中的引号请写作 \"'
a value is expected here: 这里应该有一个值
give text in double quotes, a number, true, false or null: 请填写带双引号的文本、数字、true、false 或 null
this line is longer than the limit of {} MB: 这一行超过 {1} MB 的上限
put each entry on its own line: 请每行只写一条
standard input: 标准输入
save it as JSON Lines, one entry on each line, which may be of any length: 请保存为 JSON Lines，每行一条，文件长度不限
'Expecting '','' delimiter': null
unexpected end of data: null
is never closed, so the rows below would be swallowed: 没有闭合，下面的行会被并入其中
closes before the end of its cell: 在单元格结束之前就闭合了
'put the whole cell in quotes, and double each quote inside it: "a ""quoted"" word"': '请给整个单元格加上引号，其中的引号要写两次："他说""你好"""'
a quote that opens on this line {}: 这一行开始的引号{1*}
the columns {} could each be `{}`: '{1*} 这几列都可能是 `{2}`'
rename or remove one: 请给其中一列改名，或删除它
add a header row with {}, and rows below it: 请添加含有 {1*} 的表头，并在下面填写数据
the file is empty: 文件为空
there is no column `{}`; the header seems to be {}: 没有 `{1}` 列；表头似乎是 {2*}
name the column {} in a header row: 请在表头中把这一列命名为 {1*}
this header has rows of data above it, which would be lost: 表头上方还有数据行，这些行会丢失
move the header to the top or, if those rows are titles, leave an empty row below them: 请把表头移到最上方；如果那些行是标题，请在它们下面留一个空行
a sheet holds {} rows, and there are more: 一张工作表最多容纳 {1} 行，而数据更多
a cell holds {} characters, and a text in row {} has more: 一个单元格最多容纳 {1} 个字符，而第 {2} 行有一段文本更长
write a .csv file instead: 请改为写入 .csv 文件
the file is an old or password-protected Office document: 这是旧格式或带密码的 Office 文档
save it as .xlsx or as CSV UTF-8, with no password: 请保存为不带密码的 .xlsx 或 CSV UTF-8
cell {} holds the error {}: 单元格 {1} 含有错误 {2}
correct its formula, or type the value in: 请更正它的公式，或直接输入值
give the workbook as a file, not through a pipe: 请以文件形式提供工作簿，不要通过管道
'{} (column {})': '{1*}（第 {2} 列）'
column {}: 第 {1} 列
this row has {} cell{}, but the header has {}: 这一行有 {1} 个单元格，而表头有 {3} 个
put double quotes around each cell that holds the separator, or give the extra column a heading: 请给含有分隔符的单元格加上双引号，或给多出的列加上表头
add the missing cells, put double quotes around a cell that spans lines, or remove the row: 请补上缺少的单元格、给跨行的单元格加上双引号，或删除这一行
the file is not an Excel workbook (.xlsx), or is damaged: 这个文件不是 Excel 工作簿（.xlsx），或已损坏
save it again as .xlsx or as CSV UTF-8: 请重新保存为 .xlsx 或 CSV UTF-8
holds the error {}: 含有错误 {1}
holds a formula that has never been calculated: 含有从未计算过的公式
open the workbook in a spreadsheet, and save it: 请用电子表格软件打开工作簿并保存
holds a number longer than the {} digits that a spreadsheet keeps: 含有的数字超过了电子表格能保留的 {1} 位
format the column as text, and enter the number again: 请把这一列设为文本格式，再重新输入
the workbook unpacks to {} MB, past the limit of {} MB: 工作簿解压后有 {1} MB，超过 {2} MB 的上限
save the sheet as CSV UTF-8: 请把工作表保存为 CSV UTF-8
' and {} more': null
