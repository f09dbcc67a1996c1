"""From data and a config to a model."""

from collections.abc import Iterable
from dataclasses import replace

from nlupipe.config import Config, ConfigSource, load_config
from nlupipe.config.checks import check_before_training
from nlupipe.config.declarations import with_declarations
from nlupipe.core.examples import sentence_hash
from nlupipe.core.nesting import walk
from nlupipe.core.pipeline import Pipeline
from nlupipe.core.registry import Plugin
from nlupipe.core.slots import SlotLayout
from nlupipe.core.training import Progress, Training
from nlupipe.data import DataSource, TrainingData, load_data
from nlupipe.model.calibration import calibrated_as_configured, read_sample
from nlupipe.model.fingerprints import data_fingerprint, training_fingerprint
from nlupipe.model.info import ModelInfo
from nlupipe.model.model import Model
from nlupipe.model.scope import role_words
from nlupipe.templates import expand_templates


def train(
    data: DataSource = "data",
    config: ConfigSource = "default",
    *,
    seed: int = 0,
    plugins: Iterable[Plugin] = (),
    progress: Progress = lambda status: None,
) -> Model:
    """Trains a model. The same data, config and seed give the same answers.

    Args:
        data: A file, a folder, a list of them, or `TrainingData`.
        config: A config's file, the name of a shipped pipeline, or a dict. Unlike the command, it does not look for
            `config.yml` by itself.
        seed: Seeds all that is random.
        plugins: Files, modules or classes with components that are not installed.
        progress: Is called with a line of text for each step of the work.

    Returns:
        The model. It is not saved until you call `save`.

    Raises:
        NlupipeError: It lists all problems of the config and the data, before any step trains.

    Example:
        ```python
        model = nlupipe.train("data", "config.yml")
        model.save("models/bot.tar.gz")
        ```
    """
    config, data = _checked(config, data, seed, plugins)
    live = config.calibration
    sample = live and read_sample(live.sample, data.intents, live.out_of_scope)
    settings = replace(config.settings, seed=seed)
    pipeline = config.pipeline.fitted(Training.of(data, settings, progress))
    kinds = {type(step) for step in walk(pipeline)} - {Pipeline}
    origins = {kind: config.registry.origins.get(kind.__name__, kind.__module__) for kind in kinds}
    info = ModelInfo(
        config=config.name,
        language=settings.language,
        timezone=settings.timezone,
        seed=seed,
        intents=data.intents,
        entities=sorted(data.entity_types | settings.entities.keys()),
        annotated_entities=sorted(data.entity_types),
        examples=len(data.examples),
        fingerprint=data_fingerprint(data),
        training_fingerprint=training_fingerprint(config, data, seed),
        sentence_hashes=sorted({sentence_hash(example.text) for example in data.examples}),
        plugins=dict(sorted((kind.__name__, origin) for kind, origin in origins.items())),
        slots=SlotLayout.of(data.examples, settings.entities),
        role_words=role_words(data.examples),
    )
    model = Model(pipeline, info, [origin if origin.endswith(".py") else kind for kind, origin in origins.items()])
    return calibrated_as_configured(model, sample, live) if live and sample else model


def is_up_to_date(
    info: ModelInfo | None, data: DataSource, config: ConfigSource, *, seed: int = 0, plugins: Iterable[Plugin] = ()
) -> bool:
    """Makes the checks that come before training, and tells whether training would only give that model again.

    The answer is no wherever a calibration sample or a plugin's code may have changed unseen.
    """
    config, data = _checked(config, data, seed, plugins)
    modules = {type(step).__module__.partition(".")[0] for step in walk(config.pipeline)}
    if info is None or config.calibration or not modules <= {"nlupipe", "nlupipe_plugins"}:
        return False
    return info.training_fingerprint == training_fingerprint(config, data, seed)


def _checked(
    config: ConfigSource, data: DataSource, seed: int, plugins: Iterable[Plugin]
) -> tuple[Config, TrainingData]:
    config = load_config(config, plugins)
    data = load_data(data)
    config = with_declarations(config, data)
    data = expand_templates(data, config, seed)
    check_before_training(config, data)
    return config, data
