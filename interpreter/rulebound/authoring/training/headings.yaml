# The other headings that each column of a labelled file may have. Case, width, spaces and punctuation are ignored.
text: [question, questions, q, query, utterance, example, sentence, message, faq question, customer question,
  问题, 問題, 问, 問, 文本, 问法, 問法, 提问, 提問, 问句, 例句, 示例, 语料, 用户问题, 用戶問題, 标准问题, 常见问题,
  frage, pregunta, pergunta, domanda, vraag, pytanie, soru, вопрос, 質問, 질문, السؤال, प्रश्न]
intent: [label, category, topic, 意图, 意圖, 标签, 標籤, 分类, 分類, 类别, 類別]
answer: [answers, a, response, reply, faq answer, 答案, 答, 回答, 回复, 回覆, 答复, 解答, 标准答案,
  antwort, réponse, respuesta, resposta, risposta, antwoord, odpowiedź, cevap, ответ, 답변, الجواب, उत्तर]
url: [link, source, source url, 链接, 連結, 鏈接, 网址, 網址, 来源, 來源, 来源链接]
also_ok: [也可, 也可以, 也算对, 备选意图]
facts: [fact, 事实]

# Headings of `intent` that may instead name a part of an FAQ, with many entries under each.
section: [category, topic, 分类, 分類, 类别, 類別]
