"""Cards follow each other under one drive letter, and their files have the same names."""

import os
import shutil
import zipfile
from unittest.mock import Mock

import numpy as np
import pytest

from faceapp.case import browsing
from faceapp.case.activity.reading import deeds
from faceapp.case.ingest.reading.rounds import Reading
from faceapp.case.ingest.resuming import give_up_imports, resume_imports
from faceapp.case.upkeep.relinking import relink
from faceapp.core.errors import Cancelled, FaceAppError
from faceapp.core.progress import Progress
from faceapp.records.coverage import Coverage
from tests.support import data
from tests.support.cases import Listening, add

COUNT = 70
HOUR = 3600 * 10**9


def card(folder, seed, kind="png"):
    """A BMP's size is its shape's alone, as a recorder's segments are all of one size."""
    rng = np.random.default_rng(seed)
    for number in range(COUNT):
        side = 24 if kind == "bmp" else 20 + 2 * number + seed
        path = folder / "DCIM" / f"IMG_{number:04}.{'bmp' if kind == 'bmp' else 'png'}"
        data.save(rng.integers(0, 256, (side, 24, 3), np.uint8), path)
        os.utime(path, ns=(0, 400_000 * HOUR + (1000 * seed + number) * 10**9))
    if kind == "zip":
        with zipfile.ZipFile(folder / "phone.zip", "w") as archive:
            for path in sorted((folder / "DCIM").iterdir()):
                archive.write(path, path.name)
        shutil.rmtree(folder / "DCIM")
    return folder / ("phone.zip" if kind == "zip" else "DCIM")


def interrupt(case, path, at=("Importing", 5)):
    with pytest.raises(Cancelled):
        add(case, path, models="builtin", gallery="Card", progress=Listening(at))
    return unseen(case)


def unseen(case):
    return browsing.status(case).unseen


def resume(case):
    return resume_imports(case, None, Progress())


@pytest.mark.parametrize("kind", ["png", "bmp", "zip"])
def test_another_card_is_never_read_in_place_of_the_first(case, tmp_path, kind):
    before = interrupt(case, card(tmp_path / "E", 1, kind))
    (tmp_path / "E").rename(tmp_path / "F")
    other = card(tmp_path / "E", 2, kind)
    with pytest.raises(FaceAppError, match="may be on another drive"):
        resume(case)
    with pytest.raises(FaceAppError, match="was to read other files"):
        add(case, other, gallery="Card")
    assert (unseen(case), before.waiting > 1) == (before, True)

    assert relink(case, tmp_path / "F", Progress()).unread == before.waiting
    resume(case)
    assert (browsing.status(case).photos, unseen(case)) == (COUNT, Coverage())
    assert browsing.photos_at(case, other if kind == "zip" else other / f"IMG_0069.{kind}") == []


def test_an_earlier_card_of_the_gallery_does_not_pass_for_the_later(case, tmp_path):
    add(case, card(tmp_path / "E", 1), models="builtin", gallery="Card")
    (tmp_path / "E").rename(tmp_path / "first")
    before = interrupt(case, card(tmp_path / "E", 2))
    shutil.rmtree(tmp_path / "E")
    assert relink(case, tmp_path / "first", Progress()).unread == 0
    with pytest.raises(FaceAppError, match="is not there"):
        resume(case)
    card(tmp_path / "E", 1)
    with pytest.raises(FaceAppError, match="may be on another drive"):
        resume(case)
    assert unseen(case) == before


def test_an_import_that_has_read_nothing_is_found_again(case, tmp_path, monkeypatch):
    with monkeypatch.context() as patched:
        patched.setattr(Reading, "run", Mock(side_effect=Cancelled))
        assert interrupt(case, card(tmp_path / "E", 1)).waiting == COUNT
    (tmp_path / "E").rename(tmp_path / "F")
    (tmp_path / "E" / "DCIM").mkdir(parents=True)
    with pytest.raises(FaceAppError, match="may be on another drive"):
        resume(case)
    assert f"read {COUNT} more files" in relink(case, tmp_path / "F", Progress()).sentence()
    resume(case)
    assert (browsing.status(case).photos, unseen(case)) == (COUNT, Coverage())


@pytest.mark.parametrize(("kind", "shift"), [("bmp", HOUR), ("png", 999 * HOUR + 10**11)])
def test_summer_time_or_a_copy_without_dates_is_the_same_card(case, tmp_path, kind, shift):
    interrupt(case, folder := card(tmp_path / "E", 1, kind))
    for path in folder.iterdir():
        os.utime(path, ns=(0, path.stat().st_mtime_ns + shift))
    resume(case)
    assert (browsing.status(case).photos, unseen(case)) == (COUNT, Coverage())


@pytest.mark.parametrize("at", [("Importing", 5), ("Looking for files", 1)])
def test_what_is_given_up_stays_unseen_until_it_is_imported(case, tmp_path, at):
    left = interrupt(case, folder := card(tmp_path / "E", 1), at).waiting or 1
    assert (give_up_imports(case), unseen(case), resume(case)) == (left, Coverage(failed=left), [])
    assert f"Gave up the import into the gallery “Card”, with {left} path" in deeds(case)[0].sentence
    add(case, folder, gallery="Card")
    assert (browsing.status(case).photos, unseen(case)) == (COUNT, Coverage())


@pytest.mark.parametrize(("kind", "listed"), [("png", None), ("zip", 1)])
def test_another_card_does_not_take_what_was_given_up_off_the_list(case, tmp_path, kind, listed):
    left = interrupt(case, card(tmp_path / "E", 1, kind)).waiting
    give_up_imports(case)
    add(case, card(tmp_path / "E", 2, kind), gallery="Card")
    assert unseen(case) == Coverage(failed=listed or left)


def test_single_files_of_one_name_and_size_are_told_apart(case, tmp_path):
    def singles(seed):
        for number, path in enumerate(sorted(card(tmp_path / "made", seed, "bmp").iterdir())[:8]):
            (tmp_path / "E" / str(number)).mkdir(parents=True)
            os.utime(path, ns=(0, 400_000 * HOUR + seed * 10**11))
            yield path.rename(tmp_path / "E" / str(number) / "1.bmp")

    with pytest.raises(Cancelled):
        add(case, *singles(1), models="builtin", gallery="Card", progress=Listening(("Importing", 1)))
    (tmp_path / "E").rename(tmp_path / "F")
    assert len(list(singles(2))) == 8
    with pytest.raises(FaceAppError, match=r"may be on another drive.* such paths"):
        resume(case)
    relink(case, tmp_path / "F", Progress())
    resume(case)
    assert all(browsing.photos_at(case, path) for path in tmp_path.glob("F/*/1.bmp"))


def test_a_half_read_archive_is_followed_under_a_new_name(case, tmp_path):
    interrupt(case, archive := card(tmp_path / "E", 1, "zip"))
    archive.rename(archive.with_name("exhibit.zip"))
    (tmp_path / "elsewhere").mkdir()
    assert "unfinished import were not found" in relink(case, tmp_path / "elsewhere", Progress()).sentence()
    relink(case, tmp_path / "E", Progress())
    resume(case)
    assert (browsing.status(case).photos, unseen(case)) == (COUNT, Coverage())
