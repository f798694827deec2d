# yaml-language-server: $schema=../../../schemas/knowledge.schema.json
nodes:
  - id: bill.download
    question: 如何下载交易账单？
    text: 下载账单分两步：先调 /v3/bill/tradebill 取得下载地址和摘要，再请求该地址。第二步同样要签名，但它的应答不带签名。
    source: java-readme
    appliesTo: {api: v3}
    translations:
      en:
        text: 'Downloading a bill takes two steps: call /v3/bill/tradebill for the download URL and digest, then request that URL. The second request must also be signed, but its response has no signature.'
        question: How do I download a trade bill?
    asks:
      - 怎么下载对账单
      - 交易账单接口怎么调
      - download_url 用浏览器直接打开报 401
      - 下载账单文件也要签名吗
      - 账单下载的应答验签失败，没有签名头
      - How do I download the trade bill?
      - 财务要每天的交易明细，怎么用接口拉
      - 想让系统自动对账，账单从哪取
      - 拿到账单地址后请求文件被拒绝
      - tradebill 只返回了链接，没有数据
      - Export daily transactions by API
      - How do I fetch reconciliation files?
      - 对账这块没做过，要从哪一步开始
      - 账单死活下不下来，正确步骤是啥
      - 想把收款记录导出来给会计
      - 对帐档要透过哪支 API 取得
      - PHP 下账单文件时 SDK 说缺签名头
      - 程序里怎样获取某一天的交易流水
      - Statement download is not working
      - Bill file URL returns 401
      - 账单download_url打开401
      - 下载账单第二步要签名吗
      - 下载账单时sdk验签失败 应答没有签名
      - 对账单接口怎么调
      - 拿到下载地址浏览器打不开
      - 下载账单文件 empty Wechatpay-Serial
      - 申请账单拿到download_url，用sdk的client去get 报验签失败
      - download_url直接请求返回 Http头Authorization值格式错误
      - tradebill给的download_url贴浏览器里打不开，curl也是401
      - API for getting the reconciliation file
      - download_url gives 401 in my browser
      - The bill response has no signature to verify
      - 申请账单只返回一个链接，直接get报错
      - 下载账单文件时sdk抛应答验签失败，没有签名头
      - 想每天用程序拉交易明细对账，调哪个接口
      - tradebill第一步成功，第二步下载提示签名错误
      - 请求download_url也要带Authorization吗

  - id: bill.ready-time
    question: 每日账单何时生成？
    text: 前一天的账单从次日 9 点开始生成，10 点以后再取比较稳妥。
    source: download-bill
    volatile: true
    reviewBy: 2027-06-30
    translations:
      en:
        text: The previous day's bill starts generating at 9:00 the next day. It is safer to fetch it after 10:00.
        question: When is the daily bill ready?
    asks:
      - 昨天的账单几点能下载
      - 对账单什么时候生成
      - 当天的账单能拉吗
      - 凌晨拉账单拉不到
      - 对账定时任务设几点合适
      - What time is the daily bill ready?
      - 早上八点取昨日账单，说还在生成中
      - 今天刚收的款，对账单里啥时候有
      - 每日对帐档大约几点出来
      - 零点一过就跑对账，账单还没出
      - Yesterday's statement isn't out yet
      - Can I get today's bill right now?
      - 当天的账单能下吗
      - 凌晨拉昨天账单失败
      - 账单几点生成
      - 账单正在生成中
      - 定时任务几点拉昨天的账单合适
      - 对账job放在凌晨1点跑，天天STATEMENT_CREATING，白天手动跑又行
      - What time should my reconciliation job run?
      - Can I get today's statement?
      - Yesterday's file isn't there yet
      - 早上8点拉昨天的账单是空的，下午就有
      - 今天的交易能马上下对账单吗
      - 半夜去取头天的对账文件，说还没生成好
      - 刚过12点就拉前一日的数据，拿不到

  - id: bill.date-and-type
    question: 可以下载哪些日期和类型的账单？
    text: bill_date 写成 2026-03-01 这样的日期，接口只提供最近三个月的账单。bill_type 默认 ALL，也可选 SUCCESS 或 REFUND。
    source: trade-bill
    volatile: true
    reviewBy: 2027-06-30
    translations:
      en:
        text: Write bill_date as a date like 2026-03-01. The API provides bills only for the last three months. bill_type defaults to ALL, and can also be SUCCESS or REFUND.
        question: Which bill dates and types can I request?
    asks:
      - 能下载多久以前的账单
      - bill_date 格式怎么填
      - 半年前的历史账单接口还能拉吗
      - 只想要退款的账单
      - bill_type 有哪些取值
      - How far back can I download bills?
      - 审计要去年的账单，接口给不给
      - 账单日期传 20260301 说不合法
      - 只拉支付成功的那部分账单怎么传
      - 接口里的对账单保留几个月
      - Can I fetch last year's statements?
      - How to get a refunds-only bill?
      - bill_date格式不对
      - 半年前的账单接口能拉吗
      - 只要退款的账单怎么传
      - 能按月下载账单吗
      - 半年前的账单接口还能拉吗
      - 审计要去年全年流水，我写循环拉，前面几个月的全报错就最近的能下
      - How far back do statements go?
      - Format of bill_date
      - Can I get a refunds-only bill?
      - 想补去年的对账单，接口说日期不合法
      - bill_date传20260301报格式错
      - 只想下退款的账单，参数怎么传

  - id: bill.link-expiry
    question: 账单下载链接多久有效？
    text: 账单的 download_url 5 分钟内有效，拿到后应立即下载。
    source: trade-bill
    appliesTo: {api: v3}
    volatile: true
    reviewBy: 2027-06-30
    note: 旧版文档写 30 秒，《下载账单》一页中两种说法并存。
    translations:
      en:
        text: A bill's download_url is valid for 5 minutes, so download as soon as you get it.
        note: Older documentation says 30 seconds, and the Download Bill page gives both figures.
        question: How long is the bill download link valid?
    asks:
      - 账单下载链接多久失效
      - download_url 过期了
      - 账单地址能存下来以后再下吗
      - 拿到链接过了一会儿就下载不了
      - 下载地址有效期是 30 秒吗
      - How long is the bill download link valid?
      - 账单网址发给财务，她点开已经失效
      - 对账文件的下载地址能撑几分钟
      - 排队任务晚了十分钟，账单链接作废
      - 账单链接可以缓存到第二天吗
      - The statement URL has expired
      - Can I save the bill link for later?
      - 账单链接过一会就失效
      - download_url token过期
      - The statement URL expired
      - Can I save download_url for later?
      - Bill link stopped working
      - 账单链接存库里，过一会再下就失效了

  - id: bill.hash
    question: 如何校验账单文件是否完整？
    text: 账单下载后用 SHA1 对照 hash_value 检查文件是否完整；若选了 tar_type=GZIP，要先解压再计算。
    source: trade-bill
    appliesTo: {api: v3}
    translations:
      en:
        text: After downloading a bill, check the file's integrity by comparing its SHA1 with hash_value. If you chose tar_type=GZIP, decompress it first.
        question: How do I check a bill file's integrity?
    asks:
      - 账单 hash_value 对不上
      - 怎么校验账单文件完整
      - gzip 账单是解压前还是解压后算摘要
      - 账单的哈希用什么算法
      - tar_type 压缩包的 SHA1 不一致
      - How do I verify the bill file hash?
      - 怎么确定下到的账单没缺损没被改
      - 账单算出来的校验值和返回的不同
      - 对账文件的摘要是 MD5 还是 SHA1
      - 压缩的账单直接算哈希不对
      - Bill checksum does not match
      - Hash the bill before or after gunzip?
      - 账单摘要对不上
      - gzip账单下下来乱码
      - hash_value怎么校验
      - 下载的账单hash对不上，我选的gzip
      - hash_value doesn't match
      - Do I hash before or after unzipping?
      - Which checksum does the statement use?
      - 下下来的账单算sha1跟返回的对不上，选了gzip

  - id: bill.units
    question: 账单金额的单位是什么？
    text: 账单里的金额以元计，对账时注意与接口中以分计的金额换算。没下单成功的交易不会进账单。
    source: trade-bill
    translations:
      en:
        text: Amounts in bills are in yuan, so convert when reconciling against API amounts in fen. Transactions whose order was never placed successfully don't appear in the bill.
        question: What unit are bill amounts in?
    asks:
      - 账单金额单位是元还是分
      - 对账金额差了 100 倍
      - 失败的订单会出现在账单里吗
      - 账单里少了一笔，对不上账
      - 账单金额和接口返回的不一样
      - Are bill amounts in yuan or cents?
      - 对账时我们库里是 100，账单上是 1.00
      - 系统里有的单，对账单上却找不着
      - 账单数字带小数点，要换算成分吗
      - 下单没成功的记录对帐档会列吗
      - Statement totals are off by 100x
      - Are failed orders in the statement?
      - 账单金额单位是元吗
      - 对账差了100倍
      - 没支付的订单账单里有吗
      - Statement totals are off by 100 times
      - Are failed orders in the bill?
      - Yuan or fen in the reconciliation file?
      - 对账时金额差了100倍
      - 账单里的钱是元还是分
      - 账单里的数比我们库里少了两个零

  - id: bill.format
    question: 账单文件如何解析？
    text: 账单由明细和汇总两段组成，各有表头。明细的每个字段前多一个反引号，用来防止 Excel 转成科学计数法，解析时要去掉。
    source: download-bill
    translations:
      en:
        text: A bill has a details section and a summary section, each with its own header. Each detail field is prefixed with a backtick to stop Excel from using scientific notation; strip it when parsing.
        question: How do I parse the bill file?
    asks:
      - 账单每个字段前面有个 ` 符号
      - 账单文件怎么解析
      - csv 里的反引号怎么去掉
      - 账单最后两行汇总是什么
      - Excel 打开账单单号前多个点
      - How do I parse the bill CSV with backticks?
      - 账单导入数据库，每列都多个怪符号
      - pandas 读账单时末尾几行列数不对
      - 对账文件里数字前的小撇是干嘛的
      - 账单的明细和合计怎么分开读
      - Odd ` prefix in statement columns
      - How is the bill file laid out?
      - 账单每个字段前面有个`符号
      - 账单csv怎么解析
      - 最后两行汇总怎么去掉
      - 返回的不是json是文本
      - 账单每列前面那个`是干嘛的
      - 'pandas read_csv on the bill: every value starts with ` and the last rows break'
      - Why do values start with a backtick?
      - Structure of the statement CSV
      - What are the last rows of the bill?
      - 账单csv解析出来订单号前多了个撇
      - 对账文件最后两行列数不一样，解析报错
      - 下载的账单不是json，是一堆逗号隔开的文本，怎么读

  - id: bill.fund-flow
    question: 资金账单是什么？
    text: 账户的资金进出要看资金账单（/v3/bill/fundflowbill），它按天列出业务单号、收支金额和记账时间。
    source: js-fundflow
    translations:
      en:
        text: For money moving in and out of the account, see the fund flow bill (/v3/bill/fundflowbill). It lists business order numbers, amounts received and paid, and posting times by day.
        question: What is the fund flow bill?
    asks:
      - 资金账单怎么获取
      - 账户收支流水在哪看
      - 资金账单和交易账单有什么区别
      - 想查余额变动明细
      - fundflowbill 里有哪些内容
      - How do I get the fund flow statement?
      - 会计想看商户账户每天进出了哪些钱
      - 账上余额变了，想逐笔核对来龙去脉
      - 有没有类似银行流水的资金对账单
      - 每笔入账出账的记账时间去哪拉
      - Where is the account cash ledger?
      - Statement of balance movements?
      - 提现和手续费流水在哪个账单
      - 资金账单怎么下
      - 想拉账户收支明细
      - Where can I see account inflows and outflows?
      - Trade bill vs fund bill
      - API for balance movements
      - 提现和手续费的流水交易账单里没有，去哪拉
      - 财务要账户每天的收支明细，用哪个账单

  - id: code.no-statement-exist
    question: 提示账单文件不存在怎么办？
    text: NO_STATEMENT_EXIST（HTTP 400）：所选日期没有账单文件。处理：确认当天是否有交易、退款或资金变动。
    source: download-bill
    codes: ["NO_STATEMENT_EXIST"]
    translations:
      en:
        text: 'NO_STATEMENT_EXIST (HTTP 400): there is no bill file for the chosen date. What to do: check whether there were any transactions, refunds or fund movements that day.'
        question: What does NO_STATEMENT_EXIST mean?
    asks:
      - 返回 NO_STATEMENT_EXIST
      - 提示账单文件不存在
      - bill API returns NO_STATEMENT_EXIST
      - How do I fix NO_STATEMENT_EXIST?
      - Seeing error NO_STATEMENT_EXIST
      - It says the bill does not exist
      - 拉账单返回 账单文件不存在，那天没生意
      - downloadbill提示No Bill Exist

  - id: code.statement-creating
    question: STATEMENT_CREATING 是什么意思？
    text: STATEMENT_CREATING（HTTP 400）：账单还没生成完。处理：确认当天有交易，次日上午再下载。
    source: download-bill
    codes: ["STATEMENT_CREATING"]
    translations:
      en:
        text: 'STATEMENT_CREATING (HTTP 400): the bill is still being generated. What to do: confirm there were transactions that day, and download it the next morning.'
        question: What does STATEMENT_CREATING mean?
    asks:
      - 返回 STATEMENT_CREATING
      - 提示账单正在生成中
      - What causes STATEMENT_CREATING?
      - Seeing error STATEMENT_CREATING
      - The statement is still generating

edges:
  - from: funds.bills
    relation: answered_by
    to:
      - bill.download
      - bill.ready-time
      - bill.date-and-type
      - bill.link-expiry
      - bill.hash
      - bill.units
      - bill.format
      - bill.fund-flow
    weight: 1
  - from: funds.bills
    relation: has_error_code
    to:
      - code.no-statement-exist
      - code.statement-creating
    weight: 1
  - from: code.no-statement-exist
    relation: explained_by
    to:
      - bill.ready-time
      - bill.date-and-type
    weight: 0.9
  - from: code.statement-creating
    relation: explained_by
    to: bill.ready-time
    weight: 0.9
  - from: bill.download
    relation: see_also
    to: partner.paths
    weight: 0.8
  - from: bill.fund-flow
    relation: see_also
    to: fees.withdraw
    weight: 0.8
