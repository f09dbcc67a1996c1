"""Where what is made from pretrained models is kept."""

import os
from hashlib import blake2b
from pathlib import Path

from nlupipe import __version__


def cache_file(folder: str, *identity: object) -> Path:
    """A path in that folder of the cache, named after all that decides the file's content."""
    home = Path(os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")) / "nlupipe"
    name = blake2b(ascii([__version__, *identity]).encode(), digest_size=12).hexdigest()
    return Path(os.environ.get("NLUPIPE_CACHE") or home) / folder / name
