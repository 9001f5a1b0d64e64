"""What benchmarks share. Cases are cached outside the checkout, in FACEAPP_BENCH or the user's cache folder."""

import json
import os
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

import numpy as np
import platformdirs
import psutil

from tests.support.data import SHARED

CACHE = Path(os.environ.get("FACEAPP_BENCH") or platformdirs.user_cache_dir("faceapp-benchmarks"))
IMAGES, MODELS = SHARED / "lfw" / "images", SHARED / "models"
CACHE.mkdir(parents=True, exist_ok=True)
os.environ["FACEAPP_HOME"] = str(CACHE / "home")


def report(what, figure):
    print(f"{what:64} {figure}", flush=True)


def spread(seconds):
    median, high = np.percentile(seconds, [50, 95]) * 1000
    return f"median {median:.1f} ms, 95th percentile {high:.1f} ms, worst {max(seconds) * 1000:.1f} ms"


def timed(work):
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def command(*words):
    return [sys.executable, "-m", "faceapp", *map(str, words)]


def faceapp(*words):
    return subprocess.run(
        command(*words), check=True, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ).stdout


def measured(words):
    """Seconds, and the peak of resident megabytes summed over the process and its workers."""
    started, peak = time.perf_counter(), 0
    process = psutil.Popen(words, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    while process.poll() is None:
        with suppress(psutil.Error):
            peak = max(peak, sum(each.memory_info().rss for each in [process, *process.children(recursive=True)]))
        time.sleep(0.1)
    assert process.returncode == 0
    return time.perf_counter() - started, peak / 1e6


def evaluate(protocol, *options, models=MODELS):
    case = CACHE / f"{'lfw' if models == MODELS else models}_{protocol}"
    return json.loads(
        faceapp("evaluate", IMAGES, "--protocol", protocol, "--models", models, "--case", case, "--json", *options)
    )


def calls(figures, key="call_at"):
    return " / ".join(f"{figures[key][n]:.1f}" for n in ("1", "10", "20"))


def lfw_case():
    """All of LFW, named."""
    faceapp("import", CACHE / "lfw_all", IMAGES, "--models", MODELS, "--labels", "folders", "--gallery", "LFW")
    return CACHE / "lfw_all"


def own_megabytes(process):
    """Resident memory, less the pages of mapped files."""
    memory = process.memory_info()
    return (memory.rss - getattr(memory, "shared", 0)) / 1e6


def with_memory(work):
    peak, done = [0.0], threading.Event()

    def watch():
        while not done.wait(0.05):
            peak[0] = max(peak[0], own_megabytes(psutil.Process()))

    threading.Thread(target=watch).start()
    try:
        return f"{timed(work):.1f} s, {peak[0]:.0f} MB"
    finally:
        done.set()
