# yaml-language-server: $schema=../../schemas/messages.schema.json
messages:
  fact: "{{ fact.number }}. {{ fact.text }}{{ if(fact.note == '', '', concat('注：', fact.note)) }}{{ message('origin') }}"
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
