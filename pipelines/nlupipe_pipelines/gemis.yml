# A fine-tuned BART writes out the intents of a message, however many, and then its slots.
# If the data has few combinations of intents or none, it makes its own by joining examples.
# Training needs [neural], and is slow without a GPU. The model holds BART as ONNX, so parsing needs no torch.
extends: lite
override:
  LinearClassifier:
    name: GemisGenerator
    # Any BART checkpoint on the Hugging Face hub, or a folder.
    model: facebook/bart-base
  # The generator is the tagger too. The n-grams stay: the gate measures similarity by them.
  LexicalFeaturizer: null
  CRFTagger: null
