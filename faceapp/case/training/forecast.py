"""What training the tree would learn from, and how long it would take."""

from typing import NamedTuple

import numpy as np

from faceapp.case.case import Case
from faceapp.case.training.free_pairs import with_free_pairs
from faceapp.catalog import people
from faceapp.core.wording import counted
from faceapp.learning.pairs import UNKNOWN
from faceapp.methods.base import Labels
from faceapp.methods.hierarchy.features import LOOKED_AT, SAMPLE_SIZE, copies_wanted

# Seconds on two cores for a tree of eight leaves: in all, for each face learned from, and for each face placed.
_COSTS = {"embedding": (3.0, 6e-4, 5e-5), "lbp": (5.0, 2.6e-3, 1.2e-3)}
_SECONDS_A_COPY = 0.012
_SECONDS_A_LOOK = 0.013


class Forecast(NamedTuple):
    faces: int
    named: int
    grouped: int
    """Like `named`, people with two faces or more."""
    apart: int
    copies: int

    def seconds(self, descriptor: str) -> float:
        start, learning, placing = _COSTS[descriptor]
        start += _SECONDS_A_LOOK * min(self.faces, LOOKED_AT) * (descriptor == "embedding")
        return start + learning * min(self.faces, SAMPLE_SIZE) + placing * self.faces + _SECONDS_A_COPY * self.copies

    def in_words(self, descriptor: str) -> str:
        sources = [
            (self.named, f"the pictures of {counted(self.named, 'named person', 'named people')}"),
            (self.grouped, f"{counted(self.grouped, 'unnamed person', 'unnamed people')} seen more than once"),
            (self.apart, f"{counted(self.apart, 'pair')} of people who share a picture"),
            (self.copies, f"spoiled copies of {counted(self.copies, 'face')}"),
        ]
        *first, last = [words for count, words in sources if count] or ["the faces alone"]
        looks = " It guesses the sex, age and hair of some, to sort by." * (descriptor == "embedding")
        seconds = self.seconds(descriptor)
        time = f"{max(round(seconds / 10), 1) * 10} seconds" if seconds < 100 else f"{round(seconds / 60):,} minutes"
        listed = f"{', '.join(first)} and {last}" if first else last
        return f"It will learn from {listed}.{looks} That takes about {time}."


def forecast(case: Case) -> Forecast:
    snapshot = case.snapshot()
    named = np.full(snapshot.last_face + 1, UNKNOWN)
    with case.catalog.read() as db:
        face_ids, person_ids = people.named_faces(db)
    named[face_ids[face_ids < len(named)]] = person_ids[face_ids < len(named)]
    labels = with_free_pairs(case, snapshot, Labels(named, snapshot.kept))
    by_name, in_all = (int((np.bincount(each[snapshot.kept] + 1)[1:] > 1).sum()) for each in (named, labels.people))
    copies = copies_wanted(labels.people[snapshot.kept])
    return Forecast(int(snapshot.kept.sum()), by_name, in_all - by_name, len(labels.apart), copies)
