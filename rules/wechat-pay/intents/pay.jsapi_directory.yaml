# yaml-language-server: $schema=../../../schemas/intents.schema.json
# The examples are model-written and model-labelled.
intents:
  - id: pay.jsapi_directory
    label: 支付授权目录
    query: 提示当前页面的URL未注册，支付授权目录怎么配置
    translations:
      en:
        label: Payment authorization directory
        query: The page URL isn't registered
    keywords:
      URL未注册: 3.0
      授权目录: 2.5
      支付目录: 2.0
      URL not registered: 2.5
      authorization directory: 2.0
      payment directory: 2.0
      授权路径: 1.5
    examples:
      - URL未注册
      - 授权目录
      - 支付目录咋填
      - 页面未注册
      - 支付受权目录
      - 目录配置不生效
      - 当前页面的URL未注册
      - JSAPI支付目录在哪设置
      - 授权目录最多几个
      - 网址没注册付不了
      - 当前页面的URL未注册:https://shop.example.com/order/pay
      - get_brand_wcpay_request:fail 弹窗说url未注册
      - chooseWXPay:fail 当前页面url没有注册
      - 'errMsg: url not registered err_code 3'
      - 当前页面的URL未注册:http://m.example.com/#/cashier
      - 添加目录提示链接格式不正确
      - 支付授权目录未通过ICP备案校验
      - 目录必须以左斜杠结尾
      - 支付目录个数已达上限
      - 不允许跨号支付，当前url未注册
      - 目录要精确到最后一级吗
      - 只填根域名行不行
      - 结尾要不要加斜杠
      - http和https要分别添加吗
      - 授权目录区分大小写吗
      - 目录能填IP或者带端口吗
      - 支持通配符或二级域名吗
      - 改完目录多久生效
      - 页面地址带问号参数目录怎么写
      - 路径里有动态订单id怎么配目录
      - vue单页应用hash路由，安卓可以正常付款，iOS提示URL未注册，而且显示的是第一次进入的页面地址
      - 商户平台开发配置里已经加了目录，等了半小时还是说当前页面未注册，复制出来对比也一样
      - 我们换了新域名，公众号商城一付款就弹出一串网址说没有注册，要去哪里改
      - 服务商模式下支付目录是配在服务商后台还是子商户后台，两边都要配吗
      - 有十几个站点都用同一个商户号做公众号支付，5个目录不够用怎么办
      - 页面在/a/b/pay.html，我配的是/a/，为什么校验不通过
      - react history模式跳转到收银页后报未注册，刷新一下又能付
      - thinkphp的index.php/home/pay/index这种地址目录该填到哪一层
      - 顾客发来截图说页面URL没注册，我是店主不懂这个
      - 支付页嵌在iframe里按哪个地址校验
      - current page URL is not registered
      - where to set the JSAPI payment directory
      - how many authorized directories can I add
      - does the payment directory need a trailing slash
      - URL not registered only on iOS with SPA routing
      - authorization directory for sub merchants
      - can I use localhost as the pay directory
      - directory change not taking effect
      - payment authorization path with hash route
      - do subfolders inherit the authorized path
      - 當前頁面的URL未註冊
      - 支付授權目錄要怎麼設定
      - 請問授權目錄可以填幾個
      - 付款時顯示網址未註冊
      - 授權目錄喺邊度改
      - 授权目录和H5支付域名是一个东西吗
      - 支付目录跟网页授权域名有什么区别
      - 小程序需要配支付目录吗
      - 产品中心找不到添加目录的地方
      - 谁有权限改支付目录
      - 微信支付安全目录设置
      - 公众号支付授权路径
      - 用接口给特约商户加jsapi_path
      - 目录域名必须备案吗
      - 带www和不带www算同一个目录吗
      - 删掉旧目录会影响线上吗
      - 本地调试授权目录写什么
      - 测试目录还有吗
      - 子目录也要单独加吗
      - 授权目录填前端地址还是后端接口地址
      - 苹果手机提示未注册安卓没事
      - url未注测
      - jsapi支付链接白名单
      - 发起支付的页面要在哪登记
      - 井号后面的路径算目录吗
      - 升级https后提示页面没注册
      - 部分页面能付部分说未注册
      - 两个商户号能配同一个目录吗
      - JSAPI支付域名添加
      - 当前网页地址不在授权范围
      - 授权目录要写到哪一级
      - 单页应用从首页跳到支付页就未注册，刷新下又好了
      - 支付目录最后要不要斜杠
      - 测试域名没备案能当授权目录吗
      - 服务商的支付目录是配自己的还是子商户的
      - where do I configure the JSAPI payment authorization directory
      - payment directory limit reached, can I use just the root domain
      - 目前頁面的URL未註冊
      - 改成https之后公众号里付款提示页面没注册
      - 开发配置里JSAPI那栏填什么地址
      - 路径里带动态id 目录怎么设
      - The page URL isn't registered
      - Where do I set the JSAPI directory?
      - How many payment directories can I add?
      - Does the directory cover subpaths?
      - Do I need a trailing slash?
      - Can the directory be an IP?
      - I added the directory and it still fails
      - Is the authorized path case-sensitive?
      - Who sets the directory for a sub-merchant?
      - How long until the directory takes effect?
      - Unregistered URL after changing domains
      - Can I register just the domain for JSAPI?
    unanswered:
      - js接口安全域名怎么配
      - 业务域名校验文件放哪
      - 小程序request合法域名
      - 有接口能查询已配的目录吗
      - 授权目录被谁改过，有操作记录可以查吗
      - 有没有接口可以批量删除支付授权目录
      - vue history模式，ios报未注册的url是进来的首页，刷新下又能付，安卓没事
      - 授权目录不知道被哪个同事删了，能查到操作记录吗，老板要追责
