"""Words that libraries know: dateparser's calendar, the Unicode CLDR by way of babel and unicode-rbnf, and holidays."""

from collections.abc import Iterable
from datetime import date
from typing import TYPE_CHECKING, Any

import regex

from nlupipe_plugins.values.time.holidays import first_days

if TYPE_CHECKING:
    from babel import Locale

_MONTHS = "january february march april may june july august september october november december"
_WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday"
_UNITS = ("second", "minute", "hour", "day", "week", "month", "year")
_RELATIVE_DAYS = {"2 day ago": -2, "1 day ago": -1, "0 day ago": 0, "in 1 day": 1, "in 2 day": 2}
# Shorter names are abbreviations, which are often other words too.
_SHORTEST_FULL_NAME = 4
_MEASURES = {
    "distance kilometre": "length-kilometer",
    "distance metre": "length-meter",
    "distance centimetre": "length-centimeter",
    "distance millimetre": "length-millimeter",
    "distance mile": "length-mile",
    "temperature degree": "angle-degree",
    "temperature celsius": "temperature-celsius",
    "temperature fahrenheit": "temperature-fahrenheit",
    "volume litre": "volume-liter",
    "volume millilitre": "volume-milliliter",
    "quantity kilogram": "mass-kilogram",
    "quantity gram": "mass-gram",
}
# Between them, these counts take every plural form.
_COUNTS = (1, 2, 3, 5, 11, 21)
_SCALES = (10**3, 10**4, 10**5, 10**6, 10**7, 10**8, 10**9, 10**12)
_ONLY_WORDS = regex.compile(r"\p{L}[\p{L}\p{M} .'\u2019-]*")


def language_file(code: str) -> dict[str, Any]:
    """The words and conventions of a language that has no file in `words/`, in the shape of one."""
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
        "and": _conjunction(locale, "standard") or "&",
        "or": _conjunction(locale, "or") or "|",
        "measure": _measures(locale),
        **_number_words(code, locale),
    }
    words["scale_joiner"] = words["and"]
    for symbol, key in (("in", "in"), ("ago", "ago"), ("ago_before", "ago")):
        if info.get(key):
            words[symbol] = listed(info[key], "")
    settings = {"date_order": info.get("date_order", "DMY"), "decimal_mark": decimal_mark, "compounds": "true"}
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


def _conjunction(locale: "Locale", style: str) -> str:
    word: str = locale.list_patterns.get(style, {}).get("2", "").format("", "").strip()
    return word if word.isalpha() else ""


def _listed(names: Iterable[str]) -> str:
    return ", ".join(sorted({name.strip() for name in names if _ONLY_WORDS.fullmatch(name.strip())}))


def _without_empty(words: dict[str, str]) -> dict[str, str]:
    return {value: phrases for value, phrases in words.items() if phrases}


def _after(count: int, said: str) -> str:
    """The words that follow a count, or nothing if the text does not begin with it."""
    rest = said.removeprefix(str(count))
    return rest.replace("\u00a0", " ").strip() if rest != said else ""


def _measures(locale: "Locale") -> dict[str, str]:
    from babel.units import format_unit

    def names(unit: str) -> list[str]:
        said = [_after(count, format_unit(count, unit, locale=locale)) for count in _COUNTS]
        return said + [_after(5, format_unit(5, unit, "short", locale=locale))] * unit.startswith(("length", "mass"))

    return _without_empty({measure: _listed(names(unit)) for measure, unit in _MEASURES.items()})


