import subprocess
import sys

import pytest

from faceapp.core import heartbeat
from faceapp.core.files import contents
from faceapp.media.opening import open_media
from faceapp.vision.packs import load_pack
from faceapp.workers import watchdog
from faceapp.workers.pool import seconds_allowed
from tests.support import data
from tests.support.cases import analyse
from tests.support.video import walking, write_video

ONE_THREAD_HANGS = """
import threading, time
from faceapp.workers import watchdog

def read_other_files():
    while True:
        with watchdog.watching(600):
            time.sleep(0.01)

with watchdog.watching(0.5):
    threading.Thread(target=read_other_files, daemon=True).start()
    time.sleep(30)
"""


@pytest.fixture
def feeds():
    seen = []
    token = heartbeat.listener.set(lambda: seen.append(True))
    yield seen
    heartbeat.listener.reset(token)


def test_a_frame_of_a_huge_video_gets_minutes_like_a_large_photo():
    assert seconds_allowed(10**5) < seconds_allowed(4 * 10**9) == seconds_allowed(10**8) <= 600


def test_hashing_a_long_file_counts_as_progress(feeds, tmp_path, monkeypatch):
    monkeypatch.setattr(contents, "_BLOCK_BYTES", 1000)
    path = data.save(data.no_face(), tmp_path / "sky.bmp")
    analyse(load_pack("builtin"), path)
    assert len(feeds) > path.stat().st_size / 1000


def test_the_way_to_a_late_frame_counts_as_progress(feeds, tmp_path):
    path = write_video(tmp_path / "a.m2v", walking(data.astronaut()[:250, :250], 20), codec="mpeg2video")
    with path.open("rb") as file:
        open_media(file, path.name).frame(10**6)
    assert len(feeds) >= 20


def test_a_hang_is_noticed_while_other_threads_make_progress():
    ended = subprocess.run([sys.executable, "-c", ONE_THREAD_HANGS], capture_output=True)
    assert (ended.returncode, ended.stderr) == (watchdog.EXIT_CODE, b"")
