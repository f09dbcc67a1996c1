"""Which column of a table, or key of a JSON object, holds the text, and which the intent."""

from nlupipe import Location, NlupipeError
from nlupipe.data import DataFile, ReadOptions
from nlupipe.plugin import (
    INTENT_HEADERS,
    TEXT_HEADERS,
    Header,
    Sheet,
    find_header,
    first_full_row,
    header_key,
    logger,
    shortened_list,
)
from nlupipe_plugins.rasa.reading import in_rasa_project

# Unlike "category", these can head nothing but intents, so the column beside one is the text, whatever it is called.
_SURE_INTENT_HEADERS = ("intent", "intent_name", "intention", "intencion", "intencao", "intento", "intentie", "absicht")


def wanted_keys(file: DataFile, options: ReadOptions) -> dict[str, tuple[str, ...]]:
    """The names that the text and the intent may have, as keys or as headers, best first."""
    usual = {"text": TEXT_HEADERS, "intent": ("intent",) if _may_be_other_data(file) else INTENT_HEADERS}
    # A folder may hold files with the usual names beside the one that the flag is for.
    return {
        name: usual[name] if flag is None else (flag,) if file.named else (flag, *usual[name])
        for name, flag in _flags(options).items()
    }


def example_columns(sheet: Sheet, file: DataFile, options: ReadOptions) -> Header:
    """The text and intent columns, by their headers, their numbers or, where that leaves no doubt, their content."""
    columns = wanted_keys(file, options)
    header = find_header(sheet, columns, columns)
    if header and len(header.positions) == len(columns):
        return header
    flags = _flags(options)
    if (table := _outline(sheet)) is None:
        raise _unclear(sheet, header, None)
    if all(flag and flag.isdecimal() and 0 < int(flag) <= len(table.cells) for flag in flags.values()):
        return _headerless(table, {name: int(flag or 0) - 1 for name, flag in flags.items()})
    is_open = not any(flags.values()) or not file.named
    if is_open and not _may_be_other_data(file) and (guessed := _by_content(sheet, table)):
        text, intent = (guessed.positions[name] + 1 for name in columns)
        logger.info("%s: reading column %d as the text, and column %d as the intent.", sheet.name, text, intent)
        return guessed
    raise _unclear(sheet, header, table)


def _flags(options: ReadOptions) -> dict[str, str | None]:
    return {"text": options.text_column or None, "intent": options.intent_column or None}


def _may_be_other_data(file: DataFile) -> bool:
    """A Rasa project keeps its actions' data beside its examples, and a `category` there is no intent."""
    return not file.named and in_rasa_project(file)


def _outline(sheet: Sheet) -> Header | None:
    """The first full row, under the separator that splits the most of the top rows alike. None for one column."""
    candidates = []
    for separator in sheet.separators:
        top = [record for record in sheet.top(separator) if any(record.cells)]
        if first := first_full_row(top):
            alike = sum(len(record.cells) == len(first.cells) for record in top)
            if 2 * alike > len(top):
                candidates.append(((alike, separator != ","), Header(first.line, separator, first.cells, {})))
    return max(candidates, key=lambda candidate: candidate[0])[1] if candidates else None


def _headerless(table: Header, positions: dict[str, int]) -> Header:
    return Header(table.line - 1, table.separator, [""] * len(table.cells), positions)


def _by_content(sheet: Sheet, table: Header) -> Header | None:
    """Of two columns beside any row numbers, one must be headed as intents, or repeat names beside sentences."""
    width = len(table.cells)
    records = sheet.below(table.line, table.separator, width)
    rows = [cells for _, cells in records if len(cells) == width and any(cells)]
    worded = [at for at in range(width) if any(sign.isalpha() for row in rows for sign in row[at])]
    if len(worded) != 2:
        return None
    for text, intent in (worded, worded[::-1]):
        positions = {"text": text, "intent": intent}
        labels = {row[intent] for row in rows}
        has_sentences = 2 * sum(" " in row[text] for row in rows) >= len(rows)
        if table.cells[intent] not in labels and header_key(table.cells[intent]) in map(
            header_key, _SURE_INTENT_HEADERS
        ):
            return table._replace(positions=positions)
        # A first row whose label comes again is no header.
        if table.cells[intent] in labels and has_sentences and not any(" " in label for label in labels):
            return _headerless(table, positions)
    return None


def _unclear(sheet: Sheet, header: Header | None, table: Header | None) -> NlupipeError:
    missing = [name for name in ("text", "intent") if header is None or name not in header.positions]
    first = header or table
    seen = (
        f" Its first row has {shortened_list((repr(cell[:30]) for cell in first.cells if cell), 6)}." if first else ""
    )
    return NlupipeError(
        f"the table has no column headed {' and none headed '.join(map(repr, missing))}.{seen} "
        f"Write such a header, or pass {' and '.join(f'--{name}-column' for name in missing)} with "
        f"{'the header that it has' if header else 'their headers or, if there are none, their numbers'}.",
        Location(sheet.name, first.line if first else None),
    )
