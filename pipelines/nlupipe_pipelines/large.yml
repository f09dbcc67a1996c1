# `default` with a second, larger encoder beside the first: fewer intent errors, for about eight times the parse time.
# The first training downloads its weights (440 MB).
extends: default
add:
  - name: SentenceEncoder
    id: LargeEncoder
    after: SentenceEncoder
    model: sentence-transformers/all-mpnet-base-v2
    inner_layer: true
    # It does little for slots, and would slow the tagger down.
    token_vectors: false
    # A bot in another language has the multilingual encoder already.
    other_languages: null
