"""The people in a video that a user searches with. Each is searched for with several frames together."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, BinaryIO

from faceapp.case import models
from faceapp.case.case import Case
from faceapp.case.search.probes import Probe, erasures_of, open_probe, probe_photo
from faceapp.core.errors import UnreadableFile
from faceapp.core.progress import Progress
from faceapp.media.opening import as_video
from faceapp.vision.analysis import analyse_parts
from faceapp.vision.condition.references import chance_model
from faceapp.vision.faces import FoundFace
from faceapp.vision.footage.joining import people_among

if TYPE_CHECKING:
    from faceapp.media.video.decoding import Video
    from faceapp.media.video.shots import Shot

_POOLED = 5


@dataclass(frozen=True)
class PersonInVideo:
    faces: tuple[FoundFace, ...]
    """The best first."""
    damage: str | None

    @property
    def span(self) -> tuple[int, int]:
        """The first and last millisecond in which they were seen."""
        spans = [face.track.span for face in self.faces if face.track]
        return min(since for since, _ in spans), max(until for _, until in spans)


def people_so_far(case: Case, video: "Video", progress: Progress) -> Iterator[list[PersonInVideo]]:
    """After each part of the video, everyone who has appeared in it."""
    pack = models.pack_of(case, models.recorded_pack(case))
    model = chance_model(pack, progress)
    parts = video.parts()
    progress.begin("Finding the people in it", round(sum(part.footage for part in parts) / 1000), is_footage=True)
    people: list[list[FoundFace]] = []
    done = 0
    for part in parts:

        def count(shot: "Shot", start: int = done - part.since, end: int = done + part.footage) -> "Shot":
            progress.advance(max(min(start + shot.key.milliseconds, end) // 1000 - progress.step.done, 0))
            return shot

        people = people_among(people, analyse_parts(pack, video, [part], count).faces, model)
        done += part.footage
        yield [PersonInVideo(tuple(faces), video.damage) for faces in people]


def people_in(case: Case, video: "Video", progress: Progress) -> list[PersonInVideo]:
    return deque(people_so_far(case, video, progress), 1).pop()


def people_at(case: Case, path: str, progress: Progress) -> Iterator[list[PersonInVideo]]:
    with case.locate(path).open() as file:
        yield from people_so_far(case, _video_in(case, file, path), progress)


def pooled(
    case: Case, name: str, file: BinaryIO, video: "Video", person: PersonInVideo, most: int = _POOLED
) -> list[Probe]:
    erasures = erasures_of(case)
    found = []
    for face in person.faces[:most]:
        frame = replace(video.frame(face.frame), damage=person.damage)
        found.append(Probe(probe_photo(name, file, video, frame), face.detection, None, erasures))
    return found


def pooled_at(case: Case, path: str, person: PersonInVideo) -> list[Probe]:
    with case.locate(path).open() as file:
        return pooled(case, path, file, _video_in(case, file, path), person)


def _video_in(case: Case, file: BinaryIO, path: str) -> "Video":
    if video := as_video(open_probe(file, path, case)):
        return video
    raise UnreadableFile("It is no longer a video")
