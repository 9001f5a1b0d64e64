import os
import stat
import sys

import numpy as np
import pytest

from faceapp.case import browsing
from faceapp.case.erasure import erasing
from faceapp.case.indexing import open_method
from faceapp.case.looks import attributes
from faceapp.case.people import naming
from faceapp.case.review import reviewing
from faceapp.case.search import caveats, probes, searching
from faceapp.case.training import training
from faceapp.case.upkeep.checking import check, repair
from faceapp.core.errors import Cancelled
from faceapp.core.progress import Progress
from faceapp.methods.hierarchy import fitting
from faceapp.records.training import TrainingOptions
from tests.support import cast, data
from tests.support.cases import Listening, add, erase, find, on_disk, person, rename
from tests.support.reports import report_search


def traces(case, face_ids):
    """Short pieces of each face's crop and vectors: SQLite cuts a long blob up between pages."""
    snapshot = case.snapshot()
    blobs = [crop.jpeg[700:] for crop in case.crops.get(face_ids).values()]
    blobs += [row.tobytes() for row in case.embeddings(snapshot)[face_ids]]
    blobs += [row.tobytes() for row in case.attribute_scores.so_far(snapshot.last_face)[1:][np.array(face_ids) - 1]]
    return [blob[start : start + 24] for blob in blobs for start in range(0, len(blob) - 24, 120)]


def test_no_byte_of_an_erased_person_remains(cast_case, cast_folder, tmp_path):
    case, finn = cast_case, person(cast_case, "Finn_Fyrel")
    own = naming.faces_of(case, finn).tolist()
    attributes.compute(case, Progress())
    training.train(case, "embedding", TrainingOptions(), Progress())
    training.train(case, "fusion", TrainingOptions(), Progress())
    theirs = find(case, cast.photo("Finn_Fyrel", 9))
    reviewing.give_verdict(case, theirs.id, own[0], "A", 2, "It is Fyrel")
    searching.search(case, probes.probes_of_faces(case, own[1:2]), searching.SearchOptions())
    other = find(case, cast.photo("Abel_Arvix", 9), top=30)
    rename(case, [finn], "Finnegan Fyrel")
    pieces = [
        *traces(case, own),
        b"Fyrel",
        theirs.probes[0].crop.jpeg[900:940],
        cast.photo("Finn_Fyrel", 9).read_bytes()[900:940],
    ]
    before = on_disk(case)
    assert np.mean([piece in before for piece in pieces]) > 0.95

    progress = Listening()
    erase(case, progress, person_id=person(case, "Finnegan Fyrel"), other_names=["Finn_Fyrel"])
    after = on_disk(case)
    assert [piece for piece in pieces if piece in after] == []
    assert "fusion method" in progress.messages[0]
    assert len(list((cast_folder / "Finn_Fyrel").iterdir())) == 4
    assert check(case, Progress()).problems == []

    reopened = searching.reopen(case, other.id)
    assert {found.face_id for found in reopened.candidates if found.face is None} >= set(own)
    assert [found.rank for found in reopened.candidates] == [found.rank for found in other.candidates]
    assert reopened.candidates[0].person == "Abel_Arvix"
    assert caveats.headline(find(case, cast.photo("Finn_Fyrel", 9))) == "No strong candidate"
    for name in ("erased.pdf", "erased.csv"):
        report_search(case, theirs.id, tmp_path / name)
    assert "erased" in (tmp_path / "erased.csv").read_text(encoding="utf-8-sig")


def test_others_in_a_shared_photo_stay_and_the_erased_face_never_returns(case, tmp_path):
    both = np.hstack([cast.pixels(name, 9)[:, 75:175] for name in ("Finn_Fyrel", "Abel_Arvix")])
    add(case, data.save(both, tmp_path / "both.png"), models="builtin")
    left, right = sorted(browsing.photo_details(case, 1).faces, key=lambda face: face.box.x)
    naming.name_faces(case, [left.id], "Gone")
    erase(case, person_id=person(case, "Gone"))
    assert case.face_crops(np.array([right.id]))[0].pixels[70:110, 5:20].mean() < 8
    repair(case, Progress(), redetect=True)
    assert [face.id for face in browsing.photo_details(case, 1).faces] == [right.id]


def test_a_gallery_takes_only_the_photos_that_are_nowhere_else(case, pictures):
    add(case, pictures, models="builtin", gallery="Secret source")
    add(case, pictures / "Eileen")
    preview = case.crops.preview(3)
    erase(case, gallery_id=1)
    status = browsing.status(case)
    assert (status.photos, status.faces, [gallery.name for gallery in status.galleries]) == (1, 1, ["Eileen"])
    assert not any(piece in on_disk(case) for piece in (b"Secret source", b"stranger.png", preview))
    assert add(case, pictures).photos == 2
    assert check(case, Progress()).problems == []


def test_a_model_that_never_saw_the_face_is_kept_and_an_interrupted_erasure_is_finished(crowd_case, monkeypatch):
    monkeypatch.setattr(fitting, "SAMPLE_SIZE", 40)
    training.train(crowd_case, "hierarchy", TrainingOptions("embedding", "32-d2"), Progress())
    method = open_method(crowd_case, crowd_case.snapshot(), "hierarchy")
    face = int(np.setdiff1d(np.arange(1, 76), method.weights["sampled"])[0])
    pieces = [file.rows(76)[face, 1:9].tobytes() for file in method.files.values()]
    del method
    with pytest.raises(Cancelled):
        erase(
            crowd_case,
            Listening(cancel_at=("Copying", 0)),
            photo_ids=[browsing.face_details(crowd_case, face).photo.id],
        )
    assert "erasure was interrupted" in check(crowd_case, Progress()).problems[0]
    repair(crowd_case, Progress())
    assert not erasing.is_unfinished(crowd_case)
    assert not any(piece in on_disk(crowd_case) for piece in pieces)
    assert len(find(crowd_case, cast.photo("extra1", 9), method="hierarchy", top=400).candidates) == 74


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions")
def test_a_cases_files_are_its_owners_alone(cast_case):
    attributes.compute(cast_case, Progress())
    training.train(cast_case, "hierarchy", TrainingOptions("embedding"), Progress())
    paths = [cast_case.folder, *cast_case.folder.rglob("*")]
    assert [path.name for path in paths if stat.S_IMODE(path.stat().st_mode) & 0o077] == []


@pytest.mark.skipif(sys.platform == "darwin", reason="an open file can be deleted")
@pytest.mark.parametrize("name", ["faces/crops.new.sqlite", "scratch/member.sqlite", "indexes/old/tree.ids.npy"])
def test_an_erasure_is_unfinished_while_an_old_file_is_held_open(cast_case, monkeypatch, name):
    monkeypatch.setattr(erasing, "_SECONDS_FOR_READERS", 0)
    (old := cast_case.folder / name).parent.mkdir(exist_ok=True)
    with old.open("wb"):
        erase(cast_case, progress := Listening(), photo_ids=[1])
        assert erasing.is_unfinished(cast_case)
        assert "a later job will finish" in progress.messages[-1]
    erasing.finish_erasure(cast_case, Progress())
    assert not erasing.is_unfinished(cast_case)
    assert not old.exists()
