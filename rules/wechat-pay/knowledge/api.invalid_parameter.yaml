# yaml-language-server: $schema=../../../schemas/knowledge.schema.json
nodes:
  - id: param.read-detail
    question: 如何看出是哪个参数有错？
    text: 参数出错时先读应答里的 detail：field 指出是哪个参数（body 中的用 JSON Pointer 表示），value 是传入值，issue 是原因。
    source: basic-rules-detail
    appliesTo: {api: v3}
    translations:
      en:
        text: 'For a parameter error, read detail in the response first: field names the parameter (as a JSON Pointer for those in the body), value is what you sent, and issue is the reason.'
        question: How do I tell which parameter is wrong?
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
      - 400 PARAM_ERROR 不知道哪个参数错了
      - 下单返回参数错误 求看
      - 输入源“/body/xxx”映射到值字段 字符串规则校验失败
      - 无法将 JSON 输入源映射到目标字段
      - httpStatusCode 400 怎么看具体原因
      - 400 Bad Request 看不到错误详情
      - 请求中含有必填字段缺失 输入源 /body/payer
      - INVALID_REQUEST 到底哪不对
      - missing required parameter in body, which one
      - 调jsapi下单一直400，异常里只有 Bad Request，不知道错哪
      - 返回 {"code":"PARAM_ERROR","detail":{"location":"body","value":""}} 怎么看
      - php guzzle 抛 ClientException 400 看不到完整的message
      - Got a 400 and can't find the bad field
      - What does detail in the error response mean?
      - How to read field, value and issue
      - 下单就回个400 Bad Request，看不出是哪个字段不对
      - 返回 输入源/body/xxx映射到字段 校验失败，这个怎么看
      - 应答里detail的field、location是啥意思
      - guzzle抛400异常信息被truncated了，怎么知道哪个参数有问题
      - PARAM_ERROR 参数错误，对着文档看了半天没找到
      - java sdk抛ServiceException httpStatusCode[400] PARAM_ERROR 如何定位

  - id: param.amount
    question: 下单金额用什么单位？
    text: 下单金额 amount.total 按分计，最小为 1；传 0 会得到 PARAM_ERROR。
    source: troubleshooting
    translations:
      en:
        text: The order amount, amount.total, is in fen, with a minimum of 1. Sending 0 gives PARAM_ERROR.
        question: What unit is the order amount in?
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
      - 金额传0.01报错
      - total传小数 无法转换为64位有符号整数
      - invalid total_fee
      - 金额单位是元还是分
      - 0元订单能下单吗
      - 输入源“/body/amount/total”数值低于最小值 1
      - 付了1分 本来想收1元
      - total传字符串报错
      - 价格是19.9，乘100之后传过去报参数错误
      - 金额字段用BigDecimal序列化成1.00 接口不收
      - 收9块9 total该填多少
      - 商品9.9，total直接传的9.9，返回400说无法映射成64位有符号整数
      - Can total have decimals?
      - What is the smallest amount I can charge?
      - A zero amount order is rejected
      - 传0.01下单失败，金额不能带小数吗
      - 想收100块结果用户只付了1块
      - 优惠完是0元的订单调下单报错
      - 输入源/body/amount/total映射到数值字段总金额规则校验失败，值低于最小值1
      - 统一下单返回invalid total_fee，传的是12.50
      - 价格乘100后变成1989.9999，下单报参数错
      - Charged 1 cent instead of 1 yuan, what unit is total in?
      - 后端传的是50，用户那边只扣了五毛
      - 金额显示出来小了一百倍
      - 标价199，付款页变成了1.99
      - 客人被多扣了一百倍，是不是金额乘了两次

  - id: param.time-format
    question: 时间字段应写成什么格式？
    text: time_expire 等时间要写成带时区的 RFC 3339 形式，如 2026-03-01T10:30:00+08:00。
    source: troubleshooting
    appliesTo: {api: v3}
    translations:
      en:
        text: Write time_expire and other times in RFC 3339 form with a time zone, such as 2026-03-01T10:30:00+08:00.
        question: What format do time fields use?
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
      - time_expire 不是合法的rfc3339格式
      - 交易结束时间格式怎么写
      - java怎么生成带+08:00的时间
      - 过期时间传时间戳报参数错误
      - time_expire要啥格式 给个例子
      - python里time_expire给的str(datetime.now())，加了这个就400，去掉就好
      - My expiry date is rejected as invalid
      - Do timestamps need a time zone offset?
      - Example of a valid time_expire
      - 交易结束时间传2026-05-01 12:00:00报不是合法的rfc3339
      - java的LocalDateTime怎么转成下单要的那个带T的时间
      - 加了time_expire就报错，不加就正常
      - php date该用什么格式生成订单失效时间
      - 过期时间传时间戳可以吗，要带+08:00吗
      - js生成出来的时间带毫秒和Z，下单不认
      - 格式化出来的过期时间被微信拒了
      - dayjs转出来的日期接口不接受

  - id: param.content-type
    question: v3 请求头的内容类型填什么？
    text: 除图片上传外，v3 请求的 Content-Type 和 Accept 都要设成 application/json，并且只能走 HTTPS。
    source: basic-rules
    appliesTo: {api: v3}
    translations:
      en:
        text: Except for image uploads, v3 requests must set both Content-Type and Accept to application/json, and must use HTTPS.
        question: Which Content-Type and Accept does v3 need?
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
      - 头部信息不完整 Accept
      - 415 Unsupported Media Type
      - Content-Type不正确
      - 请求头要带哪些
      - Http头Accept值不合法
      - 406 Not Acceptable
      - Error says the Accept header is missing
      - Can I post form data to v3?
      - Required HTTP headers for JSON calls
      - RestTemplate请求v3返回415
      - 返回 Http头缺少Accept或User-Agent
      - curl用表单方式post下单接口，提示请求头不对
      - HttpClient调v3报406 Not Acceptable
      - 提示Content-Type不支持，应该设成啥

  - id: param.charset
    question: 参数里可以用哪些字符？
    text: v3 只接受 UTF-8 中一到三字节的字符，四字节及以上的字符不能出现在参数里。
    source: basic-rules
    appliesTo: {api: v3}
    translations:
      en:
        text: v3 accepts only UTF-8 characters of one to three bytes. Characters of four or more bytes cannot appear in parameters.
        question: Which characters can parameters contain?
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
      - 商品描述带emoji下单失败
      - description有表情 报非法字符
      - body不是UTF8编码
      - 中文商品名报错 英文就可以
      - 生僻字导致请求失败
      - description里有emoji就报参数错误
      - 就个别商品下不了单，看了下标题里带个🔥，跟这有关系吗
      - Can the description include emoji?
      - What encoding does v3 expect?
      - Special characters make my order fail
      - description里拼了用户昵称，有emoji的就下不了单
      - 个别商品下单报含有非法字符，名字里有个特殊符号
      - 提示请求内容传入了非UTF8参数
      - 退款原因里有表情符号，接口报错了
      - 老系统是GBK编码，描述写中文就失败，英文可以

  - id: param.null
    question: 参数值可以传 null 吗？
    text: 参数值不能写 null。
    source: basic-rules
    volatile: true
    reviewBy: 2027-06-30
    note: 服务商版的同名文档写的是值为 null 的键可以省略；不用的字段不传，两边都满足。
    translations:
      en:
        text: A parameter value cannot be null.
        note: The service provider edition of the same document says keys with null values can be omitted; leaving out unused fields satisfies both.
        question: Can a parameter be null?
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
      - 可选字段传了null报错
      - 序列化带上了空字段 接口不认
      - attach为null 参数错误
      - 不用的参数是传空还是不传
      - My serializer sends null for optional fields
      - Should I omit unused fields?
      - Request rejected because of null values
      - 可选字段不用的话传null还是干脆不传
      - go结构体没加omitempty，空字段传过去就参数错误
      - python里attach=None下单返回400
      - c#序列化出来一堆null，微信不认

  - id: param.extra-fields
    question: 提示含有非法的额外参数怎么办？
    text: “参数中含有非法的额外参数”表示请求体带了该接口没定义的字段；删掉它们，并确认没有把 v2 的参数结构用到 v3。
    source: troubleshooting
    codes: ["非法的额外参数", 未在API文档中定义的参数]
    translations:
      en:
        text: "\"参数中含有非法的额外参数\" (illegal extra parameters) means the request body has fields this API doesn't define. Remove them, and make sure you aren't using the v2 parameter structure with v3."
        question: What does "illegal extra parameters" mean?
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
      - 请求中含有未在API文档中定义的参数
      - 多传了字段报错
      - 照着v2的字段调v3报参数不对
      - body里放了sign nonce_str 被拒
      - Migrating from v2, kept trade_type and nonce_str in the JSON, now getting a 400
      - It complains about undefined fields
      - Sent v2 field names to a v3 endpoint
      - 返回 请求中含有未在API文档中定义的参数
      - v3下单body里我还带了nonce_str和sign_type，报非法参数
      - native下单照抄了jsapi的payer，说有多余的参数
      - 自己加了个userId字段进请求体就报错

  - id: param.out-trade-no
    question: 商户订单号有何格式要求？
    text: 商户订单号 out_trade_no 长 6 到 32 位，字符限数字、字母和 _ - *，同一商户号内不可重复。
    source: close-order-2020
    volatile: true
    reviewBy: 2027-06-30
    note: APIv2 及部分接口允许的符号不同，以所调接口的文档为准。
    translations:
      en:
        text: The merchant order number, out_trade_no, is 6 to 32 characters long, limited to digits, letters and _ - *, and must be unique within a merchant ID.
        note: APIv2 and some APIs allow different symbols; follow the documentation of the API you call.
        question: What format must out_trade_no have?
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
      - 商户订单号最长多少位
      - 用uuid当订单号 超长了
      - out_trade_no 字符串规则校验失败 小于最小值6
      - 订单号能有中文或特殊符号吗
      - 商户订单号错误，请核实后再试
      - what characters and length are allowed in out_trade_no
      - 订单号图省事直接用的uuid，36位带横杠那种，下单PARAM_ERROR
      - Max length of the order number?
      - Can I use a UUID as my order ID?
      - Which symbols are allowed in out_trade_no?
      - 商户订单号太短了？传的自增id 15，下单报错
      - 单号里有个#号，提示不符合正则
      - out_trade_no 字符串规则校验失败 大于最大值32
      - 订单号可以有字母和下划线吗，最长几位
      - 用guid做商户单号被拒了

  - id: code.param-error
    text: PARAM_ERROR（HTTP 400）：参数不合法。处理：按应答里指出的字段修正后再发。
    source: http-status
    leads: false
    codes: ["PARAM_ERROR"]
    translations:
      en:
        text: 'PARAM_ERROR (HTTP 400): a parameter is invalid. What to do: correct the field named in the response and resend.'
    asks:
      - 返回 PARAM_ERROR 怎么办
      - How do I fix PARAM_ERROR?
      - I got PARAM_ERROR
      - The API says a parameter is invalid
      - PARAM_ERROR 是什么意思？
      - What does PARAM_ERROR mean?

  - id: code.invalid-request
    text: INVALID_REQUEST（HTTP 400）：请求不符合 APIv3 接口规则，或属无效请求。处理：读应答的详细信息，对照接口规则修改。
    source: close-order
    leads: false
    codes: ["INVALID_REQUEST"]
    translations:
      en:
        text: 'INVALID_REQUEST (HTTP 400): the request breaks the APIv3 rules or is otherwise invalid. What to do: read the details in the response and correct it against the API rules.'
    asks:
      - INVALID_REQUEST 无效请求是什么意思
      - What causes INVALID_REQUEST?
      - I got INVALID_REQUEST
      - My call is rejected as an invalid request
      - INVALID_REQUEST 是什么意思？
      - What does INVALID_REQUEST mean?

  - id: code.mch-not-exists
    question: MCH_NOT_EXISTS 是什么意思？
    text: MCH_NOT_EXISTS（HTTP 400）：没有这个商户号。处理：核对商户号。
    source: close-order
    codes: ["MCH_NOT_EXISTS"]
    translations:
      en:
        text: 'MCH_NOT_EXISTS (HTTP 400): there is no such merchant ID. What to do: check the merchant ID.'
        question: What does MCH_NOT_EXISTS mean?
    asks:
      - MCH_NOT_EXISTS 商户号不存在
      - 提示商户不存在
      - What should I do about MCH_NOT_EXISTS?
      - I got MCH_NOT_EXISTS
      - It says the merchant does not exist

  - id: code.lack-params
    question: LACK_PARAMS 是什么意思？
    text: LACK_PARAMS（APIv2）：必填参数不全。处理：补齐参数。
    source: wxjava-codes
    appliesTo: {api: v2}
    codes: ["LACK_PARAMS"]
    translations:
      en:
        text: 'LACK_PARAMS (APIv2): required parameters are missing. What to do: add them.'
        question: What does LACK_PARAMS mean?
    asks:
      - 返回 LACK_PARAMS
      - v2 提示缺少必填参数
      - How do I fix LACK_PARAMS?
      - Seeing error LACK_PARAMS
      - v2 says required fields are missing

  - id: code.xml-format-error
    question: XML_FORMAT_ERROR 是什么意思？
    text: XML_FORMAT_ERROR（APIv2）：XML 报文格式不对。处理：修正报文。
    source: wxjava-codes
    appliesTo: {api: v2}
    codes: ["XML_FORMAT_ERROR"]
    translations:
      en:
        text: 'XML_FORMAT_ERROR (APIv2): the XML message is malformed. What to do: correct the message.'
        question: What does XML_FORMAT_ERROR mean?
    asks:
      - 返回 XML_FORMAT_ERROR
      - 提示 XML 格式错误
      - What causes XML_FORMAT_ERROR?
      - Seeing error XML_FORMAT_ERROR
      - My XML is rejected as malformed

  - id: code.268435461
    question: 268435461 是什么意思？
    text: 268435461（Request-ID 尾码）：参数非法。处理：查金额单位、时间格式、必填项和不可见字符。
    source: troubleshooting
    codes: ["268435461"]
    translations:
      en:
        text: '268435461 (Request-ID suffix): invalid parameter. What to do: check the amount unit, time format, required fields and invisible characters.'
        question: What does 268435461 mean?
    asks:
      - Request-ID 尾码 268435461
      - What should I do about 268435461?
      - Seeing error 268435461
      - My Request-ID ends in 268435461

  - id: code.270924358
    question: 270924358 是什么意思？
    text: 270924358（Request-ID 尾码）：带了未定义的参数。处理：删掉接口文档之外的字段。
    source: troubleshooting
    codes: ["270924358"]
    translations:
      en:
        text: "270924358 (Request-ID suffix): undefined parameters were sent. What to do: remove fields that aren't in the API documentation."
        question: What does 270924358 mean?
    asks:
      - Request-ID 尾码 270924358
      - How do I fix 270924358?
      - The response shows 270924358
      - My Request-ID ends in 270924358

  - id: code.268435464
    question: 268435464 是什么意思？
    text: 268435464（Request-ID 尾码）：参数值越界。处理：查金额范围和字符串长度。
    source: troubleshooting
    codes: ["268435464"]
    translations:
      en:
        text: '268435464 (Request-ID suffix): a parameter value is out of range. What to do: check the amount range and string lengths.'
        question: What does 268435464 mean?
    asks:
      - Request-ID 尾码 268435464
      - What causes 268435464?
      - The response shows 268435464
      - My Request-ID ends in 268435464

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
