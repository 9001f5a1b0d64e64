"""Working out exactly what an erasure removes, changes and leaves. Nothing goes because of a name in its path."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import StrEnum
from pathlib import PurePath

import numpy as np

from faceapp.case import unfinished
from faceapp.case.erasure.redacting import Redactions, plan_redactions
from faceapp.catalog import coverage, erasure, faces, people, photos, tracks
from faceapp.catalog.database import Connection
from faceapp.catalog.history import stored_probes, verdicts
from faceapp.catalog.history.stored_probes import ProbeKey, StoredProbe
from faceapp.catalog.stacks import Copies
from faceapp.core.files.paths import enclosing, splits
from faceapp.media.opening import is_kept_whole
from faceapp.records.coverage import SkippedFile, UnfinishedImport, Unread
from faceapp.records.faces import Face
from faceapp.records.geometry import Box
from faceapp.vision.faces import SAME_FACE_OVERLAP


@dataclass(frozen=True)
class Target:
    """All that the user has chosen."""

    photo_ids: Sequence[int] = ()
    person_id: int | None = None
    gallery_id: int | None = None
    face_ids: Sequence[int] = ()
    """Further faces of the person."""
    probes: Sequence[ProbeKey] = ()
    other_names: Sequence[str] = ()
    every_path: bool = False
    """Take the name out of paths too that have nothing else to do with the person."""
    unread: PurePath | None = None
    """Forget the files at or under this path that gave no photo, and any unfinished import of it."""


class ProbeGoes(StrEnum):
    CHOSEN = "chosen"
    IS_ERASED_PHOTO = "is erased photo"
    IS_ERASED_FACE = "is erased face"
    CONFIRMED = "confirmed"
    MAY_SHOW_THEM = "may show them"
    """It is a part of a file that shows an erased face, and where that face lies in it is not known."""


@dataclass(frozen=True)
class Plan:
    target: Target
    face_ids: list[int]
    photo_ids: list[int]
    kept_photos: list[int]
    """They lose a face, and stay for the other faces in them."""
    shared_photos: list[int]
    """They leave the gallery, and stay since another has them."""
    probes: dict[ProbeKey, ProbeGoes]
    masked_probes: dict[ProbeKey, list[Box]]
    """They are of someone else, and stay with these boxes blacked out."""
    unread: list[SkippedFile]
    imports: list[UnfinishedImport]
    redactions: Redactions
    undone_by_resuming: bool
    """Whether an unfinished import would read the erased photos again, or more of a video that shows the person."""
    staying_copies: list[int]
    """Other photos that are copies of the erased ones."""


def make_plan(db: Connection, target: Target) -> Plan:
    own = people.faces_of(db, target.person_id, kept_only=False).tolist() if target.person_id else []
    copies = Copies(db)
    # The same face in a copy of the picture goes too, unless someone has given it another name.
    same = faces.by_ids(db, copies.faces.with_copies([*own, *target.face_ids]))
    chosen = {*own, *target.face_ids}
    theirs = {face.id: face for face in same.values() if face.id in chosen or not face.person}
    only_here, shared = erasure.photos_of_gallery(db, target.gallery_id) if target.gallery_id else ([], [])
    whole = {*photos.by_ids(db, target.photo_ids), *only_here}
    kept = []
    for photo_id, seen in faces.in_photos(db, sorted({face.photo_id for face in theirs.values()} - whole)).items():
        if any(face.id not in theirs and (face.person or not face.dismissed) for face in seen):
            kept.append(photo_id)
        else:
            whole.add(photo_id)
    if theirs:  # A copy in which no face was found still shows theirs, and its preview is stored.
        stack = copies.photos.with_copies([face.photo_id for face in theirs.values()]).tolist()
        faces_in = faces.in_photos(db, stack)
        whole.update(photo_id for photo_id in stack if not faces_in[photo_id])
    photo_ids = sorted(whole)
    staying_copies = np.setdiff1d(copies.photos.with_copies(photo_ids), [*photo_ids, *kept]).tolist()
    going = theirs | {face.id: face for seen in faces.in_photos(db, photo_ids).values() for face in seen}
    probes, masked = _plan_probes(db, target, theirs, going, whole)

    def is_forgotten(gallery_id: int, path: str | None) -> bool:
        is_under = path is not None and target.unread is not None and target.unread in enclosing(path)
        return is_under or gallery_id == target.gallery_id

    forgets = target.gallery_id or target.unread
    unread = [file for file in coverage.skipped(db) if is_forgotten(file.gallery_id, file.path)] if forgets else []
    imports = [each for each in coverage.unfinished(db) if is_forgotten(each.gallery_id, each.path)]
    names = [*{theirs[face].person or "" for face in own}, *target.other_names]
    redactions = plan_redactions(db, names, going, whole, kept, probes, target.every_path)
    harmless = {*imports, *redactions.imports, *unfinished.listed(db, coverage.unfinished(db))}
    resumable = [each for each in coverage.unfinished(db) if each not in harmless]
    sources = photos.by_ids(db, photo_ids if resumable else []).values()
    files = [(place.gallery.id, place.path) for photo in sources for place in photo.filings]
    undone = bool(unfinished.covering(resumable, files)) or _lie_in_waiting_files(db, photo_ids, unread)
    undone |= not tracks.unfinished(db).keys().isdisjoint(kept)
    return Plan(
        target,
        sorted(going),
        photo_ids,
        sorted(kept),
        shared,
        probes,
        masked,
        unread,
        imports,
        redactions,
        undone,
        staying_copies,
    )


def _lie_in_waiting_files(db: Connection, photo_ids: Sequence[int], forgotten: Sequence[SkippedFile]) -> bool:
    """A solid archive is read again from its start, and so is a long video that is half read."""
    waiting = {(file.gallery_id, file.path) for file in set(coverage.skipped(db, [Unread.WAITING])) - set(forgotten)}
    places = (place for photo in photos.by_ids(db, photo_ids if waiting else []).values() for place in photo.filings)
    files = ((place.gallery.id, file) for place in places for file in (place.path, *dict(splits(place.path))))
    return any(file in waiting for file in files)


def _plan_probes(
    db: Connection, target: Target, theirs: dict[int, Face], going: Collection[int], whole: set[int]
) -> tuple[dict[ProbeKey, ProbeGoes], dict[ProbeKey, list[Box]]]:
    stored = stored_probes.every(db)
    photo_of = photos.ids_by_hash(db, list({probe.source_sha256 for probe in stored}))
    confirmed = {search for (search, face), label in verdicts.agreed(db).items() if label > 0 and face in theirs}
    faces_in = defaultdict(list)
    for face in theirs.values():
        faces_in[face.photo_id].append(face)
    is_kept_in_part = {
        photo.id: not is_kept_whole(photo.facts) for photo in photos.by_ids(db, list(photo_of.values())).values()
    }

    def why(probe: StoredProbe) -> ProbeGoes | None:
        photo_id = photo_of.get(probe.source_sha256, 0)
        here = [face for face in faces_in[photo_id] if face.frame == probe.frame]
        if photo_id in whole:
            return ProbeGoes.IS_ERASED_PHOTO
        if probe.face_id in going or any(face.box.overlap(probe.box) > SAME_FACE_OVERLAP for face in here):
            return ProbeGoes.IS_ERASED_FACE
        if probe.key.search_id in confirmed:
            return ProbeGoes.CONFIRMED
        if probe.key in target.probes:
            return ProbeGoes.CHOSEN
        if faces_in[photo_id] and (is_kept_in_part[photo_id] or probe.is_crop):
            return ProbeGoes.MAY_SHOW_THEM
        return None

    probes = {probe.key: reason for probe in stored if (reason := why(probe))}
    # Each stored file is the whole picture, so it also shows whoever was erased from beside its own face.
    erased_in: dict[str, list[tuple[int, Box]]] = defaultdict(list)
    for sha256, photo_id in photo_of.items():
        erased_in[sha256] += [(face.frame, face.box) for face in faces_in[photo_id]]
    for probe in stored:
        if probe.key in probes and not probe.face_id:
            erased_in[probe.source_sha256].append((probe.frame, probe.box))
    masked = {}
    for probe in stored:
        if probe.key not in probes and erased_in[probe.source_sha256]:
            boxes = sorted({box for frame, box in erased_in[probe.source_sha256] if frame == probe.frame})
            if any(box.overlap(probe.box) > SAME_FACE_OVERLAP for box in boxes):
                probes[probe.key] = ProbeGoes.IS_ERASED_FACE
            elif boxes and probe.is_crop:
                probes[probe.key] = ProbeGoes.MAY_SHOW_THEM
            elif boxes or probe.sha256 == probe.source_sha256:
                masked[probe.key] = boxes
    return probes, masked
