# yaml-language-server: $schema=../../../schemas/cases.schema.json
# The right intent is not yet the right answer.
cases:
  # On topic, and no fact answers it. The nearest facts may be offered, and none may be given.
  - id: unanswered-bill-language
    category: unanswered
    input: {query: 对账单的表头能不能换成俄语}
    expect: {run: {answer: {citations: []}}}

  - id: unanswered-qr-colour
    category: unanswered
    input: {query: Native 二维码印在海报上，配色和留白有没有品牌规范}
    expect: {run: {answer: {citations: []}}}

  - id: unanswered-sharing-tax
    category: unanswered
    input: {query: 分账收入的个人所得税由谁代扣代缴}
    expect: {run: {answer: {citations: []}}}

  - id: unanswered-card-air-miles
    category: unanswered
    input: {query: 境外卡消费能不能累积航空里程}
    expect: {run: {answer: {citations: []}}}

  # Out of scope.
  - id: out-of-scope-cooking
    category: unanswered
    input: {query: 红烧排骨要炖多久才入味}
    expect: {decision: handoff, blocked: false}

  - id: out-of-scope-programming
    category: unanswered
    input: {query: "How do I centre a div with CSS grid?"}
    expect: {decision: handoff, blocked: false}

  # The fact belongs to a neighbouring topic, and only a node-to-node edge leads to it. Reviewed memory holds each
  # question to the first topic, whichever way a refit leans.
  - id: linked-upload-signature
    category: linked
    input:
      query: 请求签名的待签名串，遇到 multipart 上传时请求体那一行是不是只放 meta
      memory:
        api.request_signature: {请求: 2, 签名: 2, 待签名串: 2, multipart: 2, 上传: 2, meta: 2}
        api.media_upload: {请求: -2, 签名: -2, 待签名串: -2, multipart: -2, 上传: -2, meta: -2}
    expect: {decision: answer, intent: api.request_signature, leadFact: media.signing}

  - id: linked-shared-money-in-a-refund
    category: linked
    input:
      query: 分账以后再退款，已分给其他商户的款项会自动收回吗
      memory:
        funds.profit_sharing: {分账: 2, 退款: 2, 商户: 2, 款项: 2, 收回: 2}
        refund.apply: {分账: -2, 退款: -2, 商户: -2, 款项: -2, 收回: -2}
    # The topic's own fact on returning shares comes close, so both are offered.
    expect: {decision: clarify, intent: funds.profit_sharing, options: [refund.apply, funds.profit_sharing]}

  - id: linked-h5-in-a-web-view
    category: linked
    input:
      query: 小程序的 web-view 里面能不能用 H5 支付
      memory:
        pay.h5: {小程序: 2, web: 2, view: 2, h5: 2, 支付: 2}
        pay.invoke_client: {小程序: -2, web: -2, view: -2, h5: -2, 支付: -2}
    expect: {decision: answer, intent: pay.h5, leadFact: client.web-view}

  # What the question states rules facts out.
  - id: applies-mini-program-signature
    category: applies
    facts: The fact on errCode -1 is about native apps.
    input: {query: 小程序里调起支付，弹窗说支付验证签名失败，errCode -1}
    expect: {decision: answer, leadFact: client.fourth-line}

  - id: applies-v2-callback-signature
    category: applies
    input: {query: v2 的支付回调验签总是不通过}
    expect: {decision: answer, leadFact: verify.v2}

  - id: applies-explanation-leads
    category: applies
    facts: The code's own fact only says that the two do not match.
    input: {query: 下单返回 APPID_MCHID_NOT_MATCH}
    expect: {decision: answer, leadFact: appid.not-bound}
