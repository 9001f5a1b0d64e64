"""From dropping a photo to painted results, on all of LFW."""

import time

from faceapp.evaluation.lfw import read_queries
from tests.benchmarks.common import IMAGES, lfw_case, report, spread
from tests.benchmarks.driving import Painted, open_window, settle, until
from tests.support.window import drop, files


def drop_to_paint(window, count=60):
    """Probes with several faces wait for a click, and are left out."""
    page, seconds = settle(window).search, []
    for query in read_queries(IMAGES, IMAGES.parent / "queries-423.txt")[:count]:
        started = time.perf_counter()
        drop(window, files(query))
        painted = Painted(page.cards, lambda: page.cards.candidates)
        until(lambda painted=painted: painted.seen or len(page.probe.view.boxes) > 1)
        seconds += [time.perf_counter() - started] if painted.seen else []
        settle(window)
    return seconds


if __name__ == "__main__":
    window = open_window()
    window.open_case(lfw_case())
    report("Drop to painted results, LFW", spread(drop_to_paint(window)))
    window.shut_down()
