"""Erasing a photo, a person or a gallery from a case. Originals are never touched."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from faceapp.case.case import Case
from faceapp.case.indexing import build_index, open_method, refresh_index
from faceapp.case.labelling import apply_labels
from faceapp.case.masking import black_out_erased
from faceapp.catalog import erasure, faces, people, photos, settings
from faceapp.catalog.database import Connection
from faceapp.core.errors import NotTrained
from faceapp.core.progress import Progress
from faceapp.core.wording import counted
from faceapp.methods import DEFAULT_METHOD
from faceapp.methods.base import FaceSource, Method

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
            text += f" That includes {counted(bystanders, 'unnamed face')} in photos filed under the person's name."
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
    # A photo filed under the person's name keeps that name in its path, even if no face in it was named.
    filed = set(photos.labelled(db, erasure.names_of(db, own)))
    theirs = sorted(filed | {face.photo_id for face in faces.by_ids(db, own).values()})
    faces_in = faces.in_photos(db, theirs)
    for photo_id in theirs:
        others = [face for face in faces_in[photo_id] if face.person_id != target.person_id]
        goes = not others or (photo_id in filed and not any(face.person for face in others))
        (whole if goes else kept).append(photo_id)
    in_whole = [face.id for seen in faces.in_photos(db, whole).values() for face in seen]
    return Extent(whole, sorted({*own, *in_whole}), own, kept)


def erase(case: Case, target: Target, progress: Progress) -> Extent:
    """One transaction takes it all out of the catalog, and notes what `finish_erasure` has still to scrub."""
    with case.writing():
        finish_erasure(case, progress)
        progress.begin("Erasing")
        with case.catalog.write() as db:
            extent = _extent(db, target)
            erasure.remove_traces_of_person(db, extent.own_faces)
            erasure.remove_faces(db, extent.face_ids)
            erasure.remove_photos(db, extent.photo_ids)
            if target.gallery_id:
                shared = photos.by_ids(db, erasure.remove_gallery(db, target.gallery_id)).values()
                unlabelled = [photo.id for photo in shared if not any(place.label for place in photo.locations)]
                erasure.remove_names_from_labels(db, unlabelled)
                apply_labels(db, [photo.id for photo in shared])
            settings.put(
                db, _PENDING, {"faces": extent.face_ids, "photos": extent.photo_ids, "kept": extent.kept_photos}
            )
            counts = {"photos": len(extent.photo_ids), "faces": len(extent.face_ids)}
            case.log(db, "erasure", person=target.person_id, gallery=target.gallery_id, **counts)
        progress.publish("erased", extent)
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
        case.crops.remove(face_ids, pending["photos"])
        black_out_erased(case, pending["kept"])
        if snapshot.pack and len(face_ids):
            case.vectors(snapshot.pack).blank(face_ids)
            case.attribute_scores.blank(face_ids)
            for name in snapshot.indexes:
                _reindex(case, name, face_ids, progress)
            refresh_index(case, progress)
        progress.begin("Clearing free space")
        if not case.remove_leftovers():
            progress.say("Another program holds an old index open, so the erasure will be finished by a later job.")
            return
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
