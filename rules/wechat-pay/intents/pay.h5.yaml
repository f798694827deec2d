# yaml-language-server: $schema=../../../schemas/intents.schema.json
# The examples are model-written and model-labelled.
intents:
  - id: pay.h5
    label: H5支付的域名与跳转
    query: H5支付跳转报错怎么排查，域名和Referer有什么要求
    translations:
      en:
        label: H5 payment domains and redirects
        query: H5 shows a merchant parameter error
    keywords:
      商家参数格式有误: 3.0
      商家存在未配置的参数: 3.0
      请在微信外打开订单: 3.0
      支付请求已失效: 2.5
      网络环境未能通过安全验证: 3.0
      h5_url: 2.0
      mweb_url: 2.0
      H5支付域名: 1.5
      Referer: 1.5
      redirect_url: 1.0
      payer_client_ip: 1.5
    examples:
      - H5支付报错
      - h5域名
      - referer为空
      - mweb_url打不开
      - h5跳不回来
      - H5之付失败
      - h5_url有效期
      - H5支付域名怎么配置
      - 手机浏览器跳不到微信
      - redirect_url不生效
      - 商家参数格式有误，请联系商家解决
      - 商家存在未配置的参数，请联系商家解决
      - 支付请求已失效，请重新发起支付
      - 请在微信外打开订单，进行支付
      - 网络环境未能通过安全验证，请稍后再试
      - H5交易参数有误
      - net::ERR_UNKNOWN_URL_SCHEME weixin://wap/pay
      - wx.tenpay.com/cgi-bin/mmpayweb-bin/checkmweb 打开空白
      - H5支付iOS提示签名验证失败，安卓提示系统繁忙
      - 'Referrer-Policy: no-referrer 导致中间页报错'
      - h5_url能直接贴地址栏打开吗
      - webview里怎么手动加Referer
      - payer_client_ip要填用户真实IP吗
      - 回跳地址需要urlencode吗
      - H5域名填主域名子域名能用吗
      - 取消支付也跳到了成功页
      - 还没付款5秒就自动跳redirect_url
      - H5支付完怎么回到指定页面
      - 登记H5域名要不要带https
      - h5_info的type填Wap吗
      - 后端下单拿到了h5_url，前端location.href跳过去就提示商家参数格式有误，域名在商户平台已经配过了
      - iOS的APP内嵌WKWebView走H5支付，付完以后跳到了Safari而不是回到我们的应用，scheme该怎么设
      - 安卓webview加载微信H5支付链接提示网页无法打开，是不是要在shouldOverrideUrlLoading里拦截
      - 服务器前面有nginx代理，传的IP是127.0.0.1，H5支付页面提示网络环境不安全
      - 客户用手机自带浏览器在我们网站下单，一点微信付款就说存在未配置的参数，换了域名之后才这样
      - 用UC或者Chrome发起的H5支付，结束后回到了系统默认浏览器，登录状态都没了
      - vue hash路由的回跳地址里井号后面被截掉了，H5付完回到首页
      - H5链接发给别人打开就失效
      - window.open打开h5支付链接被Safari拦截
      - H5页面回跳后怎么知道付没付
      - H5 payment says merchant parameter format is wrong
      - how to set Referer for mweb_url
      - redirect_url not working after H5 pay
      - h5_url expired
      - where to register the H5 payment domain
      - mobile browser does not open WeChat for MWEB order
      - H5 pay does not return to my app
      - merchant has unconfigured parameters error
      - H5 link says open outside WeChat
      - which client IP for H5 orders
      - H5付款顯示商家參數格式有誤
      - H5支付網域要怎麼設定
      - 手機瀏覽器付款後沒有導回網站
      - 請問h5連結幾分鐘失效
      - H5畀完錢返唔到網頁
      - H5支付域名最多配几个
      - 本地开发怎么调H5支付，域名不一致
      - h5支付在微信里打不开
      - MWEB下单后如何跳转
      - H5支付域名修改多久生效
      - 微信支付h5中间页一直转圈
      - uniapp的h5端支付跳转出错
      - 外部浏览器唤不起微信
      - iframe里打开h5_url没反应
      - https跳http丢了referer
      - H5支付返回键又重复拉起
      - spbill_create_ip和实际调起IP不一致
      - wap支付提示参数有误
      - deeplink能直接取出来用吗
      - H5支付流程
      - 回跳域名和发起域名不一样行吗
      - h5支付链接被截断
      - H5域名需要备案吗
      - 网页付款提示联系商家解决
      - 前后端域名不同H5该登记哪个
      - 切换wifi和4G后h5付不了
      - 抖音内置浏览器里微信H5支付拉不起
      - H5支付完成页面不刷新
      - mweb链接二次打开报错
      - h5支付后白屏
      - 手机浏览器支付后跳转不对
      - h5支付referer为空
      - 复制mweb_url到浏览器打开报错
      - 支付请求已失效，请重新发起支付 手机网页
      - h5支付域名在哪设置
      - 还没付钱就跳到redirect_url了
      - uc浏览器里点支付不跳微信
      - H5下单的client ip取的是代理的ip有影响吗
      - after H5 payment iOS returns to Safari instead of our app
      - h5_url expired, how long does it last
      - 手機瀏覽器付款顯示商家參數格式有誤
      - 配的是a.com 从m.a.com发起说存在未配置的参数
      - h5链接安卓打开系统繁忙 苹果签名验证失败
      - scene_info里h5_info的type填啥
      - H5 shows a merchant parameter error
      - Where do I set the H5 domain?
      - The H5 link has expired
      - It says to open the order outside WeChat
      - How do I add redirect_url?
      - The Referer is empty for H5
      - Which client IP does H5 need?
      - H5 redirects even without paying
      - mweb_url won't open
      - Merchant has unconfigured parameters
      - H5 says system busy on Android
      - Mobile web checkout doesn't launch WeChat
    unanswered:
      - h5支付完怎么跳回app ios回到了safari
      - h5支付域名最多几个
      - webview ERR_UNKNOWN_URL_SCHEME weixin://
      - iframe里拉不起h5支付
      - h5支付申请要多久
      - h5支付返回键死循环
      - h5_url跨域
      - h5支付在qq浏览器 uc里拉不起
      - ios safari 拦截了弹窗
      - h5支付能在电脑上用吗
      - h5_info type填Wap还是iOS
      - 支付完成后返回了空白页
      - deeplink怎么从h5_url里提取
      - h5支付提示存在风险 中止交易
      - H5支付的中间页能改成英文吗
      - H5支付域名最多能登记几个
      - iphone用chrome付完给我跳到safari去了，登录态全丢，能回原浏览器不
      - H5 pay shows a plain white page before WeChat opens, can we put our logo on it?
      - 抖音快手里打开的页面唤不起微信
      - h5支付会多弹一个是否打开微信的确认框，能去掉吗
      - h5支付海外用户能用吗
