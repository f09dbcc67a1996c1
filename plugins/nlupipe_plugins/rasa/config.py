"""Translates a Rasa config, in memory, into changes to the `default` pipeline."""

from collections import defaultdict
from pathlib import Path
from typing import Any

from nlupipe import ConfigFormat, Location, NlupipeError, Problem, load_config
from nlupipe.located_yaml import require_variables
from nlupipe.plugin import RANKING_LENGTH, LocatedDict, OfferedComponents, logger, suggest, warn, with_locations
from nlupipe_plugins.rasa.names import (
    CLASSIFIERS,
    COMMAND_MAKERS,
    DEFAULT_PIPELINE,
    DUCKLING,
    STAND_INS,
    TAGGERS,
    TEMPLATES,
    rasa_name,
)
from nlupipe_plugins.rasa.options import dropped_options, not_carried_over
from nlupipe_plugins.rasa.pretrained import prebuilt_types
from nlupipe_plugins.reading.fields import optional_text, texts_field
from nlupipe_plugins.values.steps.declared import TYPES

_RASA_KEYS = {"recipe", "assistant_id", "policies", "importers"}
_SHARED_KEYS = ("language", "timezone", "entities", "calibration")
_SEEN_BY_CLASSIFIERS = {"tokens", "features", "token_features", "matches"}
# Without these a Rasa bot answers differently, and its rules and actions count on that.
_ONLY_IF_ASKED = {
    "RejectGate": "With no FallbackClassifier, no message is rejected.",
    "CRFTagger": "With no component that learns entities, none are tagged.",
    "SynonymMapper": "With no EntitySynonymMapper, synonyms are not mapped.",
}


class RasaConfig(ConfigFormat):
    """A `config.yml` of Rasa 1 to 3."""

    skips_options = True

    def recognises(self, document: LocatedDict, registry: OfferedComponents) -> bool:
        """By a key, a component or a pipeline's name that only Rasa has."""
        steps = document.get("pipeline", [])
        if document.keys() & _RASA_KEYS or (isinstance(steps, str) and steps in TEMPLATES):
            return True
        if steps is None:
            return _lists_no_changes(document)
        names = map(_name, steps if isinstance(steps, list) else ())
        return any(name not in registry.components and rasa_name(name) for name in names)

    def translate(self, document: LocatedDict, registry: OfferedComponents) -> dict[str, Any]:
        """Logs each substitution, and warns of each option that changes answers and does not carry over."""
        if str(_option(document, "recipe")).startswith("graph"):
            problem = "a graph recipe cannot be translated. Train with '-c default', or list a 'pipeline'."
            raise NlupipeError(problem, document.locate("recipe"))
        steps = _steps(document)
        is_ours = bool(steps) and all(_name(step) in registry.components for step in steps)
        kept = {*_SHARED_KEYS, "extends", "pipeline", "override", "add"}
        if not is_ours and _lists_no_changes(document):
            kept = set(_SHARED_KEYS)
        config = LocatedDict(document.location)
        for key, value in document.items():
            if key in kept:
                config.put(key, value, document.locate(key))
            elif key == "importers":
                warn("importers are not run. Name the data that they bring in with -u.", document.locate(key))
            elif key not in (*_RASA_KEYS, "pipeline", "version"):
                warn(f"the key '{key}' is not used.", document.locate(key))
        if is_ours or (not document.get("pipeline") and not _lists_no_changes(document)):
            return config
        if not _lists_no_changes(document):
            name = Path(document.location.file).name
            problem = f"'extends', 'override' and 'add' do not mix with Rasa's steps. Write a file that extends {name}."
            raise NlupipeError(problem, document.location)
        translation = _Translation(registry, document)
        for step in steps:
            translation.take(step)
        config.update(translation.finish(document))
        return config


def _lists_no_changes(document: LocatedDict) -> bool:
    return not document.keys() & {"extends", "override", "add"}


def _option(mapping: LocatedDict, key: str, default: Any = None) -> Any:
    """A value that the translation acts on. Those that it only hands on are checked with its result."""
    require_variables(mapping.get(key))
    return mapping.get(key, default)


def _dimensions(step: LocatedDict) -> tuple[str, ...]:
    return texts_field(step, "dimensions") if _option(step, "dimensions") is not None else ()


def _name(step: Any) -> str:
    return str(step.get("name", "") if isinstance(step, dict) else step)


