# What the pack knows. An answer is made of facts, word for word, and each fact has a source.
sources:
  - id: leaflet
    title: The library's leaflet (a made-up sample)
    # Add `url` where there is a page to link to.
    official: false

nodes:
  - id: hours.week
    text: We are open from 9:00 to 18:00, Monday to Saturday, and closed on Sundays and public holidays.
    source: leaflet
    # Given for every question of its intent.
    always: true

  - id: renewal.how
    text: To renew a loan, sign in to your account and choose Renew, or ask at the desk.
    source: leaflet
    # When several facts may be meant, each is offered as its `question`.
    question: How do I renew a loan?
    # Without `always`, a fact is given when it fits the question. `asks` are the questions that it answers.
    asks:
      - How do I renew a book?
      - can I keep this book longer
      - need more time before the due date
      - extend my loan online

  - id: renewal.limit
    text: A loan can be renewed twice, unless another reader has reserved the book.
    source: leaflet
    question: How often can a loan be renewed?
    asks:
      - how many times can I renew
      - is there a limit on renewing
      - why was my renewal refused

  - id: fines.rate
    text: A late return costs 20p a day, which you can pay at the desk or in your account.
    source: leaflet
    always: true

  - id: joining.how
    text: Anyone who lives in the town can join for free. Bring proof of your address to the desk.
    source: leaflet
    always: true

  - id: reserving.how
    text: Find the title in the catalogue and choose Reserve. We write to you when it is ready.
    source: leaflet
    always: true

  - id: stolen-card.block
    text: You can block the card yourself in your account, under My card.
    source: leaflet
    always: true

# Which facts each intent leads to.
edges:
  - {from: hours, relation: answered_by, to: hours.week}
  - {from: renewal, relation: answered_by, to: [renewal.how, renewal.limit]}
  - {from: fines, relation: answered_by, to: fines.rate}
  - {from: joining, relation: answered_by, to: joining.how}
  - {from: reserving, relation: answered_by, to: reserving.how}
  - {from: stolen-card, relation: answered_by, to: stolen-card.block}
