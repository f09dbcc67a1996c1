import random
from collections import Counter

import pytest
from hassil import parse_sentence, sample_expression

from nlupipe import Example, NlupipeError, TrainingData, load_config, load_data
from nlupipe.core.folds import assign_folds
from nlupipe.data import Annotation, Lookup, Template, save_data
from nlupipe.templates.expansion import MAX_EXAMPLES_A_TEMPLATE, expand_again, expand_templates

LOOKUPS = [Lookup(name, (name,)) for name in ("size", "item", "topping")]


def config(**settings):
    return load_config({"extends": "lite", **settings})


def made(*texts, rules=None, **settings):
    data = TrainingData(
        lookups=LOOKUPS,
        templates=[Template(text, "some") for text in texts],
        expansion_rules={name: Template(text) for name, text in (rules or {}).items()},
    )
    return expand_templates(data, config(**settings)).examples


def random_template(chance, depth=0):
    if depth == 2 or chance.random() < 0.3:
        return chance.choice(["on", "off", "lamp", "the", "all"])
    one, other = (random_template(chance, depth + 1) for _ in range(2))
    return chance.choice([f"({one}|{other})", f"{one} [{other}]", f"({one};{other})", f"lamp[s] {one} {other}"])


def test_every_example_is_a_sentence_that_hassil_would_make():
    chance = random.Random(0)
    for text in [random_template(chance) for _ in range(40)]:
        allowed = {" ".join(one.split()) for one in sample_expression(parse_sentence(text).expression)}
        assert set() < {example.text for example in made(text)} <= allowed, text


def test_a_huge_template_makes_few_examples_that_show_all_its_words():
    words = [f"w{number}" for number in range(300)]
    examples = made(" ".join(f"({'|'.join(words[at : at + 10])})" for at in range(0, 300, 10)))
    assert len(examples) <= MAX_EXAMPLES_A_TEMPLATE
    assert {word for example in examples for word in example.text.split()} == set(words)


def test_the_templates_of_an_intent_share_their_examples():
    assert len(made(*(f"t{number} [a] [b] [c] [d] [e]" for number in range(9)))) == 36


@pytest.mark.parametrize("language", ["en", "de", "es"])
@pytest.mark.parametrize("kind", ["time", "duration", "number", "amount-of-money", "ordinal", "email"])
def test_a_type_gives_values_in_the_bots_language(kind, language):
    examples = made("x {slot}", language=language, entities={"slot": {"type": kind}})
    assert len(examples) >= 3
    assert all(example.entities == (Annotation("slot", 2, len(example.text)),) for example in examples)


@pytest.mark.parametrize(
    ("text", "groups"),
    [
        ("{size} {item} and {size} {item} and {item}", "1 1 2 2 3"),
        ("{item} with {topping} and {topping} and {item} without {topping:without}", "1 1 1 2 2"),
        ("<line> and <line> with {topping}", "1 1 2 2 2"),
    ],
)
def test_the_parts_of_a_composite_get_the_group_of_their_line(text, groups):
    entities = {"line": {"parts": ["size", "item", "topping"]}}
    example, _ = made(text, "one {item}", rules={"line": "{size} {item}"}, entities=entities)
    assert [span.group for span in example.entities] == groups.split()


def test_leaving_out_an_optional_part_moves_no_other_part():
    examples = made("[{size}] {item} and {size} {item}", entities={"line": {"parts": ["size", "item"]}})
    assert {"".join(span.group for span in example.entities) for example in examples} == {"122", "1122"}


def test_a_templates_examples_share_a_fold():
    examples = made(*(f"t{number} [a] [b] [c]" for number in range(10)))
    folds = assign_folds(examples, 5, 0)
    assert Counter(fold for _, fold in {(one.template, fold) for one, fold in zip(examples, folds, strict=True)}) == (
        dict.fromkeys(range(5), 2)
    )


def test_a_fold_gets_no_value_that_only_its_test_rows_show():
    rome, oslo = (Example(f"to {city}", "fly", (Annotation("city", 3, 7),)) for city in ("Rome", "Oslo"))
    data = expand_templates(TrainingData([rome, oslo], templates=[Template("fly to {city}", "fly")]), config())
    fold = expand_again(data.with_examples(data.examples[1:]), config(), 0)
    assert [example.text for example in fold.examples] == ["to Oslo", "fly to Oslo"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("(dim|set the light", r"has no '\)' for the '\(' at column 1"),
        ("dim [the light)", r"has a '\)' at column 15 that closes nothing"),
        ("dim {item", "has no '}'"),
        ("dim {} now", "has empty brackets at column 5"),
        ("dim {items}", "has no values .* Did you mean 'item'"),
        ("dim {item|size}", "has a slot that is no name"),
        ("dim to {0..100:level}", r"Write \{level\}, and declare"),
        ('dim [hall]{"entity": "room"}', "holds an annotation"),
        ("dim the [hall](room)", "holds an annotation"),
        ("dim the [hall](room:front hall)", "holds an annotation"),
        ("dim <where>", "names <where>, which is no rule"),
        ("(a;b;c;d;e;f;g;h;i;j;k;l)", "over 5,000 words and slots"),
        ("(" * 50 + "a" + ")" * 50, "nested more than 20"),
    ],
)
def test_a_bad_template_gets_its_file_line_and_cause(write_files, text, cause):
    content = (
        f"nlu:\n- intent: dim\n  templates: |\n    - fine\n    - {text}\n- lookup: item\n  examples: |\n    - lamp\n"
    )
    with pytest.raises(NlupipeError, match=rf"a\.yml:5: .*{cause}"):
        expand_templates(load_data(write_files({"a.yml": content})), config())


def test_a_rule_cannot_repeat_itself():
    with pytest.raises(NlupipeError, match="leads back to <more>"):
        made("a <more>", rules={"more": "b [<more>]"})


@pytest.mark.parametrize("name", ["a.yml", "a.jsonl"])
def test_templates_are_saved_without_loss(tmp_path, name):
    data = TrainingData(
        [Example("hi", "greet")],
        templates=[Template("[<polite>] hello: you", "greet"), Template("{item} open", "faq", "faq/hours")],
        expansion_rules={"polite": Template("[oh] please")},
    )
    assert load_data(save_data(data, tmp_path / name)) == data
