# yaml-language-server: $schema=../../../schemas/knowledge.schema.json
nodes:
  - id: param.read-detail
    text: 参数出错时先读应答里的 detail：field 指出是哪个参数（body 中的用 JSON Pointer 表示），value 是传入值，issue 是原因。
    source: basic-rules-detail
    asks:
      - 参数错误怎么排查
      - 返回 400 怎么知道哪个字段不对
      - 报错里的 detail、field 是什么意思
      - 下单提示参数非法
      - 怎么定位是哪个参数有问题
      - How do I find which parameter is invalid?
      - 400 bad request on order creation
      - 请求被打回说参数有误，看不出错在哪
      - 照着文档传的，还是说参数校验不通过
      - 返回输入源映射到字段规则校验失败
      - 接口只说缺少必填参数，没说是哪一个
      - Invalid request, but which field?
      - How to debug a parameter error?
      - 下单老是 400，该从哪里入手
      - 说请求不符合参数格式，怎么找原因
      - PHP 的 Guzzle 抛 400 Bad Request
      - axios 下单 status code 400 怎么看详情
      - 报错里 /amount/total 这种路径指什么
      - 送出的栏位验证没过，想知道哪一栏
      - A required parameter is missing
      - Order fails field validation

  - id: param.amount
    text: 下单金额 amount.total 按分计，最小为 1；传 0 会得到 PARAM_ERROR。
    source: troubleshooting
    asks:
      - 金额单位是分还是元
      - total 能传小数 0.01 吗
      - 0 元订单可以下单吗
      - 最低支付金额是多少
      - 传了 100 结果只收了 1 块钱
      - Is the amount in cents or yuan?
      - What is the minimum amount?
      - 九块九的商品，金额字段该写多少
      - 下单价钱要不要先乘以一百
      - 金额带小数点被接口拒了
      - 免费商品传零元，说低于最小值
      - Can the total be a decimal?
      - Is a zero amount order allowed?

  - id: param.time-format
    text: time_expire 等时间要写成带时区的 RFC 3339 形式，如 2026-03-01T10:30:00+08:00。
    source: troubleshooting
    asks:
      - time_expire 格式怎么写
      - 时间参数提示格式不正确
      - 日期要带时区吗
      - 过期时间传 yyyy-MM-dd HH:mm:ss 报错
      - rfc3339 时间给个例子
      - What date time format does the API expect?
      - 订单截止时间传时间戳被说不合法
      - 日期中间的 T 和末尾 +08:00 必须有吗
      - 失效时间字段解析不了，正确写法是啥
      - v2 的 yyyyMMddHHmmss 在 v3 还能用吗
      - Is time_expire ISO 8601?
      - Do date fields need a timezone?

  - id: param.content-type
    text: 除图片上传外，v3 请求的 Content-Type 和 Accept 都要设成 application/json，并且只能走 HTTPS。
    source: basic-rules
    asks:
      - Content-Type 应该设成什么
      - 提示 Accept 头不正确
      - v3 能用 XML 或表单提交吗
      - 接口能用 http 调吗
      - 请求头缺少 Accept
      - Which Content-Type and Accept headers are required?
      - 调 v3 下单返回 415 媒体类型不支持
      - 用 x-www-form-urlencoded 提交被拒
      - curl 调 v3 要声明内容类型是 JSON 吗
      - 返回 406，说 Accept 头有问题
      - 415 Unsupported Media Type on v3
      - Must v3 requests be sent as JSON?

  - id: param.charset
    text: v3 只接受 UTF-8 中一到三字节的字符，四字节及以上的字符不能出现在参数里。
    source: basic-rules
    asks:
      - 商品描述带 emoji 表情下单失败
      - 参数支持什么字符编码
      - description 里有生僻字报错
      - 能用 GBK 编码吗
      - 昵称里的特殊字符提示不是合法 UTF-8
      - Can parameters contain emoji?
      - 商品名里有个笑脸符号就下不了单
      - attach 里放了表情包图标被拒
      - 下单参数能用 utf8mb4 的字吗
      - 品名含罕见字，接口说字元不合法
      - Is 4-byte Unicode allowed in fields?
      - Order rejected for invalid UTF-8

  - id: param.null
    text: 参数值不能写 null。
    source: basic-rules
    volatile: true
    reviewBy: 2027-06-30
    note: 服务商版的同名文档写的是值为 null 的键可以省略；不用的字段不传，两边都满足。
    asks:
      - 参数可以传 null 吗
      - 选填字段没有值怎么传
      - 序列化出来有空值字段被拒
      - 不用的字段要不要去掉
      - 可选项传 None 报错
      - Can optional fields be null?
      - Jackson 把没赋值的属性也输出了，被拒
      - Go 结构体没加 omitempty 传出了 nil
      - 非必填参数置空好还是干脆不传
      - 请求 JSON 里带着 null 就说参数有误
      - Should I omit unset parameters?
      - Null values in the body get rejected

  - id: param.extra-fields
    text: “参数中含有非法的额外参数”表示请求体带了该接口没定义的字段；删掉它们，并确认没有把 v2 的参数结构用到 v3。
    source: troubleshooting
    codes: ["非法的额外参数"]
    asks:
      - 提示含有非法的额外参数
      - 多传了文档里没有的字段
      - 请求中含有未定义的参数
      - 把 v2 的参数搬到 v3 报错
      - body 里能加自定义字段吗
      - Request rejected for unknown extra fields
      - 请求里多塞了一个自己的属性就被拒
      - 接口说有不认识的多余参数
      - v3 下单还带着 trade_type 被打回
      - 报文里有文档未定义的栏位要删吗
      - Unexpected parameter in the body
      - Can I add my own keys to the body?

  - id: param.out-trade-no
    text: 商户订单号 out_trade_no 长 6 到 32 位，字符限数字、字母和 _ - *，同一商户号内不可重复。
    source: close-order-2020
    volatile: true
    reviewBy: 2027-06-30
    note: APIv2 及部分接口允许的符号不同，以所调接口的文档为准。
    asks:
      - 商户订单号有什么格式要求
      - out_trade_no 最长多少位
      - 订单号能带哪些符号，中文行吗
      - UUID 做订单号太长报错
      - 单号生成规则，最短几位
      - What length and characters can out_trade_no have?
      - 我们的单号有 36 位，接口说超长
      - 订单编号里带井号或点号行不行
      - 自增 id 才三位数，当单号嫌太短
      - 商户单号不符合规则，该怎么起
      - Order number is too long
      - Can a UUID be the out_trade_no?

  - id: code.param-error
    text: PARAM_ERROR（HTTP 400）：参数不合法。处理：按应答里指出的字段修正后再发。
    source: http-status
    codes: ["PARAM_ERROR"]
    asks:
      - 返回 PARAM_ERROR 怎么办

  - id: code.invalid-request
    text: INVALID_REQUEST（HTTP 400）：请求不符合 APIv3 接口规则，或属无效请求。处理：读应答的详细信息，对照接口规则修改。
    source: close-order
    codes: ["INVALID_REQUEST"]
    asks:
      - INVALID_REQUEST 无效请求是什么意思

  - id: code.mch-not-exists
    text: MCH_NOT_EXISTS（HTTP 400）：没有这个商户号。处理：核对商户号。
    source: close-order
    codes: ["MCH_NOT_EXISTS"]
    asks:
      - MCH_NOT_EXISTS 商户号不存在
      - 提示商户不存在

  - id: code.lack-params
    text: LACK_PARAMS（APIv2）：必填参数不全。处理：补齐参数。
    source: wxjava-codes
    codes: ["LACK_PARAMS"]
    asks:
      - 返回 LACK_PARAMS
      - v2 提示缺少必填参数

  - id: code.xml-format-error
    text: XML_FORMAT_ERROR（APIv2）：XML 报文格式不对。处理：修正报文。
    source: wxjava-codes
    codes: ["XML_FORMAT_ERROR"]
    asks:
      - 返回 XML_FORMAT_ERROR
      - 提示 XML 格式错误

  - id: code.268435461
    text: 268435461（Request-ID 尾码）：参数非法。处理：查金额单位、时间格式、必填项和不可见字符。
    source: troubleshooting
    codes: ["268435461"]
    asks:
      - Request-ID 尾码 268435461

  - id: code.270924358
    text: 270924358（Request-ID 尾码）：带了未定义的参数。处理：删掉接口文档之外的字段。
    source: troubleshooting
    codes: ["270924358"]
    asks:
      - Request-ID 尾码 270924358

  - id: code.268435464
    text: 268435464（Request-ID 尾码）：参数值越界。处理：查金额范围和字符串长度。
    source: troubleshooting
    codes: ["268435464"]
    asks:
      - Request-ID 尾码 268435464

