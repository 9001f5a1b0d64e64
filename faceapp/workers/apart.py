"""Runs one long job in a process of its own, where it cannot hold up this one's interpreter."""

import signal
import threading
import time
from collections.abc import Callable
from contextlib import closing, suppress
from multiprocessing.connection import Connection
from typing import Any, NamedTuple, TypeVar

from faceapp.core.error_log import explain
from faceapp.core.errors import Cancelled, FaceAppError, reason_of
from faceapp.core.progress import Progress, Step, Update
from faceapp.workers.spawning import CONTEXT, prepare

Result = TypeVar("Result")
_POLL_SECONDS = 0.05
_SECONDS_TO_STOP = 2


class _Done(NamedTuple):
    result: Any


def run_apart(job: Callable[[Progress], Result], progress: Progress) -> Result:
    """The job must bear being killed, as it is if it does not heed a cancelling in time."""
    ours, theirs = CONTEXT.Pipe()
    process = CONTEXT.Process(target=_serve, args=(job, theirs), daemon=True)
    with closing(ours):
        try:
            with closing(theirs):
                process.start()
        except OSError as error:
            raise FaceAppError(f"The process for this job could not be started: {reason_of(error)}.") from error
        try:
            result: Result = _relay(ours, progress)
            return result
        finally:
            process.kill()
            process.join()


def _relay(pipe: Any, progress: Progress) -> Any:
    deadline = None
    has_begun = False
    while True:
        if progress.is_cancelled and deadline is None:
            deadline = time.monotonic() + _SECONDS_TO_STOP * has_begun  # One that is still starting cannot hear.
            with suppress(OSError):
                pipe.send(None)
        if deadline and time.monotonic() > deadline:
            raise Cancelled
        try:
            message = pipe.recv() if pipe.poll(_POLL_SECONDS) else None
        except (EOFError, OSError):
            raise FaceAppError(
                "The job's process crashed, or ran out of memory. Nothing in the case was lost."
            ) from None
        has_begun |= message is not None
        match message:
            case Step():
                progress.follow(message)
            case str():
                progress.say(message)
            case Update():
                progress.publish(message)
            case FaceAppError():
                raise message
            case _Done(result):
                return result


class _Sending(Progress):
    def __init__(self, pipe: Connection) -> None:
        super().__init__()
        self._pipe = pipe
        self._sending = threading.Lock()
        self._step_sent = 0.0
        threading.Thread(target=self._await_cancelling, daemon=True).start()

    def send(self, message: object) -> None:
        with self._sending:
            self._pipe.send(message)

    def changed(self) -> None:
        if not self.step.done or time.monotonic() - self._step_sent > _POLL_SECONDS:
            self._step_sent = time.monotonic()
            self.send(self.step)

    def say(self, message: str) -> None:
        self.send(message)

    def publish(self, update: Update) -> None:
        self.send(update)

    def _await_cancelling(self) -> None:
        with suppress(EOFError, OSError):
            self._pipe.recv()
        self.cancel()


def _serve(job: Callable[[Progress], Any], pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent hears Ctrl+C too, and cancels.
    prepare()
    progress = _Sending(pipe)
    try:
        progress.send(_Done(job(progress)))
    except FaceAppError as error:
        progress.send(error)
    except Exception as error:
        progress.send(FaceAppError(explain(error)))
