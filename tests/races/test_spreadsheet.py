import io

import openpyxl
import pytest

from tests.races.racing import client_of, download, hosted, page_of, raced, racer, run_of

pytestmark = pytest.mark.django_db


def workbook_of(series):
    return openpyxl.load_workbook(io.BytesIO(download(series, "xlsx")))


def test_names_are_text_exactly_as_typed():
    names = ["007", "@sam", "=1+1", "1/2", "TRUE", "{=A1}", "http://x.org", "Zoë 李", 'a;"b"']
    names += ["<r>x</r>", "<r>&</r>"]
    series = hosted(*names)
    raced(series)
    book = workbook_of(series)
    for cells in (book["Races"]["C"][1:], book["Series"]["B"][1:]):
        assert [cell.value for cell in cells] == names
        assert {(cell.data_type, cell.number_format, cell.hyperlink) for cell in cells} == {
            ("s", "@", None)
        }


def test_the_workbook_has_every_race_and_the_series_table_in_numbers():
    series = hosted("Sam", "Kim")
    raced(series, Sam=8, Kim=8)
    raced(series, Kim=20)
    book, run = workbook_of(series), run_of(series, "Kim")
    headings, *lines = book["Races"].values
    assert headings == ("Race", "Place", "Name", "Score", "Largest tile", "Moves", "Series total")
    assert [line[:4] for line in lines] == [
        (1, 1, "Sam", 8),
        (1, 1, "Kim", 8),
        (2, 1, "Kim", 20),
        (2, 2, "Sam", 0),
    ]
    assert (lines[2][4:], lines[3][5:]) == ((run.largest_tile, run.moves_made, 28), (0, 8))
    assert list(book["Series"].values)[1:] == [(1, "Kim", 2, 28), (2, "Sam", 1, 8)]


def test_only_the_host_can_download_the_workbook():
    series = hosted("Sam")
    raced(series)
    address = f"{series.get_absolute_url()}results.xlsx"
    assert f'<a class="button" href="{address}">' in page_of(series, series.host)
    assert client_of(racer(series, "Sam").player).get(address).status_code == 403
