# yaml-language-server: $schema=../../../schemas/intents.schema.json
# The examples are model-written and model-labelled.
intents:
  - id: card.bind_failed
    label: 绑卡失败
    query: 绑定银行卡失败是什么原因
    caveat: 以上内容来自第三方说明，未经腾讯客服页面核实；逐项排查后仍绑不上，请联系发卡行或微信支付客服。
    translations:
      en:
        label: Card linking failures
        query: My card won't link
        caveat: This comes from third-party guides and hasn't been checked against Tencent's support pages. If the card still won't link after each check, contact the issuer or WeChat Pay support.
    keywords:
      绑卡失败: 2.5
      预留手机号不符: 2.5
      绑不了卡: 2.5
      身份信息不一致: 1.5
      证件信息不符: 1.5
      银行卡号有误: 1.5
      不支持该银行卡: 1.5
      银行卡未激活: 1.5
      绑不上: 1
      收不到验证码: 1
    examples:
      - 绑卡失败
      - 绑不上卡
      - 绑不了卡
      - 手机号不符
      - 加卡失败
      - 卡号有误
      - 绑卡没验证码
      - 身份不一致
      - 绑卡报错
      - 卡加不进去
      - 微信绑银行卡一直失败是什么原因
      - 请问提示预留手机号不符怎么办
      - 你输入的手机号与银行预留的不一致
      - 银行预留信息校验不通过
      - 绑卡收不到短信验证码
      - 添加银行卡时验证码迟迟不来
      - 持卡人姓名与实名信息不一致
      - 证件号码与银行记录不符
      - 身份信息验证失败，无法添加该卡
      - 暂不支持该银行卡
      - 该卡未激活 绑定不成功
      - 银行卡状态异常，请联系发卡行
      - 绑卡数量已达上限加不了
      - 该银行卡已被其他微信号绑定，无法添加
      - 银行拒绝了本次绑定
      - 此卡未预留手机号
      - 信用卡有效期或CVV错误绑不上
      - 卡号明明是对的却说无效
      - 无法识别卡类型
      - 绑卡验证次数过多请明天再试
      - 我在手机银行里改过号码了，微信这边绑卡还是说手机号不对
      - 办卡时留的号码早就不用了，现在收不到码绑不了
      - 十几年前办的老卡，身份证是15位的，怎么都验证不过
      - 改过名字以后银行卡就绑不上了
      - 名字里有生僻字绑卡通不过
      - 身份证过期导致绑卡不成功
      - 去银行问了说卡没问题，可微信就是添加不了
      - 支付宝能绑上，微信死活绑不上这张卡
      - 绑我妈的卡提示只能绑定持卡人本人的
      - 新办的卡绑定不了
      - 绑卡到最后一步提示系统繁忙
      - 填完卡号点下一步没反应
      - 验证码输对了还提示错误 绑卡
      - 绑卡短信被拦截了吗
      - 建行卡添加失败
      - 农商行的卡绑不进去
      - 社保卡绑的时候说不支持此卡种
      - 二类账户绑定被拒
      - 解绑后再绑就绑不回去了
      - 换了手机号绑卡过不了
      - 邦卡失败
      - 绑卡老是失敗咋回事
      - 绑卡收不到验正码
      - 预留号码不对
      - 为啥我的卡不能绑
      - 试了三张卡都不行
      - 开通快捷支付失败
      - 银行签约失败 加不了卡
      - 提示卡片已过期或挂失不能添加
      - 忘了银行留的是哪个电话，填哪个都不对
      - 绑卡人脸识别不通过
      - 证件类型不匹配绑不了
      - 短信提醒的号码能收到，绑卡却说不是预留号
      - 储蓄卡绑定未成功
      - 微信支付添加信用卡被拒绝
      - 开户信息有误请核对
      - 卡绑了半天绑不好 总是出错
      - card binding failed
      - phone number doesn't match bank records
      - no SMS code when adding my bank card
      - name mismatch error while linking my Bank of China card
      - why can't I add my debit card
      - it says this card type is not supported
      - ID information inconsistent with the bank
      - keep getting an error when I link my card
      - reserved mobile number is wrong
      - 綁卡失敗是什麼原因
      - 綁定時收不到簡訊驗證碼
      - 顯示預留手機號碼不符
      - 張卡點都綁唔到
      - 身分資料不一致無法新增卡片
      - 我换了手机号，绑卡说预留号码不符
      - 验证码发到我以前的号码上了，卡绑不上
      - 人在国外收不到银行验证码，加不了卡
      - 我改过名字，绑卡提示身份信息不一致
      - 绑卡时验证码输错三次，不让再试了
      - I changed my number and the code for adding my card never arrives
      - 換了門號之後綁卡收不到驗證碼
      - 装了反诈app后收不到绑卡短信
      - 骚扰拦截把银行验证码拦了
      - 明明是我本人的卡 说信息不符
      - 确定是本人 还是绑不上
      - 手机号跟银行留的不一样 加不了卡
      - 验证码点了五六次都没收到 绑卡
      - 持卡人姓名与实名不符
      - 银行说没问题 微信就是不让加
      - 改过名字以后卡绑不了
      - 添加银行卡提示银行拒绝
      - card linking fails with identity mismatch
      - not getting the verification text to add my bank card
      - 綁卡收不到簡訊驗證碼
      - 卡号输完说无效
      - 以前绑过的卡重新加就报信息有误
      - 农商行的卡试了几遍都添加不成功
      - My card won't link
      - The reserved phone number doesn't match
      - No verification text arrives
      - Identity information is inconsistent
      - This card is not supported
      - Adding a card keeps failing
      - My bank has an old number
      - Cardholder details are rejected
      - My new credit card can't be added
      - ID number mismatch on an old card
      - Error while binding my debit card
      - Who do I contact if binding fails?
    unanswered:
      - 绑卡时支付密码忘了
      - 人脸识别过不了
      - 操作太频繁 多久能再绑
      - 未成年人绑卡要监护人验证
      - 名字有生僻字打不出来
      - 提示该卡已被其他微信绑定 不是我绑的
      - 改名了实名怎么更新
      - 港澳通行证 台胞证绑卡证件类型选哪个
      - 绑卡失败次数太多被锁了，几小时能再试
      - 绑卡时人脸识别黑屏打不开摄像头
      - 绑卡要刷脸，前置摄像头摔坏了一直过不去，有别的验证办法没
      - 名字里有个生僻字输入法打不出来，绑卡卡在填姓名那一步了
      - 密码输错几次被锁住了，要等多久
      - 说我操作太频繁，把我锁了一天
      - 我爸把支付密码忘了，怎么给他重设
      - 人脸一直不过，说我不是本人
      - 支付密码输错太多次，账户被锁定多久
      - 密码连续错了，提示三小时后再试
