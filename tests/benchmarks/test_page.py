"""The benchmark's page is what its published rows say."""

import pytest

from benchmarks.page import CHART, PAGE, all_rows, chart, filled
from benchmarks.parts import PARTS
from benchmarks.rows import PUBLISHED, Row, read_rows


def test_the_page_and_its_chart_are_built_from_the_published_rows():
    page = PAGE.read_text("utf-8")
    assert page == filled(page, all_rows()), "run python -m benchmarks.page"
    assert CHART.read_text("utf-8") == chart(all_rows())


def test_every_published_figure_has_a_part_and_a_commit():
    assert {file.stem for file in PUBLISHED.iterdir()} <= PARTS.keys()
    assert all(row.commit for row in all_rows() if row.measured is not None)


def test_a_target_is_met_or_missed():
    rows = [
        Row("Cost", "fast", 2, "s", 3, lower_is_better=True, commit="abc"),
        Row("Cost", "right", 2, target=3, commit="def"),
        Row("Cost", "dear", None, target=3),
    ]
    assert read_rows("\n".join(row.as_json() for row in rows)) == rows
    page = filled("<!-- table: Verdicts --><!-- end --> <!-- table: Cost -->old<!-- end -->", rows)
    assert "Of 3 targets, 1 are met and 2 are missed." in page
    assert "| fast | 2.00 s | ≤ 3 | met |  | abc |" in page
    assert "| right | 2.00% | 3 | **missed** |  | def |" in page
    assert "| dear | not run | 3 | **missed** |  |  |" in page
    assert "old" not in page


def test_no_row_is_left_off_the_page():
    with pytest.raises(ValueError, match="no mark for the table Cost"):
        filled("", [Row("Cost", "fast", 2)])
