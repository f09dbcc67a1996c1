"""The local page on which the messages of a log are labelled, and the bot is retrained on them."""
