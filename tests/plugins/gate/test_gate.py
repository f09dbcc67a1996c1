import pytest

import nlupipe
from nlupipe import NlupipeError, TrainingData
from tests.bots import bot, data, found, lite, topics

BANK = {
    "greet": ["hello", "hi there", "good morning"],
    "balance": ["what is my balance", "show my balance", "how much money do I have"],
    "block_card": ["block my card", "my card was stolen", "I lost my card"],
    "praise": ["great", "nice work", "well done"],
    "stop": ["stop", "forget it", "never mind"],
    "inform": [
        *(f"[{name}](name)" for name in ("Ada Obi", "Tom Reyes", "Mei Tanaka", "Lena Vogel", "Omar Haddad")),
        *(f"[{city}](city)" for city in ("Leeds", "Porto", "Lyon")),
        *(f"[{number}](amount)" for number in (20, 5, 150)),
        "it is [Ivo Marin](name)",
        "in [Ghent](city)",
    ],
}


@pytest.fixture(scope="module", params=["lite", "default"])
def bank(request):
    return bot(BANK, request.param)


@pytest.mark.parametrize("text", ["", " \n"])
def test_empty_text_is_rejected(bank, text):
    assert bank.parse(text).rejected == "empty"


@pytest.mark.parametrize("text", ["zxqw bvnm", "asdfghjkl", "Sdkfjh Wqpzk", "jjjjjjj", "?!?!", "🦆"])
def test_gibberish_is_rejected_even_by_a_bot_that_takes_bare_names(bank, text):
    assert bank.parse(text).rejected == "gibberish"


@pytest.mark.parametrize("text", ["recommend a film about sailing", "convert ten miles to kilometres"])
def test_a_rejection_gives_its_reason_and_keeps_the_guesses(bank, text):
    result = bank.parse(text).to_dict()
    assert (result["intent"]["name"], result["intents"]) == ("nlu_fallback", [])
    assert result["rejected"] == {"reason": "unlike the examples"}
    assert result["intent_ranking"][0]["name"] == "nlu_fallback"
    assert {guess["name"] for guess in result["intent_ranking"][1:]} == set(BANK)


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("hello there, good evening", "greet"),
        ("can you tell me my balance", "balance"),
        ("someone stole my card yesterday", "block_card"),
        ("Ingrid Solberg", "inform"),
        ("4", "inform"),
    ],
)
def test_rewordings_and_bare_values_are_answered(bank, text, intent):
    assert bank.parse(text).intent.name == intent


def test_no_training_sentence_is_rejected_at_any_threshold():
    training = data(BANK)
    model = nlupipe.train(training, lite(RejectGate={"threshold": 1, "ambiguity_threshold": 1}))
    assert [model.parse(example.text).intent.name for example in training.examples] == [
        e.intent for e in training.examples
    ]
    assert model.parse("please show my balance").rejected


def test_examples_from_one_template_do_not_turn_other_wordings_away():
    intents = {
        "weather": [f"what is the weather like on day {number}" for number in range(40)],
        "alarm": [f"set an alarm for minute {number}" for number in range(40)],
    }
    assert bot(intents, "default").parse("tell me the weather forecast").intent.name == "weather"


def test_two_close_guesses_are_ambiguous_on_request():
    intents = {
        "tea": ["green tea please", "black tea please"],
        "coffee": ["green coffee please", "black coffee please"],
    }
    assert bot(intents).parse("green please").rejected is None
    assert bot(intents, lite(RejectGate={"ambiguity_threshold": 0.5})).parse("green please").rejected == "ambiguous"


@pytest.mark.parametrize("label", ["out_of_scope", "nlu_fallback"])
def test_out_of_scope_examples_are_learnt_and_come_back_under_their_name(label):
    model = bot(BANK | {label: ["what is my horoscope", "show my horoscope", "tell me a joke"]})
    outside, inside = model.parse("what is my horoscope today"), model.parse("what is my balance today")
    assert (outside.intent.name, bool(outside.rejected)) == (label, label == "nlu_fallback")
    assert outside.in_scope < inside.in_scope


def test_an_intent_of_free_text_is_not_rejected_for_being_unlike_its_examples():
    training = data({"comment": ["the food was cold", "lovely staff"]})
    assert nlupipe.train(training, "lite").parse("music too jazzy").rejected
    training.free_text_intents = ["comment"]
    assert nlupipe.train(training, "lite").parse("music too jazzy").intent.name == "comment"


def test_a_bare_reply_fills_the_entity_that_was_asked_for(bank):
    assert bank.parse("Nice").guesses[0].name == "praise"
    result = bank.parse("Nice", expected_entities=["city"])
    assert (result.intent.name, found(result)) == ("inform", [("city", "Nice")])
    assert found(bank.parse("Lyon", expected_entities=["name"])) == [("name", "Lyon")]


