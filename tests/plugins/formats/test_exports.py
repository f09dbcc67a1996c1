"""One small bot as four services export it, and what only some of them have."""

import json
import zipfile

import pytest

import nlupipe
from nlupipe import NlupipeError, load_data
from nlupipe.data import ReadOptions, save_data


def clu():
    def utterance(text, intent, *entities, **more):
        labels = [{"category": name, "offset": offset, "length": length} for name, offset, length in entities]
        return {"text": text, "intent": intent, "language": "en-us", "entities": labels, **more}

    rows = [
        {
            "listKey": "L",
            "synonyms": [{"language": "en-us", "values": ["large"]}, {"language": "de", "values": ["groß"]}],
        }
    ]
    assets = {
        "entities": [
            {"category": "size", "list": {"sublists": rows}},
            {"category": "count", "prebuilts": [{"category": "Quantity.Number"}]},
            {"category": "code", "regex": {"expressions": [{"regexPattern": r"X\d+", "language": "en-us"}]}},
        ],
        "utterances": [
            utterance("🍵 a large tea", "order", ("size", 5, 5)),
            utterance("nice weather", "None"),
            utterance("one more tea", "order", dataset="Test"),
            utterance("ein Tee", "order", language="de"),
        ],
    }
    return {"p.json": {"projectFileVersion": "2023-04-01", "metadata": {"language": "en-us"}, "assets": assets}}


def cx():
    def phrases(*parts):
        return {"trainingPhrases": [{"parts": list(parts)}]}

    form = [{"displayName": "count", "entityType": "@sys.number"}, {"displayName": "code", "entityType": "@Code"}]
    return {
        "agent.json": {"defaultLanguageCode": "en"},
        "intents/order/order.json": {"displayName": "order", "parameters": [{"id": "size", "entityType": "@Size"}]},
        "intents/order/trainingPhrases/en.json": phrases(
            {"text": "🍵 a "}, {"text": "large", "parameterId": "size"}, {"text": " tea"}
        ),
        "intents/order/trainingPhrases/de.json": phrases({"text": "ein Tee"}),
        "intents/Negative/Negative.json": {"displayName": "Negative", "isFallback": True},
        "intents/Negative/trainingPhrases/en.json": phrases({"text": "nice weather"}),
        "entityTypes/Size/Size.json": {"displayName": "Size", "kind": "KIND_MAP"},
        "entityTypes/Size/entities/en.json": {"entities": [{"value": "L", "synonyms": ["large"]}]},
        "entityTypes/Code/Code.json": {"displayName": "Code", "kind": "KIND_REGEXP"},
        "entityTypes/Code/entities/en.json": {"entities": [{"value": r"X\d+"}]},
        "flows/Start/pages/Ask.json": {"form": {"parameters": form}},
    }


def lex(**more):
    def intent(name, *samples, **more):
        return {"name": name, "sampleUtterances": [{"utterance": sample} for sample in samples], **more}

    slots = {"size": "Size", "count": "AMAZON.Number", "code": "Code"}
    files = {
        "Intents/order/Intent.json": intent("order", "🍵 a {size} tea"),
        "Intents/Other/Intent.json": intent("Other", "nice weather", parentIntentSignature="AMAZON.FallbackIntent"),
        **{
            f"Intents/order/Slots/{name}/Slot.json": {"name": name, "slotTypeName": kind}
            for name, kind in slots.items()
        },
        "SlotTypes/Size/SlotType.json": {
            "name": "Size",
            "identifier": "SIZE01",
            "slotTypeValues": [{"sampleValue": {"value": "L"}, "synonyms": [{"value": "large"}]}],
        },
        "SlotTypes/Code/SlotType.json": {
            "name": "Code",
            "valueSelectionSetting": {"regexFilter": {"pattern": r"X\d+"}},
        },
        "../de_DE/Intents/order/Intent.json": intent("order", "ein Tee"),
    } | more
    return {"Manifest.json": {}} | {
        f"Bot/BotLocales/en_US/{name}".replace("en_US/../", ""): own for name, own in files.items()
    }


