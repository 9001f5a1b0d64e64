"""A pack kept as a folder with `pack.toml`."""

import hashlib
import json
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np

from faceapp.core.errors import ModelError, reason_of
from faceapp.records.packs import PackInfo
from faceapp.vision.descriptors.embedder import NetworkEmbedder
from faceapp.vision.detection.darkness import AlsoInTheDark
from faceapp.vision.detection.network_detector import NetworkDetector
from faceapp.vision.detection.yunet import YUNET_THRESHOLDS, YuNet
from faceapp.vision.packs.pack import MANIFEST, Pack

_KEYS = {
    "detector": {"kind", "file", "sha256"},
    "embedder": {"file", "sha256", "mean", "std", "channels", "threshold"},
}


def load_folder(folder: Path, source: str) -> Pack:
    path = folder / MANIFEST
    try:
        manifest = tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except FileNotFoundError:
        raise ModelError(f"{folder} is no model pack: it has no {MANIFEST}.") from None
    except UnicodeDecodeError:
        raise ModelError(f"{path} is not UTF-8 text. Save it as UTF-8.") from None
    except (OSError, tomllib.TOMLDecodeError) as error:
        raise ModelError(f"{path} cannot be read: {reason_of(error)}") from error
    try:
        return _build(folder, source, manifest)
    except ModelError as error:
        raise ModelError(f"{path}: {error}") from error


def _build(folder: Path, source: str, manifest: dict[str, Any]) -> Pack:
    detector_section = _section(manifest, "detector")
    embedder_section = _section(manifest, "embedder")
    if str(detector_section.get("kind")).lower() != "yunet":
        raise ModelError('[detector] needs kind = "yunet".')
    mean = _per_channel(embedder_section, "mean")
    std = _per_channel(embedder_section, "std")
    if min(std) <= 0:
        raise ModelError("[embedder] std must be above 0.")
    channels = str(embedder_section.get("channels", "rgb")).lower()
    if channels not in ("rgb", "bgr"):
        raise ModelError('[embedder] channels must be "rgb" or "bgr".')
    threshold = embedder_section.get("threshold")
    if not isinstance(threshold, float) or not 0 < threshold < 1:
        raise ModelError("[embedder] needs a threshold: a cosine between 0 and 1, such as 0.5.")

    detector_model, detector_hash = _checked_model(folder, detector_section, "detector")
    embedder_model, embedder_hash = _checked_model(folder, embedder_section, "embedder")
    with _runs_as(detector_section["file"], "a YuNet detector"):
        network = YuNet(detector_model)
        network(np.zeros((32, 32, 3), np.uint8), 1.0)
    with _runs_as(embedder_section["file"], "an embedder with a float input of 1x3x112x112"):
        embedder = NetworkEmbedder(embedder_model, mean, std, channels)

    all_that_decides_vectors = [detector_hash, embedder_hash, mean, std, channels]
    fingerprint = hashlib.sha256(json.dumps(all_that_decides_vectors).encode()).hexdigest()
    hashes = {"detector": detector_hash, "embedder": embedder_hash}
    name = str(manifest.get("name", folder.name))
    info = PackInfo(source, name, fingerprint, embedder.dimension, threshold, hashes)
    return Pack(info, AlsoInTheDark(NetworkDetector(network, YUNET_THRESHOLDS)), embedder)


def _section(manifest: dict[str, Any], name: str) -> dict[str, Any]:
    section = manifest.get(name)
    if not isinstance(section, dict):
        raise ModelError(f"the [{name}] section is missing.")
    if unknown := sorted(section.keys() - _KEYS[name]):
        raise ModelError(f"[{name}] has no key {unknown[0]!r}. Its keys are {', '.join(sorted(_KEYS[name]))}.")
    return section


def _per_channel(section: dict[str, Any], key: str) -> list[float]:
    value = section.get(key)
    values: list[Any] = value if isinstance(value, list) else [value] * 3
    if len(values) != 3 or not all(isinstance(number, int | float) for number in values):
        raise ModelError(f"[embedder] needs {key}: one number, or a list of three.")
    return [float(number) for number in values]


def _checked_model(folder: Path, section: dict[str, Any], name: str) -> tuple[bytes, str]:
    """The bytes of a section's model file and their SHA-256, which is the stated one."""
    for key in ("file", "sha256"):
        if not isinstance(section.get(key), str):
            raise ModelError(f"[{name}] needs {key}, in quotes.")
    try:
        model = (folder / section["file"]).read_bytes()
    except OSError as error:
        raise ModelError(f"{section['file']} cannot be read: {reason_of(error)}") from error
    digest = hashlib.sha256(model).hexdigest()
    if digest != section["sha256"].strip().lower():
        raise ModelError(f"{section['file']} has SHA-256 {digest}, not the one stated. It is damaged or another file.")
    return model, digest


@contextmanager
def _runs_as(file: str, role: str) -> Iterator[None]:
    """Turns any failure inside into a `ModelError` that names the file and what it should have been."""
    try:
        yield
    except Exception as error:  # ONNX Runtime's errors share no base class.
        raise ModelError(f"{file} does not run as {role}: {error}") from error
