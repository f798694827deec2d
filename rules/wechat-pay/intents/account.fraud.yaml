# yaml-language-server: $schema=../../../schemas/intents.schema.json
# The examples are model-written and model-labelled.
intents:
  - id: account.fraud
    label: 盗刷、被骗或账户冻结
    query: 我的微信支付被盗刷或被骗了怎么办
    caveat: 这类问题一律由人工处理。这里只是转接前的止损提示，多转述自微信安全中心的公告，不构成赔付承诺。
    alwaysHandoff: minFraudProbability
    translations:
      en:
        label: Theft, scams or a frozen account
        query: My WeChat Pay was stolen or I was scammed. What do I do?
        caveat: These cases are always handled by a person. These are only tips to limit your loss before the handover, mostly relayed from WeChat Security Center announcements, and are not a promise of compensation.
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
      反诈: 1.5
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
      不是我操作的: 2
      不是我转的: 2
      不是我本人: 2
      安全账户: 2
      解冻费: 2
      解冻金: 2
      验资: 2
      做任务垫: 2
      刷流水: 2
      自称客服: 2
      自称警察: 2
      假客服: 2
      假截图: 2
      被拉黑: 2
      把我拉黑: 2
      被调包: 2
      异地登录: 2
      被远程控制: 2
      不翼而飞: 2
      司法冻结: 2
      涉案账户: 2
      有权机关: 2
      卷款: 2
      被人改了: 2
      裸聊: 2
      wasn't me: 2
      blocked me: 2
      never authorized: 2
      without my permission: 2
      unfreezing fee: 2
      怕被盗: -8
      防止被盗: -8
      防盗刷: -4
      为防止: -3
      担心被盗: -8
      避免被盗: -8
      私钥被盗: -2
      接口: -2
      回调: -2
      sdk: -2
      api: -2
      参数: -2
      代码: -2
      签名: -2
      服务商: -1.5
      手续费: -1
      费率: -2
      结算: -1
      证书: -3
      平台证书: -2
      密钥: -2
      私钥: -2
      商户号: -1.5
      防骗: -2
      防诈骗: -5
      防止被骗: -5
      怕被骗: -5
      会不会被盗: -6
      prevent: -3
      webhook: -2
      callback: -2
      endpoint: -2
      certificate: -2
      有人一直在用: 5
      有人在用我: 5
      有人用我的: 5
      别人在用我: 5
      别人用我的: 4
      用我的微信花: 4
      被人转走: 5
      被别人转走: 5
      被人刷: 5
      被别人刷: 5
      被人花: 5
      不认识的人: 2
      冒牌: 3
      someone keeps paying: 6
      someone is using my: 6
      someone else is using: 6
      someone used my: 6
      通知地址: -4
      notify: -3
      小程序: -1
      跳转: -2
      后台: -1.5
      订单: -1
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
      - 商户私钥泄露了怎么办
      - APIv3密钥被人拿到了
      - 密钥不小心传到github公开仓库了
      - our API key was leaked
      - 来电的人报得出我的订单号，说商品有问题要三倍退款，我照着点完卡里少了六千
      - 自称财付通的人叫我把零钱提到卡上再汇给他验资，汇完电话就关机了
      - 客服让我在转账金额里填一串认证码，填完发现那就是金额
      - 有个工作人员说我误开了直播会员，取消要刷流水，我刷了三笔还说不够
      - 百度搜的退款电话，对方一步步教我操作，退款没收到倒付出去四千
      - 航班取消的短信让我联系改签专员，他要了卡号和验证码，现在余额是零
      - 说是检察院的，讲我名下的卡涉嫌洗钱，叫我别告诉家人，把存款转过去核查，我转了
      - 视频里穿警服的人要我绑一张新卡再把密码报给他，我都照做了
      - 医保局来电说我的卡要停用，让我打开付款码认证，接着扣了两笔
      - 有人打电话教我关闭自动扣费，关着关着微粒贷被借出来两万
      - 他说帮我解除免密支付，让我念短信里的六位数，念完就来了扣款通知
      - 一个自称官方的人说能提高支付限额，收了我1500就不理人了
      - 注销校园贷要把额度清空转给他们，转完我才觉得不对
      - 培训机构清退学费的群让我先买债券才给退，买了八千又要我再买
      - 卖家私发了一个退款链接，填完资料银行卡连着出去三笔
      - 退款专员说多退了我五千让我还回去，后来发现那是我自己的贷款
      - 点了ETC失效的短信重新绑卡，马上被扣1980
      - 领补贴的邮件里有个码，扫完输了卡内余额和验证码，工资就没了
      - 群里的授权链接我点了同意，之后每隔几分钟扣一笔
      - 闲鱼买家发码说是开通收款权限，我一扫付了两千
      - 对方说扫这个是收钱的，输完密码变成我付给他
      - 快递盒上的抽奖码把我拉进群，做了几单后一万二取不回来
      - 点赞任务前三单都返了，第四单说我操作失误要补三万
      - 网上找的打字兼职，交了入职费培训费，现在群解散了
      - 帮店铺冲销量垫付了五笔，说好的本金佣金一分没退
      - 派单员说是连单，不做完不给提现，我已经借钱往里转了
      - 手工活外发收了我材料押金，东西没寄人也找不到
      - 导师说数据做错了要转账修复，修复两次了还是不能结算
      - 宝妈群里接的代付单，付完六百管理员把我踢了
      - 贷款没下来，先后收了我工本费保险费和流水认证金
      - 提现要先交20%手续费，交了又说要交个税，钱还是出不来
      - 网上有人说交八百能解除我的支付限制，交了之后他把我删了
      - 说我信誉分不足要充值才能放款，充了三回了
      - 找了个帮忙追款的网络律师，又搭进去五千服务费
      - 免费送电动车只要付运费，付完又要上牌费，车影子都没有
      - 代办信用卡的收了包装费就注销微信了
      - 说是交押金就退之前的押金，我已经交第三遍了怎么办
      - 跟着群里老师买股票，钱都是扫个人码入的金，今天软件登不上了
      - 交友软件认识的军官让我替他打理账户，我自己投的八万现在取不出
      - 谈了半年没见过面的女朋友总说家人住院，转了四万后号没了
      - 她说帮外公卖茶叶，我买了一万多，后来发现同事也在跟同一个人聊
      - 买USDT微信转过去了，对方不放币还下线了
      - 同城约会要先充值激活会员，激活三次都说失败，不给退
      - 国外网友寄的礼物卡在海关，让我付清关费，付完又要罚金
      - 理财顾问说有内部通道保本翻倍，我分十次转给不同的人，现在全联系不上
      - 视频时被录了像，不转账就发给我通讯录，已经给了两次
      - 卖游戏号，买家指定的平台说我得先充等额的钱才能提，充了也提不了
      - 买皮肤扫码付了328，他直接退游戏删好友
      - 代练拿了钱没上分，还把我装备清空人跑了
      - 低价点券充值说卡单了要再付一遍，付了四遍都没到账
      - 花三千买的账号第二天被原主找回，中介也不见了
      - 朋友圈买的手机，转账后再发消息就是红色感叹号
      - 订的小猫付了全款，又要空运箱押金，给完就不回了
      - 二手相机私下转账，寄来一块砖头，卖家已销号
      - 他给的快递单号是编的，催退款就把我屏蔽了
      - 黄牛说没写备注要重新转一次才退上一笔，两笔都没回来
      - 找人换汇，人民币转过去了，美元一直没影，电话成空号
      - 小红书上看的房，交了看房押金，到地方根本没这套房
      - 供货的收了两万货款就搬空了，营业执照也是P的
      - 老板新加的微信让我垫一笔货款，转完当面问他说没这回事
      - 同学找我借医药费，转过去才知道那不是他本人
      - 班级群里收资料费的码我付了，班主任说不是她发的
      - 视频里明明是我哥的脸和声音，转了三万，我哥说没打过
      - 儿子QQ上说要交名校培训费，我汇过去了，他回家说根本没提过
      - 朋友说卡限额让我代转，给我看了汇款凭证，结果他没汇也不是他
      - 会计被拉进一个全是公司高管头像的群，按指示付了二十万
      - 亲戚都说我在找他们要钱，可我现在连微信都登不上
      - 刚在地铁上发现手机不在包里，开着免密，先帮我把卡都解绑
      - 手机昨晚不见了，补卡登上来一看多了七笔转账
      - 喝醉醒来手机没了，银行一直给我老婆发扣款短信
      - 手机送去修，拿回来零钱少了两千，记录还被删了
      - 路人借我手机打电话，还回来发现给一个不认识的号转了账
      - 包被抢了，手机没锁屏，付款码能不能马上停用
      - 办套餐时业务员拿我手机刷了脸，回家发现卡里少三千
      - 睡着的时候室友用我指纹把零钱通转空了
      - 有人跟我女儿说不配合爸妈就要坐牢，她拿我手机扫了九个码
      - 儿子为了领免费皮肤把我的验证码发给了网友，卡里少了一万
      - 孩子进了个明星粉丝群，照人家说的发了几十个红包
      - 我爸接了个电话就把定期全取出来转给一个外地人，现在还不肯说
      - 奶奶以为是孙子出事了，给电话里的人转了两万保释金
      - 我妈天天给直播间一个所谓的干儿子转账，退休金都转光了
      - 上门激活医保码的人给村里老人绑了卡，之后卡上的钱陆续没了
      - 爷爷不会用微信，他的卡却每天有财付通支出
      - 外婆交了养老公寓的认购款，那家公司人去楼空
      - 摊位上的二维码被人贴了一层，一上午的钱都没进我账
      - 客人都付款成功了，可收款人名字不是我，码牌好像让人动过
      - 店员背着我拿自己的码收钱，半年少了好几万
      - 监控拍到有人半夜往我们柜台的码上贴东西
      - 扫车上罚单的码交了200，交警说那不是他们贴的
      - 充电桩上的码扫完付给了个人，物业说那是别人私自贴的
      - 买烟的人给我看了支付成功页面就走了，后来才知道图是P的
      - 有个人每次都放一段到账语音，查账单发现他一次也没付过
      - 顾客用转账换我现金，钱根本没转，人已经跑了
      - 他说多付了九百让我退差价，退完一查他只付了一毛
      - 订餐的说要给我打款，让我发付款码下面那串数字，发完扣了我一千
      - 排队时付款码开着，后面的人拍了一下，我就被一家外地店扣了
      - 视频通话时对方让我点开收付款，一下子刷走三笔
      - 直播不小心露出了付款码，马上多了几笔消费
      - 我人在家里，付款码却在广西一家超市消费了
      - 银行说我的卡绑在另一个微信上，那个号我不认识
      - 卡里有微信快捷支付的支出，我自己的账单里却找不到，也没给别人绑过
      - 收到绑卡成功的短信，可我什么都没做
      - 查名下账户多出两个实名是我的微信，都不是我注册的
      - 钱包里多了一张陌生人的银行卡，零钱全提现到那张卡了
      - 我的卡突然全被解绑，余额也清零了，谁干的
      - 帮人辅助实名报了卡号和验证码，现在他那边一直在刷
      - 莫名多了一张赠出的亲属卡，额度已经被用完
      - 支付密码突然不对了，还收到一条重置成功的通知，我没重置过
      - 绑定手机变成了一个我没见过的号码，里面还有六千块
      - 手机忽然没信号，营业厅说有人补了我的卡，接着就有转账
      - 一觉醒来几十条验证码，卡里只剩三块
      - 被挤下线了，再登上去发现发出去一堆红包
      - 登录设备里有台不认识的安卓机，账单也多了两笔
      - 把微信租出去一天，现在密码换了，零钱也拿不回来
      - 帮人投票扫了个码，结果是登录确认，他在电脑上用我的号收钱
      - 我设的转账限额被人调高了，紧接着转出去五万
      - 凌晨三点连续扣了八笔199，那会儿全家都在睡觉
      - 我没出过国，怎么会有泰国商户的扣款
      - 上班时手机锁在柜子里，账单却显示买了五张购物卡
      - 我用的安卓，却一直在给别人的苹果账号免密付款
      - 自动续费列表里冒出三个没听过的公司，签约时间是半夜
      - 先扣了一块钱，然后就是两笔4999，我什么都没点
      - 给十几个陌生号码充了话费，不是我充的
      - 每笔都刚好卡在免密额度以下，已经二十多笔了还在扣
      - 有人用我的分付在外省买金条
      - 我的退款被人改到别的账户领走了，我没授权过
      - 零钱显示被有权机关冻结，我该找谁
      - 卖了个二手手机收了款，第二天外省公安就把我微信的钱冻了
      - 法院把我微信余额冻住了，生活费都在里面
      - 帮朋友过了一笔账，现在我的零钱只能进不能出
      - 个人号提示涉嫌违规，永久限制收款，申诉两次都没过
      - 就抢了几个红包，支付功能被停用三十天
      - 我自己的钱包突然不能转账不能提现，说有风险要提交资料
      - 派出所说我的微信是涉案账户，怎么解开
      - 余额变成不可用了，写着配合调查
      - 被人恶意举报后我的个人支付被封了
      - 商户号昨晚多出几十笔商家转账，收款的openid都不是我们的用户
      - APIv3密钥传到了GitHub上，今天运营账户被转空了
      - 结算银行卡被人换了，三天的货款打到了陌生账户
      - 离职员工还在用证书发起退款，把钱退给他自己的人
      - 商户平台超级管理员被改成不认识的人，余额正在减少
      - 分账接收方里多了一个我们没加过的人，每单被分走三成
      - 服务器被入侵，对方调企业付款接口提了八万
      - 有人伪造支付回调，没付钱就提走了两万的卡密
      - 自称服务商的人上门说降费率，拿法人手机操作完，货款就不进我们账了
      - 财务扫了个商户年审的码，随后后台出现一批没人批准的付款
      - 有人拿我的营业执照开了商户号在收钱，我完全不知情
      - 代办零费率收了2980开通费，之后人和公司都查不到
      - 商户后台有境外IP登录，API密钥被重设，还发起了提现
      - 后台一夜之间退了两百单，公司没有一个人操作过
      - 不是我转的
      - 这笔谁扣的 我没买
      - 转完就被删了
      - 卡在别人微信上
      - 密码让人换了
      - 付款码被拍了
      - 零钱一夜清零
      - 交了钱人没了
      - 号被别人登了
      - 验证码给出去了
      - 钱包被冻了
      - 收款码被调包
      - 垫的钱不给退还要我再垫
      - 有人在花我的钱
      - 转给假老板了
      - 人跑了 钱咋整
      - 是这样的，我前天买了瓶面霜，今天有人来电说铅超标要召回，态度特别好，让我打开一个网页登记退款，中间还刷了脸，挂了电话我才看到两张卡都空了
      - 我平时就买买菜，今天去银行打流水，柜员说从三月起每周都有几百块走微信出去，我儿子查了我手机也没有记录，这钱到底去谁那儿了
      - 本来只想在家挣点零花钱，开始一单给五块十块都到账，后来让我抢大额单，现在页面上显示有六万，可一点提现就说要再交三万
      - 想问下转账能不能撤回，对方说是我们孩子的教练急着订比赛机票，我没多想就付了，刚才真教练在群里说他没加过任何家长
      - 我开水果店的，有人说是部队食堂要订货，还让我向他指定的厂家代购罐头，我把款打给厂家后两边电话都不通了
      - 请问手续费交完多久能放款，那个经理说十分钟，现在两天了，他的头像也变灰了，app也进不去
      - 我也不知道点了什么，对方让我把手机扣在桌上别动说在办退费，等了二十分钟再看，零钱通和卡里都空了
      - 怎么取消授权啊，陌生人发来一个小程序说领红包，我按了指纹，现在他那边想扣多少就扣多少
      - 二十四小时到账的那笔还没到，我刚核实对方根本不是我表姐，能拦下来吗
      - 限额能不能马上调成零，有个不认识的人正在用我的账号付款
      - 他叫我每笔转4999避开限额，还让我别接96110的电话，我已经转了四笔
      - 对方让我买购物卡把卡密拍给他说是走退款流程，拍完就没声了
      - 说能内部安排工作，陆续收了我六万打点费，单位说没有这个人
      - 慈善基金说给我发扶贫款要先交激活费，交了没任何动静
      - 演出票退款让我开通备用金再转回去，现在我欠了一屁股钱
      - 网友让我把手机设置呼叫转移，之后我的支付密码就失效了，钱也少了
      - 抢号的黄牛让我代付一个订单，付完发现是给他买的游戏币
      - 对方承诺付款后秒退，只是测试通道，测了三次一次没退
      - 算命的说转账做法事之后原路退回，收了九千就把我拉黑
      - A caller said my parcel was damaged and walked me through a refund, now my card is 6000 lighter
      - man claiming to be from Tencent had me move my balance to a holding account and hung up
      - They said they were Shanghai police and I had to transfer my savings for inspection. I did.
      - I followed a support agent's steps to cancel a membership and ended up sending him three payments
      - opened the refund link the seller texted, typed my card number and the code, money went out instead of in
      - tapped approve on a link from a group chat and now I get debited every few minutes
      - the buyer said scan this QR to receive the money but it took 2000 from me
      - did online tasks for commission, now they want another 10k before I can withdraw
      - paid a training fee for a remote job and the recruiter deleted me
      - loan never arrived, they just keep asking for one more release fee
      - paid a guy to lift my payment limit and he's gone
      - A woman I met on a dating app got me into gold trading and the site won't let me cash out
      - online boyfriend needed customs fees for a gift, I paid twice and his profile no longer exists
      - sent RMB for a currency swap, never got the dollars, number is dead
      - paid for game skins and he logged off and unfriended me
      - transferred for a used bike and now my messages get rejected
      - sent a deposit for a flat and the real owner has never heard of the agent
      - someone with my manager's photo asked me to pay a supplier, turns out it wasn't him
      - lent money to a friend on chat, she says she never asked
      - left my phone in a bar and payments are going through right now
      - phone got snatched, how do I unbind all my cards from another device
      - after the repair shop had my phone there's a transfer to a name I don't know
      - my son scanned codes for a stranger who promised free game coins, 8000 gone
      - Dad keeps wiring his pension to a man who phones saying he's from the government
      - somebody stuck their own QR over ours and took the whole day's sales
      - customer showed an edited payment screen and walked off with two cartons
      - person behind me in the queue photographed my payment code and I got charged
      - read out the digits under my barcode to a buyer and lost 1000
      - bank says my card is linked to a WeChat account that isn't mine
      - got a card binding confirmation I never requested, then two debits
      - the phone number on my wallet was switched and I didn't do it
      - kicked out of my account, when I got back in the balance was zero
      - six charges at 4am while I was asleep
      - I'm in Canada and my wallet is paying shops in Shenzhen
      - password-free payments are going to an Apple ID that doesn't belong to me
      - a court put a hold on my WeChat balance
      - received money from a buyer and now police have locked my wallet
      - risk control suspended my personal wallet, can't spend or withdraw
      - our API key leaked and payouts went to openids we've never seen
      - settlement account was changed without our knowledge and Friday's payout went there
      - ex-employee is issuing refunds to his friends with our merchant certificate
      - wasn't me who paid
      - who is spending my money
      - Hi, sorry for the long message, I only moved here last month. Someone rang about my visa and said there was a fine, sent me a QR code and stayed on the line until I paid. My school now tells me no such office exists.
      - can a transfer be reversed? the shop I paid turns out not to exist
      - SIM stopped working, then my PIN was reset and the card was drained
      - he's threatening to post my video unless I keep transferring
      - read the SMS code to a man on the phone, now there are withdrawals
      - an unfamiliar device is logged in and sending red packets from my balance
      - they said pay a verification fee and it comes straight back, three times now and nothing came back
      - got a text that my account needs re-verifying, filled in the form, two payments followed
      - supplier took the prepayment, gave a made-up tracking number and closed his account
      - 對方說訂單設成重複扣款要幫我取消，照做之後戶頭少了三萬
      - 自稱入境處的人叫我交保證金證明清白，我已經轉了
      - 點了退款連結輸入驗證碼，信用卡馬上被刷兩筆
      - 做點讚任務墊了好幾筆，現在說要再儲值才能提領
      - 網友介紹的投資平台不給出金，還要我先繳稅
      - 買遊戲寶物付完款，賣家就已讀不回還刪了帳號
      - 主管的頭像叫我代墊款項，轉完才知道不是他
      - 手機掉在捷運上，剛剛一直跳出付款通知
      - 阿嬤接到電話就把錢轉給不認識的人
      - 攤位的收款碼被貼掉了，錢都進到別人那裡
      - 客人給的付款截圖是修過的，貨已經拿走
      - 我的卡被綁在陌生人的微信上一直消費
      - 支付密碼和手機號碼都被改掉，不是我改的
      - 凌晨有好幾筆海外扣款，我人根本沒出國
      - 零錢被公安凍結了要怎麼處理
      - 商戶金鑰外洩，餘額被轉到不明帳戶
      - 過咗數買飛，個賣家即刻block咗我
      - 我冇買過嘢，點解半夜扣咗幾筆
      - 有人扮我個仔叫我轉錢，我轉咗兩萬
      - 付款碼被旁邊的人拍到，隨即扣了一千
      - 貸款專員收了解凍金又要手續費，錢始終沒撥下來
      - 买家说我没交消保金所以他付不了款，我扫他给的码交了一千，平台说没这项收费
      - 店里打印机突然出了张单子叫我们扫码续费，付完才知道收款的不是原来那家公司
      - 有人冒充我领导叫我转账 我转了
      - 对方装成我儿子要学费
      - 网上买票 钱转了人没了
      - 闲鱼让我加微信转账 货没发
      - 兼职让先垫钱 现在提不出来
      - 半夜被扣了好几笔 我在睡觉
      - 账单里有几笔消费我不认识
      - 收到扣款短信 不是我花的
      - 验证码告诉别人了 钱被刷走
      - 扫了个码 零钱全没了
      - 朋友号被盗找我借钱 我给了
      - 我的号在到处找人借钱 不是我发的
      - 微信登不上了 密码被改 里面还有钱
      - 手机掉了 里面绑着卡
      - 手机被抢了怎么冻结支付
      - 贷款要先交保证金 交完联系不上
      - 说我快递丢了要赔偿 结果让我转账
      - 自称公安让我把钱转到指定账户
      - 投资群老师带我充值 平台打不开了
      - 网恋对象让我转了好几万 消失了
      - 游戏账号交易 付了钱被删了
      - 收款码被人换了 钱进了别人口袋
      - 顾客给我看的付款截图是p的
      - 老人被人哄着扫码转了钱
      - 装了个会议软件 卡里钱就没了
      - 客服说不关会员要扣费 让我操作 钱少了
      - 陌生人把我的卡绑到他微信上了
      - 有人用我身份证实名了微信
      - 别人拿我手机偷偷转走了钱
      - 前男友背着我用我微信花钱
      - 中奖让先交税 交了没下文
      - 租房押金转了 房东是假的
      - 代购收了钱不发货还删我
      - 点了短信里的链接 输了卡号密码
      - 被人威胁不转钱就发视频
      - 转完才发现对方不是本人
      - 是不是遇到骗局了 让我再交一笔才能提现
      - someone is spending money from my wechat
      - I sent money to a seller and he vanished
      - a fake agent asked for my code and my balance is gone
      - my phone was taken and my cards are linked
      - I think I fell for a job scam
      - somebody changed my password and moved my money
      - a man posing as police told me to transfer funds
      - my friend's account asked for money and it wasn't her
      - I scanned a code and got charged thousands
      - 我妈今天接了个电话说是医保局的，跟着点了半天，晚上一看卡里三万多没了
      - 昨天在群里看到有人低价出演唱会票，转了一千二过去，现在发消息是红色感叹号
      - 早上醒来看到半夜有四条扣款记录，都是买游戏点卡的，我从来不玩游戏
      - 店里这两天明明有人扫码付款，我这边一笔都没到，才发现码上面贴了另一张
      - 加了个说带我炒币的，前两次能提现，这次投了五万就说要交税才能取
      - 有个人用我老板的头像名字加我，让我先垫一笔货款，转完打电话老板说没这回事
      - 孩子说有人送皮肤，拿我手机跟对方视频，一会儿工夫转出去八千
      - 手机落在出租车上了，没设锁屏，微信里有两万多还绑着工资卡
      - 接到电话说我网购的东西有问题要双倍赔，给了个二维码，扫完反而被扣了
      - 在网上找的贷款，说我卡号填错了要交钱解冻，已经交了两次还让交
      - 突然被挤下线，再登就说密码错误，同事说我在群里发借钱的消息
      - 对方说是平台客服，让我开屏幕给他看，然后收到一堆验证码，钱就少了
      - 我爸在公园被人拉着扫码领鸡蛋，回来发现每个月都在往一个陌生人那转钱
      - 二手平台上买相机，卖家让走微信，付了之后给的单号是假的，人也找不到了
      - 做点赞任务一开始返了几十，后来让连做三单才能返，搭进去一万多
      - 客人拿手机晃了一下说付过了，拿走两条烟，我查了根本没有这笔
      - 收到短信说etc失效，点进去填了卡号和验证码，马上扣了两笔
      - 银行通知我有几笔财付通的快捷支付，可那张卡我根本没绑过微信
      - 谈了三个月的网友说家里出事找我借钱，陆续给了六万，现在号注销了
      - 修手机的时候把密码告诉了店员，拿回来发现零钱被转给了不认识的人
      - I paid a deposit to someone in a rental group and now he has deleted me
      - woke up to five transfers I did not make, all to the same stranger
      - someone called about a parcel refund, I followed the steps and lost 3000
      - my mother was talked into moving her savings to a so-called safe account
      - 有人在用我的账号买东西
      - 别人一直拿我的微信付款
      - 不知道谁在花我微信里的钱
      - 有人用我的卡消费
      - 我的钱被别人花了
      - 老有人动我的零钱
      - 想改密码 因为有人登了我的号在付钱
      - 怎么解绑 我的卡正在被别人刷
      - 刷单被骗了两万
      - 有笔扣款不是我操作的
      - 微信号让人盗了 在跟我好友借钱
      - 账户存在异常 已被限制支付 我是个人
      - 假客服让我开屏幕共享 然后钱没了
      - 转完钱对方把我拉黑了
      - I got scammed and sent money to a fake seller
      - there are charges on my wallet I don't recognise
      - 帳號被盜用，還被刷了好幾筆
      - 扫了个码卡里就少了八百
      - 我妈接到电话说不关免密每月扣两千，她照做了
      - 零钱被冻结了说涉嫌诈骗
      - My WeChat was hacked and money is gone
      - A seller took my payment and disappeared
      - I don't recognize these transactions
      - My phone was stolen and someone is spending my balance
      - I gave my code to a fake support agent
      - How do I report a scammer?
      - My payment account has been frozen
      - I was conned into an investment scheme
      - A caller made me share my screen and emptied my account
      - Can I recover money lost to fraud?
      - Someone is using my card without permission
      - A caller says Million Protection will start charging me
      - 对方说我的账户有风险，让我把余额转到他给的卡上，我转了
      - 说我开了会员不关就每月扣钱，我照他说的操作完钱没了
      - 我爸接了个电话，卡里的钱就被转走了
      - 余额里的钱被人转空了，不是我弄的
      - 他说给我退款，结果从我这划走了五千
      - 我妈被人哄着交了保证金，现在找不到人了
      - 零钱突然被冻结，说我涉嫌诈骗
      - 每天都被一个没见过的商户扣钱，我从没开通过
      - 支付密码被别人改了，钱也少了
      - 给我发了个链接让我填卡号，填完就被扣了
      - 客人给我看的付款成功是假的，钱根本没到
      - 帮我看看，孩子被网友骗着转了好多钱
