"""The interface of another tool's config."""

from abc import ABC, abstractmethod
from pathlib import Path
from typing import Any, ClassVar, Protocol

from nlupipe.core.component import Component
from nlupipe.io.located import LocatedDict


class OfferedComponents(Protocol):
    """What a config format may ask of the registry."""

    components: dict[str, type[Component]]

    def find(self, name: str, folder: Path | None = None) -> type[Component]:
        """The class of that name. With a config's `folder`, the name may be `file.py:Class`."""


class ConfigFormat(ABC):
    """Another tool's config, which is translated in memory."""

    skips_options: ClassVar[bool] = False
    """Whether an unset `${NAME}` may stand in the options that it ignores. It then checks those that it reads."""

    @abstractmethod
    def recognises(self, document: LocatedDict, registry: OfferedComponents) -> bool:
        """Is asked about each config's YAML."""

    @abstractmethod
    def translate(self, document: LocatedDict, registry: OfferedComponents) -> dict[str, Any]:
        """The nlupipe config that stands in for it."""
