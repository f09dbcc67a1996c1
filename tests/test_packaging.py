"""Real installs, into a folder and without the network."""

import json
import shutil
import zipfile

from hatchling.build import build_wheel

from nlupipe.core.registry import Registry
from nlupipe.testing import check_component
from tests.toys import ROOT, cli, in_scratch_folder, python, write  # noqa: F401

EXAMPLE = ROOT / "examples/sentiment_plugin"


def test_the_example_plugin_and_a_new_one_install_and_work_from_yaml():
    shutil.copytree(EXAMPLE, "example")
    cli("init", "--plugin", "spell-check")
    flags = ["--no-deps", "--no-index", "--no-build-isolation", "--disable-pip-version-check"]
    done = python("-m", "pip", "install", *flags, "--target", "site", "./example", "./spell-check")
    assert done.returncode == 0, done.stderr

    write("config.yml", "extends: example/config.yml\nadd: {name: SpellCheck}")
    done = python("-m", "nlupipe", "train", "-u", "example/data", path="site")
    assert done.returncode == 0, done.stderr
    done = python("-m", "nlupipe", "parse", "--json", "a wonderful courier", "the lamp is broken", path="site")
    glad, cross = map(json.loads, done.stdout.splitlines())
    assert glad["sentiment"] > 0.2 > -0.2 > cross["sentiment"]
    assert glad["unknown_words"] == ["a"]
    assert "came from 'nlupipe-sentiment'" in cli("parse", "hello").stderr


def test_the_example_plugin_is_short_and_conforms():
    source = EXAMPLE / "nlupipe_sentiment.py"
    assert len(source.read_text().splitlines()) < 30
    check_component(Registry([source]).components["Sentiment"], data=EXAMPLE / "data")


def test_the_wheel_holds_every_file_of_the_packages(tmp_path, monkeypatch):
    monkeypatch.chdir(ROOT)
    with zipfile.ZipFile(tmp_path / build_wheel(str(tmp_path))) as wheel:
        shipped = set(wheel.namelist())
    sources = {
        path.relative_to(package.parent).as_posix()
        for package in (ROOT / "nlupipe", ROOT / "plugins/nlupipe_plugins", ROOT / "pipelines/nlupipe_pipelines")
        for path in package.rglob("*.*")
        if path.is_file() and "__pycache__" not in path.parts
    }
    assert {"nlupipe/py.typed", "nlupipe/cli/templates/bot/data/nlu.yml"} <= sources <= shipped
