"""Videos in a case: who is found, as which tracks, and what happens when a long one is interrupted."""

import os
import shutil
import zipfile
from datetime import date, datetime
from fractions import Fraction
from functools import cache

import cv2
import numpy as np
import pytest

import faceapp
from faceapp.case import browsing
from faceapp.case.evidence.playback import Playback
from faceapp.case.ingest import correcting
from faceapp.case.ingest.choosing_models import use_pack
from faceapp.case.ingest.importing import read_again
from faceapp.case.ingest.reading import long_videos
from faceapp.case.ingest.reshaping import reshape
from faceapp.case.ingest.resuming import resume_imports
from faceapp.case.people import naming
from faceapp.case.upkeep.checking import check
from faceapp.core.errors import Cancelled, FaceAppError
from faceapp.core.progress import Progress
from faceapp.records.photos import PhotoFilter
from faceapp.reports.gathering.searches import of_search
from faceapp.vision.detection.viola_jones import ViolaJonesDetector
from tests.support import cast, recorders
from tests.support.cases import Listening, add, erase, find, tamper
from tests.support.recorders import record, stage

ABEL, BRAM, CORA = cast.PEOPLE[:3]
ROOM = (480, 240)


def head(name):
    return cast.pixels(name)[45:205, 55:195]


def between(first, last, corner):
    return lambda number: corner if first <= number <= last else None


@cache
def visits():
    """45 seconds. Abel is there from 5 to 34, and Bram from 1 to 3 and from 40 on."""
    bram = [(head(BRAM), between(*stay, (300, 40))) for stay in ((10, 29), (400, 449))]
    return stage(450, ROOM, (head(ABEL), between(50, 339, (40, 40))), *bram)


@pytest.fixture(scope="module")
def long_video(tmp_path_factory):
    return record(tmp_path_factory.mktemp("footage") / "hall.mp4", visits())


def stays_of(case, name, **options):
    found = [each for each in find(case, cast.photo(name, 2), **options).candidates if each.band == "strong"]
    return sorted((round(each.span[0] / 1000), round(each.span[1] / 1000)) for each in found)


def has_all_visits(case):
    return (stays_of(case, ABEL), stays_of(case, BRAM)) == ([(5, 34)], [(1, 3), (40, 45)])


@pytest.mark.processes
def test_a_stay_is_one_candidate_though_it_is_read_in_parts(case, long_video):
    progress = Listening()
    summary = add(case, long_video, models="builtin", progress=progress)
    assert (summary.photos, summary.without_faces, summary.partly_read) == (1, 0, [])
    assert has_all_visits(case)
    assert len(progress.published) > 3
    assert not browsing.status(case).unseen.has_gaps
    assert add(case, long_video).unchanged == 1
    [first] = [each for each in of_search(case, 1).body.candidates if each.band == "strong"]
    assert first.position.endswith("(in view 0:05–0:33)")
    tamper(case.catalog, "UPDATE candidates SET until = 9000")
    assert check(case, Progress()).problems


def stopped_half_way(case, *paths):
    progress = Listening(cancel_at=("Importing footage", 15))
    with pytest.raises(Cancelled):
        add(case, *paths, models="builtin", progress=progress)
    return progress


@pytest.mark.parametrize("packing", [None, zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED])
def test_what_is_read_can_be_searched_and_the_rest_is_resumed(case, long_video, tmp_path, monkeypatch, packing):
    source = long_video
    if packing is not None:
        with zipfile.ZipFile(source := tmp_path / "export.zip", "w", packing) as archive:
            archive.write(long_video, "hall.mp4")
    assert stopped_half_way(case, source).step.amount() == "0:16 of 0:45"
    result = find(case, cast.photo(BRAM, 2))
    assert (result.conditions.unseen.waiting, result.conditions.unseen.files) == (1, 1)
    assert stays_of(case, BRAM) == [(1, 3)]

    stored, store = [], long_videos.LongVideos._store
    monkeypatch.setattr(long_videos.LongVideos, "_store", lambda *given: (stored.append(1), store(*given)))
    resume_imports(case, None, Progress())
    assert len(stored) in (1, 2)
    assert has_all_visits(case)
    assert not browsing.status(case).unseen.has_gaps
    assert check(case, Progress()).problems == []


def test_a_half_read_video_never_passes_for_a_whole_one(case, long_video, tmp_path):
    stopped_half_way(case, long_video)
    erase(case, unread=long_video)
    assert browsing.status(case).unseen.partly_read == 1
    add(case, shutil.copy(long_video, tmp_path / "copy.mp4"))
    assert has_all_visits(case)
    assert not browsing.status(case).unseen.has_gaps


def test_a_video_that_changes_between_its_parts_is_not_mixed_with_the_new_one(case, long_video, tmp_path):
    path = shutil.copy(long_video, tmp_path / "hall.mp4")

    class Touching(Progress):
        def changed(self):
            if self.step.is_footage:
                os.utime(path, (0, 0))

    summary = add(case, path, models="builtin", progress=Touching())
    assert ([file.reason for file in summary.failed], summary.faces) == (["It changed while it was being read"], 0)
    add(case, path)
    assert has_all_visits(case)


