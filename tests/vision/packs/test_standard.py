import hashlib
import socket
import ssl
from dataclasses import replace
from types import SimpleNamespace

import huggingface_hub
import pytest
import trustme

from faceapp.cli.main import run
from faceapp.core.errors import Cancelled, DownloadFailed
from faceapp.core.progress import Progress
from faceapp.vision.packs import load_pack, standard
from tests.support.cases import Listening
from tests.support.data import shared
from tests.support.hub import serve
from tests.support.networks import YUNET, random_embedder

DETECTOR = f"/opencv/face_detection_yunet/resolve/3cc26e7f1014a5ee5d74a42acee58bafc9d0a310/{YUNET}"
EMBEDDER = "/opencv/face_recognition_sface/resolve/{}/face_recognition_sface_2021dec.onnx"
EMBEDDER, EMBEDDER_ON_MAIN = EMBEDDER.format("3d7082438a6e4551e840c9b2bb60b71e8da4b524"), EMBEDDER.format("main")
CHUNK = 64 * 1024


@pytest.fixture(autouse=True)
def no_wait_between_tries(monkeypatch):
    monkeypatch.setattr("huggingface_hub.file_download.time", SimpleNamespace(sleep=lambda _: None))


@pytest.fixture
def files(monkeypatch):
    """The real detector, and a synthetic embedder under SFace's name."""
    embedder = random_embedder(128)
    stand_in = replace(standard.EMBEDDER, size=len(embedder), sha256=hashlib.sha256(embedder).hexdigest())
    monkeypatch.setattr(standard, "EMBEDDER", stand_in)
    return {DETECTOR: (shared("models") / YUNET).read_bytes(), EMBEDDER: embedder}


@pytest.fixture
def hub(files, monkeypatch):
    with serve(files) as served:
        monkeypatch.setenv("HF_ENDPOINT", served.address)
        monkeypatch.setenv("HF_TOKEN", "private")
        yield served


def ranges_asked(hub):
    return [headers.get("Range") for path, headers in hub.requests if path == f"/cdn{DETECTOR}"]


def test_it_downloads_once_with_progress_and_sends_no_token(hub):
    progress = Progress()
    standard.download(progress)
    assert progress.step.done == progress.step.total == sum(map(len, hub.files.values()))
    assert load_pack("standard").info.dimension == 128
    assert "private" not in str(hub.requests)
    hub.requests.clear()
    standard.download(Progress())
    assert hub.requests == []


def test_an_export_is_the_same_pack(hub, tmp_path):
    standard.export(tmp_path / "carried", Progress())
    assert load_pack(str(tmp_path / "carried")).info.fingerprint == load_pack("standard").info.fingerprint


@pytest.mark.parametrize("at_the_revision", [None, b"another file"])
def test_the_main_branch_is_asked_after_the_revision(hub, at_the_revision):
    hub.files[EMBEDDER_ON_MAIN] = hub.files.pop(EMBEDDER)
    if at_the_revision:
        hub.files[EMBEDDER] = at_the_revision
    standard.download(Progress())
    assert [path for path, _ in hub.requests if not path.startswith("/cdn")] == [DETECTOR, EMBEDDER, EMBEDDER_ON_MAIN]
    assert load_pack("standard").info.dimension == 128


@pytest.mark.parametrize("spoil", [lambda real: b"x" + real[1:], lambda real: real * 2, lambda _: b"Please sign in"])
def test_a_wrong_file_is_refused_and_not_kept(hub, spoil):
    hub.files[EMBEDDER] = hub.files[EMBEDDER_ON_MAIN] = spoil(hub.files[EMBEDDER])
    with pytest.raises(DownloadFailed, match="wrong SHA-256"):
        standard.download(Progress())
    assert [path.name for path in standard.standard_folder().iterdir()] == [YUNET]


def test_a_damaged_download_is_fetched_again(hub):
    standard.download(Progress())
    (standard.standard_folder() / YUNET).write_bytes(b"rot")
    standard.download(Progress())
    assert load_pack("standard").info.name == "standard"


def test_a_pause_and_a_break_cost_nothing_that_has_arrived(hub, monkeypatch):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_DOWNLOAD_TIMEOUT", 2)
    hub.faults[DETECTOR] = [("stall", CHUNK), ("drop", CHUNK)]
    standard.download(Progress())
    assert ranges_asked(hub) == [None, f"bytes={CHUNK}-", f"bytes={2 * CHUNK}-"]
    assert load_pack("standard").info.name == "standard"


def test_a_failure_is_explained_once_and_the_next_try_goes_on_from_there(hub, capfd, caplog, monkeypatch):
    monkeypatch.setattr(huggingface_hub.logging.get_logger(), "propagate", True)
    hub.faults[DETECTOR] = [("drop", CHUNK), *[("drop", 0)] * 20]
    assert run(["models", "download"], None) == 1
    [message] = capfd.readouterr().err.splitlines()
    assert "could not be downloaded: the connection kept stalling or breaking" in message
    assert not caplog.records
    hub.faults.clear()
    hub.requests.clear()
    standard.download(Progress())
    assert ranges_asked(hub) == [f"bytes={CHUNK}-"]


def test_a_stalled_download_can_be_cancelled_and_taken_up_again(hub):
    hub.faults[DETECTOR] = [("stall", CHUNK)]
    with pytest.raises(Cancelled):
        standard.download(Listening(cancel_at=("Downloading", 1)))
    assert ranges_asked(hub) == [None]
    standard.download(Progress())
    assert ranges_asked(hub)[1] == f"bytes={CHUNK}-"


def test_a_refusal(hub):
    del hub.files[EMBEDDER]
    with pytest.raises(DownloadFailed, match=r"refused \(404 Not Found\)"):
        standard.download(Progress())
    assert not standard.is_downloaded()


def test_a_hub_that_is_not_there():
    with pytest.raises(DownloadFailed, match="cannot be reached"):
        standard.download(Progress())


def test_a_silent_hub_is_given_up_on(monkeypatch):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_DOWNLOAD_TIMEOUT", 0.1)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{silent.getsockname()[1]}")
        with pytest.raises(DownloadFailed, match="kept stalling"):
            standard.download(Progress())


def test_a_certificate_is_refused_until_its_authority_is_trusted(files, monkeypatch, request):
    authority, tls = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    request.addfinalizer(huggingface_hub.close_session)  # A session keeps the certificates that it began with.
    with serve(files, tls) as hub, authority.cert_pem.tempfile() as certificate:
        monkeypatch.setenv("HF_ENDPOINT", hub.address)
        with pytest.raises(DownloadFailed, match="does not trust the hub's certificate"):
            standard.download(Progress())
        monkeypatch.setenv("SSL_CERT_FILE", certificate)
        huggingface_hub.close_session()
        standard.download(Progress())
    assert standard.is_downloaded()