@pytest.mark.parametrize(("text", "intent"), [("Stop", "stop"), ("oh never mind", "stop"), ("my balance?", "balance")])
def test_a_user_can_still_change_the_subject(bank, text, intent):
    result = bank.parse(text, expected_entities=["city"], expected_intents=["inform"])
    assert (result.intent.name, found(result)) == (intent, [])


@pytest.mark.parametrize("text", ["Nope", "Dunno", "what?", "Why"])
def test_small_talk_is_not_taken_for_the_name_that_was_asked_for(bank, text):
    assert found(bank.parse(text, expected_entities=["city"])) == found(bank.parse(text))


def test_a_listed_value_that_was_asked_for_outweighs_a_training_sentence():
    model = bot(BANK | {"praise": ["nice", "great"]}, lookup={"city": ["Nice"]})
    assert model.parse("nice").intent.name == "praise"
    assert model.parse("nice", expected_entities=["city"]).intent.name == "inform"


def test_an_expected_intent_wins_a_close_call():
    model = bot({"tea": ["hot tea please", "iced tea"], "coffee": ["hot coffee please", "iced coffee"]})
    for intent in ("tea", "coffee"):
        assert model.parse("hot please", expected_intents=[intent, "unknown"]).intent.name == intent


def answered(model, examples):
    results = model.parse_many(example.text for example in examples)
    return sum(not result.rejected for result in results) / len(results)


@pytest.mark.parametrize("keep", [0.7, 0.9])
def test_the_gate_keeps_the_share_that_was_asked_for(keep):
    model = nlupipe.train(TrainingData(list(topics(500, 1, 0.5))), lite(RejectGate={"keep": keep}))
    assert keep <= answered(model, topics(1000, 2, 0.5)) < keep + 0.1


@pytest.mark.parametrize("text", ["👍🏽", "👍\ufe0f"])
def test_an_emoji_is_known_in_any_skin_tone_or_style(text):
    assert bot({"happy": ["👍", "great"], "sad": ["👎", "awful"]}).parse(text).intent.name == "happy"


def test_a_bare_number_answers_a_question_for_an_amount():
    intents = {"pay": ["pay $50 now", "send 50 dollars"], "inform": ["[Leeds](city)", "[Lyon](city)"]}
    model = bot(intents, {"extends": "lite", "entities": {"sum": {"type": "amount-of-money"}}})
    result = model.parse("50", expected_entities=["sum"])
    assert (result.intent.name, [entity.value for entity in result.entities]) == ("inform", [50])


def test_a_name_after_another_slots_lead_in_answers_the_question():
    intents = {"greet": ["hello", "hi"], "inform": ["[Ada Obi](name)", "[Tom](name)", "it's [K-12](ref)"]}
    assert found(bot(intents, lite(CRFTagger=None)).parse("it's Bob", expected_entities=["name"])) == [("name", "Bob")]


@pytest.mark.parametrize("text", ["Knightsbridge", "Krzysztof", "HSBC", "nooooo", "Angstschweiss"])
def test_words_with_few_vowels_are_not_gibberish(bank, text):
    assert bank.parse(text).rejected != "gibberish"


def test_a_strict_intent_needs_more_than_the_others():
    model = bot(BANK, lite(RejectGate={"strict": {"block_card": 0.9}}))
    assert model.parse("please block my card now").rejected == "too unsure for a strict intent"
    assert model.parse("please show my balance now").intent.name == "balance"
    assert model.parse("block my card").intent.name == "block_card"
    with pytest.raises(NlupipeError, match=r"'strict' .* 'block_cart'.*Did you mean 'block_card'"):
        bot(BANK, lite(RejectGate={"strict": {"block_cart": 0.9}}))


def test_small_talk_in_the_bots_language_is_no_answer():
    intents = {"inform": ["[Bonn](stadt)", "[Ulm](stadt)"], "gruss": ["guten Tag", "guten Morgen"]}
    model = bot(intents, {"extends": "lite", "language": "de"})
    assert found(model.parse("Kassel", expected_entities=["stadt"])) == [("stadt", "Kassel")]
    assert found(model.parse("Egal", expected_entities=["stadt"])) == found(model.parse("Egal"))


@pytest.mark.parametrize("text", ["not ok", "that is not right", "no, I am not sure"])
def test_a_bot_with_no_intent_for_no_does_not_take_it_for_yes(text):
    model = bot({"affirm": ["yes", "sure", "ok", "that is right"], "balance": BANK["balance"]}, "default")
    assert model.parse(text).intent.name == "nlu_fallback"
    assert model.parse("go for it").intent.name == "affirm"
