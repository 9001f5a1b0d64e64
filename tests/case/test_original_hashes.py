"""Only its hash says that a file is the original. The impostors here have its name and its size."""

import os
import shutil
from pathlib import Path

import numpy as np
import pytest

from faceapp.case import browsing, originals
from faceapp.case.upkeep.checking import check, repair
from faceapp.case.upkeep.relinking import Relinked, relink
from faceapp.core.progress import Progress
from tests.support import data
from tests.support.cases import Listening, add
from tests.support.video import write_video


def write(path, left, right):
    """Uncompressed, so that the size is the same whatever it shows."""
    pixels = np.hstack([left, right])
    if path.suffix == ".avi":
        return write_video(path, [pixels] * 3, codec="rawvideo")
    return data.save(pixels, path)


def swap(path, keep_time=False):
    """A second face appears beside the first."""
    before = path.stat()
    write(path, data.portrait(), data.portrait()[:, ::-1])
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns + (0 if keep_time else 10**10)))
    assert path.stat().st_size == before.st_size


@pytest.fixture(params=["photo.bmp", "clip.avi"])
def original(request, case, tmp_path):
    path = write(tmp_path / "phone" / request.param, data.portrait(), np.zeros_like(data.portrait()))
    add(case, path, models="builtin")
    assert browsing.status(case).faces == 1
    return path


def test_an_impostor_is_never_shown(case, original):
    assert browsing.face_details(case, 1).problem is None
    swap(original, keep_time=True)
    for shown in (browsing.face_details(case, 1), browsing.photo_details(case, 1), originals.face_in_context(case, 1)):
        assert shown.problem == originals.CHANGED
        assert shown.pixels.shape[0] == shown.pixels.shape[1]  # The stored crop: the file is twice as wide as high.


def test_a_true_copy_is_shown_in_place_of_an_impostor(case, original, tmp_path):
    copy = shutil.copytree(original.parent, tmp_path / "second") / original.name
    add(case, copy)
    swap(original, keep_time=True)
    shown = originals.face_in_context(case, 1)
    assert (Path(shown.path), shown.problem) == (copy, None)


def test_a_touched_original_is_unchanged_and_an_impostor_is_not(case, original):
    photo = browsing.photo_details(case, 1).photo
    os.utime(original, (1e9, 1e9))
    assert originals.states_of(case, [(photo, photo.filings[0])]) == ["unchanged"]
    swap(original)
    assert originals.states_of(case, [(photo, photo.filings[0])]) == ["changed"]


def test_checking_finds_an_impostor(case, original):
    assert check(case, Progress()).changed == []
    swap(original, keep_time=True)
    assert check(case, Progress()).changed == [str(original)]


def test_relinking_passes_over_an_impostor(case, original, tmp_path):
    drive = tmp_path / "drive"
    swap(shutil.copytree(original.parent, drive / "phone") / original.name)
    aside = original.rename(tmp_path / "aside")
    assert relink(case, drive, Progress()) == Relinked(found=0, still_missing=1)
    renamed = aside.rename(drive / f"renamed{original.suffix}")
    assert relink(case, drive, Progress()) == Relinked(found=1, still_missing=0)
    assert Path(browsing.photo_details(case, 1).photo.path) == renamed


def test_describing_again_takes_no_face_from_an_impostor(case, original):
    swap(original, keep_time=True)
    progress = Listening()
    repair(case, progress, redetect=True)
    assert browsing.status(case).faces == 1
    assert "originals of 1 photo were missing or changed" in " ".join(progress.messages)


def test_an_original_that_the_disk_cannot_read_is_not_called_changed(case, pictures, monkeypatch):
    def failing(*_):
        raise OSError(5, "Input/output error")

    add(case, pictures, models="builtin")
    monkeypatch.setattr(originals, "read_at", failing)
    assert browsing.face_details(case, 1).problem == originals.MISSING
