"""The words of a language that has no file in `words/`, borrowed from dateparser and babel."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from babel import Locale

_MONTHS = "january february march april may june july august september october november december"
_WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday"
_UNITS = ("second", "minute", "hour", "day", "week", "month", "year")
_RELATIVE_DAYS = {"2 day ago": -2, "1 day ago": -1, "0 day ago": 0, "in 1 day": 1, "in 2 day": 2}
# Shorter names are abbreviations, which are often other words too.
_SHORTEST_FULL_NAME = 4


def borrowed_words(code: str) -> dict[str, Any]:
    """A language's calendar words and conventions, in the shape of a file in `words/`."""
    from babel import Locale, UnknownLocaleError
    from babel.numbers import get_decimal_symbol
    from dateparser.languages.loader import default_loader

    try:
        info = default_loader.get_locale(code).info
        locale = Locale.parse(code)
        decimal_mark = get_decimal_symbol(locale)
    except (ValueError, UnknownLocaleError):  # digits and signs still work
        return {"settings": {"own_words": "false"}}

    def listed(names: list[str], mark: str = "?") -> str:
        return ", ".join(name + mark * (len(name) < _SHORTEST_FULL_NAME) for name in names)

    relative = info.get("relative-type", {})
    words: dict[str, Any] = {
        "month": {str(at): listed(info[name]) for at, name in enumerate(_MONTHS.split(), 1)},
        "weekday": {str(at): listed(info[name]) for at, name in enumerate(_WEEKDAYS.split())},
        "relative_day": {
            str(days): listed(relative[key], "") for key, days in _RELATIVE_DAYS.items() if relative.get(key)
        },
        "named_period": {
            f"{steps} {unit}": listed(relative[key], "")
            for unit in _UNITS[4:]
            for steps, key in enumerate((f"1 {unit} ago", f"0 {unit} ago", f"in 1 {unit}"), -1)
            if relative.get(key)
        },
        "unit": {unit: listed(info[unit]) for unit in _UNITS if info.get(unit)},
        "near": listed([word for word in info.get("skip", []) if word.isalpha()] or ["@"], ""),
        "ordinal_dot": "+.",
        "part_homonym": _parts_of_the_day(locale, info.get("day", [])),
        "conjunction": ", ".join(_conjunctions(locale)) or "&",
    }
    for symbol, key in (("in", "in"), ("ago", "ago"), ("ago_before", "ago")):
        if info.get(key):
            words[symbol] = listed(info[key], "")
    settings = {"date_order": info.get("date_order", "DMY"), "decimal_mark": decimal_mark}
    return {"settings": settings | {"own_words": "false"}, "words": words}


def _parts_of_the_day(locale: "Locale", day_words: list[str]) -> dict[str, str]:
    """They count only beside a day, so a greeting is no time. The Russian afternoon, "день", is any day too."""
    names: dict[str, dict[str, None]] = {}
    for widths in locale.day_periods.values():
        for period, name in (*widths.get("wide", {}).items(), *widths.get("abbreviated", {}).items()):
            # The second night is the dawn in some languages.
            if period[-1].isdigit() and period != "night2" and name not in day_words and "." not in name:
                names.setdefault(period[:-1], {})[name] = None
    return {part: ", ".join(own) for part, own in names.items()}


def _conjunctions(locale: "Locale") -> list[str]:
    """The words for "and" and "or"."""
    patterns = (locale.list_patterns.get(style, {}).get("2", "") for style in ("standard", "or"))
    return [word for pattern in patterns if (word := pattern.format("", "").strip()).isalpha()]
