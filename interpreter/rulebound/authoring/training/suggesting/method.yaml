# How `suggest` groups and proposes, for each way of comparing texts. Every figure is a cosine or a share of one.
#
# rounds         Groups join when their questions are this alike on average, in one round for each figure.
# answer_share   What the text of an answer counts for, beside the nearest of its questions.
# group_share    What a question's group counts for in its likeness to an answer, beside the question itself.
# least          The likeness from which an answer is proposed.
# least_for_fact The same for one fact among a topic's several, which are far more alike than topics are.
# lead           How far it must be ahead of every other topic's, or fact's.
taught:
  rounds: [0.8, 0.7, 0.6]
  answer_share: 0.1
  group_share: 0.5
  least: 0.6
  least_for_fact: 0.75
  lead: 0.05
plain:
  rounds: [0.45, 0.35, 0.25]
  answer_share: 0.2
  group_share: 0.5
  least: 0.3
  least_for_fact: 0.55
  lead: 0.1
