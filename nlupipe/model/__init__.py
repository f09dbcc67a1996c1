"""A trained model: training, parsing, calibrating, saving and loading."""
