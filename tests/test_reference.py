"""The reference pages name every key of a result, every command, every published name and every part of a message."""

import re
from dataclasses import fields

import pytest
from pydantic import BaseModel

import nlupipe
from nlupipe import plugin
from nlupipe.cli import COMMANDS, DATA_COMMANDS
from nlupipe.core import protocols
from nlupipe.core.trace import StepReport
from nlupipe.serving.server import responses
from tests.toys import ROOT

SECTIONS = {
    "The result": [responses.Result],
    "An intent": [responses.ChosenIntent, responses.RequestedIntent],
    "A rejection": [responses.Rejection],
    "An entity": [responses.Entity],
    "A clause": [responses.Clause],
}


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def listed(name, heading):
    """The code words in the first column of the section's tables."""
    section = page(name).partition(f"\n## {heading}\n")[2].partition("\n## ")[0]
    return set(re.findall(r"`(\w+)`", " ".join(re.findall(r"^\|(.*?)\|", section, re.MULTILINE))))


def keys_of(*bodies: type[BaseModel]):
    return {key for body in bodies for key in body.model_fields}


def keys_within(value):
    if isinstance(value, dict):
        return set(value).union(*map(keys_within, value.values()))
    return set().union(*map(keys_within, value)) if isinstance(value, list) else set()


@pytest.mark.parametrize("heading", SECTIONS)
def test_the_result_page_has_the_keys_that_the_server_describes(heading):
    assert listed("result.md", heading) == keys_of(*SECTIONS[heading])


def test_the_result_page_has_the_keys_of_the_other_parts():
    assert listed("result.md", "An excluded entity") == keys_of(responses.ExcludedEntity) - keys_of(responses.Entity)
    assert listed("result.md", "An explanation") == {field.name for field in fields(StepReport)}


def test_the_result_page_has_every_key_that_a_model_gives(tmp_path):
    (tmp_path / "cities.csv").write_text("id,name\nOSL,Oslo\nBHX,Birmingham\nBHM,Birmingham\n")
    (tmp_path / "nlu.yml").write_text(
        """
nlu:
- intent: fly
  templates: |
    - (fly|travel) from {city:origin} to {city:destination} [{day}]
- intent: faq/bags
  examples: |
    - how many bags can I bring
    - what may my luggage weigh
responses:
  utter_faq/bags: [{text: One.}]
"""
    )
    entities = {"city": {"catalog": str(tmp_path / "cities.csv")}, "day": {"type": "time"}}
    model = nlupipe.train(tmp_path / "nlu.yml", {"extends": "lite", "entities": entities})
    texts = ["fly from Oslo to Birmingham tomorrow", "how many bags can I bring", ""]
    results = [model.parse(text, explain=True).to_dict() for text in texts]
    for result in results:
        result["slots"] = None  # Their keys are the bot's own names.
    given = keys_within(results) - keys_within([own.get("additional_info") for own in results[0]["entities"]])
    assert given >= {"candidates", "role", "additional_info", "utter_action", "reason", "milliseconds"}
    headings = re.findall(r"^## (.*)", page("result.md"), re.MULTILINE)
    assert given <= set().union(*(listed("result.md", heading) for heading in headings))


def test_the_commands_page_has_every_command():
    rows = set(re.findall(r"\| `nlupipe ([a-z ]+)` \|", page("cli.md")))
    assert rows == {*COMMANDS, *(f"data {name}" for name in DATA_COMMANDS)} - {"data"}


def test_the_api_pages_have_every_name_of_nlupipe():
    shown = set(re.findall(r"^::: nlupipe\.(\w+)$", page("api.md") + page("plugin-api.md"), re.MULTILINE))
    assert set(nlupipe.__all__) - shown - set(nlupipe.data.__all__) == {"__version__"}


def test_the_plugins_page_has_every_part_and_protocol():
    assert listed("plugins.md", "The message") >= plugin.PARTS.keys()
    optional = [name for name, kind in vars(protocols).items() if getattr(kind, "__module__", "") == protocols.__name__]
    assert optional
    assert [name for name in optional if f"| `{name}` |" not in page("plugins.md")] == []
