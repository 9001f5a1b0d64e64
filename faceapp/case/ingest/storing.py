"""From what was found in a file to what a case stores."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

import numpy as np

from faceapp.case.case import Case
from faceapp.case.labelling import tidy_name
from faceapp.catalog import faces, tracks
from faceapp.catalog.database import Connection
from faceapp.catalog.faces import NewFace
from faceapp.catalog.photos import SourceFile
from faceapp.index.vectors import VectorFile
from faceapp.records.coverage import SkippedFile, Unread
from faceapp.records.footage import Track
from faceapp.records.geometry import Box
from faceapp.records.photos import NamedRegion, PhotoFacts
from faceapp.vision.faces import FoundFace


def skipped_file(file: SourceFile, kind: Unread | None, reason: str) -> SkippedFile:
    return SkippedFile(file.path, reason, file.gallery_id, kind, file.size, file.modified_ns)


def new_face(face_id: int, photo_id: int, found: FoundFace, drawn: bool = False) -> NewFace:
    seen = found.detection
    return NewFace(
        face_id,
        photo_id,
        found.frame,
        seen.box,
        seen.angle,
        seen.confidence,
        found.quality,
        found.fault,
        drawn,
        seen.is_fitted,
        found.setback,
    )


def store_faces(
    db: Connection, numbered: Mapping[int, tuple[int, FoundFace]], known: Iterable[tuple[int, int, Track]] = ()
) -> None:
    """`numbered` has a photo's id and a face, by that face's id. `known` is as for `tracks.assign`."""
    faces.add(db, (new_face(face_id, *owner) for face_id, owner in numbered.items()))
    tracks.assign(db, [*known, *((face_id, photo_id, face.track) for face_id, (photo_id, face) in numbered.items())])


def store_descriptions(
    case: Case, vectors: VectorFile, found: dict[int, FoundFace], previews: dict[int, bytes] | None = None
) -> None:
    """Vectors and crops reach the disk before the rows that name them."""
    vectors.write(np.array(list(found)), np.array([face.vector for face in found.values()]))
    case.crops.put({face_id: face.crop for face_id, face in found.items()}, previews)


def suggested_names(regions: Sequence[NamedRegion], facts: PhotoFacts, boxes: Mapping[int, Box]) -> dict[int, str]:
    """By face id. Programs draw their regions tight or loose, so it is enough that each holds the other's middle."""
    names = defaultdict(set)
    for region in regions:
        place = (region.left * facts.width, region.top * facts.height)
        size = (region.width * facts.width, region.height * facts.height)
        if np.isfinite([*place, *size]).all():
            area = Box(*map(round, (*place, *size)))
            meeting = [face_id for face_id, box in boxes.items() if _holds(area, box) and _holds(box, area)]
            if len(meeting) == 1 and (name := tidy_name(region.name)):
                names[meeting[0]].add(name)
    return {face_id: given.pop() for face_id, given in names.items() if len(given) == 1}


def _holds(box: Box, other: Box) -> bool:
    x, y = other.centre
    return box.x <= x <= box.x + box.width and box.y <= y <= box.y + box.height
