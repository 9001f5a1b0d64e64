"""The standard pack, YuNet and SFace, downloaded once from the Hugging Face hub into a pack folder."""

import hashlib
import os
import shutil
import tempfile
from dataclasses import dataclass
from pathlib import Path

from faceapp.core.errors import Cancelled, DownloadFailed, ModelError, reason_of
from faceapp.core.files import sha256_of
from faceapp.core.home import home_folder
from faceapp.core.progress import Progress
from faceapp.vision.packs.pack import MANIFEST

SILENCE_SECONDS = 5


@dataclass(frozen=True)
class HubFile:
    repository: str
    name: str
    size: int
    sha256: str


DETECTOR = HubFile(
    "opencv/face_detection_yunet",
    "face_detection_yunet_2023mar.onnx",
    232_589,
    "8f2383e4dd3cfbb4553ea8718107fc0423210dc964f9f4280604804ed2552fa4",
)
EMBEDDER = HubFile(
    "opencv/face_recognition_sface",
    "face_recognition_sface_2021dec.onnx",
    38_696_353,
    "0ba9fbfa01b5270c96627c4ef784da859931e02f04419c829e83484087c34e79",
)

_MANIFEST_TEXT = """\
# YuNet (MIT licence) and SFace (Apache-2.0 licence), as OpenCV publishes them.
name = "standard"

[detector]
kind = "yunet"
file = "{detector.name}"
sha256 = "{detector.sha256}"

[embedder]
file = "{embedder.name}"
sha256 = "{embedder.sha256}"
mean = 0
std = 1
# A cautious guess for one-to-many search. OpenCV's threshold for comparing two photos is 0.363.
threshold = 0.55
"""


def standard_folder() -> Path:
    return home_folder() / "models" / "standard"


def is_downloaded() -> bool:
    return all((standard_folder() / name).is_file() for name in (MANIFEST, DETECTOR.name, EMBEDDER.name))


def download(progress: Progress) -> None:
    """Fetch what is missing or damaged. Gives up within seconds when the hub cannot be reached."""
    folder = standard_folder()
    missing = [
        file
        for file in (DETECTOR, EMBEDDER)
        if not (folder / file.name).is_file() or sha256_of(folder / file.name) != file.sha256
    ]
    if missing:
        progress.begin("Downloading the standard models", sum(file.size for file in missing))
    for file in missing:
        try:
            _fetch(file, folder, progress)
        except Cancelled:
            raise
        except Exception as error:  # The hub's client raises the errors of whichever HTTP library it uses.
            reason = next(line for line in reason_of(error).splitlines() if line.strip())
            raise DownloadFailed(f"{file.name} could not be downloaded: {reason}") from error
    (folder / MANIFEST).write_text(_MANIFEST_TEXT.format(detector=DETECTOR, embedder=EMBEDDER), encoding="utf-8")


def export(target: Path, progress: Progress) -> None:
    """Write the standard pack as a folder, to carry to a machine with no network."""
    if target.exists() and (not target.is_dir() or any(target.iterdir())):
        raise ModelError(f"{target} is not empty. Name a new folder for the models.")
    download(progress)
    target.mkdir(parents=True, exist_ok=True)
    for name in (DETECTOR.name, EMBEDDER.name, MANIFEST):
        shutil.copyfile(standard_folder() / name, target / name)


def _fetch(file: HubFile, folder: Path, progress: Progress) -> None:
    from huggingface_hub import get_session, hf_hub_url

    # Streamed through the hub's own session, since `hf_hub_download` retries for long and cannot be cancelled.
    url = hf_hub_url(file.repository, file.name, endpoint=os.environ.get("HF_ENDPOINT"))
    digest, received = hashlib.sha256(), 0
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        partial = Path(scratch) / file.name
        with (
            get_session().stream("GET", url, timeout=SILENCE_SECONDS, follow_redirects=True) as response,
            partial.open("wb") as output,
        ):
            if response.status_code != 200:
                raise ModelError(f"the hub answered {response.status_code} {response.reason_phrase}")
            for chunk in response.iter_bytes():
                received += len(chunk)
                if received > file.size:
                    break
                output.write(chunk)
                digest.update(chunk)
                progress.advance(len(chunk))
        if digest.hexdigest() != file.sha256:
            raise ModelError("what arrived has the wrong SHA-256")
        partial.replace(folder / file.name)
