"""The catalogues that come with a request, such as one user's payees."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from nlupipe.plugin import CatalogEntry
from nlupipe_plugins.catalogs.index import Catalog

_LONG = 1000


def request_catalog(entries: Sequence[CatalogEntry]) -> Catalog:
    """An index is used again only for the very same names, and the columns are always this request's own."""
    names = tuple([entry[:3] for entry in entries])
    indexed = _long_ones if sum(1 + len(entry.aliases) for entry in entries) > _LONG else _short_ones
    return replace(indexed(names), columns={entry.id: entry.columns for entry in entries if entry.columns})


def _indexed(names: tuple[tuple[str, str, tuple[str, ...]], ...]) -> Catalog:
    return Catalog.of([CatalogEntry(*name) for name in names])


_short_ones, _long_ones = lru_cache(maxsize=256)(_indexed), lru_cache(maxsize=8)(_indexed)
