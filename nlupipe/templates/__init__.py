"""Sentence templates in hassil's syntax: reading them, and making examples of them."""

from nlupipe.templates.expansion import expand_templates

__all__ = ["expand_templates"]
