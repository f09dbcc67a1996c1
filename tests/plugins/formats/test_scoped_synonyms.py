"""An exported list gives its values only to the entities that take it."""

import json

import pytest

import nlupipe
from nlupipe import NlupipeError, load_data
from nlupipe.data import Synonym, save_data

# The last has "small" as a value of its own, with no synonyms.
LISTS = {"shirt": ("S", ["small"]), "cup": ("250 ml", ["small"]), "dog": ("small", [])}


def before(name):
    return f"a {name} that is "


def span(name, start, end, last=0):
    return {"entity": name, start: len(before(name)), end: len(before(name)) + len("small") - last}


def each(build):
    return [build(name, value, synonyms) for name, (value, synonyms) in LISTS.items()]


def dialogflow():
    files = {"agent.json": {"language": "en"}}
    for name, (value, synonyms) in LISTS.items():
        chunks = [{"text": before(name)}, {"text": "small", "meta": f"@{name}-size", "alias": name}]
        files[f"intents/{name}.json"], files[f"intents/{name}_usersays_en.json"] = {"name": name}, [{"data": chunks}]
        files[f"entities/{name}.json"] = {"name": f"{name}-size"}
        files[f"entities/{name}_entries_en.json"] = [{"value": value, "synonyms": synonyms}]
    return files


def luis(ending=""):
    utterances = [
        {"text": before(name) + "small", "intent": name, "entities": [span(name, "startPos", "endPos", 1)]}
        for name in LISTS
    ]
    lists = each(lambda name, value, own: {"name": name + ending, "subLists": [{"canonicalForm": value, "list": own}]})
    children = [{"name": name, "features": [{"modelName": name + ending}]} for name in LISTS if ending]
    app = {"luis_schema_version": "7.0.0", "utterances": utterances, "closedLists": lists}
    return {"app.json": app | {"entities": [{"name": "order", "children": children}]}}


def wit():
    utterances = [
        {"text": before(name) + "small", "intent": name, "entities": [span(name, "start", "end")]} for name in LISTS
    ]
    files = {"app.json": {"lang": "en"}, "utterances/utterances-1.json": {"utterances": utterances}}
    for name, (value, synonyms) in LISTS.items():
        files[f"entities/{name}.json"] = {"name": name, "keywords": [{"keyword": value, "synonyms": synonyms}]}
    return files


def snips():
    intents, entities = {}, {}
    for name, (value, synonyms) in LISTS.items():
        chunks = [{"text": before(name)}, {"text": "small", "entity": f"{name}-size", "slot_name": name}]
        intents[name] = {"utterances": [{"data": chunks}]}
        entities[f"{name}-size"] = {"data": [{"value": value, "synonyms": synonyms}]}
    return {"dataset.json": {"intents": intents, "entities": entities}}


def alexa():
    intents = [
        {"name": name, "slots": [{"name": name, "type": name.upper()}], "samples": [f"{before(name)}{{{name}}}"]}
        for name in LISTS
    ]
    types = each(
        lambda name, value, own: {"name": name.upper(), "values": [{"name": {"value": value, "synonyms": own}}]}
    )
    unused = {"name": "UNUSED", "values": [{"name": {"value": "tiny", "synonyms": ["small"]}}]}
    return {"model.json": {"languageModel": {"intents": intents, "types": [*types, unused]}}}


@pytest.fixture
def export(write_files):
    return lambda files: load_data(write_files({name: json.dumps(content) for name, content in files.items()}))


def values(data, **config):
    model = nlupipe.train(data, {"extends": "lite", **config})
    found = {name: model.parse(before(name) + "small").entities for name in LISTS}
    return [entity.value for name, entities in found.items() for entity in entities if entity.entity == name]


@pytest.mark.parametrize("files", [dialogflow(), luis(), luis(" list"), wit(), snips(), alexa()])
def test_entities_that_share_a_phrase_each_get_their_own_value(export, files, caplog):
    assert values(export(files)) == ["S", "250 ml", "small"]
    assert "stands for" not in caplog.text


def test_a_catalogue_from_a_list_takes_only_its_own_synonyms(export):
    assert values(export(snips()), entities={name: {"catalog": "lookup"} for name in LISTS}) == ["S", "250 ml", "small"]


@pytest.mark.parametrize("name", ["out.yml", "out.jsonl"])
def test_converting_keeps_the_entities_of_a_synonym(export, tmp_path, name):
    data = export(snips())
    data.synonyms += [
        Synonym("S", ("s",)),
        Synonym("S", ("south",), entities=("side", "wind")),
        Synonym("7", ("vii",), None, ("n",)),
    ]
    assert load_data(save_data(data, tmp_path / name)).synonyms == data.synonyms


def test_entities_of_a_synonym_in_another_shape_are_an_error(write_files):
    folder = write_files({"nlu.yml": "nlu:\n- synonym: S\n  examples: [small]\nsynonym_entities:\n  S: [shirt]\n"})
    with pytest.raises(NlupipeError, match=r"nlu.yml:5: .*a list of lists of entities"):
        load_data(folder)
