"""Putting two faces side by side with no search. There is no score then, and no band: only the reviewers' eyes."""

from dataclasses import replace
from pathlib import Path

from faceapp.case import browsing
from faceapp.case.case import Case
from faceapp.case.ingest.correcting import add_face
from faceapp.case.ingest.importing import ImportOptions, import_photos
from faceapp.case.search import searching
from faceapp.case.search.conditions import conditions_of
from faceapp.case.search.probes import Probe
from faceapp.case.search.ranking import SearchOptions
from faceapp.catalog import faces, photos
from faceapp.core.errors import FaceAppError
from faceapp.core.progress import Progress
from faceapp.records.bands import Band
from faceapp.records.searches import DIRECT, Draft, Hit, Search

GALLERY = "Compared directly"


def compare_directly(case: Case, probe: Probe, face_id: int) -> Search:
    """It is frozen like a search that has one candidate."""
    case.require_writable()
    case.require_sight()
    snapshot = case.snapshot()
    with case.catalog.read() as db:
        face = faces.by_ids(db, [face_id]).get(face_id)
    if face is None or face_id == probe.face_id:
        raise FaceAppError("This face has been erased." if face is None else "Choose two different faces.")
    conditions = replace(conditions_of(snapshot, SearchOptions(1)), method=DIRECT, index=None, faces_allowed=0, share=0)
    hit = Hit(face_id, 0, Band.WEAK, 1, face.quality or 0, face.fault or 0)
    return searching.keep(case, snapshot, [probe], [Draft(conditions, [probe.frozen()], [hit])], Progress())[0]


def face_in_case(case: Case, probe: Probe, progress: Progress) -> int:
    """A photo from outside becomes evidence, in a gallery of its own, unless the case has it already."""

    def photo_id() -> int | None:
        with case.catalog.read() as db:
            return photos.ids_by_hash(db, [probe.photo.sha256]).get(probe.photo.sha256)

    if probe.face_id:
        return probe.face_id
    if photo_id() is None:
        import_photos(case, [Path(probe.photo.name)], ImportOptions(GALLERY), progress)
    if (found := photo_id()) is None:
        raise FaceAppError(f"{browsing.file_name(probe.photo.name)} has changed since it was opened. Open it again.")
    return add_face(case, found, probe.photo.frame.number, probe.face.box)
