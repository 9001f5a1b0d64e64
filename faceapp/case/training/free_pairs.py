"""What a case shows with no name given: groups and tracks are one person, and the faces of one frame are several."""

from dataclasses import replace

import numpy as np

from faceapp.case import models
from faceapp.case.case import Case, Snapshot
from faceapp.case.people import census
from faceapp.catalog.grouping.sightings import Sightings
from faceapp.learning.pairs import UNKNOWN
from faceapp.methods.base import Labels
from faceapp.records.crops import FaceCrop
from faceapp.records.quality import POOR


def with_free_pairs(case: Case, snapshot: Snapshot, labels: Labels) -> Labels:
    known = census.everyone(case)
    is_used = (known.seen.face <= snapshot.last_face) & (known.seen.face == known.seen.lead)
    seen = known.seen[is_used]
    owners = known.owners[is_used]
    # Very poor faces are grouped less surely, and a group that may be a named person is no stranger to them.
    is_sure = (seen.quality >= 1000 * POOR) | (seen.track > 0)
    rows = np.flatnonzero(is_sure & (owners < 0) & ~np.isin(-owners, list(known.resembles)))
    _, groups, sizes = np.unique(owners[rows], return_inverse=True, return_counts=True)
    people = labels.people.copy()
    people[seen.face[rows]] = np.where(sizes[groups] > 1, people.max(initial=0) + 1 + groups, UNKNOWN)

    def embed(crop: FaceCrop) -> np.ndarray:
        return models.pack_of(case, snapshot.pack).embedder.embed(crop.pixels, crop.points, False)

    return replace(labels, people=people, apart=_sharing_a_frame(seen[is_sure], owners[is_sure]), embed=embed)


def _sharing_a_frame(seen: Sightings, owners: np.ndarray) -> np.ndarray:
    """Each face with the next of its frame, unless they look like one person, as in a mirror or a collage."""
    order = np.lexsort((seen.frame, seen.photo))
    is_pair = (np.diff(seen.photo[order]) == 0) & (np.diff(seen.frame[order]) == 0) & (np.diff(owners[order]) != 0)
    return np.column_stack([seen.face[order[:-1][is_pair]], seen.face[order[1:][is_pair]]])
