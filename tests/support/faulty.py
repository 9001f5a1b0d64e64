"""Work that misbehaves in a worker process."""

import os
import time

from faceapp.core import heartbeat
from faceapp.core.errors import ReadOnlyCase
from faceapp.records.updates import NodeLoss


def misbehave(pack, how):
    if how == "crash":
        os._exit(11)
    if how == "hang":
        time.sleep(600)
    if how == "slow":
        for _ in range(4):
            time.sleep(0.5)
            heartbeat.beat()
    if how == "raise":
        raise ValueError("odd pixels")
    return how


def job(how, progress):
    progress.begin("Working")
    while how == "check":
        progress.check()
        time.sleep(0.01)
    if how == "refuse":
        raise ReadOnlyCase
    misbehave(None, how)
    progress.say("Half")
    progress.publish(NodeLoss(1, 0.5))
    return os.getpid()


_IN_THE_MODELS = """
from faceapp.workers import worker
def load_pack(source):
    {}
worker.load_pack, worker.START_SECONDS = load_pack, 0.5
"""
_SABOTAGE = {
    "die at once": "os._exit(3)",
    "leave quietly": "os._exit(0)",
    "hang at once": "time.sleep(600)",
    "crash in the models": _IN_THE_MODELS.format("time.sleep(0.3); os._exit(11)"),
    "hang in the models": _IN_THE_MODELS.format("time.sleep(600)"),
    "raise in the models": _IN_THE_MODELS.format("raise BrokenPipeError(32, 'Broken pipe')"),
}


def sabotage_new_processes(how, folder, monkeypatch):
    """Python runs `sitecustomize` as it starts. Of the new processes, only workers are harmed."""
    script = f"import os, sys, time\nif '--multiprocessing-fork' in sys.argv:\n    exec({_SABOTAGE[how]!r})\n"
    (folder / "sitecustomize.py").write_text(script)
    monkeypatch.setenv("PYTHONPATH", str(folder), prepend=os.pathsep)
