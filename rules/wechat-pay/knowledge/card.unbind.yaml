# yaml-language-server: $schema=../../../schemas/knowledge.schema.json
nodes:
  - id: unbind.how
    question: 如何解绑银行卡？
    text: 解绑时从 我 > 服务 > 钱包 > 银行卡 点开那张卡，选择解绑，再用支付密码确认。
    source: unbind-steps
    volatile: true
    reviewBy: 2027-06-30
    translations:
      en:
        text: To unlink a card, open it under Me > Services > Wallet > Bank Cards, choose Unlink and confirm with your payment password.
        question: How do I unlink a bank card?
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
      - 怎么把卡从微信删掉
      - 不用的卡咋移除
      - 解除绑定按钮在哪
      - 换卡 旧卡怎么去掉
      - 不要的卡怎么从微信里去掉
      - 工资卡换了，旧的那张不想留微信里了，长按左滑都删不掉啊
      - Delete a card from WeChat
      - I want my card off this account
      - Where is the unbind option?
      - 旧卡注销了，微信里还显示，怎么去掉
      - 换了张新卡，原来那张怎么移除
      - 不想让微信再扣这张卡，怎么删
      - 银行卡丢了已经补办，微信上那张旧的怎么拿掉
      - 我爸不想用微信付钱了，帮他把卡去了
      - 离职了工资卡不用了，不想让它留在微信里面

  - id: unbind.rebind
    question: 解绑的卡还能再绑吗？
    text: 解绑过的卡以后还能再绑，走“添加银行卡”即可。
    source: unbind-rebind
    translations:
      en:
        text: A card you have unlinked can be linked again later through "Add a Bank Card".
        question: Can I relink a card I removed?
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
      - 误删了卡还能加回来吗
      - 解绑后多久能重新绑
      - if I remove my card can I add it back later
      - Removed my ICBC card by accident while cleaning up, is it gone for good?
      - I deleted my card by accident
      - Is unlinking permanent?
      - Add back an old card

  - id: unbind.before
    question: 解绑前要注意什么？
    text: 解绑前最好确认这张卡没有尚未完成的交易；解绑后它就不能再用于微信支付。
    source: unbind-steps
    translations:
      en:
        text: Before unlinking, it is best to check that the card has no unfinished transactions. Once unlinked, it can no longer be used for WeChat Pay.
        question: What should I check before unlinking a card?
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
      - 解绑有啥影响
      - 还有订单没完成能解绑吗
      - 解绑之前有啥要注意的
      - 刚退了个货钱还没回来，那张卡我今天想解了顺便销户，有影响不
      - What happens when I remove a card?
      - Can I unbind with a payment pending?
      - Can a removed card still be charged?

  - id: unbind.real-name
    question: 解绑会清除实名信息吗？
    text: 解绑银行卡不会清除微信支付的实名信息。
    source: bind-rules
    volatile: true
    reviewBy: 2027-06-30
    translations:
      en:
        text: Unlinking a bank card doesn't clear your real-name information in WeChat Pay.
        question: Does unlinking clear my verified identity?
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
      - 卡全解了实名还在
      - 解绑能换实名吗
      - 把卡全解绑了实名是不是就没了
      - 号要给店员用，我把卡全删了，怎么转账还显示我名字最后一个字
      - Removed all cards but my name remains
      - Will I lose real-name status?
      - 卡都解绑了为什么还显示我的实名

  - id: unbind.refund
    question: 原卡作废后退款怎么办？
    text: 原来付款的卡若已作废或冻结，退款可能退不回去而成为异常退款，要由商户另行处理。
    source: refund-guide
    translations:
      en:
        text: If the card you paid with has been cancelled or frozen, the refund may fail to reach it and become an abnormal refund, which the merchant must handle separately.
        question: What happens to a refund if my card is cancelled?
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
      - 卡注销了 退款去哪了
      - 解绑后商家退款还能收到吗
      - 付款那张卡已经销了，之后的退款咋办
      - Refund going to a frozen card
      - Replaced my card while waiting for a refund
      - 付款那张卡已经销户了，退的钱会去哪
      - 我那张卡丢了挂失了，商家退的钱还能收到吗
      - 卡被银行冻结了，退给我的钱会不会没了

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