def watson(**more):
    skill = {
        "language": "en",
        "intents": [{"intent": "order", "examples": [{"text": "🍵 a @size:large tea"}]}],
        "counterexamples": [{"text": "nice weather"}],
        "entities": [
            {"entity": "size", "values": [{"value": "L", "synonyms": ["large"]}]},
            {"entity": "code", "values": [{"type": "patterns", "value": "code", "patterns": [r"X\d+"]}]},
            {"entity": "sys-number", "values": []},
        ],
    }
    return {"skill.json": skill | more}


@pytest.fixture
def export(write_files):
    def load(files, **options):
        return load_data(write_files({name: json.dumps(own) for name, own in files.items()}), ReadOptions(**options))

    return load


def spans(example):
    return [(one.entity, example.text[one.start : one.end], one.role, one.group) for one in example.entities]


@pytest.mark.parametrize("service", [clu, cx, lex, watson])
def test_each_export_gives_the_same_bot(export, service, caplog):
    data = export(service())
    found = {(example.text, example.intent): spans(example) for example in data.examples}
    assert found["🍵 a large tea", "order"] == [("size", "large", None, None)]
    assert {text for text, intent in found if intent != "order" or "🍵" not in text} == {"nice weather"}
    assert data.intents == ["nlu_fallback", "order"]
    assert [(one.value, one.variants, one.entities) for one in data.synonyms] == [("L", ("large",), ("size",))]
    assert [(one.name, one.pattern) for one in data.regexes] == [("code", r"X\d+")]
    assert [own["type"] for own in data.declared_entities.values() if "type" in own] == ["number"]
    assert not [record for record in caplog.records if record.levelname == "WARNING"]
    assert [one.value for one in nlupipe.train(data, "lite").parse("a large tea").entities] == ["L"]


@pytest.mark.parametrize("service", [clu, cx, lex, watson])
@pytest.mark.parametrize("prefix", ["", "export/"])
def test_a_zipped_export_is_read_in_a_folder_too(export, tmp_path, service, prefix):
    expected = export(service())
    (tmp_path / "data").mkdir()
    with zipfile.ZipFile(tmp_path / "data/bot.zip", "w") as archive:
        for name, content in service().items():
            archive.writestr(prefix + name, json.dumps(content))
    assert load_data(tmp_path / "data") == load_data(tmp_path / "data/bot.zip") == expected


@pytest.mark.parametrize("service", [clu, cx, lex])
def test_another_language_is_read_when_asked_for(export, service):
    assert [example.text for example in export(service(), language="de").examples] == ["ein Tee"]
    with pytest.raises(NlupipeError, match="no phrases in 'fr'"):
        export(service(), language="fr")


def test_clu_keeps_its_test_utterances_for_testing(export):
    assert [example.text for example in export(clu(), split="test").examples] == ["one more tea"]


def test_a_watson_action_names_its_intent_and_a_mention_is_a_span(export):
    examples = [{"text": "a large tea", "mentions": [{"entity": "size", "location": [2, 7]}]}]
    actions = [{"title": "Order a drink", "condition": {"intent": "action_1_intent_2"}}]
    workspace = {"actions": actions, "intents": [{"intent": "action_1_intent_2", "examples": examples}]}
    [example] = export({"a.json": {"workspace_id": "1", "workspace": workspace}}).examples
    assert (example.intent, spans(example)) == ("Order a drink", [("size", "large", None, None)])


def test_a_slot_that_no_sample_shows_is_found_only_in_its_intent(export):
    model = nlupipe.train(
        export(lex(**{"Intents/hi/Intent.json": {"name": "hi", "sampleUtterances": [{"utterance": "hello there"}]}})),
        "lite",
    )
    assert ("count", 2) in [(one.entity, one.value) for one in model.parse("a large tea 2").entities]
    assert model.parse("hello there 2").entities == []


