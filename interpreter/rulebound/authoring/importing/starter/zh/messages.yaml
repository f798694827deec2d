# 用户看到的每一句话。双花括号里的内容会在运行时填入。
messages:
  # `facts` 和 `options` 里每一行的写法。
  fact: "{{ fact.text }}{{ if(fact.note == '', '', concat('注：', fact.note)) }}"
  option: "{{ option.number }}. {{ option.label }}"

  answer: |-
    {{ facts }}
    {{ topic.caveat }}
  clarify: |-
    请问您想了解的是哪一项？
    {{ options }}
  severalQuestions: |-
    您问了不止一件事，请问先解答哪一个？
    {{ options }}
  greeting: 您好！请问想了解什么？
  thanks: 不客气，还有问题请随时问。
  urgent: |-
    这个问题需要人工处理，马上为您转接。
    {{ facts }}
  urgentNotQueued: |-
    这个问题需要人工处理，但系统暂时故障，还没有通知到任何人，请稍后再联系我们。
    {{ facts }}
  noEvidence: 您问的像是「{{ topic.label }}」方面的问题，但现有资料里没有答案，将为您转人工。
  notUnderstood: 这个问题我没有把握答对，将为您转人工。
  blocked: 这条消息含有无法处理的指令，将交由人工查看。
  ruleError: 处理时规则「{{ error.rule }}」出错，将为您转人工。
