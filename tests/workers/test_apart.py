import os
import time
from functools import partial

import pytest

from faceapp.core.errors import Cancelled, FaceAppError, ReadOnlyCase
from faceapp.core.progress import Progress
from faceapp.records.updates import NodeLoss
from faceapp.workers.apart import run_apart
from tests.support.cases import Listening
from tests.support.faulty import job


def test_a_job_reports_from_another_process():
    progress = Listening()
    assert run_apart(partial(job, "report"), progress) != os.getpid()
    assert (progress.messages, progress.published, progress.step.title) == (["Half"], [NodeLoss(1, 0.5)], "Working")


@pytest.mark.parametrize(
    ("how", "error", "words"),
    [("refuse", ReadOnlyCase, "read-only"), ("crash", FaceAppError, "crashed"), ("raise", FaceAppError, "odd pixels")],
)
def test_its_failures_arrive_as_messages(how, error, words):
    with pytest.raises(error, match=words):
        run_apart(partial(job, how), Progress())


@pytest.mark.parametrize("how", ["check", "hang"])
def test_it_stops_when_cancelled_whether_it_listens_or_not(how):
    started = time.monotonic()
    with pytest.raises(Cancelled):
        run_apart(partial(job, how), Listening(cancel_at=("Working", 0)))
    assert time.monotonic() - started < 300
