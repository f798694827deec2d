# yaml-language-server: $schema=../../../schemas/knowledge.schema.json
nodes:
  - id: review.duration
    text: 进件申请一般 1 到 3 个工作日审完。服务商可调接口查状态，超级管理员扫码核对信息后也会在“微信支付商家助手”公众号收到进展。
    source: applyment-prep
    volatile: true
    reviewBy: 2027-06-30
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

  - id: review.states
    text: 申请单状态以 APPLYMENT_STATE_ 开头：AUDITING 在审，REJECTED 被驳回，TO_BE_CONFIRMED 等账户验证，TO_BE_SIGNED 等签约，SIGNING 在开权限，FINISHED 已完成。
    source: applyment-guide
    codes: ["APPLYMENT_STATE_AUDITING", "APPLYMENT_STATE_FINISHED", "APPLYMENT_STATE_SIGNING"]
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

  - id: review.rejected
    text: 被驳回后先查出驳回原因，改好资料再用同一个 business_code 提交，就会覆盖原申请单。
    source: applyment-guide
    codes: ["APPLYMENT_STATE_REJECTED"]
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

  - id: review.verification
    text: 企业或个体户的超级管理员就是法人（经营者）时，免做账户验证。否则个体户由法人扫码验证，企业可在法人扫码和汇款验证中任选。
    source: applyment-prep
    codes: ["APPLYMENT_STATE_TO_BE_CONFIRMED"]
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

  - id: review.verification-deadline
    text: 账户验证限 10 天内完成，逾期申请会被自动驳回。用于验证的汇款随后会退回付款账户。
    source: applyment-prep
    volatile: true
    reviewBy: 2027-06-30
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

  - id: review.signing
    text: 签约由超级管理员扫码完成，之后约 30 分钟自动开通权限；30 天还没签约，申请单即作废。
    source: applyment-guide
    volatile: true
    reviewBy: 2027-06-30
    codes: ["APPLYMENT_STATE_TO_BE_SIGNED"]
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

  - id: review.id-mismatch
    text: 报“身份证号码，与营业执照不匹配”时，应填执照上法人或经营者的证件号；法人已变更的，先办完工商变更再申请。
    source: applyment-guide
    codes: ["与营业执照不匹配"]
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

  - id: code.applyment-notexist
    text: APPLYMENT_NOTEXIST（HTTP 400）：找不到进件申请单。处理：核对申请单编号。
    source: applyment-micro
    codes: ["APPLYMENT_NOTEXIST"]
    asks:
      - 返回 APPLYMENT_NOTEXIST
      - 查进件提示申请单不存在

  - id: code.processing
    text: PROCESSING（HTTP 400）：已有一份进件申请在流程中。处理：先查该申请单的状态，或换 business_code 另提。
    source: applyment-micro
    codes: ["PROCESSING"]
    asks:
      - 提交进件返回 PROCESSING
      - 提示已有申请单在流程中，不能重复提交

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
