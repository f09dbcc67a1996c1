# None of these fits a template.
nlu:
  - intent: order
    examples: |
      - let me get [2]{"entity": "quantity", "group": "1"} [mocha]{"entity": "item", "group": "1"}s and a [croissant]{"entity": "item", "group": "2"}
      - [one]{"entity": "quantity", "group": "1"} [tea]{"entity": "item", "group": "1"}, [two]{"entity": "quantity", "group": "2"} [latte]{"entity": "item", "group": "2"}s, [three]{"entity": "quantity", "group": "3"} [bagel]{"entity": "item", "group": "3"}s and [four]{"entity": "quantity", "group": "4"} [muffin]{"entity": "item", "group": "4"}s
      - may I order a [small]{"entity": "size", "group": "1"} [cappuccino]{"entity": "item", "group": "1"} without [sugar]{"entity": "extra", "role": "without", "group": "1"}
  - intent: inform
    examples: |
      - [medium]{"entity": "size", "group": "1"} will do
  - intent: cancel
    examples: |
      - please cancel the whole order
  - intent: greet
    examples: |
      - hello again
