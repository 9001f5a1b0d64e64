"""A hundred kills of imports, training runs and index builds, at seeded random moments."""

import tempfile
from pathlib import Path

from faceapp.case.case import Case
from tests.benchmarks.common import MODELS, report
from tests.conftest import PEOPLE
from tests.support import data
from tests.support.cases import add
from tests.support.kills import KillTrial

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        with Case.open_or_create(Path(scratch) / "people") as case:
            add(
                case, *(data.lfw(name, n) for name in PEOPLE for n in range(1, 5)), models=str(MODELS), labels="folders"
            )
        trial, kills, seed = KillTrial(case.folder, Path(scratch)), 0, 0
        while kills < 100:  # A trial asserts that nothing was lost. One whose job had ended already does not count.
            kills, seed = kills + trial.run(seed), seed + 1
    report("Kills of a running job after which nothing was lost", kills)
