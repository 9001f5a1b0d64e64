"""The LFW protocols. The gallery is a real case, and each query a real probe."""

import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np

from faceapp.case import models
from faceapp.case.case import Case
from faceapp.case.importing import FOLDERS, ImportOptions, import_photos
from faceapp.case.probes import Probe, find_faces, read_probe_file
from faceapp.case.searching import SearchOptions, rank_faces
from faceapp.catalog import faces, people, photos
from faceapp.catalog.faces import PhotoFilter
from faceapp.core.errors import FaceAppError, UnreadableFile
from faceapp.core.progress import Progress
from faceapp.evaluation import lfw, metrics
from faceapp.vision.faces import most_central

PROTOCOL_FILES = {
    "retrieval": "queries-423.txt",
    "map": "queries-120.txt",
    "unseen": "queries-unseen.txt",
    "pairs": "pairs.txt",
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

    @property
    def protocol_file(self) -> Path:
        return self.queries or self.images.absolute().parent / PROTOCOL_FILES[self.protocol]


def evaluate(plan: Evaluation, progress: Progress) -> dict[str, Any]:
    if plan.protocol == "pairs":
        pairs = lfw.read_pairs(plan.images, plan.protocol_file)
        with gallery_case(plan, {pair.second for pair in pairs}, progress) as case:
            return {**_about(case, plan), **_verify(case, pairs, plan.search, progress)}
    queries = lfw.read_queries(plan.images, plan.protocol_file)
    with gallery_case(plan, set(lfw.all_photos(plan.images)) - set(queries), progress) as case:
        return {**_about(case, plan), **_retrieve(case, queries, plan, progress)}


@contextmanager
def gallery_case(plan: Evaluation, gallery: set[Path], progress: Progress) -> Iterator[Case]:
    """A case of exactly the gallery's photos, named only where the protocol lets a method learn from names."""
    with (
        tempfile.TemporaryDirectory(prefix="faceapp-", ignore_cleanup_errors=True) as scratch,
        Case.open_or_create(plan.case or Path(scratch)) as case,
    ):
        named = plan.protocol == "retrieval"
        with case.catalog.read() as db:
            held = photos.by_ids(db, faces.photo_ids(db, PhotoFilter())).values()
            names_leak = not named and people.count(db)
        wanted = {_key(path) for path in gallery}
        if names_leak or any(_key(Path(place.path)) not in wanted for photo in held for place in photo.locations):
            raise FaceAppError(f"{plan.case} holds photos or names that this protocol forbids. Use another folder.")
        # A figure for another pack than the one asked for would mislead, so there is no falling back here.
        if plan.models or models.recorded_pack(case) is None:
            models.use_pack(case, plan.models or models.default_source(), progress)
        summary = import_photos(case, sorted(gallery), ImportOptions("LFW", FOLDERS if named else None), progress)
        progress.say(summary.sentence())
        yield case


def _key(path: Path) -> tuple[str, ...]:
    return path.parts[-2:]


def _about(case: Case, plan: Evaluation) -> dict[str, Any]:
    snapshot = case.snapshot()
    assert snapshot.pack is not None
    return {
        "protocol": plan.protocol,
        "method": plan.search.method,
        "models": snapshot.pack.info.name,
        "faces": int(snapshot.kept.sum()),
    }


def labelled_faces(case: Case) -> dict[tuple[str, ...], int]:
    """By (person, file name), the id of each photo's labelled face: the one nearest its centre."""
    with case.catalog.read() as db:
        photo_ids = faces.photo_ids(db, PhotoFilter())
        photo_of, faces_in = photos.by_ids(db, photo_ids), faces.in_photos(db, photo_ids)
    found: dict[tuple[str, ...], int] = {}
    for photo_id, seen in faces_in.items():
        photo = photo_of[photo_id]
        central = seen[most_central([face.box for face in seen], photo.facts.width, photo.facts.height)]
        found |= {_key(Path(place.path)): central.id for place in photo.locations}
    return found


def central_probe(case: Case, path: Path) -> Probe | None:
    try:
        photo = next(read_probe_file(str(path)))
    except UnreadableFile:
        return None
    probes = find_faces(case, photo)
    height, width = photo.frame.pixels.shape[:2]
    return probes[most_central([probe.face.box for probe in probes], width, height)] if probes else None


def _retrieve(case: Case, queries: list[Path], plan: Evaluation, progress: Progress) -> dict[str, Any]:
    """Bystanders have no label, and some are the very person sought: they count as neither right nor wrong.

    `call_at_with_bystanders` counts them all as wrong, and so is a floor for what a user sees.
    """
    snapshot = case.snapshot()
    person_of = np.full(snapshot.last_face + 1, "", object)
    for (person, _), face_id in labelled_faces(case).items():
        person_of[face_id] = person
    whole_ranking = plan.protocol == "map"
    options = replace(plan.search, top=snapshot.last_face if whole_ranking else 2 * max(plan.search.top, 100))
    hits, hits_among_all, shares = [], [], []
    for [query] in progress.blocks("Searching", queries, 1):
        found = person_of[:0]
        if probe := central_probe(case, query):
            ranking = rank_faces(case, snapshot, probe, options, Progress())
            found = person_of[ranking.face_ids]
            shares.append(ranking.share)
        hits.append(found[found != ""] == query.parent.name)
        hits_among_all.append(found == query.parent.name)
    ranks = sorted({1, 10, 20, plan.search.top})
    figures: dict[str, Any] = {
        "queries": len(queries),
        "queries_without_face": len(queries) - len(shares),
        "share_searched": 100 * float(np.mean(shares or [0])),
        "call_at": {str(n): metrics.call_at(hits, n) for n in ranks},
        "call_at_with_bystanders": {str(n): metrics.call_at(hits_among_all, n) for n in ranks},
    }
    if whole_ranking:
        in_gallery = Counter(path.parent.name for path in set(lfw.all_photos(plan.images)) - set(queries))
        figures["map"] = metrics.mean_average_precision(hits, [in_gallery[query.parent.name] for query in queries])
        figures["precision_at_10"] = metrics.precision_at(hits, 10)
    return figures


def _verify(case: Case, pairs: list[lfw.Pair], options: SearchOptions, progress: Progress) -> dict[str, Any]:
    """Each pair is a search with its first photo, in which only the face of the second is allowed."""
    snapshot, face_of = case.snapshot(), labelled_faces(case)
    scores = np.full(len(pairs), np.nan)
    path, probe = None, None
    order = sorted(range(len(pairs)), key=lambda number: pairs[number].first)
    for [number] in progress.blocks("Comparing pairs", order, 1):
        pair = pairs[number]
        if pair.first != path:
            path, probe = pair.first, central_probe(case, pair.first)
        if probe and _key(pair.second) in face_of:
            only = np.arange(snapshot.last_face + 1) == face_of[_key(pair.second)]
            found = rank_faces(case, replace(snapshot, allowed=only), probe, options, Progress()).scores
            scores[number] = found[0] if len(found) else -1
    same = np.array([pair.first.parent == pair.second.parent for pair in pairs])
    accuracy = metrics.cross_validated_accuracy(scores, same, np.array([pair.fold for pair in pairs]))
    return {"pairs": len(pairs), "pairs_without_face": int(np.isnan(scores).sum()), "accuracy": accuracy}
