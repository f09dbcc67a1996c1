"""Published for plugins: YAML whose values know their file and line."""

from nlupipe.io.located_yaml import parse_yaml, require_variables

__all__ = ["parse_yaml", "require_variables"]
