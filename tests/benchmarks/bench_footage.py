"""Importing synthetic footage, beside the time that one thread takes to decode it, and beside a look at every frame."""

import math
import tempfile
from collections import deque
from functools import partial
from pathlib import Path

import av

import faceapp
from faceapp.vision.packs import load_pack
from tests.benchmarks.common import MODELS, command, measured, report, timed
from tests.benchmarks.synthetic_footage import RATE, busy_minute, minute_of, quiet_minute, repeated


def decode(path):
    with av.open(str(path)) as video:
        video.streams.video[0].codec_context.thread_count = 1
        deque(video.decode(video=0), 0)


def is_at(box, actor, frame):
    place = actor.place(frame)
    return bool(place) and math.dist(box.centre, place) < actor.width / 2


def found_in_any_frame(path, actors):
    detector, found = load_pack(str(MODELS)).detector, set()
    with av.open(str(path)) as video:
        for number, frame in enumerate(video.decode(video=0) if actors else []):
            if any(actor.place(number) for actor in actors):
                faces = detector.detect(frame.to_ndarray(format="rgb24"))
                found |= {actor.portrait for actor in actors if any(is_at(face.box, actor, number) for face in faces)}
    return len(found)


def imported(minute, actors, minutes, decoding):
    with tempfile.TemporaryDirectory() as scratch:
        path = repeated(minute, minutes, Path(scratch, "footage.mp4"))
        seconds, megabytes = measured(command("import", Path(scratch, "case"), path, "--models", MODELS))
        with faceapp.open_case(Path(scratch, "case")) as case:
            [photo] = case.photos()
    speed = f"{seconds / minutes / decoding:.1f}x decoding, {60 * minutes / seconds:.1f}x real time"
    report(f"  {minutes} min", f"{seconds:.1f} s: {speed}, {megabytes:.0f} MB")
    seen = [(face, round(face.frame * RATE / 1000)) for face in photo.faces if face.frame < 60_000]
    tracks = [{face.track for face, frame in seen if is_at(face.box, actor, frame)} for actor in actors]
    missed = [actor for actor, own in zip(actors, tracks, strict=True) if not own]
    report(
        "  in its first minute",
        f"{len(actors) - len(missed)} of {len(actors)} people, in {sum(map(len, tracks))} tracks; {len(seen)} faces; "
        f"looking at every frame finds {found_in_any_frame(minute, missed)} more",
    )


if __name__ == "__main__":
    for name, actors, kilobits, lengths in (
        ("quiet", quiet_minute(), 4000, (1, 3)),
        ("quiet", quiet_minute(), 700, (1, 3, 30)),
        ("busy", busy_minute(), 4000, (1, 3)),
    ):
        minute = minute_of(name, actors, kilobits)
        decoding = timed(partial(decode, minute))
        report(f"{name}, {kilobits:,} kbit/s: decoding a minute on one thread", f"{decoding:.1f} s")
        for minutes in lengths:
            imported(minute, actors, minutes, decoding)
