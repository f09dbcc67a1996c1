"""Cheap stages first, and expensive ones only for the messages that those are unsure of."""
