"""Whether an entity has the value that an example states. Annotations are text, so "2" must equal 2."""

import math
from datetime import datetime
from typing import Any

from nlupipe.core.message import Entity


def has_value(entity: Entity, stated: Any) -> bool:
    """A catalogue's entry may be stated by its id, and a duration by its seconds."""
    others = [value for value in (entity.id, entity.normalized_value) if value is not None]
    return any(same_value(stated, value) for value in (entity.value, *others))


def same_value(stated: Any, found: Any) -> bool:
    """Equal, or two spellings of one number or moment."""
    if isinstance(stated, dict) and isinstance(found, dict):
        return all(same_value(stated.get(key), found.get(key)) for key in stated.keys() | found.keys())
    if stated == found or str(stated) == str(found):
        return True
    try:
        # Two texts are not compared as numbers: the postcode "01234" is not "1234".
        if isinstance(stated, int | float) or isinstance(found, int | float):
            return math.isclose(float(stated), float(found), rel_tol=1e-14)
        wanted, moment = datetime.fromisoformat(str(stated)), datetime.fromisoformat(found)
    except (TypeError, ValueError, OverflowError):
        return False
    # A time stated without an offset is the one on the local clock.
    return wanted == (moment if wanted.tzinfo else moment.replace(tzinfo=None))
