from faceapp.case.workers import map_in_workers
from faceapp.core.progress import Progress
from faceapp.vision.packs import load_pack
from tests.support.faulty import misbehave


def test_a_crash_or_a_hang_costs_one_item():
    tasks = [(how, how, 3 if how == "hang" else 120) for how in ("first", "crash", "hang", "raise", "last")]
    outcomes = dict(filter(None, map_in_workers(misbehave, load_pack("builtin").info, tasks, 5, Progress())))
    assert list(outcomes) == ["first", "crash", "hang", "raise", "last"]
    assert (outcomes["first"], outcomes["last"]) == ("first", "last")
    assert "crashed" in str(outcomes["crash"])
    assert "stopped after 3 seconds" in str(outcomes["hang"])
    assert "odd pixels" in str(outcomes["raise"])
