import sys

from nlupipe.core.registry import Registry


def test_a_plugin_file_leaves_the_search_path_as_it_was(write_files, monkeypatch):
    folder = write_files({"steps.py": "from nlupipe import Component\nclass Mine(Component): ...\n"})
    monkeypatch.syspath_prepend(folder)
    before = list(sys.path)
    assert "Mine" in Registry([folder / "steps.py"]).components
    assert sys.path == before
