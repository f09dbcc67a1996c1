"""CLINC's JSON: for each part, a list of pairs of a text and its intent."""

import re

from nlupipe import DataFormat, Example, NlupipeError, TrainingData
from nlupipe.data import DataFile, ReadOptions
from nlupipe.plugin import SPLIT_WORDS
from nlupipe_plugins.reading.fields import json_object, list_field

_FIRST_PAIR = re.compile(r'\{\s*"(?:oos_)?(?:train|val|test)"\s*:\s*\[\s*\[')


class Clinc(DataFormat):
    """Pairs of a text and an intent, under the name of each part."""

    name = "clinc"
    has_splits = True

    def recognises(self, file: DataFile, options: ReadOptions) -> bool:
        """By its lists of pairs."""
        return bool(_FIRST_PAIR.search(file.head[:200]))

    def read(self, file: DataFile, options: ReadOptions) -> TrainingData:
        """The part that is asked for, with its out-of-scope rows."""
        document = json_object(file)
        keys = [key for key in document if SPLIT_WORDS.get(key.removeprefix("oos_")) == options.split]
        if not keys:
            raise NlupipeError(f"the file has no {options.split} part. It has: {', '.join(document)}.")
        data, location = TrainingData(), file.at()
        for key in sorted(keys, key=len):
            for number, pair in enumerate(list_field(document, key), 1):
                match pair:
                    case [str(text), str(intent)]:
                        intent = "out_of_scope" if intent == "oos" else intent
                        data.examples.append(Example(text, intent, location=location))
                    case _:
                        file.report(f'item {number} of \'{key}\' is {pair!r:.60}. Make it ["text", "intent"].')
        return data
