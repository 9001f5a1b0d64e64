"""The inside of a worker process."""

from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

import cv2
from threadpoolctl import threadpool_limits

from faceapp.core.errors import FaceAppError, ModelError, UnreadableFile, reason_of
from faceapp.media.pictures import decode
from faceapp.vision.packs import Pack, load_pack
from faceapp.workers import watchdog

Result = TypeVar("Result")
_HEAVY_PIXELS = 52_000_000
START_SECONDS = 120


def get_ready(function: Callable[[Pack, Any], Any], source: str, fingerprint: str) -> None:
    """All that comes before the first file, so that no file is blamed for it. Receiving `function` imports it."""
    _pack(source, fingerprint)


def run(
    function: Callable[[Pack, Any], Result],
    source: str,
    fingerprint: str,
    argument: Any,
    seconds: float,
    sharing: bool = False,
) -> Result:
    """`sharing` says that other workers use this machine's memory too."""
    pack = _pack(source, fingerprint)
    decode.pixels_while_sharing.set(_HEAVY_PIXELS if sharing else decode.MAX_PIXELS)
    try:
        with watchdog.watching(seconds):
            return function(pack, argument)
    except FaceAppError:
        raise
    except Exception as error:  # Whatever one file provokes, the others go on.
        raise UnreadableFile(f"It could not be processed: {reason_of(error)}") from error


def run_each(
    function: Callable[[Pack, Any], Result],
    source: str,
    fingerprint: str,
    tasks: list[tuple[Any, float]],
    sharing: bool,
) -> list[Result | UnreadableFile | decode.TooHeavyToShare]:
    outcomes: list[Result | UnreadableFile | decode.TooHeavyToShare] = []
    for argument, seconds in tasks:
        try:
            outcomes.append(run(function, source, fingerprint, argument, seconds, sharing))
        except (UnreadableFile, decode.TooHeavyToShare) as error:
            outcomes.append(error)
    return outcomes


@cache
def _pack(source: str, fingerprint: str) -> Pack:
    try:
        with watchdog.watching(START_SECONDS):
            pack = load_pack(source)
    except FaceAppError:
        raise
    except Exception as error:
        raise ModelError(f"A worker could not load the models in {source}: {reason_of(error)}") from error
    if pack.info.fingerprint != fingerprint:
        raise ModelError(f"The models in {source} are not those of the case.")
    cv2.setNumThreads(1)
    threadpool_limits(1)
    return pack
