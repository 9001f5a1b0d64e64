"""Erasing takes all of one person, and nothing of another."""

import shutil
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from faceapp.case import browsing
from faceapp.case.case import Case
from faceapp.case.erasure import erasing, erasure_words
from faceapp.case.erasure.erasure_leads import find_leads
from faceapp.case.erasure.erasure_plan import Target
from faceapp.case.ingest.choosing_models import use_pack
from faceapp.case.people import naming
from faceapp.case.review import reviewing
from faceapp.case.search import probe_files, probes, searching
from faceapp.case.upkeep.checking import check, repair
from faceapp.case.upkeep.relinking import relink
from faceapp.catalog import settings
from faceapp.core.errors import FaceAppError
from faceapp.core.mentions import Mentions
from faceapp.core.progress import Progress
from faceapp.records.coverage import Unread
from faceapp.records.crops import StoredCrop
from faceapp.reports.gathering.searches import of_search
from tests.support import cast, data
from tests.support.cases import add, erase, find, on_disk, person, probe_in, rename
from tests.support.video import walking, write_video


def row_of(*names):
    return np.hstack([cast.pixels(name, 9)[:, 68:182] for name in names])


def left_to_right(case, photo_id):
    return [face.id for face in sorted(browsing.photo_details(case, photo_id).faces, key=lambda face: face.box.x)]


def names(case):
    return [each.name for each in naming.everyone(case)]


def leads_for(case, name):
    return find_leads(case, erasing.plan(case, Target(person_id=person(case, name))), Progress())


def test_a_photo_filed_under_the_name_stays_without_it_and_its_faces_are_offered(case, tmp_path):
    root = tmp_path / "in"
    data.save(row_of("Finn_Fyrel", "Abel_Arvix"), root / "Alice" / "unclear.png")
    data.save(row_of("Bram_Bexil", "Finn_Fyrel"), root / "Bob" / "pair.png")
    (root / "Alice" / "empty.jpg").touch()
    add(case, root, models="builtin", labels="folders")
    bob, alice = left_to_right(case, 2)
    naming.name_faces(case, [alice], "Alice")
    case.crops.put({bob: StoredCrop(b"damaged", np.zeros((5, 2)))})
    filed = left_to_right(case, 1)
    assert leads_for(case, "Alice").face_ids == filed
    erase(case, person_id=person(case, "Alice"))
    assert b"Alice" not in on_disk(case)
    assert set(np.flatnonzero(case.snapshot().kept)) == {bob, *filed}
    details = browsing.photo_details(case, 1)
    assert (details.photo.path, details.problem) == (str(root / "[erased]" / "unclear.png"), None)
    assert browsing.photos_at(case, root / "Alice" / "unclear.png") == [1]
    assert browsing.status(case).unseen.failed == 1
    repair(case, Progress())
    assert case.face_crops(np.array([bob]))[0].pixels[70:110, -8:].mean() < 8
    assert check(case, Progress()).problems == []


def test_an_erased_name_never_passes_to_a_bystander(case, tmp_path):
    data.save(row_of("Bram_Bexil", "Finn_Fyrel", "Abel_Arvix")[:, :320], tmp_path / "Alice" / "three.png")
    add(case, tmp_path / "Alice", models="builtin", labels="folders")
    naming.name_faces(case, left_to_right(case, 1)[:1], "Carl")
    erase(case, person_id=person(case, "Alice"))
    add(case, tmp_path / "Alice", labels="folders")
    assert names(case) == ["Carl"]


def test_a_retracted_verdict_does_not_cost_the_probe(cast_case):
    result = find(cast_case, cast.photo("Abel_Arvix", 9), top=30)
    finn = next(found.face_id for found in result.candidates if found.person == "Finn_Fyrel")
    for level in (1, -2):
        reviewing.give_verdict(cast_case, result.id, finn, "A", level)
    erase(cast_case, person_id=person(cast_case, "Finn_Fyrel"))
    assert len(searching.reopen(cast_case, result.id).probes) == 1


