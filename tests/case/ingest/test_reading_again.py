"""A photo that an earlier version read gains the faces that it missed, and loses nothing."""

import numpy as np

from faceapp.case import browsing
from faceapp.case.ingest.importing import read_again
from faceapp.case.people import naming
from faceapp.core.progress import Progress
from faceapp.vision.detection.darkness import AlsoInTheDark
from tests.support import cast, data
from tests.support.cases import add, erase, tamper


def test_missed_faces_are_added_and_erased_ones_stay_away(case, tmp_path, monkeypatch):
    group = np.hstack([cast.pixels(who) for who in cast.PEOPLE[:4]])
    data.save(group[:, :750], tmp_path / "in" / "Abel" / "group.png")
    data.save(group[:, 250:], tmp_path / "in" / "other.png")
    detect = AlsoInTheDark.detect
    with monkeypatch.context() as earlier:
        earlier.setattr(AlsoInTheDark, "detect", lambda *all: sorted(detect(*all), key=lambda face: face.box)[::2])
        add(case, tmp_path / "in", models="builtin")
    naming.name_faces(case, [1], "Abel")
    erase(case, face_ids=[3])
    tamper(case.catalog, "UPDATE photos SET reader = 1")
    summary = read_again(case, None, Progress())
    assert (summary.photos, summary.read_again, summary.faces) == (0, 2, 2)
    assert [[(face.id, face.person) for face in faces] for _, faces in browsing.photos_with_faces(case, [1, 2])] == [
        [(1, "Abel"), (2, None), (5, None)],
        [(4, None), (6, None)],
    ]
    assert read_again(case, None, Progress()).sentence() == "Every file has been read by this version."
