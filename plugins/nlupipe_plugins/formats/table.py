"""CSV, TSV and workbooks: a column of texts and a column of intents."""

from pathlib import Path

from nlupipe import DataFormat, Example, Location, NlupipeError, TrainingData
from nlupipe.data import DataFile, ReadOptions
from nlupipe.plugin import TABLE_SUFFIXES, Sheet, find_header, rows_below, warn, write_csv
from nlupipe_plugins.catalogs.reading import COLUMNS as CATALOGUE_COLUMNS
from nlupipe_plugins.formats.columns import example_columns
from nlupipe_plugins.formats.others import note_catalogue
from nlupipe_plugins.rasa.annotations import parse_annotations
from nlupipe_plugins.rasa.reading import report_mistake


class Table(DataFormat):
    """Examples in the rows of a table. Each sheet of a workbook is a table of its own."""

    name = "csv"
    suffixes = (".csv", ".tsv")

    def recognises(self, file: DataFile, options: ReadOptions) -> bool:
        """Every table, so that one which holds no examples is named. Any other text only if it has the columns."""
        if file.is_folder or file.suffix in TABLE_SUFFIXES:
            return not file.is_folder
        try:
            return (file.named or file.suffix == ".txt") and bool(example_columns(file.sheets[0], file, options))
        except NlupipeError:
            return False

    def read(self, file: DataFile, options: ReadOptions) -> TrainingData:
        """The examples of each sheet. One with no such columns is a warning, unless it is all that the user named."""
        data = TrainingData()
        unread = []
        for sheet in _sheets(file):
            try:
                header = example_columns(sheet, file, options)
            except NlupipeError as error:
                unread.append((sheet, error.problems[0]))
                continue
            if not (rows := rows_below(header, sheet, header.positions)):
                warn("the table has no rows below its header.", Location(sheet.name, header.line))
            for cells, location, _ in rows:
                data.examples += _example(cells["text"], cells["intent"], file, location)
        if file.named and len(unread) == len(file.sheets):
            raise NlupipeError([problem for _, problem in unread] or "the workbook is empty. Add examples to it.")
        for sheet, (cause, place) in unread:
            if _is_catalogue(sheet):
                note_catalogue(sheet.name)
            else:
                warn(f"left out, because {cause}", place)
        return data

    def write(self, data: TrainingData, path: Path) -> None:
        """Texts and intents, under the header `text,intent`."""
        rows = [(example.text, example.response_key or example.intent) for example in data.examples if example.intent]
        if unlabelled := len(data.examples) - len(rows):
            warn(f"csv cannot hold examples without an intent ({unlabelled:,}). They are left out.")
        write_csv(path, [("text", "intent"), *rows], "\t" if path.suffix.lower() == ".tsv" else ",")


def _sheets(file: DataFile) -> list[Sheet]:
    try:
        return file.sheets
    except NlupipeError as error:
        if file.named:
            raise
        warn(f"left out, because {error.problems[0].message}", file.at())
        return []


def _is_catalogue(sheet: Sheet) -> bool:
    header = find_header(sheet, CATALOGUE_COLUMNS, CATALOGUE_COLUMNS)
    return header is not None and len(header.positions) == len(CATALOGUE_COLUMNS)


def _example(text: str, intent: str, file: DataFile, location: Location) -> list[Example]:
    if not text:
        warn("the row has no text, and is left out.", location)
        return []
    if not intent:
        file.report(f'"{text:.60}" has no intent. Fill it in, or remove the row.', location)
        return []
    if "[" not in text and "]" not in text:
        return [Example(text, intent, location=location)]
    parsed = parse_annotations(text)
    for cause in (*parsed.errors, *parsed.mistakes):
        report_mistake(cause, file, location)
    # A table may hold real messages, in which a Markdown link or a spaced bracket is just text.
    text, entities = (parsed.text, parsed.entities) if parsed.is_clean else (text, ())
    return [Example(text, intent, entities, location=location)]
