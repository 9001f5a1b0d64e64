"""What took a pass over a whole video to learn, kept for the few that were opened last."""

import hashlib
from collections.abc import Callable
from functools import lru_cache
from typing import Any, BinaryIO, TypeVar

from faceapp.media.streams import read_at, size_of

Value = TypeVar("Value")
_SAMPLES = 32
_SAMPLE_BYTES = 1 << 15


def remembered(file: BinaryIO, what: str, learn: Callable[[], Value]) -> Value:
    """A file is known again by its size and by samples from all over it. A small one is sampled whole."""
    size = size_of(file)
    digest = hashlib.sha256()
    for start in range(0, size, max(size // _SAMPLES, _SAMPLE_BYTES)):
        digest.update(read_at(file, start, _SAMPLE_BYTES))
    slot = _slot(what, size, digest.digest())
    if not slot:
        slot.append(learn())
    value: Value = slot[0]
    return value


@lru_cache(8)
def _slot(_what: str, _size: int, _samples: bytes) -> list[Any]:
    return []
