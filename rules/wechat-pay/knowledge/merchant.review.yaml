# yaml-language-server: $schema=../../../schemas/knowledge.schema.json
nodes:
  - id: review.duration
    question: 入驻审核需要多久？
    text: 进件申请一般 1 到 3 个工作日审完。服务商可调接口查状态，超级管理员扫码核对信息后也会在“微信支付商家助手”公众号收到进展。
    source: applyment-prep
    volatile: true
    reviewBy: 2027-06-30
    translations:
      en:
        text: Onboarding applications are usually reviewed in 1 to 3 working days. Service providers can check the status by API, and after scanning the code to confirm the details, the super administrator also gets updates from the WeChat Pay Merchant Assistant (微信支付商家助手) official account.
        question: How long does the review take?
    asks:
      - 商户申请审核要多久
      - 审核进度在哪里查
      - 提交好几天了还没结果
      - 进件几个工作日能通过
      - 审核有进展会通知吗
      - How long does the merchant review take?
      - 开户资料交上去了，啥时候能批下来
      - 商户申请一直显示审核中，没消息
      - 急着开业，商户号最快几天下来
      - 想知道我的入驻申请走到哪一步了
      - My application is still pending
      - How do I track onboarding progress?
      - 上周递的商户申请到现在没动静
      - 提交完入驻资料，接下来就是等吗
      - 店家送件后大概要等多少天
      - 服务商怎么查进件批没批
      - 商户审核好慢，正常要等几天
      - 申请结果出来会在哪里提醒我
      - When will my shop be approved?
      - No news since we applied
      - 商户号审核要多久
      - 提交三天了还在审核
      - 进件进度在哪查
      - 能加急审核吗
      - 资料交了一般几天审完
      - 周一交的资料到现在还是审核中，周五就开业了，还得等多久啊
      - When will our merchant account be approved?
      - Where can I track the application?
      - Still under review after days
      - 商户号申请提交三天了没消息
      - 进件审核进度在哪看，着急上线

  - id: review.states
    question: 申请单各状态是什么意思？
    text: 申请单状态以 APPLYMENT_STATE_ 开头：AUDITING 在审，REJECTED 被驳回，TO_BE_CONFIRMED 等账户验证，TO_BE_SIGNED 等签约，SIGNING 在开权限，FINISHED 已完成。
    source: applyment-guide
    codes: ["APPLYMENT_STATE_AUDITING", "APPLYMENT_STATE_FINISHED", "APPLYMENT_STATE_SIGNING"]
    translations:
      en:
        text: 'Application states start with APPLYMENT_STATE_: AUDITING is under review, REJECTED is rejected, TO_BE_CONFIRMED awaits account verification, TO_BE_SIGNED awaits signing, SIGNING is enabling permissions, and FINISHED is complete.'
        question: What do the application states mean?
    asks:
      - 申请单状态有哪些
      - AUDITING 是什么意思
      - TO_BE_CONFIRMED 代表什么
      - applyment_state 各个值的含义
      - 状态显示 SIGNING 是哪一步
      - What do the application states mean?
      - 查进件返回一串英文状态，看不懂
      - 申请单是 TO_BE_SIGNED，到哪个阶段了
      - 进件哪个状态才算彻底办完
      - 申请单从提交到完成经过哪些阶段
      - Explain the applyment status values
      - What does AUDITING status mean?
      - applyment_state各状态啥意思
      - 申请单状态AUDITING
      - 怎么判断进件完成了
      - 查进件状态一直TO_BE_SIGNED，两天没动了，是等你们还是我们要干啥
      - Meaning of APPLYMENT_STATE_AUDITING
      - List of applyment statuses
      - Which state means onboarding is done?
      - 查申请单返回TO_BE_CONFIRMED，是要我干嘛
      - 进件状态SIGNING是什么意思

  - id: review.rejected
    question: 入驻申请被驳回后如何重新提交？
    text: 进件申请被驳回后先查出驳回原因，改好资料再用同一个 business_code 提交，就会覆盖原申请单。
    source: applyment-guide
    codes: ["APPLYMENT_STATE_REJECTED"]
    translations:
      en:
        text: After an application is rejected, find out the reason, correct the details and submit with the same business_code, which overwrites the original application.
        question: What do I do after a rejection?
    asks:
      - 申请被驳回了怎么办
      - 审核不通过怎么重新提交
      - 驳回后 business_code 要换吗
      - 资料填错被退回怎么修改
      - 进件被拒还能再申请吗
      - My application was rejected, how do I resubmit?
      - 开户申请给打回来了，接下来咋整
      - 收到入驻未通过的通知，还有机会吗
      - 商户审核被退件，补件后怎么再送
      - 进件没过，改完是新建还是覆盖原单
      - Our onboarding was turned down
      - Can I fix and reapply after denial?
      - 商户号没申请下来，先看哪里
      - 照片不清楚被拒了，想改了重交
      - Merchant application was declined
      - 申请被驳回了怎么改
      - 驳回原因在哪看
      - 重新提交要换业务申请编号吗
      - 资料被打回好几次
      - 进件被驳回，重新提交business_code要换吗
      - 执照拍糊了被打回来，重新提的话business_code要不要换个新的
      - Do I keep the same business_code when reapplying?
      - Fix and resend an application
      - 申请被驳回了，改完是新建还是在原单上提
      - 驳回说资料不符合规范，怎么重新提交
      - 在哪看进件没过的具体原因
      - 说我资料不行给我退回来了，改了还能再交吗

  - id: review.verification
    question: 入驻的账户验证有哪些方式？
    text: 企业或个体户的超级管理员就是法人（经营者）时，免做账户验证。否则个体户由法人扫码验证，企业可在法人扫码和汇款验证中任选。
    source: applyment-prep
    codes: ["APPLYMENT_STATE_TO_BE_CONFIRMED"]
    translations:
      en:
        text: Account verification is waived when a company's or sole proprietor's super administrator is the legal representative (operator). Otherwise, a sole proprietor verifies by having the legal representative scan a code, and a company can choose between that and a bank remittance.
        question: How is account verification done?
    asks:
      - 账户验证怎么做
      - 必须对公打款验证吗
      - 法人不方便扫码还有别的方式吗
      - 什么情况可以免账户验证
      - 管理员就是法人还要验证吗
      - How does account verification work?
      - 申请页让我往一个账户汇一小笔钱，为啥
      - 入驻卡在待账户验证，要谁来操作
      - 老板人在外地，企业开户怎么完成验证
      - 个体户的超管是店员，要怎么验证
      - Must the legal rep scan to verify?
      - Can we verify by bank remittance?
      - 待账户验证是要干嘛
      - 汇款验证怎么操作
      - 法人不在 能不能打款验证
      - 申请到一半让公户打几毛钱验证，财务休假半个月，不打行不行
      - Do we have to wire money to verify?
      - Can we skip account verification?
      - Application is at TO_BE_CONFIRMED
      - 账户验证一定要对公打款吗，法人扫码行不
      - 法人不在本地，入驻验证还有别的方式吗

  - id: review.verification-deadline
    question: 账户验证限几天，汇款退吗？
    text: 入驻时的账户验证限 10 天内完成，逾期申请会被自动驳回。用于验证的汇款随后会退回付款账户。
    source: applyment-prep
    volatile: true
    reviewBy: 2027-06-30
    translations:
      en:
        text: Account verification must be completed within 10 days, or the application is rejected automatically. The verification remittance is later returned to the paying account.
        question: Is verification time-limited and refunded?
    asks:
      - 验证打的钱会退回来吗
      - 账户验证要在几天内完成
      - 汇款验证超时了会怎样
      - 忘了打款申请被自动驳回
      - 小额验证款什么时候退
      - Is the verification payment returned?
      - 开户时汇过去的那几毛钱还给我吗
      - 财务拖了两周没汇验证款，还来得及吗
      - 入驻的账户验证最晚哪天截止
      - 没及时做验证，申请自己失效了
      - Deadline for account verification?
      - We missed the verification window
      - 验证打的钱会退吗
      - 过了验证期限怎么办
      - 忘了汇款 申请被驳回
      - 验证打的那笔款会还给我吗
      - Do we get the verification deposit back?
      - Deadline to verify the account
      - 验证时汇的那几毛钱会退吗
      - 忘了打款验证，申请过期了吗
      - 申请商户号让我往一个账户打几毛钱，这钱还给我吗

  - id: review.signing
    question: 审核通过后如何签约？
    text: 入驻申请的签约由超级管理员扫码完成，之后约 30 分钟自动开通权限；30 天还没签约，申请单即作废。
    source: applyment-guide
    volatile: true
    reviewBy: 2027-06-30
    codes: ["APPLYMENT_STATE_TO_BE_SIGNED"]
    translations:
      en:
        text: The super administrator signs by scanning a code, and permissions are enabled automatically about 30 minutes later. An application not signed within 30 days becomes void.
        question: How do I sign the merchant agreement?
    asks:
      - 审核通过后怎么签约
      - 签约后多久能收款
      - 待签约要谁来扫码
      - 一直没签约申请会作废吗
      - 签完约权限还没开通
      - Who signs the agreement and when can we start?
      - 审核过了还是不能收钱，是差签协议吗
      - 商户协议要老板还是管理员来签
      - 刚扫码签完字，要等多少分钟能用
      - 入驻批了一个多月忘了签，还有效吗
      - Approved, what's the next step?
      - How soon are we live after signing?
      - 审核过了待签约 在哪签
      - 签约完多久能收款
      - sign_url给谁扫
      - 簽約完多久可以開始收款
      - Status is TO_BE_SIGNED
      - How soon after signing can we take payments?
      - Is there a deadline for the contract?
      - 审核过了显示待签约，谁来扫码
      - 签完约多久能开始收款

  - id: review.id-mismatch
    question: 身份证号与执照不匹配怎么办？
    text: 报“身份证号码，与营业执照不匹配”时，应填执照上法人或经营者的证件号；法人已变更的，先办完工商变更再申请。
    source: applyment-guide
    codes: ["与营业执照不匹配"]
    translations:
      en:
        text: For "身份证号码，与营业执照不匹配" (ID number doesn't match the business license), enter the ID number of the legal representative or operator on the license. If the legal representative has changed, complete the business registration change before applying.
        question: Why doesn't the ID number match the license?
    asks:
      - 提示身份证号码与营业执照不匹配
      - 法人变更了申请不通过
      - 证件号该填谁的
      - 法人信息和执照对不上
      - 刚换了法人能进件吗
      - The ID number does not match the business licence
      - 开户填了店长的身份证，说和执照不符
      - 公司刚过户，入驻说法人证件对不上
      - 进件校验经营者身份与工商登记不同
      - 执照上还是前任老板，申请填谁的证号
      - Owner's ID differs from the licence
      - Our legal rep changed, can we apply?
      - 身份证号码与营业执照不匹配
      - 刚变更法人 申请提示信息不一致
      - 法人信息校验不通过
      - 提示身份证号码，与营业执照不匹配
      - 上个月刚换了法人，填新法人的证被驳回，说跟营业执照不匹配
      - Whose ID goes on the application?
      - We recently changed legal representative
      - Rejected for ID and license mismatch
      - 刚换了法人，申请时说身份证和执照对不上
      - 它说我身份证跟执照上的不是一个人

  - id: code.applyment-notexist
    question: APPLYMENT_NOTEXIST 是什么意思？
    text: APPLYMENT_NOTEXIST（HTTP 400）：找不到进件申请单。处理：核对申请单编号。
    source: applyment-micro
    codes: ["APPLYMENT_NOTEXIST"]
    translations:
      en:
        text: "APPLYMENT_NOTEXIST (HTTP 400): the onboarding application can't be found. What to do: check the application number."
        question: What does APPLYMENT_NOTEXIST mean?
    asks:
      - 返回 APPLYMENT_NOTEXIST
      - 查进件提示申请单不存在
      - How do I fix APPLYMENT_NOTEXIST?
      - I got APPLYMENT_NOTEXIST
      - My applyment can't be found

  - id: code.processing
    question: 进件报 PROCESSING 怎么办？
    text: PROCESSING（HTTP 400）：已有一份进件申请在流程中。处理：先查该申请单的状态，或换 business_code 另提。
    source: applyment-micro
    codes: ["PROCESSING"]
    translations:
      en:
        text: 'PROCESSING (HTTP 400): an onboarding application is already in progress. What to do: check its status first, or submit another with a different business_code.'
        question: What does PROCESSING mean when onboarding?
    asks:
      - 提交进件返回 PROCESSING
      - 提示已有申请单在流程中，不能重复提交
      - What causes PROCESSING when submitting an application?
      - I got PROCESSING when submitting an application
      - It says an application is already in progress

edges:
  - from: merchant.review
    relation: answered_by
    to:
      - review.duration
      - review.states
      - review.rejected
      - review.verification
      - review.verification-deadline
      - review.signing
      - review.id-mismatch
    weight: 1
  - from: merchant.review
    relation: has_error_code
    to:
      - code.applyment-notexist
      - code.processing
    weight: 1
  - from: code.processing
    relation: explained_by
    to: review.states
    weight: 0.9
  - from: review.duration
    relation: see_also
    to: apply.appid-parallel
    weight: 0.8
  - from: review.rejected
    relation: see_also
    to:
      - media.applyment-image
      - apply.bank-account
    weight: 0.8
  - from: review.signing
    relation: see_also
    to: permission.initial
    weight: 0.8
