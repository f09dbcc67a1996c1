import random

import pytest
from scipy.stats import binomtest
from seqeval.metrics import classification_report as span_report
from seqeval.metrics import f1_score as span_f1
from seqeval.metrics.sequence_labeling import get_entities
from sklearn.metrics import classification_report, f1_score, roc_auc_score

from nlupipe import Annotation, Example


def test_the_gate_counts_against_in_scope_rows_and_for_the_others(scored):
    summary = scored(
        [
            (("right", "a"), {"intent": "a"}),
            (("turned away", "a"), {"intent": "a", "rejected": True}),
            (("wrong", "b"), {"intent": "a"}),
            (("right too", "b"), {"intent": "b"}),
            (("rejected", "out_of_scope"), {"intent": "a", "rejected": True}),
            (("under its own name", "nlu_fallback"), {"intent": "out_of_scope"}),
            (("answered", "other"), {"intent": "b"}),
        ],
        out_of_scope="other",
    ).summary
    assert summary["intent_accuracy"] == 2 / 4
    assert summary["intent_accuracy_ungated"] == 3 / 4
    assert summary["intent_macro_f1"] == pytest.approx((1 / 2 + 2 / 3) / 2)
    assert summary["oos_recall"] == 2 / 3
    assert summary["all_rows_accuracy"] == 4 / 7


def test_what_the_data_cannot_tell_is_null(scored):
    trained_on = [Example("to Rome", "a", (Annotation("city", 3, 7),))]
    summary = scored([(("to Oslo", "a"), {"intent": "a", "entities": [("city", 3, 7)]})], trained_on).summary
    names = ["slot_f1", "frame_accuracy", "oos_recall", "oos_auroc", "value_accuracy", "response_accuracy"]
    assert [summary[name] for name in names] == [None] * 6
    assert list(summary["sentences"].values()) == ["right"]
    only_outside = scored([(("what", "out_of_scope"), {})]).summary
    assert (only_outside["intent_accuracy"], only_outside["oos_auroc"], only_outside["oos_recall"]) == (None, None, 1)


@pytest.mark.parametrize("seed", range(5))
def test_slot_f1_equals_seqevals(scored, seed):
    chance, tags = random.Random(seed), ["O", "O", "B-city", "I-city", "B-date", "I-date", "B-name"]
    gold = [chance.choices(tags, k=chance.randint(1, 9)) for _ in range(80)]
    found = [[tag if chance.random() < 0.8 else chance.choice(tags) for tag in row] for row in gold]

    def spans(row):
        return [(kind, 4 * first, 4 * last + 3) for kind, first, last in get_entities(row)]

    rows = [
        (
            (" ".join([f"{number:03}"] * len(row)), "a", tuple(Annotation(*span) for span in spans(row))),
            {"intent": "a", "entities": spans(answer)},
        )
        for number, (row, answer) in enumerate(zip(gold, found, strict=True))
    ]
    summary = scored(rows).summary
    assert summary["slot_f1"] == pytest.approx(span_f1(gold, found))
    assert summary["frame_accuracy"] == sum(spans(a) == spans(b) for a, b in zip(gold, found, strict=True)) / 80
    theirs = span_report(gold, found, output_dict=True)
    for kind, ours in summary["slots"].items():
        assert {key: ours[key] for key in theirs[kind]} == pytest.approx(theirs[kind])


@pytest.mark.parametrize("seed", range(3))
def test_intent_figures_equal_scikit_learns(scored, seed):
    chance = random.Random(seed)
    gold = chance.choices(["a", "b", "c", "d", "nlu_fallback"], k=200)
    found = [label if chance.random() < 0.6 else chance.choice(["a", "b", "z", "nlu_fallback"]) for label in gold]
    scores = [round(chance.random() * (0.7 if label == "nlu_fallback" else 1), 1) for label in gold]
    evaluation = scored([((str(n), gold[n]), {"intent": found[n], "in_scope": scores[n]}) for n in range(200)])
    inside = [pair for pair in zip(gold, found, strict=True) if pair[0] != "nlu_fallback"]
    macro = f1_score(*zip(*inside, strict=True), labels=list("abcd"), average="macro")
    assert evaluation.summary["intent_macro_f1"] == pytest.approx(macro)
    assert evaluation.summary["oos_auroc"] == pytest.approx(roc_auc_score([g != "nlu_fallback" for g in gold], scores))
    ours = evaluation.intent_confusions.report()
    for label, theirs in classification_report(gold, found, labels=sorted(set(gold)), output_dict=True).items():
        assert {key: ours[label][key] for key in theirs} == pytest.approx(theirs)


def test_a_wrong_role_is_an_error_but_a_type_that_no_data_annotates_is_not(scored):
    trained_on = [Example("on Monday", "a", (Annotation("day", 3, 9),))]
    to_rome = (Annotation("city", 3, 7, role="to"),)
    right = ("city", 3, 7, {"role": "to"})
    evaluation = scored(
        [
            (("to Rome 2", "a", to_rome), {"intent": "a", "entities": [right, ("number", 8, 9)]}),
            (("to Rome 3", "a", to_rome), {"intent": "a", "entities": [right, ("day", 8, 9)]}),
            (("to Rome 4", "a", to_rome), {"intent": "a", "entities": [("city", 3, 7, {"role": "from"})]}),
            (("to Rome 5", "out_of_scope"), {"entities": [right]}),
        ],
        trained_on,
    )
    assert [outcome.slots_right for outcome in evaluation.outcomes] == [True, False, False, True]
    assert evaluation.summary["slot_f1"] == pytest.approx(2 * 2 / (3 + 4))
    assert evaluation.summary["slots"]["city.to"]["confused_with"] == {"city.from": 1}


