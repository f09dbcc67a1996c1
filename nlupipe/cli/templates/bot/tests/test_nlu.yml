version: "3.1"

# Messages that the model does not train on. `nlu_fallback` marks those that it should reject.
nlu:
  - intent: greet
    examples: |
      - hello there
      - hi, good morning

  - intent: goodbye
    examples: |
      - ok bye
      - see you next time

  - intent: order_drink
    examples: |
      - a [small](size) [cortado](drink) please
      - can I get [two](quantity) [large](size) [lattes]{"entity": "drink", "value": "latte"}
      - I'd like a [chai](drink) to go

  - intent: order_status
    examples: |
      - is order [D-6402](order_id) ready yet?
      - how much longer for my coffee

  - intent: cancel_order
    examples: |
      - I want to cancel order [A-2290](order_id)
      - stop my order please

  - intent: opening_hours
    examples: |
      - what time do you open on Saturday
      - when do you close tonight?

  - intent: nlu_fallback
    examples: |
      - who painted the Sistine Chapel
      - reset the router password
