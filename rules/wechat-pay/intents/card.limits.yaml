# yaml-language-server: $schema=../../../schemas/intents.schema.json
# The examples are model-written and model-labelled.
intents:
  - id: card.limits
    label: 支付限额与实名认证
    query: 微信支付的限额是多少，超限了怎么办
    caveat: 个人限额依据 2015 至 2016 年对央行规定的报道和第三方说明，并非微信支付的现行条款；请以应用内提示为准。
    translations:
      en:
        label: Payment limits and real-name verification
        query: What is my spending limit?
        caveat: The personal limits are based on 2015 to 2016 reports of central bank rules and on third-party guides, not on WeChat Pay's current terms. Go by what the app shows.
    keywords:
      今日收款超出单日收款最大金额: 2.5
      零钱限额: 2.5
      支付限额: 1.5
      年度额度: 1.5
      额度用完: 1.5
      Ⅲ类账户: 1.5
      三类账户: 1.5
      单日限额: 1.5
      限额: 1
      实名认证: 1
      提额: 1
      daily limit: 1
    examples:
      - 限额
      - 支付限额
      - 零钱限额
      - 超限了
      - 怎么提额
      - 实名认证
      - 额度用完
      - 单日上限
      - 20万额度
      - 每天能付多少
      - 微信支付一天最多能付多少钱
      - 请问零钱一年的额度是多少
      - 提示本年度零钱支付已达20万上限
      - 余额支付超过10万限额怎么办
      - 你的零钱支付已超过1000元终身额度
      - 已超过银行卡单笔限额
      - 该卡今日交易金额超过银行限制
      - 今日收款超出单日收款最大金额
      - 小微商户一天最多收多少
      - 商户信用卡收款每天只有1000
      - 一类二类三类账户有什么区别
      - 怎么升级到Ⅲ类账户
      - 在哪里查剩余额度
      - 年度额度什么时候恢复
      - 限额是按自然年算的吗
      - 日限额第二天几点重置
      - 同一个身份证的两个微信额度共用吗
      - 银行卡付款占不占零钱额度
      - 限额是银行定的还是微信定的
      - 零钱里有钱却付不出去说超额
      - 微信怎么实名认证
      - 不实名能用支付吗
      - 没有银行卡可以完成实名吗
      - 让我完善身份信息才能继续付款
      - 上传身份证能提高额度吗
      - 实名认证需要哪些资料
      - 未实名能收多少钱
      - 多绑几张卡额度会变高吗
      - 实名信息怎么更换
      - 身份验证渠道不够
      - 明天要去交八万块的首付款，用微信能一次付出去吗
      - 交学费两万多一直提示超出限额，分几次也不行
      - 做小生意进货都用零钱，才九月份就说今年的额度没了
      - 转账单笔最多多少
      - 每月有支付上限吗
      - 扫静态码一天只能付500
      - 建行卡在微信的单日额度
      - 信用卡单笔能刷多大
      - 大额付款付不了
      - 二类卡日累计超限
      - 限俄了咋办
      - 额度不够用
      - 支付被限额怎么解除
      - 零钱额度满了还能用卡付吗
      - 实名任证在哪
      - 为什么只能付一千
      - 店里收款到上限了顾客付不进来
      - 收款额度怎么提升
      - 发红包和转账算在年限额里吗
      - 能自己调每日消费限额吗
      - 交易金额超出限制请更换支付方式
      - 付款笔数有限制吗
      - 未成年人支付额度
      - 央行规定的余额支付限额
      - 怎么看自己是几类账户
      - 零钱最多可以花多少
      - 超过当月限额
      - What is the daily payment limit
      - balance annual limit reached
      - how to raise my spending limit
      - transaction exceeds the bank's limit
      - real-name verification required to pay
      - maximum amount per transaction
      - when does the yearly quota reset
      - account tiers and their caps
      - shop hit the daily collection cap
      - 請問每日付款上限是多少
      - 零錢額度用完了怎麼辦
      - 點樣提高交易限額
      - 實名認證要怎麼做
      - 顯示超過單筆限額
      - 给房东转房租提示超过单日限额
      - 零钱支付说年度额度用完了怎么提高
      - 身份证过期后不能付款，怎么更新实名
      - 给我妈转五万要分几笔
      - 老板让我垫付机票，我的卡单笔限额是多少
      - I hit the daily limit paying my tuition
      - 轉帳給家人顯示超過限額
      - 卡里有钱付不了 提示限额
      - 零钱用不了 说超过额度
      - 想给孩子的微信设个消费上限
      - 给家里人转钱 提示超额了
      - 发红包说超过限额
      - 交学费金额太大付不了
      - 小孩充游戏 能限制额度吗
      - 装修款付不出去 说今天到上限了
      - 限额了
      - 零钱有钱但是付不出去 说额度满了
      - 怎么提高支付额度
      - 实名认证怎么做
      - 余额支付一年10万是怎么算的
      - 提示已达1000元终身限额
      - 几个微信号额度是共用的吗
      - what's the annual limit on balance payments
      - why do I have to verify my real name to pay
      - 超過單日限額怎麼辦
      - 银行卡日限额明天会恢复吗
      - 小微商户客人刷信用卡只能收1000？
      - What is my spending limit?
      - I reached the annual balance cap
      - How can I increase my limit?
      - When does the limit reset?
      - Why must I verify my real name?
      - My card is over its daily limit
      - What are Class I, II and III accounts?
      - Is the limit shared between accounts?
      - The payment is too large to go through
      - Our shop hit its daily receiving cap
      - Why does WeChat want my ID?
      - How much can I pay from my balance?
      - 怕孩子被骗，想把支付额度调低
      - 付款被限制了，说零钱额度已用完
      - 钱在零钱里用不了，提示超出年限额
    unanswered:
      - 红包最多发多少
      - 零钱提现手续费多少
      - 转账给好友一天能转多少
      - 零钱通转出限额
      - 实名怎么换成别人
      - 身份证过期了怎么更新
      - 未成年人消费限额
      - 亲属卡额度怎么改
      - 怎么给自己设消费限额
      - 提现一天最多多少
      - 免费提现额度怎么领
      - 经营账户限额
      - 收款码一天能收多少 个人
      - 能给孩子的微信自己设个每天消费上限吗
      - 建行储蓄卡在微信单笔限额具体是多少元
      - 孩子老拿微信充游戏，能不能给他设个一天最多花50的上限
      - 过年想给侄子包个888的红包，输进去说超了，最多能发多少
      - 零钱里的钱想全提出来，要被扣多少
      - 给我弟转账说要24小时后才到
      - 别人给我发的红包领不了了
      - 转账被对方退回来了，钱在哪
      - 提现到卡里被扣了几毛钱是什么费用
      - 零钱提现为什么少到账一点
      - 提现被收了服务费