def test_a_gallery_takes_the_names_that_only_it_gave(case, pictures):
    add(case, pictures, models="builtin", labels="folders", gallery="Named")
    add(case, pictures, gallery="Plain")
    erase(case, gallery_id=1)
    assert (names(case), browsing.status(case).faces) == ([], 2)


@pytest.mark.parametrize("by_another_pack", [False, True])
def test_a_person_erased_from_a_video_stays_erased(case, tmp_path, by_another_pack):
    first, second = (cast.pixels(name, 1) for name in ("Abel_Arvix", "Finn_Fyrel"))
    video = write_video(tmp_path / "clip.mp4", walking(first, 12) + walking(second, 12))
    add(case, video, models=str(data.shared("models")) if by_another_pack else "builtin")
    [probe] = probe_files.probes_in_file(case, str(video), at=0)
    result = searching.search(case, [probe], searching.SearchOptions())
    naming.name_faces(case, [found.face_id for found in result.candidates if found.band == "strong"], "Gone")
    erase(case, person_id=person(case, "Gone"))
    assert searching.reopen(case, result.id).probes == ()
    if by_another_pack:
        use_pack(case, "builtin", Progress())
    else:
        repair(case, Progress(), redetect=True)
    assert min(found.face.frame for found in find(case, cast.photo("Abel_Arvix", 1)).candidates) >= 1200


def test_correcting_a_misfiled_portrait_and_erasing_it_leaves_the_folders_owner(case, tmp_path):
    data.save(cast.pixels("Edda_Eskwin", 1), tmp_path / "Bob" / "misfiled.png")
    data.save(row_of("Finn_Fyrel", "Abel_Arvix"), tmp_path / "Bob" / "pair.png")
    add(case, tmp_path / "Bob", models="builtin", labels="folders")
    rename(case, [person(case, "Bob")], "Alice")
    assert leads_for(case, "Alice").earlier_names == ["Bob"]
    plan = erase(case, person_id=person(case, "Alice"))
    assert (plan.photo_ids, len(left_to_right(case, 2))) == ([1], 2)
    [place] = browsing.photo_details(case, 2).photo.filings
    assert (place.path, place.label, place.gallery.name) == (str(tmp_path / "Bob" / "pair.png"), "Bob", "Bob")


def test_the_name_leaves_galleries_paths_notes_and_probes_but_not_what_is_unrelated(case, tmp_path):
    phone, other = tmp_path / "may_quill's phone", tmp_path / "laptop"
    data.save(cast.pixels("Edda_Eskwin", 1), phone / "self.png")
    data.save(cast.pixels("Abel_Arvix", 1), phone / "friend.png")
    data.save(data.no_face(), other / "trips" / "MayQuill street" / "2020" / "sky.png")
    (other / "MAY QUILL.rtf").write_bytes(b"{\\rtf1")
    add(case, phone, other, models="builtin")
    [her] = left_to_right(case, 2)
    naming.name_faces(case, [her], "May Quill")
    result = find(case, shutil.copy(cast.photo("Abel_Arvix", 2), tmp_path / "friend of May-Quill.jpg"))
    reviewing.give_verdict(case, result.id, result.candidates[0].face_id, "A", 2, "Seen with May Quill, twice")

    plan = erase(case, person_id=person(case, "May Quill"))
    assert plan.redactions.unrelated_paths == [str(other / "trips" / "MayQuill street" / "2020" / "sky.png")]
    assert [gallery.name for gallery in browsing.galleries(case)] == ["[erased]'s phone", "laptop"]
    assert reviewing.history(case, [result.id])[0].note == "Seen with [erased], twice"
    assert on_disk(case).lower().count(b"quill") == on_disk(case).count(b"MayQuill street") > 0
    erase(case, other_names=["May Quill"], every_path=True)
    assert b"quill" not in on_disk(case).lower()
    found = check(case, Progress())
    assert (found.problems, found.missing, found.unseen.unopened) == ([], [], 1)

    (tmp_path / "moved").mkdir()
    shutil.move(phone, tmp_path / "moved")
    assert relink(case, tmp_path / "moved", Progress()).found == 1
    assert b"quill" not in on_disk(case).lower()
    assert browsing.photo_details(case, 1).problem is None


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("Ann", "Anna, Joanne and ANN's annex", "Anna, Joanne and [erased]'s annex"),
        ("Ann", "Ann Lee met Ann", "Ann Lee met [erased]"),
        ("Ann", "AnnPhone_ann2", "[erased]Phone_[erased]2"),
        ("José", "Jose\u0301 and Jose", "[erased] and Jose"),
        ("李明", "李明的照片", "[erased]的照片"),
        ("A", "A mole", "A mole"),
        ("s1", "S1", "[erased]"),
        ("suspect 1", "Suspect1, suspect 12", "[erased], suspect 12"),
        ("a+b (x)", "aab x a+b (x)", "aab x [erased]"),
    ],
)
def test_a_name_is_found_as_whole_words(name, text, expected):
    assert Mentions([name], ["Ann Lee"]).removed_from(text) == expected