def test_a_composite_slot_of_lex_is_a_composite(export):
    subs = [{"name": "cups", "slotTypeId": "AMAZON.Number"}, {"name": "cup", "slotTypeId": "SIZE01"}]
    more = {
        "SlotTypes/Line/SlotType.json": {"name": "Line", "compositeSlotTypeSetting": {"subSlots": subs}},
        "Intents/buy/Intent.json": {"name": "buy", "sampleUtterances": [{"utterance": "{line.cups} in {line.cup}"}]},
        "Intents/buy/Slots/line/Slot.json": {"name": "line", "slotTypeName": "Line"},
    }
    data = export(lex(**more))
    assert data.declared_entities["line"] == {"parts": ["cups", "cup"]}
    assert spans(next(one for one in data.examples if one.intent == "buy")) == [
        ("cups", "2", None, "1"),
        ("cup", "L", None, "1"),
    ]


def dialogflow(intents, entities):
    files = {"agent.json": {"language": "en"}}
    for name, phrases in intents.items():
        files[f"intents/{name}.json"] = {"name": name}
        files[f"intents/{name}_usersays_en.json"] = [
            {"data": [dict(zip(("text", "alias", "meta"), piece, strict=False)) for piece in phrase]}
            for phrase in phrases
        ]
    for name, entries in entities.items():
        files[f"entities/{name}.json"] = {"name": name}
        files[f"entities/{name}_entries_en.json"] = [
            {"value": value, "synonyms": own} for value, own in entries.items()
        ]
    return files


def test_a_list_holds_only_in_the_intents_whose_slot_takes_it(export, tmp_path):
    intents = {
        "fly": [[("fly from ",), ("Paris", "origin", "@airport")]],
        "rail": [[("a train from ",), ("Paris", "origin", "@sys.any")]],
    }
    data = export(dialogflow(intents, {"airport": {"ORY": ["Paris"]}}))
    model = nlupipe.train(data, "lite")
    assert [model.parse(text).entities[0].value for text in ("fly from Paris", "a train from Paris")] == [
        "ORY",
        "Paris",
    ]
    for name in ("out/a.yml", "out/a.jsonl"):
        assert load_data(save_data(data, tmp_path / name)).synonyms == data.synonyms


def test_a_composite_of_dialogflow_is_taken_apart_by_its_entries(export):
    phrase = [("two cups of green tea", "line", "@line"), (" and ",), ("a coffee", "line", "@line")]
    entities = {
        "line": {"@sys.number:count cups of @drink:drink": [], "@sys.number:count @drink:drink": []},
        "drink": {"green tea": [], "coffee": []},
    }
    data = export(dialogflow({"order": [phrase]}, entities))
    assert spans(data.examples[0]) == [
        ("count", "two", None, "1"),
        ("drink", "green tea", None, "1"),
        ("count", "a", None, "2"),
        ("drink", "coffee", None, "2"),
    ]
    assert data.declared_entities == {"line": {"parts": ["count", "drink"]}, "count": {"type": "number"}}


def luis(text, *labels, **more):
    def label(entity, words, *children):
        start = text.index(words)
        return {
            "entity": entity,
            "startPos": start,
            "endPos": start + len(words) - 1,
            "children": [label(*one) for one in children],
        }

    utterance = {"text": text, "intent": "some", "entities": [label(*one) for one in labels]}
    return {"app.json": {"luis_schema_version": "7.0.0", "utterances": [utterance], **more}}


def test_two_parents_of_one_entity_are_its_roles(export):
    data = export(
        luis("from Oslo to Rome", ("origin", "from Oslo", ("city", "Oslo")), ("goal", "Rome", ("city", "Rome")))
    )
    assert spans(data.examples[0]) == [("city", "Oslo", "origin", None), ("city", "Rome", "goal", None)]
    assert not data.declared_entities


@pytest.mark.parametrize("is_flat", [False, True])
def test_a_parent_of_several_entities_is_a_composite(export, is_flat):
    lines = [("line", "2 teas", ("count", "2"), ("drink", "teas")), ("line", "cola", ("drink", "cola"))]
    labels = [one for line in lines for one in (*line[2:], line[:2])] if is_flat else lines
    data = export(luis("2 teas and cola", *labels, composites=[{"name": "line"}] * is_flat))
    assert spans(data.examples[0]) == [
        ("count", "2", None, "1"),
        ("drink", "teas", None, "1"),
        ("drink", "cola", None, "2"),
    ]
    assert data.declared_entities == {"line": {"parts": ["count", "drink"]}}


