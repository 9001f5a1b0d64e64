"""Killing a job at a seeded random moment, and seeing that nothing is lost."""

import random
import shutil
import subprocess
import sys
import time
from contextlib import suppress

import numpy as np
import psutil

from faceapp.case import browsing
from faceapp.case.case import Case
from faceapp.case.people import naming
from faceapp.case.review import reviewing
from faceapp.case.upkeep.checking import check
from faceapp.core.progress import Progress
from tests.support import data
from tests.support.cases import add, caption, find

# Commits come far more often than they do for users, so that a kill is likely to land in one.
_JOB = """
import sys
from faceapp.case.ingest import importing, storing
from faceapp.case.training import training
from faceapp.cli.main import run
import faceapp.methods.hierarchy.fitting, faceapp.methods.embedding.method
storing.ImportWriter.flush_if_due = storing.ImportWriter.flush
print(flush=True)
sys.exit(run(sys.argv[1:], None))
"""


class KillTrial:
    """`template` is a case of six people. Each trial works on a copy of it."""

    def __init__(self, template, scratch):
        self.photos = [data.shared(f"samples/orl/s{person}") for person in (1, 2, 3)]
        self.template, self.folder = shutil.copytree(template, scratch / "template"), scratch / "case"
        with Case(self.template) as case:
            naming.name_faces(case, [1], "Typed by a person")
            result = find(case, data.lfw("Tony_Blair", 9))
            reviewing.give_verdict(case, result.id, result.candidates[0].face_id, "A", 2, "A typed note")
            self.faces = browsing.status(case).faces
        self.jobs = [
            ["import", self.folder, *self.photos, "--labels", "folders"],
            ["train", self.folder, "hierarchy", "--tree", "32-d2"],
            ["train", self.folder, "embedding"],
        ]
        self.seconds = [self._run(job, None) for job in self.jobs]

    def _run(self, job, kill_after):
        shutil.rmtree(self.folder, ignore_errors=True)
        shutil.copytree(self.template, self.folder)
        with psutil.Popen(
            [sys.executable, "-c", _JOB, *map(str, job)], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        ) as process:
            process.stdout.readline()
            started = time.monotonic()
            if kill_after is None:
                process.stdout.readline()
                return time.monotonic() - started
            time.sleep(kill_after)
            with suppress(psutil.NoSuchProcess):
                process.kill()
            return process.wait() != 0

    def run(self, seed):
        """Returns whether the job was still running when it was killed."""
        kind = seed % len(self.jobs)
        killed = self._run(self.jobs[kind], self.seconds[kind] * random.Random(seed).random() ** 0.5)
        with Case(self.folder) as case:
            assert check(case, Progress()).problems == []
            if kind == 0:
                add(case, *self.photos, labels="folders")
                assert (browsing.status(case).photos, browsing.status(case).faces) == (54, self.faces + 30)
                assert len(np.unique(case.embeddings(case.snapshot()), axis=0)) == self.faces + 31
                assert find(case, self.photos[2] / "4.pgm").candidates[0].person == "s3"
            for method in {"embedding", *case.snapshot().indexes}:
                assert find(case, data.lfw("Tony_Blair", 1), method=method).candidates[0].person == "Tony_Blair"
            assert caption(case, 1) == "Typed by a person"
            assert reviewing.history(case, [1])[0].note == "A typed note"
            with case.writing():
                assert len(list(case.indexes_folder.iterdir())) == len(case.snapshot().indexes)
        return killed
