"""Finds faces of any size and any way up, with a network that sees only a narrow range of both.

Each face is proposed, refined once and verified once. The network's confidence is never mixed with the shape model's
verdict: a `Detection` has both.
"""

from dataclasses import replace

import numpy as np

from faceapp.records.geometry import Box
from faceapp.vision.detection.proposing import Proposal, proposals
from faceapp.vision.detection.refining import Glance, Refiner, fitted, is_leaning
from faceapp.vision.detection.thresholds import Network, Thresholds
from faceapp.vision.faces import Detection, distinct, within


class NetworkDetector:
    def __init__(self, network: Network, thresholds: Thresholds) -> None:
        self._network = network
        self._thresholds = thresholds
        self._refiner = Refiner(network, thresholds)

    def detect(self, image: np.ndarray, any_way_up: bool = True) -> list[Detection]:
        proposed = proposals(image, self._network, self._thresholds, any_way_up)
        refined = ((proposal, self._refined(image, proposal)) for proposal in proposed)
        return within(image, distinct(face for proposal, face in refined if self._is_face(proposal, face)))

    def locate(self, image: np.ndarray, box: Box, angle: float = 0.0) -> Detection:
        """The points of a face that is known to be in `box`, and said to lean `angle` degrees clockwise."""
        glances = self._refiner.glances(image, box, angle)
        as_stated = glances[0]
        if as_stated and as_stated.face.confidence >= self._thresholds.face:
            face = self._better_turned(image, glances, as_stated) or self._close(image, as_stated)
        else:
            face = self._from_best_side(image, glances) or Detection.assumed(box, angle)
        return replace(face, box=box)

    def _refined(self, image: np.ndarray, proposal: Proposal) -> Detection:
        face, turn = proposal
        if not self._stands(proposal):
            return self._from_best_side(image, self._refiner.glances(image, face.box, turn)) or replace(
                face, confidence=0
            )
        if (face := fitted(image, face)).is_fitted:  # As most are.
            return face
        seen = Glance(face, turn)
        if turned := self._better_turned(image, self._refiner.glances(image, face.box, turn), seen):
            return turned
        was_scaled_down = max(image.shape[:2]) > 2 * self._thresholds.largest_face
        return self._close(image, seen) if is_leaning(seen) or was_scaled_down else face

    def _from_best_side(self, image: np.ndarray, glances: list[Glance | None]) -> Detection | None:
        """None if no side shows a face. The first side wins where others are no better."""
        bonus = self._thresholds.noise / 2
        best = max(
            filter(None, glances), key=lambda each: each.face.confidence + bonus * (each is glances[0]), default=None
        )
        if best and best.face.confidence >= self._thresholds.confirmed:
            return self._close(image, best)
        first = glances[0]  # A face that is half hidden needs the close look to be confirmed.
        return self._close(image, first) if first and first.face.confidence >= self._thresholds.face else None

    def _better_turned(self, image: np.ndarray, glances: list[Glance | None], seen: Glance) -> Detection | None:
        """The face another way up than it was `seen`, if that is plainly right."""
        thresholds = self._thresholds
        as_seen = glances[0].face.confidence if glances[0] else 0
        if not any(each and each.face.confidence > as_seen + thresholds.noise / 2 for each in glances):
            return None
        face = self._from_best_side(image, glances)
        if face is None or face.confidence < thresholds.confirmed:
            return None
        # A face that is covered, or that the frame cuts, can look slightly better turned.
        gain = face.confidence - max(seen.face.confidence, as_seen)
        is_plain = gain > thresholds.clear_gain or (face.confidence >= thresholds.sure and gain > thresholds.noise)
        return face if face.is_fitted or is_plain else None

    def _close(self, image: np.ndarray, glance: Glance) -> Detection:
        return fitted(image, self._refiner.straightened(image, glance))

    def _stands(self, proposal: Proposal) -> bool:
        return proposal.turn == 0 and proposal.face.confidence >= self._thresholds.face

    def _is_face(self, proposal: Proposal, refined: Detection) -> bool:
        return self._stands(proposal) or refined.confidence >= self._thresholds.confirmed
