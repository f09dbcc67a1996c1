import pytest
from scipy.stats import binomtest

from nlupipe import Annotation, NlupipeError
from nlupipe.evaluation import Comparison, QualityChecks, compare


@pytest.fixture
def wrong_on(scored):
    """A hundred sentences, of which those with these numbers get a wrong intent."""
    return lambda *numbers: scored([((f"text {n}", "a"), {"intent": "ab"[n in numbers]}) for n in range(100)])


def test_what_was_fixed_and_what_broke(wrong_on):
    comparison = compare(wrong_on(1, 2, 3), wrong_on(3, 4))
    assert list(comparison.lines(1)) == [
        "Broken:",
        '  test.yml:5: "text 4": expected a, but got b',
        "Fixed:",
        '  test.yml:2: "text 1": right, as a',
        "  ... and 1 more",
    ]
    assert comparison.conclusion.startswith("2 fixed and 1 broken, of 100 sentences. Chance can explain")
    assert "The gain is more than chance (p = 0.031)" in compare(wrong_on(*range(6)), wrong_on()).conclusion
    assert "The fall is more than chance" in compare(wrong_on(), wrong_on(*range(6))).conclusion


@pytest.mark.parametrize(("fixed", "broken"), [(0, 1), (5, 0), (7, 7), (9, 31), (2100, 2000), (0, 5000)])
def test_the_p_value_is_scipys(fixed, broken):
    comparison = Comparison(10_000, [None] * fixed, [None] * broken)
    assert comparison.p_value == pytest.approx(binomtest(fixed, fixed + broken).pvalue)


def test_a_slot_counts_and_a_repeated_sentence_counts_once(scored):
    example = ("to Rome", "a", (Annotation("city", 3, 7),))
    before = scored([(example, {"intent": "a", "entities": [("city", 3, 7)]})] * 10)
    comparison = compare(before, scored([(example, {"intent": "a"})] * 10))
    assert (comparison.sentences, len(comparison.broken), comparison.significant) == (1, 1, False)
    with pytest.raises(NlupipeError, match="share no sentence"):
        compare(before, scored([(("other", "a"), {})]))


@pytest.mark.parametrize(("broken", "passed"), [(range(20, 24), True), (range(20, 32), False)])
def test_only_a_fall_that_chance_does_not_explain_fails(wrong_on, broken, passed):
    baseline, now = wrong_on(*range(20)).summary, wrong_on(*range(1, 20), *broken)
    assert not QualityChecks(baseline=baseline).check(now)[0].passed
    checks = QualityChecks(baseline=baseline, significant_only=True)
    assert {result.passed for result in checks.check(now)} == {passed}
    assert [outcome.example.text for outcome in checks.since_baseline(now).fixed] == ["text 0"]


@pytest.mark.parametrize(("earlier", "passed"), [(0.85, True), (0.9, False)])
def test_a_baseline_without_sentences_is_judged_by_the_interval(wrong_on, earlier, passed):
    checks = QualityChecks(baseline={"intent_accuracy": earlier}, significant_only=True)
    [result] = checks.check(wrong_on(*range(20)))
    assert (result.passed, "95% interval is 0.7112 to 0.8666" in result.message) == (passed, True)


def test_a_baseline_line_states_the_tolerance(wrong_on):
    [result] = QualityChecks(baseline={"intent_accuracy": 1}, tolerance=0.02).check(wrong_on(1))
    assert result.message == "intent_accuracy is 0.9900, against the baseline's 1.0000 less the tolerance of 0.02."