def test_erasing_a_half_read_video_says_that_resuming_would_bring_it_back(case, long_video):
    stopped_half_way(case, long_video)
    assert erase(case, photo_ids=[1]).undone_by_resuming
    with case.catalog.read() as db:
        assert db.exec_driver_sql("SELECT count(*) FROM tracks").scalar() == 0


def test_so_does_erasing_one_of_its_people(case, long_video):
    stopped_half_way(case, long_video)
    abel = [face.id for face in browsing.photo_details(case, 1).all_faces if face.box.x < 200]
    plan = erase(case, face_ids=abel)
    assert (plan.kept_photos, plan.undone_by_resuming) == ([1], True)


def test_an_erasure_during_a_second_reading_leaves_a_mark(case, long_video):
    add(case, long_video, models="builtin")
    with pytest.raises(Cancelled):
        reshape(case, 1, "16:9", Listening(cancel_at=("Importing footage", 15)))
    erase(case, face_ids=[face.id for face in browsing.photo_details(case, 1).all_faces if face.box.x < 200])
    assert "someone was erased" in read_again(case, None, Progress()).partly_read[0].reason
    assert stays_of(case, ABEL) == []


def test_dismissing_a_card_dismisses_its_track(case, long_video):
    add(case, long_video, models="builtin")
    correcting.dismiss(case, [find(case, cast.photo(ABEL, 2)).candidates[0].face_id])
    assert (stays_of(case, ABEL), len(stays_of(case, BRAM))) == ([], 2)


def test_a_time_lapse_has_tracks_too(case, tmp_path):
    frames = stage(16, ROOM, (head(ABEL), lambda number: (40 + 6 * number, 40)))
    add(case, record(tmp_path / "a.mp4", frames, rate=Fraction(1, 3), g="4", bf="0"), models="builtin")
    assert stays_of(case, ABEL) == [(0, 45)]


def test_a_stay_that_is_read_in_several_shapes_is_one_candidate(case, long_video):
    add(case, long_video, models="builtin")
    assert reshape(case, 1, "stored", Progress()).faces == 0
    assert reshape(case, 1, "16:9", Progress()).faces > 0
    assert has_all_visits(case)
    assert reshape(case, 1, "auto", Progress()).faces == 0
    assert has_all_visits(case)


