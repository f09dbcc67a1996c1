"""Published for plugins: where spans lie, against each other and among the tokens, and how to propose them."""

from nlupipe.core.message import Overlap, Proposal, Span
from nlupipe.core.settling import moved, propose, settle
from nlupipe.core.spans import SpanIndex, delexicalize, holds, move, overlap, token_range

__all__ = [
    "Overlap",
    "Proposal",
    "Span",
    "SpanIndex",
    "delexicalize",
    "holds",
    "move",
    "moved",
    "overlap",
    "propose",
    "settle",
    "token_range",
]
