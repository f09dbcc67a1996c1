"""Trains one tool on several bots, and prints its answers and CPU times as JSON: `tools.py TOOL BOTS`.

The peers' Python runs it too, so each tool is imported only where it is used.
"""

import json
import random
import re
import sys
from collections.abc import Callable
from functools import cache, partial
from importlib import import_module
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time
from typing import Any

SETFIT_STEPS = 200
SPACY_EPOCHS, SPACY_EPOCHS_FOR_FEW = 20, 40
_FEW_EXAMPLES = 200

# It has a `text`, an `intent`, `entities` as start, end and name, and the entities that the bot has `expected`.
Sentence = dict[str, Any]
# The answer is an intent or, for a bot with slots, a list of spans.
Parse = Callable[[Sentence], Any]


def _nlupipe(pipeline: str, examples: list[Sentence], has_slots: bool) -> Parse:
    import nlupipe
    from nlupipe import Annotation, Example, TrainingData

    def example(own: Sentence) -> Example:
        spans = tuple(Annotation(name, start, end) for start, end, name in own["entities"])
        metadata = {"expected_entities": own["expected"]} if own["expected"] else {}
        return Example(own["text"], own["intent"], spans, metadata=metadata)

    model = nlupipe.train(TrainingData(list(map(example, examples))), pipeline)

    def parse(sentence: Sentence) -> Any:
        result = model.parse(sentence["text"], expected_entities=sentence["expected"])
        return (
            [(span.start, span.end, span.entity) for span in result.entities] if has_slots else result.guesses[0].name
        )

    return parse


def _setfit(examples: list[Sentence], has_slots: bool) -> Parse:
    """Its defaults, but for `max_steps`: by default it trains on every pair, some 20,000 steps for 600 examples."""
    setfit = import_module("setfit")
    import_module("torch").set_num_threads(1)
    columns = {"text": [own["text"] for own in examples], "label": [own["intent"] for own in examples]}
    model = setfit.SetFitModel.from_pretrained("sentence-transformers/all-MiniLM-L6-v2", device="cpu")
    steps = min(SETFIT_STEPS, len(examples) ** 2 // 16)
    with TemporaryDirectory() as folder:
        arguments = setfit.TrainingArguments(
            folder, max_steps=steps, save_strategy="no", report_to="none", show_progress_bar=False
        )
        setfit.Trainer(model, arguments, train_dataset=import_module("datasets").Dataset.from_dict(columns)).train()
    return lambda sentence: str(model.predict(sentence["text"], show_progress_bar=False))


def _fasttext(examples: list[Sentence], has_slots: bool) -> Parse:
    """As its tutorial tunes it, with character n-grams and more epochs, which so few examples need."""

    def words(sentence: Sentence) -> str:
        return " ".join(re.findall(r"\w+|[^\w\s]", sentence["text"].lower()))

    options = {"epoch": 100, "lr": 1.0, "wordNgrams": 2, "minn": 3, "maxn": 5, "dim": 50, "bucket": 200_000}
    with TemporaryDirectory() as folder:
        shuffled = random.Random(0).sample(examples, len(examples))
        file = Path(folder, "train.txt")
        file.write_text("".join(f"__label__{own['intent']} {words(own)}\n" for own in shuffled), "utf-8")
        model = import_module("fasttext").train_supervised(str(file), thread=1, verbose=0, **options)
    return lambda sentence: model.predict([words(sentence)])[0][0][0].removeprefix("__label__")


def _spacy(examples: list[Sentence], has_slots: bool) -> Parse:
    """Its default text categorizer or entity recognizer, with the word vectors of en_core_web_md."""
    spacy, training = import_module("spacy"), import_module("spacy.training")
    spacy.util.fix_random_seed(0)
    nlp = spacy.blank("en")
    nlp.vocab.vectors = _word_vectors()
    if has_slots:
        nlp.add_pipe("ner", config={"model": {"tok2vec": {"pretrained_vectors": True}}})
    else:
        nlp.add_pipe("textcat", config={"model": {"tok2vec": {"embed": {"include_static_vectors": True}}}})
    intents = sorted({own["intent"] for own in examples})

    def example(own: Sentence) -> Any:
        labels = {"entities": own["entities"], "cats": {intent: intent == own["intent"] for intent in intents}}
        return training.Example.from_dict(nlp.make_doc(own["text"]), labels)

    labelled = list(map(example, examples))
    optimizer = nlp.initialize(lambda: labelled)
    for _ in range(SPACY_EPOCHS_FOR_FEW if len(labelled) < _FEW_EXAMPLES else SPACY_EPOCHS):
        random.shuffle(labelled)
        for batch in spacy.util.minibatch(labelled, 16):
            nlp.update(batch, sgd=optimizer, drop=0.1)

    def parse(sentence: Sentence) -> Any:
        doc = nlp(sentence["text"])
        return (
            [(e.start_char, e.end_char, e.label_) for e in doc.ents] if has_slots else max(doc.cats, key=doc.cats.get)
        )

    return parse


@cache
def _word_vectors() -> Any:
    return import_module("spacy").load("en_core_web_md").vocab.vectors


TOOLS: dict[str, Callable[[list[Sentence], bool], Parse]] = {
    "default": partial(_nlupipe, "default"),
    "lite": partial(_nlupipe, "lite"),
    "SetFit": _setfit,
    "fastText": _fasttext,
    "spaCy": _spacy,
}


def measure(tool: str, bot: dict[str, Any]) -> dict[str, Any]:
    """The seconds to `train`, the median seconds of `one` parse, and the `answers`."""
    started = process_time()
    parse = TOOLS[tool](bot["train"], bot["has_slots"])
    trained, answers, seconds = process_time() - started, [], []
    for sentence in bot["test"]:
        started = process_time()
        answers.append(parse(sentence))
        seconds.append(process_time() - started)
    return {"train": trained, "one": median(seconds), "answers": answers}


def main(tool: str, bots_file: str) -> None:
    """An untimed training on a few examples comes first, so that no tool's imports are counted."""
    bots = json.loads(Path(bots_file).read_text("utf-8"))
    for bot in {bot["has_slots"]: bot for bot in bots}.values():
        TOOLS[tool](bot["train"][:: len(bot["train"]) // 4], bot["has_slots"])
    print(json.dumps([measure(tool, bot) for bot in bots]))


if __name__ == "__main__":
    main(*sys.argv[1:])
