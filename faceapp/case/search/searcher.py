"""One method, ready to rank the faces of one snapshot. It keeps no record: searches and `evaluate` both use it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from faceapp.case import models
from faceapp.case.case import Case, Snapshot
from faceapp.case.indexing import open_method
from faceapp.case.search.probes import Probe
from faceapp.core.progress import Progress
from faceapp.learning.strangers import Baseline, StrangerSample, shares_of
from faceapp.methods.base import Description, FaceSource, Method, Query, Ranking, Request
from faceapp.records import bands
from faceapp.records.crops import FaceCrop
from faceapp.records.searches import FrozenProbe, Hit, Scope
from faceapp.vision.condition.calibration import Faces
from faceapp.vision.condition.chance import TYPICAL_QUALITY, ChanceModel, among
from faceapp.vision.condition.describing import vector_of
from faceapp.vision.condition.reader import condition_reader
from faceapp.vision.condition.references import chance_model
from faceapp.vision.packs import Pack

_ALIKE = 0.02
"""Two clear probes are taken for one person if strangers are that alike no more often than this."""
_MIXED = 0.4
"""The share of the probes that must be unlike the rest before a second person could come out strong."""


def query_of(pack: Pack, probe: FrozenProbe) -> Query:
    """A past search's probe, described again from its crop."""
    crop = probe.crop.decode()
    return Query(crop, vector_of(pack.embedder, crop, condition_reader()(crop, probe.quality.certainty)))


@dataclass(frozen=True)
class Described:
    """One or more faces of one person."""

    for_method: Description
    faces: Faces
    unlike: list[int]
    """The places of the faces that may well be of someone else than the rest."""

    @property
    def is_mixed(self) -> bool:
        return bool(shares_of(self.faces)[self.unlike].sum() > _MIXED)


@dataclass(frozen=True)
class Searcher:
    method: Method[Any]
    faces: FaceSource
    pack: Pack
    allowed: np.ndarray
    model: ChanceModel
    strangers: StrangerSample
    tries: int = 1
    """How many probes, each searched with alone, could make a candidate of one answer."""

    @classmethod
    def open(cls, case: Case, snapshot: Snapshot, name: str, progress: Progress) -> "Searcher":
        """The snapshot's faces must all have been measured."""
        faces = case.face_source(snapshot)
        pack = models.pack_of(case, snapshot.pack)
        method = open_method(case, snapshot, name)
        method.add(faces, progress)
        model = chance_model(pack, progress)
        state = (snapshot.revision, snapshot.where, snapshot.pack, model.calibration.sha256)
        strangers = case.memos.strangers.get(
            state, lambda: StrangerSample.drawn(model, faces.described, snapshot.allowed)
        )
        return cls(method, faces, pack, snapshot.allowed, model, strangers)

    def query(self, probe: Probe) -> Query:
        crop = probe.crop.decode()
        whole = FaceCrop(probe.photo.frame.pixels, probe.face.points)
        return Query(crop, vector_of(self.pack.embedder, crop, probe.condition, whole, thorough=True))

    def describe(self, probes: Sequence[Probe]) -> Described:
        queries = [self.query(probe) for probe in probes]
        faces = Faces(
            np.array([query.embedding for query in queries]),
            np.array([probe.condition.quality for probe in probes]),
            np.array([probe.condition.fault for probe in probes]),
        )
        return Described(self.method.describe(queries), faces, self._unlike(faces))

    def describe_stored(self, face_ids: np.ndarray) -> Described:
        """Faces of one group of the case, by their vectors. Only the default method can search with these."""
        return Described(Description(), self.faces.described[face_ids], [])

    def _unlike(self, probes: Faces) -> list[int]:
        """Poor faces of one person are less plainly alike, so less is asked of them."""
        if len(probes) == 1:
            return []
        left = np.minimum(probes.qualities / TYPICAL_QUALITY, 1)
        doubts = self.model.between(probes, probes) / _ALIKE ** np.outer(left, left)
        # The median, so that two faces of a second person cannot vouch for each other.
        return [place for place, row in enumerate(doubts) if np.median(np.log(np.delete(row, place) + 1e-30)) > 0]

    def without(self, face_ids: Sequence[int] | np.ndarray) -> "Searcher":
        """As if these faces were not in the case."""
        if not len(face_ids):
            return self
        allowed = self.allowed.copy()
        allowed[face_ids] = False
        return replace(self, allowed=allowed, strangers=self.strangers.only(allowed[self.strangers.face_ids]))

    def among_only(self, allowed: np.ndarray) -> "Searcher":
        """As if the case held only these faces."""
        return replace(self, allowed=allowed, strangers=StrangerSample.drawn(self.model, self.faces.described, allowed))

    def baseline(self, probe: Described) -> Baseline:
        return self.strangers.baseline(self.model, probe.faces)

    def rank(self, probe: Described, top: int, scope: Scope = Scope.COMPLETE) -> Ranking:
        request = Request(max(1, min(top, self.faces.last_face)), self.allowed, scope)
        return self.method.search(self.faces, probe.for_method, self.baseline(probe), request)

    def scores(self, probe: Described, face_ids: np.ndarray) -> np.ndarray:
        return self.method.score(self.faces, probe.for_method, self.baseline(probe), face_ids)

    def chances_of_unrelated(self, probe: Described, face_ids: list[int]) -> list[float]:
        """As a hit's chance, if no stranger is the person's twin or close relative."""
        each = self.baseline(probe).chances(self.faces.described[face_ids], with_doubles=False)
        return list(among(each, self.tries * int(np.count_nonzero(self.allowed))).tolist())

    def hits(self, probe: Described, ranking: Ranking) -> list[Hit]:
        """Whatever method ranked them, the pack's vectors rate them."""
        candidates = self.faces.described[ranking.face_ids]
        each = self.baseline(probe).chances(candidates)
        # Of probes that may be two people, one alone could carry a stranger. So each doubtful one must agree.
        for place in probe.unlike if probe.is_mixed else []:
            each = np.maximum(each, self.strangers.baseline(self.model, probe.faces[[place]]).chances(candidates))
        chances = among(each, self.tries * int(np.count_nonzero(self.allowed))).tolist()
        columns = (ranking.face_ids.tolist(), ranking.scores.tolist(), map(bands.band_of, chances), chances)
        qualities = candidates.qualities.astype(float).round(3).tolist()
        return [Hit(*each) for each in zip(*columns, qualities, candidates.faults.tolist(), strict=True)]
