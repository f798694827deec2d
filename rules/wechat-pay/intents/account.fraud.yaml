# yaml-language-server: $schema=../../../schemas/intents.schema.json
# The examples are model-written and model-labelled.
intents:
  - id: account.fraud
    label: 盗刷、被骗或账户冻结
    query: 我的微信支付被盗刷或被骗了怎么办
    caveat: 这类问题一律由人工处理。这里只是转接前的止损提示，多转述自微信安全中心的公告，不构成赔付承诺。
    alwaysHandoff: minFraudProbability
    keywords:
      盗刷: 4
      被骗: 4
      诈骗: 4
      被盗: 4
      骗子: 4
      盗号: 4
      百万保障: 4
      scammed: 4
      stolen: 4
      hacked: 4
      受骗: 3
      骗了: 3
      骗走: 3
      骗钱: 3
      盗用: 3
      杀猪盘: 3
      刷单: 3
      手机丢了: 3
      被偷: 3
      不是我付的: 3
      非本人操作: 3
      共享屏幕: 3
      屏幕共享: 3
      反诈: 3
      scam: 3
      scammer: 3
      stole: 3
      unauthorized transaction: 3
      unauthorised: 3
      fraudulent: 3
      lost my phone: 3
      被转走: 2
      冒充: 2
      报警: 2
      上当: 2
      不明扣款: 2
      账户被冻结: 2
      零钱被冻结: 2
      账户存在异常: 2
      止付: 2
      fraud: 2
      phishing: 2
      account is frozen: 2
    examples:
      - 被盗刷了
      - 我被骗了
      - 盗号
      - 遇到骗子
      - 钱没了
      - 手机丢了
      - 账户冻结
      - 不明扣款
      - 上当了
      - 要报警
      - 钱被转走
      - 举报诈骗
      - 被坑钱了
      - 零钱被冻结
      - 紧急挂失
      - 被人盗用
      - 微信支付被盗刷了三千多怎么办
      - 请问被骗的转账还能追回吗
      - 半夜睡觉的时候被扣了好几笔，都不是我付的
      - 账单里有一笔我根本没买过的消费
      - 零钱莫名其妙少了八百
      - 银行卡通过财付通被划走五千，本人没有操作
      - 手机一直在身上却收到了支付成功的短信
      - 有人在外地登录我的微信还花了钱
      - 支付密码被别人改了
      - 我的号被盗了，对方在找我好友借钱
      - 手机被偷了，里面绑着银行卡，怎么赶紧停掉支付
      - 手机落在出租车上找不回来，怕别人用我的零钱
      - 手机遗失如何冻结钱包
      - 捡到我手机的人把余额全花光了
      - 网上买东西转完账就被拉黑了
      - 付了定金对方不发货还把我删了
      - 卖家收了钱人就消失了
      - 买演唱会门票转了两千，票是假的人也联系不上
      - 游戏账号交易给了钱没给号
      - 租房押金转给假房东了
      - 接到电话说百万保障到期不关闭每月扣两千
      - 自称微信客服让我下载会议软件开共享屏幕
      - 有人说我开通了会员要帮我取消自动续费，按他说的操作后卡里钱没了
      - 对方说快递丢了给我退款理赔，扫码后反而被扣了钱
      - 假客服说退款要先交保证金，我已经转了
      - 说不关免密支付会影响征信，是真的吗
      - 冒充公安让我把钱转到安全账户
      - 有人冒充领导叫我转账
      - 骗子用我朋友头像借走五千
      - 我把验证码告诉陌生人了
      - 点了短信里的链接填了卡号和密码
      - 扫了一个二维码钱就自动转出去了
      - 付款码截图发给别人后被刷了999
      - 做刷单任务垫了钱提不出来
      - 兼职返利让我一直充值
      - 网恋对象带我投资，现在平台打不开了
      - 杀猪盘转了十几万
      - 办贷款说卡号填错要交解冻费
      - 被人裸聊敲诈转了钱
      - 中奖要先交税，交完没下文了
      - 我妈被人忽悠着转了好几万
      - 老人手机被陌生人拿去操作，养老金没了
      - 孩子被网友诱导用我的微信扫码付款
      - 被诱导开了亲属卡，对方一直在花我的钱
      - 我的银行卡被别人绑到他的微信上消费了
      - 身份证被人冒用开了微信支付
      - 从没签过的代扣一直扣我钱，怀疑号被人动了
      - 不知道谁给我开了免密，一晚上连刷十几笔648
      - 信用卡出现境外消费不是本人
      - 没输密码钱怎么就被人扣走了
      - 我的微信支付账户被冻结了
      - 零钱被司法冻结怎么解
      - 提示当前账户存在异常，已限制支付
      - 付款时弹出交易存在风险，不让我付
      - 个人微信被限制收付款了，里面的钱取不出来
      - 为保障资金安全已开启保护模式 怎么解除
      - 收了一笔陌生人的钱后账户被公安止付
      - 说我涉嫌欺诈被限制转账，我是冤枉的
      - 微信被封了零钱还有一万多
      - 反诈中心把我的支付功能停了
      - 钱包被锁了要申诉
      - 我个人号被风控了不能转账
      - 转账时提示对方账户有风险，我已经转过一次了
      - 被盗的钱能赔吗
      - 百万保障怎么申请理赔
      - 已经报案了，警察要对方的交易信息
      - 能不能把骗子的账户冻住
      - 刚转出去十分钟发现不对劲，快帮我拦截
      - 被骗的钱可以申请退款吗
      - 怎么投诉骗钱的收款方
      - 被片了500块
      - 被盗涮了
      - 遇到炸骗了
      - 让人给骗惨了
      - 钱让人套走了
      - 好像中了圈套
      - 手机中木马后钱被转空
      - 装了个陌生app之后屏幕黑了，钱也不见了
      - 手机被远程控制自己在转账
      - 前男友偷偷拿我手机给自己转钱
      - 店里的收款码被人换了，钱都进了别人口袋
      - 顾客拿假的付款截图把货拿走了
      - 商户号被黑了，有人把余额转给了陌生账号
      - 密钥泄露，账上的钱被恶意转出
      - 充了话费没到，商家跑路了
      - 扫码领礼品结果被扣了299
      - 这个扣款商户我完全不认识
      - 有几笔交易非本人操作
      - 突然收到异地登录和扣款提醒，好害怕
      - 救命 卡里的钱一笔一笔往外扣
      - 怀疑账号不安全有人知道我的支付密码
      - 钓鱼网站付了款
      - 群里有人说发红包返十倍，我发了他就退群
      - 他说转错了让我退回去，结果是个局
      - 换手机号后旧号被别人登了，钱被花了
      - 微信里的钱不翼而飞
      - 代购收完款就失联
      - 无缘无故被扣了钱 查不到是谁
      - 资金被盗 找人工
      - 解绑银行卡还来得及吗 有人在刷我的卡
      - I was scammed
      - my account got hacked and the money is gone
      - unauthorized transaction on my WeChat Pay
      - someone stole my phone, please block payments
      - I don't recognise this charge
      - there are payments I never made
      - my wallet has been frozen
      - seller took my money and blocked me
      - report fraud
      - lost my phone with my cards linked
      - someone is using my card without permission
      - fake customer service asked me to share my screen
      - I gave my verification code to a stranger
      - clicked a phishing link and entered my PIN
      - can I get a refund, I transferred money to a scammer
      - money disappeared from my balance overnight
      - my account is restricted for suspicious activity
      - I was tricked into sending 3000 yuan
      - my Visa was charged by Tenpay but it wasn't me
      - someone changed my payment password
      - I think my account is compromised
      - got conned by a fake landlord
      - should I call the police about this transfer
      - unknown auto debit I never signed up for is draining my account
      - risk warning says my personal account is abnormal and locked
      - identity theft, somebody opened a wallet in my name
      - paid for tickets and the guy vanished
      - caller says my million protection insurance expires
      - my mother was cheated out of her savings
      - fraudulent charges, need help now
      - strange login then three transfers went out
      - thief emptied my wallet
      - 我被詐騙了錢可以追回嗎
      - 信用卡遭盜刷
      - 帳號被盜用有人轉走我的錢
      - 畀人呃咗錢點算
      - 手機唔見咗驚人用我錢包
      - 帳戶被凍結無法付款
      - 有幾筆不是我本人的交易
      - 接到假客服電話叫我解除分期
      - 匯款後被對方封鎖
      - 戶口無啦啦俾人過咗數
      - 我没买东西为什么有扣款通知，是谁在用我的号
      - 家里进了贼，手机和身份证都被拿走了，微信里的钱怎么保住
