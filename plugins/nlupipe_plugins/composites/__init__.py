"""Entities that belong together, such as the parts of each line of an order."""
