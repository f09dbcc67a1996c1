import json
import zipfile
from pathlib import Path

import pytest

from nlupipe import NlupipeError, load_data
from nlupipe.data import ReadOptions


def table(*texts):
    return "text,intent\n" + "".join(f"{text},some\n" for text in texts)


def texts(source, **options):
    return [example.text for example in load_data(source, ReadOptions(**options)).examples]


def test_a_folder_gives_every_format_in_it_and_names_what_may_hold_examples(write_files, caplog):
    folder = write_files(
        {
            "a.yml": "nlu:\n- intent: a\n  examples: |\n    - one\n",
            "deep/b.md": "## intent:b\n- two\n",
            "deep/c.json": '{"rasa_nlu_data": {"common_examples": [{"text": "three", "intent": "c"}]}}',
            "d.csv": table("four"),
            "stories.yml": "stories:\n- story: a\n  story: not even valid\n",
            "stories.md": "## happy\n* greet\n  - utter_greet\n",
            "cities.csv": "id,name\nLIS,Lisbon\n",
            "cities.txt": "Lisbon\nPorto\n",
            "towns.txt": "Faro\nBraga\n",
            "towns.yml": "nlu:\n- lookup: town\n  examples: |\n    - towns.txt\n",
            "airports.yml": "- {id: LIS, name: Lisbon}\n",
            "phrases.yml": "greet:\n- hello\n",
            "phrases.json": '{"greet": ["hello"]}',
            "phrases.docx": b"PK\3\4",
            "README.md": "Our data.",
            "logo.png": b"\x89PNG\0\0\xff",
            ".ipynb_checkpoints/d.csv": table("hidden"),
        }
    )
    assert sorted(texts(folder)) == ["four", "one", "three", "two"]
    warned = [record.problem.location.file for record in caplog.records if record.levelname == "WARNING"]
    assert [Path(file).name for file in warned] == ["cities.txt", "phrases.docx", "phrases.json", "phrases.yml"]


def test_a_rasa_projects_other_data_and_its_reports_are_not_trained_on(write_files):
    files = {
        "domain.yml": "intents: [some]",
        "data/more.csv": table("one"),
        "data/faq.csv": "question,category\nwhy,billing\n",
        "data/faq.json": '[{"question": "how", "category": "billing"}]',
        "results/intent_errors.json": '[{"text": "unseen", "intent": "some", "intent_prediction": {}}]',
    }
    folder = write_files(files)
    assert texts(folder) == ["one"]
    assert texts([folder / "data/faq.csv", folder / "data/faq.json"]) == ["why", "how"]


@pytest.mark.parametrize(
    ("intents", "warns"),
    [
        ("{greet: [hello you]}", True),
        ("[{name: greet, examples: hello you}]", True),
        ("{Greet: {data: [{sentences: [hello you]}]}}", True),
        ("[some, {greet: {use_entities: [name], triggers: wave}}, {bye: {ignore_entities: []}}]", False),
    ],
)
def test_the_sentences_of_another_tool_are_not_taken_for_a_domain(write_files, caplog, intents, warns):
    assert texts(write_files({"a.csv": table("one"), "b.yml": f"intents: {intents}"})) == ["one"]
    assert ("b.yml:1: the sentences under 'intents' are left out" in caplog.text) == warns


def test_a_named_file_is_told_by_its_content(write_files):
    folder = write_files({"a.txt": "Utterance\tLabel\none\ta\n", "b.json": '{"text": "two", "intent": "b"}\n'})
    assert texts([folder / "a.txt", folder / "b.json"]) == ["one", "two"]


def test_the_problems_of_all_files_are_listed_at_once(write_files):
    folder = write_files(
        {
            "a.yml": "nlu:\n- intent: a\n  examples: |\n    - [Paris(city)\n    - fine\n    - [Rome](city\n",
            "b.jsonl": '{"text": "one", "intent": "a"}\n{"text": \n',
            "notes.txt": "nothing to learn here",
        }
    )
    with pytest.raises(NlupipeError) as raised:
        load_data([folder, folder / "notes.txt", folder / "gone.yml"])
    places = [str(problem.location).removeprefix(f"{folder}/") for problem in raised.value.problems]
    assert places == ["a.yml:4", "a.yml:6", "b.jsonl:2", "notes.txt", "gone.yml"]
    assert "no format reads this file" in str(raised.value)


def test_a_file_that_is_reached_twice_is_read_once(write_files):
    folder = write_files({"a.csv": table("one")})
    (folder / "loop").symlink_to(folder)
    assert texts([folder, folder / "a.csv"]) == ["one"]


