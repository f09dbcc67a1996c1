"""Email addresses, URLs, phone numbers and card numbers. Every pattern runs in linear time."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import regex

from nlupipe_plugins.values.grammar.language import Language

Span = tuple[str, int, int, str]

_HOST = r"(?:[\p{L}\d][\p{L}\d-]{0,62}+\.){1,8}\p{L}{2,24}+(?![\p{L}\d])"
_EMAIL = regex.compile(rf"(?<![\w.%+-])\w[\w.%+'-]{{0,63}}+@{_HOST}")
_URL = regex.compile(
    rf"(?<![\w@./-])(?:(?P<scheme>(?:https?|ftp)://)(?:[^\s/@]{{1,100}}+@)?(?P<host>[\w.-]{{1,253}}+)"
    rf"|(?P<host>{_HOST})(?![@\w]))(?::\d{{1,5}})?(?:[/?#][^\s<>\"]*+)?",
    regex.IGNORECASE,
)
_DIGIT_GROUPS = regex.compile(
    r"(?<![\w+$€£₹#/]|\w[.,-]|\d:)(?:\(?\+ ?)?\(?\d++(?:(?:\) ?-?| ?\(| - |[ ./\u00a0-])\d++)*+"
)
_NOT_A_PHONE = regex.compile(
    r"(?:\d{4}[./-]\d\d?[./-]\d\d?|\d\d?[./-]\d\d?[./-]\d\d(?:\d\d)?)(?: .*)?"  # a date
    r"|(?:19|20)\d\d ?[ /-] ?(?:19|20)\d\d|\d{1,3}(?:\.\d{1,3}){3}|\d+\.\d+"
    r"|[1-9]\d{0,2}(?:[ .]\d{3})*[ .]000"
)
_DATE_OR_CLOCK = regex.compile(r"(?<!\S)(?:\d\d?/\d\d?/\d{4}|\d{4}-\d\d-\d\d|\d\d?:\d\d(?::\d\d)?)(?![\d./-]\d|\d)")
_EXTENSION = regex.compile(r" ?(?:ext\.?|extension|x) ?(\d{1,6})\b", regex.IGNORECASE)
_NOT_DIGIT = regex.compile(r"\D")
_CLOSERS = {")": "(", "]": "[", "}": "{"}
_ISSUERS = {
    "visa": r"4\d{12}(?:\d{3}){0,2}",
    "amex": r"3[47]\d{13}",
    "mastercard": r"(?:5[1-5]|2[2-7])\d{14}",
    "discover": r"6(?:011|5\d\d|4[4-9]\d)\d{12}",
    "dinerclub": r"3(?:0[0-5]|[68]\d)\d{11}",
}


def addresses(text: str, language: Language) -> Iterator[Span]:
    """The email addresses and URLs of a text."""
    if "@" in text:
        for match in _EMAIL.finditer(text):
            yield "email", *match.span(), match[0]
    for match in _URL.finditer(text):
        host = match["host"]
        ending = host.rpartition(".")[2]
        # "Thanks.It works" is a missing space.
        is_known = ending.lower() in language.top_level_domains and not ending.istitle()
        if match["scheme"] or host.lower().startswith("www.") or is_known:
            url = _without_punctuation(match[0])
            yield "url", match.start(), match.start() + len(url), url


def _without_punctuation(url: str) -> str:
    spare = {closer: url.count(closer) - url.count(opener) for closer, opener in _CLOSERS.items()}
    end = len(url)
    while url[end - 1] in ".,;:!?'" or spare.get(url[end - 1], 0) > 0:
        if url[end - 1] in spare:
            spare[url[end - 1]] -= 1
        end -= 1
    return url[:end]


def domain_of(url: str) -> str:
    """A URL's host, without "www."."""
    match = _URL.match(url)
    return match["host"].lower().removeprefix("www.") if match else url


def long_numbers(text: str, *, latent: bool = False) -> Iterator[Span]:
    """Phone and card numbers. With `latent`, any run of five digits or more is a phone number."""
    for start, end in _runs_of_digits(text):
        written = text[start:end]
        if written.startswith("(") and ")" not in written:
            written, start = written[1:], start + 1
        extension = _EXTENSION.match(text, end)
        if not extension and regex.match(r"\w|[:,]\d", text, pos=end):
            # In "555 1234 5pm", the last group belongs to what follows.
            written = written.rpartition(" ")[0]
            end = start + len(written)
        digits = digits_of(written[:100])
        if 13 <= len(digits) <= 19 and "+" not in written and _passes_luhn(digits):
            yield "credit-card-number", start, end, digits
        elif (5 if latent else 7) <= len(digits) <= 15 and (latent or _is_phone(written, digits)):
            end = extension.end() if extension else end
            yield "phone-number", start, end, text[start:end]


def _runs_of_digits(text: str) -> Iterator[tuple[int, int]]:
    """A date or a clock time beside a number is no part of it, and nor is a second number."""
    for match in _DIGIT_GROUPS.finditer(_DATE_OR_CLOCK.sub(lambda found: ";" * len(found[0]), text)):
        words = match[0].split(" ")
        if len(words) > 1 and all(len(digits_of(word[:100])) >= 9 for word in words):
            yield from (found.span() for found in regex.compile(r"\S+").finditer(text, *match.span()))
        else:
            yield match.span()


def digits_of(written: str) -> str:
    """Only the digits, in ASCII."""
    return "".join(str(int(digit)) for digit in _NOT_DIGIT.sub("", written))


def _is_phone(written: str, digits: str) -> bool:
    if "+" in written:
        return True
    if _NOT_A_PHONE.fullmatch(written) or len(digits) > 13:
        return False
    if digits.startswith("0"):
        return True
    groups = regex.findall(r"\d+", written)
    if len(groups) == 1:
        return 9 <= len(digits) <= 12
    return len(digits) >= 9 or (len(groups) == 2 and len(groups[1]) == 4)


def _passes_luhn(digits: str) -> bool:
    doubled = [int(digit) * (1 + place % 2) for place, digit in enumerate(reversed(digits))]
    return sum(value // 10 + value % 10 for value in doubled) % 10 == 0


def card_issuer(digits: str) -> str:
    """Duckling's name for the network that a card number belongs to."""
    return next((name for name, form in _ISSUERS.items() if regex.fullmatch(form, digits)), "other")


def phone_info(written: str, region: str, *, as_duckling: bool = False) -> dict[str, Any]:
    """The number in E.164 where its country is known, else its digits. Duckling writes "(+44) 2079460958 ext 5"."""
    extension = _EXTENSION.search(written)
    number = written[: extension.start()] if extension else written
    value = "+" * ("+" in number) + digits_of(number)
    if (region and not as_duckling) or "+" in number:
        import phonenumbers

        try:
            parsed = phonenumbers.parse(number, region or None)
        except phonenumbers.NumberParseException:
            pass
        else:
            reason = phonenumbers.is_possible_number_with_reason(parsed)
            if as_duckling:
                value = f"(+{parsed.country_code}) {value.removeprefix(f'+{parsed.country_code}')}"
            # Few countries let the number after their code begin with a zero.
            elif reason == phonenumbers.ValidationResult.IS_POSSIBLE and (
                not parsed.italian_leading_zero or phonenumbers.is_valid_number(parsed)
            ):
                value = phonenumbers.format_number(parsed, phonenumbers.PhoneNumberFormat.E164)
    if extension and as_duckling:
        value += f" ext {extension[1]}"
    return {"value": value} | ({"extension": extension[1]} if extension else {})
