# The topics that people ask about, here at a made-up library. Replace them with your own.
# `examples` are questions as people type them: the more, and the more varied, the better. These are model-written.
# `rulebound fit` turns them into weights.lock. `keywords` add to an intent's score at once, with no fit.
intents:
  - id: hours
    label: Opening hours
    # What is sent next when a person picks this intent in a clarifying question.
    query: What are your opening hours?
    keywords: {opening hours: 3}
    examples:
      - What are your opening hours?
      - when do you open
      - what time do you close today
      - are you open on Sunday
      - is the library open at the weekend
      - how late can I come in
      - closing time
      - closed on public holidays?

  - id: renewal
    label: Renewing a loan
    query: How do I renew a book?
    keywords: {renew: 3}
    examples:
      - How do I renew a book?
      - can I keep this book longer
      - extend my loan
      - need more time to finish reading
      - push back the due date
      - my book is due tomorrow and I'm not done
      - renew online

  - id: fines
    label: Late fees
    query: How much is the fine for a late return?
    examples:
      - How much is the fine for a late return?
      - what do I owe for an overdue item
      - pay my fines
      - is there a penalty if I bring it back late
      - overdue fees

  - id: joining
    label: Becoming a member
    query: How do I become a member?
    examples:
      - How do I become a member?
      - I want to join
      - sign up for membership
      - can my child register
      - who is allowed to join

  - id: reserving
    label: Reserving a title
    query: How do I reserve a title?
    examples:
      - How do I reserve a title?
      - place a hold on a novel
      - put me on the waiting list
      - has my reservation arrived
      - reserve something that is checked out

  - id: stolen-card
    label: A stolen card
    query: My card was stolen
    # This intent always goes to a person, from the probability that gates.yaml gives under this name.
    alwaysHandoff: minUrgentProbability
    keywords: {stolen: 3}
    examples:
      - My card was stolen
      - someone took my wallet with the card in it
      - somebody else is using my account
      - there are loans on my card that aren't mine
      - block my card

# Questions that this pack should not answer. Those that resemble your topics teach it most.
outOfScope:
  - what is the weather like today
  - tell me a joke
  - how do I book a flight
  - what time is the football match
  - where can I buy a birthday card
  - can you recommend a restaurant
  - how do I open a jar
  - hello, how are you
