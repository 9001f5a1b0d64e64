"""Putting the copies of each picture into one stack, with the best on top."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache

import numpy as np

from faceapp.case.case import Case
from faceapp.catalog import faces, photos, stacks
from faceapp.core.encoding import from_jpeg
from faceapp.core.progress import Progress
from faceapp.records.photos import PhotoFacts
from faceapp.vision.copies import KEY_REACH, Picture, Seen, keys_of, same_faces

_NEIGHBOURS = 8
"""Each photo is compared with so many of the most alike, so that a thousand cards of one design cost no more."""
_MOST_ROUNDS = 6
_PLAIN_CONFIDENCE = 0.87
_BATCH = 500


def is_due(case: Case) -> bool:
    with case.catalog.read() as db:
        return len(stacks.new_ids(db, 1)) > 0


def stack_copies(case: Case, progress: Progress) -> int:
    """Look for the copies of each new photo. Returns how many photos went under another."""
    if not is_due(case):
        return 0
    with case.writing():
        with case.catalog.read() as db:
            asking = stacks.new_ids(db)
            ids = stacks.sketched_ids(db)
        keys = _keys(case, ids, progress)
        top_of: dict[int, int] = {}
        # A picture with many copies first forms several stacks, which then find each other.
        for _ in range(_MOST_ROUNDS):
            are_tops = ~np.isin(ids, list(top_of))
            grown = _join(case, _alike(ids[are_tops], keys[are_tops], asking), top_of, progress)
            if not len(asking := np.array(sorted(grown), np.int64)):
                break
        with case.catalog.write() as db:
            stacks.mark_compared(db)
        return len(top_of)


def _keys(case: Case, ids: np.ndarray, progress: Progress) -> np.ndarray:
    keys = [keys_of([])]
    for part in progress.blocks("Looking for copies", ids, 20_000):
        with case.catalog.read() as db:
            sketch_of = stacks.sketches_of(db, part)
        keys.append(keys_of([sketch_of[photo_id] for photo_id in part.tolist()]))
    return np.concatenate(keys)


def _alike(ids: np.ndarray, keys: np.ndarray, asking: np.ndarray) -> np.ndarray:
    """(n, 2): pairs of `ids` whose keys are near, of which one is among `asking`."""
    from scipy.spatial import KDTree

    rows = np.flatnonzero(np.isin(ids, asking))
    tree = KDTree(keys, balanced_tree=False)
    pairs = [np.zeros((0, 2), np.int64)]
    for part in np.array_split(rows, len(rows) // 20_000 + 1):
        near = tree.query(keys[part], _NEIGHBOURS + 1, distance_upper_bound=KEY_REACH)[1]
        asked, place = np.nonzero((near < len(ids)) & (near != part[:, None]))
        pairs.append(np.sort(np.column_stack([ids[part[asked]], ids[near[asked, place]]])))
    return np.unique(np.concatenate(pairs), axis=0)


def _join(case: Case, pairs: np.ndarray, top_of: dict[int, int], progress: Progress) -> set[int]:
    """Stack those that prove to be copies. Only tops are compared. Returns those that gained some."""

    def top(photo_id: int) -> int:
        while photo_id in top_of:
            photo_id = top_of[photo_id]
        return photo_id

    grown = set()
    tried = set()
    for part in progress.blocks("Comparing copies", pairs, _BATCH) if len(pairs) else []:
        pictures = dict(pictures_of(case, sorted({top(photo_id) for photo_id in part.ravel().tolist()})))
        joins = []
        for pair in part.tolist():
            lesser, better = sorted(map(top, pair), key=lambda photo_id: (*pictures[photo_id][0], -photo_id))
            if lesser == better or (lesser, better) in tried:
                continue
            tried.add((lesser, better))
            if (same := same_faces(pictures[better][1], pictures[lesser][1])) is not None:
                top_of[lesser] = better
                grown.add(better)
                joins.append((better, lesser, same))
        with case.catalog.write() as db:
            for join in joins:
                stacks.put_under(db, *join)
    return grown


def _merit(facts: PhotoFacts) -> tuple[int, ...]:
    """A copy loses pixels, its camera's tags, or bytes."""
    return facts.damage is None, facts.width * facts.height, facts.metadata.camera is not None, facts.size


def pictures_of(case: Case, photo_ids: Sequence[int]) -> Iterator[tuple[int, tuple[tuple[int, ...], Picture]]]:
    """Each that has a sketch, with how good a copy it is. Pixels are read when they are asked for."""
    with case.catalog.read() as db:
        sketch_of = stacks.sketches_of(db, photo_ids)
        photo_of = photos.by_ids(db, list(sketch_of))
        faces_in = faces.in_photos(db, list(sketch_of))

    @cache
    def crop_of(face: Seen) -> np.ndarray | None:
        with suppress(KeyError, ValueError):  # A damaged crop is for `check` to report.
            return case.crops.get([face.id])[face.id].decode().pixels
        return None

    for photo in photo_of.values():

        def preview(photo_id: int = photo.id) -> np.ndarray | None:
            return from_jpeg(jpeg) if (jpeg := case.crops.preview(photo_id)) else None

        facts = photo.facts
        seen = [
            Seen(face.id, face.box, face.angle, face.is_fitted or face.confidence >= _PLAIN_CONFIDENCE)
            for face in faces_in[photo.id]
        ]
        picture = Picture(facts.width, facts.height, sketch_of[photo.id], seen, crop_of, cache(preview))
        yield photo.id, (_merit(facts), picture)
