"""Recording all that a search depended on, and why its bands were cautious."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from faceapp.case.case import Snapshot
from faceapp.case.search.ranking import SearchOptions
from faceapp.case.search.searcher import Described, Searcher
from faceapp.core.resources import weights_hash
from faceapp.core.version import VERSION
from faceapp.records.bands import RULES
from faceapp.records.quality import Fault
from faceapp.records.searches import Conditions, Hit, Rating
from faceapp.vision.condition.calibration import Faces
from faceapp.vision.condition.references import SEED

_WORTH_SAYING = 0.35
_FEWEST_TO_FILL = 5
_SAME_PERSON = 1e-3


def conditions_of(snapshot: Snapshot, options: SearchOptions, searcher: Searcher | None = None) -> Conditions:
    assert snapshot.pack is not None
    where = options.where
    index = snapshot.indexes.get(options.method)
    return Conditions(
        method=options.method,
        scope=options.scope,
        top=options.top,
        version=VERSION,
        pack=snapshot.pack.info.name,
        fingerprint=snapshot.pack.info.fingerprint,
        provisional=snapshot.pack.provisional,
        index=index.folder if index else None,
        last_face=snapshot.last_face,
        faces_in_case=int(np.count_nonzero(snapshot.kept)),
        faces_allowed=int(np.count_nonzero(snapshot.allowed)),
        share=1.0,
        gallery_ids=list(where.gallery_ids),
        taken_from=where.taken_from.isoformat() if where.taken_from else None,
        taken_until=where.taken_until.isoformat() if where.taken_until else None,
        leaves=[],
        one_per_person=options.one_per_person,
        looks=None,
        unseen=snapshot.unseen,
        rating=_rating(searcher) if searcher else None,
    )


def with_cautions(conditions: Conditions, searcher: Searcher, described: Described, hits: Sequence[Hit]) -> Conditions:
    candidates = searcher.faces.described[np.array([hit.face_id for hit in hits], np.int64)]
    pairs = searcher.baseline(described).pairs(candidates)
    # A face that is only just clear costs some caution too, but is never called poor.
    is_cautious = pairs.shared > _WORTH_SAYING * searcher.model.unit
    is_as_poor = is_cautious & (candidates.faults != Fault.NONE) & (described.faces.faults != Fault.NONE).any()
    is_suspect = searcher.model.seem_damaged(candidates) | searcher.model.seem_damaged(described.faces).any()
    return replace(
        conditions,
        probes=len(described.faces),
        unlike_probes=tuple(place + 1 for place in described.unlike),
        are_mixed=described.is_mixed,
        as_poor=int(is_as_poor.sum()),
        unknown_damage=int((is_as_poor & (pairs.are_known < 0.5)).sum()),
        seem_damaged=int((is_cautious & is_suspect & ~is_as_poor).sum()),
        of_one_person=_of_one_person(searcher, candidates),
    )


def _rating(searcher: Searcher) -> Rating:
    shape_model, condition_model = map(weights_hash, ("landmarks", "condition"))
    return Rating(
        RULES, searcher.model.threshold, shape_model, condition_model, searcher.model.calibration.sha256, SEED
    )


def _of_one_person(searcher: Searcher, candidates: Faces) -> int:
    """How many resemble one of the first few so much that they must be that person, if that is half of the list."""
    if len(candidates) < _FEWEST_TO_FILL:
        return 0
    most = int((searcher.model.between(candidates[:10], candidates) < _SAME_PERSON).sum(axis=1).max())
    return most if most >= max(_FEWEST_TO_FILL, len(candidates) / 2) else 0
