import gzip
import io
import json
import os
import pickle
import tarfile
from pathlib import Path
from random import Random

import numpy as np
import pytest

import nlupipe
from nlupipe.testing import sample_data
from tests.model.archives import damaged, pack, tar_of, unpack
from tests.toys import in_scratch_folder, problems, python, write  # noqa: F401

STEPS = ["Tokenizer", "NGramFeaturizer", "ExactMatch"]
MARKER = "open('ran', 'w').close()\n"


@pytest.fixture(scope="module")
def archive(tmp_path_factory):
    model = nlupipe.train(sample_data(), {"pipeline": [{"name": name} for name in STEPS]})
    return model.save(tmp_path_factory.mktemp("models") / "bot.tar.gz")


@pytest.fixture
def files(archive):
    return unpack(archive)


def refusal(path):
    problem = problems(nlupipe.load, path)[0]
    assert problem.startswith(f"{path}: ")
    return problem


def edited(files, name, **changes):
    return files | {name: json.dumps(json.loads(files[name]) | changes).encode()}


def file_named(files, ending):
    return next(name for name in files if name.endswith(ending))


def test_the_manifest_says_what_the_model_is(files):
    manifest = json.loads(files["nlupipe.json"])
    assert manifest["format_version"] == 2
    assert [step["name"] for step in manifest["pipeline"]] == STEPS
    assert manifest["info"]["plugins"] == dict.fromkeys(STEPS, "nlupipe")
    assert {Path(name).suffix for name in files} == {".json", ".npy"}


def test_a_repacked_model_loads(files):
    assert nlupipe.load(pack(files)).parse("hello").intent.name == "greet"


@pytest.mark.parametrize("length", [0, 1, 20, 700, -700, -9, -1])
def test_a_truncated_archive_is_refused(archive, length):
    Path("bad.tar.gz").write_bytes(archive.read_bytes()[:length])
    assert "damaged, cut short" in refusal("bad.tar.gz")


def test_a_changed_byte_is_noticed(files):
    content = gzip.compress(tar_of(files), 0).replace(b"good morning", b"good evening")
    Path("bad.tar.gz").write_bytes(content)
    assert "CRC" in refusal("bad.tar.gz")


def test_a_foreign_file_is_refused():
    assert "not an nlupipe model. If another tool made it" in refusal(pack({"metadata.json": b"{}"}))
    assert "no nlupipe model" in refusal(write("notes.txt", "hello"))
    assert "Run 'nlupipe train'" in refusal("nowhere")


def test_a_newer_format_asks_for_an_upgrade(files):
    problem = refusal(pack(edited(files, "nlupipe.json", format_version=3)))
    assert "format version 3, and this nlupipe reads up to 2. Upgrade" in problem


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("../outside", tarfile.REGTYPE),
        ("steps/../../outside", tarfile.REGTYPE),
        ("/outside", tarfile.REGTYPE),
        ("link", tarfile.SYMTYPE),
        ("link", tarfile.LNKTYPE),
        ("pipe", tarfile.FIFOTYPE),
    ],
)
def test_links_and_paths_that_lead_outside_are_refused(files, name, kind):
    member = tarfile.TarInfo(name)
    member.type, member.linkname = kind, "nlupipe.json"
    assert "is a link or lies outside the model" in refusal(pack(files, member))
    assert os.listdir() == ["bad.tar.gz"]


@pytest.mark.parametrize("name", ["marker.py:Step", "marker.Step"])
def test_a_name_in_the_archive_is_never_imported(files, name, monkeypatch):
    monkeypatch.syspath_prepend(write("marker.py", MARKER).resolve().parent)
    info = json.loads(files["nlupipe.json"])["info"] | {"plugins": {"Step": name[:-5]}}
    as_step = edited(files, file_named(files, "Tokenizer/state.json"), step={"name": name})
    as_nested = edited(
        files, file_named(files, "Pipeline/state.json"), step={"name": "Pipeline", "steps": [{"name": name}]}
    )
    assert "there is no component" in refusal(pack(as_step))
    assert "there is no component" in refusal(pack(as_nested))
    assert "needs the component Step" in refusal(pack(edited(files, "nlupipe.json", info=info)))
    assert not Path("ran").exists()


def test_a_pickle_in_the_archive_is_never_run(files):
    class Marker:
        def __reduce__(self):
            return exec, (MARKER,)

    array = io.BytesIO()
    np.save(array, np.array([Marker()]), allow_pickle=True)
    for content in (array.getvalue(), pickle.dumps(Marker())):
        assert "damaged" in refusal(pack(files | {file_named(files, ".npy"): content}))
    assert not Path("ran").exists()


