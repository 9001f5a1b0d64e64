"""What strangers score against a probe, fault by fault, learned from a sample of a case's faces with no labels.

A deviation is one standard deviation of strangers' scores. A lift is how many deviations higher they score than
expected, because of something that they share with the probe.
"""

from dataclasses import dataclass, field
from functools import cached_property
from statistics import NormalDist

import numpy as np

from faceapp.records.quality import Fault
from faceapp.vision.condition.calibration import Faces
from faceapp.vision.condition.chance import ChanceModel, Pairs

_WELL_SEEN = 40
"""People, of whom a case shows as much as was expected before seeing any."""

_MOST_CLEAR = 2048
_MOST_OF_A_FAULT = 384
_LEAST_PROBE_QUALITY = 0.05

_ONE_PERSON = 4.2
"""Deviations, beyond all that two strangers could share."""
_REACH_CHANCE = 0.02
"""How often the best of the sampled strangers passes what is taken for their reach."""
_LEAST_REACH = 3.0
_WIDEST = 1.5
"""The most that a case can widen the expected spread in a ranking, as a factor."""
_FAR_TAIL = 4.0
"""Deviations at which a wider spread is exchanged for a lift."""
_HANDICAP = 0.4
"""Deviations that a candidate with a fault must make up: the same score is less evidence from a poorer face."""


@dataclass(frozen=True)
class StrangerSample:
    """Faces that stand for a case. Each person counts about once, however many of their photos are among them."""

    face_ids: np.ndarray
    faces: Faces
    weights: np.ndarray
    """(n,): one over the number of these faces that seem to be of the same person."""
    _last: list["Baseline"] = field(default_factory=list, compare=False)

    @classmethod
    def drawn(cls, model: ChanceModel, everyone: Faces, allowed: np.ndarray) -> "StrangerSample":
        """A seeded sample of each fault, from rows by face id. Damaged vectors are left out."""
        rng = np.random.default_rng(0)
        chosen = []
        for fault in Fault:
            face_ids = np.flatnonzero(allowed & (everyone.faults == fault))
            most = _MOST_OF_A_FAULT if fault else _MOST_CLEAR
            chosen.append(rng.choice(face_ids, min(len(face_ids), most), replace=False))
        face_ids = np.sort(np.concatenate(chosen))
        face_ids = face_ids[everyone[face_ids].are_whole]
        return cls.of(model, face_ids, everyone[face_ids])

    @classmethod
    def of(cls, model: ChanceModel, face_ids: np.ndarray, faces: Faces) -> "StrangerSample":
        """These faces, weighed by how many others with the same fault are too alike to be strangers."""
        copies = np.ones(len(faces))
        for fault in np.unique(faces.faults).tolist():
            rows = np.flatnonzero(faces.faults == fault)
            deviations = model.deviations(faces[rows], faces[rows])
            np.fill_diagonal(deviations, 0)
            # Each face is judged as if all others were in its own condition, which spares a table of all pairs.
            shared = model.pairs(faces[rows], faces[rows], each_with_each=False).shared
            copies[rows] += (deviations > _ONE_PERSON + model.greatest_lift(shared)[:, None]).sum(axis=1)
        return cls(face_ids, faces, 1 / copies)

    @cached_property
    def by_fault(self) -> list[tuple[int, np.ndarray, np.ndarray]]:
        """Each fault that is here, with its faces' vectors and weights."""
        rows_of = {fault: self.faces.faults == fault for fault in np.unique(self.faces.faults).tolist()}
        return [(fault, self.faces.vectors[rows], self.weights[rows]) for fault, rows in rows_of.items()]

    @cached_property
    def typical(self) -> Faces:
        """For each of those faults, a face of its median quality and its mean vector."""
        faults = np.array([fault for fault, *_ in self.by_fault], int)
        qualities = [np.median(self.faces.qualities[self.faces.faults == fault]) for fault in faults]
        means = [vectors.mean(axis=0) for _, vectors, _ in self.by_fault]
        return Faces(np.reshape(means, (len(faults), self.faces.vectors.shape[1])), np.array(qualities), faults)

    def only(self, rows: np.ndarray) -> "StrangerSample":
        return StrangerSample(self.face_ids[rows], self.faces[rows], self.weights[rows])

    def common(self, model: ChanceModel) -> tuple[np.ndarray, np.ndarray]:
        """(faults, D): how these people's mean differs from the reference faces', shrunk where they are few.

        Also (faults,): how well that has been seen, from 0 to 1.
        """
        weights = self.weights * (self.faces.faults == np.arange(len(Fault))[:, None])
        counts = weights.sum(axis=1)
        gaps = weights @ self.faces.vectors - counts[:, None] * model.calibration.means
        shrunk_gaps = gaps / (counts[:, None] + _WELL_SEEN)
        return shrunk_gaps.astype(np.float32), counts / (counts + _WELL_SEEN)

    def baseline(self, model: ChanceModel, probes: Faces) -> "Baseline":
        """What these strangers score against the probes. One search asks several times, so the last is kept."""
        found = next((each for each in self._last if each.probes is probes and each.model is model), None)
        found = found or Baseline.of(model, probes, self)
        self._last[:] = [found]
        return found


