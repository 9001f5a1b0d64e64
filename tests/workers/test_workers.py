import errno
import multiprocessing
import os

import pytest

from faceapp.core.errors import FaceAppError
from faceapp.core.progress import Progress
from faceapp.vision.packs import load_pack
from faceapp.workers import worker
from faceapp.workers.pool import MOST_HELD, Task, map_in_workers
from tests.support.faulty import misbehave, sabotage_new_processes

pytestmark = pytest.mark.processes


def test_a_crash_or_a_hang_costs_one_item_of_its_batch():
    hows = ["first", "crash", "raise", "large", "hang", "last", "other", "slow"]
    tasks = [Task(how, how, {"large": 600, "hang": 1, "slow": 1.5}.get(how, 120)) for how in hows]
    outcomes = dict(filter(None, map_in_workers(misbehave, load_pack("builtin").info, tasks, 10_000, Progress())))
    assert list(outcomes) == hows
    assert all(outcomes[how] == how for how in ("first", "large", "last", "slow"))
    assert "crashed" in str(outcomes["crash"])
    assert "stopped after 1 seconds without progress" in str(outcomes["hang"])
    assert "odd pixels" in str(outcomes["raise"])


def outcomes_of(*hows):
    tasks = [Task(how, how, 600) for how in hows]
    return filter(None, map_in_workers(misbehave, load_pack("builtin").info, tasks, 1, Progress()))


@pytest.mark.parametrize(
    ("how", "message"),
    [
        ("die at once", "could not be started"),
        ("leave quietly", "none was ready"),
        ("hang at once", "none was ready"),
        ("crash in the models", "crashed or hung while loading the models"),
        ("hang in the models", "crashed or hung while loading the models"),
        ("raise in the models", "could not load the models in builtin: Broken pipe"),
    ],
)
def test_workers_that_cannot_start_are_reported_and_no_file_is_blamed(tmp_path, monkeypatch, how, message):
    sabotage_new_processes(how, tmp_path, monkeypatch)
    if message == "none was ready":
        monkeypatch.setattr(worker, "START_SECONDS", 1)
    with pytest.raises(FaceAppError, match=message):
        next(outcomes_of("first", "last"))
    assert not multiprocessing.active_children()


def test_a_worker_that_cannot_be_replaced_is_reported(tmp_path, monkeypatch):
    outcomes = outcomes_of("first", "slow", "crash", "last")
    assert next(outcomes) == ("first", "first")
    sabotage_new_processes("die at once", tmp_path, monkeypatch)
    with pytest.raises(FaceAppError, match="could not be started"):
        list(outcomes)


@pytest.mark.parametrize("number", [errno.EPIPE, errno.EAGAIN])
def test_a_system_that_refuses_a_process_is_quoted(monkeypatch, number):
    def refuse(_):
        raise OSError(number, os.strerror(number))

    monkeypatch.setattr(multiprocessing.context.SpawnProcess, "start", refuse)
    with pytest.raises(FaceAppError, match=f"could not be started: {os.strerror(number)}"):
        next(outcomes_of("first"))


def test_no_more_work_is_taken_while_what_is_under_way_holds_much_memory():
    taken = []
    tasks = (taken.append(number) or Task(number, "first", 600, MOST_HELD // 3) for number in range(500))
    outcomes = filter(None, map_in_workers(misbehave, load_pack("builtin").info, tasks, 1, Progress()))
    assert (next(outcomes)[0], len(taken)) == (0, 4)
    assert len(list(outcomes)) == 499
