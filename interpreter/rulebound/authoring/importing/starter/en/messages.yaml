# Every sentence that a user reads. What stands between double braces is filled in.
messages:
  # One line of `facts`, and one of `options`.
  fact: "{{ fact.text }}{{ if(fact.note == '', '', concat(' Note: ', fact.note)) }}"
  option: "{{ option.number }}. {{ option.label }}"

  answer: |-
    {{ facts }}
    {{ topic.caveat }}
  clarify: |-
    I am not sure what you mean. Is your question here?
    {{ options }}
  severalQuestions: |-
    You ask about more than one thing. Which shall I answer first?
    {{ options }}
  greeting: Hello! What would you like to know?
  thanks: You are welcome. Ask if there is anything else.
  urgent: |-
    I am passing this to a person straight away.
    {{ facts }}
  urgentNotQueued: |-
    This needs a person, but because of a fault no one has been told yet. Please contact us again shortly.
    {{ facts }}
  noEvidence: This seems to be about “{{ topic.label }}”, but I have no answer to it. I am passing it to a person.
  notUnderstood: I am not sure that I can answer this correctly, so I am passing it to a person.
  blocked: This message holds instructions that I cannot follow. A person will look at it.
  ruleError: The rule “{{ error.rule }}” failed, so I am passing this to a person.
