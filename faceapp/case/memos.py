"""What an open case keeps in memory, so that a search need not read it again."""

from collections.abc import Container
from typing import Any

import numpy as np

from faceapp.catalog.filters import FileColumns, FilterColumns
from faceapp.catalog.grouping.sightings import Sightings
from faceapp.catalog.stacks import Copies
from faceapp.core.memo import Memo
from faceapp.index.vectors import VectorFile
from faceapp.learning.strangers import StrangerSample
from faceapp.methods.base import Method
from faceapp.records.coverage import Coverage
from faceapp.vision.packs import Pack


class Memos:
    def __init__(self) -> None:
        self.kept: Memo[np.ndarray] = Memo()
        self.allowed: Memo[np.ndarray] = Memo()
        self.present: Memo[np.ndarray] = Memo()
        self.qualities: Memo[list[tuple[np.ndarray, np.ndarray]]] = Memo()
        self.coverage: Memo[Coverage] = Memo()
        self.filter_columns: Memo[FilterColumns] = Memo()
        self.copies: Memo[Copies] = Memo()
        self.sightings: Memo[tuple[Sightings, np.ndarray]] = Memo()
        self.owners: Memo[tuple[Sightings, np.ndarray]] = Memo()
        self.census: Memo[Any] = Memo()
        self.files: Memo[FileColumns] = Memo()
        self.attribute_bits: Memo[np.ndarray] = Memo()
        self.vectors: Memo[VectorFile] = Memo()
        self.pack: Memo[Pack] = Memo()
        self.strangers: Memo[StrangerSample] = Memo()
        self.methods: dict[str, Memo[Method[Any]]] = {}
        """By name. Each one's key is the folder of its index."""

    def unmap_all_but(self, in_use: Container[object]) -> None:
        """Windows deletes no file while it is mapped, and a mapping lasts while anything holds its array."""
        mapping: list[Memo[Any]] = [self.vectors, *self.methods.values()]
        for memo in mapping:
            if memo.key not in in_use:
                memo.forget()
