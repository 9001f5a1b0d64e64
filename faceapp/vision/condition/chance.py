"""The one model of chance: how often a stranger would score as high, given both faces' condition.

A score is counted in standard deviations of strangers' scores. Faces that share a fault may be alike by more than
has been taken out, so their score is first lowered, and its scale widened, by how much they could share. What
remains follows Student's t, with a few near doubles added.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from faceapp.records.quality import CLEAR, Fault
from faceapp.vision.condition.calibration import Calibration, Faces
from faceapp.vision.condition.tails import normal_tail, student_tail

TYPICAL_QUALITY = 0.92
"""Of a press photo."""

# A pack's threshold is the cosine that the best of so many strangers passes so often.
_THRESHOLD_FACES = 13_000
_THRESHOLD_CHANCE = 0.01
# Degrees of freedom of Student's t.
_LIGHTEST_TAIL = 150
_HEAVIEST_TAIL = 8
_DOUBLES_SHARE = 5e-6
"""Of strangers, who are near doubles of a given face, as relatives are."""
_DOUBLES_DEVIATIONS = 4.8
"""What those score on average."""

# What a shared fault may add to a score and to its scale, as shares of how alike that fault makes strangers.
_FAULT_LIFT = 0.5
_FAULT_SCALE = 0.7
_UNKNOWN_SCALE = 1.2
# The same for all else that the faces of a case may share, such as a studio, as shares of the worst fault's effect.
_CASE_LIFT = 0.35
_CASE_SCALE = 0.45
_LEAST_CASE_SCALE = 0.55

_UNRELATED = 0.4
"""What two different known faults share, against what one shares with itself."""
_MOST_RELIEF = 0.7
"""The share of the doubt about a known fault that a case can lift, by showing what strangers with it score."""
_LEAST_EFFECT = 0.6
"""Of any learned fault, as a share of the worst faults'."""
_QUALITY_LOST_PER_HARM = 0.42
_MOST_HARM = 2
_WORSE_HARM_EXPONENT = 0.3
"""Two faces share the harm of the better one, and somewhat more the worse the other is."""
_LEAST_IDENTITY = 0.3
_IDENTITY_EXPONENT = 1.5
_UNKNOWN_QUALITY = 0.4
"""The share of its quality that is credited to a face whose fault was never learned, as to an unusual one."""
_SUSPECT_DRIFT = (3.0, 4.0)
"""Between these deviations towards a fault, the most quality that a face is credited with falls to that share."""


class Pairs(NamedTuple):
    """The condition of pairs of faces. All fields have one shape."""

    shared: np.ndarray
    """Deviations that shared damage is apt to be worth: 0 if either face is clear."""
    are_known: np.ndarray
    """1 if the calibration has learned both faults."""
    identity: np.ndarray
    """The share of detail that the poorer face has left, where its fault is known."""


class _Damage(NamedTuple):
    """The condition of single faces. All fields have one shape."""

    harm: np.ndarray
    """0 for a typical photo, 1 at a quality of 0.5."""
    suspected: np.ndarray
    """The same, with the second opinion of its vector even where its fault is known."""
    detail_left: np.ndarray
    """As a share of a typical photo's, or 1 where the fault is not known."""
    faults: np.ndarray


def among(each: np.ndarray, comparisons: int) -> np.ndarray:
    """How often the best of so many strangers does what one does with chance `each`.

    For many searches at once, `comparisons` is their number times the number of faces.
    """
    return np.asarray(-np.expm1(max(comparisons, 1) * np.log1p(-np.minimum(each, 1 - 1e-12))))


