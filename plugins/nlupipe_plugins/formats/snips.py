"""A Snips NLU dataset in JSON."""

from nlupipe import DataFormat, Example, TrainingData
from nlupipe.data import DataFile, ReadOptions
from nlupipe_plugins.formats.vendors.lists import SlotTypes
from nlupipe_plugins.formats.vendors.texts import note_language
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
    """Intents with their utterances in pieces, and entities with their values."""

    name = "snips"
    is_export = True

    def recognises(self, file: DataFile, options: ReadOptions) -> bool:
        """By the pieces of its utterances."""
        return file.has_json_keys("intents", "utterances", "data") and isinstance(file.json, dict)

    def read(self, file: DataFile, options: ReadOptions) -> TrainingData:
        """An entity is named after its slot."""
        dataset = json_object(file)
        data = TrainingData()
        note_language(text_field(dataset, "language", ""), data)
        slots = SlotTypes(data)
        intents = object_field(dataset, "intents")
        for intent in intents:
            for utterance in objects_field(object_field(intents, intent), "utterances"):
                with file.reporting():
                    pieces = []
                    for chunk in objects_field(utterance, "data"):
                        kind = text_field(chunk, "entity", "")
                        if slot := optional_text(chunk, "slot_name") or kind:
                            slots.note(intent, slot, kind)
                        pieces.append((text_field(chunk, "text"), slot))
                    text, spans = join_pieces(pieces)
                    data.examples.append(Example(text, intent, spans, location=utterance.location))
        entities = object_field(dataset, "entities")
        slots.declare_built_ins(file.at())
        for kind in entities:
            entity = object_field(entities, kind)
            entries = [
                (text_field(row, "value"), texts_field(row, "synonyms") if entity.get("use_synonyms", True) else ())
                for row in objects_field(entity, "data")
            ]
            slots.add_list(kind, entries, entity.location)
        return data
