expansion_rules:
  want: "(I'd like|I want|can I (get|have)|could we have|we'll take|give me|make me)"
  extras: "(with {extra} [and {extra}]|(without|with no|no) {extra:without} [or {extra:without}])"
  line: "({quantity}|a) [{size}] {item}[s] [<extras>]"

nlu:
  - intent: order
    templates: |
      - [<want>] <line> [please]
      - [<want>] <line> and <line> [please]
      - [<want>] <line>, <line> (and|plus) <line>
      - <want> <line> (for|at) {pickup}
    examples: |
      - I could murder a [large]{"entity": "size", "group": "1"} [tea]{"entity": "item", "group": "1"}
      - just the [bagel]{"entity": "item", "group": "1"} today, hold the [butter]{"entity": "extra", "role": "without", "group": "1"}

  - intent: inform
    templates: |
      - [make (it|them|that)] {size} [please]
      - [a] {size} one
      - [(at|around|I'll come at|let's say)] {pickup}
      - (make (it|that)|actually|sorry, I meant) {quantity}

  - intent: cancel
    templates: |
      - (cancel|scrap|forget) (it|that|everything|(my|the) order)
      - never mind
      - I've changed my mind

  - intent: greet
    templates: |
      - (hi|hello|hey) [there]
      - good (morning|afternoon)

  - lookup: size
    examples: |
      - small
      - medium
      - large

  - synonym: large
    examples: |
      - big

  - lookup: extra
    examples: |
      - oat milk
      - milk
      - sugar
      - cream
      - cinnamon
      - caramel syrup
      - butter
      - jam
