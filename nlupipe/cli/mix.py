"""`nlupipe data mix`."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import click

from nlupipe import NlupipeError, Settings, TrainingData
from nlupipe.augment.co_occurrence import co_occurrence_plot
from nlupipe.augment.coherence import DEFAULT_MODEL, NextSentence
from nlupipe.augment.mixing import MAX_SIZE, THRESHOLD, check_mixable, links, mix_parts
from nlupipe.cli.group import Command
from nlupipe.cli.options import ReadData, data_options, force_option, seed_option
from nlupipe.cli.progress import show_progress
from nlupipe.data import save_data
from nlupipe.io.files import atomic_write, check_replaceable

_SIZE = click.IntRange(1, MAX_SIZE)


@click.command(cls=Command)
@data_options
@click.option("--out", type=click.Path(file_okay=False, path_type=Path), default="mixed", help="The folder [mixed].")
@click.option(
    "--method",
    type=click.Choice(["nsp", "random"]),
    default="nsp",
    help="Choose pairs by BERT's next-sentence score, which needs [neural], or at random [nsp].",
)
@click.option("--threshold", type=click.FloatRange(0, 1), default=THRESHOLD, help=f"The score to pass [{THRESHOLD}].")
@click.option("--scorer", default=DEFAULT_MODEL, metavar="NAME", help=f"A BERT checkpoint [{DEFAULT_MODEL}].")
@click.option("--size", type=_SIZE, help="Examples in the train part [as many as it has].")
@click.option("--dev-size", type=_SIZE, help="The same for the dev part.")
@click.option("--test-size", type=_SIZE, help="The same for the test part.")
@click.option("--link", "words", multiple=True, metavar="WORDS...", help="What joins two requests [the language's].")
@force_option
@seed_option
def mix(
    read_data: ReadData,
    out: Path,
    method: str,
    threshold: float,
    scorer: str,
    size: int | None,
    dev_size: int | None,
    test_size: int | None,
    words: Sequence[str],
    force: bool,
    seed: int,
) -> None:
    """Join single-intent examples into ones with several intents. Train, dev and test stay apart."""
    parts = _read_parts(read_data)
    check_mixable(parts["train"])
    plot_path = out / "co_occurrence.png"
    check_replaceable([*(out / f"{name}.yml" for name in parts), plot_path], force)
    language = Settings(click.get_current_context().params["language"] or "en").base_language
    with show_progress() as progress:
        mixed = mix_parts(
            parts,
            {"train": size, "dev": dev_size, "test": test_size},
            between=links(language, words or None),
            coherence=NextSentence(scorer, progress) if method == "nsp" else None,
            threshold=threshold,
            seed=seed,
        )
    for name, part in mixed.items():
        counts = sorted(Counter(len(example.intents) for example in part.examples).items())
        by_count = ", ".join(f"{examples:,} with {intents}" for intents, examples in counts)
        click.echo(f"Wrote {len(part.examples):,} examples to {save_data(part, out / f'{name}.yml')}: {by_count}.")
    title = f"Joined by next-sentence score above {threshold}" if method == "nsp" else "Joined at random"
    with atomic_write(plot_path) as file:
        co_occurrence_plot(mixed["train"].examples, title).save(file, "PNG")
    click.echo(f"Drew {plot_path}.")


def _read_parts(read_data: ReadData) -> dict[str, TrainingData]:
    """Data without parts gives the same examples whichever is asked for."""
    parts = {"train": read_data("train")}
    for name in ("dev", "test"):
        try:
            part = read_data(name)
        except NlupipeError as error:
            if all(f"has no {name} part" in problem.message for problem in error.problems):
                continue
            raise
        if part.examples != parts["train"].examples:
            parts[name] = part
    return parts
