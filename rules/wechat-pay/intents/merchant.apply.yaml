# yaml-language-server: $schema=../../../schemas/intents.schema.json
# The examples are model-written and model-labelled.
intents:
  - id: merchant.apply
    label: 申请商户号
    query: 申请微信支付商户号需要什么材料和流程
    caveat: 材料和流程主要依据服务商进件的官方文档；商户自行申请的步骤只有第三方记录，请以申请页面为准。
    translations:
      en:
        label: Applying for a merchant ID
        query: How do I become a merchant?
        caveat: The documents and process are mainly based on the official documentation for onboarding by service providers. The steps for applying yourself come only from third-party accounts, so go by the application page.
    keywords:
      申请商户号: 2.5
      注册商户号: 2.5
      subject_type: 2.5
      业务办理授权函: 2.5
      applyment4sub: 1.5
      商户号申请: 1.5
      开通商户号: 1.5
      小微进件: 1.5
      商户入驻: 1.5
      business_code: 1
      进件: 1
      入驻: 1
    examples:
      - 申请商户号
      - 商户入驻
      - 进件
      - 开户资料
      - 个人能申请吗
      - 注册商户
      - 小微商户申请
      - 个体户开通
      - 没有执照
      - 怎么成为商家
      - 微信支付商户号怎么申请
      - 请问开通商户需要哪些材料
      - 没有营业执照可以开商户号吗
      - 个体工商户能申请吗
      - 个人开发者想接入收款有办法吗
      - 企业申请必须要对公账户吗
      - 个体户没有公户能用法人的银行卡入驻吗
      - 事业单位申请要什么证书
      - 学校和医院选哪种主体类型
      - 民办非企业 社会团体怎么入驻
      - 申请商户号要花钱吗
      - 一个营业执照可以注册几个商户号
      - 分公司能单独申请么
      - 超级管理员必须是法人吗
      - 经办人办理要授权函吗
      - 业务办理授权函模板
      - 经营场景怎么选
      - 需要门头照和店内照片吗
      - 没有实体店怎么填申请
      - 餐饮入驻要食品经营许可证吗
      - POST /v3/applyment4sub/applyment/ 要传哪些资料
      - business_code怎么生成
      - subject_type填SUBJECT_TYPE_INDIVIDUAL还是ENTERPRISE
      - 特约商户进件接口怎么调
      - 服务商如何给小微商户进件
      - contact_info超级管理员信息怎么填
      - 最终受益人ubo_info_list必填吗
      - sales_scenes_type选什么
      - 二级商户进件资料
      - bank_account_info开户银行怎么填
      - 我刚开了家奶茶店，执照办下来了，想弄一个正规的微信商家收款，从哪里开始办
      - 公司做了个商城小程序准备上线，还没有商户号，要准备些什么
      - 摆地摊的能不能办商户
      - 自己申请和找服务商代办哪个好
      - 先申请公众号还是先申请商户号
      - 商户号和AppID可以同时办吗
      - 注册入口在哪
      - 手机上能提交开户申请吗
      - 联系邮箱填谁的
      - 法人不在本地可以开户吗
      - java进件demo
      - php提交进件申请单
      - wxjava Applyment4SubService createApply 用法
      - 商户好怎么申请
      - 申情商户要啥
      - 入住微信支付流程
      - mchid怎么获得
      - 想开通商家收款
      - 个人独资企业算企业还是个体
      - 电子营业执照可以用来申请吗
      - 哪些行业需要特殊资质才能入驻
      - 商户简称怎么起
      - 政府机关开通收款要什么手续
      - 网站没备案能申请商户吗
      - 新公司开通微信支付的步骤
      - 小微和个体户商户有啥不同
      - 再开一个新的商户号
      - How do I apply for a merchant account
      - documents needed to become a merchant
      - can an individual get a merchant ID without a business licence
      - merchant onboarding API
      - sign up my company to accept WeChat Pay
      - is a corporate bank account required to register
      - sole proprietor application steps
      - how to get a mchid
      - submit a sub-merchant application
      - 請問如何申請商戶號
      - 申請特店需要準備哪些文件
      - 冇商業登記可唔可以開商戶
      - 個人工作室能申請收款嗎
      - 公司行號入駐流程
      - 申请商户号要交保证金吗
      - 老板让我代办商户号，管理员可以不是法人吗
      - 开通微信商户
      - 个人能申请商户号吗
      - 摆摊的没执照想要商家收款
      - 企业入驻需要法人身份证原件吗
      - 事业单位要什么材料
      - applyment4sub提交要传哪些
      - 个体户结算用自己的卡可以吧
      - how do I sign up for a merchant account
      - can a sole trader apply, and what is needed
      - 申請商戶號需要準備哪些文件
      - 超级管理员不是法人 申请要授权函吗
      - 刚注册了公司想在小程序卖东西 收款账号咋开
      - 自己申请还是找服务商开户好
      - How do I become a merchant?
      - What paperwork do I need to apply?
      - Can I apply without a business license?
      - Is a corporate account required?
      - How do micro merchants sign up?
      - How do I onboard a sub-merchant by API?
      - Where do I register my business?
      - Can a sole proprietor apply?
      - Do I need an AppID first?
      - I want my shop to accept WeChat Pay
      - Should I apply through a provider?
      - Can a nonprofit open a merchant account?
    unanswered:
      - 申请商户号收费吗
      - 一个执照能开几个商户号
      - 超级管理员怎么更换
      - 商户简称怎么修改
      - 经营类目选哪个
      - 开户银行列表里找不到我的支行
      - 境外公司能申请吗
      - settlement_id怎么填
      - 商户号忘了怎么找回
      - 进件 qualification_type 行业名称不对
      - 门店照片有什么要求
      - 开户银行省市编码在哪查
      - 联行号怎么获取
      - 营业期限长期怎么填
      - 进件接口返回暂无权限
      - 分公司能申请吗
      - 商户号数量达到上限
      - 邮箱已被占用
      - 特殊行业资质要哪些
      - 申请商户号要交保证金吗
      - 一张营业执照最多能申请几个商户号
      - We're a Singapore company with no China entity, how do we sign up to accept it?
      - 卖电子烟配件和酒的，申请商户号要啥特殊资质，类目该选哪个
      - 商户号主体能变更成另一家公司吗
      - 法人换了商户资料怎么更新
      - 执照注销了商户号里的钱怎么办
