"""One sitting over a log: what is left to ask, and all that the page shows of it."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any, NamedTuple

from nlupipe.core.examples import fold_case, sentence_hash, single_intents
from nlupipe.core.message import OUT_OF_SCOPE_INTENTS, Entity
from nlupipe.core.result import Result, chosen_response
from nlupipe.core.training import Progress
from nlupipe.data import Annotation, Example
from nlupipe.discovery import Log, LoggedText, discover
from nlupipe.errors import NlupipeError
from nlupipe.model.model import Model
from nlupipe.review.labels import Decision, Unlabelled
from nlupipe.review.project import Project, label_of
from nlupipe.review.similar import SimilarExamples

_INTENT_NAME = re.compile(r"\w[\w.+-]{0,99}(/[\w.-]{1,100})?")
_ENTITY_NAME = re.compile(r"\w[\w.-]{0,99}")
_SHOWN = 3
# From this similarity on, two sentences differ by a word or so. An example within the margin of the nearest is as near.
_LOOKALIKE, _MARGIN = 0.7, 0.05

Json = dict[str, Any]


class _Place(NamedTuple):
    group: int
    is_stray: bool


class Session:
    """The groups of the messages that are neither in the bot's data nor decided. Use it from one thread at a time."""

    def __init__(self, model: Model, log: Log, project: Project, progress: Progress = lambda status: None) -> None:
        self.model = model
        """The one whose guesses are shown."""
        self.labels = project.labels
        data, tests = project.own_data(), project.own_tests()
        self._examples = data.examples
        self._example_counts = Counter(label_of(example) for example in data.examples if example.intent)
        self._slots = _slots_of(data.examples)
        self._similar = SimilarExamples([e for e in (*data.examples, *self.labels.training.data.examples) if e.intent])
        in_data = {sentence_hash(example.text) for example in (*data.examples, *tests.examples)}
        # Without the data at hand, the model still knows which sentences it has learnt.
        in_data.update(() if data.examples else set(model.info.sentence_hashes) - self.labels.examples.keys())
        self._texts = {key: text for text in log.texts if (key := sentence_hash(text.text)) not in in_data}
        self._in_data = len(log.texts) - len(self._texts)
        keys = {id(text): key for key, text in self._texts.items()}
        asked = [text for key, text in self._texts.items() if self._is_open(key)]
        self.groups = discover(model, Log(asked), progress=progress).groups
        self._members = [[keys[id(text)] for text in (*group.texts, *group.strays)] for group in self.groups]
        self._traffic = [group.count + sum(text.count for text in group.strays) for group in self.groups]
        self._total_traffic = sum(text.count for text in log.texts)
        self._places: dict[str, _Place] = {}
        for number, (group, members) in enumerate(zip(self.groups, self._members, strict=True)):
            self._places |= dict.fromkeys(members[: len(group.texts)], _Place(number, False))
            self._places |= dict.fromkeys(members[len(group.texts) :], _Place(number, True))

    def overview(self) -> Json:
        """The groups with what is left of each, the names to choose from, and the totals."""
        labels, examples = self.labels, self.labels.examples
        decided = [key for key in examples.keys() | labels.discarded.hashes if key in self._texts]
        done = Counter(self._places[key].group for key in decided if key in self._places)
        groups = [
            {
                "name": group.name,
                "words": group.words,
                "is_new": group.is_new,
                "nearest_intent": group.nearest_intent,
                "rejected": group.rejected,
                "count": self._traffic[number],
                "share": self._traffic[number] / self._total_traffic,
                "size": len(self._members[number]),
                "left": len(self._members[number]) - done[number],
            }
            for number, group in enumerate(self.groups)
        ]
        slots = self._slots | _slots_of(examples.values())
        names = {(entity, role or "") for _, entity, role in slots} | {(name, "") for name in self.model.info.entities}
        by_intent = defaultdict[str, list[str]](list)
        for intent, entity in sorted({(intent, entity) for intent, entity, _ in slots}):
            by_intent[intent].append(entity)
        return {
            "groups": groups,
            "intents": self._intents(),
            "slots": [{"entity": entity, "role": role or None} for entity, role in sorted(names)],
            "entities_by_intent": by_intent
            if self._examples
            else dict.fromkeys(self._intents(), self.model.info.entities),
            "messages": len(self._texts),
            "decided": len(decided),
            "in_data": self._in_data,
            "training": {"file": labels.training.path.as_posix(), "count": len(labels.training.examples)},
            "held_out": {"file": labels.held_out.path.as_posix(), "count": len(labels.held_out.examples)},
            "conflicts": len(self.conflicts()),
            "can_undo": labels.can_undo,
        }

    def open_in(self, group: int) -> list[str]:
        """The hashes of a group's undecided messages, the most typical first and the strays last."""
        if not 0 <= group < len(self.groups):
            raise NlupipeError("there is no such group. Load the page again.")
        return list(filter(self._is_open, self._members[group]))

    def search(self, query: str) -> list[str]:
        """The messages that hold all the words, undecided ones first. A labelled one is also found by its intent."""
        words, examples = fold_case(query).split(), self.labels.examples
        texts = {key: text.text for key, text in self._texts.items()}
        texts |= {key: f"{example.text} {label_of(example)}" for key, example in examples.items()}
        found = [key for key, text in texts.items() if all(map(fold_case(text).__contains__, words))]
        return sorted(found, key=lambda key: not self._is_open(key))

    def labelled(self) -> list[str]:
        """Every labelled message, those of earlier logs too, by intent."""
        examples = self.labels.examples
        return sorted(examples, key=lambda key: label_of(examples[key]))

    def conflicts(self) -> list[str]:
        """The labelled messages of this log that read almost like an example of another intent."""
        examples = {key: example for key, example in self.labels.examples.items() if key in self._texts}
        lookalikes = map(_lookalike_intents, self._neighbours([example.text for example in examples.values()]))
        return [
            key
            for (key, example), intents in zip(examples.items(), lookalikes, strict=True)
            if intents and _meaning(label_of(example)) not in intents
        ]

    def describe(self, keys: Sequence[str]) -> list[Json]:
        """Each message with its label or the model's guesses, its slots, and the examples that are like it."""
        texts = [self._text(key) for key in keys]
        results = self.model.parse_many(text.text for text in texts)
        neighbours = self._neighbours([text.text for text in texts])
        return [self._described(*parts) for parts in zip(keys, texts, results, neighbours, strict=True)]

    def label(self, spans: Mapping[str, Sequence[Annotation]], intent: str | None) -> None:
        """Saves messages, given by their hashes with their slots, under an intent. With None, it discards them."""
        if intent is not None and intent not in self._intents() and not _INTENT_NAME.fullmatch(intent):
            raise NlupipeError(
                f"'{intent:.60}' is no name for an intent. Use letters, digits and _, as in ask_parking."
            )
        taught = {*self._example_counts, *map(label_of, self.labels.training.examples.values()), *OUT_OF_SCOPE_INTENTS}
        decisions = {key: self._decision(key, own, intent) for key, own in spans.items()}
        self.labels.decide(decisions, must_teach=intent not in taught)

    def group_of(self, keys: Iterable[str]) -> int | None:
        """The group of the first of these messages that is in one."""
        return next((self._places[key].group for key in keys if key in self._places), None)

    def _is_open(self, key: str) -> bool:
        return self.labels.decision(key) is Unlabelled.OPEN

    def _text(self, key: str) -> LoggedText:
        logged, decision = self._texts.get(key), self.labels.decision(key)
        if isinstance(decision, Example):
            return LoggedText(decision.text, logged.lines if logged else [])
        if logged is None:
            raise NlupipeError("the log has no such message. Load the page again.")
        return logged

    def _intents(self) -> dict[str, int]:
        """With the number of examples of each."""
        counts = self._example_counts + Counter(map(label_of, self.labels.examples.values()))
        untaught = set() if self._examples else single_intents(self.model.info.intents)
        return {name: counts[name] for name in sorted((counts.keys() | untaught) - {""}, key=fold_case)}

    def _decision(self, key: str, spans: Sequence[Annotation], label: str | None) -> Decision:
        text, earlier = self._text(key).text, self.labels.decision(key)
        if label is None:
            return Unlabelled.DISCARDED
        earlier = earlier if isinstance(earlier, Example) else Example(text, "")
        # A span that has not changed keeps the value that someone may have written into the file.
        stated = {replace(span, value=None): span for span in earlier.entities}
        spans = [] if label in OUT_OF_SCOPE_INTENTS else sorted(spans, key=lambda span: span.start)
        if not stated.keys() >= set(spans):
            self._check_spans(text, spans)
        intent, _, response = label.partition("/")
        entities = tuple(stated.get(span, span) for span in spans)
        return replace(earlier, intent=intent, entities=entities, response_key=label if response else None)

    def _check_spans(self, text: str, spans: Sequence[Annotation]) -> None:
        known = {"", *self.model.info.entities, *(name or "" for slot in self._slots for name in slot)}
        for span in spans:
            if problem := span.misplacement(text):
                raise NlupipeError(problem)
            for name in (span.entity or " ", span.role or "", span.group or ""):
                if name not in known and not _ENTITY_NAME.fullmatch(name):
                    raise NlupipeError(f"'{name:.60}' is no name for a slot. Use letters, digits and _, as in city.")
        if any(later.start < first.end for first, later in pairwise(spans)):
            raise NlupipeError(f'two slots of "{text:.60}" overlap. Remove one.')

    def _neighbours(self, texts: Sequence[str]) -> list[list[tuple[Example, float]]]:
        """An example from an earlier review counts as it is labelled now, and is no neighbour of itself."""
        own_file = str(self.labels.training.path)

        def current(example: Example, text: str) -> Example | None:
            if not example.location or example.location.file != own_file:
                return example
            return None if example.text == text else self.labels.training.examples.get(sentence_hash(example.text))

        return [
            [(now, similarity) for example, similarity in nearest if (now := current(example, text))]
            for text, nearest in zip(texts, self._similar.nearest(texts), strict=True)
        ]

    def _described(self, key: str, text: LoggedText, result: Result, neighbours: list[tuple[Example, float]]) -> Json:
        decision = self.labels.decision(key)
        example = decision if isinstance(decision, Example) else None
        spans = example.entities if example else self._found_spans(result)
        guesses = [guess for guess in result.guesses if guess.name not in OUT_OF_SCOPE_INTENTS][:_SHOWN]
        return {
            "id": key,
            "text": text.text,
            "count": text.count,
            "stray": key in self._places and self._places[key].is_stray,
            "label": example and label_of(example),
            "discarded": decision is Unlabelled.DISCARDED,
            "rejected": result.intent.name in OUT_OF_SCOPE_INTENTS,
            "guesses": [{"name": self._full_name(name, result), "confidence": share} for name, share in guesses],
            "slots": [
                {"entity": span.entity, "start": span.start, "end": span.end, "role": span.role, "group": span.group}
                for span in spans
            ],
            "similar": [
                {"text": near.text, "intent": label_of(near), "place": str(near.location or ""), "similarity": score}
                for near, score in neighbours[:_SHOWN]
            ],
            "lookalike_intents": _lookalike_intents(neighbours),
        }

    def _found_spans(self, result: Result) -> list[Entity]:
        """Those that the examples would annotate. A type that the config only declares is found without examples."""
        spans: list[Entity] = []
        for entity in result.entities:
            if entity.entity in self.model.info.annotated_entities and (not spans or spans[-1].end <= entity.start):
                spans.append(entity)
        return spans

    def _full_name(self, intent: str, result: Result) -> str:
        response = chosen_response(result.extra, intent)
        return response.name if response and response.name.startswith(f"{intent}/") else intent


def _slots_of(examples: Iterable[Example]) -> set[tuple[str, str, str | None]]:
    """Each intent, entity and role that they show together."""
    return {(intent, span.entity, span.role) for e in examples for span in e.entities for intent in e.intents}


def _meaning(label: str) -> str:
    return "out_of_scope" if label in OUT_OF_SCOPE_INTENTS else label


def _lookalike_intents(neighbours: list[tuple[Example, float]]) -> list[str]:
    if not neighbours or neighbours[0][1] < _LOOKALIKE:
        return []
    return [_meaning(label_of(example)) for example, score in neighbours if score >= neighbours[0][1] - _MARGIN]
