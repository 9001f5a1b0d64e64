import csv
import io
import itertools
import sys
import tempfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from faceapp.case.ingest.name_list import Row, match_rows, read_name_list
from faceapp.case.labelling import tidy_name
from faceapp.case.people import naming
from faceapp.core.errors import FaceAppError
from tests.support.cases import add

NAMES = st.text("abÉß李 ,;\"'|=<", min_size=1, max_size=12).filter(str.strip)


@settings(max_examples=200, deadline=None, database=None)
@given(
    st.lists(NAMES, min_size=1, max_size=5), st.sampled_from(",;\t"), st.lists(st.booleans(), min_size=7, max_size=7)
)
def test_however_a_spreadsheet_saves_it_the_names_are_the_same(names, delimiter, habits):
    bom, upper, title, gaps, backslashes, swapped, quoted = habits
    rows = [["File name", "Name", "Notes"], *([f"sub/Photo {n}.jpg", name, ""] for n, name in enumerate(names))]
    rows = [[file.upper() if upper else file, *rest] for file, *rest in rows]
    rows = [[file.replace("/", "\\") if backslashes else file, *rest] for file, *rest in rows]
    rows = [row[::-1] if swapped else row for row in rows]
    rows = [
        *[["Suspects, 2024; draft", "", ""], []] * title,
        *(each for row in rows for each in [row, *[["", "", ""]] * gaps]),
    ]
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, quoting=csv.QUOTE_ALL if quoted else csv.QUOTE_MINIMAL).writerows(rows)
    paths = [f"/in/sub/Photo {n}.jpg" for n in range(len(names))]
    with tempfile.TemporaryDirectory() as folder:
        (Path(folder) / "names.csv").write_bytes(text.getvalue().encode("utf-8-sig" if bom else "utf-8"))
        found = match_rows(read_name_list(Path(folder) / "names.csv"), paths, [Path("/in")])
    assert found == (dict(zip(paths, map(tidy_name, names), strict=True)), [])


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("a/1.jpg", "/in/a/1.jpg"),
        ("C:\\Evidence\\in\\b\\1.JPG", "/in/b/1.jpg"),
        ("./b/2.png", "/in/b/2.png"),
        ("2", "/in/b/2.png"),
        ("cafe\u0301.jpg", "/in/café.jpg"),
        ("1.jpg", "matches 3 files"),
        ("c/2.png", "matches no photo"),
        ("/elsewhere/Bob/café.jpg", "matches no photo"),
        ("D:\\in\\café.jpg", "/in/café.jpg"),
        ("/another phone/b/2.png", "matches no photo"),
        ("E:\\b\\2.png", "/in/b/2.png"),
        ("", "matches no photo"),
    ],
)
def test_which_file_a_row_means(written, meant):
    paths = ["/in/a/1.jpg", "/in/b/1.jpg", "/in/b/a/1.jpg", "/in/b/2.png", "/in/b/2.aae", "/in/café.jpg"]
    labels, problems = match_rows([Row(2, written, "N")], paths, [Path("/in")])
    assert list(labels) == [meant] if meant.startswith("/") else (not labels and meant in problems[0])


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"file,name\n1.jpg,Jos\xe9", "CSV UTF-8"),
        (b"file,name\n1.jpg,Doe, Jane", "line 2: more cells"),
        (b'file,name\n1.jpg,"Jane\n2.jpg,John', "never closed"),
        (b'file,name\n1,"Jane\n2,John', "never closed"),
        (b"file,name,name\n1.jpg,a,b", "two columns"),
        (b"what,ever\n1,2", "needs a header"),
        (b"", "needs a header"),
    ],
)
def test_an_ambiguous_list_is_refused_with_its_cause(tmp_path, content, message):
    (tmp_path / "names.csv").write_bytes(content)
    with pytest.raises(FaceAppError, match=message):
        read_name_list(tmp_path / "names.csv")


def test_an_import_names_faces_and_reports_the_other_rows(case, pictures, tmp_path):
    lines = [
        "File;Name",
        "Eileen\\PORTRAIT.png;Collins, Eileen",
        "gone.jpg;Nobody",
        "stranger.png;One",
        "stranger.png;Two",
        "sky.png;#N/A",
        "passport.pdf;Three",
    ]
    (pictures / "passport.pdf").write_text("%PDF")
    (tmp_path / "names.csv").write_text("\n".join(lines), encoding="utf-8-sig")
    summary = add(case, pictures, models="builtin", labels=str(tmp_path / "names.csv"))
    assert [person.name for person in naming.everyone(case)] == ["Collins, Eileen"]
    assert summary.unmatched_rows == [
        "Line 3: gone.jpg matches no photo",
        "Line 6: sky.png has no name",
        "Lines 4 and 5: stranger.png is given different names",
        f"{pictures / 'passport.pdf'} is no picture",
    ]


def test_a_file_listing_is_not_read_as_names(tmp_path):
    (tmp_path / "names.csv").write_text("Name,Path,Person\n1.jpg,a/1.jpg,Jane")
    assert read_name_list(tmp_path / "names.csv") == [Row(2, "a/1.jpg", "Jane")]


def names_in(tmp_path, text):
    (tmp_path / "names.csv").write_text(text, encoding="utf-8")
    return [row.name for row in read_name_list(tmp_path / "names.csv")]


