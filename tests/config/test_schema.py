import json

import pytest
from jsonschema import Draft202012Validator

from nlupipe.config import shipped_pipelines
from nlupipe.config.loading import KEYS
from nlupipe.config.schema import config_schema
from nlupipe.core.registry import Registry, installed
from nlupipe.io.located_yaml import parse_yaml
from tests.toys import ROOT, TOYS, cli

CONFIGS = [*shipped_pipelines().values(), ROOT / "examples/restaurant/config.yml"]


@pytest.fixture(scope="module")
def validator():
    schema = json.loads(json.dumps(config_schema(Registry(TOYS))))
    Draft202012Validator.check_schema(schema)
    return Draft202012Validator(schema)


@pytest.mark.parametrize("path", CONFIGS, ids=lambda path: path.name)
def test_real_configs_are_valid(validator, path):
    validator.validate(parse_yaml(path.read_text(), path.name))


@pytest.mark.parametrize(
    ("text", "is_valid"),
    [
        ("pipeline: [{name: Note, times: 2}]", True),
        ("pipeline: [{name: Note, times: twice}]", False),
        ("pipeline: [{name: Note, tiems: 2}]", False),
        ("pipeline: [{name: Nothing}]", False),
        ("pipeline: [{times: 2}]", False),
        ("pipeline: [{name: 'mine.py:Step', anything: 1}]", True),
        ("pipeline: [{name: Note, after: Note}]", False),
        ("add: [{name: Note, after: Note}]", True),
        ("pipeline: [{name: Box}]", False),
        ("pipeline: [{name: Box, inner: {name: Note}}]", True),
        ("pipeline: [{name: Box, inner: {extends: lite, override: {Tokenizer: null}}}]", True),
        ("pipeline: [{name: Box, inner: [{name: Note, tiems: 2}]}]", False),
        ("override: {Box: {id: crate}, Note: null, custom: {any: 1}}", True),
        ("override: {Note: {tiems: 2}}", False),
        ("override: {Memoriser: {name: Note, times: 2}}", True),
        ("extend: lite", False),
    ],
)
def test_it_tells_right_configs_from_wrong(validator, text, is_valid):
    assert validator.is_valid(parse_yaml(text, "config.yml")) == is_valid


def test_it_has_every_key_of_a_config(validator):
    assert set(validator.schema["properties"]) == set(KEYS)


@pytest.mark.parametrize(
    ("flag", "path"), [("--schema", "docs/config.schema.json"), ("--markdown", "docs/components.md")]
)
def test_the_generated_docs_are_current(flag, path):
    is_current = cli("components", flag).stdout == (ROOT / path).read_text(encoding="utf-8")
    assert is_current, f"Run: nlupipe components {flag} > {path}"


@pytest.mark.parametrize("name", installed().components)
def test_each_built_in_describes_itself_and_its_options(name):
    kind = installed().components[name]
    assert kind.__doc__
    assert [option for option, field in kind.model_fields.items() if not field.description] == []
