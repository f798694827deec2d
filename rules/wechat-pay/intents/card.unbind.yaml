# yaml-language-server: $schema=../../../schemas/intents.schema.json
# The examples are model-written and model-labelled.
intents:
  - id: card.unbind
    label: 解绑或更换银行卡
    query: 怎么解绑或更换微信里的银行卡
    caveat: 解绑步骤来自第三方说明，未经腾讯客服页面核实；菜单名称会随微信版本变化，请以应用内显示为准。
    translations:
      en:
        label: Unlinking or replacing a card
        query: How do I unlink my card?
        caveat: The unlinking steps come from third-party guides and haven't been checked against Tencent's support pages. Menu names change between WeChat versions, so go by what the app shows.
    keywords:
      解绑银行卡: 2
      删除银行卡: 2
      移除银行卡: 2
      取消绑卡: 2
      更换银行卡: 1.5
      remove card: 1.5
      解绑: 1
      解除绑定: 1
      换卡: 1
    examples:
      - 解绑
      - 解绑银行卡
      - 删卡
      - 换卡
      - 移除银行卡
      - 取消绑卡
      - 换绑银行卡
      - 解除绑定
      - 删除信用卡
      - 旧卡去掉
      - 微信怎么解绑银行卡
      - 请问如何把卡从钱包里删掉
      - 微信支付更换银行卡的步骤
      - 不想用这张卡了怎么拿掉
      - 解绑按钮在哪里
      - 找不到解除绑定的选项
      - 解绑要输支付密码吗
      - 忘记支付密码还能解绑卡吗
      - 解绑以后还能重新绑回来吗
      - 解绑后实名信息还在吗
      - 把卡全部解绑了零钱还能用吗
      - 解绑银行卡有什么影响
      - 解绑会不会清掉交易记录
      - 最后一张卡能删吗
      - 有交易没完成可以解绑吗
      - 解绑后还会从这张卡扣钱吗
      - 银行卡已经注销了微信里还显示，怎么清除
      - 信用卡到期换了新卡，旧的怎么处理
      - 补办了卡卡号变了要怎么换
      - 工资卡换成别的银行了，想把原来那张替换掉
      - 这个微信号准备不用了，想先把上面绑的几张卡都撤下来
      - 给老人手机上绑的卡想取消掉，免得他乱点
      - 旧微信登不上了，上面的银行卡怎么解除
      - 能从银行那边取消和微信的绑定吗
      - 解绑需要去银行吗
      - 解除快捷支付
      - 卡解绑不了
      - 解绑银行卡失败
      - 删了卡怎么还在列表里
      - 解绑是马上生效吗
      - 怎么解邦银行卡
      - 接绑银行卡
      - 银行卡咋解除
      - 把建行卡去了
      - 我要换一张卡
      - 取消关联储蓄卡
      - 一键解绑所有卡
      - 解绑收费吗
      - 频繁解绑再绑有限制吗
      - 苹果手机上怎么移除微信的卡
      - 新版微信删除银行卡入口
      - 换卡是先删旧的还是先加新的
      - 想把卡从这个号挪到另一个微信
      - 解绑之前要注意什么
      - 不小心把卡解绑了能恢复吗
      - 多余的卡片怎么清理
      - 招行信用卡不想绑微信了
      - 如何断开银行卡和微信
      - 过期的卡删不掉
      - 解绑提示有未完成的业务
      - 怎么确认卡已经解绑成功
      - 作废的卡需要手动解除吗
      - 撤销银行卡绑定
      - 绑错卡了想改
      - 换成另一张储蓄卡怎么弄
      - 不绑这个卡了
      - 解绑卡需要短信验证吗
      - How do I remove a bank card
      - unlink my card from WeChat Pay
      - delete an expired credit card
      - replace my old card with a new one
      - unbind card
      - can I add the card back after removing it
      - does unlinking clear my real name info
      - change the linked bank card
      - take my debit card off the wallet
      - 如何解除綁定銀行卡
      - 請問怎麼移除信用卡
      - 點樣刪除張舊卡
      - 想更換綁定的金融卡
      - 解綁後可以再綁回來嗎
      - 旧手机准备卖掉，想先把卡解绑
      - 银行卡到期换了新卡，旧的怎么删
      - 解绑银行卡后零钱里的钱还在吗
      - 我的卡绑在自己不用的小号上，想解掉
      - leaving China next week, how do I remove my card
      - 舊卡已經剪掉了，怎麼解除綁定
      - 银行卡丢了补办了 旧卡怎么解绑
      - 卡挂失了 要从微信删掉吗
      - I'd like to replace the card on my account
      - take my old card off my account
      - change the card linked to my wallet
      - 号给别人用之前 想把我的卡都删掉
      - 卖手机前怎么把银行卡清掉
      - 不想让这张卡再被扣款 怎么移除
      - 怕卡不安全 想先解绑
      - 为防止被盗刷 不常用的卡想解掉
      - 旧手机要卖了 怕被人用 怎么解绑卡
      - 解绑卡
      - 银行卡怎么删
      - 卡到期换新的了 微信里怎么换
      - 不想让微信连着我的工资卡了
      - 解除绑定要密码吗
      - 卡注销了微信里还显示着
      - 找不到解绑按钮
      - unlink my old debit card
      - I want to swap the card on my account for another one
      - 想把舊卡移除換新卡
      - 解绑以后零钱还能用吗
      - 手滑把卡解了 还能恢复不
      - 这个号不用了 先把上面的卡都撤掉
      - How do I unlink my card?
      - Delete a bank card
      - Replace my old card with a new one
      - Can I add a removed card again?
      - Does unbinding remove my real name?
      - What should I check before removing a card?
      - Where is the unbind button?
      - Take my credit card off WeChat
      - Disconnect my bank account
      - My card expired and I want it gone
      - Do I need my password to unlink?
      - What happens to refunds after I cancel the card?
      - 担心以后手机丢了被盗刷，想先把卡解绑
      - 怕老人被骗，想把他微信上的银行卡取下来
      - 手机要卖了，怕别人用我的卡，怎么解绑
      - 没被盗，就是不放心想把卡删了
    unanswered:
      - 忘了支付密码怎么解绑
      - 旧微信登不上 怎么解绑上面的卡
      - 怎么注销微信支付
      - 解绑后零钱还在吗
      - 银行那边能解除微信绑定吗
      - 人去世了微信绑的卡怎么处理
      - 解绑后账单还能看吗
      - 怎么更换默认支付方式
      - 手机号换了怎么改绑
      - 能在电脑版微信上解绑银行卡吗
      - 解绑银行卡以后银行会发短信通知吗
      - 想把卡解了但支付密码忘了，试了几次还给锁了，这咋弄
      - 新卡加上了可每次还是先扣旧卡，不想删旧的，顺序在哪调
