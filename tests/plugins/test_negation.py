import random

import pytest

import nlupipe
from tests.bots import bot, found, lite

WITHOUT = '{"entity": "extra", "role": "without"}'
WITH = '{"entity": "extra", "role": "with"}'
SHOP = {
    "cancel": ["cancel my order", "please cancel the delivery", "I want to cancel", "call off my order"],
    "move": ["move my delivery to [Friday](day)", "change the delivery date", "move it to [Monday](day)", "move it"],
    "pay": ["pay with my [visa](card)", "use the [amex](card)", "charge my [debit](card) card", "pay [$20](sum) now"],
    "order": [
        f"a [burger](dish) with [cheese]{WITH}",
        f"a [wrap](dish) without [onions]{WITHOUT}",
        f"one [salad](dish) with [olives]{WITH} and [egg]{WITH}",
        "I would like a [burger](dish)",
    ],
    "remove": ["remove the [salad](dish)", "take the [wrap](dish) off", "I don't want the [burger](dish)"],
    "subscribe": ["subscribe me to the offers", "sign me up for offers", "I want your offers"],
    "login": ["I can't log in", "my password doesn't work", "the app won't let me in"],
    "affirm": ["yes", "sure", "that is right", "okay"],
    "deny": ["no", "nope", "no thanks", "not now"],
}
TYPES = {"day": {"type": "time"}, "sum": {"type": "amount-of-money"}}
LOOKUPS = {"card": ["visa", "amex", "debit"], "extra": ["cheese", "onions", "olives", "egg"]}


@pytest.fixture(scope="module")
def shops():
    return {name: bot(SHOP, {"extends": name, "entities": TYPES}, lookup=LOOKUPS) for name in ("lite", "default")}


@pytest.fixture(params=["lite", "default"])
def shop(request, shops):
    return shops[request.param]


def excluded(result):
    return [(entity.text, reason) for entity, reason in result.excluded_entities]


@pytest.mark.parametrize(
    "text",
    [
        "don't cancel my order",
        "Wait, please DO NOT cancel the delivery!",
        "i dont want to cancel",
        "I’d rather you didn’t move my delivery",
        "no need to change the delivery date",
        "I changed my mind, don't cancel my order",
        "alexa don't cancel my order",
        "if it has shipped don't cancel my order",
        "cancel my order, actually don't",
        "I don't want your offers",
        "unsubscribe me from the offers",
    ],
)
def test_a_negated_request_is_not_carried_out(shop, text):
    result = shop.parse(text)
    assert (result.intent.name, result.rejected) == ("nlu_fallback", "negated")


@pytest.mark.parametrize("text", ["my order should not be cancelled", "I'm not cancelling my order"])
def test_the_encoder_hears_refusals_that_no_list_has(shops, text):
    assert shops["default"].parse(text).rejected == "negated"


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("why don't you cancel my order", "cancel"),
        ("don't forget to cancel my order", "cancel"),
        ("no, cancel the delivery", "cancel"),
        ("I really can't log in", "login"),
        ("don't cancel my order, just move it to Tuesday", "move"),
        ("move my delivery but don't cancel my order", "move"),
    ],
)
def test_other_negations_leave_the_request_as_it_is(shop, text, intent):
    assert shop.parse(text).intent.name == intent


def test_an_intent_whose_examples_refuse_takes_the_refusal(shop):
    result = shop.parse("I don't want the salad")
    assert (result.intent.name, found(result), excluded(result)) == ("remove", [("dish", "salad")], [])
    keeping = bot(SHOP | {"keep": ["don't cancel it", "do not cancel anything", "keep it"]})
    assert keeping.parse("please don't cancel the delivery").intent.name == "keep"


def test_with_no_gate_nothing_is_rejected():
    assert bot(SHOP, lite(RejectGate=None)).parse("don't cancel my order").intent.name == "cancel"


@pytest.mark.parametrize(
    ("text", "kept", "left_out"),
    [
        ("pay $500, no sorry, $50 now", ["$50"], [("$500", "replaced")]),
        ("move it to Monday actually make that Friday", ["Friday"], [("Monday", "replaced")]),
        ("pay with my visa no amex", ["amex"], [("visa", "replaced")]),
        ("use the visa, no wait, use the amex", ["amex"], [("visa", "replaced")]),
        ("use the visa, actually the amex, too", ["visa", "amex"], []),
        ("use the amex, not the visa", ["amex"], [("visa", "negated")]),
        ("use the debit instead of the visa or the amex", ["debit"], [("visa", "negated"), ("amex", "negated")]),
        ("don't use the visa, use the amex", ["amex"], [("visa", "negated")]),
        ("not visa, amex", ["amex"], [("visa", "negated")]),
        ("no, use the amex", ["amex"], []),
        ("why not the visa", ["visa"], []),
        ("use the visa or the amex", ["visa", "amex"], []),
    ],
)
def test_denied_and_corrected_values_are_excluded(shop, text, kept, left_out):
    result = shop.parse(text)
    assert ([entity.text for entity in result.entities], excluded(result)) == (kept, left_out)


def test_a_correction_of_several_values_replaces_each(shop):
    result = shop.parse("pay $20 with my visa, sorry, $30 with my amex")
    assert excluded(result) == [("$20", "replaced"), ("visa", "replaced")]


