# yaml-language-server: $schema=../../../schemas/intents.schema.json
# The examples are model-written and model-labelled.
intents:
  - id: funds.bills
    label: 账单与对账
    query: 怎么下载交易账单和资金账单
    translations:
      en:
        label: Bills and reconciliation
        query: How do I download the trade bill?
    keywords:
      tradebill: 2.5
      fundflowbill: 2.5
      NO_STATEMENT_EXIST: 2.5
      STATEMENT_CREATING: 2.5
      bill_date: 2.5
      downloadbill: 2.5
      No Bill Exist: 2.5
      bill_type: 1.5
      tar_type: 1.5
      hash_value: 1.5
      对账单: 1.5
      资金账单: 1.5
      交易账单: 1.5
      download_url: 1
      对账: 1
    examples:
      - 对账单
      - 下载账单
      - 资金账单
      - 怎么对账
      - 导出流水
      - 对不上账
      - 账单乱码
      - 账单为空
      - 日账单
      - 交易明细导出
      - 微信支付昨天的账单几点能下载
      - 请问交易账单和资金账单有什么区别
      - '{"code":"NO_STATEMENT_EXIST","message":"请求的账单文件不存在"}'
      - STATEMENT_CREATING 账单正在生成中
      - <return_msg>No Bill Exist</return_msg><error_code>20002</error_code>
      - invalid bill_date
      - Bill Creating 是什么情况
      - downloadbill返回的文本怎么解析
      - /v3/bill/tradebill 拿到链接以后怎么办
      - fundflowbill的account_type传什么
      - download_url在浏览器里打不开
      - 账单下载地址过期了，有效期多久
      - 请求billdownload/file返回400
      - 下载账单那一步还要不要签名
      - 账单文件的应答没有签名头，sdk直接抛异常
      - hash_value和我算的SHA1不一样
      - tar_type=GZIP 下载下来解压失败
      - bill_type ALL SUCCESS REFUND 分别包含什么
      - 每个字段前面都有个反引号`怎么去掉
      - csv用excel打开单号变成科学计数法
      - 账单里金额单位是元还是分
      - 三个月以前的账单怎么获取
      - 能一次拉一整个月的账单吗
      - 当天的账单可以实时下吗
      - 没有交易的日子会生成账单吗
      - 财务月底要核对收入，商户后台哪里能把每一笔收款明细导成表格
      - 我们系统里的订单总额跟微信账单汇总差了几十块，不知道差在哪一笔
      - 定时任务凌晨两点去拉前一天的对账文件总是拉不到
      - 账单最后两行汇总数据是什么
      - 应结订单金额这一列是啥意思
      - 退款记录在对账单里怎么体现
      - 未支付的订单会出现在账单里吗
      - 账单少了一笔交易
      - 商户账户的收支流水在哪查
      - java解析对账单转成对象
      - php下载对账单保存成文件
      - wxjava downloadBill 解析数组越界
      - python 拉取每日账单
      - go 下载资金流水示例
      - downloadfundflow怎么调
      - 对帐单下不了
      - 帐单下载失败
      - 对张单在哪里
      - 服务商怎么下载子商户的交易账单
      - 账单表头字段说明
      - 商品名称里有逗号导致账单错列
      - 自动对账怎么做
      - 账单日期格式是20260301还是带横杠
      - 店里的收款记录怎么打印出来给会计
      - 历史账单最多保留多久
      - 记账时间和交易时间为什么不同
      - 跨天的订单算在哪天的账单
      - 账单文件太大读取内存溢出
      - 有没有接口批量获取某天全部交易记录
      - 申请账单接口只返回了一个url
      - 资金流水里的业务单号对应什么
      - 银行入账和账单核对不平
      - download daily trade bill
      - How do I reconcile transactions?
      - statement file does not exist for yesterday
      - when is the daily statement ready
      - how to parse the bill csv with backticks
      - export merchant transaction history
      - bill download link expired
      - fund flow statement API
      - gzip bill hash mismatch
      - 對帳單要去哪裡下載
      - 請問如何匯出每日交易報表
      - 帳單檔案打開是亂碼
      - 月結單同系統對唔到數
      - 資金帳單可以查多久以前的
      - 对账差了几十块，是账单里扣了手续费吗
      - 凌晨的交易算在哪一天的账单里
      - 审计要去年的资金流水，在哪下载
      - 交易账单接口
      - 资金账单和交易账单有啥区别
      - STATEMENT_CREATING
      - 账单下下来是乱码 gzip
      - 能下一整月的账单吗
      - 账单最后两行汇总怎么解析
      - 对账少了几笔
      - bill download url returns 401
      - how far back can I fetch trade bills
      - bill_type填啥能只看退款
      - excel打开订单号前面都有个点
      - 凌晨拉昨天的流水拉不到
      - How do I download the trade bill?
      - When is yesterday's statement ready?
      - NO_STATEMENT_EXIST error
      - How do I parse the bill CSV?
      - What is the fund flow bill?
      - The bill link expired
      - How far back can I get bills?
      - The bill hash doesn't match
      - Why are there backticks in the file?
      - Are statement amounts in yuan?
      - Export transactions for accounting
      - The statement is still being created
    unanswered:
      - 个人微信账单怎么导出
      - 电子回单怎么开
      - 手续费发票在哪开
      - 账单能删除吗
      - 有查询商户余额的接口吗
      - 分账账单怎么下载
      - 账单手续费四舍五入对不上
      - 账单里代金券金额怎么对
      - 商户平台账单怎么按门店筛选
      - 账单能发到邮箱吗
      - 子商户资金账单解密
      - 个人流水证明怎么开
      - 手续费为什么有的是0.00
      - 账单太大 内存溢出
      - 對帳單可以每天自動寄到會計信箱嗎
      - 账单能导出带公章的pdf吗
      - 财务用的金蝶，账单能不能每天自动导进去生成凭证，不想手抄了
      - 十几个商户号天天挨个登录下账单太烦了，能设置自动发邮箱吗
      - 会计让我把这几年的流水都打出来
      - 贷款要用微信流水，怎么导
      - 老板要去年全年的收款流水