@dataclass(frozen=True)
class ChanceModel:
    calibration: Calibration
    threshold: float
    """The pack's. It says how heavy the far tail is, which a few hundred reference faces cannot show."""

    @cached_property
    def freedom(self) -> float:
        """The degrees of freedom of Student's t under which the pack's threshold is as rare as it should be."""
        centre = float(np.square(self.calibration.means[Fault.NONE]).sum())
        options = np.arange(_HEAVIEST_TAIL, _LIGHTEST_TAIL + 1)
        chances = student_tail((self.threshold - centre) / self.calibration.spread, options)
        return float(options[np.abs(chances - _THRESHOLD_CHANCE / _THRESHOLD_FACES).argmin()])

    @cached_property
    def unit(self) -> float:
        """The deviations by which the two worst faults make strangers alike. No pack is trusted to be immune."""
        return max(float(np.sort(self.calibration.effects)[-2:].mean()) / self.calibration.spread, 1.0)

    @cached_property
    def _units_and_credits(self) -> tuple[np.ndarray, np.ndarray]:
        """The unit of each fault, and the share of its quality that a face with it is credited with."""
        effects = self.calibration.effects / self.calibration.spread
        learned = self.calibration.is_learned
        never_learned = ~learned & ~np.isin(list(Fault), (Fault.NONE, Fault.UNUSUAL))
        units = np.where(learned, np.maximum(effects, _LEAST_EFFECT * self.unit), self.unit)
        return units, np.where(never_learned, _UNKNOWN_QUALITY, 1)

    def _most_quality(self, faces: Faces) -> np.ndarray:
        """(n,): the most quality that each face's vector allows it.

        This is a second opinion, from the pack: damage that the reader overlooks still moves a vector as faults do.
        """
        return np.asarray(np.interp(self.calibration.drift(faces.vectors), _SUSPECT_DRIFT, (1, _UNKNOWN_QUALITY)))

    def seem_damaged(self, faces: Faces) -> np.ndarray:
        """For each, whether it read as clear, though its vector is like a damaged face's."""
        return np.asarray((faces.faults == Fault.NONE) & (self._most_quality(faces) < CLEAR))

    def pairs(self, first: Faces, second: Faces, each_with_each: bool = True) -> Pairs:
        """What the faces' condition lets strangers share: of shape (first, second), or else row by row."""
        one = self._damage(first)
        other = self._damage(second)
        if each_with_each:
            one = _Damage(*(field[:, None] for field in one))
        units, _ = self._units_and_credits
        learned = self.calibration.is_learned
        are_known = learned[one.faults] & learned[other.faults]
        related = np.where(are_known & (one.faults != other.faults), _UNRELATED, 1)
        unit = np.maximum(units[one.faults], units[other.faults])
        # Beside a face of no known fault, a fault that was read may be that face's strange damage, misread.
        lesser = np.where(are_known, np.minimum(one.harm, other.harm), np.minimum(one.suspected, other.suspected))
        harm = lesser * np.maximum(np.maximum(one.harm, other.harm), lesser) ** _WORSE_HARM_EXPONENT
        return Pairs(harm * related * unit, are_known.astype(float), np.minimum(one.detail_left, other.detail_left))

    def _damage(self, faces: Faces) -> _Damage:
        _, credits = self._units_and_credits
        quality = faces.qualities * credits[faces.faults]
        as_read, suspected = (
            np.clip((TYPICAL_QUALITY - each) / _QUALITY_LOST_PER_HARM, 0, _MOST_HARM)
            for each in (quality, np.minimum(quality, self._most_quality(faces)))
        )
        is_learned = self.calibration.is_learned[faces.faults]
        detail_left = np.where(is_learned, quality / TYPICAL_QUALITY, 1)
        return _Damage(np.where(is_learned, as_read, suspected), suspected, detail_left, faces.faults)

    def likely_lift(self, shared: np.ndarray | float) -> np.ndarray:
        """The deviations by which all that two strangers share may well raise their score."""
        return np.asarray(_CASE_LIFT * self.unit + _FAULT_LIFT * shared)

    def greatest_lift(self, shared: np.ndarray | float) -> np.ndarray:
        """More than this is put down to one person, and not to what strangers share."""
        return np.asarray(2 * _CASE_LIFT * self.unit + 6 * _FAULT_LIFT * shared)

    def of_one(
        self,
        deviations: np.ndarray,
        pairs: Pairs,
        seen: np.ndarray | float = 0,
        seen_lift: np.ndarray | float = 0,
        with_doubles: bool = True,
    ) -> np.ndarray:
        """The chance that one stranger in this condition scores so many `deviations`.

        `seen`, from 0 to 1, is how well a case has shown what such strangers score, and `seen_lift` how much higher
        than was allowed for. Unknown faults are not of one kind, so other faces say little about any one of them.
        """
        doubt = pairs.shared * (1 - _MOST_RELIEF * seen * pairs.are_known)
        lift = np.maximum(_FAULT_LIFT * doubt + _CASE_LIFT * self.unit * (1 - seen), seen_lift)
        # Strange damage can pass for a known fault, until the case has shown that it behaves as one.
        trust = pairs.are_known * (1 + seen) / 2
        fault_variance = np.square(doubt * (_UNKNOWN_SCALE + (_FAULT_SCALE - _UNKNOWN_SCALE) * trust))
        case_variance = max(_CASE_SCALE * self.unit, _LEAST_CASE_SCALE) ** 2 * (1 - seen)
        excess = (deviations - lift) / np.sqrt(1 + fault_variance + case_variance)
        # Look-alikes make the far tail heavy. A poor face hides what they are alike in, and the case's part is normal.
        shown = np.maximum(pairs.identity, _LEAST_IDENTITY) ** _IDENTITY_EXPONENT
        freedom = self.freedom / shown * (1 + case_variance / (1 + fault_variance)) ** 2
        doubles = with_doubles * _DOUBLES_SHARE * shown * normal_tail(excess - _DOUBLES_DEVIATIONS)
        return np.asarray(np.minimum(student_tail(excess, freedom) + doubles, 1))

    def deviations(self, first: Faces, second: Faces) -> np.ndarray:
        """(first, second): scores in standard deviations of clear strangers', with no case to learn from."""
        calibration = self.calibration
        identities = calibration.identities(first)
        found = np.empty((len(second), len(first)), np.float32)  # Filling rows is far quicker than columns.
        for fault in np.unique(second.faults).tolist():
            queries = calibration.queries(identities, fault)
            here = second.faults == fault
            found[here] = (second.vectors[here] - calibration.means[fault]) @ queries.T
        found /= np.float32(calibration.spread)
        return found.T

    def between(self, first: Faces, second: Faces) -> np.ndarray:
        """(first, second): the chance that two strangers are as alike, with no case to learn from."""
        return self.of_one(self.deviations(first, second), self.pairs(first, second))

    def nearest(self, first: Faces, second: Faces) -> np.ndarray:
        """For each of `second`, that chance with whichever of `first` it resembles most."""
        deviations = self.deviations(first, second)
        pairs = self.pairs(first[deviations.argmax(axis=0)], second, each_with_each=False)
        return self.of_one(deviations.max(axis=0), pairs)
