"""The window's tree on LFW with no names: how long it trains, and how well it keeps people together."""

import shutil
import tempfile
from pathlib import Path

import numpy as np

from faceapp.case.case import Case
from faceapp.case.indexing import open_method
from faceapp.case.people import naming
from faceapp.case.training import training
from faceapp.case.training.forecast import forecast
from faceapp.case.training.kinds import kinds_of
from faceapp.case.training.outcome import gain_of
from faceapp.core.progress import Progress
from faceapp.records.training import TrainingOptions
from tests.benchmarks.bench_compare import faces_by_person
from tests.benchmarks.common import lfw_case, report, timed


def in_main_leaf(leaf_of, people):
    return f"{100 * sum(np.bincount(leaf_of[faces]).max() for faces in people) / sum(map(len, people)):.1f}%"


def unnamed_lfw(folder):
    case = Case(shutil.copytree(lfw_case(), folder))
    naming.name_faces(case, np.flatnonzero(case.snapshot().kept).tolist(), "")
    return case


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, unnamed_lfw(Path(scratch) / "case") as case:
        report("Said before", forecast(case).in_words("embedding"))
        seconds = timed(lambda: training.train(case, "hierarchy", TrainingOptions("embedding"), Progress()))
        snapshot = case.snapshot()
        report(f"Trained in {seconds:.0f} s", gain_of(snapshot.indexes["hierarchy"].report))
        people = [faces for faces in faces_by_person(case).values() if len(faces) >= 5]
        method = open_method(case, snapshot, "hierarchy")
        descended = method.tree.route(method.reduce(case.face_source(snapshot).embeddings))
        report(
            f"Faces of {len(people)} people in their main leaf, each by its own descent",
            in_main_leaf(descended, people),
        )
        report("  as the page shows them, with each group whole", in_main_leaf(kinds_of(case).leaf_of, people))
