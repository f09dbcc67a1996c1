import pytest

from nlupipe import NlupipeError
from nlupipe.plugin import CatalogEntry
from nlupipe_plugins.catalogs.reading import read_catalog
from tests.workbooks import workbook

SAME_CATALOGUE = {
    "clean.csv": "id,name,aliases\n007,Zürich,Zurigo|ZH\nNO,Oslo,\n",
    "excel.csv": "\ufeffOurs;;;\r\n\r\nLand;Name;ID;Aliases\r\nCH; Zürich ;007;Zurigo |ZH\r\n;;;\r\nN;Oslo;NO\r\n",
    "lines_in_a_cell.csv": 'id,name,aliases\n007,Zürich,"Zurigo\nZH"\nNO,Oslo,\n',
    "semicolons_in_a_cell.csv": "id,name,aliases\n007,Zürich,Zurigo; ZH\nNO,Oslo,\n",
    "commas_in_a_cell.csv": 'id,name,aliases\n007,Zürich,"Zurigo, ZH"\nNO,Oslo,\n',
    "numbered_columns.csv": "City ID,City name,Alias 1,Alias 2\n007,Zürich,Zurigo,ZH\nNO,Oslo\n",
    "repeated_columns.csv": "id,name,alias,alias\n007,Zürich,Zurigo,ZH\nNO,Oslo,,\n",
    "book.xlsx": workbook(Cities=[["id", "name", "aliases"], ["007", "Zürich", "Zurigo\nZH"], ["NO", "Oslo"]]),
    "tabs.tsv": "id\tname\tsynonyms\n007\tZürich\tZurigo|ZH\nNO\tOslo\t\n",
    "list.yml": "- {id: 007, name: Zürich, aliases: [Zurigo, ZH]}\n- {ID: NO, Name: Oslo, aliases: }\n",
    "headed.yaml": "cities:\n  - {id: 007, name: Zürich, aliases: Zurigo|ZH}\n  - {id: NO, name: Oslo}\n",
    "by_id.yml": "007: {name: Zürich, aliases: [Zurigo, ZH]}\nNO: Oslo\n",
    "lines.jsonl": '{"id": "007", "name": "Zürich", "aliases": ["Zurigo", "ZH"]}\n\n{"id": "NO", "name": "Oslo"}\n',
    "array.json": '[{"id": "007", "name": "Zürich", "aliases": "Zurigo|ZH"}, {"id": "NO", "name": "Oslo", "size": 1}]',
}


@pytest.mark.parametrize("name", SAME_CATALOGUE)
def test_each_format_gives_the_same_entries(write_files, name):
    path = write_files({name: SAME_CATALOGUE[name]}) / name
    assert [entry[:3] for entry in read_catalog(path)] == [("007", "Zürich", ("Zurigo", "ZH")), ("NO", "Oslo", ())]


def test_an_entry_keeps_its_other_columns(write_files):
    path = write_files({"c.csv": "ID,Name,Alias 1,Unit price\n1,Tea,Chai,2.50\n"}) / "c.csv"
    assert read_catalog(path)[0].columns == {"Unit price": "2.50"}


@pytest.mark.parametrize(
    ("rows", "aliases"),
    [
        ('1,Portland,"Portland, OR"', ("Portland, OR",)),
        ('1,Ada King,"King, Ada"', ("King, Ada",)),
        ('1,Gotham,"Metro, North|Sprawl"', ("Metro, North", "Sprawl")),
        ('1,Athens,"Athens, Atenas"\n2,Rome,"Roma, Rom"', ("Athens", "Atenas")),
    ],
)
def test_a_comma_stays_in_an_alias_where_it_qualifies_the_name(write_files, caplog, rows, aliases):
    assert read_catalog(write_files({"c.csv": f"id,name,aliases\n{rows}"}) / "c.csv")[0].aliases == aliases
    assert not caplog.text


def test_a_comma_that_could_be_either_is_pointed_out(write_files, caplog):
    read_catalog(write_files({"c.csv": 'id,name,aliases\n1,Paris,"Paris, Texas"'}) / "c.csv")
    assert 'c.csv:2: "Paris, Texas" is read as one alias' in caplog.text


def test_a_workbooks_numbers_are_ids_as_it_shows_them(write_files):
    path = write_files({"c.xlsx": workbook(Items=[["id", "name"], [7, 1975]])}) / "c.xlsx"
    assert read_catalog(path) == [CatalogEntry("7", "1975")]


def test_a_listed_name_is_its_own_id(write_files):
    assert read_catalog(write_files({"c.yml": "- Yes\n- 1975\n"}) / "c.yml") == [
        CatalogEntry("Yes", "Yes"),
        CatalogEntry("1975", "1975"),
    ]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("c.csv", "id,name\n1,Rome\n\n1,Oslo\n", "c.csv:4: the id '1' already stands on line 2, for 'Rome'"),
        ("c.csv", "code,name\n1,Rome\n", "c.csv:1: the table has no id column"),
        ("c.csv", "id,name\n,Rome\n2,\n", "c.csv:2: the entry has no id.*\n.*c.csv:3: the entry has no name"),
        ("c.csv", "id,name\n1,Washington, DC\n", "c.csv:2: the row has 3 cells"),
        ("c.csv", "id,name\n", "c.csv: the catalogue has no entries"),
        ("c.csv", f"id,name\n1,{'x' * 301}\n", "c.csv:2: a name is over the limit of 300"),
        ("c.csv", "id,name\n1,Zürich\n".encode("cp1252"), "c.csv:2: the file is not UTF-8"),
        ("c.xlsx", b"PK", "c.xlsx: .* Save it again as .xlsx"),
        ("c.yml", "- {id: 1, name: Rome}\n- {id: 1, name: Oslo}\n", "c.yml:2: the id '1' already stands on line 1"),
        ("c.yml", "- {id: 1, name: [Rome]}\n", "c.yml:1: the entry's 'name' must be text"),
        ("c.yml", "just words\n", "c.yml:1: a catalogue is a list of entries"),
        ("c.jsonl", '{"id": 1, "name": "Rome"}\n{"id": 2}\n', "c.jsonl:2: the entry has no name"),
        ("c.jsonl", '{"id": 1, "name": "Rome"}\n[2]\n', "c.jsonl:2: this is no entry"),
        ("c.jsonl", '\n{"id": 1,\n', "c.jsonl:2: broken JSON"),
    ],
)
def test_a_bad_catalogue_names_its_line(write_files, name, content, message):
    with pytest.raises(NlupipeError, match=message):
        read_catalog(write_files({name: content}) / name)
