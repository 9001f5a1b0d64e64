"""How long the window stands still while each method trains, on the first people of LFW."""

import sys
import tempfile
from pathlib import Path

from faceapp.records.training import TrainingOptions
from tests.benchmarks.common import IMAGES, MODELS, faceapp, report
from tests.benchmarks.driving import open_window, settle, stalls, until

RUNS = (("hierarchy", "lbp"), ("hierarchy", "embedding"), ("fusion", None), ("codewords", None), ("embedding", None))


def while_training(window, page, grid, method, descriptor):
    view = settle(window)
    view.show_page(page)
    settle(window)

    def train():
        view.workspace.train(method, TrainingOptions(descriptor))
        until(lambda: not view.workspace.jobs.busy)

    report(f"{method}, {descriptor or 'default'}, on the {page.title} page", stalls(grid, train))
    assert method in settle(window).workspace.status.indexes


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        people = sorted(IMAGES.iterdir())[: int(sys.argv[1]) if sys.argv[1:] else 500]
        faceapp("import", scratch, *people, "--models", MODELS, "--labels", "folders", "--gallery", "LFW")
        window = open_window()
        window.open_case(Path(scratch))
        view = settle(window)
        while_training(window, view.clusters, None, "hierarchy", "lbp")
        for run in RUNS:
            view.gallery.grid.scrollToTop()
            while_training(window, view.gallery, view.gallery.grid, *run)
        window.shut_down()
