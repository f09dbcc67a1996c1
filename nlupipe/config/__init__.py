"""A pipeline's config: reading it, applying `extends`, building its steps and checking them."""

from nlupipe.config.loading import Config, ConfigSource, load_config, shipped_pipelines
from nlupipe.core.config_format import ConfigFormat

__all__ = ["Config", "ConfigFormat", "ConfigSource", "load_config", "shipped_pipelines"]
