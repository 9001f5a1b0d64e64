"""Adding a face that the detector missed, and dismissing what is none. Both outlive every re-index."""

from collections.abc import Sequence

from faceapp.case import models
from faceapp.case.case import Case
from faceapp.case.erasure.masking import without_erased
from faceapp.case.ingest.storing import new_face, store_descriptions
from faceapp.case.originals import read_original
from faceapp.case.people.stays import same_in_tracks
from faceapp.catalog import faces, photos
from faceapp.core.errors import FaceAppError, UnreadableFile
from faceapp.media.frames import Frame
from faceapp.records.geometry import Box
from faceapp.records.log import Action
from faceapp.vision.analysis import describe


def dismiss(case: Case, face_ids: Sequence[int], dismissed: bool = True) -> None:
    """With their copies, and the frames of their tracks that plainly show the same."""
    face_ids = case.copies().faces.with_copies([*face_ids, *same_in_tracks(case, face_ids)]).tolist()
    with case.catalog.write() as db:
        faces.set_dismissed(db, face_ids, dismissed)
        case.log(db, Action.FACES_DISMISSED if dismissed else Action.FACES_RESTORED, faces=list(face_ids))


def add_face(case: Case, photo_id: int, frame: int, box: Box) -> int:
    """Returns the face's id. Where the box is on a known face, that one is kept instead."""
    with case.writing():
        snapshot = case.snapshot()
        case.embeddings(snapshot)
        assert snapshot.pack is not None
        with case.catalog.read() as db:
            photo = photos.by_ids(db, [photo_id]).get(photo_id)
            known = faces.in_photos(db, [photo_id])[photo_id]
        if photo is None:
            raise FaceAppError("This photo has been erased.")
        for face in known:
            if face.frame == frame and face.box.overlap(box) > 0.6:
                dismiss(case, [face.id], False)
                return face.id
        try:
            pixels = read_original(case, photo, frame).pixels
        except UnreadableFile as error:
            raise FaceAppError(f"A face can be added only in the original. {error}") from error
        box = box.intersect(Box(0, 0, pixels.shape[1], pixels.shape[0]))
        if min(box.width, box.height) < 6:
            raise FaceAppError("The box is too small to hold a face.")
        pack = models.pack_of(case, snapshot.pack)
        face_id = snapshot.last_face + 1
        found = describe(pack, Frame(frame, pixels), pack.detector.locate(pixels, box))
        with case.catalog.read() as db:
            erased = faces.erased_boxes(db, [photo_id])[photo_id]
        found = without_erased(found, erased, found.detection.box, found.detection.angle)
        store_descriptions(case, case.vectors(snapshot.pack), {face_id: found})
        with case.catalog.write() as db:
            faces.add(db, [new_face(face_id, photo_id, found, drawn=True)])
            case.log(db, Action.FACE_ADDED, face=face_id, photo=photo_id)
        return face_id
