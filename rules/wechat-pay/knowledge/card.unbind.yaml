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
      - 这张卡不想放在微信里了，怎么拿掉
      - 换了工资卡，原来那张想去掉
      - 过期的卡还挂在钱包里，怎么清理
      - 金融卡要如何取消连结
      - Delete a saved card from my wallet
      - Take my credit card off WeChat
      - 不想让微信再关联我的银行卡
      - 找不到解绑卡片的按钮在哪儿
      - 帮老人把微信上的卡都撤下来
      - 银行卡丢了，想先从微信里删掉
      - 解除银行卡的操作步骤是怎样的
      - 卖手机前想把绑的卡摘掉
      - Disconnect my debit card
      - Where is the remove card option?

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
      - 手滑把卡移除了，还能找回来用吗
      - 先暂时解绑，过阵子再加可以吗
      - 删过的银行卡是不是永远绑不了了
      - 解绑完后悔了，想重新添加
      - I deleted my card by mistake
      - Can I re-add an unlinked card?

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
      - 还有一笔在途的付款，现在删卡要紧吗
      - 把卡从微信拿掉会有啥后果
      - 移除卡片之前该先确认哪些事
      - 卡解掉以后扫码还能选它付吗
      - Is it safe to remove my card now?
      - Unlink a card with a pending payment?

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
      - 卡都解了，怎么还显示我的名字
      - 想靠删光银行卡把认证信息抹掉
      - 解掉最后一张卡会变回未实名吗
      - 解绑卡是不是等于注销实名
      - Am I still verified with no cards?
      - Does deleting cards wipe my identity?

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
      - 买完东西把卡销了，退货的钱怎么拿
      - 付款那张卡挂失作废了，退款会丢吗
      - 旧卡已经剪卡停用，店家退的款谁处理
      - 我的卡被银行冻了，还等着一笔退款
      - I closed the card I paid with
      - My old card is void, refund lost?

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
