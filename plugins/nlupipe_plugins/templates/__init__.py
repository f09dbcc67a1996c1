"""Matches a message against the data's sentence templates."""