edges:
  - from: api.invalid_parameter
    relation: answered_by
    to:
      - param.read-detail
      - param.amount
      - param.time-format
      - param.content-type
      - param.charset
      - param.null
      - param.extra-fields
      - param.out-trade-no
    weight: 1
  - from: api.invalid_parameter
    relation: has_error_code
    to:
      - code.param-error
      - code.invalid-request
      - code.mch-not-exists
      - code.lack-params
      - code.xml-format-error
      - code.268435461
      - code.270924358
      - code.268435464
    weight: 1
  - from: code.param-error
    relation: explained_by
    to: param.read-detail
    weight: 0.9
  - from: code.invalid-request
    relation: explained_by
    to:
      - param.read-detail
      - param.content-type
    weight: 0.9
  - from: code.268435461
    relation: explained_by
    to:
      - param.amount
      - param.time-format
    weight: 0.9
  - from: code.270924358
    relation: explained_by
    to: param.extra-fields
    weight: 0.9
  - from: code.268435464
    relation: explained_by
    to:
      - param.amount
      - param.out-trade-no
    weight: 0.9
  - from: param.read-detail
    relation: see_also
    to:
      - duplicate.same-params
      - client.total-fee
    weight: 0.8
  - from: param.time-format
    relation: see_also
    to: order.auto-close
    weight: 0.8
  - from: param.out-trade-no
    relation: see_also
    to: duplicate.number-used
    weight: 0.8
