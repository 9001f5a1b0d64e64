"""Setting up a protocol: its gallery is a real case, and each query a real probe."""

import tempfile
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from faceapp.case import models
from faceapp.case.case import Case
from faceapp.case.ingest.choosing_models import use_pack
from faceapp.case.ingest.importing import FOLDERS, ImportOptions, import_photos
from faceapp.case.search.probes import Probe, find_faces, read_probe_frame
from faceapp.case.search.searcher import Searcher
from faceapp.case.search.searching import SearchOptions
from faceapp.case.training import training
from faceapp.case.training.outcome import summary_of
from faceapp.catalog import faces, people, photos
from faceapp.core.errors import FaceAppError, UnreadableFile
from faceapp.core.files.disk import absolute
from faceapp.core.progress import Progress
from faceapp.evaluation import lfw
from faceapp.evaluation.distractors import with_distractors
from faceapp.methods import entry_of
from faceapp.methods.base import Ranking
from faceapp.records.searches import Scope
from faceapp.records.training import TrainingOptions
from faceapp.vision.faces import most_central

PROTOCOL_FILES = {
    "retrieval": "queries-423.txt",
    "map": "queries-120.txt",
    "unseen": "queries-unseen.txt",
    "open-set": "queries-unseen.txt",
    "pairs": "pairs.txt",
    "poor": "../samples/poor/manifest.csv",
}


@dataclass(frozen=True)
class Evaluation:
    images: Path
    protocol: str
    queries: Path | None = None
    models: str | None = None
    case: Path | None = None
    """Where to keep the gallery for the next run. By default it is temporary."""
    search: SearchOptions = field(default_factory=SearchOptions)
    training: TrainingOptions = field(default_factory=TrainingOptions)
    distractors: int = 0
    scheduler: str | None = None

    @property
    def protocol_file(self) -> Path:
        return self.queries or absolute(self.images.absolute().parent / PROTOCOL_FILES[self.protocol])


@contextmanager
def gallery_case(plan: Evaluation, gallery: set[Path], progress: Progress) -> Iterator[Case]:
    """A case of exactly the gallery's photos, named only where the protocol lets a method learn from names."""
    with (
        tempfile.TemporaryDirectory(prefix="faceapp-", ignore_cleanup_errors=True) as scratch,
        Case.open_or_create(plan.case or Path(scratch)) as case,
    ):
        named = plan.protocol == "retrieval"
        with case.catalog.read() as db:
            held = photos.by_ids(db, photos.all_ids(db)).values()
            names_leak = not named and people.count(db)
        wanted = {photo_key(path) for path in gallery}
        if names_leak or any(photo_key(Path(place.path)) not in wanted for photo in held for place in photo.filings):
            raise FaceAppError(f"{plan.case} holds photos or names that this protocol forbids. Use another folder.")
        # A figure for another pack than the one asked for would mislead, so there is no falling back here.
        if plan.models or models.recorded_pack(case) is None:
            use_pack(case, plan.models or models.default_source(), progress)
        summary = import_photos(
            case, sorted(gallery), ImportOptions("LFW", FOLDERS if named else None, scheduler=plan.scheduler), progress
        )
        progress.say(summary.sentence())
        yield case


def photo_key(path: Path) -> tuple[str, ...]:
    return path.parts[-2:]


def labelled_faces(case: Case) -> dict[tuple[str, ...], int]:
    """By (person, file name), the id of each photo's labelled face: the one nearest its centre."""
    with case.catalog.read() as db:
        photo_ids = photos.all_ids(db)
        photo_of = photos.by_ids(db, photo_ids)
        faces_in = faces.in_photos(db, photo_ids)
    found: dict[tuple[str, ...], int] = {}
    for photo_id, seen in faces_in.items():
        photo = photo_of[photo_id]
        central = seen[most_central([face.box for face in seen], photo.facts.width, photo.facts.height)]
        found |= {photo_key(Path(place.path)): central.id for place in photo.filings}
    return found


def central_probe(case: Case, path: Path) -> Probe | None:
    try:
        photo = read_probe_frame(str(path))
    except UnreadableFile:
        return None
    probes = find_faces(case, photo)
    height, width = photo.frame.pixels.shape[:2]
    return probes[most_central([probe.face.box for probe in probes], width, height)] if probes else None


class Trial:
    """A protocol's queries against its gallery case.

    Bystanders have no label, and some are the very person sought: they count as neither right nor wrong.
    `call_at_with_bystanders` counts them all as wrong, and so is a floor for what a user sees.
    """

    def __init__(self, case: Case, paths: list[Path], progress: Progress) -> None:
        self.case = case
        self.paths = paths
        self.probes = [central_probe(case, path) for [path] in progress.blocks("Reading the queries", paths, 1)]
        self.person_of = np.full(case.snapshot().last_face + 1, "", object)
        for (person, _), face_id in labelled_faces(case).items():
            self.person_of[face_id] = person

    def describe(self, searcher: Searcher, progress: Progress) -> list[Any]:
        steps = progress.blocks("Describing the queries", self.probes, 1)
        return [searcher.describe([probe]) if probe else None for [probe] in steps]

    def people_at(self, face_ids: np.ndarray) -> np.ndarray:
        real = face_ids < len(self.person_of)
        return np.where(real, self.person_of[face_ids * real], "/synthetic")

    def hits(self, rankings: Sequence[Ranking | None], bystanders: bool = False) -> list[np.ndarray]:
        """For each query, whether each rank shows the right person. Synthetic distractors are always wrong."""
        found = [self.people_at(ranking.face_ids) if ranking else self.person_of[:0] for ranking in rankings]
        return [
            (people if bystanders else people[people != ""]) == path.parent.name
            for people, path in zip(found, self.paths, strict=True)
        ]

    def relevant(self, images: Path) -> list[int]:
        in_gallery = Counter(path.parent.name for path in set(lfw.all_photos(images)) - set(self.paths))
        return [in_gallery[path.parent.name] for path in self.paths]


def rank_all(
    searcher: Searcher, descriptions: list[Any], top: int, scope: Scope, progress: Progress
) -> list[Ranking | None]:
    steps = progress.blocks("Searching", descriptions, 1)
    return [None if description is None else searcher.rank(description, top, scope) for [description] in steps]


@contextmanager
def open_trial(plan: Evaluation, progress: Progress) -> Iterator[Trial]:
    queries = lfw.read_queries(plan.images, plan.protocol_file)
    with gallery_case(plan, set(lfw.all_photos(plan.images)) - set(queries), progress) as case:
        yield Trial(case, queries, progress)


@contextmanager
def trained_searcher(case: Case, plan: Evaluation, progress: Progress) -> Iterator[Searcher]:
    if entry_of(plan.search.method).needs_training:
        for line in summary_of(training.train(case, plan.search.method, plan.training, progress)):
            progress.say(line)
    searcher = Searcher.open(case, case.snapshot(), plan.search.method, progress)
    with with_distractors(searcher, one_face_each(case), plan.distractors, plan.training.seed, progress) as crowded:
        yield crowded


def one_face_each(case: Case) -> np.ndarray:
    return np.sort(list({person: face for (person, _), face in labelled_faces(case).items()}.values()))
