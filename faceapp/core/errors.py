"""Errors whose text is written for the user."""

from typing import Any

from faceapp.core.wording import printable


class FaceAppError(Exception):
    """Something the user can understand and act on. The message names the cause."""

    def __reduce__(self) -> tuple[Any, ...]:
        """Errors cross between processes, and not every kind is made from its message."""
        return _rebuilt, (type(self), self.args), vars(self)


def _rebuilt(kind: type[FaceAppError], arguments: tuple[Any, ...]) -> FaceAppError:
    return kind.__new__(kind, *arguments)


class Cancelled(FaceAppError):
    def __init__(self) -> None:
        super().__init__("Cancelled.")


class UnreadableFile(FaceAppError):
    """A file that may hold faces but cannot be read."""


class Unreachable(UnreadableFile):
    """A file that is not there, or whose bytes cannot be had."""


class OverLimit(UnreadableFile):
    """A container that holds more than is read of one."""


class NotAPicture(UnreadableFile):
    """A file of some other kind."""


class HoldsNoPicture(NotAPicture):
    """A file that cannot have a picture inside it either."""


class UnusableProbe(FaceAppError):
    """A probe file that cannot be read, or shows no face to search with."""

    def __init__(self, probe: str, reason: str) -> None:
        super().__init__(f"{printable(probe)}: {reason}")
        self.probe = probe
        self.reason = reason


class ModelError(FaceAppError):
    """A model pack is missing, damaged or described wrongly."""


class DownloadFailed(ModelError):
    pass


class CaseBusy(FaceAppError):
    """Another job is writing to the case."""


class ReadOnlyCase(FaceAppError):
    def __init__(self) -> None:
        super().__init__(
            "This case is read-only: you may not write to its folder or its drive. You can browse it and report its "
            "past searches. Anything else, a new search too, must be logged in the case: work on a copy for that."
        )


class DamagedData(FaceAppError):
    """A file of the case is missing or is not what was written."""


class NotTrained(FaceAppError):
    """A method was asked to search before it was trained on the case."""


def reason_of(error: BaseException) -> str:
    """The cause of an error in a few words, without the path that the caller already shows."""
    if isinstance(error, OSError) and error.strerror:
        return error.strerror
    return str(error) or type(error).__name__