@pytest.mark.parametrize(
    "header",
    [
        "file,Name,Vorname",
        "file,Last Name,First name(s)",
        "file,surname,name",
        "Datei,Nachname,Vorname",
        "Fichier,NOM,Pre\u0301nom",
        "archivo,Apellidos,Nombre",
        "foto,Cognome,Nome",
        "plik,Nazwisko,Imię",
        "Файл,Фамилия,Имя",
    ],
)
def test_given_and_family_names_are_joined(tmp_path, header):
    assert names_in(tmp_path, f"{header}\n1.jpg,Smith,John\n2.jpg,Smith,Mary") == ["John Smith", "Mary Smith"]


@pytest.mark.parametrize(
    ("header", "cells", "name"),
    [
        ("last,middle name,first", "Smith,Q.,John", "John Q. Smith"),
        ("Achternaam,Tussenvoegsel,Voornaam", "Berg,van den,Jan", "Jan van den Berg"),
        ("Nombre,Primer apellido,Segundo apellido", "Ana,García,López", "Ana García López"),
        ("name,first name", "John Smith,John", "John Smith"),
        ("full name,first name,last name", '"Smith, John",John,Smith', "Smith, John"),
        ("full name,first name,last name", ",John,Smith", "John Smith"),
        ("full name,first name,last name", "John Smith,,", "John Smith"),
        ("label,first name,last name", "suspect,John,Smith", "John Smith"),
        ("Name,Vorname", "Thomas,Thomas", "Thomas Thomas"),
        ("Name,Vorname", "Smith,", "Smith"),
        ("Name,Vorname", "Smith,#REF!", ""),
        ("name,first,last", "John Smith,2024-01-01,2024-02-01", "John Smith"),
    ],
)
def test_the_name_of_a_row_with_several_name_columns(tmp_path, header, cells, name):
    assert names_in(tmp_path, f"file,{header}\n1.jpg,{cells}") == [name]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("file,name,Izena\n1,Smith,John\n2,Smith,Mary", "lines 2 and 3: both are named 'Smith'.*'Mary' under 'Izena'"),
        ("file,name,名\n1,山田,太郎\n2,山田,花子", "under '名'"),
        ("file,name,izena\n1,smith,john\n2,smith,mary", "under 'izena'"),
        ("file,name,Izena\n1,van der Berg,Jan\n2,van der Berg,Els", "under 'Izena'"),
        ("file,name,Izena\n1,Da Silva,Ana\n2,Da Silva,Rui\n3,Smith,John", "under 'Izena'"),
        ("file,name,,size\n1,Smith,John,1\n2,Smith,Mary,2", "under 'column 3'"),
        ("file,name,Date of birth\n1,John Smith,1970-01-02\n2,John Smith,1991-03-04", "give them different names"),
        ("file,name,middle name\n1,John Smith,Paul\n2,John Smith,Peter", "give them different names"),
        ("file,person,first,last\n1,P1,John,Smith\n2,P2,John,Smith", "under 'person'"),
        ("file,surname\n1,Smith\n2,Smith", "half of each name"),
    ],
)
def test_two_people_never_get_one_name(tmp_path, text, message):
    with pytest.raises(FaceAppError, match=message):
        names_in(tmp_path, text)


@pytest.mark.parametrize(
    ("name", "heading", "first", "second"),
    [
        ("Smith", "Notes", "Blurred", "Sharp"),
        ("Smith", "Taken by", "Jones", "Patel"),
        ("Smith", "Märkus", "left the bank", "in a car"),
        ("Smith", "Kuupäev", "3 May 2024", "4 May 2024"),
        ("Smith", "Suurus", "12 kB", "1.4 MB"),
        ("Smith", "Izena", "John", "JOHN"),
        ("Smith", "Izena", "John", ""),
        ("John Smith", "Koht", "Tallinn", "Tartu"),
    ],
)
def test_ordinary_columns_do_no_harm(tmp_path, name, heading, first, second):
    assert names_in(tmp_path, f"file,name,{heading}\n1,{name},{first}\n2,{name},{second}") == [name, name]


def test_letter_case_decides_between_files_that_differ_in_nothing_else():
    labels, problems = match_rows([Row(2, "A.jpg", "N")], ["/in/a.jpg", "/in/A.jpg"], [Path("/in")])
    assert (labels, problems) == ({"/in/A.jpg": "N"}, [])


@pytest.mark.parametrize("each_a_root", [False, True])
@pytest.mark.parametrize(("written", "named"), [("{}/1.jpg", True), ("D:\\in\\{}\\1", True), ("1.jpg", False)])
def test_matching_is_linear_when_all_files_share_a_name(written, named, each_a_root):
    def steps(count):
        rows = [Row(n, written.format(n), f"Person {n}") for n in range(count)]
        paths = [f"/in/{n}/1.jpg" for n in range(count)]
        roots = [Path(path).parent for path in paths] if each_a_root else [Path("/in")]
        counter, before = itertools.count(), sys.gettrace()

        def count_line(*_):
            next(counter)
            return count_line

        sys.settrace(count_line)
        try:
            labels, _ = match_rows(rows, paths, roots)
        finally:
            sys.settrace(before)
        assert labels == ({path: row.name for path, row in zip(paths, rows, strict=True)} if named else {})
        return next(counter)

    assert steps(120) < 4.2 * steps(30)
