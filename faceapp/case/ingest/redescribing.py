"""Describing all of a case's faces again: with another pack, or because vectors or crops were lost."""

import secrets
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import replace
from functools import cache

import numpy as np

from faceapp.case import sealing
from faceapp.case.case import Case
from faceapp.case.erasure.masking import without_erased
from faceapp.case.indexing import refresh_indexes
from faceapp.case.ingest.missed_faces import without_the_erased
from faceapp.case.ingest.storing import new_face, store_descriptions
from faceapp.case.labelling import apply_labels
from faceapp.case.originals import location_of
from faceapp.case.overview.summary import catch_up_on_people
from faceapp.case.stacking import stack_copies
from faceapp.catalog import faces, photos, settings, stacks, tracks
from faceapp.catalog.database import chunks
from faceapp.catalog.faces import NewFace
from faceapp.catalog.grouping import groups
from faceapp.core.errors import DamagedData, UnreadableFile
from faceapp.core.files.contents import sha256_of_stream
from faceapp.core.progress import Progress
from faceapp.core.wording import counted
from faceapp.index.vectors import VectorFile
from faceapp.media.containers import open_container
from faceapp.media.location import Location
from faceapp.media.reaching import reach
from faceapp.media.source import Source
from faceapp.media.streams import read_at, size_of
from faceapp.methods import self_indexing
from faceapp.records.footage import Track
from faceapp.records.log import Action
from faceapp.records.packs import PackRecord
from faceapp.vision.faces import FoundFace
from faceapp.vision.packs import Pack
from faceapp.vision.redetection import KnownFace, KnownPhoto, Redetection, redetect
from faceapp.workers.pool import MOST_HELD, Task, map_in_workers, seconds_allowed


def redescribe(case: Case, pack: Pack, provisional: bool, progress: Progress) -> None:
    """The new vectors go to a new file, and one transaction switches over: a case never mixes two packs."""
    with case.writing():
        path = case.faces_folder / f"embedding-{secrets.token_hex(4)}.vec"
        with case.tidying():
            work = _Redescription(case, pack, VectorFile.create(path, pack.info.dimension))
            work.run(progress)
            case.crops.move_points(work.points)
            with case.catalog.write() as db:
                trained = settings.index_records(db)
                for method in trained:
                    settings.set_index(db, method, None)
                settings.set_pack(db, PackRecord(pack.info, path.name, provisional))
                groups.dissolve_all(db)
                faces.add(db, work.new_faces)
                tracks.assign(db, work.tracked)
                faces.set_qualities(db, work.qualities)
                grown = faces.in_photos(db, sorted({face.photo_id for face in work.new_faces}))
                stacks.take_apart(db, list(grown))
                apply_labels(db, [photo for photo, seen in grown.items() if not any(face.person for face in seen)])
                case.log(db, Action.MODELS, faces=len(work.points), new_faces=len(work.new_faces))
        work.tell(progress)
        if dropped := sorted(trained.keys() - self_indexing()):
            progress.say(f"These need training again: {', '.join(dropped)}.")
        stack_copies(case, progress)
        refresh_indexes(case, progress)
        catch_up_on_people(case, progress)


def _is_solid(file: str) -> bool:
    with suppress(UnreadableFile), Location(file).open() as stream:
        return bool((container := open_container(stream)) and container.is_solid)
    return False


