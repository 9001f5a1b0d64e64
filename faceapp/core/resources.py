"""Files that ship with the application."""

from functools import cache
from pathlib import Path

from faceapp.core.files.contents import sha256_of

_PACKAGE = Path(__file__).resolve().parents[1]
# Inside the package in a wheel, and beside it in a checkout.
RESOURCES = _PACKAGE / "resources" if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent / "resources"
WEIGHTS = RESOURCES / "weights"


@cache
def weights_hash(name: str) -> str:
    return sha256_of(WEIGHTS / f"{name}.npz")
