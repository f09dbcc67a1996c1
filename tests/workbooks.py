"""Real Excel workbooks for tests."""

import io


def workbook(merged=(), hidden=(), **sheets):
    """The bytes of an .xlsx file with these rows in each named sheet. `merged` are ranges of the first."""
    from openpyxl import Workbook

    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name in hidden else "visible"
        for row in rows:
            sheet.append(row)
    for cells in merged:
        book.worksheets[0].merge_cells(cells)
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()
