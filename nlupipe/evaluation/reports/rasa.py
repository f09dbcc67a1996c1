"""The reports of `rasa test nlu`, under its names and keys, for the scripts that read them."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Set
from dataclasses import dataclass, field
from typing import Any

from nlupipe.data import Annotation
from nlupipe.evaluation.labels import NO_ENTITY, Confusions
from nlupipe.evaluation.outcomes import Outcome
from nlupipe.evaluation.spans import LabelledSpan
from nlupipe.evaluation.summary import Evaluation


@dataclass
class Task:
    """Intents, responses or one extractor's entities."""

    name: str
    confusions: Confusions
    report: dict[str, Any]
    refusals: Set[str] = frozenset()
    """The labels that stand for no answer."""
    errors: list[dict[str, Any]] = field(default_factory=list)
    successes: list[dict[str, Any]] = field(default_factory=list)
    confidences: list[tuple[float, bool]] = field(default_factory=list)
    """Of each answer, and whether it is right."""

    def add(self, outcome: Outcome, right: bool, **details: Any) -> None:
        """Lists a sentence among the successes or the errors."""
        example = outcome.example
        place = {"location": str(example.location)} if example.location else {}
        (self.successes if right else self.errors).append({"text": example.text, **details, **place})


def tasks(evaluation: Evaluation) -> Iterator[Task]:
    """Those that the test data has something to say about."""
    if evaluation.labelled:
        yield _intents(evaluation)
    if any(outcome.response for outcome in evaluation.outcomes):
        yield _responses(evaluation)
    if not evaluation.summary["slots"]:
        return
    # A span is reported once, whoever found it. So each extractor is scored by the final entities of its types.
    types: dict[str, set[str]] = defaultdict(set)
    for outcome in evaluation.outcomes:
        for entity in outcome.found.values():
            if entity.extractor:
                types[entity.extractor].add(entity.entity)
    all_types = {slot.entity for row in evaluation.outcomes for slot in row.expected_slots | row.found_slots}
    for extractor, own in (types | dict.fromkeys(evaluation.extractors, all_types)).items():
        yield _entities(evaluation, extractor, own)


def _intents(evaluation: Evaluation) -> Task:
    task = Task("intent", evaluation.intent_confusions, evaluation.intent_confusions.report(), evaluation.refusals)
    for _, _, outcome in evaluation.labelled:
        answer = outcome.result.intent
        task.add(outcome, outcome.intent_right, intent=outcome.example.intent, intent_prediction=answer._asdict())
        task.confidences.append((answer.confidence, outcome.intent_right))
    return task


def _responses(evaluation: Evaluation) -> Task:
    rows = [(row, row.example.response_key or "", row.response) for row in evaluation.outcomes if row.response]
    confusions = Confusions(Counter((key, chosen.name) for _, key, chosen in rows))
    task = Task("response_selection", confusions, confusions.report())
    for row, key, chosen in rows:
        task.add(
            row, key == chosen.name, intent_response_key_target=key, intent_response_key_prediction=chosen._asdict()
        )
        task.confidences.append((chosen.confidence, key == chosen.name))
    return task


def _entities(evaluation: Evaluation, extractor: str, types: Set[str]) -> Task:
    def own(slots: frozenset[LabelledSpan]) -> frozenset[LabelledSpan]:
        return frozenset(slot for slot in slots if slot.entity in types)

    rows = [(row, own(row.expected_slots), own(row.found_slots)) for row in evaluation.outcomes]
    confusions = Confusions.of_slots((expected, found) for _, expected, found in rows)
    task = Task(extractor, confusions, confusions.report(unexpected_too=True), {NO_ENTITY})
    for row, expected, found in rows:
        if expected or found:
            entities = {span: entity for span, entity in row.found.items() if span in found}
            pairs = zip(row.result.entities, row.result.to_dict()["entities"], strict=True)
            task.add(
                row,
                expected == found,
                entities=[_annotation(row.example.text, one) for one in row.example.entities if one.entity in types],
                predicted_entities=[as_json for entity, as_json in pairs if entity in entities.values()],
            )
            task.confidences += [(entity.confidence, span in expected) for span, entity in entities.items()]
    return task


def _annotation(text: str, span: Annotation) -> dict[str, Any]:
    value = text[span.start : span.end] if span.value is None else span.value
    optional = {key: name for key, name in (("role", span.role), ("group", span.group)) if name}
    return {"start": span.start, "end": span.end, "value": value, "entity": span.entity, **optional}
