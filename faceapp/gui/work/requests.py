"""What a page asks of the window about the faces or photos that it shows."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import numpy as np
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QWidget

from faceapp.records.photos import PhotoFilter

Actions = Sequence[tuple[str, Callable[[], object]]]


@dataclass(frozen=True)
class Browse:
    """To open the source of one, with the others as next and previous."""

    asker: QWidget
    ids: Sequence[int] | np.ndarray
    position: int = 0
    are_faces: bool = True
    review: Callable[[int], object] | None = None
    """Takes a position, where they are candidates."""


@dataclass(frozen=True)
class Menu:
    browse: Browse
    chosen: list[int]
    at: QPoint
    own_actions: Actions = ()
    """The page's, which come first."""
    where: PhotoFilter = field(default_factory=PhotoFilter)
    """Copies that the page's filter hides are neither moved nor erased."""
    are_dismissed: bool = False