def test_intents_are_scored_as_sets_and_by_their_number(scored):
    summary = scored(
        [
            (("one", "a"), {"intent": "a"}),
            (("other order", "a+b"), {"intent": "b+a"}),
            (("one missing", "b+a"), {"intent": "a"}),
            (("three", "a+b+c"), {"intent": "c+a+b"}),
        ]
    ).summary
    assert summary["intent_accuracy"] == 3 / 4
    assert summary["intent_macro_f1"] == pytest.approx((1 + 4 / 5 + 1) / 3)
    breakdown = {count: (got["examples"], got["intent_accuracy"]) for count, got in summary["by_intent_count"].items()}
    assert breakdown == {"1": (1, 1), "2": (2, 0.5), "3": (1, 1)}
    assert summary["intents"]["a+b"]["support"] == 2


@pytest.mark.parametrize(
    ("stated", "found", "right"),
    [
        ("2", {"value": 2}, True),
        (2, {"value": 2.0}, True),
        ("12.50", {"value": 12.5}, True),
        ("3", {"value": 2}, False),
        ("01234", {"value": "1234"}, False),
        ("Rome", {"value": "rome"}, False),
        ("LIS", {"value": "Lisbon", "id": "LIS"}, True),
        (7200, {"value": 2, "additional_info": {"normalized": {"value": 7200}}}, True),
        ("2027-01-03", {"value": "2027-01-03T00:00:00.000+01:00"}, True),
        ("2027-01-02T23:00:00Z", {"value": "2027-01-03T00:00:00.000+01:00"}, True),
        ("2027-01-03T00:00:00Z", {"value": "2027-01-03T00:00:00.000+01:00"}, False),
        ({"from": "2027-01-03T15:00"}, {"value": {"from": "2027-01-03T15:00:00.000+01:00", "to": None}}, True),
        ({"from": "2027-01-03"}, {"value": {"from": "2027-01-03", "to": "2027-01-04"}}, False),
        ("soon", {"value": {"from": None}}, False),
    ],
)
def test_values(scored, stated, found, right):
    example = ("some text", "a", (Annotation("slot", 5, 9, stated), Annotation("no value stated", 0, 4)))
    assert scored([(example, {"entities": [("slot", 0, 9, found)]})]).summary["value_accuracy"] == right


def test_a_value_that_is_not_found_is_wrong(scored):
    assert scored([(("two", "a", (Annotation("guests", 0, 3, 2),)), {})]).summary["value_accuracy"] == 0


def test_stages_have_their_share_accuracy_and_time(scored):
    rows = [((f"easy {n}", "a"), {"intent": "a", "extra": {"stage": "linear"}}) for n in range(196)]
    rows += [((f"hard {n}", "a"), {"intent": "aaab"[n], "extra": {"stage": "joint"}}) for n in range(4)]
    stages = scored(rows[:1] + rows[-1:] + rows[1:-1]).summary["stages"]
    assert [(name, got["share"], got["accuracy"]) for name, got in stages.items()] == [
        ("linear", 0.98, 1),
        ("joint", 0.02, 0.75),
    ]
    assert all(got["milliseconds"] > 0 for got in stages.values())


def test_intervals_are_wilsons_and_narrow_with_more_rows(scored):
    def intervals(count):
        rows = [((str(n), "ab"[n % 2]), {"intent": "ab"[(n + (n % 5 == 0)) % 2]}) for n in range(count)]
        return scored(rows).summary["intervals"]

    few, many = intervals(20), intervals(500)
    assert few["intent_accuracy"] == pytest.approx(list(binomtest(16, 20).proportion_ci(method="wilson")), abs=1e-6)
    assert many["intent_macro_f1"] == pytest.approx(many["intent_accuracy"], abs=0.015)
    assert few["intent_macro_f1"][0] < many["intent_macro_f1"][0] < 0.8 < many["intent_macro_f1"][1]
    assert scored([(("x", "a"), {"intent": "a"})]).summary["intervals"]["intent_macro_f1"][0] < 0.5


@pytest.mark.parametrize(
    ("expected", "found", "right"),
    [
        ("1122", "2211", 4),
        ("1122", "bbaa", 4),
        ("1123", "1122", 3),
        ("1122", "1111", 2),
        ("1122", "1222", 3),
        ("1122", "1234", 2),
        ("112.", "221.", 4),
        ("112.", "2211", 3),
        ("1122", "....", 0),
        ("....", "111.", 4),
        ("111.", "....", 4),
        ("....", "1122", 0),
    ],
)
def test_groups_are_scored_by_how_they_divide_the_parts(scored, expected, found, right):
    annotations = tuple(
        Annotation("part", n, n + 1, group=group.strip(".") or None) for n, group in enumerate(expected)
    )
    entities = [("part", n, n + 1, {"group": group.strip(".") or None}) for n, group in enumerate(found)]
    evaluation = scored([(("wxyz", "a", annotations), {"intent": "a", "entities": entities})])
    assert (evaluation.summary["slot_f1"], evaluation.summary["frame_accuracy"]) == (right / 4, right == 4)
    assert evaluation.slot_confusions.report(unexpected_too=True)["micro avg"]["f1-score"] == right / 4
