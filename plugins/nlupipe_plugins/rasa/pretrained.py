"""What becomes of the entities that a Rasa bot took from spaCy."""

import re
from collections.abc import Iterator

from pydantic import Field

from nlupipe import Component, Problem, Settings, TrainingData
from nlupipe.plugin import warn

_SPACY_TYPES = re.compile(
    "CARDINAL|DATE|EVENT|FAC|GPE|LANGUAGE|LAW|LOC|MISC|MONEY|NORP|ORDINAL|ORG|PER|PERCENT|PERSON|PRODUCT|QUANTITY|TIME"
    "|WORK_OF_ART"
)


class LearntEntities(Component):
    """Stands in for spaCy's entities in a Rasa config: it checks that the data annotates them for the tagger."""

    types: tuple[str, ...] = Field(default=(), description="The types that the bot needs. By default, those annotated.")

    def check(self, data: TrainingData, settings: Settings) -> Iterator[Problem]:
        annotated = data.entity_types
        wanted = self.types or sorted(filter(_SPACY_TYPES.fullmatch, annotated))
        lost = [name for name in wanted if name not in annotated and name not in settings.entities]
        if lost or not wanted:
            names = ", ".join(lost) or "PERSON, GPE, ORG and the rest"
            yield Problem(
                f"SpacyEntityExtractor finds {names} with a pretrained model, and no example annotates them, so they "
                "would be lost. Annotate them in your examples, or go on without them: remove them or this step from "
                "a copy of the config, and train with -c COPY."
            )
        elif learnt := [name for name in wanted if name in annotated]:
            others = "" if self.types else " spaCy's other types are not found."
            warn(
                f"{', '.join(learnt)} will be learnt from your examples, not found by spaCy's pretrained model. "
                f"Test it on names that they lack.{others}",
                self.location,
            )

    @property
    def idle(self) -> bool:
        return True
