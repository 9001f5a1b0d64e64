"""A set of arrays in a folder, under a versioned header that holds a checksum of each file."""

import json
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np

from faceapp.core.errors import DamagedData, reason_of
from faceapp.core.files.contents import flush

VERSION = 1


def write_arrays(
    folder: Path,
    name: str,
    facts: Mapping[str, Any],
    weights: Mapping[str, Any],
    mapped: Mapping[str, np.ndarray] | None = None,
) -> None:
    """`facts` go into `NAME.json`, `weights` into `NAME.npz`, and each `mapped` array into a file of its own."""
    paths = [folder / f"{name}.npz"]
    np.savez(paths[0], **weights)
    for key, array in (mapped or {}).items():
        paths.append(folder / f"{name}.{key}.npy")
        np.save(paths[-1], array, allow_pickle=False)
    header = {"version": VERSION, "facts": facts, "crc32": {path.name: _crc32(path) for path in paths}}
    sealed = {**header, "seal": _seal(header)}
    paths.append(folder / f"{name}.partial")
    paths[-1].write_text(json.dumps(sealed, indent=1), encoding="utf-8")
    for path in paths:
        flush(path)
    paths[-1].replace(folder / f"{name}.json")  # The header comes last and whole: without it, there is no set.


def read_arrays(folder: Path, name: str) -> tuple[dict[str, Any], dict[str, np.ndarray]]:
    """The facts and all arrays. Each file is verified, since one flipped bit could hide a face for good."""
    try:
        header = json.loads((folder / f"{name}.json").read_text(encoding="utf-8"))
        if header["version"] != VERSION:
            raise DamagedData(f"Index {folder.name} has version {header['version']}, not {VERSION}.")
        if header.pop("seal") != _seal(header):
            raise DamagedData(f"Index {folder.name} is damaged: its header has changed.")
        arrays: dict[str, np.ndarray] = {}
        for file, checksum in header["crc32"].items():
            path = folder / Path(file).name
            if _crc32(path) != checksum:
                raise DamagedData(f"Index {folder.name} is damaged: {file} has changed.")
            if path.suffix == ".npz":
                with np.load(path) as weights:
                    arrays.update(weights)
            else:
                arrays[file.split(".")[1]] = np.asarray(np.load(str(path), mmap_mode="r"))
        return header["facts"], arrays
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise DamagedData(f"Index {folder.name} cannot be read: {reason_of(error)}") from error


def _seal(header: Mapping[str, Any]) -> int:
    return zlib.crc32(json.dumps(header).encode())


def _crc32(path: Path) -> int:
    checksum = 0
    with path.open("rb") as file:
        while block := file.read(1 << 20):
            checksum = zlib.crc32(block, checksum)
    return checksum
