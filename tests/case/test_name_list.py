import csv
import io
import tempfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from faceapp.case import naming
from faceapp.case.labelling import tidy_name
from faceapp.case.name_list import Row, match_rows, read_name_list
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
