import pytest

from nlupipe import Example, NlupipeError
from nlupipe.evaluation import QualityChecks, read_baseline


@pytest.fixture
def answering(scored):
    """Five sentences of the intents a, a, b, b and b, answered with these letters."""
    return lambda letters: scored(
        [((f"text {n}", gold), {"intent": got}) for n, (gold, got) in enumerate(zip("aabbb", letters, strict=True), 1)]
    )


def test_a_minimum_passes_at_its_value_and_names_the_sentences_below_it(answering):
    evaluation = answering("aabba")
    assert QualityChecks({"intent_accuracy": 0.8}).check(evaluation)[0].passed
    [result] = QualityChecks({"intent_accuracy": 0.81}).check(evaluation)
    assert (result.status, result.message) == ("failed", "intent_accuracy is 0.8000, below the minimum of 0.81.")
    assert result.details == ["Wrong: b (1)", '  test.yml:5: "text 5": expected b, but got a']


def test_a_baseline_names_only_what_fell(answering):
    baseline, worse = answering("aabba").summary, answering("babba")
    assert all(result.passed for result in QualityChecks(baseline=baseline).check(answering("aabba")))
    assert all(result.passed for result in QualityChecks(baseline=baseline, tolerance=0.22).check(worse))
    result = QualityChecks(baseline=baseline).check(worse)[0]
    assert result.message == "intent_accuracy is 0.6000, below the baseline's 0.8000."
    assert result.details == [
        "intent a: F1 fell from 0.80 to 0.50",
        "intent b: F1 fell from 0.80 to 0.67",
        "Newly wrong: a (1)",
        '  test.yml:1: "text 1": expected a, but got b',
    ]


def test_a_baseline_may_be_written_by_hand(answering):
    results = QualityChecks(baseline={"intent_accuracy": 0.9, "intents": [], "sentences": 3}).check(answering("aabba"))
    assert [result.status for result in results] == ["failed"]


@pytest.mark.parametrize("checks", [QualityChecks({"slot_f1": 0}), QualityChecks(baseline={"slot_f1": 0.5})])
def test_a_metric_that_the_data_cannot_give_is_an_error(answering, checks):
    [result] = checks.check(answering("aabbb"))
    assert result.status == "error"
    assert "lacks annotated entities" in result.message


@pytest.mark.parametrize(("seen", "status"), [(2, "passed"), (3, "error")])
def test_a_check_on_mostly_seen_sentences_is_an_error(scored, seen, status):
    rows = [((f"text {n}", "a"), {"intent": "a"}) for n in range(4)]
    evaluation = scored(rows, [Example(f"Text {n}.", "a") for n in range(seen)])
    [result] = QualityChecks({"intent_accuracy": 0.5}).check(evaluation)
    assert result.status == status
    assert ("--cross-validation" in result.message) == (status == "error")
    assert QualityChecks().check(evaluation) == []


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"minimums": {"intent_acuracy": 0.5}}, "Did you mean 'intent_accuracy'"),
        ({"minimums": {"slot_f1": 90}}, "fraction from 0 to 1"),
        ({"minimums": {"slot_f1": float("nan")}}, "fraction from 0 to 1"),
        ({"tolerance": 2}, "tolerance cannot be 2"),
    ],
)
def test_checks_that_make_no_sense(options, cause):
    with pytest.raises(NlupipeError, match=cause):
        QualityChecks(**options)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('{\n"slot_f1": ', "summary.json:2: the baseline is not JSON"),
        ("[" * 100_000, "not JSON"),
        ("[]", "holds no metric"),
        ('{"accuracy": 0.9}', "holds no metric"),
        ('{"slot_f1": "high"}', "slot_f1 is not a fraction"),
        ('{"slot_f1": NaN}', "slot_f1 is not a fraction"),
    ],
    ids=lambda value: value[:20],
)
def test_bad_baselines(write_files, content, cause):
    with pytest.raises(NlupipeError, match=cause):
        read_baseline(write_files({"summary.json": content}))
