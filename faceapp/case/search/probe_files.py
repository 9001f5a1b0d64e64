"""The faces of a file that a user searches with, be it a picture, a video, or a container of some."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import groupby
from typing import TYPE_CHECKING, BinaryIO

from faceapp.case import models
from faceapp.case.case import Case
from faceapp.case.search.probes import Probe, erasures_of, find_faces, log_fruitless, open_probe, probe_photo
from faceapp.case.search.video_probes import people_in, pooled
from faceapp.core.errors import HoldsNoPicture, NotAPicture, OverLimit, UnreadableFile, UnusableProbe
from faceapp.core.progress import Progress
from faceapp.core.wording import clock, printable
from faceapp.media.containers import limits, open_container
from faceapp.media.containers.limits import Allowance
from faceapp.media.contents import media_in
from faceapp.media.opening import as_video, frame_at, open_media
from faceapp.vision.analysis import analyse_stream
from faceapp.vision.faces import main_face

if TYPE_CHECKING:
    from faceapp.media.video.decoding import Video

MOST_PICTURES = 200
"""In a container that is searched with."""


def holds_others(case: Case, path: str) -> bool:
    """Whether its faces are in pictures inside it, if anywhere."""
    with case.locate(path).open() as file:
        try:
            return bool(open_container(file)) or not open_media(file, path)
        except NotAPicture:
            return True


def probes_in_file(case: Case, path: str, at: int | None = None) -> Iterator[Probe]:
    """The faces of every page, or of one moment `at`. Of a whole video, the best frame of each person."""
    location = case.locate(path)
    found: list[Probe] = []
    gaps: list[tuple[str, UnreadableFile]] = []
    pictures = 0
    with location.open() as file:
        for part, content in media_in(location, file, Allowance(limits.allowance_for(location.stamp().size))):
            if pictures > MOST_PICTURES:
                raise OverLimit(f"It holds over {MOST_PICTURES} pictures: import it, and search with its faces")
            try:
                if isinstance(content, UnreadableFile):
                    raise content
                with suppress(HoldsNoPicture):
                    found += _probes_in(case, str(part), content, at)
                    pictures += 1
            except UnreadableFile as error:
                gaps.append((str(part), error))
    if gaps and not found:
        name, first = gaps[0]
        raise first if name == path else UnreadableFile(f"{printable(name.removeprefix(path)[2:])}: {first}")
    if not pictures:
        raise NotAPicture("Not a picture, and none was found in it")
    for probe in found:
        frame = probe.photo.frame
        marked = replace(frame, damage=frame.damage or f"Not all of it could be read: {gaps[0][1]}") if gaps else frame
        yield replace(probe, photo=replace(probe.photo, frame=marked)) if gaps else probe


def _probes_in(case: Case, name: str, file: BinaryIO, at: int | None) -> Iterator[Probe]:
    media = open_probe(file, name, case)
    if at is not None and media.is_video and at > media.length:
        raise UnreadableFile(f"The video ends at {clock(media.length)}")
    if at is not None and media.is_video:
        yield from find_faces(case, probe_photo(name, file, media, frame_at(media, at)))
    elif video := as_video(media):
        people = people_in(case, video, Progress())
        yield from (probe for person in people for probe in pooled(case, name, file, video, person, most=1))
    elif media.is_moving:
        erasures = erasures_of(case)
        record = analyse_stream(models.pack_of(case, models.recorded_pack(case)), file, name)
        media = open_media(file, name)
        for found in record.faces:
            frame = replace(media.frame(found.frame), damage=record.facts.damage)
            yield Probe(probe_photo(name, file, media, frame), found.detection, None, erasures)
    else:
        found_on = [find_faces(case, probe_photo(name, file, media, frame)) for frame in media.samples()]
        for probe in (probe for faces in found_on for probe in faces):
            frame = probe.photo.frame  # Pages that could not be read are known only at the end.
            yield replace(probe, photo=replace(probe.photo, frame=replace(frame, damage=frame.damage or media.damage)))


def main_probe(found: Sequence[Probe]) -> Probe:
    """Of one photo's faces, the one that it is clearly of."""
    height, width = found[0].photo.frame.pixels.shape[:2]
    main = main_face([probe.face.box for probe in found], width, height)
    if main is None:
        raise UnreadableFile("It shows several faces, and none is clearly the main one")
    return found[main]


def probes_to_search(
    case: Case, path: str, at: int | None, only_main: bool, progress: Progress
) -> Iterator[list[Probe]]:
    """The probes of each search, of which there is at least one."""
    is_fruitless = True
    try:
        for group in _groups(case, path, at, only_main, progress):
            is_fruitless = False
            yield group
    except UnreadableFile as error:
        raise UnusableProbe(path, str(error)) from error
    if is_fruitless:
        log_fruitless(case)
        raise UnusableProbe(path, "No face was found in it. In the window you can mark one.")


def _groups(case: Case, path: str, at: int | None, only_main: bool, progress: Progress) -> Iterator[list[Probe]]:
    with case.locate(path).open() as file:
        if at is None and (video := _video_in(case, file, path)):
            people = people_in(case, video, progress)
            if only_main and len(people) > 1:
                raise UnreadableFile("It shows several people. Choose a moment with one, or use the window")
            yield from (pooled(case, path, file, video, person) for person in people)
            return
    found = list(probes_in_file(case, path, at))
    by_picture = groupby(found, lambda probe: probe.photo.name)
    yield from [[main_probe(list(faces))] for _, faces in by_picture] if only_main else ([probe] for probe in found)


def _video_in(case: Case, file: BinaryIO, path: str) -> "Video | None":
    with suppress(UnreadableFile):  # Reading it as a picture will say why.
        return None if open_container(file) else as_video(open_probe(file, path, case))
    return None
