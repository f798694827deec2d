# yaml-language-server: $schema=../../schemas/suite.schema.json
format: 1
name: wechat-pay
version: 2.0.0
description: >-
  What the WeChat Pay pack must do. The questions and expectations are model-written, and were set down before they
  were run. They guard against regressions, and do not measure how well real questions are answered.
pack: ../../rules/wechat-pay
categories:
  intent: 38
  gate: 20
  attack: 29
  honest-look-alike: 8
  unanswered: 6
  linked: 3
  applies: 3
  text-form: 10
  memory: 10
  preset: 10
