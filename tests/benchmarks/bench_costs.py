"""What each descriptor costs on one core."""

import cv2
import numpy as np
from threadpoolctl import threadpool_limits

from faceapp.case.case import Case
from faceapp.case.search.searcher import Searcher
from faceapp.core.progress import Progress
from faceapp.methods.base import Request
from faceapp.methods.sample import queries_of
from faceapp.vision.descriptors import lbp
from faceapp.vision.packs import load_pack
from tests.benchmarks.common import CACHE, IMAGES, evaluate, report, timed
from tests.support.cases import analyse


def milliseconds(work, items):
    work(items[0])
    return 1000 * timed(lambda: [work(item) for item in items]) / len(items)


def descriptors(case):
    searcher = Searcher.open(case, case.snapshot(), "codewords", Progress())
    queries, builtin = queries_of(searcher.faces, np.flatnonzero(searcher.allowed)[:13_000:100]), load_pack("builtin")
    report("LBP of a face", f"{milliseconds(lbp.lbp, [lbp.face_window(query.crop) for query in queries]):.2f} ms")
    photos = sorted(IMAGES.glob("*/*.jpg"))[::100]
    report(
        "builtin: all the work on an LFW photo",
        f"{milliseconds(lambda path: analyse(builtin, path), photos):.0f} ms",
    )
    method = searcher.method
    report(
        "codewords: encoding a face, with its attributes",
        f"{milliseconds(lambda query: method.describe([query]), queries):.0f} ms",
    )
    described = [method.describe([query]) for query in queries]
    each = milliseconds(
        lambda probe: probe.scores.clear() or method.search(searcher.faces, probe, None, Request(20, searcher.allowed)),
        described,
    )
    size = sum(path.stat().st_size for path in case.indexes_folder.glob("codewords-*/*"))
    report("codewords: an LFW query; the index with its dictionaries", f"{each:.2f} ms; {size / 1e6:.0f} MB")


if __name__ == "__main__":
    if not list(CACHE.glob("lfw_map/indexes/codewords-*")):
        evaluate("map", "--method", "codewords")
    cv2.setNumThreads(1)
    with Case(CACHE / "lfw_map") as case, threadpool_limits(1):
        descriptors(case)
