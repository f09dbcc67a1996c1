"""CSV and TSV: a column of texts and a column of intents."""

from pathlib import Path

from nlupipe import DataFormat, Example, NlupipeError, TrainingData
from nlupipe.data import DataFile, ReadOptions
from nlupipe.plugin import warn, write_csv
from nlupipe_plugins.formats.columns import wanted_keys
from nlupipe_plugins.rasa.annotations import parse_annotations
from nlupipe_plugins.reading.tables import find_header, read_table


class Table(DataFormat):
    name = "csv"
    suffixes = (".csv", ".tsv")

    def recognises(self, file: DataFile, options: ReadOptions) -> bool:
        if file.named and file.suffix in self.suffixes:
            return True
        if not file.named and file.suffix not in (*self.suffixes, ".txt", ".tab"):
            return False
        columns = wanted_keys(file, options)
        header = find_header(file.head.replace("\r\n", "\n").replace("\r", "\n"), columns, columns)
        if header and len(header.positions) == 1 and len(header.cells) > 1 and not file.named:
            [missing] = columns.keys() - header.positions.keys()
            if missing == "intent" or header.cells[header.positions["intent"]].lower().startswith("intent"):
                warn(f"left out: it has no {missing} column. Name one with --{missing}-column.", file.at(header.line))
        return header is not None and len(header.positions) == len(columns)

    def read(self, file: DataFile, options: ReadOptions) -> TrainingData:
        columns = wanted_keys(file, options)
        header = find_header(file.text, columns, columns)
        if missing := [name for name in columns if header is None or name not in header.positions]:
            raise NlupipeError(
                f"the table has no header with {' and '.join(repr(columns[name][0]) for name in missing)}. "
                f"Add one, or name the columns with {' and '.join(f'--{name}-column' for name in missing)}.",
                file.at(header.line if header else 1),
            )
        data = TrainingData()
        for cells, location in read_table(file.text, str(file.path), columns, columns):
            text, intent = cells["text"], cells["intent"]
            if text and intent:
                parsed = parse_annotations(text) if "]" in text else None
                text, entities = (parsed.text, parsed.entities) if parsed and parsed.is_clean else (text, ())
                data.examples.append(Example(text, intent, entities, location=location))
            elif text:
                file.report(f'"{text:.60}" has no intent. Fill it in, or remove the row.', location)
            else:
                warn("the row has no text, and is left out.", location)
        return data

    def write(self, data: TrainingData, path: Path) -> None:
        rows = [(example.text, example.response_key or example.intent) for example in data.examples if example.intent]
        if unlabelled := len(data.examples) - len(rows):
            warn(f"csv cannot hold examples without an intent ({unlabelled:,}). They are left out.")
        write_csv(path, [("text", "intent"), *rows], "\t" if path.suffix.lower() == ".tsv" else ",")
