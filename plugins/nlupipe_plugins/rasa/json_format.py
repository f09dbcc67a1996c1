"""The JSON that Rasa NLU used before YAML."""

from dataclasses import replace

from nlupipe import DataFormat, Example, TrainingData
from nlupipe.data import DataFile, Lookup, ReadOptions, Regex, Synonym
from nlupipe.plugin import LocatedDict
from nlupipe_plugins.rasa.reading import labelled, lookup_from_file, report_mistake
from nlupipe_plugins.reading.fields import json_object, object_field, objects_field, plain, text_field, texts_field
from nlupipe_plugins.reading.records import read_spans


class RasaJson(DataFormat):
    """Examples, synonyms, regexes and lookups under `rasa_nlu_data`."""

    name = "rasa-json"

    def recognises(self, file: DataFile, options: ReadOptions) -> bool:
        """By that key."""
        return file.has_json_keys("rasa_nlu_data")

    def read(self, file: DataFile, options: ReadOptions) -> TrainingData:
        """Each of the four lists."""
        content = object_field(json_object(file), "rasa_nlu_data")
        data = TrainingData()
        for key in ("common_examples", "intent_examples", "entity_examples"):
            for record in objects_field(content, key):
                with file.reporting():
                    data.examples.append(_example(record, file))
        for item in objects_field(content, "entity_synonyms"):
            data.synonyms.append(Synonym(text_field(item, "value"), texts_field(item, "synonyms"), item.location))
        for item in objects_field(content, "regex_features"):
            data.regexes.append(Regex(text_field(item, "name"), text_field(item, "pattern"), item.location))
        for item in objects_field(content, "lookup_tables"):
            name = text_field(item, "name")
            if isinstance(item.get("elements"), str):
                data.lookups += lookup_from_file(name, item["elements"], file, item.location)
            else:
                data.lookups.append(Lookup(name, texts_field(item, "elements"), item.location))
        return data


def _example(record: LocatedDict, file: DataFile) -> Example:
    text = text_field(record, "text")
    spans = read_spans(record, text, lambda problem: report_mistake(problem.message, file, record.location))
    # This format repeats the text as the value, which states nothing.
    spans = tuple(replace(span, value=None) if span.value == text[span.start : span.end] else span for span in spans)
    metadata = plain(object_field(record, "metadata"))
    return labelled(text, text_field(record, "intent", ""), spans, metadata, record.location)
