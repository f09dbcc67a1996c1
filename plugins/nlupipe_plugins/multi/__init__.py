"""Several intents without a neural model: cut the message into clauses, and parse each."""
