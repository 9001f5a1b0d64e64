import re
import zipfile
from pathlib import Path

import pytest
from openpyxl import Workbook
from openpyxl.styles import Font

from faceapp.case.ingest.name_list import match_rows, read_name_list
from faceapp.case.people import naming
from faceapp.core.errors import FaceAppError
from tests.support.cases import add


def workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for title, lines in sheets.items():
        sheet = book.create_sheet(title)
        for line in lines:
            sheet.append(line)
    return book


@pytest.fixture
def path(tmp_path):
    return tmp_path / "names.XLSX"


def read(book, path):
    book.save(path)
    return [(row.file, row.name) for row in read_name_list(path)]


def test_an_import_reads_every_visible_list_and_says_where_a_row_is(case, pictures, path):
    book = workbook(
        Cover=[["Operation Heron"]],
        First=[["Suspects"], [], [None, "File", "Name", "Vorname"], [None, "portrait", "Collins", "Eileen", "sure"]],
        Second=[["Name", "Photo"], ["Other", "stranger.png"], ["Nobody", "gone.jpg"]],
        Old=[["file", "name"], ["portrait.png", "Wrong"]],
    )
    book["Old"].sheet_state = "hidden"
    book.save(path)
    summary = add(case, pictures, models="builtin", labels=str(path))
    assert [person.name for person in naming.everyone(case)] == ["Eileen Collins", "Other"]
    assert summary.unmatched_rows == ["Row 3 of sheet 'Second': gone.jpg matches no photo"]


def test_numbers_mean_the_files_that_they_show(path):
    book = workbook(List=[["file", "name"], [12, "A"], [13.0, 4711], [7, "C"]])
    book["List"]["A4"].number_format = "0000"
    book["List"]["XFD100000"].font = Font(bold=True)
    book.save(path)
    labels, _ = match_rows(read_name_list(path), ["/12.jpg", "/13.jpg", "/7.jpg", "/0007.jpg"], [Path("/")])
    assert labels == {"/12.jpg": "A", "/13.jpg": "4711", "/0007.jpg": "C"}


def test_merged_cells(path):
    book = workbook(List=[["File", "Name"], [None, "First", "Last"], [1, "John", "Smith"], [2], [3, "Mary"]])
    for cells in ("A1:A2", "B1:C1", "B3:B4", "C3:C5"):
        book["List"].merge_cells(cells)
    assert read(book, path) == [("1", "John Smith"), ("2", "John Smith"), ("3", "Mary Smith")]


def test_namesakes_are_noticed_across_sheets(path):
    header = ["file", "name", "Izena"]
    with pytest.raises(FaceAppError, match="row 2 of sheet 'A' and row 2 of sheet 'B'"):
        read(workbook(A=[header, [1, "Smith", "John"]], B=[header, [2, "Smith", "Mary"]]), path)


@pytest.mark.parametrize(("kind", "result", "name"), [("str", "Jane", "Jane"), ("str", "", ""), ("n", "0", "")])
def test_a_formula_stands_for_its_stored_result(path, kind, result, name):
    with pytest.raises(FaceAppError, match="row 2 of sheet 'List': a formula has no stored result"):
        read(workbook(List=[["file", "name", "notes"], ["1.jpg", "=D2", "=D3"]]), path)
    with zipfile.ZipFile(path) as archive:
        members = {member: archive.read(member).decode() for member in archive.namelist()}
    with zipfile.ZipFile(path, "w") as archive:  # openpyxl cannot store a result, as a spreadsheet does.
        for member, text in members.items():
            stored = f'<c r="B2" t="{kind}"><f>D2</f><v>{result}</v></c>'
            archive.writestr(member, re.sub('<c r="B2".*?</c>', stored, text))
    assert [row.name for row in read_name_list(path)] == [name]


@pytest.mark.parametrize("suffix", [".xls", ".ods"])
def test_other_spreadsheets_are_refused_with_the_way_out(tmp_path, suffix):
    (tmp_path / f"names{suffix}").write_bytes(b"\xd0\xcf\x11\xe0")
    with pytest.raises(FaceAppError, match=rf"{suffix} files are not read.*save it as \.xlsx"):
        read_name_list(tmp_path / f"names{suffix}")


@pytest.mark.parametrize("damage", ["cut", "overwritten", "encrypted"])
def test_a_workbook_that_cannot_be_opened_says_so(path, damage):
    workbook(List=[["file", "name"], ["1.jpg", "Jane"]]).save(path)
    whole = path.read_bytes()
    damaged = {
        "cut": whole[:-100],
        "overwritten": whole[:500] + bytes(2500) + whole[3000:],
        "encrypted": bytes.fromhex("d0cf11e0a1b11ae1") + bytes(4088),  # A password wraps it in an OLE file.
    }
    path.write_bytes(damaged[damage])
    with pytest.raises(FaceAppError, match="damaged, has a password"):
        read_name_list(path)
