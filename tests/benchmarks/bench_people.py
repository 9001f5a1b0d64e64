"""Groups: how pure they are with synthetic poor faces mixed in, and how quick they and their pages are at a million."""

import shutil
import tempfile
import time
from pathlib import Path

import numpy as np

from faceapp.case.case import Case
from faceapp.case.overview.summary import up_to_date
from faceapp.case.people.grouping import update_groups
from faceapp.catalog.grouping import groups
from faceapp.core.progress import Progress
from faceapp.evaluation.poor import read_manifest
from faceapp.evaluation.trial import labelled_faces, photo_key
from tests.benchmarks.common import CACHE, faceapp, lfw_case, report, timed
from tests.benchmarks.driving import Painted, open_window, settle, until
from tests.benchmarks.large import million_case
from tests.support.cases import add
from tests.support.data import SHARED

POOR = SHARED / "samples" / "poor"


def pairs_in(labels):
    sizes = np.unique(labels, return_counts=True)[1]
    return (sizes * (sizes - 1) // 2).sum()


def mixed_case():
    folder = CACHE / "lfw_with_poor"
    if not folder.exists():
        shutil.copytree(lfw_case(), folder)
    faceapp("import", folder, POOR, "--gallery", "Poor")
    return folder


def purity(what, case):
    poor = {
        photo_key(each.path): each.person for each in read_manifest(POOR / "manifest.csv") if POOR in each.path.parents
    }
    labelled = labelled_faces(case)
    with case.catalog.read() as db:
        group = groups.of_all(db)[list(labelled.values())]
    person = np.unique([poor.get(key, key[0]) for key in labelled], return_inverse=True)[1]
    is_poor = np.array([key in poor for key in labelled])

    def figures(count):
        right = count(group * len(person) + person)
        return f"precision {right / count(group):.4f}, recall {right / count(person):.3f}"

    report(f"{what}: all pairs", figures(pairs_in))
    if is_poor.any():
        report("  pairs with a poor face", figures(lambda labels: pairs_in(labels) - pairs_in(labels[~is_poor])))
        few = np.bincount(person)[person] <= 10
        report("  among people with ten faces at most", figures(lambda labels: pairs_in(labels[few])))


def regrouped(case, progress):
    with case.catalog.write() as db:
        groups.dissolve_all(db)
    return timed(lambda: update_groups(case, progress))


def at_a_million(folder):
    with Case(shutil.copytree(million_case(), folder)) as case:
        report("Grouping a million faces", f"{regrouped(case, Progress()):.0f} s")
        up_to_date(case)


class Steps(Progress):
    def __init__(self):
        super().__init__()
        self.began = {}

    def changed(self):
        self.began.setdefault(self.step.title, time.perf_counter())


def adding(folder):

    steps = Steps()
    with Case(folder) as case:
        summary = add(case, *sorted((POOR / "probe").rglob("*.jpg"))[:1000], gallery="Added", progress=steps)
    end = time.perf_counter()
    grouping, counting = (steps.began[title] for title in ("Comparing faces", "Counting people"))
    report(
        f"Grouping {summary.photos:,} more photos; counting again",
        f"{counting - grouping:.1f} s; {end - counting:.1f} s",
    )


def pages(folder):
    window = open_window()
    started = time.perf_counter()
    window.open_case(folder)
    until(lambda: window.view)
    view = window.view
    strip = view.overview.most_seen
    painted = Painted(strip, lambda: len(strip.ids) and strip.thumbnails.get(int(strip.ids[0])))
    opened = time.perf_counter()
    until(lambda: painted.seen)
    report(
        "Opening the case; then its Overview, painted",
        f"{opened - started:.2f} s; {time.perf_counter() - opened:.2f} s",
    )
    settle(window)
    portraits = strip.ids.tolist()
    seconds = {"Overview": [], "A person's page": []}
    panel = view.people.person
    for portrait, is_named in [(each, bool(strip.someone(at).name)) for at, each in enumerate(portraits)]:
        grid = panel.pictures.confirmed if is_named else panel.pictures.suggested
        shown = Painted(
            grid,
            lambda grid=grid, old=panel.profile: panel.profile is not old and grid.thumbnails.get(int(grid.ids[0])),
        )
        seconds["A person's page"].append(
            timed(lambda at=portrait, shown=shown: (view.workspace.wants_person.emit(at), until(lambda: shown.seen)))
        )
        grid.viewport().removeEventFilter(shown)
        settle(window)
        view.overview.glance = None
        view.overview.invalidate()
        seconds["Overview"].append(
            timed(lambda: (view.show_page(view.overview), until(lambda: view.overview.glance), view.overview.repaint()))
        )
    for what, each in seconds.items():
        report(what, f"median {1000 * np.median(each):.0f} ms, worst {1000 * max(each):.0f} ms")
    window.shut_down()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        with Case(lfw_case()) as case:
            purity("LFW", case)
        with Case(shutil.copytree(mixed_case(), Path(scratch) / "mixed")) as case:
            purity("Poor faces added to it", case)
            regrouped(case, Progress())
            purity("The same, grouped at once", case)
        million = Path(scratch) / "million"
        at_a_million(million)
        adding(million)
        pages(million)
