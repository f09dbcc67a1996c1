"""Email and web addresses, whose pieces are no words of the sentence."""

import re

from nlupipe.spans import Span

_ADDRESS = re.compile(r"[\w+-]@[\w-]+\.\w|://|^\W*www\.")
_RUN_BEFORE, _RUN_AFTER = re.compile(r"[!-~]*$"), re.compile(r"[!-~]*")
_REACH = 100


def is_within_address(text: str, span: Span) -> bool:
    """Whether the span is only a piece of one, as "oslo" is of "oslo.desk@example.org"."""
    if "@" not in text and "//" not in text and "www." not in text:
        return False
    before, after = (
        _RUN_BEFORE.search(text, max(0, span.start - _REACH), span.start),
        _RUN_AFTER.match(text, span.end, span.end + _REACH),
    )
    assert before and after
    # A comma or a bracket parts an address from the words beside it.
    start, end = (
        span.start - len(re.split(r"[,;()<>]", before[0])[-1]),
        span.end + len(re.split(r"[,;()<>]", after[0])[0]),
    )
    return bool(_ADDRESS.search(text[start:end])) and not _ADDRESS.search(text[span.start : span.end])
