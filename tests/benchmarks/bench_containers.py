"""Importing large archives. The benchmark `import` has the time of the same photos in a folder."""

import tarfile
import tempfile
import zipfile
from pathlib import Path

import numpy as np

import faceapp
from tests.benchmarks.common import IMAGES, MODELS, command, measured, report
from tests.support.packing import encoded


def imported(what, archive):
    case = archive.with_name(f"case of {archive.name}")
    seconds, megabytes = measured(command("import", case, archive, "--models", MODELS, "--labels", "folders"))
    with faceapp.open_case(case) as opened:
        status = opened.status()
    report(what, f"{seconds:.0f} s, {megabytes:.0f} MB, {status.photos:,} photos, {len(status.failed)} failed")


def lfw_as_zip(scratch):
    with zipfile.ZipFile(scratch / "lfw.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for path in sorted(IMAGES.glob("*/*.jpg")):
            archive.write(path, path.relative_to(IMAGES))
    imported("LFW as a ZIP", scratch / "lfw.zip")


def lfw_as_solid(scratch):
    with tarfile.open(scratch / "lfw.tar.gz", "w:gz", compresslevel=1) as archive:
        archive.add(IMAGES, "lfw")
    imported("LFW as a tar.gz", scratch / "lfw.tar.gz")


def many_members(scratch, count=100_000):
    """Synthetic: one in five is a small picture of noise, and the rest are text."""
    rng = np.random.default_rng(0)
    with zipfile.ZipFile(scratch / "many.zip", "w") as archive:
        for number in range(count):
            content = f"Entry {number}" if number % 5 else encoded(rng.integers(0, 256, (24, 24, 3), np.uint8))
            archive.writestr(f"data/data/org.example.app{number % 100}/cache/entry-{number}", content)
    imported(f"A ZIP of {count:,} members", scratch / "many.zip")


if __name__ == "__main__":
    for run in (lfw_as_zip, lfw_as_solid, many_members):
        with tempfile.TemporaryDirectory() as folder:
            run(Path(folder))
