import shutil
from dataclasses import replace

import pytest

from faceapp.case import browsing
from faceapp.case import models as packs
from faceapp.case.case import Case
from faceapp.case.ingest.choosing_models import use_pack
from faceapp.case.people import naming
from faceapp.case.review import reviewing
from faceapp.case.search import caveats, searching
from faceapp.case.upkeep.checking import check
from faceapp.catalog.history import verdicts
from faceapp.core.errors import Cancelled, DownloadFailed, ModelError
from faceapp.core.progress import Progress
from tests.support import data
from tests.support.cases import Listening, add, find
from tests.support.networks import write_pack


def test_with_no_hub_a_new_case_is_provisional_and_every_result_says_so(case, pictures, probe_file):
    progress = Listening()
    add(case, pictures, progress=progress)
    assert "could not be downloaded" in progress.messages[0]
    assert packs.recorded_pack(case).info.name == "builtin"
    assert "miss many more faces" in caveats.warnings_of(find(case, probe_file))[0]
    add(case, pictures, models="builtin")
    assert caveats.warnings_of(find(case, probe_file)) == []


def test_a_failed_download_never_changes_an_existing_case(cast_case, pictures):
    before = packs.recorded_pack(cast_case)
    with pytest.raises(DownloadFailed):
        add(cast_case, pictures, models="standard")
    assert packs.recorded_pack(cast_case) == before


def test_the_environment_sets_the_pack_of_new_cases_only(people_case, case, pictures, monkeypatch):
    monkeypatch.setenv("FACEAPP_MODELS", "builtin")
    for each, expected in ((case, "builtin"), (people_case, "yunet-mobilefacenet")):
        add(each, pictures)
        assert (packs.recorded_pack(each).info.name, packs.recorded_pack(each).provisional) == (expected, False)


def test_a_better_pack_keeps_ids_names_and_verdicts_and_finds_what_was_missed(case, pictures, probe_file, models):
    data.save(data.portrait()[::8, ::8], pictures / "Tiny" / "tiny.png")
    add(case, pictures, models="builtin", labels="folders")
    naming.name_faces(case, [1], "Typed")
    before = find(case, probe_file)
    reviewing.give_verdict(case, before.id, 1, "examiner", 2)
    assert len(before.candidates) == 2

    use_pack(case, models, Progress())
    assert {found.face_id: found.person for found in find(case, probe_file).candidates} == {
        1: "Typed",
        2: "Stranger",
        3: "Tiny",
    }
    for then, now in zip(before.candidates, searching.reopen(case, before.id).candidates, strict=True):
        assert replace(now, face=None) == replace(then, face=None)  # The face itself has been measured again.
        assert now.face.box == then.face.box
    with case.catalog.read() as db:
        assert [(verdict.face_id, verdict.level) for verdict in verdicts.history(db)] == [(1, 2)]
    assert len(list(case.faces_folder.glob("*.vec"))) == 1
    assert check(case, Progress()).problems == []


def test_faces_are_described_from_their_crops_when_the_originals_are_gone(case, people_folder, tmp_path, models):
    add(case, shutil.copytree(people_folder, tmp_path / "drive"), models="builtin", labels="folders")
    shutil.rmtree(tmp_path / "drive")
    progress = Listening()
    use_pack(case, models, progress)
    assert "24 photos were missing" in " ".join(progress.messages)
    best = find(case, data.lfw("Tony_Blair", 9)).candidates[0]
    assert (best.person, best.band) == ("Tony_Blair", "strong")


def test_cancelling_a_change_of_pack_changes_nothing(people_case):
    before = browsing.status(people_case)
    with pytest.raises(Cancelled):
        use_pack(people_case, "builtin", Listening(cancel_at=("Describing", 5)))
    assert browsing.status(people_case) == before
    assert find(people_case, data.lfw("Tony_Blair", 9)).candidates[0].person == "Tony_Blair"


def test_any_embedding_size_and_a_pack_that_moved(case, pictures, probe_file, tmp_path):
    add(case, pictures, models=str(write_pack(tmp_path / "pack", 200)), labels="folders")
    (tmp_path / "pack").rename(tmp_path / "moved")
    with Case(case.folder) as reopened:
        with pytest.raises(ModelError, match="faceapp models use"):
            find(reopened, probe_file)
        use_pack(reopened, str(tmp_path / "moved"), Progress())
        assert reopened.embeddings(reopened.snapshot()).shape == (3, 200)
        assert find(reopened, probe_file).candidates[0].person == "Eileen"