def test_unnamed_faces_and_probes_are_offered_and_go_only_when_ticked(cast_case):
    case = cast_case
    unnamed, *_ = naming.faces_of(case, person(case, "Finn_Fyrel")).tolist()
    naming.name_faces(case, [unnamed], "")
    of_him, of_another = (find(case, cast.photo(name, 9)) for name in ("Finn_Fyrel", "Edda_Eskwin"))
    leads = leads_for(case, "Finn_Fyrel")
    assert (leads.face_ids[0], leads.probes) == (unnamed, [(of_him.id, 0)])
    untouched = erasing.plan(case, Target(person_id=person(case, "Finn_Fyrel")))
    assert (unnamed in untouched.face_ids, untouched.probes) == (False, {})
    erase(case, person_id=person(case, "Finn_Fyrel"), face_ids=[unnamed], probes=leads.probes)
    assert not case.snapshot().kept[unnamed]
    assert [len(searching.reopen(case, each.id).probes) for each in (of_him, of_another)] == [0, 1]
    assert check(case, Progress()).problems == []


def test_another_persons_probe_stays_with_the_erased_face_blacked_out(case, tmp_path):
    pair = data.save(row_of("Finn_Fyrel", "Abel_Arvix"), tmp_path / "in" / "pair.png")
    add(case, pair, models="builtin")
    gone, _ = left_to_right(case, 1)
    x, y, width, height = next(face.box for face in browsing.photo_details(case, 1).faces if face.id == gone)
    results = [
        searching.search(case, [each], searching.SearchOptions())
        for each in probe_files.probes_in_file(case, str(pair))
    ]
    naming.name_faces(case, [gone], "Gone")
    erase(case, person_id=person(case, "Gone"))
    first, second = (searching.reopen(case, each.id).probes for each in results)
    pixels = probes.reopen_probe(case, second[0]).photo.frame.pixels
    assert (first, pixels[y : y + height, x : x + width].max()) == ((), 0)
    assert (pixels[:, 124:] == data.pixels_of(pair)[:, 124:]).all()
    assert pair.read_bytes()[5000:5040] not in on_disk(case)
    assert check(case, Progress()).problems == []


def test_only_the_plan_that_was_shown_is_carried_out(cast_case):
    plan = erasing.plan(cast_case, Target(person_id=person(cast_case, "Finn_Fyrel")))
    naming.name_faces(cast_case, naming.faces_of(cast_case, person(cast_case, "Bram_Bexil"))[:1], "Finn_Fyrel")
    before = browsing.status(cast_case)
    with pytest.raises(FaceAppError, match="Nothing was erased"):
        erasing.erase(cast_case, plan, Progress())
    assert browsing.status(cast_case) == before


