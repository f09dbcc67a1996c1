# `lite` with a frozen sentence encoder, which knows that "get rid of my booking" is near "cancel my reservation".
# Its dialogue adapter also knows names, dates, short answers and negation before it sees an example.
# Training downloads the encoder once (91 MB). The model holds a copy, so parsing needs no network.
extends: lite
add:
  - name: SentenceEncoder
    after: LexicalFeaturizer
