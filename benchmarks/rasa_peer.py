"""Trains Rasa's default pipeline, in the environment of another Python."""

import subprocess
from pathlib import Path
from time import perf_counter

from benchmarks.timing import ENVIRONMENT
from nlupipe import TrainingData
from nlupipe.data import save_data

_CONFIG = """\
recipe: default.v1
assistant_id: peer
language: en
pipeline:
  - name: WhitespaceTokenizer
  - name: RegexFeaturizer
  - name: LexicalSyntacticFeaturizer
  - name: CountVectorsFeaturizer
  - {name: CountVectorsFeaturizer, analyzer: char_wb, min_ngram: 1, max_ngram: 4}
  - {name: DIETClassifier, epochs: 100, constrain_similarities: true, random_seed: 1}
  - name: EntitySynonymMapper
"""


def trained_rasa_model(rasa_python: Path, data: TrainingData, work: Path) -> tuple[Path, float]:
    """The model's archive, and the seconds that the whole command took. One that is already in `work` is used again."""
    model, timing = work / "models" / "m.tar.gz", work / "seconds.txt"
    if not timing.exists():
        save_data(data, work / "nlu.yml")
        (work / "config.yml").write_text(_CONFIG)
        command = [str(rasa_python), "-m", "rasa", "train", "nlu", "-u", "nlu.yml", "--fixed-model-name", "m"]
        warm_up = [str(rasa_python), "-c", "import rasa.__main__, rasa.engine.recipes.default_components"]
        subprocess.run(warm_up, env=ENVIRONMENT, check=True, capture_output=True)
        started = perf_counter()
        subprocess.run(command, cwd=work, env=ENVIRONMENT, check=True, capture_output=True)
        timing.write_text(str(perf_counter() - started))
    return model, float(timing.read_text())
