"""Components in a user's own files, and installed plugins with each of the hooks."""

import json
import pickle
import re
import sys
from pathlib import Path

import pytest

import nlupipe
from nlupipe.core.hooks import Hooks
from nlupipe.core.registry import Registry
from tests.toys import DATA, NLU, ROOT, SHOUT, cli, in_scratch_folder, problems, python, write  # noqa: F401


@pytest.fixture(autouse=True)
def forget_local_modules(tmp_path):
    yield
    for name, module in list(sys.modules.items()):
        if name.partition(".")[0] in ("addons", "shouting", "steps") and module:
            del sys.modules[name]


def config_with(name, folder="."):
    return write(f"{folder}/config.yml", f"pipeline:\n- name: {name}\n  marks: 2")


@pytest.mark.parametrize(
    ("name", "plugin"),
    [
        ("addons/shouting.py:Shout", "addons/shouting.py"),
        ("addons.shouting.Shout", "addons.shouting"),
        ("addons.shouting:Shout", "addons.shouting"),
        ("addons/steps.py:Shout", "addons/steps.py"),
    ],
)
def test_a_config_names_local_code_and_loading_needs_it_again(name, plugin):
    write("addons/shouting.py", SHOUT)
    write("addons/steps.py", "from shouting import Shout")
    write("data/nlu.yml", NLU)
    config_with(name)
    assert cli("train").exit_code == 0

    refused = cli("parse", "hi")
    assert refused.exit_code == 2
    assert f"needs the component Shout, which came from '{plugin}'" in refused.stderr
    assert f"'--plugin {plugin}'" in refused.stderr
    assert json.loads(cli("parse", "--json", "--plugin", plugin, "hi").stdout)["loud"] == "HI!!"


def test_local_code_is_found_from_the_config_and_leaves_the_import_path_alone():
    write("bot/shouting.py", SHOUT)
    before = list(sys.path)
    model = nlupipe.train(DATA, config_with("shouting.py:Shout", "bot"))
    assert pickle.loads(pickle.dumps(model)).parse("hi").extra == {"loud": "HI!!"}
    assert model.info.plugins == {"Shout": "bot/shouting.py"}
    assert sys.path == before


@pytest.mark.parametrize("name", ["Shout", "shouting.py:Shout", "shouting.Shout"])
def test_a_plugin_file_goes_with_any_name_for_its_class(name):
    model = nlupipe.train(DATA, config_with(name), plugins=[write("shouting.py", SHOUT)])
    assert nlupipe.load(model.save("bot.tar.gz"), ["shouting.py"]).parse("hi").extra == {"loud": "HI!!"}


@pytest.mark.parametrize(
    ("name", "code", "cause"),
    [
        ("gone.py:Shout", "", "there is no file gone.py."),
        ("steps.py", SHOUT, "'steps.py' is a file. Name the class in it too"),
        ("steps.py:Whisper", SHOUT, "steps.py has no class 'Whisper' that derives from nlupipe.Component."),
        ("steps.py:Shout", "class Shout: ...", "steps.py has no class 'Shout' that derives"),
        ("steps.py:Shout", "a = 1\nb = a / 0", "cannot import steps.py (line 2): ZeroDivisionError"),
        ("steps.py:Shout", "a = 1\ndef", "cannot import steps.py: SyntaxError: invalid syntax (steps.py, line 2)"),
        ("nowhere.Shout", "", "cannot import nowhere: ModuleNotFoundError"),
        ("steps.py:Tokenizer", SHOUT.replace("Shout", "Tokenizer"), "nlupipe and steps.py both offer a component"),
    ],
    ids=range(8),
)
def test_broken_local_code_is_reported_at_its_step(name, code, cause):
    write("steps.py", code)
    assert problems(nlupipe.load_config, config_with(name))[0].startswith(f"config.yml:2: {cause}")


@pytest.mark.parametrize(
    ("hook", "cause"),
    [
        ("def nlupipe_component(): return []", "no hook 'nlupipe_component'. Did you mean 'nlupipe_components'?"),
        ("def nlupipe_components(): return ['Shout']", "must return classes"),
        ("def nlupipe_observe(stage): ...", "stage"),
    ],
)
def test_a_miswritten_hook_is_an_error(hook, cause):
    write("steps.py", f"from nlupipe import hookimpl\n@hookimpl\n{hook}")
    assert cause in problems(Registry, ["steps.py"])[0]


def test_an_observer_that_is_not_installed_is_not_ignored_in_silence(caplog):
    Registry([write("steps.py", "from nlupipe import hookimpl\n@hookimpl\ndef nlupipe_observe(step): ...")])
    assert caplog.messages == ["steps.py is not installed, so its nlupipe_observe will not be called. Install it."]


def install(name, code):
    write(f"site/{name}.py", code)
    write(f"site/{name}-1.0.dist-info/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: 1.0\n")
    write(f"site/{name}-1.0.dist-info/entry_points.txt", f"[nlupipe]\n{name} = {name}\n")


def test_an_installed_plugin_offers_components_and_formats_and_observes_each_step():
    hooks = """
import sys
from nlupipe import ConfigFormat, DataFormat, Example, TrainingData, hookimpl

class Reversed(DataFormat):
    name = "reversed"

    def recognises(self, file, options):
        return file.suffix == ".csv"

    def read(self, file, options):
        return TrainingData([Example(*line.split(",")[::-1], location=at) for at, line in file.lines() if line])

class StepNames(ConfigFormat):
    def recognises(self, document, registry):
        return "steps" in document

    def translate(self, document, registry):
        return {"pipeline": [{"name": name} for name in document["steps"]]}

@hookimpl
def nlupipe_components():
    return [Shout]

@hookimpl
def nlupipe_formats():
    return [Reversed(), StepNames()]

@hookimpl
def nlupipe_observe(step, messages, seconds):
    print(step.id, messages[0].intent, seconds > 0, file=sys.stderr)

@hookimpl
def nlupipe_process(messages):
    raise AssertionError("Only the steps of a config process messages.")
"""
    install("everything", SHOUT + hooks)
    write("data/nlu.csv", "greet,hello\nleave,bye\n")
    write("config.yml", "steps: [Shout, ExactMatch]")
    assert python("-m", "nlupipe", "train", path="site").stderr == ""
    done = python("-m", "nlupipe", "parse", "--json", "bye", path="site")
    assert json.loads(done.stdout)["loud"] == "BYE!"
    assert done.stderr.splitlines() == ["Shout None True", "ExactMatch leave True"]
    assert "came from 'everything'. Install that package" in cli("parse", "bye").stderr


def test_a_broken_plugin_does_not_stop_a_bot_that_does_not_use_it():
    install("unimportable", "import a_library_that_is_gone")
    for hook in ("components", "formats"):
        install(f"bad_{hook}", f"from nlupipe import hookimpl\n@hookimpl\ndef nlupipe_{hook}(): import gone_too")
    write("data/nlu.yml", NLU)
    write("config.yml", "pipeline: [{name: ExactMatch}]")
    done = python("-m", "nlupipe", "train", path="site")
    assert done.returncode == 0
    left_out = re.findall(r"warning: the plugin (\w+) is left out", done.stderr)
    assert sorted(left_out) == ["bad_components", "bad_formats", "unimportable"]


@pytest.mark.parametrize("hook", [name for name in vars(Hooks) if not name.startswith("_")])
def test_each_hook_has_a_doc_section_and_a_test(hook):
    assert f"\n### `{hook}`\n" in (ROOT / "docs/plugins.md").read_text(encoding="utf-8")
    assert f"def {hook}(" in Path(__file__).read_text(encoding="utf-8")