@pytest.mark.parametrize(
    ("train", "test"),
    [("train.csv", "test.csv"), ("bot_train.csv", "bot_test.csv"), ("Training/a.csv", "Test/a.csv")],
)
def test_the_parts_of_a_folder_are_never_mixed(write_files, train, test):
    folder = write_files({train: table("seen"), test: table("unseen")})
    assert texts(folder) == ["seen"]
    assert texts(folder, split="test") == ["unseen"]
    assert texts(folder / test) == ["unseen"]
    with pytest.raises(NlupipeError, match="no dev part"):
        texts(folder, split="dev")


def test_a_sample_of_a_part_is_left_out(write_files):
    clinc = json.dumps({"train": [["seen", "a"]], "test": [["unseen", "a"]], "oos_test": [["other", "oos"]]})
    folder = write_files({"full.json": clinc, "train_10/seq.in": "seen\n", "train_10/label": "a\n"})
    assert texts(folder) == ["seen"]
    examples = load_data(folder, ReadOptions("test")).examples
    assert [(example.text, example.intent) for example in examples] == [("unseen", "a"), ("other", "out_of_scope")]


def test_topics_that_sound_like_parts_are_all_read(write_files):
    folder = write_files({"train_tickets.csv": table("rail"), "test_drive.csv": table("car")})
    assert sorted(texts(folder)) == ["car", "rail"]


def test_text_in_another_encoding_is_named_with_its_line(write_files, caplog):
    folder = write_files({"a.csv": table("one", "café").encode("cp1252"), "b/b.csv": table("two").encode("utf-16")})
    with pytest.raises(NlupipeError, match=r"a\.csv:3: the file is not UTF-8"):
        load_data(folder)
    assert "b.csv: left out, because the file is not UTF-8" in caplog.text


def test_intents_that_look_alike_are_one_and_letter_case_is_pointed_out(write_files, caplog):
    lines = [json.dumps({"text": "a", "intent": intent}) for intent in ("café", " cafe\u0301 ", "Café")]
    data = load_data(write_files({"a.jsonl": "\n".join(lines)}))
    assert [example.intent for example in data.examples] == ["café", "café", "Café"]
    assert "a.jsonl:3: 'Café' and 'café' are two intents" in caplog.text


def pack(path, members):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return path


def test_a_named_zip_is_read_in_memory_and_a_backup_in_a_folder_is_not(tmp_path):
    archive = pack(tmp_path / "backup.zip", {"data/a.csv": table("one"), "../b.csv": table("two")})
    assert texts(archive) == ["one"]
    assert texts(tmp_path) == []
    assert [path.name for path in tmp_path.iterdir()] == ["backup.zip"]


def test_a_zip_that_unpacks_to_too_much_is_refused(tmp_path):
    content = bytearray(pack(tmp_path / "a.zip", {"a.csv": table("one")}).read_bytes())
    size_field = content.index(b"PK\x01\x02") + 24
    content[size_field : size_field + 4] = (2**30).to_bytes(4, "little")
    (tmp_path / "a.zip").write_bytes(content)
    with pytest.raises(NlupipeError, match="256 MB"):
        load_data(tmp_path / "a.zip")


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.zip", b"PK\x03\x04 cut short", "cannot read the zip"),
        ("a.json", '{"rasa_nlu_data": ' + "[" * 100_000, "nested more than 100"),
        ("a.jsonl", '{"text": ' + '{"a": ' * 100_000, "nested more than 100"),
        ("a.yml", "nlu: " + "[" * 100_000, "nest"),
        ("a.jsonl", '{"text": "a", "intent": "b", "intent": "c"}', "stands twice"),
        ("a.json", '// ours\n{"rasa_nlu_data": {}}', r"a\.json:1: broken JSON"),
        ("a/" * 60 + "a.csv", table("one"), "nested more than 50"),
    ],
    ids=range(7),
)
def test_broken_and_oversized_structure_is_refused(write_files, name, content, message):
    with pytest.raises(NlupipeError, match=message):
        load_data(write_files({name: content}) / name.split("/")[0])


@pytest.mark.parametrize("name", ["more.yml", "more.json", "more.jsonl", "more.csv", "more.md"])
def test_a_file_that_git_lfs_has_not_fetched_is_named(write_files, caplog, name):
    pointer = f"version https://git-lfs.github.com/spec/v1\noid sha256:{'0' * 64}\nsize 4096\n"
    folder = write_files({"a.csv": "text,intent\nhi,greet\n", name: pointer})
    assert len(load_data(folder).examples) == 1
    assert f"{name}: left out, because the file is only a Git LFS pointer" in caplog.text
    with pytest.raises(NlupipeError, match="git lfs pull"):
        load_data(folder / name)
