"""The window and the case at a million faces, nearly all of them synthetic."""

import subprocess
import sys
import tempfile
import time
from datetime import date
from pathlib import Path

import numpy as np
import psutil

from faceapp.case.case import Case
from faceapp.case.ingest.importing import ImportOptions, import_photos
from faceapp.case.looks import attributes, vocabulary
from faceapp.case.search.searcher import Searcher
from faceapp.case.search.searching import SearchOptions, search, warm_up
from faceapp.core.progress import Progress
from faceapp.evaluation.lfw import read_queries
from faceapp.gui.work.jobs import Job
from faceapp.records.photos import PhotoFilter
from faceapp.records.training import TrainingOptions
from tests.benchmarks.bench_drop import drop_to_paint
from tests.benchmarks.common import IMAGES, own_megabytes, report, spread, timed
from tests.benchmarks.driving import Painted, open_window, pause, settle, stalls, until
from tests.benchmarks.large import million_case
from tests.support import data
from tests.support.cases import find, probe_in

_START = """
import sys, pathlib
from tests.benchmarks.driving import open_window, until
window = open_window()
window.open_case(pathlib.Path(sys.argv[1]))
until(lambda: window.view and window.view.isVisible())
window.repaint()
print(flush=True)
until(lambda: window.view.workspace.settled)
print(flush=True)
input()
window.shut_down()
"""


def start(folder):
    started = time.perf_counter()
    with psutil.Popen([sys.executable, "-c", _START, folder], stdout=subprocess.PIPE, stdin=subprocess.PIPE) as process:
        usable, ready = (process.stdout.readline() and time.perf_counter() - started for _ in range(2))
        report(
            "Start to a usable window; to loaded models",
            f"{usable:.2f} s; {ready:.2f} s, {own_megabytes(process):.0f} MB",
        )
        process.communicate(b"\n")


def filters(case):
    probe = probe_in(case, data.lfw("Tony_Blair", 9))
    report("Loading the index and what filters need, as the window does", f"{timed(lambda: warm_up(case)):.2f} s")
    searcher = Searcher.open(case, case.snapshot(), "embedding", Progress())
    queries = read_queries(IMAGES, IMAGES.parent / "queries-423.txt")[:100]
    described = [searcher.describe([probe_in(case, query)]) for query in queries]
    report("Ranking all faces", spread([timed(lambda each=each: searcher.rank(each, 20)) for each in described]))
    for name, options in {
        "no filter": SearchOptions(),
        "one gallery": SearchOptions(where=PhotoFilter((2,))),
        "dates": SearchOptions(where=PhotoFilter((), date(2020, 3, 1), date(2020, 9, 1))),
        "attributes": SearchOptions(looks=tuple(vocabulary.parse("male, no glasses"))),
    }.items():
        first, *rest = (timed(lambda options=options: search(case, [probe], options)) for _ in range(30))
        report(f"A whole search, {name}", f"{1000 * np.median(rest):.1f} ms; the first {1000 * first:.0f} ms")


def gallery(window, new_photos):
    view = settle(window)
    view.show_page(view.gallery)
    grid, seconds, workspace = settle(window).gallery.grid, [], view.workspace
    for position in np.random.default_rng(0).integers(0, len(grid.ids) - 40, 30).tolist():
        started = time.perf_counter()
        grid.scrollTo(grid.index_of(position), grid.ScrollHint.PositionAtTop)
        painted = Painted(
            grid,
            lambda position=position: all(
                grid.thumbnails.get(int(face)) for face in grid.ids[position : position + 15]
            ),
        )
        until(lambda painted=painted: painted.seen)
        seconds.append(time.perf_counter() - started)
        settle(window)
    report("Gallery: jump to painted thumbnails", spread(seconds))
    grid.scrollToTop()
    report("  scrolling", stalls(grid, lambda: pause(5)))

    index, started = workspace.case.snapshot().indexes["embedding"], time.perf_counter()
    workspace.jobs.start(
        Job.IMPORT, lambda progress: import_photos(workspace.case, [new_photos], ImportOptions(), progress)
    )
    report("  scrolling while importing", stalls(grid, lambda: until(lambda: not workspace.jobs.busy)))
    took, best = time.perf_counter() - started, find(workspace.case, new_photos / "999.jpg").candidates[0]
    rebuilt = workspace.case.snapshot().indexes["embedding"] != index
    report(
        "Adding 1,000 photos",
        f"{took:.0f} s; rebuilt: {rebuilt}; found first at once: {best.filing.path.endswith('999.jpg')}",
    )

    workspace.train("hierarchy", TrainingOptions("embedding", "128-d4"))
    report("  scrolling in the first minute of training", stalls(grid, lambda: pause(60)))


if __name__ == "__main__":
    folder = million_case()
    with Case(folder) as case:
        attributes.compute(case, Progress())
        start(folder)
        filters(case)
    window = open_window()
    window.open_case(folder)
    report("Drop to painted results", spread(drop_to_paint(window, 40)))
    with tempfile.TemporaryDirectory() as scratch:
        quality = int(time.time()) % 20 + 75  # New bytes on each run, since the case is kept.
        for number, path in enumerate(sorted(IMAGES.glob("*/*.jpg"))[:1000]):
            data.save(data.pixels_of(path)[::, ::-1].copy(), Path(scratch) / f"{number}.jpg", quality=quality)
        gallery(window, Path(scratch))
    window.shut_down()
