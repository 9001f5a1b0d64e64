"""Thumbnails, fetched in the background as views ask for them, so that painting never touches the disk."""

from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QImage

from faceapp.case.evidence.thumbnails import Labels, Thumbnail
from faceapp.gui.look.images import image_of_jpeg
from faceapp.gui.work.background import WorkQueue

_KEPT = 1000
_MOST_WANTED = 400


@dataclass(frozen=True)
class Tile:
    image: QImage | None
    labels: Labels


def tiles_of(thumbnails: dict[int, Thumbnail]) -> dict[int, Tile]:
    images = {key: image_of_jpeg(thumbnail.jpeg) for key, thumbnail in thumbnails.items()}
    return {key: Tile(None if image.isNull() else image, thumbnails[key].labels) for key, image in images.items()}


class Thumbnails(QObject):
    arrived = Signal()

    def __init__(self, fetch: Callable[[list[int]], dict[int, Thumbnail]], queue: WorkQueue, batch: int) -> None:
        super().__init__(queue)
        self._fetch = fetch
        self._queue = queue
        self._batch = batch
        self._tiles: OrderedDict[int, Tile] = OrderedDict()
        self._stale: set[int] = set()
        self._wanted: dict[int, None] = {}
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._load)

    def get(self, key: int) -> Tile | None:
        if key not in self._tiles or key in self._stale:
            self._wanted.pop(key, None)
            self._wanted[key] = None
            self._soon.start()
        if key in self._tiles:
            self._tiles.move_to_end(key)
        return self._tiles.get(key)

    def load(self, keys: list[int]) -> dict[int, Tile]:
        """For a background thread that wants tiles ready with its answer. Hand the result to `put`."""
        return dict.fromkeys(keys, Tile(None, Labels("Erased"))) | tiles_of(self._fetch(keys))

    def put(self, tiles: dict[int, Tile]) -> None:
        self._tiles.update(tiles)
        for key in tiles:
            self._stale.discard(key)
            self._wanted.pop(key, None)
        while len(self._tiles) > _KEPT:
            self._tiles.popitem(last=False)
        self.arrived.emit()

    def forget(self) -> None:
        """After an erasure, no old tile may show even for a moment."""
        self._tiles.clear()
        self.reload()

    def reload(self) -> None:
        """Old tiles show until the new ones come, so that nothing flickers."""
        self._stale = set(self._tiles)
        self._queue.drop_answers()
        self._queue.run(lambda: {}, self._on_loaded)

    def _load(self) -> None:
        if self._queue.pending or not self._wanted:
            return
        # The newest wishes are those on the screen; the oldest have been scrolled past.
        self._wanted = dict.fromkeys(list(self._wanted)[-_MOST_WANTED:])
        keys = list(self._wanted)[-self._batch :]
        unreadable = dict.fromkeys(keys, Tile(None, Labels("Cannot be read")))
        self._queue.run(lambda: self.load(keys), self._on_loaded, lambda _error: self._on_loaded(unreadable))

    def _on_loaded(self, tiles: dict[int, Tile]) -> None:
        self.put(tiles)
        self._load()
