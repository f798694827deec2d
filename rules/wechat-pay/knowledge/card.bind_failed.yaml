# yaml-language-server: $schema=../../../schemas/knowledge.schema.json
nodes:
  - id: bind-failed.check-details
    text: 先核对卡号、姓名、预留手机号有没有填错；持卡人还必须与微信的实名信息是同一个人。
    source: bind-failures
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

  - id: bind-failed.phone-mismatch
    text: 提示预留手机号不符，是银行登记的号码与所填的不同，要到银行核实并更改。只改过短信提醒或网银的号码，并不等于改了预留手机号。
    source: bind-phone
    codes: ["预留手机号不符"]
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

  - id: bind-failed.no-sms
    text: 收不到验证码时，确认手上的号码就是银行预留的那个，仍不行就请发卡行查短信是否被拦截。
    source: bind-faq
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

  - id: bind-failed.old-id
    text: 很早办的卡在银行留的可能还是 15 位身份证号，会造成信息对不上，需去银行更新为 18 位。
    source: bind-phone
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

  - id: bind-failed.unsupported
    text: 信用卡尚未激活、卡种不支持微信支付、绑卡数量已满，也都会绑不上。卡是否支持可问发卡行。
    source: bind-failures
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

  - id: bind-failed.support
    text: 以上都排除后，把失败页面截图交给腾讯客服处理。
    source: bind-failures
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
