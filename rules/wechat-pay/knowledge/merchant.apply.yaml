# yaml-language-server: $schema=../../../schemas/knowledge.schema.json
nodes:
  - id: apply.routes
    question: 商户入驻有哪几种途径？
    text: 入驻有两条路：自己申请成为普通商户，或由服务商代为进件成为特约商户。进件要交五类资料：超级管理员、主体、经营情况、结算规则和收款的银行账户。
    source: applyment-prep
    translations:
      en:
        text: 'There are two ways to join: apply yourself as an ordinary merchant, or have a service provider onboard you as a sub-merchant. Onboarding needs five kinds of information: super administrator, entity, business details, settlement rules and the receiving bank account.'
        question: What are the ways to become a merchant?
    asks:
      - 怎么开通微信支付商户
      - 入驻有哪几种方式
      - 自己申请还是找服务商
      - 进件要提交哪几类资料
      - 店里想接入微信收款从哪开始
      - How do I become a WeChat Pay merchant?
      - 我开了家奶茶店，想办个微信商家收款
      - 公司网站想收微信的钱，先要办什么
      - 做生意想弄个商户号，有啥途径
      - 找代理办和自己办商户号都可以吗
      - I want to accept WeChat Pay
      - How can my shop get onboarded?
      - 完全不懂，想开通商家版微信支付
      - 新店开张，申请微信收款第一步干嘛
      - 想成为微信支付的特约商店
      - 工作室要正规收款，商户怎么办理
      - 我们还没有商户号，要怎么弄一个
      - 店家想让客人用微信付钱，如何加入
      - Where do I start as a new seller?
      - Ways to open a merchant account
      - 想接微信支付 从哪开始申请
      - 自己申请和找服务商开有啥区别
      - 怎么开商户号
      - Apply directly or through a provider?
      - How can my business accept WeChat Pay?
      - What information does onboarding ask for?

  - id: apply.self-service
    question: 如何自行申请商户号？
    text: 自行申请是在微信支付官网扫码建申请单，填主体、法人、经营信息和结算账户，之后完成账户验证、资料审核和签约。
    source: apply-walkthrough
    volatile: true
    reviewBy: 2027-06-30
    translations:
      en:
        text: To apply yourself, scan the QR code on the WeChat Pay website to create an application, enter the entity, legal representative, business details and settlement account, then complete account verification, document review and signing.
        question: How do I apply for a merchant ID myself?
    asks:
      - 自己申请商户号的流程
      - 商户号在哪里注册
      - 不通过服务商怎么开户
      - 官网申请要填什么
      - 普通商户申请分几步
      - How do I sign up for a merchant account myself?
      - 不想找代理，自己在网上能办商户号吗
      - 老板本人去哪个网站提交开户
      - 自助注册商户要经过哪些环节
      - 官网扫码建完申请单，后面还有啥
      - Can I register directly online?
      - Steps for self-service onboarding
      - 商户号注册流程
      - 官网申请商户号步骤
      - 公司要开通微信收款 在哪注册
      - Where do I sign up as a merchant?
      - Steps to register on the official site
      - Opening an account without an agent
      - 公司想开通微信收款接到网站上，从哪申请
      - 自己注册商户号是什么步骤

  - id: apply.documents
    question: 申请商户号需要哪些材料？
    text: 个体工商户和企业进件要备营业执照、经营者或法人的证件、结算银行账户；机关、事业单位和其他组织以登记证书代替营业执照。
    source: applyment-guide
    volatile: true
    reviewBy: 2027-06-30
    translations:
      en:
        text: Sole proprietors and companies need a business license, the operator's or legal representative's ID, and a settlement bank account. Government bodies, public institutions and other organizations use a registration certificate instead of a business license.
        question: Which documents does an application need?
    asks:
      - 申请商户号需要什么材料
      - 个体户开通要准备哪些证件
      - 公司入驻要营业执照吗
      - 事业单位没有执照怎么申请
      - 需要法人身份证吗
      - What documents are needed to apply?
      - 办商户号之前要把哪些东西备齐
      - 学校、协会开商户拿什么证代替执照
      - 有限公司开通收款的资料清单
      - 小饭馆申请商家收款得交啥证明
      - What paperwork does a company need?
      - Can a non-profit apply, with what?
      - 申请商户号要什么资料
      - 个体户开通需要啥
      - 事业单位没有营业执照怎么申请
      - 学校 协会能申请吗
      - 个体户申请要交什么材料
      - 开奶茶店的个体户，没开对公户，想给小程序接支付，用我自己的卡行吗
      - Is a business license required?
      - Paperwork for a sole proprietor
      - What does a nonprofit submit?
      - 个体户办商户号要带哪些材料
      - 学校没有营业执照，用什么证件入驻

  - id: apply.bank-account
    question: 结算账户必须是对公账户吗？
    text: 企业的结算账户只能是对公账户，户名须与执照一致；个体工商户还可以用经营者本人的银行卡。
    source: applyment-guide
    translations:
      en:
        text: A company's settlement account must be a corporate account in the name shown on its license. Sole proprietors can also use the operator's own bank card.
        question: Do I need a corporate bank account?
    asks:
      - 没有对公账户能申请吗
      - 企业能用法人的私人卡结算吗
      - 个体户可以用个人银行卡收款吗
      - 结算账户户名有什么要求
      - 开户一定要公户吗
      - Do I need a corporate bank account?
      - 公司还没开基本户，能先办商户号吗
      - 开户时结算卡填老板个人的行不行
      - 个体小店申请时绑自己的储蓄卡可以吗
      - 入驻填的账户名称跟执照不同可以吗
      - Can I apply with a personal account?
      - Which bank account can a firm use?
      - 结算能用法人私人卡吗
      - 个体户必须开对公户？
      - 公司申请，结算账户能填法人的私卡吗
      - Can we settle to a personal card?
      - Must the account name match the license?
      - I'm a sole trader with no business account
      - 结算账户能填老板私人卡吗，我们是有限公司
      - 个体户没有对公账号能申请吗
      - 不让我用自己的卡收钱，非要公司账户吗

  - id: apply.micro
    question: 小微商户如何申请？
    text: 小微商户可由已取得小微进件权限的普通服务商代为申请，接口与特约商户进件相同而参数不同。
    source: applyment-micro
    volatile: true
    reviewBy: 2027-06-30
    note: 《微信支付特约商户进件》称特约商户进件不支持小微，指的是常规进件。
    translations:
      en:
        text: An ordinary service provider with micro merchant onboarding permission can apply on a micro merchant's behalf. The API is the same as for sub-merchant onboarding, with different parameters.
        note: WeChat Pay Sub-merchant Onboarding says sub-merchant onboarding doesn't support micro merchants, which refers to regular onboarding.
        question: How does a micro merchant apply?
    asks:
      - 小微商户怎么申请
      - 没有营业执照的个人能开商户号吗
      - 摆摊的小商贩怎么入驻
      - 小微进件用哪个接口
      - 服务商进件小微要权限吗
      - How can a micro merchant apply?
      - 夜市摆地摊没办证，想开商家收款
      - 自由职业者没注册公司能入驻吗
      - 路边摊没有营业登记，找谁代办商户
      - 服务商想给无照小店开户，怎么进件
      - Can I apply with no business licence?
      - Can a street vendor get onboarded?
      - 个人没有营业执照能开商户号吗
      - 小微商户怎么进件
      - 摆摊的能申请吗
      - 个人开发者能接微信支付不
      - 小微商户要通过谁申请
      - 个人开发者没执照，做了个小工具想收点钱，有啥路子能搞到商户号
      - Can a small stall get a merchant ID?
      - API for onboarding micro merchants
      - Options for an individual seller
      - 个人开发者没有营业执照能接微信支付吗
      - 没注册公司，想让服务商给开个小微
      - 小微进件是哪个接口，要权限吗

  - id: apply.partner-api
    question: 服务商如何调用进件接口？
    text: 服务商用 POST /v3/applyment4sub/applyment/ 提交申请，business_code 是自定的唯一编号。超级管理员若是经办人，还要附其证件和业务办理授权函。
    source: applyment-guide
    translations:
      en:
        text: Service providers submit applications with POST /v3/applyment4sub/applyment/; business_code is a unique number of your choosing. If the super administrator is an authorized agent, also attach their ID and a letter of authorization.
        question: How do I submit an application by API?
    asks:
      - 服务商进件接口是哪个
      - business_code 怎么填
      - 超级管理员不是法人要补什么材料
      - 经办人需要授权函吗
      - 怎么用 API 提交特约商户申请单
      - Which API submits a sub-merchant application?
      - 想在自家系统里替客户自动提交开户
      - applyment4sub 的业务申请编号谁来定
      - 让店员当超管，进件要多交什么
      - 帮商家进件有没有程序化的办法
      - Onboard sub-merchants by API
      - Is an authorisation letter needed?
      - 特约商户进件接口怎么调
      - business_code怎么生成
      - 超管不是法人要传什么
      - applyment4sub 参数
      - which API does a service provider call to submit an onboarding application
      - 进件时老板不想当管理员，让填财务小姑娘，接口还得多传啥材料
      - Endpoint to onboard a sub-merchant
      - What is business_code?
      - 服务商想用接口批量给客户开户
      - 进件的business_code是微信给的还是自己生成

  - id: apply.appid-parallel
    question: 商户号和 AppID 能同时申请吗？
    text: 商户号和 AppID 可以同时分头申请，都下来后再互相绑定。申请结果和商户号会发到所填的联系邮箱。
    source: preparation
    translations:
      en:
        text: You can apply for a merchant ID and an AppID separately at the same time, and link them once both are issued. The result and merchant ID are sent to the contact email you gave.
        question: Do I need an AppID before applying?
    asks:
      - 先申请公众号还是先申请商户号
      - 没有 AppID 能先开商户号吗
      - 申请下来的商户号在哪里看
      - 申请结果会发到哪
      - 小程序和商户号能同时申请吗
      - Do I need an AppID before applying?
      - 小程序还在认证，商户号能先办着吗
      - 开户通过后商户号会寄到信箱吗
      - 服务号和商户号办理有先后顺序吗
      - 申请批下来了，不知道商户号是多少
      - Where is my new merchant ID sent?
      - Apply for app and mchid in parallel?
      - 还没有公众号能先申请商户号吗
      - 先注册小程序还是先开商户号
      - 申请完商户号发到哪
      - 小程序还没注册好，能先申请商户号吗
      - Which comes first, the appid or merchant account?
      - Apply while the mini program is pending

edges:
  - from: merchant.apply
    relation: answered_by
    to:
      - apply.routes
      - apply.self-service
      - apply.documents
      - apply.bank-account
      - apply.micro
      - apply.partner-api
      - apply.appid-parallel
    weight: 1
  - from: apply.routes
    relation: see_also
    to:
      - review.duration
      - fees.standard-rate
      - partner.existing-merchant
    weight: 0.8
  - from: apply.self-service
    relation: see_also
    to: review.verification
    weight: 0.8
  - from: apply.documents
    relation: see_also
    to: media.applyment-image
    weight: 0.8
  - from: apply.bank-account
    relation: see_also
    to: fees.change-account
    weight: 0.8
  - from: apply.micro
    relation: see_also
    to: limit.merchant-daily
    weight: 0.8
  - from: apply.partner-api
    relation: see_also
    to:
      - sensitive.what
      - review.rejected
    weight: 0.8
  - from: apply.appid-parallel
    relation: see_also
    to: appid.how
    weight: 0.8
