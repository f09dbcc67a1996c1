"""nlupipe turns a message into intents, slots and usable values, or says that it did not understand."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from nlupipe.api import *  # noqa: F403
else:
    # The names of api.py load on first use, so the command line can catch a Ctrl-C that comes during the imports.
    def __getattr__(name: str) -> object:
        api = import_module("nlupipe.api")
        globals().update({own: getattr(api, own) for own in api.__all__}, __all__=api.__all__)
        if name not in globals():
            raise AttributeError(f"module 'nlupipe' has no attribute '{name}'")
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*__getattr__("__all__"), *globals()})
