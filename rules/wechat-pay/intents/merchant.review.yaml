# yaml-language-server: $schema=../../../schemas/intents.schema.json
# The examples are model-written and model-labelled.
intents:
  - id: merchant.review
    label: 入驻审核与签约
    query: 商户入驻申请要审核多久，被驳回怎么办
    caveat: 时限和状态名称依据服务商进件的官方文档；如果您是自行申请的，可能有所不同。
    translations:
      en:
        label: Application review and signing
        query: How long is the merchant review?
        caveat: The time limits and state names are based on the official documentation for onboarding by service providers. They may differ if you applied yourself.
    keywords:
      APPLYMENT_STATE_AUDITING: 2.5
      APPLYMENT_STATE_REJECTED: 2.5
      APPLYMENT_STATE_TO_BE_CONFIRMED: 2.5
      APPLYMENT_STATE_TO_BE_SIGNED: 2.5
      APPLYMENT_NOTEXIST: 2.5
      汇款验证: 2.5
      打款验证: 2.5
      applyment_id: 1.5
      applyment_state: 1.5
      audit_detail: 1.5
      待签约: 1.5
      账户验证: 1.5
      sign_url: 1.5
      驳回原因: 1
      审核进度: 1
    examples:
      - 审核多久
      - 审核进度
      - 被驳回了
      - 待签约
      - 账户验证
      - 打款验证
      - 入驻没通过
      - 催审核
      - 申请单状态
      - 进件驳回
      - 微信支付商户审核一般要几天
      - 请问在哪里查入驻进度
      - 商户号申请提交一周了还在审核中
      - 周末审核商户资料吗
      - 资料被退回了怎么修改再交
      - 驳回原因在哪里看
      - 商户申请三次都被拒了
      - 审核能不能加急
      - 审核通过后下一步做什么
      - 商户审核结果会通知到哪
      - APPLYMENT_STATE_AUDITING一直不变
      - '{"applyment_state":"APPLYMENT_STATE_REJECTED","audit_detail":[{"field":"id_card_number"}]}'
      - APPLYMENT_STATE_TO_BE_CONFIRMED要做什么
      - 状态APPLYMENT_STATE_TO_BE_SIGNED
      - APPLYMENT_STATE_SIGNING要等多久
      - APPLYMENT_NOTEXIST 未能找到申请单
      - 进件返回PROCESSING 存在流程进行中的申请单
      - 用applyment_id查询申请状态
      - sign_url给谁扫
      - 驳回后重新提交business_code要换吗
      - 身份证号码，与营业执照不匹配
      - 驳回说营业执照照片不清晰
      - 驳回：经营类目与执照范围不符
      - 商户简称不合规被打回
      - 门店照片不符合要求审核不过
      - 法人刚变更，申请提示工商信息不一致
      - 查询不到工商注册信息被拒
      - reject_reason说缺少资质
      - 申请单已作废是怎么回事
      - 超过10天没验证被自动驳回了
      - 汇款验证要打多少钱
      - 验证打的那几毛钱会退回来吗
      - 对公账户已经汇款了还显示待验证
      - 汇款金额打错了验证失败
      - 法人扫码验证在哪
      - 法人不方便扫码能改成汇款吗
      - 超管就是法人还要做账户验证吗
      - 没收到财付通的小额验证款
      - 账户验证有期限吗
      - 能用私人账户打验证款吗
      - 签约二维码在哪里找
      - 超级管理员扫码签约提示身份不符
      - 签完协议多久能开始收款
      - 30天没签约会怎样
      - 商户协议签署页面打不开
      - 店下周就要开业，资料上周三交的，到现在一点消息都没有，能帮忙看看到哪一步了吗
      - 帮客户进件后他在商家助手里没收到确认消息
      - 审核中可以撤回改资料吗
      - java查询进件结果
      - php怎么拿到审核通过后的商户号
      - 商户申核好慢
      - 入驻被博回
      - 审核不通过咋整
      - 帐户验证怎么做
      - 开户意愿确认怎么完成
      - 申请显示待商户确认
      - 提交了就没下文了 商户号还没下来
      - How long does merchant review take
      - my merchant application was rejected
      - check onboarding application status
      - bank account verification by remittance
      - application stuck at to be signed
      - resubmit after rejection
      - still under review after five days
      - who has to sign the merchant agreement
      - verification deposit not returned
      - 商戶審核要等幾耐
      - 請問申請被退件要如何補件
      - 匯款驗證完成後還是待驗證
      - 哪裡可以查詢審核進度
      - 超級管理員要怎麼簽約
      - 入驻要求用对公账户转一笔小额验证款，之后会退吗
      - 申请被驳回说法人手机号不是本人实名，怎么改
      - we sent the account verification transfer, when will the review finish
      - 让我打一笔验证款 是官方的吗
      - 入驻要汇款验证 靠谱吗
      - 审核要几天
      - 进件状态怎么查
      - 让我汇款验证 打到哪
      - 法人扫码验证过期了
      - 一直AUDITING
      - 审核过了 下一步干啥
      - how long until our application is approved
      - status is TO_BE_SIGNED, who has to sign
      - 申請被退件了要怎麼補
      - 忘了签约 一个多月了 申请单还在吗
      - APPLYMENT_NOTEXIST
      - 上周交的开户资料到现在没消息
      - How long is the merchant review?
      - Where do I check my application status?
      - Our application was refused
      - How does account verification work?
      - Is the verification payment returned?
      - How do I sign the agreement?
      - What does TO_BE_CONFIRMED mean?
      - ID number doesn't match the license
      - The application can't be found
      - We're approved, what next?
      - An application is already in progress
      - Is there a deadline to sign?
    unanswered:
      - 申请单怎么撤销
      - 开户意愿确认怎么做
      - 商户实名认证二维码在哪
      - 受益人信息怎么填
      - 小程序代码审核不通过
      - 年审要交什么
      - 驳回说经营场景与类目不符 该选哪个类目
      - 法人人脸核身一直失败
      - 审核电话没接到怎么办
      - 商户资料变更审核多久
      - 进件有回调通知吗
      - 尽调问卷怎么填
      - 入駐審核可以付費加急嗎
      - 审核期间会有人上门看店吗
      - 刚提交就发现商户简称打错一个字，还在审核中，能撤回来改吗
