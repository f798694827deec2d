# yaml-language-server: $schema=../../../schemas/knowledge.schema.json
nodes:
  - id: bind-failed.check-details
    question: 绑卡失败先核对什么？
    text: 绑卡失败时，先核对卡号、姓名、预留手机号有没有填错；持卡人还必须与微信的实名信息是同一个人。
    source: bind-failures
    translations:
      en:
        text: If a card won't link, first check the card number, name and bank-registered phone number for mistakes. The cardholder must also be the person whose identity is verified in WeChat.
        question: What should I check first if linking fails?
    asks:
      - 银行卡绑不上怎么办
      - 绑卡失败是什么原因
      - 提示持卡人信息不一致
      - 添加银行卡说卡号有误
      - 姓名和实名对不上绑不了
      - Why can't I link my card?
      - Adding a card failed
      - 加卡试了好几遍都不成功
      - 绑卡时说填写的信息与银行记录不符
      - 卡怎么都加不进微信，咋回事
      - 绑卡提示身份验证未通过
      - My card won't bind to WeChat
      - Card details could not be verified
      - 新办的卡死活绑不了，先查什么
      - 一点添加银行卡就报错，过不去
      - 金融卡一直无法绑定，是哪里填错
      - 给老人绑卡总是被退回来
      - 绑卡说户名不对，名字可能打错字了
      - 微信不让我加这张卡，不知道为啥
      - Error when I try to add my card
      - Cardholder name mismatch on linking
      - 银行卡绑不上
      - 提示身份信息与银行预留不符
      - 持卡人信息不一致 绑不了
      - 加卡总失败 啥原因
      - 我爺爺二十年前辦的卡，綁的時候一直說身分資訊不符，名字沒打錯
      - My card won't add
      - It says my details are incorrect
      - Cardholder identity mismatch
      - 加卡提示身份信息不符，不知道哪填错了
      - 银行卡怎么都绑不上，先查什么
      - 说我填的信息跟银行的对不上，试了一晚上了
      - 帮老人加卡，输完就说验证失败了

  - id: bind-failed.phone-mismatch
    question: 为何提示预留手机号不符？
    text: 提示预留手机号不符，是银行登记的号码与所填的不同，要到银行核实并更改。只改过短信提醒或网银的号码，并不等于改了预留手机号。
    source: bind-phone
    codes: ["预留手机号不符"]
    translations:
      en:
        text: A phone number mismatch means the number your bank has on file differs from the one you entered. Check and change it with the bank. Changing only your SMS alert or online banking number doesn't change the registered number.
        question: Why doesn't my phone number match the bank's?
    asks:
      - 提示预留手机号不符
      - 换了手机号绑不了卡
      - 银行预留号码怎么改
      - 网银改过号码还是说不对
      - 忘了办卡时留的电话
      - The phone number does not match the bank's records
      - 绑卡说电话和银行登记的不是同一个
      - 开卡用的旧号码早停机了，加不了卡
      - 动账提醒发到新号，绑卡却说号码错
      - 加卡时门号验证不过，要跑银行改吗
      - Bank has my old mobile number
      - Card linking says wrong phone
      - 手机号和银行预留的不一致
      - 换号了 绑卡说手机号不对
      - 银行说改过号码了 微信还是提示不符
      - 说我预留手机号不对，可银行短信我都收得到啊
      - 去年换的号，银行短信都能收到，加卡还是说预留手机号不符，啥情况
      - Reserved mobile number is wrong
      - I changed numbers and can't add my card
      - The bank has my old phone on file
      - 手机银行里已经改了号码，微信还说预留手机号不符
      - 办卡时留的号早不用了，现在绑不上
      - 号码明明是对的，总提示与银行记录不一致
      - 它老说我手机号不对，可我就这一个号
      - 给我妈绑卡，说她留的电话不是这个

  - id: bind-failed.no-sms
    question: 绑卡收不到验证码怎么办？
    text: 绑卡时收不到验证码，确认手上的号码就是银行预留的那个，仍不行就请发卡行查短信是否被拦截。
    source: bind-faq
    translations:
      en:
        text: If the code doesn't arrive, make sure your number is the one registered with the bank. If it still fails, ask the card issuer to check whether the text is being blocked.
        question: Why isn't the verification code arriving?
    asks:
      - 绑卡收不到验证码
      - 短信一直不来
      - 验证码发到哪个号码了
      - 加卡的短信是不是被拦截了
      - 点了好几次获取验证码没反应
      - I don't receive the SMS code when adding a card
      - 加卡等了半天，手机没动静没来码
      - 绑定金融卡的认证简讯迟迟没到
      - 银行那条六位数短信怎么都等不到
      - 绑卡卡在验证码那步，重发也没有
      - The card OTP never arrives
      - No text came when linking my card
      - 绑卡验证码一直不来
      - 银行短信收不到 加不了卡
      - the SMS code never arrives when adding my card
      - 加建行卡验证码点了五六遍都不来，别的短信都能收，也没欠费
      - No text message when adding a card
      - The OTP never comes
      - Still waiting for the bank's SMS
      - 添加卡到最后一步短信一直不来
      - 点了好几次重新获取，银行验证码就是收不到
      - 银行说验证码给我发了，我手机上什么都没有

  - id: bind-failed.old-id
    question: 旧身份证号会导致绑卡失败吗？
    text: 很早办的卡在银行留的可能还是 15 位身份证号，会造成信息对不上，需去银行更新为 18 位。
    source: bind-phone
    translations:
      en:
        text: For a card opened long ago, the bank may still hold your 15-digit ID number, causing a mismatch. Have the bank update it to 18 digits.
        question: Can an old ID number stop a card from linking?
    asks:
      - 很多年前办的老卡绑不上
      - 银行留的是 15 位身份证号
      - 信息都对却提示证件号不符
      - 一代身份证办的卡能绑吗
      - 身份证升位后绑卡失败
      - My old card has an outdated ID number
      - 我爸二十年前开的卡，绑定说证件不对
      - 银行系统里还是老身份证号，加不了卡
      - 旧证号少三位，绑卡核验过不去
      - 绑卡前要去柜台把证件号更新成 18 位吗
      - Bank still has my 15-digit ID
      - Decades-old card fails the ID check
      - 十几年前的老卡绑不上 证件号不符
      - 一代身份证办的卡
      - 二十年前办的老卡，绑的时候说证件信息不符
      - My very old card says the ID is wrong
      - The bank has my 15 digit ID
      - Details are right but the ID number doesn't match
      - 十几年前办的卡，绑的时候说证件号不对

  - id: bind-failed.unsupported
    question: 哪些银行卡绑不上？
    text: 信用卡尚未激活、卡种不支持微信支付、绑卡数量已满，都会导致绑卡失败。卡是否支持可问发卡行。
    source: bind-failures
    translations:
      en:
        text: Linking also fails if a credit card isn't activated, the card type doesn't support WeChat Pay, or you have reached the card limit. Ask the issuer whether your card is supported.
        question: Which cards can't be linked?
    asks:
      - 提示不支持该银行卡
      - 新信用卡没激活能绑吗
      - 怎么知道我的卡支不支持微信支付
      - 提示绑卡数量已达上限
      - 这个卡种绑不了
      - It says my card type is not supported
      - 加卡显示暂不支持此类卡片
      - 刚寄到的信用卡还没开卡，绑不进去
      - 村镇银行的卡微信不认，该问谁
      - 卡加得太多，再添加就说满了
      - Can't link an unactivated card
      - WeChat doesn't accept this bank card
      - 暂不支持该银行卡
      - 社保卡绑不了
      - 新信用卡添加失败
      - 农信社的卡说不支持
      - 绑卡数量已达上限
      - 信用卡刚寄到还没激活，绑不上是这个原因吗
      - New credit card came in the mail today, WeChat just refuses to add it
      - It says this card is not supported
      - My new credit card is refused
      - Does my card type work with WeChat?
      - 提示暂不支持该卡，村镇银行的
      - 刚寄到的信用卡加不进微信

  - id: bind-failed.support
    question: 排查后仍绑不上卡该找谁？
    text: 卡片信息、预留手机号和卡的状态都没问题却仍绑不上时，把失败页面截图交给腾讯客服处理。
    source: bind-failures
    translations:
      en:
        text: If your details, the phone number held by the bank and the card itself are all in order and it still won't link, send a screenshot of the failure page to Tencent support.
        question: Who can help if my card still won't link?
    asks:
      - 都试过了还是绑不上找谁
      - 绑卡问题怎么联系客服
      - 银行说卡没问题，微信还是加不了
      - 绑卡失败去哪里反馈
      - 各项都核对过了依然失败
      - I tried everything and still cannot add the card
      - 资料全对、银行也跑过了，还是绑不了
      - 绑卡折腾一天没辙了，想找人工
      - 加卡失败的截图要发给谁
      - 绑不上卡想向腾讯反映，怎么弄
      - Who do I contact if linking fails?
      - Bank says card is fine, still no link
      - 信息都对 银行也说没问题 还是绑不了
      - 各种办法试了都不行 找谁
      - 能查的都查了银行也说没问题，还是绑不上，找谁
      - Tried everything and the card still fails
      - How do I report a card linking problem?
      - The bank says it's fine, what next?
      - 银行说卡没问题，信息也都对，微信就是绑不了，找谁

edges:
  - from: card.bind_failed
    relation: answered_by
    to:
      - bind-failed.check-details
      - bind-failed.phone-mismatch
      - bind-failed.no-sms
      - bind-failed.old-id
      - bind-failed.unsupported
      - bind-failed.support
    weight: 1
  - from: bind-failed.check-details
    relation: see_also
    to:
      - bind.same-person
      - overseas.declined
    weight: 0.8
  - from: bind-failed.unsupported
    relation: see_also
    to:
      - bind.how-many
      - overseas.networks
    weight: 0.8