def shares_of(probes: Faces) -> np.ndarray:
    """(probes,), with a sum of 1: how much each of one person's probes counts, by the square of its quality."""
    weights = np.square(np.maximum(probes.qualities, _LEAST_PROBE_QUALITY))
    return np.asarray(weights / weights.sum())


@dataclass(frozen=True)
class Baseline:
    """What strangers score against one person's probes. Arrays have a row for each fault that a candidate can have."""

    model: ChanceModel
    probes: Faces
    shares: np.ndarray
    """(probes,): of each probe in the whole."""
    queries: np.ndarray
    """(faults, D) unit vectors, to multiply with candidates' vectors."""
    middles: np.ndarray
    """Of the products of a query with strangers' vectors; `spreads` are their standard deviations."""
    spreads: np.ndarray
    seen: np.ndarray
    """From 0 to 1, how well the case has shown what such strangers score."""
    lifts: np.ndarray
    """Deviations by which they may score higher still. The case cannot tell that from many photos of the person."""

    @classmethod
    def of(cls, model: ChanceModel, probes: Faces, strangers: StrangerSample) -> "Baseline":
        """Starts from what the reference faces score, and corrects each fault by the case's own strangers."""
        from faceapp.learning.score_fit import ScoreFit, fit_scores  # numba loads slowly, and only a search needs it.

        calibration = model.calibration
        shares = shares_of(probes)
        person = (shares @ calibration.identities(probes)).astype(np.float32)[None]
        queries = np.vstack([calibration.queries(person, fault) for fault in Fault]).astype(np.float32)
        middles = (queries * calibration.means).sum(axis=1).astype(float)
        variances = np.square(calibration.strangers @ queries.T).mean(axis=0)
        spreads = np.sqrt((variances + calibration.spread**2) / 2).astype(float)
        seen = np.zeros(len(Fault))
        lifts = np.zeros(len(Fault))
        shared = shares @ model.pairs(probes, strangers.typical).shared
        skew = 1.0
        for (fault, vectors, weights), of_fault in zip(strangers.by_fault, shared.tolist(), strict=True):
            deviations = (vectors @ queries[fault] - middles[fault]) / spreads[fault]
            likely = float(model.likely_lift(of_fault))
            greatest = float(model.greatest_lift(of_fault))
            reach = max(_LEAST_REACH, -NormalDist().inv_cdf(_REACH_CHANCE / max(weights.sum(), 1)))
            is_poor = fault != Fault.NONE
            found = ScoreFit(*fit_scores(deviations, weights, reach, likely, greatest, of_fault, is_poor))
            # A long upper tail comes from the probe's looks, so what the clear faces show of it holds for all.
            skew = skew if fault else found.skew
            # The ranking allows only for what is likely: were it wrong about more, the person would drop off the list.
            spread = min(found.spread * skew, _WIDEST)
            middles[fault] += found.likely_lift * spreads[fault]
            spreads[fault] *= spread
            seen[fault] = found.people / (found.people + _WELL_SEEN)
            wider = found.spread * skew + found.doubtful_spread - spread
            lifts[fault] = (found.lift - found.likely_lift + _FAR_TAIL * wider) / spread
        return cls(model, probes, shares, queries, middles, spreads, seen, lifts)

    @cached_property
    def gains(self) -> np.ndarray:
        """A score is a product times its fault's gain, less its offset. Between clear faces it is near the cosine."""
        return np.asarray(self.model.calibration.spread / self.spreads)

    @cached_property
    def offsets(self) -> np.ndarray:
        return np.asarray(self.gains * self.middles + self._handicaps * self.model.calibration.spread)

    @cached_property
    def _handicaps(self) -> np.ndarray:
        return _HANDICAP * (np.arange(len(Fault)) != Fault.NONE)

    def scores(self, candidates: Faces) -> np.ndarray:
        """(n,), on the scale of a cosine between clear faces, whatever each candidate's fault."""
        products = (candidates.vectors * self.queries[candidates.faults]).sum(axis=1)
        return np.asarray(products * self.gains[candidates.faults] - self.offsets[candidates.faults])

    def pairs(self, candidates: Faces) -> Pairs:
        """The condition of each candidate with the probes, as (n,) means by the probes' shares."""
        return Pairs(*(self.shares @ each for each in self.model.pairs(self.probes, candidates)))

    def chances(self, candidates: Faces, with_doubles: bool = True) -> np.ndarray:
        """For each, the chance that one stranger in its condition scores as high."""
        faults = candidates.faults
        deviations = self.scores(candidates) / self.model.calibration.spread + self._handicaps[faults]
        return self.model.of_one(
            deviations, self.pairs(candidates), self.seen[faults], self.lifts[faults], with_doubles
        )