def test_an_excluded_value_is_in_the_json_with_its_value(shop):
    (entity,) = shop.parse("pay $500, no, $50 now").to_dict()["excluded_entities"]
    assert (entity["entity"], entity["value"], entity["reason"]) == ("sum", 500, "replaced")


def test_a_denial_that_the_examples_annotate_gives_its_role_to_the_whole_list(shop):
    result = shop.parse("a burger with egg but without cheese, olives or onions")
    roles = {entity.text: entity.role for entity in result.entities if entity.entity == "extra"}
    assert roles == {"egg": "with", "cheese": "without", "olives": "without", "onions": "without"}


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("no problem, go ahead", "affirm"),
        ("sounds good", "affirm"),
        ("that is not right", "deny"),
        ("don't do it", "deny"),
    ],
)
def test_yes_and_no_are_told_by_their_meaning(shops, text, intent):
    assert shops["default"].parse(text).intent.name == intent


LANGUAGES = {
    "de": (
        ["storniere meine Bestellung", "ich will stornieren", "meine Karte ist kaputt", "ein Flug nach [Rom](to)"],
        [
            "storniere meine Bestellung nicht",
            "bitte die Bestellung nicht stornieren",
            "bitte nicht stornieren",
            "ich will meine Bestellung nicht stornieren",
        ],
        ["meine Karte funktioniert nicht", "ich kann meine Bestellung nicht stornieren"],
        [
            "ein Flug nach Rom, nein, nach Oslo",
            "ein Flug nach Oslo, nicht nach Rom",
            "nicht nach Rom, sondern nach Oslo",
        ],
    ),
    "es": (
        ["cancela mi pedido", "quiero cancelar", "mi tarjeta está rota", "un vuelo a [Rom](to)"],
        ["no canceles mi pedido", "por favor, no cancele el pedido", "no quiero cancelar mi pedido"],
        ["mi tarjeta no funciona", "no puedo cancelar mi pedido", "no, cancela mi pedido"],
        ["un vuelo a Rom, perdón, a Oslo", "un vuelo a Oslo, no a Rom", "un vuelo a Oslo en vez de Rom"],
    ),
    "fr": (
        ["annule ma commande", "je veux annuler", "ma carte est cassée", "un vol pour [Rom](to)"],
        ["n'annule pas ma commande", "ne pas annuler ma commande", "je ne veux pas annuler ma commande"],
        ["ma carte ne marche pas", "je n'arrive pas à annuler ma commande", "n'oubliez pas d'annuler ma commande"],
        ["un vol pour Rom, non, pour Oslo", "un vol pour Oslo, pas pour Rom", "un vol pour Oslo au lieu de Rom"],
    ),
    "pt": (
        ["cancele o meu pedido", "quero cancelar", "o meu cartão está partido", "um voo para [Rom](to)"],
        ["não cancele o meu pedido", "por favor nao cancele", "não quero cancelar o meu pedido"],
        ["o meu cartão não funciona", "não consigo cancelar o meu pedido", "não, cancele o meu pedido"],
        ["um voo para Rom, quer dizer, Oslo", "um voo para Oslo, não para Rom", "um voo para Oslo em vez de Rom"],
    ),
}


@pytest.mark.parametrize("language", LANGUAGES)
def test_other_languages_get_the_plain_forms(language):
    examples, refusals, harmless, to_oslo = LANGUAGES[language]
    intents = {"cancel": examples[:2], "broken": examples[2:3], "fly": examples[3:]}
    model = bot(intents, lite(CRFTagger=None) | {"language": language}, lookup={"to": ["Rom", "Oslo"]})
    assert [text for text in refusals if model.parse(text).rejected != "negated"] == []
    assert [text for text in harmless + to_oslo if model.parse(text).rejected == "negated"] == []
    assert {text: found(model.parse(text)) for text in to_oslo} == {text: [("to", "Oslo")] for text in to_oslo}


def test_a_value_is_never_both_kept_and_excluded(shops, tmp_path):
    model = nlupipe.load(shops["lite"].save(tmp_path / "shop.tar.gz"))
    cues = ["no", "not", "don't", ",", ".", "wait", "or", "and", "but", "without", "the"]
    words, rng = [*cues, "visa", "amex", "$5", "Monday", "onions", "cancel"], random.Random(0)
    for _ in range(300):
        result = model.parse(" ".join(rng.choices(words, k=rng.randint(1, 12))))
        spans = [(e.entity, e.start) for e in (*result.entities, *(entity for entity, _ in result.excluded_entities))]
        assert len(spans) == len(set(spans))
        assert excluded(result) == excluded(shops["lite"].parse(result.text))


def test_a_corrected_hour_stays_on_its_day(shop):
    result = shop.parse("move my delivery to Friday at 3pm, no, 4pm", reference_time="2027-03-10T14:30")
    assert [entity.value[:16] for entity in result.entities] == ["2027-03-12T16:00"]


def test_a_bare_number_corrects_an_amount(shop):
    result = shop.parse("pay $50, sorry, 60 please")
    assert [(entity.value, entity.additional_info["currency"]) for entity in result.entities] == [(60, "USD")]
