# yaml-language-server: $schema=../../../schemas/knowledge.schema.json
nodes:
  - id: apply.routes
    text: 入驻有两条路：自己申请成为普通商户，或由服务商代为进件成为特约商户。进件要交五类资料：超级管理员、主体、经营情况、结算规则和收款的银行账户。
    source: applyment-prep
    asks:
      - 怎么开通微信支付商户
      - 入驻有哪几种方式
      - 自己申请还是找服务商
      - 进件要提交哪几类资料
      - 店里想接入微信收款从哪开始
      - How do I become a WeChat Pay merchant?

  - id: apply.self-service
    text: 自行申请是在微信支付官网扫码建申请单，填主体、法人、经营信息和结算账户，之后完成账户验证、资料审核和签约。
    source: apply-walkthrough
    volatile: true
    reviewBy: 2027-06-30
    asks:
      - 自己申请商户号的流程
      - 商户号在哪里注册
      - 不通过服务商怎么开户
      - 官网申请要填什么
      - 普通商户申请分几步
      - How do I sign up for a merchant account myself?

  - id: apply.documents
    text: 个体工商户和企业进件要备营业执照、经营者或法人的证件、结算银行账户；机关、事业单位和其他组织以登记证书代替营业执照。
    source: applyment-guide
    volatile: true
    reviewBy: 2027-06-30
    asks:
      - 申请商户号需要什么材料
      - 个体户开通要准备哪些证件
      - 公司入驻要营业执照吗
      - 事业单位没有执照怎么申请
      - 需要法人身份证吗
      - What documents are needed to apply?

  - id: apply.bank-account
    text: 企业的结算账户只能是对公账户，户名须与执照一致；个体工商户还可以用经营者本人的银行卡。
    source: applyment-guide
    asks:
      - 没有对公账户能申请吗
      - 企业能用法人的私人卡结算吗
      - 个体户可以用个人银行卡收款吗
      - 结算账户户名有什么要求
      - 开户一定要公户吗
      - Do I need a corporate bank account?

  - id: apply.micro
    text: 小微商户可由已取得小微进件权限的普通服务商代为申请，接口与特约商户进件相同而参数不同。
    source: applyment-micro
    volatile: true
    reviewBy: 2027-06-30
    note: 《微信支付特约商户进件》称特约商户进件不支持小微，指的是常规进件。
    asks:
      - 小微商户怎么申请
      - 没有营业执照的个人能开商户号吗
      - 摆摊的小商贩怎么入驻
      - 小微进件用哪个接口
      - 服务商进件小微要权限吗
      - How can a micro merchant apply?

  - id: apply.partner-api
    text: 服务商用 POST /v3/applyment4sub/applyment/ 提交申请，business_code 是自定的唯一编号。超级管理员若是经办人，还要附其证件和业务办理授权函。
    source: applyment-guide
    asks:
      - 服务商进件接口是哪个
      - business_code 怎么填
      - 超级管理员不是法人要补什么材料
      - 经办人需要授权函吗
      - 怎么用 API 提交特约商户申请单
      - Which API submits a sub-merchant application?

  - id: apply.appid-parallel
    text: 商户号和 AppID 可以同时分头申请，都下来后再互相绑定。申请结果和商户号会发到所填的联系邮箱。
    source: preparation
    asks:
      - 先申请公众号还是先申请商户号
      - 没有 AppID 能先开商户号吗
      - 申请下来的商户号在哪里看
      - 申请结果会发到哪
      - 小程序和商户号能同时申请吗
      - Do I need an AppID before applying?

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
