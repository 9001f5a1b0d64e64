"""Joining the tracks of a newly read part of a video to those that are known, and telling its people apart."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from faceapp.records.footage import FrameKey, Track, in_any_shape
from faceapp.vision.condition.chance import ChanceModel
from faceapp.vision.faces import FoundFace
from faceapp.vision.footage import likeness
from faceapp.vision.footage.likeness import SAME_PERSON_CHANCE
from faceapp.vision.footage.tracking import LONGEST_GAP_MS

_SAME_VIDEO_CHANCE = 1e-4
"""Lower, since each face is compared with everyone in the video."""


class Joined(NamedTuple):
    new: list[FoundFace]
    """The faces to add."""
    known: dict[int, Track]
    """By face id, the tracks that known faces now belong to."""


def by_track(faces: Sequence[FoundFace]) -> dict[Track, list[FoundFace]]:
    faces_of = defaultdict(list)
    for face in faces:
        faces_of[face.track or Track(face.frame, face.frame, ())].append(face)
    return faces_of


def joined(new: Sequence[FoundFace], known: Mapping[int, FoundFace], model: ChanceModel) -> Joined:
    """A track goes on with a known one of the same person that it meets in time. `known` is by face id.

    Where a video is read again, a face is added only if no known face of that stay and shape stands for it.
    Those of another shape move to the new track.
    """
    result = Joined([], {})
    taken: defaultdict[int | None, list[Track]] = defaultdict(list)
    for track, faces in by_track(new).items():
        near = {
            face_id: face
            for face_id, face in known.items()
            if _meets(track, face.track or Track(face.frame, face.frame, ()), LONGEST_GAP_MS)
            # Two who are there at once are two people, however alike.
            and not (face.track and any(_meets(track, other, 0) for other in taken[face.track.id]))
        }
        if not near:
            result.new.extend(faces)
            continue
        chances = likeness.chances(list(near.values()), faces, model)
        alike = [(face_id, row) for face_id, row in zip(near, chances, strict=True) if row.min() < SAME_PERSON_CHANCE]
        alike.sort(key=lambda each: float(each[1].min()))
        known_tracks = filter(None, (near[face_id].track for face_id, _ in alike))
        earlier = next((each for each in known_tracks if _is_of_one_shape(each, track)), None)
        going_on = replace(track, id=earlier.id) if earlier else track
        taken[going_on.id].append(track)
        for face_id, _ in alike:
            if (own := near[face_id].track) is None or own.id == going_on.id or not _is_of_one_shape(own, track):
                result.known[face_id] = going_on
        during = [row for face_id, row in alike if track.since <= near[face_id].frame <= track.until]
        for place, face in enumerate(faces):
            if all(row[place] >= SAME_PERSON_CHANCE for row in during):
                result.new.append(replace(face, track=going_on))
    return result


def people_among(
    earlier: Sequence[Sequence[FoundFace]], faces: Sequence[FoundFace], model: ChanceModel
) -> list[list[FoundFace]]:
    """The faces of each person, the best first. Newcomers follow the `earlier` people. In doubt, two are kept apart."""
    people = [list(person) for person in earlier]
    for track, seen in sorted(by_track(faces).items(), key=lambda each: each[0].since):
        for face in sorted(seen, key=likeness.merit, reverse=True):
            # Only each one's best face speaks for them, or a chain of look-alikes could lead from one to another.
            bests = [person[0] for person in people]
            chances = likeness.chances_by_vector(bests, [face], model)[:, 0] if people else np.zeros(0)
            doubts = chances / [_allowed(track, person) for person in people]
            for place, person in enumerate(people):
                if person[-1].track and _meets(track, person[-1].track, LONGEST_GAP_MS):
                    doubts[place] *= likeness.chances(person[-1:], [face], model).item() > 0  # The very same picture.
            alike = (people[place] for place in np.argsort(doubts) if doubts[place] < 1)
            if same := next((each for each in alike if not any(_is_beside(track, one.track) for one in each)), None):
                same.append(face)
            else:
                people.append([face])
    return [sorted(person, key=likeness.merit, reverse=True) for person in people]


def _allowed(track: Track, person: Sequence[FoundFace]) -> float:
    return SAME_PERSON_CHANCE if any(face.track is track for face in person) else _SAME_VIDEO_CHANCE


def _meets(one: Track, other: Track, gap: int) -> bool:
    since, until, other_since, other_until = map(in_any_shape, (one.since, one.until, other.since, other.until))
    return since - gap <= other_until and other_since - gap <= until


def _is_of_one_shape(one: Track, other: Track) -> bool:
    return FrameKey.of(one.since).shape == FrameKey.of(other.since).shape


def _is_beside(one: Track, other: Track | None) -> bool:
    return other is not None and other is not one and _meets(one, other, 0)
