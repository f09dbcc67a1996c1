# `default` on an encoder that puts 50 languages into one space, so a bot trained in one understands the others.
# The first training downloads the weights (470 MB). The model holds a copy of a quarter of that size.
extends: default
override:
  SentenceEncoder:
    model: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
    # A word of another language is no typo, however near it is spelt.
    mend_typos: false
