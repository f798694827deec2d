# yaml-language-server: $schema=../../schemas/synonyms.schema.json
# A term found in a text adds its token to that text, for routing and retrieval alike.
# Case, width, Traditional script, underscores and spaces are already folded: list no such variants.
synonyms:
  - token: 回调
    terms: [异步通知, 结果通知, 支付通知, callback, callbacks, webhook, webhooks, notify, notification, notifications, 回掉, 回呼, 异步消息, 异步回执, ipn]
  - token: 签名
    terms: [signature, signatures, signing, signed, sign, 加签, 签章, 签明, signiture]
  - token: 验签
    terms: [验证签名, 校验签名, 签名校验, verify signature, verify the signature, signature verification, 验章, 签名验证, 验证签章, 签章验证, validate signature, validate the signature, signature validation, signature check]
  - token: 密钥
    terms: [秘钥, 金钥, 密匙, 秘匙, 密锁, api key, secret key]
  - token: 私钥
    terms: [private key, 私密金钥, 私匙, apiclient_key, privkey]
  - token: 公钥
    terms: [public key, 公开金钥, 公匙, pub_key]
  - token: 证书
    terms: [凭证, certificate, certificates, cert, certs]
  - token: 平台证书
    terms: [平台凭证, platform certificate, platform certificates, platform cert]
  - token: 序列号
    terms: [序号, serial, serial number, serial_no, 证书编号]
  - token: APIv3密钥
    terms: [apiv3key, v3密钥, v3秘钥, v3金钥, v3 key]
  - token: 解密
    terms: [decrypt, decrypts, decrypted, decrypting, decryption, 解不开, 解不出, decipher, 解不了密]
  - token: 加密
    terms: [encrypt, encrypts, encrypted, encrypting, encryption]
  - token: 密文
    terms: [ciphertext]
  - token: 明文
    terms: [plaintext, 明码]
  - token: 敏感
    terms: [sensitive, 隐私信息, 个资, 隐私数据, 个人信息, pii, personal data]
  - token: 算法
    terms: [演算法, algorithm, algorithms]
  - token: 填充
    terms: [padding]
  - token: 时间戳
    terms: [timestamp, timestamps, 时间戳记, 时戳]
  - token: 随机串
    terms: [随机字符串, 随机数, 乱数, nonce, nonce_str]
  - token: 换行
    terms: [newline, newlines, line break, line breaks, 回车, crlf]
  - token: 时钟
    terms: [clock, 服务器时间, 系统时间, 机器时间, ntp, 校时, 对时, 时间同步, clock skew, clock drift]
  - token: 请求头
    terms: [header, headers, 标头, 头部, 响应头, 应答头]
  - token: 请求体
    terms: [body, payload, 包体, 报文主体]
  - token: 应答
    terms: [response, responses, respond, 响应, 回应, 返回值]
  - token: 原始
    terms: [raw, 原文, 原样]
  - token: 服务器
    terms: [伺服器, server, servers, 服务端]
  - token: 接口
    terms: [api, apis, endpoint, endpoints, 介面]
  - token: 参数
    terms: [parameter, parameters, param, params, 入参]
  - token: 字段
    terms: [栏位, field, fields]
  - token: 格式
    terms: [format, formats, formatted]
  - token: 字符
    terms: [字元, character, characters, 字串]
  - token: 大小写
    terms: [case sensitive, uppercase, lowercase, 大写, 小写]
  - token: 空值
    terms: ['null', nil]
  - token: 表情
    terms: [emoji, emojis, 四字节]
  - token: 编码
    terms: [encode, encoded, encoding, urlencode, 转义]
  - token: 域名
    terms: [网域, domain, domains, subdomain, subdomains]
  - token: 链接
    terms: [连结, 网址, url, urls]
  - token: 备案
    terms: [icp]
  - token: 防火墙
    terms: [firewall, firewalls, waf, 安全组, security group, 云盾]
  - token: 反向代理
    terms: [proxy, nginx, 反代, 网关, gateway, 负载均衡, load balancer, slb, ingress]
  - token: 白名单
    terms: [whitelist, allowlist, whitelisted, 放行, 安全ip]
  - token: 本地
    terms: [localhost, 本机, 内网, 127.0.0.1]
  - token: 超时
    terms: [逾时, timeout, timeouts, timed out, times out, etimedout, deadline exceeded]
  - token: 重试
    terms: [retry, retries, retried, retrying, 重发, 重送, 再试, resend, 重来, 再发一次, 重新发送, 补发, 补推, resending, resent, redeliver, try again]
  - token: 重复
    terms: [duplicate, duplicates, duplicated, twice, 重覆, 好几次, 好多次, 两遍, 好几遍, 撞号, 重号, repeated, repeatedly, multiple times]
  - token: 幂等
    terms: [idempotent, idempotency, 去重]
  - token: 频率
    terms: [限流, 限频, 频繁, rate limit, rate limited, rate limits, throttled, too many requests, qps, 限速, 太快, throttle, throttling, rate limiting, frequency]
  - token: 系统繁忙
    terms: [system busy, 系统忙碌, 系统正忙, 服务繁忙, 系统忙, 开小差, system is busy, server busy]
  - token: 根证书
    terms: [根凭证, root certificate, root ca, 信任库, truststore, pkix]
  - token: TLS
    terms: [ssl, handshake, 握手]
  - token: 备用
    terms: [backup, failover, 备援, 容灾]
  - token: 上传
    terms: [上载, upload, uploads, uploaded, uploading, 传图, 传照片, 传不上]
  - token: 下载
    terms: [download, downloads, downloaded, downloading, 拉取, 导出, 汇出, export, fetch, 下不下来]
  - token: 图片
    terms: [照片, 相片, 图档, image, images, photo, photos, picture, pictures, 证件照, 扫描件, jpg, jpeg, png]
  - token: 视频
    terms: [影片, 视讯, video, videos, 录像, 短片, mp4]
  - token: 文件
    terms: [档案, file, files]
  - token: 代金券
    terms: [优惠券, 商家券, coupon, coupons, voucher, vouchers, 折价券]
  - token: 沙箱
    terms: [沙盒, 仿真, sandbox, 砂箱]
  - token: 测试
    terms: [test, tests, testing, 联调, 调试, 试跑, 自测, 实测, staging, mock]
  - token: 生产环境
    terms: [正式环境, 线上环境, production]
  - token: 小程序
    terms: [小程式, mini program, mini programs, miniapp, 小成序, mini apps, 微信小程式]
  - token: 公众号
    terms: [服务号, official account, 公众帐号, 公总号]
  - token: 浏览器
    terms: [browser, browsers, safari, chrome]
  - token: 电脑
    terms: [pc, desktop, 桌面端, 桌机, 笔电, computer, laptop]
  - token: 门店
    terms: [实体店, 线下, 门市, physical store, in-store, 店面, 柜台, retail store, brick and mortar]
  - token: 安卓
    terms: [android]
  - token: 苹果
    terms: [ios, iphone]
  - token: 前端
    terms: [客户端, frontend, client side, 用户端]
  - token: 调起
    terms: [拉起, 唤起, 吊起, 掉起, 调不起, 拉不起, 唤不起, invoke, 叫出, 叫起, 唤醒, 弹不出, launch, launches]
  - token: 预支付
    terms: [prepay, prepay_id]
  - token: 授权目录
    terms: [支付目录, payment directory, directory, directories]
  - token: 未注册
    terms: [not registered, unregistered, 没注册]
  - token: 跳转
    terms: [回跳, 跳回, 导回, 导向, 重定向, redirect, redirects, redirected, 跳去, 转址, 转跳, return url, redirecting]
  - token: 二维码
    terms: [qr, qr code, qr codes, 二维条码, qr码, 2维码, 二唯码, qr图, 行动条码]
  - token: 扫码
    terms: [scan, scans, scanned, scanning, 扫描, 扫一扫, 扫瞄]
  - token: 长按
    terms: [long press, long-pressing, 按住, press and hold]
  - token: 相册
    terms: [相簿, album, gallery, 图库]
  - token: 付款码
    terms: [被扫, 刷卡支付, 条码支付, 扫码枪, micropay, payment code, barcode, auth_code, 付款条码, 反扫, 扫码盒, 扫描枪, 条码枪, 条码收款, 条码付款, barcodes, barcode scanner]
  - token: 撤销
    terms: [撤消, 冲正, reverse, reversal, reversed, reversing]
  - token: 合单
    terms: [合并支付, 合并付款, combined payment, combine orders]
  - token: 订单
    terms: [order, orders, 定单]
  - token: 订单号
    terms: [订单编号, order number, order numbers, order id, out_trade_no, 交易编号, order no, order ids, order reference]
  - token: 下单
    terms: [创建订单, 建立订单, create order, create an order, place an order, unifiedorder, 建单, 预下单, creating an order, order creation]
  - token: 查单
    terms: [查询订单, 订单查询, 查订单, query order, query an order, order status, 查交易, 查询交易, payment status, transaction status, order query, order lookup]
  - token: 关单
    terms: [关闭订单, 关订单, 取消订单, close order, close an order, close the order, 关闭交易, cancel order, cancel an order, cancel the order]
  - token: 未支付
    terms: [未付款, 没付款, 没支付, 待支付, 待付款, unpaid, notpay, 没付钱, 没给钱, 还没付, not paid]
  - token: 已支付
    terms: [已付款, 付过款, 已经支付, already paid, 付过了, 已经付款, 已经付了, has been paid]
  - token: 轮询
    terms: [poll, polls, polling]
  - token: 金额
    terms: [amount, amounts, 价格, 价钱, price, 总价, 价款, prices]
  - token: 过期
    terms: [到期, 失效, 逾期, expire, expires, expired, expiry, expiration, 超期, lapsed, stale, expiring]
  - token: 有效期
    terms: [效期, 有效时间, validity, valid for, 时效]
  - token: 多久
    terms: [多长时间, 几天, 多少天, how long, how soon, 几耐, 多少时间, 几个工作日, 几个工作天, 啥时候, 几时, 何时, how many days]
  - token: 上限
    terms: [最多, 至多, 最大, 最高, maximum, max, how many, 封顶, 顶多, cap, capped, at most]
  - token: 最低
    terms: [最少, 最小, minimum, 下限, 起码, smallest, lowest]
  - token: 退款
    terms: [退钱, 退费, 退宽, refund, refunds, refunded, refunding, 退刷, 退单, money back]
  - token: 部分退款
    terms: [退一部分, 部份退款, partial refund, partial refunds, partially refund]
  - token: 到账
    terms: [入账, arrive, arrives, arrived, credited, 进账, 到手, arriving, arrival]
  - token: 处理中
    terms: [processing, pending, 退款中, 进行中, in progress]
  - token: 异常
    terms: [abnormal]
  - token: 余额
    terms: [balance]
  - token: 不足
    terms: [不够, insufficient, not enough, 没钱, 不太够]
  - token: 零钱
    terms: [钱包余额, 微信余额, wallet balance]
  - token: 账单
    terms: [对账, bill, bills, statement, statements, reconcile, reconciliation, 对账档, 对账文件, 交易明细, reconciling]
  - token: 资金账单
    terms: [资金流水, 收支明细, 资金明细, fund flow, fundflowbill]
  - token: 摘要
    terms: [hash, 哈希, 杂凑, checksum, digest]
  - token: 转账
    terms: [打款, transfer, transfers, transferred, payout, payouts, 发佣金, 发奖励, disburse, disbursement, disbursements, transferring]
  - token: 企业付款
    terms: [付款到零钱, enterprise payment]
  - token: 批量
    terms: [批次, batch, batches, bulk]
  - token: 分账
    terms: [分润, 拆账, 抽成, profit sharing, profit share, split, splits, splitting, 抽佣, 分佣, revenue share, revenue sharing]
  - token: 接收方
    terms: [收款人, 收款方, receiver, receivers, recipient, recipients, payee]
  - token: 比例
    terms: [ratio, percentage, 百分比, 几成, 几趴, percent]
  - token: 冻结
    terms: [freeze, frozen, froze, 冻住, 冻着, 冻了, freezing]
  - token: 解冻
    terms: [unfreeze, unfrozen, 完结分账]
  - token: 网页授权
    terms: [oauth, oauth2, 授权登录]
  - token: 不匹配
    terms: [不一致, 对不上, 不符, mismatch, mismatched, not match, don't match, doesn't match, 配不上, 不相符, 不吻合, mismatches, inconsistent]
  - token: 绑定
    terms: [关联, bind, binds, binding, bound, linked, linking, 邦定, 帮定, 挂到, 串到, associate, associated]
  - token: 解绑
    terms: [解除绑定, 取消绑定, 解除关联, 取消关联, unbind, unlink, unlinking, unlinked, 移除, remove, removing, 解邦, 删卡, 删掉卡, 取消连结, 解除连结, unbinding, disconnect, detach, removed, get rid of]
  - token: 绑卡
    terms: [绑银行卡, 绑定银行卡, 添加银行卡, 新增银行卡, 加卡, 邦卡, link a card, link my card, add a card, add my card, adding a card, add card, 绑张卡, 添加卡片, 新增卡片, link card, bind card, bind a card, bind my card, add a bank card, linking a card, linking my card]
  - token: 银行卡
    terms: [bank card, bank cards, 提款卡, 金融卡, 银行咭]
  - token: 储蓄卡
    terms: [借记卡, debit card, debit cards, 扣账卡, 签帐卡, 工资卡]
  - token: 信用卡
    terms: [credit card, credit cards, 贷记卡, 信用咭]
  - token: 境外
    terms: [国外, 海外, 外国, 外籍, 外卡, 国际卡, 老外, foreign, foreigner, foreigners, overseas, international, 外国游客, 观光客, tourist, tourists, abroad, non-chinese]
  - token: 万事达
    terms: [mastercard]
  - token: 护照
    terms: [passport, passports]
  - token: 发卡行
    terms: [发卡银行, issuer, issuing bank]
  - token: 手机号
    terms: [手机号码, 电话号码, 行动电话, 门号, 手提电话, phone number, mobile number, 预留电话, 预留号码, cell number]
  - token: 短信
    terms: [简讯, 短讯, sms, text message, text messages]
  - token: 验证码
    terms: [认证码, 校验码, verification code, otp, 动态码, 短信码, 简讯码, sms code]
  - token: 密码
    terms: [password, passcode, pin]
  - token: 身份证
    terms: [身分证, id card, id number, 证件号]
  - token: 实名
    terms: [real name, kyc, 身份认证, identity verification]
  - token: 限额
    terms: [额度, limit, limits, quota, 超限, 超额, 提额, limit exceeded, allowance]
  - token: 恢复
    terms: [restore, restored, 清零]
  - token: 商户
    terms: [商家, merchant, merchants, 店家, 卖家, 店主, seller, sellers, shop owner]
  - token: 商户号
    terms: [mchid, merchant id, merchant account, 商家号, 商店代号]
  - token: 商户平台
    terms: [商户后台, 商家后台, merchant platform, merchant portal]
  - token: 服务商
    terms: [partner, partners, service provider, service providers, isv, 代理商, 系统商, psp, reseller]
  - token: 子商户
    terms: [特约商户, 二级商户, 特约商店, sub-merchant, sub-merchants, sub_mchid, 下级商户]
  - token: 直连
    terms: [普通商户, direct merchant]
  - token: 权限
    terms: [permission, permissions, 无权, forbidden, 没权, privilege, privileges, access denied]
  - token: 开通
    terms: [启用, enable, enabled, activate, activated, 开不了, 加开, turn on, enabling, activation]
  - token: 处罚
    terms: [违规, 违约, penalty, violation, 被罚, restricted, banned, 被封, 封禁, 封号, 停权, suspended, suspension, penalised, penalized]
  - token: 申诉
    terms: [appeal, appeals, 申述, 解封]
  - token: 注销
    terms: [销户, 销卡, deregistered]
  - token: 客服
    terms: [热线, hotline, customer service, customer support, 真人客服, live agent, helpline, support line]
  - token: 代扣
    terms: [自动扣款, 自动扣费, 周期扣费, 定期扣款, auto debit, recurring, papay, autopay, 自动划扣, 自动扣钱, 定期定额, direct debit, automatic deduction]
  - token: 自动续费
    terms: [自动续订, 自动续约, 连续包月, auto renew, auto-renewal, auto-renewing, subscription, subscriptions, 订阅制, 包月, auto-renews, automatic renewal, 续订]
  - token: 签约
    terms: [签协议, 签署, contract, contracts, agreement]
  - token: 解约
    terms: [退订, 取消签约, unsubscribe, terminate, 终止协议, 取消订阅, unsubscribed, unsubscribing, termination, terminated]
  - token: 入驻
    terms: [进件, 开户, onboard, onboarding, applyment, sign up, 入住商户, 办商户号, 开商户号, 申请商户号, 注册商户, 送件, onboarded, merchant application]
  - token: 材料
    terms: [资料, documents, paperwork, 证明文件, document, 补件]
  - token: 营业执照
    terms: [执照, business licence, business license, 商业登记, 营业登记, 工商登记, trade licence, trading licence, business registration]
  - token: 个体户
    terms: [个体工商户, sole proprietor, sole trader, 个体执照, 个体小店, sole proprietorship, self-employed]
  - token: 小微
    terms: [micro merchant, micro merchants, 小商贩, 摆摊, 地摊, 路边摊, 摊贩, street vendor, stall]
  - token: 对公账户
    terms: [公户, 公司账户, 公司户口, corporate bank account, corporate account, 对公户, 对公账号, business bank account, company bank account]
  - token: 法人
    terms: [法定代表人, legal representative, legal rep, legal person]
  - token: 超级管理员
    terms: [超管, super admin, administrator]
  - token: 审核
    terms: [审批, 审查, review, reviewed, approval, 审合, 过审, 批下来, approved, approve, under review, vetting]
  - token: 驳回
    terms: [退件, 审核不通过, 审核没过, rejected, rejection, 打回, 被退件, 未过审, turned down]
  - token: 手续费
    terms: [费率, fee, fees, 扣点, 服务费, 手续废, 抽几个点, 扣几个点, 千六, 千分之六, surcharge, transaction cost]
  - token: 结算
    terms: [settle, settled, settlement, settlements, 结款, 拨款, 结算款, 账期, settling, settles]
  - token: 提现
    terms: [提款, 提领, withdraw, withdraws, withdrawal, withdrawals, 提出来, 取现, cash out, withdrawing, withdrawn]
  - token: 诈骗
    terms: [被骗, 骗子, 受骗, 骗了, 诈欺, 欺诈, scam, scams, scammed, scammer, fraud, fraudulent, 上当, 骗局, 骗钱, 骗走, 被忽悠, 电诈, 杀猪盘, conned, tricked, cheated, phishing, fraudster, defrauded, scammers]
  - token: 被盗
    terms: [盗号, 盗刷, 盗用, hacked, stolen, compromised, 被骇, 被偷, 被黑, hijacked, theft, stole]
  - token: 报警
    terms: [报案, police]
  - token: 赔付
    terms: [理赔, 赔偿, compensation, compensated, reimburse, reimbursed, 索赔, 赔钱, compensate, reimbursement]
  - token: 风控
    terms: [风险提示, risk control, risk warning, 交易风险, 存在风险, flagged, risky]
  - token: 共享屏幕
    terms: [屏幕共享, 分享萤幕, 萤幕分享, share my screen, screen sharing]
  - token: 丢失
    terms: [丢了, 遗失, 弄丢, lost, 不见了, 搞丢, 找不回, misplaced]
  - token: 配置
    terms: [设置, 设定, configure, configured, configuration, set up]
  - token: 区别
    terms: [差别, 差异, difference, differences, vs, 差在哪, 有啥不同, 有何不同, 分不清, versus, differ, differs]
  - token: 收不到
    terms: [没收到, 未收到, 接收不到, 没有收到, not receiving, not received, never received, 收唔到, 没接到, 接不到, 等不到, 没等到, never arrives, never arrived, not arriving, didn't receive, don't receive, doesn't arrive, haven't received]
  - token: 失败
    terms: [fail, fails, failed, failing, failure, 不成功, 没成功, 未成功, unsuccessful, failures]
  - token: 用户
    terms: [顾客, 买家, 消费者, 客人, 使用者, customer, customers, buyer, user, users, 付款人, buyers, payer, shopper, shoppers]
  - token: 更换
    terms: [换新, 替换, 轮换, rotate, rotating, rotation, replace, replacing]
  - token: 修改
    terms: [更改, 变更, modify, edit, amend]
  - token: 切换
    terms: [迁移, 迁到, switch, switching, migrate, migrating, migration]
  - token: 灰度
    terms: [过渡期, rollout]
  - token: 姓名
    terms: [真名, 名字, full name]
  - token: 通知用户
    terms: [提醒用户, 提醒会员, notify users, notify the user]
  - token: 回退
    terms: [追回, claw back]
  - token: 解析
    terms: [parse, parsing, parsed]
  - token: 解压
    terms: [解压缩, unzip, gunzip, decompress]
  - token: 压缩
    terms: [compress, compressed]
  - token: 大小
    terms: [体积, 容量, size, too large, too big]
  - token: 长度
    terms: [length, too long]
  - token: 毫秒
    terms: [millisecond, milliseconds, millis]
  - token: 时区
    terms: [timezone]
  - token: 单位
    terms: [cents, unit, units]
  - token: 日期
    terms: [date, dates]
  - token: 网站
    terms: [website, websites]
  - token: 网页
    terms: [web page, web pages]
  - token: 收银
    terms: [till, cashier, pos]
  - token: 行业
    terms: [industry, industries, 业态]
  - token: 优惠
    terms: [discount, discounted, cheaper]
  - token: 举报
    terms: [检举]
  - token: 免密
    terms: [password-free, passwordless, pin-free]
  - token: 静默
    terms: [无感, silent, silently]
  - token: 探测
    terms: [probe, probes]
  - token: 重放
    terms: [replay, replayed]
  - token: 主体
    terms: [entity, entities]
  - token: 状态
    terms: [status, statuses]
  - token: 刷新
    terms: [refresh, refreshed, refreshing, regenerate]
  - token: 斜杠
    terms: [斜线, slash]
  - token: 前缀
    terms: [prefix]
  - token: 包名
    terms: [package name]
  - token: 作废
    terms: [invalidate, revoke, revoked]
  - token: 扣款
    terms: [扣钱, 划走, charged, debited, deducted]
  - token: 自动
    terms: [automatic, automatically]
  - token: 不存在
    terms: [查无, not found, does not exist, doesn't exist]
  - token: 无效
    terms: [invalid, 不合法]
  - token: 缺少
    terms: [缺失, 漏传, missing]
