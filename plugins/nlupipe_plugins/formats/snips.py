"""A Snips NLU dataset in JSON."""

from collections import defaultdict

from nlupipe import DataFormat, Example, TrainingData
from nlupipe.data import DataFile, ReadOptions
from nlupipe_plugins.formats.vendors import add_entries, declare_built_in, note_language
from nlupipe_plugins.reading.fields import (
    join_pieces,
    json_object,
    object_field,
    objects_field,
    optional_text,
    text_field,
    texts_field,
)


class Snips(DataFormat):
    name = "snips"

    def recognises(self, file: DataFile, options: ReadOptions) -> bool:
        return file.has_json_keys("intents", "utterances", "data") and isinstance(file.json, dict)

    def read(self, file: DataFile, options: ReadOptions) -> TrainingData:
        dataset = json_object(file)
        data = TrainingData()
        note_language(text_field(dataset, "language", ""), data)
        slots_of_type = defaultdict[str, dict[str, None]](dict)
        intents = object_field(dataset, "intents")
        for intent in intents:
            for utterance in objects_field(object_field(intents, intent), "utterances"):
                with file.reporting():
                    pieces = []
                    for chunk in objects_field(utterance, "data"):
                        kind = text_field(chunk, "entity", "")
                        if slot := optional_text(chunk, "slot_name") or kind:
                            slots_of_type[kind][slot] = None
                        pieces.append((text_field(chunk, "text"), slot))
                    text, spans = join_pieces(pieces)
                    data.examples.append(Example(text, intent, spans, location=utterance.location))
        entities = object_field(dataset, "entities")
        for kind, slots in slots_of_type.items():
            for slot in slots if kind.startswith("snips/") else ():
                declare_built_in(data, slot, kind)
        for kind in entities:
            entity = object_field(entities, kind)
            entries = [
                (text_field(row, "value"), texts_field(row, "synonyms") if entity.get("use_synonyms", True) else ())
                for row in objects_field(entity, "data")
            ]
            add_entries(data, entries, slots_of_type[kind] or [kind], entity.location)
        return data