def _steps(document: LocatedDict) -> list[LocatedDict]:
    stated, location = document.get("pipeline") or list(DEFAULT_PIPELINE), document.locate("pipeline")
    if isinstance(stated, str) and stated in TEMPLATES:
        stated = list(TEMPLATES[stated])
    if not isinstance(stated, list):
        require_variables(stated)
        raise NlupipeError(f"'pipeline' must list steps or name a template. {suggest(stated, TEMPLATES)}", location)
    require_variables([step.get("name") if isinstance(step, dict) else step for step in stated])
    listed = with_locations(stated, location)
    return [
        step if isinstance(step, LocatedDict) else with_locations({"name": step}, listed.locate(index))
        for index, step in enumerate(listed)
    ]


class _Translation:
    def __init__(self, registry: OfferedComponents, document: LocatedDict) -> None:
        self.registry = registry
        self.document = document
        self.override: dict[str, Any] = {}
        self.add: list[Any] = []
        self.settings: dict[str, Any] = {}
        self.replaced = defaultdict[str, dict[str, None]](dict)
        """The Rasa components that each of our steps stands in for."""
        self.selectors: set[str | None] = set()
        self.classifiers: list[tuple[str, LocatedDict]] = []
        self.problems: list[Problem] = []

    def take(self, step: LocatedDict) -> None:
        name = rasa_name(_name(step))
        try:
            if name is None:
                self._take_own(step)
                return
            if name in COMMAND_MAKERS:
                warn(
                    f"{name} is left out. Results have intents and entities, and no commands for flows.", step.location
                )
                return
            self.replaced[STAND_INS[name]][name] = None
            for problem in dropped_options(name, step):
                warn(*problem)
            if name in CLASSIFIERS:
                self.classifiers.append((name, step))
            if name in TAGGERS and _option(step, "entity_recognition", True):
                self._take_tagger(name, step)
            elif name in DUCKLING:
                self._take_duckling(name, step)
            elif name == "ResponseSelector":
                self._take_selector(step)
            elif name == "SpacyEntityExtractor":
                self._take_spacy(step)
            elif name in ("RegexEntityExtractor", "EntitySynonymMapper", "FallbackClassifier"):
                self._change(STAND_INS[name], step, id=name)
            if name == "RegexEntityExtractor":
                sources = {key: step[key] for key in ("use_lookup_tables", "use_regexes") if key in step}
                self._change("PatternExtractor", step, **sources)
            if name == "RegexEntityExtractor" and _option(step, "case_sensitive"):
                self._change("PatternMatcher", step, case_sensitive=True)
                if step.get("use_lookup_tables", True):
                    warn(
                        "'case_sensitive' holds for regexes. Lookups match in any case.", step.locate("case_sensitive")
                    )
        except NlupipeError as error:
            self.problems += error.problems

    def finish(self, document: LocatedDict) -> dict[str, Any]:
        if self.problems:
            raise NlupipeError(self.problems)
        self._take_classifier()
        self._change("PayloadParser", document, extractor="RegexMessageHandler")
        if taggers := self.replaced.get("CRFTagger"):
            first, *others = sorted(taggers, key=lambda name: name not in TAGGERS)
            self._change("CRFTagger", document, id=first)
            for name in others:
                self._add(document, name="TaggerName", id=name)
        notes = [f"{', '.join(theirs)} -> {ours}" for ours, theirs in self.replaced.items() if theirs]
        for ours, note in _ONLY_IF_ASKED.items():
            if ours not in self.replaced and ours not in self.override:
                self.override[ours] = None
                notes.append(note)
        if "RejectGate" in self.replaced:
            notes.append("The fallback threshold is calibrated on your data, since DIET's means nothing here.")
        heading = f"{document.location.file} is a Rasa config. The default pipeline stands in, with its own settings:"
        logger.info("%s", "\n  ".join([heading, *notes]))
        return {"extends": "default", "override": self.override, "add": self.add, **self.settings}

    def _take_tagger(self, name: str, step: LocatedDict) -> None:
        self.replaced["CRFTagger"][name] = None
        if name != "MitieEntityExtractor":
            splits = _option(step, "split_entities_by_comma", True)
            kept = [str(entity) for entity, own in splits.items() if not own] if isinstance(splits, dict) else []
            self._change("SpanRepair", step, split_at_commas=splits is not False, keep_commas_in=kept)

    def _take_classifier(self) -> None:
        """The last one that classifies gives Rasa's answer."""
        classifying = [(name, step) for name, step in self.classifiers if step.get("intent_classification", True)]
        if self.classifiers and not classifying:
            warn(*not_carried_over(*self.classifiers[-1], "intent_classification", "Every message gets an intent"))
        for name, step in classifying[-1:]:
            length = _option(step, "ranking_length", RANKING_LENGTH)
            if isinstance(length, int) and 0 < length < RANKING_LENGTH:
                self._add(step, name="RankingLimit", length=length)
            elif length != RANKING_LENGTH:
                warn(*not_carried_over(name, step, "ranking_length", f"At most {RANKING_LENGTH} intents are ranked"))

    def _take_duckling(self, name: str, step: LocatedDict) -> None:
        dimensions = _dimensions(step) or TYPES
        # Duckling takes `time-grain` as a dimension, and never reports one.
        for unknown in (dimension for dimension in dimensions if dimension not in (*TYPES, "time-grain")):
            warn(f"Duckling has no dimension '{unknown}'. {suggest(unknown, TYPES)}", step.locate("dimensions"))
        earlier = self.override.get("ValueNormalizer", {}).get("dimensions", ())
        known = [dimension for dimension in TYPES if dimension in (*earlier, *dimensions)]
        self._change("ValueNormalizer", step, id=name, dimensions=known, duckling_ends=True)
        if step.get("locale"):
            self._change("ValueNormalizer", step, locale=step["locale"])
        if step.get("timezone"):
            self.settings["timezone"] = step["timezone"]

    def _take_spacy(self, step: LocatedDict) -> None:
        dimensions = _dimensions(step)
        self._add(step, name="LearntEntities", types=list(dimensions))
        declared = self.document.get("entities") or {}
        types = prebuilt_types(dimensions, str(self.document.get("language") or "en"))
        if types and isinstance(declared, dict):
            self._change("NameExtractor", step, anywhere=list(types), extractor="SpacyEntityExtractor")
            self.replaced["NameExtractor"][f"SpacyEntityExtractor's {', '.join(types)}"] = None
            self.settings["entities"] = {name: {"type": kind} for name, kind in types.items()} | declared

    def _take_selector(self, step: LocatedDict) -> None:
        require_variables(step.get("retrieval_intent"))
        intent = optional_text(step, "retrieval_intent")
        options = {"retrieval_intent": intent, "always": True}
        options |= {key: step[key] for key in ["ranking_length"] if key in step}
        if not self.selectors:
            self._change("ResponseRetriever", step, id="ResponseSelector", **options)
        elif intent not in self.selectors:
            step_id = f"ResponseSelector{len(self.selectors) + 1}"
            self._add(step, name="ResponseRetriever", id=step_id, after="ResponseSelector", **options)
        self.selectors.add(intent)

    def _take_own(self, step: LocatedDict) -> None:
        """A component that was written for nlupipe, among Rasa's."""
        name, location = _name(step), step.locate("name")
        if any(own.id == name for own in load_config("default").pipeline.steps):
            self.override[name] = step
            return
        is_code = "." in name or ":" in name
        if not is_code and name not in self.registry.components:
            hint = suggest(name, {*STAND_INS, *self.registry.components})
            raise NlupipeError(f"neither Rasa nor nlupipe has a component '{name}'. {hint}", location)
        try:
            kind = self.registry.find(name, Path(location.file).parent)
        except NlupipeError as error:
            raise _custom_class(name, error, location) from error
        if kind.provides & _SEEN_BY_CLASSIFIERS:
            step["before"] = "LinearClassifier"
        self.add.append(step)

    def _change(self, step_id: str, source: LocatedDict, **options: Any) -> None:
        change = self.override.setdefault(step_id, with_locations({"name": step_id}, source.location))
        change.take(with_locations(options, source.location))

    def _add(self, source: LocatedDict, **step: Any) -> None:
        self.add.append(with_locations(step, source.location))


def _custom_class(name: str, error: NlupipeError, location: Location) -> NlupipeError:
    return NlupipeError(
        f"{name} is a custom class that nlupipe cannot run ({str(error).rstrip('.')}), so all that it adds to a "
        "message would be lost. Port it to nlupipe.Component, or go on without it: remove this step from a copy of "
        "the config, and train with -c COPY.",
        location,
    )
