"""What becomes of the entities that a Rasa bot took from spaCy."""

import re
from collections.abc import Iterator, Sequence

from pydantic import Field

from nlupipe import Component, Problem, Settings, TrainingData
from nlupipe.plugin import warn

_SPACY_TYPES = re.compile(
    "CARDINAL|DATE|EVENT|FAC|GPE|LANGUAGE|LAW|LOC|MISC|MONEY|NORP|ORDINAL|ORG|PER|PERCENT|PERSON|PRODUCT|QUANTITY|TIME"
    "|WORK_OF_ART"
)
_PREBUILT = {"PERSON": "person", "GPE": "place", "LOC": "place", "ORG": "organization"}


def prebuilt_types(dimensions: Sequence[str], language: str) -> dict[str, str]:
    """Our type for each of spaCy's that has one. spaCy gives a place one label, so with GPE there is no LOC."""
    if Settings(language).base_language != "en":
        return {}
    types = {name: kind for name, kind in _PREBUILT.items() if name in dimensions or not dimensions}
    return {name: kind for name, kind in types.items() if name != "LOC" or "GPE" not in types}


class LearntEntities(Component):
    """Checks that a Rasa config's spaCy entities are prebuilt ones, or annotated for the tagger to learn."""

    types: tuple[str, ...] = Field(default=(), description="The types that the bot needs. By default, those annotated.")

    def check(self, data: TrainingData, settings: Settings) -> Iterator[Problem]:
        annotated = data.entity_types
        declared = {*settings.entities, *(["LOC"] if "GPE" in settings.entities else [])}
        wanted = self.types or sorted(filter(_SPACY_TYPES.fullmatch, {*annotated, *declared}))
        lost = [name for name in wanted if name not in annotated and name not in declared]
        if lost or not wanted:
            names = ", ".join(lost) or "PERSON, GPE, ORG and the rest"
            yield Problem(
                f"SpacyEntityExtractor finds {names} with a pretrained model, and no example annotates them, so they "
                "would be lost. Annotate them in your examples, or go on without them: remove them or this step from "
                "a copy of the config, and train with -c COPY."
            )
        elif learnt := [name for name in wanted if name in annotated and name not in declared]:
            others = "" if self.types else " spaCy's other types are not found."
            warn(
                f"{', '.join(learnt)} will be learnt from your examples, not found by spaCy's pretrained model. "
                f"Test it on names that they lack.{others}",
                self.location,
            )
        elif not self.types:
            warn(f"of spaCy's types, only {', '.join(wanted)} are found. List them in 'dimensions'.", self.location)

    @property
    def idle(self) -> bool:
        return True
