"""Paths of Windows, and a case that was made on another system than the one that opens it."""

import os
import shutil
import sqlite3
import stat
import zipfile
from contextlib import closing
from pathlib import Path, PurePosixPath, PureWindowsPath

import pytest

import faceapp
from faceapp.case import browsing
from faceapp.case.case import Case
from faceapp.case.evidence import listing
from faceapp.case.ingest.reading import walking
from faceapp.case.upkeep import galleries
from faceapp.core.files.disk import on_disk
from faceapp.core.files.paths import from_bytes, pure, to_bytes
from faceapp.core.wording import printable
from faceapp.reports import exporting
from tests.support import cast
from tests.support.job import ABEL, BRAM, CORA
from tests.support.windows import IS_WINDOWS, not_on_windows, only_on_windows, short_paths_only, watching

ELSEWHERE = (
    [PurePosixPath("/media/stick/Seized")]
    if IS_WINDOWS
    else [PureWindowsPath(r"E:\Seized"), PureWindowsPath(r"\\server\evidence\Seized")]
)


def write_evidence(folder):
    """Three photos, one of them in an archive, and a file that cannot be read."""
    folder = Path(on_disk(folder))
    for person in (ABEL, BRAM):
        (folder / person).mkdir(parents=True)
        shutil.copyfile(cast.photo(person), folder / person / "1.jpg")
    with zipfile.ZipFile(folder / "phone.zip", "w") as archive:
        archive.write(cast.photo(CORA), "DCIM/2.jpg")
    (folder / ABEL / "broken.jpg").write_bytes(b"\xff\xd8\xff")


def paths_in(case):
    return sorted(path for photo in case.photos() for path in photo.paths)


def expected_under(folder):
    return [str(folder / ABEL / "1.jpg"), str(folder / BRAM / "1.jpg"), f"{folder / 'phone.zip'}!/DCIM/2.jpg"]


def do_the_job(case_folder, evidence):
    with faceapp.open_case(case_folder, create=True) as case:
        case.import_paths(evidence, models="builtin", labels="folders")
        assert paths_in(case) == expected_under(evidence)
        case.train("hierarchy", descriptor="embedding")
        [search] = case.search(expected_under(evidence)[2], method="hierarchy")
        assert (search.candidates[0].path, search.candidates[0].original) == (expected_under(evidence)[2], "unchanged")
        case.report(search, evidence / "report.json")
        assert case.check_report(evidence / "report.json").is_genuine
        assert case.export(evidence / "copies", photos=[1, 2, 3]).copied == 3
        case.erase(case.plan_erasure(photo=expected_under(evidence)[2]))
        case.name("", [face.face for photo in case.photos() for face in photo.faces])
        case.erase(case.plan_erasure(also_names="Bram Bexil", every_path=True))
        checked = case.check()
        assert (checked.problems, checked.missing) == ([], [])
        assert paths_in(case) == [str(evidence / ABEL / "1.jpg"), str(evidence / "[erased]" / "1.jpg")]


def test_a_case_and_its_evidence_can_lie_deeper_than_260_characters(tmp_path, monkeypatch):
    deep = tmp_path.joinpath(*["Extraction of the second phone, by the laboratory"] * 6)
    write_evidence(deep / "Seized")
    with short_paths_only(monkeypatch):
        do_the_job(deep / "case", deep / "Seized")


@only_on_windows
def test_a_case_and_its_evidence_can_lie_on_a_share(tmp_path):
    share = Path(rf"\\localhost\{tmp_path.drive[0]}$", *tmp_path.parts[1:])
    if not share.is_dir():
        pytest.skip("this computer does not share its drive")
    write_evidence(tmp_path / "Seized")
    do_the_job(share / "case", share / "Seized")


def test_names_that_windows_reserves_are_read(tmp_path):
    odd = [tmp_path / "Seized" / "Abel Arvix Jr." / "1.jpg", tmp_path / "Seized" / "aux.jpg"]
    for path, person in zip(odd, (ABEL, BRAM), strict=True):
        Path(on_disk(path.parent)).mkdir(parents=True, exist_ok=True)
        shutil.copyfile(cast.photo(person), on_disk(path))
    with faceapp.open_case(tmp_path / "case", create=True) as case:
        case.import_paths(tmp_path / "Seized", models="builtin")
        assert paths_in(case) == list(map(str, odd))


@only_on_windows
def test_a_file_has_one_path_however_it_is_typed(tmp_path):
    write_evidence(tmp_path / "Seized")
    with faceapp.open_case(tmp_path / "case", create=True) as case:
        for typed in (str(tmp_path / "Seized").lower(), (tmp_path / "Seized").as_posix(), on_disk(tmp_path / "Seized")):
            case.import_paths(typed, models="builtin")
        assert paths_in(case) == expected_under(tmp_path / "Seized")


@pytest.fixture(params=ELSEWHERE, ids=str)
def carried(request, tmp_path):
    """A case as the other system would have written it, and where its evidence lay there."""
    here, there = tmp_path / "Seized", request.param
    write_evidence(here)
    with faceapp.open_case(tmp_path / "case", create=True) as case:
        case.import_paths(here, models="builtin")

    def as_there(stored):
        file, *members = from_bytes(stored).split("!/")
        return to_bytes("!/".join([str(there.joinpath(*Path(file).relative_to(here).parts)), *members]))

    with closing(sqlite3.connect(tmp_path / "case" / "catalog.sqlite")) as db, db:
        db.create_function("as_there", 1, as_there)
        for table in ("locations", "skipped_files"):
            db.execute(f"UPDATE {table} SET path = as_there(path)")
    return tmp_path / "case", there