@pytest.mark.parametrize("when", ["after the probe was read", "while ranking"])
@pytest.mark.parametrize("from_case", [False, True])
def test_a_search_that_overlaps_an_erasure_writes_nothing_back(cast_case, cast_folder, monkeypatch, when, from_case):
    case, original = cast_case, cast_folder / "Finn_Fyrel" / "1.jpg"
    finn = person(case, "Finn_Fyrel")
    used = (
        probes.probes_of_faces(case, naming.faces_of(case, finn)[:1].tolist())
        if from_case
        else [probe_in(case, original)]
    )

    def erase_elsewhere():
        with Case(case.folder) as other:
            erase(other, person_id=finn)

    if when == "while ranking":
        conditions = searching.conditions_of
        monkeypatch.setattr(searching, "conditions_of", lambda *given: erase_elsewhere() or conditions(*given))
    else:
        erase_elsewhere()
    with pytest.raises(FaceAppError, match="was erased"):
        searching.search(case, used, searching.SearchOptions())
    assert b"Fyrel" not in on_disk(case)
    assert original.read_bytes()[3000:3040] not in on_disk(case)


@pytest.mark.parametrize(
    ("moved_to", "searched", "expected"),
    [
        ("new/copy/Eileen", "new/copy", "new/copy/[erased]"),
        ("new/Eileen", "new/Eileen", "new/[erased]"),
        ("new/Eileen/pictures", "new", "new/[erased]/pictures"),
    ],
)
def test_relinking_keeps_an_erased_name_out_and_the_rest_of_the_path_in(
    case, pictures, tmp_path, moved_to, searched, expected
):
    shutil.move(pictures / "sky.png", pictures / "Eileen")
    for name in ("scan.rtf", "Eileen cv.rtf"):
        (pictures / "Eileen" / name).write_bytes(rb"{\rtf1}")
    add(case, pictures, models="builtin", labels="folders")
    erase(case, person_id=person(case, "Eileen"))
    shutil.move(pictures / "Eileen", tmp_path / moved_to)
    assert relink(case, tmp_path / searched, Progress()).found == 1
    assert browsing.paths_of(case, [2]) == [str(tmp_path / expected / "sky.png")]
    assert [Path(file.path) for file in browsing.skipped_files(case, Unread.UNOPENED)] == [
        tmp_path / expected / name for name in ("[erased] cv.rtf", "scan.rtf")
    ]
    assert (b"Eileen" in on_disk(case), check(case, Progress()).missing) == (False, [])


@pytest.mark.parametrize("is_written", [False, True])
def test_an_erasure_that_dies_while_it_masks_a_crop_is_not_taken_for_tampering(case, tmp_path, monkeypatch, is_written):
    pair = data.save(row_of("Bram_Bexil", "Finn_Fyrel"), tmp_path / "in" / "pair.png")
    add(case, pair, models="builtin")
    bob, alice = left_to_right(case, 1)
    result, unmasked, put = find(case, cast.photo("Bram_Bexil", 8)), case.crops.get([bob]), case.crops.put

    def die(crops):
        put(crops if is_written else {})
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(case.crops, "put", die)
        erase(case, face_ids=[alice])
    assert of_search(case, result.id).altered == []
    erasing.finish_erasure(case, Progress())
    assert case.face_crops(np.array([bob]))[0].pixels[70:110, -8:].mean() < 8
    assert check(case, Progress()).problems == []
    case.crops.put(unmasked)
    assert of_search(case, result.id).altered


def test_one_damaged_vector_does_not_hide_the_persons_other_faces(cast_case, tmp_path):
    damaged = naming.faces_of(cast_case, person(cast_case, "Finn_Fyrel"))[0]
    unnamed = cast_case.snapshot().last_face + 1
    add(cast_case, shutil.copy(cast.photo("Finn_Fyrel", 9), tmp_path / "unknown.jpg"))
    vectors = cast_case.vectors(cast_case.snapshot().pack)
    vectors.write(np.array([damaged]), np.full(vectors.dimension, np.nan))
    assert unnamed in leads_for(cast_case, "Finn_Fyrel").face_ids


def test_without_the_models_an_erasure_says_that_it_could_not_look_for_other_faces(cast_case, tmp_path):
    with cast_case.catalog.write() as db:
        record = settings.pack(db)
        settings.set_pack(db, replace(record, info=replace(record.info, source=str(tmp_path / "gone"))))
    plan = erasing.plan(cast_case, Target(person_id=person(cast_case, "Finn_Fyrel")))
    said = " ".join(erasure_words.what_stays(plan, find_leads(cast_case, plan, Progress())))
    assert "could not be looked for. This case was made with the models" in said