@pytest.mark.parametrize(
    ("files", "kind"),
    [
        (dialogflow({"heat": [[("20 degrees", "x", "@sys.temperature")]]}, {}), "temperature"),
        (dialogflow({"run": [[("5 km", "x", "@sys.unit-length")]]}, {}), "distance"),
        (dialogflow({"go": [[("Oslo", "x", "@sys.geo-city")]]}, {}), "place"),
        (luis("hi", prebuiltEntities=[{"name": "temperature"}]), "temperature"),
        (luis("hi", prebuiltEntities=[{"name": "personName"}]), "person"),
        (
            {
                "a.json": {
                    "languageModel": {
                        "intents": [
                            {
                                "name": "a",
                                "samples": ["{x}"],
                                "slots": [{"name": "x", "type": "AMAZON.FOUR_DIGIT_NUMBER"}],
                            }
                        ]
                    }
                }
            },
            "number",
        ),
        (
            {
                "app.json": {},
                "expressions.json": {"data": []},
                "entities/a.json": {"data": {"name": "amount_of_money", "builtin": True}},
            },
            "amount-of-money",
        ),
    ],
)
def test_built_in_types_get_ours(export, files, kind):
    assert [own["type"] for own in export(files).declared_entities.values()] == [kind]


def test_a_slot_of_names_is_filled_with_names_and_trains_with_no_encoder(export):
    more = {
        "Intents/go/Intent.json": {"name": "go", "sampleUtterances": [{"utterance": "fly to {goal}"}]},
        "Intents/go/Slots/goal/Slot.json": {"name": "goal", "slotTypeName": "AMAZON.City"},
        "Intents/go/Slots/who/Slot.json": {"name": "who", "slotTypeName": "AMAZON.FirstName"},
    }
    data = export(lex(**more))
    assert [data.declared_entities[slot]["type"] for slot in ("goal", "who")] == ["place", "person"]
    assert [entity.entity for entity in nlupipe.train(data, "lite").parse("fly to Lisbon").entities] == ["goal"]


def test_a_part_of_an_export_trains_without_the_intents_and_parts_that_it_lacks(export):
    data = export(lex())
    data.declared_entities["line"] = {"parts": ["size", "count"]}
    model = nlupipe.train(data.with_examples(one for one in data.examples if one.intent != "order"), "lite")
    assert model.parse("nice weather 2").entities == []


def test_a_project_of_clus_preview_is_read(export):
    project = clu()["p.json"]
    preview = {"api-version": "2022-03-01-preview", "metadata": {"projectKind": "conversation"}}
    assert export({"p.json": preview | {"assets": project["assets"]}}).intents == ["nlu_fallback", "order"]


def clu_with_a_bare_intent():
    files = clu()
    files["p.json"]["assets"]["intents"] = [{"category": name} for name in ("None", "order", "pay")]
    return files


@pytest.mark.parametrize(
    "files",
    [
        clu_with_a_bare_intent(),
        cx() | {"intents/pay/pay.json": {"displayName": "pay"}},
        watson(intents=[{"intent": "pay", "examples": []}]),
        dialogflow({"hi": [[("hello",)]], "pay": []}, {}),
        luis("hi", intents=[{"name": "None"}, {"name": "some"}, {"name": "pay"}]),
    ],
)
def test_an_intent_with_no_examples_is_named(export, files, caplog):
    with caplog.at_level("INFO", "nlupipe"):
        export(files)
    assert "these intents have no examples, and are left out: pay." in caplog.text


def lex_intent(sample, **slots):
    files = {f"Intents/go/Slots/{name}/Slot.json": {"name": name, "slotTypeName": kind} for name, kind in slots.items()}
    return lex(**files, **{"Intents/go/Intent.json": {"name": "go", "sampleUtterances": [{"utterance": sample}]}})


def fillings(data):
    return [[text for _, text, *_ in spans(example)] for example in data.examples if example.intent == "go"]


def test_two_slots_of_one_type_get_two_values(export):
    filled = fillings(export(lex_intent("from {a} to {b}", a="AMAZON.City", b="AMAZON.City")))
    assert [len(set(values)) for values in filled] == [2, 2, 2]


