"""A result is a call that is ready to be made."""

import asyncio
import pickle
from datetime import UTC, date, datetime, time, timedelta
from decimal import Decimal
from typing import Any

import jsonschema
import pytest
from pydantic import BaseModel, Field, ValidationError, create_model, model_validator

import nlupipe
from nlupipe import Amount, Interval, MissingSlots
from tests.bots import bot

NOW = {"reference_time": "2027-03-10T09:00", "timezone": "UTC"}
FROM, TO = '{"entity": "city", "role": "from"}', '{"entity": "city", "role": "to"}'
INTENTS = {
    "ride": [
        f"ride from [Oslo]{FROM} to [Bergen]{TO}",
        f"a ticket from [Turin]{FROM} to [Oslo]{TO} please",
        f"take me to [Turin]{TO}",
        f"a ride to [Bergen]{TO} from [Turin]{FROM}",
    ],
    "invite": ["invite [Ida](guest) and [Omar](guest)", "please invite [Lena](guest)", "send [Omar](guest) an invite"],
}


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bot")
    (folder / "cities.csv").write_text("id,name,country\nOSL,Oslo,NO\nBGO,Bergen,NO\nTRN,Turin,IT\n")
    types = {"when": "time", "stay": "duration", "budget": "amount-of-money"}
    entities = {name: {"type": kind} for name, kind in types.items()}
    entities |= {"city": {"catalog": str(folder / "cities.csv")}, "mail": {"type": "email", "list": True}}
    config = {"extends": "multi", "entities": entities, "override": {"SentenceEncoder": None}}
    return nlupipe.load(bot(INTENTS, config).save(folder / "bot.tar.gz"))


def test_python_has_objects_and_json_has_values(model):
    result = model.parse("ride from Oslo to Turin tomorrow at 8am for 2 hours for 19.99 euros", **NOW)
    slots = result.slots
    assert slots["city.to"] == {"id": "TRN", "name": "Turin", "country": "IT"}
    assert slots["when"] == datetime(2027, 3, 11, 8, tzinfo=UTC)
    assert (slots["budget"], pickle.loads(pickle.dumps(slots["budget"])).unit) == (Decimal("19.99"), "EUR")
    assert model.parse("a ride to Oslo for 90 minutes").slots["stay"] == timedelta(minutes=90)
    as_json = result.to_dict()
    assert (as_json["slots"]["city.from"], as_json["slots"]["budget"]) == ("Oslo", 19.99)
    assert "IT" not in str(as_json)


def test_a_range_is_an_interval(model):
    assert model.parse("a ride to Oslo for under $30").slots["budget"] == Interval(None, Decimal(30))


def test_a_slot_is_always_a_list_or_never(model):
    assert model.parse("invite Ida at ida@example.org").slots == {"guest": ["Ida"], "mail": ["ida@example.org"]}
    assert model.parse("take me to Oslo for $5 or $6").slots["budget"] == 6


def test_each_of_several_intents_has_its_own(model):
    result = model.parse("take me to Bergen and please invite Omar")
    assert [own["slots"] for own in result.to_dict()["intents"]] == [{"city.to": "Bergen"}, {"guest": ["Omar"]}]
    assert result.slots_of("invite") == {"guest": ["Omar"]}


class City(BaseModel):
    id: str
    country: str


class Ride(BaseModel):
    origin: str = Field(alias="city.from")
    to: City
    when: date
    budget: Decimal | None = Field(default=None, lt=100)


def test_it_fills_a_model_and_names_what_is_missing(model):
    with pytest.raises(MissingSlots) as caught:
        model.parse("take me to Turin for $500").fill(Ride)
    assert caught.value.missing == ["city.from", "when", "budget"]
    ride = model.parse("a ride from Oslo tomorrow at 8am for $50", **NOW).fill(Ride, known=caught.value.found)
    assert ride.model_dump() == {
        "origin": "Oslo",
        "to": {"id": "TRN", "country": "IT"},
        "when": date(2027, 3, 11),
        "budget": 50,
    }


def form(**fields):
    return create_model("Form", **{name: (kind, ...) for name, kind in fields.items()})


def missing(result, kind, **known):
    with pytest.raises(MissingSlots) as caught:
        result.fill(kind, known=known)
    return caught.value


@pytest.mark.parametrize("field", ["from_", "city_from"])
def test_the_slots_to_ask_for_are_named_as_a_request_names_them(model, field):
    trip = form(to=str, **{field: str})
    error = pickle.loads(pickle.dumps(missing(model.parse("take me to Turin"), trip)))
    assert (error.missing, error.slots) == ([field], ["city.from"])
    reply = model.parse("Oslo", expected_entities=error.slots)
    assert reply.fill(trip, known=error.found).model_dump() == {"to": "Turin", field: "Oslo"}


def test_an_amount_field_keeps_its_unit(model):
    priced = form(budget=Amount)
    filled = model.parse("a ride to Oslo for 19.99 euros").fill(priced)
    assert (filled.budget, filled.budget.unit) == (Decimal("19.99"), "EUR")
    assert priced.model_validate_json(filled.model_dump_json()).budget == Decimal("19.99")


def test_a_day_gives_no_time_of_day(model):
    assert model.parse("a ride to Oslo tomorrow at 8am").fill(form(when=time)).when == time(8)
    assert missing(model.parse("a ride to Oslo tomorrow"), form(when=time)).missing == ["when"]


def test_a_list_stays_one_in_a_field_of_any_type(model):
    assert model.parse("invite Ida").fill(form(guest=Any)).guest == ["Ida"]


def test_what_is_no_missing_field_is_not_called_one(model):
    class Trip(form(from_=str, to=str)):
        @model_validator(mode="after")
        def goes_somewhere(self):
            assert self.from_ != self.to, "one city twice"
            return self

    result = model.parse("ride from Oslo to Oslo")
    with pytest.raises(ValidationError, match="one city twice"):
        result.fill(Trip)
    with pytest.raises(TypeError, match="BaseModel"):
        result.fill(dict)


@pytest.mark.parametrize("text", ["ride to Oslo from 3pm to 5pm for under $9", "invite Ida and Lena for 2 days today"])
def test_the_slots_fit_the_schema_of_their_tool(model, text):
    answer = model.parse(text).to_dict()
    [tool] = [
        tool for tool in model.tools() if tool["name"] == answer["intent_ranking"][bool(answer["rejected"])]["name"]
    ]
    assert answer["slots"].keys() <= tool["parameters"]["properties"].keys()
    jsonschema.validate(answer["slots"], tool["parameters"])
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate({"budget": "plenty"}, tool["parameters"])


def test_an_async_parse_gives_the_same(model):
    async def both():
        return await asyncio.gather(*(model.parse_async(text) for text in ("take me to Oslo", "invite Ida")))

    assert asyncio.run(both()) == model.parse_many(["take me to Oslo", "invite Ida"])
