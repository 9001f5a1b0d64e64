"""Whole commands on all of LFW, from starting the program to its end."""

import shutil
import tempfile
from functools import partial
from pathlib import Path

from tests.benchmarks.common import CACHE, IMAGES, faceapp, lfw_case, report, spread, timed

if __name__ == "__main__":
    with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
        case = shutil.copytree(lfw_case(), Path(scratch) / "case")
        probe = IMAGES / "Tony_Blair" / "Tony_Blair_0003.jpg"
        for words in (["--help"], ["status", case], ["search", case, probe]):
            faceapp(*words)  # The first run may compile.
            report(words[0], spread([timed(partial(faceapp, *words)) for _ in range(10)]))
