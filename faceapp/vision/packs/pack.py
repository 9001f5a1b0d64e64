"""What every model pack offers."""

from dataclasses import dataclass

from faceapp.records.packs import PackInfo
from faceapp.vision.interfaces import Detector, Embedder

MANIFEST = "pack.toml"


@dataclass(frozen=True)
class Pack:
    info: PackInfo
    detector: Detector
    embedder: Embedder
