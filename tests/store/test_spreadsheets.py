import io
import zipfile
from datetime import UTC, datetime, timedelta
from xml.etree import ElementTree

import pytest

from tests.support.histories import opened, played_match, seating, store_match
from tractor_desktop.store.analyses import Analysis, Figures
from tractor_desktop.store.spreadsheets import rounds_xlsx
from tractor_desktop.store.summaries import read_summaries


def cells_of(workbook):
    """The first round's cells by heading: a number as a float, and text as a string."""
    with zipfile.ZipFile(io.BytesIO(workbook)) as archive:
        strings = ElementTree.fromstring(archive.read("xl/sharedStrings.xml"))
        sheet = ElementTree.fromstring(archive.read("xl/worksheets/sheet1.xml"))
    assert sheet.find(".//{*}f") is None
    headings, first = (
        {
            cell.get("r").rstrip("12"): "".join(strings[int(cell[0].text)].itertext())
            if cell.get("t") == "s"
            else float(cell[0].text)
            for cell in row
        }
        for row in sheet.find("{*}sheetData")
    )
    return {headings[column]: value for column, value in first.items()}


@pytest.mark.parametrize("name", ["=1+1", "007", "<r>x</r>", "https://example.org", "Iñaki 升级"])
def test_numbers_and_dates_have_their_types_and_a_name_stays_text(tmp_path, name):
    with opened(tmp_path) as history:
        key = store_match(history, played_match()[:1], seating(name)).key
        history.save_analysis(key, 1, Analysis(Figures("j", 0.5, -1.5, 0, 0.104, 0, 0), "[]"))
        (match,) = history.read(read_summaries)
    cells = cells_of(rounds_xlsx([match], match.rounds))
    assert (cells["you"], cells["burying_loss"], cells["round"]) == (name, 0.104, 1)
    assert cells["points"] == played_match()[0].result.score.total
    finished = datetime(1899, 12, 30, tzinfo=UTC) + timedelta(days=cells["finished_utc"])
    assert finished.timestamp() == pytest.approx(match.rounds[0].finished, abs=1.1)
