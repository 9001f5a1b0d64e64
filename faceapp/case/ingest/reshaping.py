"""Reading a video again in a shape that the user has chosen for it."""

from faceapp.case.case import Case
from faceapp.case.ingest.importing import read_again
from faceapp.case.ingest.summary import ImportSummary
from faceapp.case.originals import opened_original
from faceapp.catalog import faces, photos
from faceapp.core.errors import FaceAppError, UnreadableFile
from faceapp.core.progress import Progress
from faceapp.records.footage import CHOSEN_SHAPES
from faceapp.records.log import Action


def reshape(case: Case, photo_id: int, shape: str, progress: Progress) -> ImportSummary:
    """The faces that were found in another shape stay as they are, with their names and verdicts."""
    if shape not in CHOSEN_SHAPES:
        raise FaceAppError(f"There is no shape {shape!r}. Choose from {', '.join(CHOSEN_SHAPES)}.")
    with case.writing():
        with case.catalog.read() as db:
            photo = photos.by_ids(db, [photo_id]).get(photo_id)
            has_erasures = bool(faces.erased_boxes(db, [photo_id]))
        if photo is None or not photo.facts.is_video:
            raise FaceAppError("Only a video of the case can be given another shape.")
        if has_erasures:
            raise FaceAppError("Someone was erased from this video, and reading it again would bring them back.")
        try:
            with opened_original(case, photo) as (path, _, _):
                pass
        except UnreadableFile as error:
            raise FaceAppError(f"The video must be read again for that. {error}") from error
        with case.catalog.write() as db:
            photos.choose_shape(db, photo_id, CHOSEN_SHAPES[shape])
            case.log(db, Action.SHAPE_CHOSEN, photo=photo_id, shape=shape)
        return read_again(case, None, progress, only=[path])
