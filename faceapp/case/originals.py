"""Reading originals back. A file is shown only if it still has the hash that it was imported with."""

import hashlib
import io
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass

import numpy as np

from faceapp.case.case import Case
from faceapp.catalog import faces, photos
from faceapp.catalog.database import chunks
from faceapp.core import heartbeat
from faceapp.core.errors import FaceAppError, Unreachable, UnreadableFile
from faceapp.core.files.contents import sha256_of_stream
from faceapp.core.mentions import ERASED
from faceapp.media.frames import Media
from faceapp.media.location import Location
from faceapp.media.opening import is_kept_whole, open_media
from faceapp.media.reaching import reach
from faceapp.media.streams import read_at, size_of
from faceapp.records.crops import CROP_BOX
from faceapp.records.photos import Filing, OriginalState, Photo, PhotoFacts, Taken
from faceapp.records.searches import Candidate
from faceapp.vision.alignment import align
from faceapp.vision.faces import Detection, crop_transform

MISSING = "The original is not where it was imported from."
CHANGED = "The original has changed since it was imported."

Filed = tuple[Photo, Filing]


@dataclass(frozen=True)
class Original:
    path: str
    data: bytes | None
    """The whole file, unless it is a video or a document."""
    pixels: np.ndarray


@dataclass(frozen=True)
class FaceInContext:
    """A face in its whole photo or, where `problem` says why not, in its stored crop."""

    path: str
    facts: PhotoFacts
    pixels: np.ndarray
    face: Detection
    frame: int
    data: bytes | None = None
    problem: str | None = None
    taken: Taken | None = None


def location_of(case: Case, photo: Photo, place: Filing) -> Location:
    """Where an erasure has taken a name out of the path, the file is known again by its hash."""
    asked = case.locate(place.path)
    with suppress(OSError), closing(reach([asked] if ERASED in place.path else [])) as found:
        for _, location, stream in found:
            if size_of(stream) == photo.facts.size and sha256_of_stream(stream) == photo.facts.sha256:
                return location
    return asked


@contextmanager
def opened_original(case: Case, photo: Photo) -> Iterator[tuple[str, bytes | None, Media]]:
    """Its path, its bytes as `Original` has them, and its reader."""
    problem = MISSING
    facts = photo.facts
    for place in photo.filings:
        location = location_of(case, photo, place)
        with ExitStack() as held:
            try:
                file = held.enter_context(location.open())
                has_size = size_of(file) == facts.size
                # The very bytes shown are hashed.
                data = read_at(file, 0, -1) if has_size and is_kept_whole(facts) else None
                sha256 = has_size and (hashlib.sha256(data).hexdigest() if data else location.recent_sha256(file))
            except (Unreachable, OSError):
                continue
            if sha256 != facts.sha256:
                problem = CHANGED
                continue
            yield place.path, data, open_media(io.BytesIO(data) if data else file, place.path, photo.chosen_shape)
            return
    raise UnreadableFile(problem)


def read_original(case: Case, photo: Photo, frame: int = 0) -> Original:
    with opened_original(case, photo) as (path, data, media):
        return Original(path, data, media.frame(frame).pixels)


def states_of(case: Case, filed: Sequence[Filed], always_hash: bool = False) -> list[OriginalState]:
    """By default a file is hashed only if its time of change is new. All in one archive cost one pass over it."""
    states = [OriginalState.MISSING] * len(filed)
    doubtful = []
    for number, (photo, place) in enumerate(filed):
        if not always_hash and _is_untouched(case.locate(place.path), photo, place):
            states[number] = OriginalState.UNCHANGED
        else:
            doubtful.append(number)
    for number, is_same in compared(case, [filed[number] for number in doubtful]):
        if states[doubtful[number]] != OriginalState.UNCHANGED:
            states[doubtful[number]] = OriginalState.UNCHANGED if is_same else OriginalState.CHANGED
    return states


def _is_untouched(location: Location, photo: Photo, place: Filing) -> bool:
    with suppress(Unreachable):
        stamp = location.stamp()
        return stamp.modified_ns == place.modified_ns and (bool(location.members) or stamp.size == photo.facts.size)
    return False


def compared(case: Case, filed: Sequence[Filed]) -> Iterator[tuple[int, bool]]:
    """The place in `filed` of each whose file can be read, and whether that has its hash."""
    numbers_at = defaultdict(list)
    for number, (_, place) in enumerate(filed):
        numbers_at[case.locate(place.path)].append(number)
    with closing(reach(numbers_at)) as reached:
        for asked, found, stream in reached:
            with suppress(OSError):
                facts = {number: filed[number][0].facts for number in numbers_at[asked]}
                has_size = size_of(stream) in {each.size for each in facts.values()}
                sha256 = sha256_of_stream(stream, heartbeat.beat) if has_size else None
                # What only fits a path with a name taken out may be any other file.
                yield from (
                    (number, sha256 == each.sha256)
                    for number, each in facts.items()
                    if sha256 == each.sha256 or found == asked
                )


def states_of_candidates(
    case: Case, candidates: Sequence[Candidate], always_hash: bool = False
) -> dict[int, OriginalState]:
    """By rank. Erased ones have none."""
    filed = {each.rank: (each.photo, each.filing) for each in candidates if each.photo and each.filing}
    return dict(zip(filed, states_of(case, list(filed.values()), always_hash), strict=True))


def every_filing(case: Case) -> Iterator[list[Filed]]:
    """In batches. The members of containers come last and together, so that no archive is passed over twice."""
    with case.catalog.read() as db:
        photo_ids = photos.all_ids(db)
    members: defaultdict[str, list[Filed]] = defaultdict(list)
    for ids in chunks(photo_ids, 200):
        with case.catalog.read() as db:
            filed = [(photo, place) for photo in photos.by_ids(db, ids).values() for place in photo.filings]
        files: list[Filed] = []
        for each in filed:
            location = case.locate(each[1].path)
            (members[location.file] if location.members else files).append(each)
        yield files
    yield from members.values()


def face_in_context(case: Case, face_id: int) -> FaceInContext:
    with case.catalog.read() as db:
        face = faces.by_ids(db, [face_id]).get(face_id)
        if face is None:
            raise FaceAppError("This face has been erased.")
        photo = photos.by_ids(db, [face.photo_id])[face.photo_id]
    taken = photo.facts.taken_at(face.frame, face.setback)
    [crop] = case.face_crops(np.array([face_id]))
    try:
        original = read_original(case, photo, face.frame)
    except UnreadableFile as error:
        in_crop = Detection(CROP_BOX, 0, crop.points, face.confidence, face.is_fitted)
        return FaceInContext(photo.path, photo.facts, crop.pixels, in_crop, face.frame, None, str(error), taken)
    points = align.moved(crop.points, align.inverse(crop_transform(face.box, face.angle)))
    located = Detection(face.box, face.angle, points, face.confidence, face.is_fitted)
    return FaceInContext(original.path, photo.facts, original.pixels, located, face.frame, original.data, None, taken)
