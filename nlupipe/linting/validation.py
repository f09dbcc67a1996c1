"""Runs every rule over some training data."""

from collections.abc import Iterable

from nlupipe.config import ConfigSource, load_config
from nlupipe.config.checks import conflicting_examples, training_problems
from nlupipe.core.registry import Plugin
from nlupipe.core.training import Progress
from nlupipe.data import DataSource, load_data
from nlupipe.errors import NlupipeError, suggest
from nlupipe.linting.examples import duplicates, similar_names, starved_intents
from nlupipe.linting.findings import RULES, Finding
from nlupipe.linting.phrases import unannotated_phrases, unused_lookups
from nlupipe.linting.predictions import doubtful_labels


def validate(
    data: DataSource = "data",
    config: ConfigSource = "lite",
    *,
    judge: ConfigSource = "lite",
    ignore: Iterable[str] = (),
    seed: int = 0,
    plugins: Iterable[Plugin] = (),
    progress: Progress = lambda status: None,
) -> list[Finding]:
    """The findings, errors first and then by place. What would stop training with `config` is raised.

    `judge` is the pipeline whose cross-validation finds wrong labels and overlapping intents.
    """
    ignored, plugins = set(ignore), tuple(plugins)
    for rule in sorted(ignored - RULES.keys()):
        raise NlupipeError(f"there is no rule '{rule}'. {suggest(rule, RULES)}")
    config, data = load_config(config, plugins), load_data(data)
    if problems := training_problems(config, data):
        raise NlupipeError(problems)
    findings = [
        *(Finding("conflict", *problem) for problem in conflicting_examples(data)),
        *duplicates(data),
        *starved_intents(data),
        *similar_names(data),
        *unannotated_phrases(data),
        *unused_lookups(data, {*config.settings.entities, *data.declared_entities}),
    ]
    if not ignored >= {"wrong-label", "overlap"}:
        findings += doubtful_labels(data, load_config(judge, plugins), seed, progress)

    def order(finding: Finding) -> tuple[bool, str, int]:
        file, line = finding.location or ("", None)
        return finding.severity != "error", file, line or 0

    return sorted((finding for finding in findings if finding.rule not in ignored), key=order)