@pytest.mark.parametrize("pack", ["builtin", "folder"])
def test_who_stands_still_creeps_in_or_shows_for_160_ms_is_found(case, tmp_path, request, monkeypatch, pack):
    actors = [(head(ABEL), lambda _: (20, 20)), (head(BRAM), lambda number: (960 - number * 3 // 2, 300))]
    actors += [
        (head(name), between(first, first + 3, (400, 20)))
        for name, first in zip(cast.PEOPLE[2:], (21, 42, 63, 84), strict=True)
    ]
    rng = np.random.default_rng(0)
    grain = rng.normal(0, 4, (560, 960, 1)).astype(np.int16)
    frames = [
        np.clip(each + np.roll(grain, rng.integers(10**5)), 0, 255).astype(np.uint8)
        for each in stage(110, (960, 560), *actors)
    ]
    searched, detect = [], ViolaJonesDetector.detect
    monkeypatch.setattr(
        ViolaJonesDetector, "detect", lambda own, image, *rest: searched.append(image.size) or detect(own, image, *rest)
    )
    add(
        case,
        record(tmp_path / "a.mp4", frames, rate=25),
        models=pack if pack == "builtin" else request.getfixturevalue("models"),
    )
    assert sum(searched) < 8 * frames[0].size
    best = [find(case, cast.photo(name)).candidates[0] for name in cast.PEOPLE]
    assert best[0].span == (0, 4360)
    assert best[1].face.box.x > 780
    assert [each.face.frame // 840 for each in best[2:]] == [1, 2, 3, 4]


def test_a_large_face_of_which_only_a_part_comes_into_view_is_found(case, tmp_path, models):
    face = cv2.resize(cast.pixels(ABEL), None, fx=3, fy=3)
    cover = np.full((330, 420, 3), 120, np.uint8)
    sinking = (cover, lambda number: (390, 190 + 12 * number) if number < 30 else None)
    add(case, record(tmp_path / "a.mp4", stage(45, (1280, 760), (face, lambda _: (220, 0)), sinking)), models=models)
    best = find(case, cast.photo(ABEL, 2)).candidates[0]
    assert (best.band, best.face.box.width > 200, best.span[1]) == ("strong", True, 4400)


def test_a_name_reaches_its_track_and_two_names_in_one_stay_two_candidates(case, long_video):
    add(case, long_video, models="builtin")
    first, *_, last = (face for face in browsing.photo_details(case, 1).all_faces if face.box.x < 200)
    naming.name_faces(case, [first.id], "One")
    assert {(face.box.x < 200, face.person) for face in browsing.photo_details(case, 1).all_faces} == {
        (True, "One"),
        (False, None),
    }
    assert len(stays_of(case, ABEL)) == 1
    naming.name_faces(case, [last.id], "Other")
    assert {"One", "Other"} <= {each.person for each in find(case, cast.photo(ABEL, 2)).candidates}


def test_reading_again_gives_old_faces_their_tracks_and_adds_nobody_twice(case, long_video):
    before = add(case, long_video, models="builtin").faces
    tamper(case.catalog, "UPDATE photos SET reader = 1; UPDATE faces SET track_id = NULL; DELETE FROM tracks")
    assert read_again(case, None, Progress()).faces == 0
    assert (has_all_visits(case), browsing.status(case).faces) == (True, before)


def test_another_pack_keeps_the_tracks(case, long_video, models):
    add(case, long_video, models="builtin")
    use_pack(case, models, Progress())
    assert len({face.track_id for face in browsing.photo_details(case, 1).all_faces}) == 3


def test_each_face_has_its_moment_by_the_recorders_clock(case, tmp_path):
    path = tmp_path / "hall.dav"
    path.write_bytes(recorders.as_dahua(visits(), tmp_path, datetime(2021, 6, 15, 23, 59, 40), set_back=(370, 10)))
    add(case, path, models="builtin")
    for day, moment in ((15, "2021-06-15 23:59:4"), (16, "2021-06-16 00:00:1")):
        where = PhotoFilter((), date(2021, 6, day), date(2021, 6, day))
        [only] = [each for each in find(case, cast.photo(BRAM, 2), where=where).candidates if each.band == "strong"]
        assert str(only.taken.at).startswith(moment)
        assert list(browsing.photo_ids(case, where)) == [1]


def test_a_half_height_video_is_stretched_and_the_user_can_say_otherwise(case, tmp_path):
    [whole] = stage(1, (704, 576), (cast.pixels(ABEL), lambda _: (200, 150)))
    path = record(tmp_path / "a.mp4", [cv2.resize(whole, (704, 288), interpolation=cv2.INTER_AREA)] * 3)
    assert "1 deinterlaced or stretched" in add(case, path, models="builtin").sentence()
    before = find(case, cast.photo(ABEL, 2))
    assert (before.candidates[0].band, before.candidates[0].corrections) == (
        "strong",
        ["stretched to twice its height"],
    )

    reshape(case, 1, "stored", Progress())
    details = browsing.face_details(case, before.candidates[0].face_id)
    assert (details.photo.facts.height, details.pixels.shape[0]) == (288, 576)
    assert (add(case, path).unchanged, check(case, Progress()).problems) == (1, [])
    assert reshape(case, 1, "auto", Progress()).faces == 0
    assert browsing.photo_details(case, 1).photo.facts.height == 576
    path.unlink()
    with pytest.raises(FaceAppError, match="not where it was"):
        reshape(case, 1, "wide", Progress())


def test_the_player_steps_through_the_frames_that_were_imported(case, tmp_path):
    frames = stage(40, ROOM, (head(ABEL), lambda number: (100 + 4 * number, 60) if number >= 5 else None))
    for frame, bars in zip(frames, recorders.numbered(40), strict=True):
        frame[:64, :96] = bars
    add(case, record(tmp_path / "a.ts", frames), models="builtin")
    best = find(case, cast.photo(ABEL, 2)).candidates[0]
    playback = Playback(case, 1, best.face_id)
    shown = playback.at(playback.start.milliseconds, 0)
    assert shown.box == best.face.box
    np.testing.assert_array_equal(shown.frame.pixels, browsing.face_details(case, best.face_id).pixels)
    assert playback.at(10**6, 0).is_last
    for number in [*range(38, -1, -1), 0]:
        shown = playback.step(-1)
        assert recorders.number_of(shown.frame.pixels) == number
        assert shown.box is None if number < 5 else shown.box.centre[0] == pytest.approx(170 + 4 * number, abs=12)
    assert recorders.number_of(playback.step(1).frame.pixels) == 1
    playback.close()


def test_a_video_is_searched_with_once_for_each_person(cast_case, long_video, tmp_path):
    with faceapp.open_case(cast_case.folder) as case:
        assert [search.candidates[0].person for search in case.search(long_video)] == [BRAM, ABEL]
        assert len(of_search(cast_case, 2).body.probes) > 2
        with pytest.raises(faceapp.UnusableProbe, match="several people"):
            case.search(long_video, together=True)

        case.import_paths(record(tmp_path / "two.mkv", visits()[:30], visits()[100:130]))
        [search] = case.search(cast.photo(ABEL, 2), gallery=tmp_path.name)
        assert (search.candidates[0].channel, search.candidates[0].span) == (2, (0, 2900))
        assert search.candidates[0].frame <= 2900
