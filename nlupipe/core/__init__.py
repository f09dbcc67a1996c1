"""What every step works with: messages, examples, components, pipelines and hooks."""
