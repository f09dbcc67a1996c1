import nlupipe
from nlupipe import Annotation, Component, Example, Location, Problem, TrainingData
from tests.toys import DATA, EXACT, TOYS, in_scratch_folder, problems, train, write  # noqa: F401


class Fussy(Component):
    entity_keys = {"colour"}

    def check(self, data, settings):
        yield Problem(f"it wants more than {len(data.examples)} examples.")

    def fit(self, training) -> int:
        raise AssertionError("Training must not start.")


def refusals(text, data=DATA):
    return problems(nlupipe.train, data, write("config.yml", text), plugins=[*TOYS, Fussy])


def test_a_missing_requirement_names_the_step_and_what_provides_it():
    (problem,) = refusals("pipeline:\n- name: Note\n- name: NGramFeaturizer\n- name: Tokenizer")
    assert problem.startswith("config.yml:3: NGramFeaturizer requires 'tokens', which no earlier step provides.")
    assert "Tokenizer" in problem.partition("before it:")[2]


def test_nested_steps_are_wired_to_the_steps_around_them():
    (problem,) = refusals("pipeline:\n- name: Box\n  inner: {name: NGramFeaturizer}")
    assert problem.startswith("config.yml:2: Box requires 'tokens'")
    write("config.yml", "pipeline:\n- name: Tokenizer\n- name: Box\n  inner: {name: NGramFeaturizer}")
    explanation = nlupipe.train(DATA, "config.yml", plugins=TOYS).parse("hello", explain=True).explanation
    assert "sparse features" in explanation[-1].added[0]


def test_a_key_of_an_entity_that_no_step_reads_is_an_error():
    found = refusals(f"{EXACT}entities:\n  car:\n    colour: red")
    assert found == ["config.yml:6: no step reads the key 'colour' of the entity 'car'. Add Fussy to the pipeline."]
    assert "Did you mean 'colour'?" in refusals("pipeline: [{name: Fussy}]\nentities: {car: {color: red}}")[0]


def test_a_problem_of_an_overridden_step_points_to_the_override():
    write("base.yml", "pipeline: [{name: Fussy}]")
    assert refusals("extends: base.yml") == ["base.yml:1: it wants more than 10 examples."]
    assert refusals("extends: base.yml\noverride:\n  Fussy: {id: picky}")[0].startswith("config.yml:3: ")


def test_no_data_and_no_steps_are_errors():
    assert "holds no examples" in refusals(EXACT, TrainingData())[0]
    write("base.yml", "pipeline: [{name: Note}]")
    assert "has no steps" in refusals("extends: base.yml\noverride: {Note: null}")[0]


def test_wiring_steps_and_data_are_all_reported_before_any_training():
    data = TrainingData(
        [
            Example("x" * 10_001, "long", location=Location("nlu.yml", 3)),
            Example("to Rome", "go", (Annotation("city", 3, 9),), location=Location("nlu.yml", 4)),
        ]
    )
    found = refusals("pipeline:\n- name: Box\n  inner:\n  - name: Fussy\n- name: NGramFeaturizer", data)
    assert [problem.partition(": ")[0] for problem in found] == [
        "config.yml:5",
        "nlu.yml:3",
        "nlu.yml:4",
        "config.yml:4",
    ]


def test_a_sentence_under_two_intents_is_a_warning_with_both_lines(caplog):
    data = write("nlu.yml", "nlu:\n- intent: a\n  examples: |\n    - Fine\n- intent: b\n  examples: |\n    - fine!\n")
    assert train({"name": "Memoriser"}, data=data).info.intents == ["a", "b"]
    assert caplog.messages == [
        "nlu.yml:7: \"fine!\" is an example of 'b' here and of 'a' at nlu.yml:4. Keep it under one intent."
    ]


def test_many_conflicts_are_counted_and_not_all_listed(caplog):
    train({"name": "Memoriser"}, data=TrainingData([Example(f"text {n}", label) for n in range(25) for label in "ab"]))
    assert len(caplog.messages) == 11
    assert caplog.messages[-1].startswith("15 more sentences")
