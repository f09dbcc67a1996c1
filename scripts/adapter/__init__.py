"""The recipe of the dialogue adapter that the package ships. See docs/model-card.md."""
