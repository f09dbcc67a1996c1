import pytest

from nlupipe import Example, NlupipeError, load_data
from nlupipe.data import ReadOptions
from tests.workbooks import open_document, workbook

ROWS = [Example("hi, you", "greet"), Example("bye; now", "leave")]


@pytest.mark.parametrize(
    "content",
    [
        'text,intent\n"hi, you",greet\nbye; now,leave\n',
        '\ufeffText;INTENT\r\nhi, you;greet\r\n"bye; now";leave\r\n',
        "label\tid\tsentence\ngreet\t1\thi, you\nleave\t2\tbye; now",
        'Our phrases,,\n\nUtterance, Intent Name,\n"hi, you", greet,\n,,\nbye; now ,leave,\n',
        'User messages,Label\n"hi, you",greet\nbye; now,leave\n',
        "Nr.\tFrage\tAbsicht\n1\thi, you\tgreet\n2\tbye; now\tleave\n",
        "sep=|\ntext|intent\nhi, you|greet\ntext|intent\nbye; now|leave\n",
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(write_files, content):
    assert load_data(write_files({"a.csv": content})).examples == ROWS


def test_other_headers_are_named_by_options(write_files):
    path = write_files({"a.csv": "Frage,Thema,label\nhallo,greet,x\n"}) / "a.csv"
    with pytest.raises(NlupipeError, match="--text-column"):
        load_data(path)
    assert load_data(path, ReadOptions(text_column="frage", intent_column="Thema")).examples == [
        Example("hallo", "greet")
    ]


def test_a_quote_in_tsv_may_be_just_text(write_files):
    data = load_data(write_files({"a.tsv": 'text\tintent\n"Dune" please\tplay\n'}))
    assert data.examples == [Example('"Dune" please', "play")]


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ('"two\nlines",a\nhi, you,greet\n', r"a\.csv:4: the row has 3 cells"),
        ('"never closed,a\nnext,b\n', r"a\.csv:2: broken quoting"),
        ('"large pizza,order\nhello,greet\nmake it 12",order\n', r"a\.csv:2: broken quoting .* takes in 3 rows"),
        ("fly to [Paris(city),fly\n", r"a\.csv:2: the annotation .* has no closing '\]'"),
        ("hello,\n", r'a\.csv:2: "hello" has no intent'),
    ],
)
def test_a_row_that_could_be_misread_is_refused(write_files, rows, message):
    with pytest.raises(NlupipeError, match=message):
        load_data(write_files({"a.csv": f"text,intent\n{rows}"}))


def test_two_stray_quotes_in_tsv_do_not_join_the_rows_between_them(write_files):
    data = load_data(write_files({"a.tsv": 'text\tintent\n"big one\torder\nhello\tgreet\na 9"\torder\n'}))
    assert [example.text for example in data.examples] == ['"big one', "hello", 'a 9"']


def test_a_quoted_text_may_hold_commas_and_line_breaks(write_files):
    data = load_data(write_files({"a.csv": 'text,intent\n"hi, you\nwell, then",greet\n'}))
    assert data.examples == [Example("hi, you\nwell, then", "greet")]


@pytest.mark.parametrize("name", ["a.csv", "a.txt"])
def test_a_table_with_no_header_is_read_where_its_labels_repeat(write_files, name):
    data = load_data(write_files({name: "pay;settle my bill\ngreet;hi\npay;I owe you, so let me pay\n"}))
    assert [example.intent for example in data.examples] == ["pay", "greet", "pay"]


@pytest.mark.parametrize("first_row", ["Dish,Course", "hello there,greet", "name,category"])
def test_a_table_that_may_be_something_else_is_named_with_the_flags(write_files, caplog, first_row):
    folder = write_files({"a.csv": f"{first_row}\nonion soup,starter\nleek soup,starter\n"})
    assert load_data(folder).examples == []
    assert "a.csv:1: left out" in caplog.text
    assert "--text-column" in caplog.text


def test_columns_are_named_by_number_and_other_files_keep_their_headers(write_files):
    folder = write_files({"a.csv": "x,greet,hi\ny,leave,bye\n", "b.csv": "text,intent\nyes,affirm\n"})
    data = load_data(folder, ReadOptions(text_column="3", intent_column="2"))
    assert data.examples == [Example("hi", "greet"), Example("bye", "leave"), Example("yes", "affirm")]


def test_a_workbook_gives_the_examples_of_each_visible_sheet_and_names_the_others(write_files, caplog):
    book = workbook(
        Main=[["Our phrases"], [], ["Intent", "Text"], ["fly", "to [Rome](city)"], [None, 747]],
        More=[[None, "text", "intent"], [None, "hi", "greet"]],
        Old=[["text", "intent"], ["gone", "old"]],
        Notes=[["ask the team"]],
        merged=["A4:A5"],
        hidden=["Old"],
    )
    examples = load_data(write_files({"a.xlsx": book})).examples
    assert [(one.text, one.intent) for one in examples] == [("to Rome", "fly"), ("747", "fly"), ("hi", "greet")]
    assert examples[0].entities[0].entity == "city"
    assert str(examples[1].location).endswith("a.xlsx[Main]:5")
    assert "a.xlsx[Notes]: left out" in caplog.text


@pytest.mark.parametrize("written", ['"card"', "'card'", " card ", "“card”", '"card":"VISA"'])
def test_quotes_around_an_entitys_name_are_no_part_of_it(write_files, written):
    [example] = load_data(write_files({"a.tsv": f"text\tintent\nby [visa]({written})\tpay\n"})).examples
    assert (example.entities[0].entity, example.entities[0].value) == ("card", "VISA" if ":" in written else None)


def test_a_header_with_no_rows_and_a_label_with_a_stray_full_stop_are_pointed_out(write_files, caplog):
    load_data(write_files({"a.csv": "text,intent\n", "b.csv": "text,intent\nhi,greet\nhello,greet.\n"}))
    assert "a.csv:1: the table has no rows" in caplog.text
    assert "b.csv:3: 'greet.' and 'greet' are two intents" in caplog.text


def test_a_workbook_of_libreoffice_is_read(write_files):
    assert load_data(write_files({"a.ods": open_document([["text", "intent"], ["hi", "greet"]])})).examples == [
        Example("hi", "greet")
    ]
