"""Profiles among strangers, ORL with the built-in pack, and suggested groups on LFW."""

import tempfile
from pathlib import Path

import numpy as np

from faceapp.case.case import Case
from faceapp.case.search.searcher import Searcher
from faceapp.core.progress import Progress
from faceapp.evaluation import lfw
from faceapp.evaluation.trial import Trial, labelled_faces, rank_all
from faceapp.records.searches import Scope
from faceapp.vision.packs import load_pack
from tests.benchmarks.common import IMAGES, MODELS, report
from tests.support import scenes
from tests.support.cases import add
from tests.support.data import SHARED


def calls(name, gallery, probes, models=MODELS):
    with tempfile.TemporaryDirectory() as scratch, Case.open_or_create(Path(scratch)) as case:
        add(case, *gallery, models=str(models))
        trial, searcher = Trial(case, probes, Progress()), Searcher.open(case, case.snapshot(), "embedding", Progress())
        itself = {path: face for path in probes if (face := labelled_faces(case).get(path.parts[-2:]))}
        rankings = [
            rank_all(
                searcher.without([itself[path]] if path in itself else []), [probe], 20, Scope.COMPLETE, Progress()
            )[0]
            for path, probe in zip(probes, trial.describe(searcher, Progress()), strict=True)
        ]
        hits = trial.hits(rankings, bystanders=True)
    report(
        f"{name}: 1-call@1 / 20",
        " / ".join(f"{100 * np.mean([ranks[:n].any() for ranks in hits]):.0f}" for n in (1, 20)),
    )


def small_and_turned():
    """Synthetic groups of 64 heads on a phone's photo."""
    detector = load_pack(str(MODELS)).detector
    for size, width, angles in (
        ((1400, 1400), 45, (45, -45)),
        ((1400, 1400), 45, (0, 90, 180, 270)),
        ((3000, 4000), 50, (90,)),
        ((4000, 3000), 20, (0,)),
    ):
        groups = [scenes.group(size, width, angles, 64, first) for first in (300, 364, 428)]
        found = sum(scenes.found_upright(detector.detect(pixels), heads, width) for pixels, heads in groups)
        report(f"{width}-pixel faces at {angles} degrees, in {size}", f"{found} of 192")


if __name__ == "__main__":
    small_and_turned()
    first, second, profile = (
        sorted(SHARED.glob(f"samples/profiles/*/{name}.jpg")) for name in ("frontal-1", "frontal-2", "profile")
    )
    # People with one photo in LFW are the least likely to be among the celebrities of the profile set.
    strangers = [path for path in lfw.all_photos(IMAGES) if len(list(path.parent.iterdir())) == 1][::16][:250]
    calls("Frontal probes, all other photos enrolled", [*first, *second, *profile, *strangers], first + second)
    calls("Profile probes, all other photos enrolled", [*first, *second, *strangers], profile)
    calls("Frontal probes, one frontal photo enrolled", [*first, *strangers], second)
    calls("Profile probes, one frontal photo enrolled", [*first, *strangers], profile)
    orl = sorted(SHARED.glob("samples/orl/s*/*.pgm"))
    calls(
        "ORL with builtin, one photo enrolled",
        [p for p in orl if p.stem == "1"],
        [p for p in orl if p.stem != "1"],
        "builtin",
    )
