import re

from nlupipe.core.registry import installed
from tests.toys import SHOUT, cli, in_scratch_folder, write  # noqa: F401


def test_it_lists_each_component_under_its_origin():
    output = cli("components", "--plugin", write("mine.py", SHOUT)).stdout
    assert re.findall(r"^  (\w+)  ", output, re.MULTILINE) == [*installed().components, "Shout"]
    assert re.search(r"From mine.py:\n  Shout +Repeats the text loudly.\n", output)
    assert re.search(r"Pipelines: .*lite", output)


def test_it_shows_a_components_wiring_and_options():
    code = '''
        from typing import Literal
        from pydantic import BaseModel, Field
        from nlupipe import Component, Pipeline

        class Limits(BaseModel):
            most: int = 3

        class Rich(Component):
            """Has options."""

            requires = {"tokens"}
            rate: float = Field(default=0.5, gt=0, description="How fast.")
            mode: Literal["a", "b"] | None = None
            words: frozenset[str] = frozenset({"y", "x"})
            inner: Pipeline
            limits: Limits = Limits()
    '''
    write("mine.py", code)
    assert cli("components", "mine.py:Rich").stdout.splitlines() == [
        "Rich (from mine.py)",
        "  Has options.",
        "",
        "  requires: tokens",
        "",
        "Options:",
        "  rate: 0.5  (number, > 0)",
        "      How fast.",
        "  mode: null  (a or b or null)",
        '  words: ["x", "y"]  (list of text)',
        "  inner: required  (steps)",
        '  limits: {"most": 3}  (mapping)',
        "  limits.most: 3  (integer)",
    ]


def test_it_lists_the_steps_that_a_config_comes_to():
    write("base.yml", "pipeline: [{name: Tokenizer}, {name: ExactMatch}]")
    write("config.yml", "extends: base.yml\noverride: {ExactMatch: {id: known, entities: true}}")
    assert cli("components", "config.yml").stdout == 'Tokenizer\nknown (ExactMatch) {"entities": true}\n'
    assert "\nLinearClassifier" in cli("components", "lite").stdout


def test_an_unknown_name_gets_the_nearest():
    done = cli("components", "crftagger")
    assert done.exit_code == 2
    assert "Did you mean 'CRFTagger'?" in done.stderr
