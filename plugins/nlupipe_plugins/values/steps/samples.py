"""A few values of each type, as a language writes them, for templates to make examples with."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime, time
from functools import cache
from importlib import import_module

from babel import Locale, UnknownLocaleError
from babel.dates import format_date, format_skeleton, format_time
from babel.numbers import format_currency
from babel.units import format_unit
from unicode_rbnf import FormatPurpose, RbnfEngine

from nlupipe_plugins.values.grammar.finder import read
from nlupipe_plugins.values.grammar.language import load_language

_NUMBERS = (2, 3, 5, 10, 1, 4, 20, 6, 15, 50, 8, 75)
_UNITS = {
    "duration": ("duration-minute", "duration-hour", "duration-day", "duration-week"),
    "distance": ("length-kilometer", "length-mile", "length-meter"),
    "temperature": ("angle-degree", "temperature-celsius", "temperature-fahrenheit"),
    "volume": ("volume-liter", "volume-milliliter", "volume-gallon"),
    "quantity": ("mass-gram", "mass-kilogram", "mass-pound"),
}
# Addresses and numbers that are set aside for examples.
_FIXED = {
    "email": ("name@example.com", "info@example.org", "a.b42@mail.example.net"),
    "url": ("example.com", "https://example.org/help", "www.example.net"),
    "phone-number": ("202 555 0134", "+1 415 555 0188", "+44 20 7946 0958", "(312) 555-0101"),
    "credit-card-number": ("4111 1111 1111 1111", "5555555555554444", "3782 822463 10005"),
}


@cache
def sample_values(kind: str, language: str) -> tuple[str, ...]:
    """Texts that the grammar reads as values of that type. None for a type that it does not know."""
    try:
        locale = Locale.parse(language.replace("-", "_"))
    except (UnknownLocaleError, ValueError):
        locale = Locale("en")
    written = [" ".join(text.split()) for text in _FIXED.get(kind) or _written(kind, locale)]
    return tuple(dict.fromkeys([text for text in written if read(text, load_language(language), kind)] or written))


def _written(kind: str, locale: Locale) -> Iterator[str]:
    for turn, number in enumerate(_NUMBERS):
        if kind == "number":
            yield from (str(number), *_spelt(number, locale, FormatPurpose.CARDINAL))
        elif kind == "ordinal":
            yield from _spelt(turn + 1, locale, FormatPurpose.ORDINAL) or [f"{turn + 1}."]
        elif kind == "amount-of-money":
            amount, currency = number * (1, 10, 25)[turn % 3], ("USD", "EUR")[turn % 2]
            yield format_currency(amount, currency, "¤0", locale, currency_digits=False)
            yield f"{amount * 2} {locale.currencies.get(currency, currency).split()[-1].lower()}"
        elif kind in _UNITS:
            yield format_unit(number, _UNITS[kind][turn % len(_UNITS[kind])], "long", locale=locale)
        elif kind == "time":
            day = date(2024, turn + 1, 2 * turn + 3)
            yield format_date(day, "EEEE", locale) if turn % 2 else format_skeleton("MMMMd", day, locale=locale)
            clock = datetime.combine(day, time(7 + turn, 15 * (turn % 4)))
            has_am_pm = "a" in locale.time_formats["short"].pattern
            said = (
                format_skeleton("h", clock, locale=locale)
                if has_am_pm and turn % 2
                else format_time(clock, "short", locale=locale)
            )
            yield said.lower()
    if kind == "time":
        with suppress(ImportError):
            relative = import_module(f"dateparser.data.date_translation_data.{locale.language}").info["relative-type"]
            yield from (word for key in ("0 day ago", "in 1 day", "in 1 week") for word in relative.get(key, ())[:1])


def _spelt(number: int, locale: Locale, purpose: FormatPurpose) -> list[str]:
    try:
        return [_speller(locale.language).format_number(number, purpose).text.replace("\u00ad", "")]
    except ValueError:
        return []


@cache
def _speller(language: str) -> RbnfEngine:
    return RbnfEngine.for_language(language)
