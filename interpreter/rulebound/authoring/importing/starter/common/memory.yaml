# What a reviewer's correction can teach. A remembered token adds its weight to an intent's score, as a keyword does.
minWeight: -2
maxWeight: 2
# How far one correction moves a weight, and for how many of the question's tokens.
step: 0.75
tokensPerCorrection: 5
maxTokens: 50