def zeros_after(files, kind, gigabytes):
    """Gzip streams can be joined, so the gigabytes are never held here."""
    member = tarfile.TarInfo("zeros")
    member.type, member.size = kind, gigabytes * 2**30
    start = tar_of(files).rstrip(b"\0")
    start += bytes(-len(start) % 512) + member.tobuf(tarfile.GNU_FORMAT)
    Path("bad.tar.gz").write_bytes(gzip.compress(start) + gzip.compress(bytes(2**22)) * (gigabytes * 256))


def one_array_many_times(files):
    array = io.BytesIO()
    np.save(array, np.zeros(2**20))
    name = file_named(files, "Tokenizer/state.json")
    pack(edited(files, name, state=[{"\0file": "big.npy"}] * 10_000) | {"big.npy": array.getvalue()})


HUGE = {
    "a huge file": (lambda files: zeros_after(files, tarfile.REGTYPE, 2), "unpacks to over"),
    "a huge header": (lambda files: zeros_after(files, tarfile.XHDTYPE, 2), "unpacks to over"),
    "many files": (lambda files: pack(files | {str(n): b"" for n in range(10_000)}), "over 10,000 files"),
    "one array many times": (one_array_many_times, "damaged"),
    "deep JSON": (lambda files: pack(files | {"nlupipe.json": b"[" * 1_000_000}), "damaged"),
}


@pytest.mark.parametrize("case", HUGE)
def test_a_huge_archive_is_refused_under_a_cap_on_memory_and_time(files, case):
    make, cause = HUGE[case]
    make(files)
    done = python("-m", "nlupipe", "parse", "-m", "bad.tar.gz", "hello", capped=True)
    assert done.returncode == 2
    assert cause in done.stderr
    assert "MemoryError" not in done.stderr


def test_a_step_that_holds_itself_is_refused(files):
    name = file_named(files, "Pipeline/state.json")
    assert "damaged" in refusal(pack(edited(files, name, state={"steps": [{"\0file": name}]})))


@pytest.mark.parametrize(
    "header",
    [
        "{'descr': '<f4', 'shape': ((3,), ",
        "{'descr': '<,4', 'fortran_order': False, 'shape': (3,)}",
        "{'descr': '<f4', 'fortran_order': False, 'shape': (999999999999,)}",
    ],
    ids=["unclosed", "bad type", "huge shape"],
)
def test_an_array_with_a_broken_header_is_refused(files, header):
    content = b"\x93NUMPY\x01\x00" + len(header).to_bytes(2, "little") + header.encode() + bytes(12)
    assert "is no array of numbers" in refusal(pack(files | {file_named(files, ".npy"): content}))


def test_an_array_in_the_place_of_a_step_is_refused(files):
    reference = json.dumps({"\0file": file_named(files, ".npy")}).encode()
    assert "holds no step" in refusal(pack(files | {file_named(files, "Tokenizer/state.json"): reference}))


def test_any_damage_is_refused_or_harmless_to_the_loader(files):
    refused = 0
    for seed in range(200):
        Path("bad.tar.gz").write_bytes(damaged(files, Random(seed)))
        try:
            nlupipe.load("bad.tar.gz")
        except nlupipe.NlupipeError as error:
            refused += all(problem.location for problem in error.problems)
    assert refused > 120


def test_the_newest_model_of_a_folder_is_used_and_another_tools_passed_over(files):
    Path("models/nlupipe").mkdir(parents=True)
    for age, name in enumerate(["rasa.tar.gz", "nlupipe/a.tar.gz", "z.tar.gz"]):
        pack({"metadata.json": b"{}"} if name == "rasa.tar.gz" else files, path=f"models/{name}")
        os.utime(f"models/{name}", (0, 1000 - age))
    assert nlupipe.find_model("models") == Path("models/nlupipe/a.tar.gz")


@pytest.mark.parametrize("length", [0, 30])
def test_an_older_model_does_not_stand_in_for_a_damaged_one(archive, files, length):
    Path("models").mkdir()
    os.utime(pack(files, path="models/old.tar.gz"), (0, 0))
    Path("models/new.tar.gz").write_bytes(archive.read_bytes()[:length])
    assert problems(nlupipe.load, "models")[0].startswith("models/new.tar.gz: it is damaged")
