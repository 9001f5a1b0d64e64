"""Removing faces, photos, people and galleries from the catalog. Logs and searches keep ids that now lead nowhere."""

from collections.abc import Sequence

from sqlalchemy import Connection, delete, exists, select, update

from faceapp.catalog import settings, stacks, tracks
from faceapp.catalog.database import chunks
from faceapp.catalog.faces import ERASED
from faceapp.catalog.format.tables import (
    candidate_copies,
    candidates,
    faces,
    former_names,
    galleries,
    locations,
    people,
    photos,
    rejected_groups,
    remarks,
    skipped_files,
    subject_faces,
    subjects,
    unfinished_imports,
    unfinished_videos,
    verdicts,
)
from faceapp.catalog.history import seals


def photos_of_gallery(db: Connection, gallery_id: int) -> tuple[list[int], list[int]]:
    """Those that are in no other gallery, and those that are."""
    here = set(db.scalars(select(locations.c.photo_id).where(locations.c.gallery_id == gallery_id)))
    elsewhere = set(db.scalars(select(locations.c.photo_id).where(locations.c.gallery_id != gallery_id)))
    return sorted(here - elsewhere), sorted(here & elsewhere)


def remove_gallery(db: Connection, gallery_id: int) -> None:
    """The photos that were in it alone must have been removed. Past searches turn to another copy of the others."""
    gone = locations.alias()
    other = locations.alias()
    copy = select(other.c.id).where(
        gone.c.id == candidates.c.location_id, other.c.photo_id == gone.c.photo_id, other.c.gallery_id != gallery_id
    )
    shown_here = candidates.c.location_id.in_(select(locations.c.id).where(locations.c.gallery_id == gallery_id))
    first_copy = copy.order_by(other.c.id).limit(1).correlate(candidates).scalar_subquery()
    db.execute(update(candidates).where(shown_here).values(location_id=first_copy))
    here = select(locations.c.id).where(locations.c.gallery_id == gallery_id)
    db.execute(delete(candidate_copies).where(candidate_copies.c.location_id.in_(here)))
    for table in (locations, skipped_files, unfinished_imports):
        db.execute(delete(table).where(table.c.gallery_id == gallery_id))
    db.execute(delete(galleries).where(galleries.c.id == gallery_id))
    settings.mark_changed(db)


def earlier_names(db: Connection, face_ids: Sequence[int]) -> list[str]:
    """What these faces were called before, less the names that some face has now."""
    unused = ~exists().where(faces.c.person_id == people.c.id)
    query = select(people.c.name).distinct().join_from(former_names, people).where(unused)
    return sorted(
        {name for part in chunks(face_ids) for name in db.scalars(query.where(former_names.c.face_id.in_(part)))}
    )


def remove_names_from_labels(db: Connection, photo_ids: Sequence[int]) -> None:
    """Take away the names that a folder or a list gave to the faces of these photos."""
    for part in chunks(photo_ids):
        labelled = faces.c.photo_id.in_(part) & ~faces.c.named_by_user
        names = list(db.scalars(select(people.c.name).distinct().join_from(faces, people).where(labelled)))
        db.execute(update(faces).where(labelled).values(person_id=None))
        remove_names(db, names)
    settings.mark_people_changed(db)


def remove_faces(db: Connection, face_ids: Sequence[int]) -> None:
    """A face keeps an empty row with its box, so that detecting its photo again cannot bring it back."""
    for part in chunks(face_ids):
        # A sketch shows the whole photo, and a stack must not rest on a face that is gone.
        stacks.leave_out(db, list(db.scalars(select(faces.c.photo_id).distinct().where(faces.c.id.in_(part)))))
        blank = {"person_id": None, "suggested": None, "quality": 0, "fault": 0, "track_id": None, "group_id": 0}
        db.execute(update(faces).where(faces.c.id.in_(part)).values(state=ERASED, **blank))
        db.execute(update(candidates).where(candidates.c.face_id.in_(part)).values(person_id=None, location_id=None))
        db.execute(update(verdicts).where(verdicts.c.face_id.in_(part)).values(note="", checklist={}, marks=[]))
        for table in (former_names, rejected_groups, candidate_copies, subject_faces, remarks):
            db.execute(delete(table).where(table.c.face_id.in_(part)))
    tracks.remove_empty(db)
    has_a_face = exists().where(subject_faces.c.search_id == subjects.c.search_id)
    db.execute(update(subjects).where(~has_a_face).values(person_id=None))
    seals.destroy_salts(db, seals.of_crops(face_ids))
    unused = [
        ~exists().where(table.c.person_id == people.c.id) for table in (faces, former_names, candidates, subjects)
    ]
    db.execute(delete(people).where(*unused))
    settings.mark_people_changed(db)
    settings.mark_changed(db)


def remove_photos(db: Connection, photo_ids: Sequence[int]) -> None:
    """Their faces must have been removed."""
    for part in chunks(photo_ids):
        stacks.leave_out(db, part)
        blank = dict.fromkeys(("frame", "x", "y", "width", "height", "angle", "confidence", "setback"), 0)
        db.execute(update(faces).where(faces.c.photo_id.in_(part)).values(photo_id=None, **blank))
        for table in (locations, unfinished_videos, remarks):
            db.execute(delete(table).where(table.c.photo_id.in_(part)))
        db.execute(delete(photos).where(photos.c.id.in_(part)))
    settings.mark_changed(db)


def remove_names(db: Connection, names: Sequence[str]) -> None:
    """From past searches and from what can be undone. A name that some face still has is left."""
    unused = select(people.c.id).where(people.c.name.in_(names), ~exists().where(faces.c.person_id == people.c.id))
    for table in (former_names, candidates, subjects):
        db.execute(update(table).where(table.c.person_id.in_(unused)).values(person_id=None))
    db.execute(delete(people).where(people.c.id.in_(unused)))
