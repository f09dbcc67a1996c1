import pytest

from nlupipe.io.tables import TEXT_HEADERS, MissingColumns, read_table

COLUMNS = {"text": TEXT_HEADERS}


def test_a_row_has_its_wanted_cells_its_line_and_the_other_columns(write_files):
    [row] = read_table(write_files({"a.csv": "Export\n\nWhen;User message\nnoon;hi\n"}) / "a.csv", COLUMNS, ["text"])
    assert (row.cells, row.location.line, row.others) == ({"text": "hi"}, 4, {"When": "noon"})


def test_a_sentence_that_ends_like_a_header_is_none(write_files):
    with pytest.raises(MissingColumns):
        read_table(write_files({"a.csv": "hello\nleave a message\nbye\n"}) / "a.csv", COLUMNS, ["text"])


def test_a_log_loses_only_the_rows_that_are_broken(write_files, caplog):
    path = write_files({"a.csv": 'id,text\n1,"hi, you"\n2,well, then\n3,"open\n4,bye\n'}) / "a.csv"
    rows = read_table(path, COLUMNS, ["text"], lenient=True)
    assert [(row.location.line, row.cells["text"]) for row in rows] == [(2, "hi, you"), (4, "open"), (5, "bye")]
    assert "a.csv:3: the row has 3 cells" in caplog.text
