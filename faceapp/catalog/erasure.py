"""Removing faces, photos, people and galleries from the catalog. Logs and searches keep ids that now lead nowhere."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from sqlalchemy import ColumnElement, Connection, delete, exists, select, update

from faceapp.catalog import settings
from faceapp.catalog.database import chunks
from faceapp.catalog.faces import ERASED
from faceapp.catalog.photos import forget_skipped
from faceapp.catalog.tables import (
    candidates,
    faces,
    former_names,
    galleries,
    locations,
    people,
    photos,
    probe_files,
    probes,
    rejected_groups,
    skipped_files,
    verdicts,
)
from faceapp.catalog.verdicts import agreed


def photos_only_in(db: Connection, gallery_id: int) -> list[int]:
    elsewhere = select(locations.c.photo_id).where(locations.c.gallery_id != gallery_id)
    return list(db.scalars(select(photos.c.id).where(photos.c.id.not_in(elsewhere))))


def remove_gallery(db: Connection, gallery_id: int) -> list[int]:
    """Returns the photos that it shared with other galleries."""
    shared = list(
        db.scalars(delete(locations).where(locations.c.gallery_id == gallery_id).returning(locations.c.photo_id))
    )
    db.execute(delete(skipped_files).where(skipped_files.c.gallery_id == gallery_id))
    db.execute(delete(galleries).where(galleries.c.id == gallery_id))
    settings.mark_changed(db)
    return shared


def names_of(db: Connection, face_ids: Sequence[int]) -> list[str]:
    """What these faces are or were called, less the names that other faces have now."""
    found: set[int] = set()
    for part in chunks(face_ids):
        for table, face in ((faces, faces.c.id), (former_names, former_names.c.face_id)):
            found.update(db.scalars(select(table.c.person_id).where(face.in_(part), table.c.person_id.is_not(None))))
    own = set(face_ids)
    only_theirs = [
        person for person in found if own.issuperset(db.scalars(select(faces.c.id).where(faces.c.person_id == person)))
    ]
    return list(db.scalars(select(people.c.name).where(people.c.id.in_(only_theirs))))


def remove_traces_of_person(db: Connection, face_ids: Sequence[int]) -> None:
    """Probes that all reviewers now take for one of these faces, and unread files in a folder of the person's name."""
    own, names = set(face_ids), set(names_of(db, face_ids))
    confirmed = [search for (search, face), label in agreed(db).items() if label > 0 and face in own]
    for part in chunks(confirmed):
        _remove_probes(db, probes.c.search_id.in_(part))
    forget_skipped(
        db, [path for path in db.scalars(select(skipped_files.c.path)).all() if Path(path).parent.name in names]
    )


def remove_names_from_labels(db: Connection, photo_ids: Sequence[int]) -> None:
    """Take away the names that a folder or a list gave to the faces of these photos."""
    for part in chunks(photo_ids):
        labelled = faces.c.photo_id.in_(part) & ~faces.c.named_by_user
        names = list(db.scalars(select(people.c.name).distinct().join_from(faces, people).where(labelled)))
        db.execute(update(faces).where(labelled).values(person_id=None))
        _remove_unused_names(db, names)


def remove_faces(db: Connection, face_ids: Sequence[int]) -> None:
    """A face keeps an empty row with its box, so that detecting its photo again cannot bring it back."""
    names: set[str] = set()
    for part in chunks(face_ids):
        for table, face in (
            (faces, faces.c.id),
            (former_names, former_names.c.face_id),
            (candidates, candidates.c.face_id),
        ):
            names.update(db.scalars(select(people.c.name).join_from(table, people).where(face.in_(part))))
        shown_in = select(photos.c.sha256).join_from(faces, photos).where(faces.c.id.in_(part))
        _remove_probes(db, probes.c.face_id.in_(part) | probes.c.source_sha256.in_(shown_in))
        db.execute(update(faces).where(faces.c.id.in_(part)).values(state=ERASED, person_id=None))
        db.execute(update(candidates).where(candidates.c.face_id.in_(part)).values(person_id=None))
        db.execute(update(verdicts).where(verdicts.c.face_id.in_(part)).values(note="", checklist={}))
        for table in (former_names, rejected_groups):
            db.execute(delete(table).where(table.c.face_id.in_(part)))
    for part in chunks(sorted(names)):
        _remove_unused_names(db, part)
    settings.mark_changed(db)


def remove_photos(db: Connection, photo_ids: Sequence[int]) -> None:
    """Their faces must have been removed."""
    for part in chunks(photo_ids):
        _remove_probes(db, probes.c.source_sha256.in_(select(photos.c.sha256).where(photos.c.id.in_(part))))
        blank = dict.fromkeys(("frame", "x", "y", "width", "height", "angle", "confidence"), 0)
        db.execute(update(faces).where(faces.c.photo_id.in_(part)).values(photo_id=None, **blank))
        db.execute(delete(locations).where(locations.c.photo_id.in_(part)))
        db.execute(delete(photos).where(photos.c.id.in_(part)))
    settings.mark_changed(db)


def _remove_probes(db: Connection, condition: ColumnElement[Any]) -> None:
    db.execute(delete(probes).where(condition))
    db.execute(delete(probe_files).where(probe_files.c.sha256.not_in(select(probes.c.sha256))))


def _remove_unused_names(db: Connection, names: list[str]) -> None:
    unused = select(people.c.id).where(people.c.name.in_(names), ~exists().where(faces.c.person_id == people.c.id))
    for table in (former_names, candidates):
        db.execute(update(table).where(table.c.person_id.in_(unused)).values(person_id=None))
    gone = list(db.scalars(delete(people).where(people.c.id.in_(unused)).returning(people.c.name)))
    db.execute(update(locations).where(locations.c.label.in_(gone)).values(label=None))
