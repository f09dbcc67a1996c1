"""Tagged dates that the grammar cannot read, which are left to dateparser."""

from __future__ import annotations

import re
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from nlupipe_plugins.values.grammar.language import Language
from nlupipe_plugins.values.time.periods import Now, Period
from nlupipe_plugins.values.time.when import Timestamp, When

_LONGEST_DATE = 100


def left_to_dateparser(text: str, language: Language) -> When | None:
    """A tagged span that the grammar cannot read. In the grammar's languages, only a full date is worth a try."""
    if len(text) > _LONGEST_DATE or (language.has_own_words and not re.search(r"\d{4}", text)):
        return None
    return _Unread(text, language.code, language.date_order, language.has_own_words)


@dataclass
class _Unread(When):
    text: str
    code: str
    date_order: str
    absolute_only: bool

    def at(self, cycle: datetime, now: Now) -> Period | None:
        from dateparser.date import DateDataParser

        settings: dict[str, Any] = {
            "RELATIVE_BASE": now.at.replace(tzinfo=None),
            "PREFER_DATES_FROM": "past" if now.prefer_past else "future",
            "DATE_ORDER": self.date_order,
            "RETURN_TIME_AS_PERIOD": True,
            "PARSERS": ["absolute-time"] + ["relative-time"] * (not self.absolute_only),
        }
        if self.absolute_only:
            settings["REQUIRE_PARTS"] = ["day", "month", "year"]
        data = DateDataParser(languages=[self.code], settings=settings).get_date_data(self.text)
        if not data.date_obj:
            return None
        grain = "minute" if data.period == "time" else data.period
        return Timestamp(data.date_obj, grain).at(cycle, now)
