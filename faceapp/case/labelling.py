"""Giving each photo's main face the name that its folder stands for."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from faceapp.catalog import faces, people, photos
from faceapp.catalog.database import Connection
from faceapp.core.wording import printable
from faceapp.vision.faces import main_face


@dataclass(frozen=True)
class Unlabelled:
    path: str
    reason: str


@lru_cache(64)  # The files of a folder come one after another.
def tidy_name(name: str) -> str:
    """One spelling for what looks the same: macOS stores an accent apart from its letter."""
    letters = unicodedata.normalize("NFC", printable(name))
    return " ".join("".join(" " if unicodedata.category(letter) == "Cc" else letter for letter in letters).split())


def apply_labels(db: Connection, photo_ids: Sequence[int]) -> list[Unlabelled]:
    """Name the main faces of these photos. Where there is doubt no face is named: a wrong name is worse than none."""
    names: dict[int, str | None] = {}
    doubts = []
    faces_in = faces.in_photos(db, photo_ids)
    erased = faces.erased_boxes(db, photo_ids)
    # Where a face was erased, the label may be that person's, and must not pass to a bystander.
    for photo in photos.by_ids(db, [photo_id for photo_id in photo_ids if photo_id not in erased]).values():
        labels = sorted({place.label for place in photo.filings if place.label})
        kept = [face for face in faces_in[photo.id] if not face.dismissed]
        if labels and photo.facts.is_video:
            doubts.append(Unlabelled(photo.path, "it is a video"))
            continue
        if labels and not kept:
            doubts.append(Unlabelled(photo.path, "no face was found in it"))
        if not labels or not kept or any(face.named_by_user and face.person in labels for face in kept):
            continue
        first_page = [face for face in kept if face.frame == min(face.frame for face in kept)]
        main = main_face([face.box for face in first_page], photo.facts.width, photo.facts.height)
        names |= {face.id: None for face in kept if face.person and not face.named_by_user}
        if len(labels) > 1:
            doubts.append(Unlabelled(photo.path, f"identical files are labelled {' and '.join(labels)}"))
        elif main is None or (len(first_page) < len(kept) and photo.facts.format != "TIFF"):
            doubts.append(Unlabelled(photo.path, "no face is clearly the main one"))
        elif not first_page[main].named_by_user:
            names[first_page[main].id] = labels[0]
    person_ids = people.ids_for(db, [name for name in names.values() if name])
    people.assign(db, {face: person_ids[name] if name else None for face, name in names.items()}, by_user=False)
    return doubts
