# yaml-language-server: $schema=../../../schemas/knowledge.schema.json
nodes:
  - id: unbind.how
    text: 解绑时从 我 > 服务 > 钱包 > 银行卡 点开那张卡，选择解绑，再用支付密码确认。
    source: unbind-steps
    volatile: true
    reviewBy: 2027-06-30
    asks:
      - 怎么解绑银行卡
      - 微信里的卡怎么删除
      - 不用的信用卡在哪移除
      - 解除绑定要输密码吗
      - 想把旧卡取消掉
      - How do I remove a card?
      - How to unlink my bank card

  - id: unbind.rebind
    text: 解绑过的卡以后还能再绑，走“添加银行卡”即可。
    source: unbind-rebind
    asks:
      - 解绑后还能再绑吗
      - 不小心删了卡怎么加回来
      - 解绑的卡怎么恢复
      - 移除后重新绑定有限制吗
      - 同一张卡解了又想用
      - Can I link a card again after removing it?

  - id: unbind.before
    text: 解绑前最好确认这张卡没有尚未完成的交易；解绑后它就不能再用于微信支付。
    source: unbind-steps
    asks:
      - 解绑前要注意什么
      - 解绑银行卡有什么影响
      - 有交易没完成能解绑吗
      - 解绑后这张卡还能微信付款吗
      - 删掉卡之后还会从卡里扣钱吗
      - What should I check before unlinking a card?

  - id: unbind.real-name
    text: 解绑银行卡不会清除微信支付的实名信息。
    source: bind-rules
    volatile: true
    reviewBy: 2027-06-30
    asks:
      - 解绑后实名认证还在吗
      - 把卡全删了能取消实名吗
      - 解绑能换实名人吗
      - 移除银行卡会清掉身份信息吗
      - 没有卡了还算实名吗
      - Does unlinking remove my real-name verification?

  - id: unbind.refund
    text: 原来付款的卡若已作废或冻结，退款可能退不回去而成为异常退款，要由商户另行处理。
    source: refund-guide
    asks:
      - 卡注销了退款怎么办
      - 付款的卡不用了，退款还能收到吗
      - 原卡冻结了钱退到哪
      - 销卡以后商家退的钱去哪了
      - 旧卡作废影响退款吗
      - What happens to a refund if my card was cancelled?

edges:
  - from: card.unbind
    relation: answered_by
    to:
      - unbind.how
      - unbind.rebind
      - unbind.before
      - unbind.real-name
      - unbind.refund
    weight: 1
  - from: unbind.how
    relation: see_also
    to:
      - appid.no-unbind
      - debit.cancel
    weight: 0.8
  - from: unbind.rebind
    relation: see_also
    to: bind.where
    weight: 0.8
  - from: unbind.refund
    relation: see_also
    to:
      - refund-status.abnormal
      - refund-status.where
    weight: 0.8
