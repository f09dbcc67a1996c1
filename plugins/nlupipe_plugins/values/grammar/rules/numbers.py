"""Numbers and ordinals. A `number` is one numeral; a `quantity` may add a sign or a fraction."""

from __future__ import annotations

from nlupipe_plugins.values.grammar.chart import LATENT, SURE, TENTATIVE, Rated, alias, rule
from nlupipe_plugins.values.grammar.digits import Numeral, tidy
from nlupipe_plugins.values.grammar.language import Language

alias("quantity", "it=number|fractional|dozens")


@rule("fractional", "number and? a? share=written_fraction|vulgar_fraction", trust=SURE)
@rule("fractional", "number=number|dozens and a? share=fraction", "number dash and dash a dash share=fraction")
@rule("fractional", "number and share=fractional")
def mixed_number(number: Numeral, share: float | str | Numeral) -> Rated | None:
    """As in "two and a half" and "2 1/2"."""
    part = share.value if isinstance(share, Numeral) else float(share)
    if part >= 1 or not isinstance(number.value, int):
        return None
    return Rated(Numeral(tidy(number.value + part * number.step)), SURE)


@rule("fractional", "number half_more", trust=SURE)
def and_one_half(number: Numeral) -> Numeral:
    """As in "zweieinhalb"."""
    return Numeral(number.value + number.step / 2)


@rule("fractional", "share=written_fraction|vulgar_fraction", "share=fraction")
@rule("fractional", "a share=fraction", trust=TENTATIVE)
def simple_fraction(share: float | str) -> Numeral:
    """As in "a half" and "3/4"."""
    return Numeral(tidy(float(share)))


@rule("fractional", "number dash? fraction")
def so_many_parts(number: Numeral, fraction: float) -> Rated | None:
    """As in "three quarters". "3 quarters" are coins."""
    value = tidy(number.value * fraction)
    return Rated(Numeral(value), SURE) if 0 < value < 1 and not (number.written and fraction == 0.25) else None


@rule("fractional", "point cardinal", trust=TENTATIVE)
def leading_point(cardinal: int) -> Numeral | None:
    """As in "point five"."""
    return Numeral(cardinal / 10) if 0 < cardinal < 10 else None


@rule("fractional", "point digits", trust=LATENT)
def leading_point_and_digits(digits: Numeral) -> Numeral | None:
    """As in "point 25", which may also be an item on a list."""
    return Numeral(float(f"0.{digits.written}")) if digits.written else None


@rule("quantity", "many=fractional of? a? times=scale|short_scale|dozen", trust=SURE)
@rule("dozens", "many=number times=dozen", "a times=dozen", trust=SURE)
@rule("dozens", "times=dozen")
@rule("quantity", "many=couple of? times=scale|dozen", trust=SURE)
def multiple(many: Numeral | str | None, times: int) -> Numeral | None:
    """As in "half a million" and "two dozen"."""
    count = many.value if isinstance(many, Numeral) else int(many or 1)
    return Numeral(tidy(count * times), step=times) if count < 1000 else None


@rule("quantity", "couple")
@rule("quantity", "couple of", trust=SURE)
def couple(couple: str) -> Numeral:
    """As in "a couple of"."""
    return Numeral(int(couple))


@rule("quantity", "minus many=number|fractional", "many=number|fractional below_zero", trust=SURE)
def negative(many: Numeral) -> Numeral:
    """As in "minus four" and "four below zero"."""
    return Numeral(-many.value)


@rule("spoken_number", "hundreds=number oh? rest=number", trust=TENTATIVE)
def unspoken_hundred(hundreds: Numeral, oh: int | None, rest: Numeral, language: Language) -> Numeral | None:
    """As in "one twenty two" and "one oh five"."""
    if "unspoken_hundred" not in language.constructions or hundreds.written or rest.written:
        return None
    fits = hundreds.whole(1, 20) and (rest.whole(10, 99) if oh is None else rest.whole(1, 9))
    return Numeral(hundreds.value * 100 + rest.value) if fits else None


@rule("ordinal", "digits ordinal_suffix", trust=SURE)
@rule("ordinal", "digits ordinal_dot", trust=LATENT)
def written_ordinal(digits: Numeral) -> Numeral | None:
    """As in "2nd" and the German "2."."""
    return digits if digits.written else None


@rule("ordinal", "ordinal_prefix number", trust=SURE)
def prefixed_ordinal(number: Numeral) -> Numeral | None:
    """As in "第三"."""
    return number if isinstance(number.value, int) else None


alias("marked_ordinal", "the|on it=digits ordinal_dot", trust=SURE)
