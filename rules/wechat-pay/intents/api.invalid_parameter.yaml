# yaml-language-server: $schema=../../../schemas/intents.schema.json
# The examples are model-written and model-labelled.
intents:
  - id: api.invalid_parameter
    label: 参数错误或缺失
    query: 接口返回参数错误怎么排查，金额和时间格式有什么要求
    translations:
      en:
        label: Invalid or missing parameters
        query: PARAM_ERROR when creating an order
    keywords:
      PARAM_ERROR: 1.5
      MCH_NOT_EXISTS: 2.5
      LACK_PARAMS: 2.5
      XML_FORMAT_ERROR: 2.5
      '268435461': 3.0
      '270924358': 3.0
      '268435464': 3.0
      非法的额外参数: 3.0
      RFC3339: 1.5
      输入源: 2.0
      金额单位: 1.5
      INVALID_REQUEST: 1.0
    examples:
      - 参数错误
      - '400'
      - 缺少参数
      - 金额单位
      - 时间格式不对
      - 参树不合法
      - 金额是分还是元
      - 下单报参数格式错误
      - total能传小数吗
      - 必填参数有哪些
      - '{"code":"PARAM_ERROR","detail":{"location":"body","value":0},"message":"输入源“/body/amount/total”映射到数值字段“总金额”规则校验失败，值低于最小值 1"}'
      - 请求中含有未在API文档中定义的参数
      - 参数中含有非法的额外参数
      - 输入源“/body/description”映射到值字段“商品描述”字符串规则校验失败，字节数大于最大值127
      - Http头缺少Accept或User-Agent
      - <err_code>XML_FORMAT_ERROR</err_code>
      - invalid total_fee
      - MCH_NOT_EXISTS 商户号不存在
      - body不是UTF8编码
      - 无法将 JSON 输入源“/body/mchid”映射到目标字段，此字段需要一个合法的字符串
      - time_expire要什么格式，带不带时区
      - rfc3339时间怎么生成
      - out_trade_no最长多少位，能用哪些字符
      - 商品描述里有emoji就下单失败
      - 不用的字段传null可以吗
      - Content-Type应该设成什么
      - attach长度限制多少
      - 报错里detail的field怎么看
      - mch_id参数格式错误
      - 19.9乘100变成1989.99报金额不合法
      - Java调v3下单返回400 Bad Request，只说请求参数有误，对着文档查了半天没看出是哪个字段的问题
      - 从v2迁移到v3，沿用了total_fee和spbill_create_ip这些字段名，接口说有未定义的参数
      - php里金额从数据库取出来是字符串，json_encode之后微信提示需要一个合法的64位有符号整数
      - 传了2026-03-01 10:30:00作为过期时间，返回不是合法的日期时间格式，应该怎么写
      - 用UUID做商户订单号，提示字符串规则校验失败，是不是超过32位了
      - C#序列化以后字段名变成了驼峰，接口报缺少必填字段，值明明都给了
      - 商品卖1块钱，顾客实际只付了1分，是不是单位搞错了
      - 满减后金额为0，下单接口不让过
      - postman发过去提示请求body不是合法的JSON
      - 统一下单返回post数据为空
      - PARAM_ERROR when creating an order
      - is the amount in cents or yuan
      - what date format does time_expire need
      - 400 bad request, missing required field
      - request contains undefined parameters
      - which Accept and Content-Type headers are required
      - max length of out_trade_no
      - emoji in description gets rejected
      - INVALID_REQUEST what does it mean
      - amount must be an integer error
      - 參數錯誤是哪個欄位
      - 金額單位是元還是分
      - 請問時間格式要怎麼填
      - 下單時提示缺少必填欄位
      - 個金額可唔可以有小數點
      - LACK_PARAMS
      - Request-ID尾码268435461
      - 270924358是什么错
      - 268435464 值越界
      - 415 Unsupported Media Type
      - 微信支付最小金额是多少，传0不行吗
      - xml格式错误
      - REQUIRE_POST_METHOD 请使用post方法
      - NOT_UTF8 编码格式错误
      - body参数长度有误
      - 商品名称太长报错
      - 订单号少于6位不行吗
      - currency字段不合法
      - scene_info结构传错了
      - notify_url正则校验不通过
      - 请求不符合接口规则
      - 参数里有空格和不可见字符
      - 头部信息不完整
      - Accept头不支持
      - 中文描述乱码
      - goods_detail格式校验失败
      - nonce_str参数过长
      - trade_type参数无效
      - 字段类型不对，数字还是字符串
      - 下单说入参非法
      - amount.total参数超出取值范围
      - 参数错误 也不说哪个
      - total传了"100"字符串报类型不对
      - 400 Bad Request 无法将传入参数“商户号”转换为字符串
      - 0元订单能下吗
      - XML_FORMAT_ERROR 咋回事
      - 'INVALID_REQUEST: Content-Type not supported'
      - getting PARAM_ERROR because optional fields are serialised as null
      - 金額有小數點就報錯
      - out_trade_no里能有#号吗
      - 本来收1块结果只扣了1分
      - Is the amount in fen?
      - What date format does the API want?
      - Which field is causing the 400?
      - INVALID_REQUEST with no clear reason
      - How long can out_trade_no be?
      - Emoji in the description is rejected
      - Can I send null values?
      - It says there are extra parameters
      - Which Accept header do I set?
      - XML format error from v2
      - A required parameter is missing
    unanswered:
      - 商品描述最长多少字
      - attach最大长度
      - scene_info怎么填
      - goods_detail单品优惠怎么传
      - 支持美元币种吗
      - 怎么禁止信用卡支付 limit_pay
      - mch_id参数格式错误
      - appid不存在 APPID_NOT_EXIST
      - 请使用post方法
      - body字段过长
      - trade_type填什么
      - spbill_create_ip支持ipv6吗
      - sdk的request类里少了某个字段
      - 枚举值反序列化失败 sdk
      - support_fapiao是什么意思
      - device_info传什么
      - which currency codes are accepted
      - attach字段最多能放多少字
      - goods_detail数组最多传几个商品
      - attach想塞个购物车json进去，最多能放多长啊，怕被截了
      - 云开发统一下单subMchId填哪个
      - 代金券下单没有自动抵扣，goods_tag怎么用
      - sdk的Amount类total为什么是Integer不是Long
      - wxjava配置多个商户号怎么切换
      - 下单能指定只用某家银行的卡吗
