# The language of the bot's messages.
language: en

# A shipped pipeline, or another config file. `default` downloads an encoder once; `lite` downloads nothing.
# `nlupipe components` lists the pipelines and their steps, and `nlupipe components NAME` a step's options.
extends: default

# What an entity means. With a type, "two" comes back as 2. Others are `time`, `duration` and `amount-of-money`.
entities:
  quantity: {type: number}

# Change a step's options, swap it for another `name`, or remove it with null.
# override:
#   LinearClassifier: {c: 10}
#   CRFTagger: {name: PerceptronTagger}

# Add a step `before` or `after` another. One of your own is named by its file and class, as in my_steps.py:MyStep.
# add:
#   - name: NGramFeaturizer
#     id: long_ngrams
#     characters: [5, 6]
#     before: LinearClassifier
