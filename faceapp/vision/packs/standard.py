"""The standard pack, YuNet and SFace, downloaded once from the Hugging Face hub into a pack folder."""

import shutil
from pathlib import Path

from faceapp.core.errors import ModelError
from faceapp.core.files.contents import sha256_of
from faceapp.core.home import home_folder
from faceapp.core.progress import Progress
from faceapp.records.packs import HubFile
from faceapp.vision.packs.pack import MANIFEST

DETECTOR = HubFile(
    "opencv/face_detection_yunet",
    "3cc26e7f1014a5ee5d74a42acee58bafc9d0a310",
    "face_detection_yunet_2023mar.onnx",
    232_589,
    "8f2383e4dd3cfbb4553ea8718107fc0423210dc964f9f4280604804ed2552fa4",
)
EMBEDDER = HubFile(
    "opencv/face_recognition_sface",
    "3d7082438a6e4551e840c9b2bb60b71e8da4b524",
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
    """Fetch what is missing or damaged."""
    folder = standard_folder()
    missing = [
        file
        for file in (DETECTOR, EMBEDDER)
        if not (folder / file.name).is_file() or sha256_of(folder / file.name) != file.sha256
    ]
    if missing:
        progress.begin("Downloading the standard models", sum(file.size for file in missing))
    for file in missing:
        from faceapp.vision.packs.hub import fetch  # Its libraries would slow every start.

        fetch(file, folder, progress)
    (folder / MANIFEST).write_text(_MANIFEST_TEXT.format(detector=DETECTOR, embedder=EMBEDDER), encoding="utf-8")


def export(target: Path, progress: Progress) -> None:
    """Write the standard pack as a folder, to carry to a machine with no network."""
    if target.exists() and (not target.is_dir() or any(target.iterdir())):
        raise ModelError(f"{target} is not empty. Name a new folder for the models.")
    download(progress)
    target.mkdir(parents=True, exist_ok=True)
    for name in (DETECTOR.name, EMBEDDER.name, MANIFEST):
        shutil.copyfile(standard_folder() / name, target / name)
