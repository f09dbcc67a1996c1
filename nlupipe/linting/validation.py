"""Runs every rule over some training data."""

from collections.abc import Callable, Iterable

from nlupipe.config import ConfigSource, load_config
from nlupipe.config.checks import conflicting_examples, training_problems
from nlupipe.core.registry import Plugin
from nlupipe.core.training import Progress
from nlupipe.data import DataSource, TrainingData, load_data
from nlupipe.errors import NlupipeError, suggest, warn
from nlupipe.linting.examples import duplicates, misplaced_templates, similar_names, starved_intents
from nlupipe.linting.findings import RULES, Finding, warnings_as_findings
from nlupipe.linting.phrases import unannotated_phrases, unused_lookups
from nlupipe.linting.predictions import doubtful_labels
from nlupipe.templates import expand_templates


def validate(
    data: DataSource | Callable[[], TrainingData] = "data",
    config: ConfigSource = "lite",
    *,
    judge: ConfigSource = "lite",
    ignore: Iterable[str] = (),
    seed: int = 0,
    plugins: Iterable[Plugin] = (),
    progress: Progress = lambda status: None,
) -> list[Finding]:
    """Checks training data, as `nlupipe data validate` does.

    Args:
        data: Files, folders, `TrainingData`, or a function that loads it.
        config: The config that the data must suit.
        judge: The pipeline whose cross-validation finds wrong labels and overlapping intents.
        ignore: The names of `RULES` to leave out.
        seed: Seeds the folds.
        plugins: Files, modules or classes with components that are not installed.
        progress: Is called with a line of text for each step of the work.

    Returns:
        The findings, errors first and then by place.

    Raises:
        NlupipeError: For what would stop training.

    Example:
        ```python
        for finding in validate("data", "config.yml"):
            print(finding.location, finding.message)
        ```
    """
    ignored, plugins = set(ignore), tuple(plugins)
    for rule in sorted(ignored - RULES.keys()):
        raise NlupipeError(f"there is no rule '{rule}'. {suggest(rule, RULES)}")
    config = load_config(config, plugins)
    with warnings_as_findings() as of_reading:
        data = data() if callable(data) else load_data(data)
    data = expand_templates(data, config, seed)
    if problems := training_problems(config, data):
        for finding in of_reading:  # A file that is left out may be why there are no examples.
            warn(finding.message, finding.location)
        raise NlupipeError(problems)
    written = data.with_examples(example for example in data.examples if not example.template)
    findings = [
        *dict.fromkeys(of_reading),
        *(Finding("conflict", *problem) for problem in conflicting_examples(data)),
        *duplicates(written),
        *starved_intents(data),
        *misplaced_templates(written),
        *similar_names(data),
        *unannotated_phrases(written),
        *unused_lookups(data, {*config.settings.entities, *data.declared_entities}),
    ]
    if not ignored >= {"wrong-label", "overlap"}:
        findings += doubtful_labels(written, load_config(judge, plugins), seed, progress)

    def order(finding: Finding) -> tuple[bool, str, int]:
        file, line = finding.location or ("", None)
        return finding.severity != "error", file, line or 0

    return sorted((finding for finding in findings if finding.rule not in ignored), key=order)
