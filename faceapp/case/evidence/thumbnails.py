"""The small pictures of faces and photos, with what a tile says of each."""

from collections.abc import Sequence
from dataclasses import dataclass

from faceapp.case.browsing import file_name, photo_details
from faceapp.case.case import Case
from faceapp.catalog import faces, photos, tracks
from faceapp.catalog.history import remarks
from faceapp.core.encoding import to_jpeg
from faceapp.core.wording import short_clock, time_span
from faceapp.records.footage import FrameKey
from faceapp.records.photos import Photo, Remark, Taken
from faceapp.vision.alignment import align
from faceapp.vision.analysis import PREVIEW_SIDE


@dataclass(frozen=True)
class Labels:
    caption: str
    """A face's name, or else its file's."""
    named: bool = False
    copies: int = 0
    file: str = ""
    gallery: str = ""
    taken: str = ""
    video: str = ""
    """When in its video a face is in view, or how long a video is."""
    is_flagged: bool = False
    note: str = ""


@dataclass(frozen=True)
class Thumbnail:
    jpeg: bytes | None
    labels: Labels


def _labels(photo: Photo, name: str | None, copies: int, taken: Taken | None, video: str, said: list[Remark]) -> Labels:
    return Labels(
        name or file_name(photo.path),
        name is not None,
        copies,
        file_name(photo.path),
        ", ".join(dict.fromkeys(place.gallery.name for place in photo.filings)),
        taken.at.isoformat(" ")[: 10 if taken.is_day_only else 16] if taken else "",
        video if photo.facts.is_video else "",
        any(each.is_flagged for each in said),
        "\n".join(each.note for each in said if each.note),
    )


def of_faces(case: Case, ids: Sequence[int]) -> dict[int, Thumbnail]:
    with case.catalog.read() as db:
        face_of = faces.by_ids(db, ids)
        photo_of = photos.by_ids(db, [face.photo_id for face in face_of.values()])
        track_of = tracks.spans(db, [face.track_id for face in face_of.values() if face.track_id])
        said = remarks.in_photos(db, list(photo_of))
        folding = case.copies_in(db).faces
    crops = case.crops.get(list(face_of))
    found = {}
    for face in face_of.values():
        photo = photo_of[face.photo_id]
        moment = FrameKey.of(face.frame).milliseconds
        span = time_span(*track_of[face.track_id].span if face.track_id else (moment, moment))
        own = [each for each in said if each.photo_id == photo.id and each.face_id in (None, face.id)]
        taken = photo.facts.taken_at(face.frame, face.setback)
        labels = _labels(photo, face.person, folding.count(face.id), taken, span, own)
        found[face.id] = Thumbnail(crops[face.id].jpeg if face.id in crops else None, labels)
    return found


def of_photos(case: Case, ids: Sequence[int]) -> dict[int, Thumbnail]:
    with case.catalog.read() as db:
        photo_of = photos.by_ids(db, ids)
        said = remarks.in_photos(db, list(photo_of))
        folding = case.copies_in(db).photos
    found = {}
    for photo in photo_of.values():
        jpeg = case.crops.preview(photo.id)
        if jpeg is None and (pixels := photo_details(case, photo.id).pixels) is not None:
            jpeg = to_jpeg(align.shrunk(pixels, PREVIEW_SIDE))
        own = [each for each in said if each.photo_id == photo.id]
        facts = photo.facts
        labels = _labels(photo, None, folding.count(photo.id), facts.metadata.taken, short_clock(facts.frames), own)
        found[photo.id] = Thumbnail(jpeg, labels)
    return found
