"""Names of people, places and companies of many cultures, from Faker (MIT) and Babel (BSD; Unicode CLDR)."""

from __future__ import annotations

import unicodedata
from collections.abc import Callable, Iterable
from random import Random

from babel import Locale
from babel.core import get_global
from faker import Faker

_LOCALES = """en_US en_GB en_IE en_IN en_KE en_NG en_NZ en_PK en_TH es_ES es_MX fr_FR de_DE it_IT pt_BR nl_NL pl_PL
    sv_SE fi_FI cs_CZ hu_HU ro_RO tr_TR id_ID vi_VN yo_NG zu_ZA sw"""
_ADDRESS_LOCALES = "en_US en_GB en_AU en_CA en_IN en_NZ de_DE fr_FR es_ES it_IT nl_NL pt_BR"
_DRAWS = 300


def _is_latin(name: str) -> bool:
    return all("LATIN" in unicodedata.name(letter, "") for letter in name if letter.isalpha())


def _distinct(names: Iterable[str]) -> list[str]:
    return sorted({" ".join(name.split()) for name in names if _is_latin(name) and "(" not in name})


def library_names(seed: int) -> dict[str, list[str]]:
    """Return lists of names, under the names of the rules that the templates use for them."""
    Faker.seed(seed)
    fakers = {locale: Faker(locale) for locale in {*_LOCALES.split(), *_ADDRESS_LOCALES.split(), "ja_JP", "zh_CN"}}

    def draw(locales: str, make: Callable[[Faker], str], draws: int = _DRAWS) -> list[str]:
        return _distinct(make(fakers[locale]) for locale in locales.split() for _ in range(draws))

    english = Locale("en")
    zones = [zone for zone in get_global("zone_territories") if "/" in zone and not zone.startswith("Etc")]
    names = {
        "common_name": draw("en_US en_GB", lambda fake: fake.first_name(), 1500),
        "first_name": draw(_LOCALES, lambda fake: fake.first_name())
        + draw("ja_JP zh_CN", lambda fake: fake.first_romanized_name()),
        "last_name": draw(_LOCALES, lambda fake: fake.last_name())
        + draw("en_US en_GB", lambda fake: fake.last_name(), 1500)
        + draw("ja_JP zh_CN", lambda fake: fake.last_romanized_name()),
        "full_name": draw(_LOCALES, lambda fake: f"{fake.first_name()} {fake.last_name()}", 150)
        + draw("ja_JP zh_CN", lambda fake: fake.romanized_name()),
        "city": draw("en_US en_GB en_IN de_DE es_ES it_IT nl_NL pl_PL sv_SE", lambda fake: fake.city(), 120)
        + _distinct(zone.rsplit("/", 1)[1].replace("_", " ") for zone in zones),
        "region": draw("en_US en_GB en_AU en_CA en_IN", lambda fake: fake.administrative_unit()),
        "country": _distinct(
            name.replace("&", "and") for code, name in english.territories.items() if code.isalpha() and code < "XA"
        ),
        "street": draw(_ADDRESS_LOCALES, lambda fake: fake.street_address().replace("\n", ", "), 200),
        "company": draw("en_US en_GB en_IN de_DE fr_FR it_IT", lambda fake: fake.company(), 200),
        "language": _distinct(name for code, name in english.languages.items() if len(code) == len("en")),
        "currency_name": _distinct(name.split()[-1].lower() for name in english.currencies.values() if "(" not in name),
    }
    # A firm that is only surnames would teach that any pair of names may be one.
    names["company"] = [name for name in names["company"] if " and " not in name and "-" not in name and " " in name]
    # Half of one name and half of another stands for the names that no list has.
    rng, single = Random(seed), [name for name in names["common_name"] + names["last_name"] if name.isalpha()]
    pairs = (rng.sample(single, 2) for _ in range(20_000))
    names["blended_name"] = _distinct(one[: len(one) // 2 + 1] + other[len(other) // 2 :] for one, other in pairs)
    return names