def test_the_other_systems_paths_have_their_files_and_folders(carried):
    folder, there = carried
    assert list(map(browsing.file_name, expected_under(there))) == ["1.jpg", "1.jpg", "phone.zip › 2.jpg"]
    with Case(folder) as case:
        folders = listing.folders(case, ())
        assert [pure(each) for each in folders[:3]] == [there, there / ABEL, there / BRAM]
        assert galleries.move_paths(case, [there / ABEL], "Abel").photos == 1
    with faceapp.open_case(folder) as case:
        assert case.move(str(there / BRAM), to="Bram").photos == 1
        for path in (expected_under(there)[2], str(there / ABEL / "broken.jpg")):
            case.erase(case.plan_erasure(photo=path))
        assert (paths_in(case), case.status().failed) == (expected_under(there)[:2], [])


def test_a_carried_case_finds_its_originals_and_its_unread_files(carried, tmp_path):
    folder, there = carried
    with faceapp.open_case(folder) as case:
        assert paths_in(case) == expected_under(there)
        assert case.relink(tmp_path / "Seized").found == 3
        assert paths_in(case) == expected_under(tmp_path / "Seized")
        assert [file.path for file in case.status().failed] == [str(tmp_path / "Seized" / ABEL / "broken.jpg")]


def test_a_name_is_erased_from_a_carried_case_and_stays_out(carried, tmp_path):
    folder, there = carried
    with faceapp.open_case(folder) as case:
        case.erase(case.plan_erasure(also_names="Bram Bexil", every_path=True))
        assert str(there / "[erased]" / "1.jpg") in paths_in(case)
        assert case.relink(tmp_path / "Seized").found == 3
        assert str(tmp_path / "Seized" / "[erased]" / "1.jpg") in paths_in(case)


@pytest.mark.parametrize(
    ("stored", "shown"),
    [(b"/evidence/caf\xe9.jpg", r"/evidence/caf\xe9.jpg"), (b"E:\\cut \xed\xa0\xbd.jpg", r"E:\cut \ud83d.jpg")],
)
def test_a_name_that_is_no_text_on_its_own_system_is_read_on_any(stored, shown):
    assert to_bytes(from_bytes(stored)) == stored
    assert printable(from_bytes(stored)) == shown


def test_no_folder_is_made_in_the_way_that_windows_keeps_for_its_owner(tmp_path):
    write_evidence(tmp_path / "Seized")
    modes = {}

    def note(event, arguments):
        if event == "os.mkdir" and str(tmp_path) in str(arguments[0]):
            modes[Path(arguments[0]).name.partition("-")[0]] = arguments[1]

    with watching(note):
        do_the_job(tmp_path / "case", tmp_path / "Seized")
    assert {"case", "faces", "indexes", "hierarchy", "copies"} <= modes.keys()
    assert 0o700 not in modes.values()


@not_on_windows("groups' permissions")
def test_a_case_that_is_opened_to_a_group_stays_so(cast_case):
    for path in (cast_case.folder, *cast_case.folder.rglob("*")):
        path.chmod(0o770 if path.is_dir() else 0o660)
    with faceapp.open_case(cast_case.folder) as case:
        case.train("hierarchy", descriptor="embedding")
        case.train_attributes()
    assert {stat.S_IMODE(os.lstat(path).st_mode) for path in cast_case.folder.rglob("*")} == {0o770, 0o660}


def test_a_folder_that_refuses_new_files_is_asked_once(cast_case, tmp_path):
    """As a read-only share does on Windows, where every folder's permissions say yes."""
    refused = []

    def refuse(event, arguments):
        if event == "open" and str(tmp_path) in str(arguments[0]) and arguments[2] & os.O_EXCL:
            refused.append(arguments[0])
            assert len(refused) <= 2
            raise PermissionError(13, "Access is denied")

    with watching(refuse), Case(cast_case.folder) as case:
        assert case.read_only
        with pytest.raises(faceapp.FaceAppError, match=r"Cannot write .*report\.pdf: Access is denied"):
            exporting.export(case, tmp_path / "report.pdf", b"")


@only_on_windows
def test_a_new_case_gets_a_name_that_explorer_can_use(tmp_path):
    for _ in range(2):
        faceapp.open_case(tmp_path / "Cases" / "R v Arvix Jr.", create=True).close()
    assert [path.name for path in (tmp_path / "Cases").iterdir()] == ["R v Arvix Jr"]


def test_a_drive_that_gives_every_folder_one_number_is_read_whole(tmp_path, monkeypatch):
    def numbered_alike(path):
        mode, _, *rest = os.lstat(path)
        return os.stat_result((mode, 7, *rest))

    write_evidence(tmp_path / "Seized")
    monkeypatch.setattr(walking, "status_of", numbered_alike)
    assert len(list(walking.walk(tmp_path / "Seized"))) == 4