@pytest.mark.parametrize(
    "files",
    [
        lex_intent("on {day} at {hour}", day="AMAZON.Date", hour="AMAZON.Time"),
        {
            "agent.json": {},
            "intents/go.json": {
                "name": "go",
                "userSays": [{"isTemplate": True, "data": [{"text": "on @sys.date:day at @sys.time:hour"}]}],
            },
        },
    ],
)
def test_a_date_is_filled_with_days_and_a_time_with_hours(export, files):
    filled = fillings(export(files))
    assert [[value.endswith(("am", "pm")) for value in values] for values in filled] == [[False, True]] * 3


def test_a_code_is_filled_with_codes(export):
    data = export(lex_intent("track parcel {parcel}", parcel="AMAZON.AlphaNumeric"))
    found = nlupipe.train(data, "lite").parse("track parcel ZX9981").entities
    assert [(one.entity, one.value) for one in found] == [("parcel", "ZX9981")]


def cx_form(**slots):
    parameters = [{"displayName": name, "entityType": kind} for name, kind in slots.items()]
    return cx() | {"flows/Start/pages/More.json": {"form": {"parameters": parameters}}}


def cx_type(name, *values):
    return {
        f"entityTypes/{name}/{name}.json": {"displayName": name},
        f"entityTypes/{name}/entities/en.json": {"entities": [{"value": value} for value in values]},
    }


def answer(model, text, slot):
    return [one.value for one in model.parse(text, expected_entities=[slot]).entities if one.entity == slot]


def test_digits_keep_their_zeros_and_a_slot_that_nothing_fills_is_named(export, caplog):
    model = nlupipe.train(export(cx_form(pin="@sys.number-sequence", remark="@sys.any")), "lite")
    assert answer(model, "it is 0042", "pin") == ["0042"]
    assert model.parse("a tea 0042").entities == []
    assert "their types have no stand-in: remark (sys.any). Annotate" in caplog.text


def test_a_type_takes_the_values_of_the_types_that_it_includes(export):
    files = cx_form(cup="@Cup", cups="@Cups") | cx_type("Cups", "@sys.number")
    files |= cx_type("Cup", "@Measure", "mug") | cx_type("Measure", "@Size", "@Code", "@Cup")
    model = nlupipe.train(export(files), "lite")
    assert [answer(model, text, "cup") for text in ("large", "mug", "X12")] == [["L"], ["mug"], ["X12"]]
    assert answer(model, "three", "cups") == [3]


def test_a_parameter_of_cx_is_filled_only_in_its_intents(export):
    more = {
        "intents/hi/hi.json": {"displayName": "hi"},
        "intents/hi/trainingPhrases/en.json": {"trainingPhrases": [{"parts": [{"text": "hello large world"}]}]},
    }
    assert nlupipe.train(export(cx() | more), "lite").parse("hello there large world").entities == []


def test_white_space_around_a_lists_values_is_dropped(export):
    entities = [{"entity": "size", "values": [{"value": "L\t", "synonyms": [" large\t", "\t"]}]}]
    [synonym] = export(watson(entities=entities)).synonyms
    assert (synonym.value, synonym.variants) == ("L", ("large",))


def test_a_blob_of_cx_is_told_how_to_be_exported(tmp_path):
    (tmp_path / "agent.blob").write_bytes(b"\n\xa9\x02\n^projects/tea")
    with pytest.raises(NlupipeError, match="data format 'JSON package'"):
        load_data(tmp_path / "agent.blob")


@pytest.mark.parametrize(
    ("questions", "values"),
    [
        ([{}], [2]),
        ([{}, {}], []),
        ([{"response_collection_behavior": "always_ask"}], []),
        ([{"only_populate_when_prompted": True}], []),
    ],
)
def test_a_watson_actions_first_message_may_answer_its_step(export, questions, values):
    steps = [{"question": {"entity": "sys-number", **own}} for own in questions]
    model = nlupipe.train(export(watson(actions=[{"condition": {"intent": "order"}, "steps": steps}])), "lite")
    assert [one.value for one in model.parse("🍵 2 tea").entities] == values
    assert answer(model, "2", "sys-number") == [2]