def _number_words(code: str, locale: "Locale") -> dict[str, Any]:
    """Each number below a hundred, the hundreds and the scales, in all the forms that CLDR spells."""
    from babel.numbers import format_compact_decimal
    from unicode_rbnf.engine import RbnfEngine, RbnfError

    spelt_as = {"nb": "no", "tl": "fil"}.get(code, code)
    engine = RbnfEngine.for_language(spelt_as) if spelt_as in RbnfEngine.get_supported_languages() else None

    def forms(number: float) -> set[str]:
        try:
            spelt = list(engine.format_number(number).text_by_ruleset.values()) if engine else []
        except RbnfError:  # beyond the largest that the language spells
            return set()
        return {form.replace("\u00ad", "").replace("\u200b", "") for form in spelt if _ONLY_WORDS.match(form)}

    def multiplied(scale: int, count: int) -> set[str]:
        said = forms(count * scale)
        return {form[len(first) :].strip() for form in said for first in forms(count) if form.startswith(first)}

    cardinals = {number: forms(number) for number in (*range(100), *range(100, 1000, 100))}
    for hundreds in range(100, 1000, 100):  # Some languages have another word where more follows.
        said = forms(hundreds + 7)
        cardinals[hundreds] |= {form.removesuffix(last).strip() for form in said for last in cardinals[7]} - said
    scales = {100: ", ".join(f"{word}?" for word in multiplied(100, 5) & multiplied(100, 6) if len(word) > 2)}
    short_scales = {}
    for scale in _SCALES:
        long, short = (
            {_after(n, format_compact_decimal(n * scale, format_type=width, locale=locale)) for n in _COUNTS}
            for width in ("long", "short")
        )
        # CLDR has "10 thousand" for a scale that the language does not name.
        if _listed(long):
            alone = _listed(form for form in forms(scale) if " " not in form)
            counted = {word for count in _COUNTS[:4] for word in multiplied(scale, count) if len(word) > 2} | long
            scales[scale] = ", ".join(filter(None, [alone, *(f"{word}?" for word in _listed(counted).split(", "))]))
            short_scales[scale] = _listed(word for word in short if len(word.rstrip(".")) > 1)

    def marked(number: int) -> str:
        """The word for one is often the article, and a single letter or syllable is often another word."""
        # Without its tone marks, a Vietnamese syllable is many words.
        words = _listed(form for form in cardinals[number] if code != "vi" or " " in form).split(", ")
        return ", ".join(word + "?" * (number < 2 or len(word) < 2) for word in words if word)

    def sign(number: float, size: int) -> str:
        """The word for the minus of -7 or the point of 8.7, where the number is said in that many words."""
        said = [words for form in forms(number) if len(words := form.split()) == size]
        return _listed(words[-2] for words in said if words[-1] in cardinals[7])

    return {
        **_without_empty({"minus": sign(-7, 2), "point": sign(8.7, 3)}),
        "cardinal": _without_empty({str(number): marked(number) for number in cardinals}),
        "scale": _without_empty({str(scale): words for scale, words in scales.items()}),
        "short_scale": _without_empty({str(scale): words for scale, words in short_scales.items()}),
    }


def currency_names(code: str) -> dict[str, str]:
    """The full names of the currencies in use, such as "Kuwaiti dinars", by their ISO codes."""
    from babel import Locale, UnknownLocaleError
    from babel.core import get_global
    from babel.numbers import get_currency_name

    try:
        locale = Locale.parse(code)
    except (ValueError, UnknownLocaleError):
        return {}
    lists = get_global("territory_currencies").values()
    current = sorted({currency for own in lists for currency, _, end, is_tender in own if is_tender and not end})
    names = {currency: {get_currency_name(currency, n, locale) for n in _COUNTS[:4]} for currency in current}
    return _without_empty({currency: _listed(said - {currency}) for currency, said in names.items()})


def holiday_names(code: str, region: str) -> dict[str, str]:
    """A country's holidays as it names them, by the rule that finds each. With no `region`, the language's main one."""
    from holidays import country_holidays

    if not region:
        from babel.core import get_global

        region = get_global("likely_subtags").get(code, "").rpartition("_")[2]
    try:
        country = country_holidays(region)
    except NotImplementedError:
        return {}
    tags = [tag for tag in country.supported_languages or ("en_US",) if tag.partition("_")[0] == code]
    if not tags:
        return {}
    language = min(tags, key=lambda tag: not tag.endswith(region))
    # A name that comes again and again, as "Sunday" and "Bank Holiday" do, names no one day.
    names = [name for name, days in first_days(region, language, date.today().year).items() if len(days) == 1]
    names.sort(key=len)  # so that "Christmas" is not "Christmas (observed)"
    return _without_empty({f"{region}.{language}/{name}": _listed([name.partition(" (")[0]]) for name in names})
