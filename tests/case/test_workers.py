import pytest

from faceapp.case.workers import map_in_workers
from faceapp.core.progress import Progress
from faceapp.vision.packs import load_pack
from tests.support.faulty import misbehave

pytestmark = pytest.mark.processes


def test_a_crash_or_a_hang_costs_one_item_of_its_batch():
    hows = ["first", "crash", "raise", "large", "hang", "last", "other", "slow"]
    tasks = [(how, how, {"large": 600, "hang": 1, "slow": 1.5}.get(how, 120)) for how in hows]
    outcomes = dict(filter(None, map_in_workers(misbehave, load_pack("builtin").info, tasks, 10_000, Progress())))
    assert list(outcomes) == hows
    assert all(outcomes[how] == how for how in ("first", "large", "last", "slow"))
    assert "crashed" in str(outcomes["crash"])
    assert "stopped after 1 seconds without progress" in str(outcomes["hang"])
    assert "odd pixels" in str(outcomes["raise"])
