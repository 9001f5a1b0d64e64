"""The crops of a case, in a SQLite file of their own: they are bulky, and can be made again from the originals."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
from sqlalchemy import Column, Integer, LargeBinary, MetaData, Table, bindparam, delete, func, insert, select, update

from faceapp.catalog.database import Database, chunks
from faceapp.core.files.access import make_file, make_folder
from faceapp.records.crops import StoredCrop

_metadata = MetaData()
_crops = Table(
    "crops",
    _metadata,
    Column("face_id", Integer, primary_key=True),
    Column("points", LargeBinary, nullable=False),
    Column("jpeg", LargeBinary, nullable=False),
)
# Only for photos with no face: the others are stood for by a crop when their original is gone.
_previews = Table(
    "previews", _metadata, Column("photo_id", Integer, primary_key=True), Column("jpeg", LargeBinary, nullable=False)
)


def pack_points(points: np.ndarray) -> bytes:
    return points.astype("<f4").tobytes()


def unpack_points(blob: bytes) -> np.ndarray:
    return np.frombuffer(blob, "<f4").reshape(-1, 2)


class CropStore(Database):
    def __init__(self, path: Path, read_only: bool = False) -> None:
        is_new = not path.exists() or path.stat().st_size == 0
        super().__init__(path, read_only)
        if is_new:
            if not read_only:
                make_folder(self.path.parent)
                make_file(self.path)
            with self.write_in_memory() if read_only else self.write() as db:
                _metadata.create_all(db)

    def put(self, crops: Mapping[int, StoredCrop], previews: Mapping[int, bytes] | None = None) -> None:
        with self.write() as db:
            if crops:
                rows = [
                    {"face_id": face, "points": pack_points(crop.points), "jpeg": crop.jpeg}
                    for face, crop in crops.items()
                ]
                db.execute(insert(_crops).prefix_with("OR REPLACE"), rows)
            if previews:
                rows = [{"photo_id": photo, "jpeg": jpeg} for photo, jpeg in previews.items()]
                db.execute(insert(_previews).prefix_with("OR REPLACE"), rows)

    def move_points(self, points: Mapping[int, np.ndarray]) -> None:
        change = update(_crops).where(_crops.c.face_id == bindparam("face")).values(points=bindparam("moved"))
        for part in chunks(list(points), 2000):
            with self.write() as db:
                db.execute(change, [{"face": face, "moved": pack_points(points[face])} for face in part])

    def get(self, face_ids: Sequence[int] | np.ndarray) -> dict[int, StoredCrop]:
        with self.read() as db:
            return {
                row.face_id: StoredCrop(row.jpeg, unpack_points(row.points))
                for part in chunks(face_ids)
                for row in db.execute(select(_crops).where(_crops.c.face_id.in_(part)))
            }

    def preview(self, photo_id: int) -> bytes | None:
        with self.read() as db:
            return db.scalar(select(_previews.c.jpeg).where(_previews.c.photo_id == photo_id))

    def remove(self, face_ids: Sequence[int] | np.ndarray, photo_ids: Sequence[int]) -> None:
        with self.write() as db:
            for column, ids in ((_crops.c.face_id, face_ids), (_previews.c.photo_id, photo_ids)):
                for part in chunks(ids):
                    db.execute(delete(column.table).where(column.in_(part)))

    def drop_after(self, last_face: int, last_photo: int) -> None:
        """Remove what an interrupted job wrote for rows that never reached the catalog."""
        with self.write() as db:
            for column, last in ((_crops.c.face_id, last_face), (_previews.c.photo_id, last_photo)):
                if (db.scalar(select(func.max(column))) or 0) > last:
                    db.execute(delete(column.table).where(column > last))
