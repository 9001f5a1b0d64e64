import hashlib
import socket
from dataclasses import replace

import pytest

from faceapp.core.errors import Cancelled, DownloadFailed
from faceapp.core.progress import Progress
from faceapp.vision.packs import load_pack, standard
from tests.support.cases import Listening
from tests.support.data import shared
from tests.support.hub import serve
from tests.support.networks import YUNET, random_embedder

DETECTOR = f"/opencv/face_detection_yunet/resolve/main/{YUNET}"
EMBEDDER = "/opencv/face_recognition_sface/resolve/main/face_recognition_sface_2021dec.onnx"


@pytest.fixture
def hub(monkeypatch):
    """The real detector, and a synthetic embedder under SFace's name."""
    embedder = random_embedder(128)
    stand_in = replace(standard.EMBEDDER, size=len(embedder), sha256=hashlib.sha256(embedder).hexdigest())
    monkeypatch.setattr(standard, "EMBEDDER", stand_in)
    files = {DETECTOR: (shared("models") / YUNET).read_bytes(), EMBEDDER: embedder}
    with serve(files) as (address, requests):
        monkeypatch.setenv("HF_ENDPOINT", address)
        monkeypatch.setenv("HF_TOKEN", "private")
        yield files, requests


def test_it_downloads_once_with_progress_and_sends_no_token(hub):
    files, requests = hub
    progress = Progress()
    standard.download(progress)
    assert progress.step.done == progress.step.total == sum(map(len, files.values()))
    assert load_pack("standard").info.dimension == 128
    assert "private" not in str(requests)
    requests.clear()
    standard.download(Progress())
    assert requests == []


def test_an_export_is_the_same_pack(hub, tmp_path):
    standard.export(tmp_path / "carried", Progress())
    assert load_pack(str(tmp_path / "carried")).info.fingerprint == load_pack("standard").info.fingerprint


def test_a_wrong_file_is_refused_and_not_kept(hub):
    hub[0][EMBEDDER] = b"x" + hub[0][EMBEDDER][1:]
    with pytest.raises(DownloadFailed, match="wrong SHA-256"):
        standard.download(Progress())
    assert [path.name for path in standard.standard_folder().iterdir()] == [YUNET]


def test_a_damaged_download_is_fetched_again(hub):
    standard.download(Progress())
    (standard.standard_folder() / YUNET).write_bytes(b"rot")
    standard.download(Progress())
    assert load_pack("standard").info.name == "standard"


def test_a_refusal_and_a_cancel(hub):
    with pytest.raises(Cancelled):
        standard.download(Listening(cancel_at=("Downloading", 1)))
    del hub[0][EMBEDDER]
    with pytest.raises(DownloadFailed, match="403"):
        standard.download(Progress())
    assert not standard.is_downloaded()


def test_a_silent_hub_is_given_up_on(monkeypatch):
    monkeypatch.setattr(standard, "SILENCE_SECONDS", 0.3)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{silent.getsockname()[1]}")
        with pytest.raises(DownloadFailed, match="timed out"):
            standard.download(Progress())
