import subprocess
import sys

_SEARCH = """
import gc, sys
from faceapp.__main__ import main
assert main() == 0 and gc.isenabled()
print(*sys.modules)
"""
_SLOW_TO_LOAD = {
    *("scipy.special", "scipy.linalg", "scipy.sparse", "sklearn", "skimage", "av", "PySide6", "alembic", "pebble"),
    *("faceapp.case.ingest.importing", "faceapp.case.erasure", "faceapp.case.training", "faceapp.reports.report"),
}


def test_a_search_loads_nothing_that_only_other_jobs_need(people_case, people_folder):
    words = [sys.executable, "-c", _SEARCH, "search", people_case.folder, min(people_folder.glob("*/*.jpg"))]
    for _ in range(2):  # The first run may compile, which loads more.
        printed = subprocess.run(words, check=True, capture_output=True, encoding="utf-8").stdout
    loaded = set(printed.splitlines()[-1].split())
    assert "faceapp.index.kernels" in loaded
    assert not loaded & _SLOW_TO_LOAD
