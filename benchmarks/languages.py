"""Bots in other languages, on xSID (van der Goot et al. 2021), and the example bot asked in German and Spanish."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

import nlupipe
from benchmarks.rows import Row, percent_right
from nlupipe import Example, Model, TrainingData
from nlupipe.config import ConfigSource

_TABLE = "Languages"
_LANGUAGES = ("de", "it", "nl", "tr", "ar", "zh")
_EXAMPLES_AN_INTENT = 8
# Model-labelled, in German and in Spanish.
_ASKED = {
    "greet": ("Guten Tag zusammen", "buenas tardes"),
    "goodbye": ("Auf Wiedersehen", "hasta luego"),
    "thanks": ("Vielen Dank dafür", "muchas gracias"),
    "affirm": ("Ja, das stimmt", "sí, de acuerdo"),
    "deny": ("Nein, lieber nicht", "no, mejor no"),
    "book_table": ("Ich möchte einen Tisch für vier reservieren", "quiero reservar una mesa para cuatro"),
    "change_booking": ("Kann ich meine Reservierung verschieben?", "necesito cambiar la hora de mi reserva"),
    "cancel_booking": ("Bitte stornieren Sie meine Reservierung", "quiero cancelar mi reserva"),
    "order_food": ("Ich möchte Essen zum Mitnehmen bestellen", "quisiera pedir comida para llevar"),
    "order_status": ("Wo bleibt meine Bestellung?", "mi pedido todavía no ha llegado"),
    "ask_menu": ("Gibt es vegetarische Gerichte?", "¿puedo ver el menú?"),
    "ask_hours": ("Wann habt ihr geöffnet?", "¿a qué hora cierran?"),
    "ask_location": ("Wie lautet eure Adresse?", "¿dónde está el restaurante?"),
    "talk_to_human": ("Ich will mit einem Menschen sprechen", "quiero hablar con una persona"),
}


def run(xsid: Path) -> list[Row]:
    """Intent accuracy after the gate."""
    model = nlupipe.train(Path(__file__).parents[1] / "examples/restaurant/data", "multilingual")
    rows = [
        _row(
            f"the English example bot asked in {name}",
            "multilingual",
            model,
            [Example(t[at], i) for i, t in _ASKED.items()],
        )
        for at, name in enumerate(("German", "Spanish"))
    ]
    return [*rows, *_xsid_rows(xsid)]


def _xsid_rows(folder: Path) -> Iterator[Row]:
    english = nlupipe.train(few_examples(folder, "en"), "multilingual")
    configs: dict[str, ConfigSource] = {
        "no encoder": "lite",
        "English encoder forced": {"override": {"SentenceEncoder": {"english_only": False}}},
        "multilingual": "multilingual",
    }
    for language in _LANGUAGES:
        test = read_conll(folder / f"{language}.test.conll")
        for title, config in configs.items():
            yield _row(f"xSID `{language}`", title, nlupipe.train(few_examples(folder, language), config), test)
        yield _row(f"xSID `{language}`", "multilingual, trained in English", english, test)


def _row(work: str, column: str, model: Model, test: Sequence[Example]) -> Row:
    results = model.parse_many(example.text for example in test)
    return Row(_TABLE, work, percent_right((result.intent.name for result in results), test), column)


def few_examples(folder: Path, language: str) -> TrainingData:
    """The first few of each intent in a language's dev split."""
    seen, examples = Counter[str](), []
    for example in read_conll(folder / f"{language}.valid.conll"):
        seen[example.intent] += 1
        examples += [example] * (seen[example.intent] <= _EXAMPLES_AN_INTENT)
    return TrainingData(examples)


def read_conll(path: Path) -> list[Example]:
    """The sentences and their intents."""
    blocks = path.read_text("utf-8").strip().split("\n\n")
    tables = [[line.split("\t") for line in block.splitlines() if not line.startswith("#")] for block in blocks]
    space = "" if path.name.startswith("zh") else " "
    return [Example(space.join(row[1] for row in table), table[0][2]) for table in tables]
