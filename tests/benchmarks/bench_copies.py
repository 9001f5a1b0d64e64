"""Stacking synthetic copies among all of LFW, and looking for copies among a million synthetic sketches."""

import shutil
import tempfile
from collections import defaultdict
from pathlib import Path

import numpy as np
from PIL import Image

import faceapp
from faceapp.case.case import Case
from faceapp.case.stacking import stack_copies
from faceapp.catalog import photos, stacks
from faceapp.core.progress import Progress
from faceapp.records.photos import Metadata, PhotoFacts
from tests.benchmarks.common import IMAGES, lfw_case, report, timed, with_memory


def write_copies(folder, count):
    """From 64 pixels to twice the size, by any filter, as JPEG or WebP of quality 30 to 95, PNG or GIF."""
    rng = np.random.default_rng(0)
    every = sorted(IMAGES.glob("*/*.jpg"))
    original_of = {}
    for place in rng.choice(len(every), count, replace=False):
        side = round(np.exp(rng.uniform(np.log(64), np.log(500))))
        suffix = rng.choice(["jpg", "webp", "png", "gif"], p=[0.7, 0.15, 0.1, 0.05])
        path = folder / every[place].parent.name / f"{place}.{suffix}"
        path.parent.mkdir(parents=True, exist_ok=True)
        picture = Image.open(every[place]).resize((side, side), Image.Resampling(rng.integers(6)))
        picture.save(path, quality=int(rng.integers(30, 96)))
        original_of[str(path)] = str(every[place])
    return original_of


def among_lfw(scratch, lfw, count=1500):
    original_of = write_copies(scratch / "copies", count)
    with faceapp.open_case(shutil.copytree(lfw, scratch / "case")) as case:
        case.import_paths(scratch / "copies")
        stack_of = {path: photo.stack for photo in case.photos() for path in photo.paths}
    stacked = sum(stack_of[copy] == stack_of[original] for copy, original in original_of.items())
    report("Copies stacked with their originals", f"{stacked} of {count}: {100 * stacked / count:.1f}%")
    originals = defaultdict(set)
    for path, stack in stack_of.items():
        originals[stack].add(Path(original_of.get(path, path)))
    joined = [sorted(paths) for paths in originals.values() if len(paths) > 1]
    mixed = [[path.name for path in paths] for paths in joined if len({path.parent for path in paths}) > 1]
    report("Stacks of several of LFW's own photos; with two names", f"{len(joined)}; {len(mixed)} {mixed}")


def a_million(scratch, lfw):
    """Each sketch is a blend of three of LFW's, so they lie closer together than those of a phone's photos."""
    with Case(lfw) as real, real.catalog.read() as db:
        real_sketches = b"".join(stacks.sketches_of(db, stacks.sketched_ids(db)).values())
    levels = np.frombuffer(real_sketches, np.uint8).reshape(-1, 256)
    rng = np.random.default_rng(0)

    def add(first, count):
        for start in range(first, first + count, 1000):
            ids = range(start, start + 1000)
            blends = levels[rng.integers(len(levels), size=(1000, 3))].mean(axis=1).astype(np.uint8)
            with case.catalog.write() as db:
                photos.add(db, {n: PhotoFacts(f"{n:064x}", 1, "JPEG", 99, 99, 1, Metadata(), None, False) for n in ids})
                stacks.add_sketches(db, dict(zip(ids, map(bytes, blends), strict=True)))

    with Case.open_or_create(scratch / "million") as case:
        add(1, 1_000_000)
        report("Looking for copies among a million new photos", with_memory(lambda: stack_copies(case, Progress())))
        add(1_000_001, 1000)
        report("  and for those of 1,000 more", f"{timed(lambda: stack_copies(case, Progress())):.1f} s")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        among_lfw(Path(folder), lfw_case())
        a_million(Path(folder), lfw_case())
