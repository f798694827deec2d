# yaml-language-server: $schema=../../schemas/memory.schema.json
# A weight is added to an intent's score whenever its token is in the question, as a keyword's is.
minWeight: -2
maxWeight: 2
step: 0.75
maxTokens: 50
tokensPerCorrection: 5
