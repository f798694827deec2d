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
