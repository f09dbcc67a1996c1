"""The step that settles which spans become entities."""
