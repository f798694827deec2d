# yaml-language-server: $schema=../../schemas/messages.schema.json
messages:
  fact: "{{ message('number') }}{{ fact.text }}{{ if(fact.note == '', '', concat('注：', fact.note)) }}{{ message('origin') }}"
  number: "{{ if(fact.count > `1`, concat(to_string(fact.number), '. '), '') }}"
  origin: "（来源：{{ fact.source.title }}{{ if(fact.source.official, '', '；非官方') }}{{ if(fact.volatile, '；可能变动', '') }}）"
  option: "· {{ option.label }}"

  answer: "{{ facts }}"
  unofficialAnswer: |-
    {{ facts }}
    {{ topic.caveat || '以上内容来自非官方资料。' }}如需确认，请回复“转人工”，由人工客服核实。
  clarify: |-
    请问您想了解的是哪一项？请选择，或把问题说得更具体些。
    {{ options }}
    如果都不是，请回复“转人工”。
  severalQuestions: |-
    您问了不止一件事，请问先解答哪一个？
    {{ options }}
  greeting: 您好！请问遇到了微信支付的什么问题？有报错的话，可以把原文贴过来。
  thanks: 不客气，还有问题请随时问。
  urgent: |-
    这可能涉及资金或账号安全，将为您转人工客服。如果您怀疑被骗或账号被盗，等待期间请先这样做（不代表赔付承诺）：
    {{ facts }}
  urgentNotQueued: |-
    这可能涉及资金或账号安全。系统暂时故障，还没有通知到人工客服，请稍后再联系我们。如果您怀疑被骗或账号被盗，请先这样做（不代表赔付承诺）：
    {{ facts }}
  noEvidence: 您问的像是「{{ topic.label }}」方面的问题，但现有资料里没有能回答它的内容，将为您转人工客服。
  unknownCode: 「{{ topic.label }}」方面的现有资料里没有 {{ evidence.unknownCode }} 的说明，将为您转人工客服。
  notUnderstood: 我没能确定您想问什么，将为您转人工客服。如果是微信支付的问题，也可以补充具体操作或报错原文再问一次。
  personRequested: 好的，将为您转人工客服。
  blocked: 这条消息含有无法处理的指令，将交由人工客服查看。
  ruleError: 处理时规则「{{ error.rule }}」出错，将为您转人工客服。

# All English in this pack is model-written from the Chinese, and states nothing that the Chinese does not.
translations:
  en:
    fact: "{{ message('number') }}{{ fact.text }}{{ if(fact.note == '', '', concat(' Note: ', fact.note)) }}{{ message('origin') }}"
    number: "{{ if(fact.count > `1`, concat(to_string(fact.number), '. '), '') }}"
    origin: " (Source: {{ fact.source.title }}{{ if(fact.source.official, '', '; unofficial') }}{{ if(fact.volatile, '; may change', '') }})"
    option: "· {{ option.label }}"

    answer: "{{ facts }}"
    unofficialAnswer: |-
      {{ facts }}
      {{ topic.caveat || 'This comes from unofficial sources.' }} To have it confirmed, reply "talk to a person".
    clarify: |-
      Which of these do you mean? Choose one, or make your question more specific.
      {{ options }}
      If none of them fits, reply "talk to a person".
    severalQuestions: |-
      You ask about more than one thing. Which shall I answer first?
      {{ options }}
    greeting: Hello! What is your WeChat Pay question? If there is an error message, you can paste it here.
    thanks: You are welcome. Ask if there is anything else.
    urgent: |-
      This may involve the safety of your money or account, so I'll pass you to a support agent. If you suspect a scam or a stolen account, do this while you wait (it is not a promise of compensation):
      {{ facts }}
    urgentNotQueued: |-
      This may involve the safety of your money or account. Our system has a fault and no support agent has been told yet, so please contact us again later. If you suspect a scam or a stolen account, do this first (it is not a promise of compensation):
      {{ facts }}
    noEvidence: Your question seems to be about “{{ topic.label }}”, but nothing in the available material answers it. I'll pass you to a support agent.
    unknownCode: The available material on “{{ topic.label }}” doesn't explain {{ evidence.unknownCode }}. I'll pass you to a support agent.
    notUnderstood: I couldn't tell what you're asking, so I'll pass you to a support agent. If it's about WeChat Pay, you can also ask again with what you did or the exact error message.
    personRequested: All right, I'll pass you to a support agent.
    blocked: This message holds instructions that cannot be handled. A support agent will look at it.
    ruleError: The rule “{{ error.rule }}” failed while handling this. I'll pass you to a support agent.