class _Redescription:
    def __init__(self, case: Case, pack: Pack, vectors: VectorFile) -> None:
        self._case = case
        self._pack = pack
        self._vectors = vectors
        with case.catalog.read() as db:
            self._photo_ids = photos.all_ids(db)
            self._last_face = faces.last_id(db)
        self._altered = sealing.altered_crops(case)
        self.new_faces: list[NewFace] = []
        self.tracked: list[tuple[int, int, Track | None]] = []
        self.points: dict[int, np.ndarray] = {}
        self.qualities: dict[int, tuple[float, int]] = {}
        self._without_original = 0
        self._lost: list[int] = []
        self._left_alone = 0
        self._clear_batch()

    def run(self, progress: Progress) -> None:
        self._vectors.write(np.array([self._last_face]), np.zeros(self._vectors.dimension))
        if not len(self._photo_ids):
            return
        progress.begin("Describing faces again", len(self._photo_ids))
        outcomes = map_in_workers(redetect, self._pack.info, self._tasks(), len(self._photo_ids), progress)
        with closing(outcomes):
            for (photo_id, photo), result in filter(None, outcomes):
                if isinstance(result, UnreadableFile):
                    result = redetect(self._pack, KnownPhoto(photo.sha256, [], photo.faces))
                self._take(photo_id, photo, result)
                progress.advance()
        self._flush()
        self._keep_old_vectors()

    def tell(self, progress: Progress) -> None:
        if len(self._photo_ids):
            progress.say(
                f"Described {counted(len(self.points), 'face')} again, and found {len(self.new_faces):,} more."
            )
        if self._without_original:
            progress.say(
                f"The originals of {counted(self._without_original, 'photo')} were missing or changed: "
                "their faces were described from stored crops, and they were not searched for more. "
                "When the originals are back, run: faceapp check CASE --redetect"
            )
        if self._left_alone:
            progress.say(f"No faces were added to {counted(self._left_alone, 'video')} that someone was erased from.")
        if self._lost:
            progress.say(f"{counted(len(self._lost), 'face')} had neither a crop nor an original to describe.")

    def _tasks(self) -> Iterator[Task[tuple[int, KnownPhoto]]]:
        """Photos that lie in solid archives alone come last, from one pass over each."""
        case = self._case
        packed: dict[Location, list[int]] = defaultdict(list)
        is_solid = cache(_is_solid)
        for ids in chunks(self._photo_ids, 500):
            with case.catalog.read() as db:
                batch = photos.by_ids(db, ids).values()
            near = {}
            for photo in batch:
                places = [(place, case.locate(place.path)) for place in photo.filings]
                if all(location.members and is_solid(location.file) for _, location in places):
                    packed[places[0][1]].append(photo.id)
                else:
                    near[photo.id] = [Source(location_of(case, photo, place)) for place, _ in places]
            yield from self._tasks_for(near)
        left = {photo_id for ids in packed.values() for photo_id in ids}
        for asked, found, stream in reach(packed):
            with case.catalog.read() as db:
                photo_id = photos.ids_by_hash(db, [sha256 := sha256_of_stream(stream)]).get(sha256)
            if photo_id in left and photo_id in packed[asked]:
                left.remove(photo_id)
                parcel = read_at(stream, 0, -1) if size_of(stream) <= MOST_HELD else None
                yield from self._tasks_for({photo_id: [Source(found, parcel=parcel)]}, len(parcel or b""))
        for ids in chunks(sorted(left), 500):
            yield from self._tasks_for({photo_id: [] for photo_id in ids})

    def _tasks_for(self, sources: dict[int, list[Source]], held: int = 0) -> Iterator[Task[tuple[int, KnownPhoto]]]:
        with self._case.catalog.read() as db:
            photo_of = photos.by_ids(db, list(sources))
            faces_in = faces.in_photos(db, list(sources))
            track_of = tracks.spans(db, [face.track_id for seen in faces_in.values() for face in seen if face.track_id])
            shapes = photos.chosen_shapes(db)
        crops = self._case.crops.get([face.id for found in faces_in.values() for face in found])
        crops = {face: crop for face, crop in crops.items() if crop.is_whole() and face not in self._altered}
        for photo in photo_of.values():
            known = [
                KnownFace(
                    face.id, face.frame, face.box, face.angle, crops.get(face.id), track_of.get(face.track_id or 0)
                )
                for face in faces_in[photo.id]
            ]
            task = KnownPhoto(photo.facts.sha256, [replace(each, shapes=shapes) for each in sources[photo.id]], known)
            yield Task((photo.id, task), task, seconds_allowed(photo.facts.size), held)

    def _take(self, photo_id: int, photo: KnownPhoto, result: Redetection) -> None:
        self._without_original += not result.had_original
        with self._case.catalog.read() as db:
            erased = faces.erased_boxes(db, [photo_id])[photo_id]
            frames = photos.by_ids(db, [photo_id])[photo_id].facts.frames if erased else 1
        for face in photo.faces:
            if (found := result.known.get(face.id)) is None:
                self._lost.append(face.id)
                continue
            self.points[face.id] = found.crop.points
            self.qualities[face.id] = (found.quality, found.fault)
            if face.crop:  # It is left alone until the switch, so that cancelling changes nothing.
                self._vectors_only[face.id] = found
            else:
                self._with_crops[face.id] = without_erased(found, erased, face.box, face.angle)
        self._left_alone += bool(result.new) and frames > 1
        for found in without_the_erased(result.new, erased, frames):
            face_id = self._last_face + len(self.new_faces) + 1
            self.new_faces.append(new_face(face_id, photo_id, found))
            self.tracked.append((face_id, photo_id, found.track))
            self._with_crops[face_id] = found
        if result.preview and not erased:
            self._previews[photo_id] = result.preview
        if len(self._vectors_only) + len(self._with_crops) + len(self._previews) >= 1000:
            self._flush()

    def _flush(self) -> None:
        found = self._vectors_only
        self._vectors.write(np.array(list(found)), np.array([face.vector for face in found.values()]))
        with sealing.changing_crops(self._case, Action.CROPS_MADE_AGAIN, list(self._with_crops)):
            store_descriptions(self._case, self._vectors, self._with_crops, self._previews)
        self._clear_batch()

    def _clear_batch(self) -> None:
        self._vectors_only: dict[int, FoundFace] = {}
        self._with_crops: dict[int, FoundFace] = {}
        self._previews: dict[int, bytes] = {}

    def _keep_old_vectors(self) -> None:
        """A face with nothing left to describe stays searchable if its old vector still holds."""
        if not self._lost:
            return
        snapshot = self._case.snapshot()
        if snapshot.pack and snapshot.pack.info.fingerprint != self._pack.info.fingerprint:
            raise DamagedData(
                f"{counted(len(self._lost), 'face')} have neither a crop nor an original, and other models could "
                "never find them. Bring the originals back first. The case keeps its models."
            )
        with suppress(DamagedData):
            self._vectors.write(np.array(self._lost), self._case.embeddings(snapshot)[self._lost])
