import json
from dataclasses import replace

import pytest

from nlupipe import NlupipeError
from nlupipe.evaluation import Report
from nlupipe.evaluation.reports import ReportFolder
from nlupipe.evaluation.reports.folder import MANIFEST

MAIN_FILES = {"summary.json", "summary.md", "junit.xml", "report.html", "intent_report.json", MANIFEST}


@pytest.fixture
def evaluation(scored):
    return scored([(("hi", "a"), {"intent": "b"})])


def files(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*")}


def test_the_last_tests_files_go_and_the_users_stay(evaluation, tmp_path):
    Report([replace(evaluation, config=name) for name in ("one", "two")]).write(tmp_path, successes=True)
    own = {"notes.txt", "two/notes.txt", "old_report.json", "baseline.json"}
    for name in own:
        (tmp_path / name).write_bytes((tmp_path / "intent_report.json").read_bytes())
    with (tmp_path / "intent_errors.json").open("a") as edited:
        edited.write("checked on Monday")
    Report([evaluation]).write(tmp_path, plots=False, errors=False)
    assert files(tmp_path) == MAIN_FILES | own | {"two", "intent_errors.json"}
    ReportFolder(tmp_path).clear()
    assert files(tmp_path) == own | {"two", "intent_errors.json"}


@pytest.mark.parametrize("name", ["summary.md", "report.html", "junit.xml", "summary.json", "intent_report.json"])
def test_a_users_file_under_a_reports_name_is_replaced_only_by_force(evaluation, tmp_path, name):
    (tmp_path / name).write_text('{"mine": 1}')
    with pytest.raises(NlupipeError, match=f"{name}: it exists already"):
        Report([evaluation]).write(tmp_path, plots=False)
    assert files(tmp_path) == {name}
    Report([evaluation]).write(tmp_path, plots=False, force=True)
    assert "mine" not in (tmp_path / name).read_text(encoding="utf-8")


@pytest.mark.parametrize("manifest", [None, "", "[1]", '{"summary.md": 3, "": null, "a\\u0000": 1}'])
def test_reports_are_replaced_without_a_list_of_them(evaluation, tmp_path, manifest):
    Report([evaluation]).write(tmp_path, successes=True)
    (tmp_path / MANIFEST).unlink() if manifest is None else (tmp_path / MANIFEST).write_text(manifest)
    assert tmp_path / "report.html" in Report([evaluation]).write(tmp_path, successes=True)


def test_no_page_says_passed_after_a_stop_even_without_the_list(evaluation, tmp_path):
    Report([evaluation]).write(tmp_path, plots=False, errors=False)
    (tmp_path / MANIFEST).unlink()
    ReportFolder(tmp_path).clear()
    assert files(tmp_path) == {"intent_report.json"}, "which may be Rasa's"


def test_nothing_outside_the_folder_is_deleted(evaluation, tmp_path):
    for name in ("kept", "results"):
        Report([evaluation]).write(tmp_path / name, plots=False)
    before, listed = files(tmp_path / "kept"), json.loads((tmp_path / "kept" / MANIFEST).read_text())
    (tmp_path / "results" / MANIFEST).write_text(json.dumps({f"../kept/{name}": listed[name] for name in listed}))
    ReportFolder(tmp_path / "results").clear()
    assert files(tmp_path / "kept") == before
