"""An Alexa interaction model. Its samples are templates, whose slots are filled with the values of their types."""

from collections import defaultdict

from nlupipe import DataFormat, TrainingData
from nlupipe.data import DataFile, ReadOptions
from nlupipe.plugin import FALLBACK_INTENT, LocatedDict, warn
from nlupipe_plugins.formats.vendors import Entries, TemplateFiller, add_entries, declare_built_in, phrases_of
from nlupipe_plugins.reading.fields import json_object, object_field, objects_field, text_field, texts_field

_FALLBACK = "AMAZON.FallbackIntent"


class Alexa(DataFormat):
    name = "alexa"

    def recognises(self, file: DataFile, options: ReadOptions) -> bool:
        return file.has_json_keys("languageModel", "intents")

    def read(self, file: DataFile, options: ReadOptions) -> TrainingData:
        document = json_object(file)
        model = object_field(object_field(document, "interactionModel") or document, "languageModel")
        intents = objects_field(model, "intents")
        data = TrainingData()
        values = _add_types(model, intents, data)
        filler = TemplateFiller(data)
        without_samples, without_values = [], set()
        for intent in intents:
            name, slots = text_field(intent, "name"), objects_field(intent, "slots")
            types = {text_field(slot, "name"): text_field(slot, "type", "") for slot in slots}
            own = {slot: values.get(kind, ()) for slot, kind in types.items()}
            without_values |= {types[slot] for slot in types if not own[slot] and slot not in data.declared_entities}
            # A slot's samples are the answers to the skill's question for it.
            samples = [sample for item in (intent, *slots) for sample in texts_field(item, "samples")]
            label = FALLBACK_INTENT if name == _FALLBACK else name
            for sample in dict.fromkeys(samples):
                data.examples += filler.examples(sample, label, intent.location, own)
            if not samples and name != _FALLBACK:
                without_samples.append(name)
        if without_samples:
            warn(f"these intents have no samples, and are left out: {', '.join(without_samples)}. Add some.", file.at())
        if without_values:
            names = ", ".join(sorted(without_values))
            warn(f"these slot types list no values, so their slots are barely learnt: {names}. Add some.", file.at())
        return data


def _add_types(model: LocatedDict, intents: list[LocatedDict], data: TrainingData) -> dict[str, tuple[str, ...]]:
    """Adds the slot types to the data, and returns the phrases of each."""
    slots_of_type = defaultdict[str, dict[str, None]](dict)
    for slot in (slot for intent in intents for slot in objects_field(intent, "slots")):
        name, kind = text_field(slot, "name"), text_field(slot, "type", "")
        slots_of_type[kind][name] = None
        if kind.startswith("AMAZON."):
            declare_built_in(data, name, kind)
    phrases = {}
    for custom in objects_field(model, "types"):
        kind = text_field(custom, "name")
        names = [object_field(value, "name") for value in objects_field(custom, "values")]
        entries: Entries = [(text_field(name, "value"), texts_field(name, "synonyms")) for name in names]
        add_entries(data, entries, slots_of_type[kind], custom.location, () if slots_of_type[kind] else [kind])
        phrases[kind] = phrases_of(entries)
    return phrases
