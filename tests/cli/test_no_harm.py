"""No command replaces a user's file unasked, loses a model, or changes the default model in silence."""

import io
import os
import tarfile
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from pathlib import Path
from threading import Barrier

import pytest

import nlupipe
from nlupipe.model.folder import unused_name
from tests.toys import cli, in_scratch_folder, write  # noqa: F401

TRIPS = "".join(f"    - fly to [{city}](city)\n" for city in ("Oslo", "Rome", "Lima", "Bern", "Riga"))
CONFIG = "extends: lite\noverride: {CRFTagger: null}\nentities: {city: {catalog: cities.csv}}\n"


@pytest.fixture(autouse=True)
def bot(in_scratch_folder):  # noqa: F811
    write(
        "data/nlu.yml",
        f"nlu:\n- intent: greet\n  examples: |\n    - hi\n    - hello\n- intent: fly\n  examples: |\n{TRIPS}",
    )
    write("cities.csv", "id,name\n1,Oslo\n")
    write("config.yml", CONFIG)


def two_models():
    model = nlupipe.train("data", "config.yml")
    for age, name in enumerate(["v1", "v2"]):
        os.utime(model.save(f"models/{name}.tar.gz"), (1000 + age, 1000 + age))
    write("new.csv", "id,name\n7,Paris\n")


@pytest.mark.parametrize(
    ("command", "output"),
    [
        ("data split --out keep", "keep/test_data.yml"),
        ("data convert --out keep/all.jsonl", "keep/all.jsonl"),
        ("data mix --method random --size 5 --out keep", "keep/train.yml"),
        ("catalog city new.csv --out keep/other.tar.gz", "keep/other.tar.gz"),
        ("catalog city new.csv --out keep", "keep/v2.tar.gz"),
    ],
)
def test_a_file_is_replaced_only_with_force(command, output):
    if command.startswith("catalog"):
        two_models()
    mine = write(output, "my own work")
    refused = cli(*command.split())
    assert (refused.exit_code, "--force" in refused.stderr) == (2, True)
    assert (mine.read_text(), os.listdir("keep")) == ("my own work", [mine.name])
    assert cli(*command.split(), "--force").exit_code == 0
    assert mine.read_bytes() != b"my own work"


def test_the_same_split_may_run_again_but_not_another():
    statuses = [cli("data", "split", "--training-fraction", share).exit_code for share in (0.8, 0.8, 0.5)]
    assert statuses == [0, 0, 2]


def test_changing_an_older_model_leaves_the_default_and_a_copy_says_that_it_takes_over():
    two_models()
    assert cli("catalog", "city", "new.csv", "-m", "models/v1.tar.gz").stderr == ""
    assert nlupipe.load("models/v1.tar.gz").parse("fly to Paris").entities[0].id == "7"
    assert nlupipe.find_model("models").name == "v2.tar.gz"
    assert cli("catalog", "city", "new.csv").stderr == ""
    assert nlupipe.find_model("models").stat().st_mtime > 2000

    os.utime("models/v2.tar.gz", (1001, 1001))
    copied = cli("catalog", "city", "new.csv", "-m", "models/v1.tar.gz", "--out", "models/copy.tar.gz")
    assert "is used in place of models/v2.tar.gz" in copied.stderr


def test_trainings_of_the_same_second_each_keep_their_model(monkeypatch):
    class Frozen:
        now = staticmethod(lambda: datetime(2027, 3, 10))

    monkeypatch.setattr("nlupipe.cli.train.datetime", Frozen)
    for seed in (1, 2):
        assert cli("train", "--seed", seed).exit_code == 0
    assert sorted(nlupipe.load(path).info.seed for path in Path("models").iterdir()) == [1, 2]

    def claim(together):
        with unused_name(Path("models"), "nlu-20270310-000000") as path:
            together.wait(60)
            return path

    with ThreadPoolExecutor(4) as threads:
        claimed = set(threads.map(claim, [Barrier(4)] * 4))
    assert len(claimed) == 4 and not any(path.exists() for path in claimed)


def test_a_fixed_name_replaces_our_model_but_not_another_tools():
    assert [cli("train", "--fixed-model-name", "bot").exit_code for _ in range(2)] == [0, 0]
    with tarfile.open("models/rasa.tar.gz", "w:gz") as archive:
        archive.addfile(tarfile.TarInfo("metadata.json"), io.BytesIO())
    before = Path("models/rasa.tar.gz").read_bytes()
    assert "another tool's model" in cli("train", "--fixed-model-name", "rasa", "--force").stderr
    assert Path("models/rasa.tar.gz").read_bytes() == before


def test_a_dry_run_writes_nothing_and_has_rasas_exit_status():
    def status(*flags):
        return cli("train", "--dry-run", *flags).exit_code

    assert (status(), Path("models").exists()) == (1, False)
    assert "trained anew" in cli("train", "--finetune", "--epoch-fraction", 0.2).stderr
    assert (status(), status("--force"), status("--seed", 1), status("--finetune", "old.tar.gz")) == (0, 8, 1, 0)
    for name, more, expected in [
        ("cities.csv", "2,Rome\n", 1),
        ("config.yml", "timezone: Asia/Tokyo\n", 1),
        ("data/nlu.yml", "    - a flight please\n", 1),
        ("data/nlu.yml", "    - to [Paris(city)\n", 2),
        ("data/nlu.yml", "# A comment.\n", 0),
    ]:
        before = Path(name).read_text()
        write(name, before + more)
        assert status() == expected, more
        write(name, before)
    assert len(os.listdir("models")) == 1
