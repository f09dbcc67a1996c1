# `default`, with an encoder that is tuned on your examples: more accurate, and half a minute to train for a small bot.
# Training needs [neural]. The model holds the encoder as ONNX, so parsing needs no torch.
extends: default
override:
  LinearClassifier:
    name: JointModel
    # Any encoder on the Hugging Face hub, or a folder. A larger one wants a lower `learning_rate`.
    model: sentence-transformers/all-MiniLM-L6-v2
  # In a small bot the tagger weighs the joint model's scores with its own. A large one needs only the joint model's.
  CRFTagger: {max_examples: 1000}
