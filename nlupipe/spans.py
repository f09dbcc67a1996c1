"""Published for plugins: where spans of a text lie, against each other and among its tokens."""

from nlupipe.core.spans import Span, SpanIndex, delexicalize, holds, move, overlap, token_range

__all__ = ["Span", "SpanIndex", "delexicalize", "holds", "move", "overlap", "token_range"]
