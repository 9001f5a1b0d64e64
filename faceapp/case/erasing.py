"""Erasing a photo, a person or a gallery from a case. Originals are never touched."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from faceapp.case.case import Case
from faceapp.case.indexing import build_index, open_method, refresh_index
from faceapp.case.labelling import apply_labels
from faceapp.catalog import erasure, faces, people, photos, settings
from faceapp.catalog.database import Connection
from faceapp.core.errors import NotTrained
from faceapp.core.progress import Progress
from faceapp.core.wording import counted
from faceapp.methods import DEFAULT_METHOD
from faceapp.methods.base import FaceSource, Method
from faceapp.vision import align
from faceapp.vision.faces import StoredCrop, crop_transform, to_jpeg

_PENDING = "pending_erasure"


@dataclass(frozen=True)
class Target:
    photo_ids: Sequence[int] = ()
    person_id: int | None = None
    gallery_id: int | None = None


@dataclass(frozen=True)
class Extent:
    photo_ids: list[int] = field(default_factory=list)
    face_ids: list[int] = field(default_factory=list)
    own_faces: list[int] = field(default_factory=list)
    """Of a person. The other faces are bystanders in photos that go whole."""
    kept_photos: list[int] = field(default_factory=list)

    def sentence(self) -> str:
        text = f"{counted(len(self.photo_ids), 'photo')} and {counted(len(self.face_ids), 'face')}."
        if self.own_faces and (bystanders := len(self.face_ids) - len(self.own_faces)):
            text += (
                f" That includes {counted(bystanders, 'unnamed bystander')} in photos filed under the person's name."
            )
        if self.kept_photos:
            text += (
                f" The case keeps the paths of {counted(len(self.kept_photos), 'photo')} that show other people too."
            )
        return text


def extent_of(case: Case, target: Target) -> Extent:
    with case.catalog.read() as db:
        return _extent(db, target)


def _extent(db: Connection, target: Target) -> Extent:
    whole = list(photos.by_ids(db, target.photo_ids))
    kept: list[int] = []
    own = people.faces_of(db, target.person_id, kept_only=False).tolist() if target.person_id else []
    if target.gallery_id:
        whole += erasure.photos_only_in(db, target.gallery_id)
    their_photos = photos.by_ids(db, sorted({face.photo_id for face in faces.by_ids(db, own).values()}))
    for photo_id, seen in faces.in_photos(db, list(their_photos)).items():
        others = [face for face in seen if face.person_id != target.person_id]
        # A photo filed under the name would keep that name in its path.
        filed = any(place.label for place in their_photos[photo_id].locations) and not any(
            face.person for face in others
        )
        (whole if filed or not others else kept).append(photo_id)
    in_whole = [face.id for seen in faces.in_photos(db, whole).values() for face in seen]
    return Extent(whole, sorted({*own, *in_whole}), own, kept)


def erase(case: Case, target: Target, progress: Progress) -> Extent:
    """One transaction takes it all out of the catalog, and notes what `finish_erasure` has still to scrub."""
    with case.writing():
        finish_erasure(case, progress)
        progress.begin("Erasing")
        with case.catalog.write() as db:
            extent = _extent(db, target)
            erasure.remove_probes_shown_to_be(db, extent.own_faces)
            erasure.remove_faces(db, extent.face_ids)
            erasure.remove_photos(db, extent.photo_ids)
            if target.gallery_id:
                apply_labels(db, erasure.remove_gallery(db, target.gallery_id))
            settings.put(
                db, _PENDING, {"faces": extent.face_ids, "photos": extent.photo_ids, "kept": extent.kept_photos}
            )
            counts = {"photos": len(extent.photo_ids), "faces": len(extent.face_ids)}
            case.log(db, "erasure", person=target.person_id, gallery=target.gallery_id, **counts)
        finish_erasure(case, progress)
    return extent


def is_unfinished(case: Case) -> bool:
    with case.catalog.read() as db:
        return bool(settings.get(db, _PENDING))


def finish_erasure(case: Case, progress: Progress) -> None:
    """Safe to run again, so an erasure that was interrupted is completed by the next job."""
    if not is_unfinished(case):
        return
    with case.writing():
        with case.catalog.read() as db:
            pending = settings.get(db, _PENDING, {"faces": [], "photos": [], "kept": []})
        face_ids, snapshot = np.array(pending["faces"], int), case.snapshot()
        case.crops.remove(face_ids, [*pending["photos"], *pending["kept"]])
        _black_out(case, pending["kept"])
        if snapshot.pack and len(face_ids):
            case.vectors(snapshot.pack).blank(face_ids)
            case.attribute_scores.blank(face_ids)
            for name in snapshot.indexes:
                _reindex(case, name, face_ids, progress)
            refresh_index(case, progress)
        progress.begin("Clearing free space")
        case.remove_leftovers()
        case.crops.compact()
        case.catalog.compact()
        with case.catalog.write() as db:
            settings.put(db, _PENDING, {})


def _reindex(case: Case, name: str, erased: np.ndarray, progress: Progress) -> None:
    snapshot = case.snapshot()
    try:
        method = open_method(case, snapshot, name)
    except NotTrained:
        method = None
    if method and name != DEFAULT_METHOD and not method.embeds(erased):
        report = snapshot.indexes[name].report
        build_index(case, name, partial(_copy_without, method, case.face_source(snapshot), report, progress), "index")
        return
    with case.catalog.write() as db:
        settings.set_index(db, name, None)
    if name != DEFAULT_METHOD:
        progress.say(f"The {name} method had learned from what was erased, and needs training again.")


def _copy_without(
    method: Method, source: FaceSource, report: dict[str, Any], progress: Progress, folder: Path
) -> dict[str, Any]:
    method.erase(source, folder, progress)
    return report


def _black_out(case: Case, photo_ids: list[int]) -> None:
    """A crop is padded, and can show the erased face beside its own."""
    with case.catalog.read() as db:
        staying, gone = faces.in_photos(db, photo_ids), faces.erased_boxes(db, photo_ids)
    for face in (face for seen in staying.values() for face in seen):
        for stored in case.crops.get([face.id]).values():
            pixels = stored.decode().pixels
            for _, (x, y, width, height) in (place for place in gone[face.photo_id] if place[0] == face.frame):
                corners = np.array([(x, y), (x + width, y), (x + width, y + height), (x, y + height)])
                cv2.fillConvexPoly(
                    pixels, align.moved(corners, crop_transform(face.box, face.angle)).astype(np.int32), (0, 0, 0)
                )
            case.crops.put({face.id: StoredCrop(to_jpeg(pixels), stored.points)})
