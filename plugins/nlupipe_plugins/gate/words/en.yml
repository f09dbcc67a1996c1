# How English orders an action, and how it only asks or tells of one. shared/wordings.py describes the notation.

clause_edge: '[,.;:!?\n]|\s(-|and|but|so|then|because)\s'
filler: please|pls|plz|kindly|just|now|also|ok|okay|oh|hi|hello|hey|sorry|wait|yes|yeah|no|and|but|so|then
# An order's verb follows these, or starts its clause.
lead_in: |
  <filler>|(can|could|would|will|may) (you|u|i|we)|how (do|can) (i|we)|help me|let me|let's
  ((i|we)('d| would)?( still| really| just)? )?(want|need|like|wish|have)( you)? to|((i|we) )?wanna
no_verb: i|we|you|it|my|our|the|a|an|this|that|is|are|do|does|did|has|have|was|were|can|what|why|who|when|where|how|which

# A clause that starts with one of these is about what has happened. Its verb is a `past` form, or follows `did`.
about_the_past: |
  (why|who|when|where(?= did)|how come)(?! (not|don't|can't|cannot|won't|can|could|should|do)\b)
  (did|didn't|was|wasn't|were|has|hasn't|is|isn't)(?! (it|there) (possible|ok|okay|a|any)\b)|have(n't)? (you|u|i|we)
  (i|we)('ve| have)? already
past: (?<!\bbe\s)(\w+ed|paid|sent)
did: did(n't)? (you|u|i|we|they|someone|somebody)
# After one of these, the verb is what would happen.
supposing: |
  what (happens|will happen|would happen) (if|when) (i|we)|what if i
  (how much|is there (a|any) (fee|charge|cost|penalty)|do (i|we) (have|need) to pay)( \w+){0,5}? (to|if (i|we))
