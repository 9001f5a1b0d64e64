"""One file can yield many photos. The reader of containers here is the test's own."""

import io
import zipfile

import pytest

from faceapp.case import browsing
from faceapp.case.originals import state_of
from faceapp.case.upkeep.checking import check
from faceapp.core.errors import Unreachable
from faceapp.core.progress import Progress
from faceapp.media import containers
from faceapp.media.location import Location
from tests.support.cases import add, find


class Zip:
    def __init__(self, file):
        self._archive = zipfile.ZipFile(file)

    def members(self):
        return ((name, self.open(name)) for name in self._archive.namelist())

    def open(self, name):
        return io.BytesIO(self._archive.read(name)) if name in self._archive.namelist() else None


def zipped(members):
    with zipfile.ZipFile(stream := io.BytesIO(), "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return stream.getvalue()


@pytest.fixture
def phone(tmp_path, pictures, monkeypatch):
    monkeypatch.setattr(containers, "READERS", [lambda file: Zip(file) if file.read(2) == b"PK" else None])
    members = {
        "DCIM/1.png": (pictures / "Stranger" / "stranger.png").read_bytes(),
        "backup.zip": zipped({"wow!/2.png": (pictures / "Eileen" / "portrait.png").read_bytes()}),
        "broken.jpg": b"",
        "notes.txt": b"Nothing to see.",
    }
    path = tmp_path / "look!" / "phone.zip"
    path.parent.mkdir()
    path.write_bytes(zipped(members))
    return path


def test_each_member_is_a_photo_or_a_gap_of_its_own(case, phone, probe_file):
    summary = add(case, phone, models="builtin")
    assert (summary.photos, summary.not_pictures) == (2, 1)
    assert [file.path for file in summary.failed] == [f"{phone}!/broken.jpg"]
    best = find(case, probe_file).candidates[0]
    assert best.filing.path == f"{phone}!/backup.zip!/wow!/2.png"
    assert browsing.face_details(case, best.face_id).problem is None
    again = add(case, phone)
    assert (again.photos, again.unchanged, browsing.status(case).unseen.files) == (0, 1, 1)


def test_a_member_is_known_by_its_own_hash(case, phone, pictures):
    add(case, phone, models="builtin")
    assert add(case, pictures / "Stranger").copies == 1
    assert check(case, Progress()).problems == []
    phone.write_bytes(zipped({"DCIM/1.png": b"another"}))
    photos = [browsing.photo_details(case, photo_id).photo for photo_id in (1, 2)]
    assert [state_of(photo, photo.filings[0]) for photo in photos] == ["changed", "missing"]


def test_a_folder_whose_name_ends_like_a_container_is_a_folder(phone):
    assert Location.parse(str(phone)) == Location(str(phone))
    assert Location.parse(f"{phone}!/notes.txt") == Location(str(phone), ("notes.txt",))
    with pytest.raises(Unreachable, match="holds no other"):
        Location.parse(f"{phone}!/other").read()
