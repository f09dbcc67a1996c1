"""New examples from old ones."""
