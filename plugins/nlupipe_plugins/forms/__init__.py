"""Reading a message as the answer to what the bot has just asked."""
