import time

import nlupipe
from nlupipe import Example, TrainingData
from nlupipe.core.examples import sentence_hash
from nlupipe.review.labels import Labels, is_held_out
from nlupipe.review.project import Project
from nlupipe.review.retraining import Retraining


def test_a_threshold_that_rejects_too_much_is_offered_calibrated(project):
    config = project / "config.yml"
    config.write_text("extends: lite\noverride:\n  RejectGate: {threshold: 0.99}\n")
    labels = Labels(project / "data", project / "tests")
    live = [Example(f"cancel booking number {number}", "cancel") for number in range(200)]
    live += [Example(f"who won match {number}", "out_of_scope") for number in range(40)]
    labels.decide({sentence_hash(example.text): example for example in live if is_held_out(example.text)})
    bot = Project(labels, lambda: nlupipe.load_data(project / "data"), TrainingData, str(config), project / "models")
    retraining = Retraining(bot, nlupipe.load(project / "models"))
    retraining.start()
    while retraining.status["state"] == "running":
        time.sleep(0.02)

    [plain], [calibrated] = retraining.status["tests"], retraining.status["calibrated_tests"]
    assert plain["sentences"] == calibrated["sentences"] == len(labels.held_out.examples)
    assert plain["metrics"][0]["after"] < 0.3 < 0.9 < calibrated["metrics"][0]["after"]
    retraining.keep(calibrated=True)
    assert nlupipe.load(project / "models").parse("cancel booking number 999").intent.name == "cancel"
