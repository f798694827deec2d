# What the pack must do. `rulebound test` runs the cases, and `rulebound review` accepts changed snapshots.
format: 1
name: starter
# Raise the version whenever a case changes, so that no expectation changes unseen.
version: 1.0.0
pack: ..
# How many cases each category has, so that none can go missing.
categories: {}
