version: "3.1"

# What people say, under what they mean. Ten varied examples for each intent are a good start.
nlu:
  - intent: greet
    examples: |
      - hello
      - hi
      - hey there
      - good morning
      - good afternoon
      - hello, is anybody there?
      - hi again
      - evening!
      - hiya
      - hey, how are you

  - intent: goodbye
    examples: |
      - bye
      - goodbye
      - see you later
      - that's all, bye
      - have a nice day
      - I'm off now
      - until next time
      - good night
      - thanks, that was everything
      - talk to you tomorrow

  # [words](entity) marks an entity.
  - intent: order_drink
    examples: |
      - I'd like a [large](size) [latte](drink)
      - [two](quantity) [small](size) [espressos]{"entity": "drink", "value": "espresso"} please
      - can I get a [cappuccino](drink)?
      - [one](quantity) [green tea](drink) to go
      - a [medium](size) [hot chocolate](drink), please
      - could you make me a [big](size) [americano](drink)
      - I'll have [three](quantity) [lattes]{"entity": "drink", "value": "latte"}
      - order [2](quantity) [large](size) [cappuccinos]{"entity": "drink", "value": "cappuccino"} for us
      - give me an [espresso](drink)
      - I want a [small](size) [flat white](drink) with no sugar
      - [four](quantity) [medium](size) [americanos]{"entity": "drink", "value": "americano"} to take away
      - just a [mocha](drink) for me

  - intent: order_status
    examples: |
      - is my order ready?
      - where is order [A-1042](order_id)
      - how much longer for [B-7730](order_id)?
      - I'm still waiting for my drink
      - what's the status of [C-2218](order_id)
      - has order [A-5561](order_id) been made yet
      - when can I pick up my order
      - any news on my coffee?
      - is [C-9035](order_id) ready to pick up yet
      - how long until my drink is ready

  - intent: cancel_order
    examples: |
      - cancel my order
      - please cancel [B-3009](order_id)
      - I don't want it any more
      - scrap [A-8814](order_id), I changed my mind
      - I changed my mind, stop the order
      - can you stop [C-4127](order_id) for me?
      - I ordered by mistake, please cancel it
      - forget about that drink
      - I need to cancel the drink that I ordered
      - cancel order [B-6157](order_id), I have to leave

  - intent: opening_hours
    examples: |
      - when do you open?
      - what time do you close
      - are you open on Sundays?
      - what are your opening hours
      - how late are you open today
      - is the cafe open right now
      - are you closed on holidays
      - how early can I come in?
      - until when can I get a coffee
      - what are your hours at the weekend

  # Other words for one value.
  - synonym: large
    examples: |
      - big
      - huge

  # A regex or a lookup that is named after an entity also finds what no example shows.
  - regex: order_id
    examples: |
      - [A-Z]-\d{4}

  - lookup: drink
    examples: |
      - americano
      - cappuccino
      - chai
      - cortado
      - espresso
      - flat white
      - green tea
      - hot chocolate
      - latte
      - mocha
