import errno
import os
import shutil
import subprocess
import sys

import numpy as np
import pytest

from faceapp.case import browsing
from faceapp.case.training import training
from faceapp.case.upkeep.checking import check
from faceapp.catalog.database import Database
from faceapp.cli.main import run
from faceapp.core.errors import FaceAppError
from faceapp.core.home import home_folder
from faceapp.core.progress import Progress
from faceapp.records.training import TrainingOptions
from tests.support import cast
from tests.support.cases import add, find
from tests.support.kills import KillTrial


def test_kills_lose_nothing(people_template, tmp_path):
    trial = KillTrial(people_template, tmp_path)
    assert any([trial.run(seed) for seed in range(4)])  # noqa: C419 - every trial must run


@pytest.mark.parametrize("part", ["vectors", "crops", "catalog", "index"])
def test_a_full_disk_is_reported_and_the_work_resumes(cast_case, monkeypatch, part):
    def work():
        add(cast_case, cast.album("Gus_Gorvane"), cast.album("Hal_Hexmoor"), labels="folders")
        training.train(cast_case, "embedding", TrainingOptions(), Progress())

    def full(*_, **__):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    def unable_to_grow(database, connect=Database._connect):
        connection = connect(database)
        if database.path.stem == part:
            connection.execute("PRAGMA max_page_count = 1")  # SQLite then fails just as on a full disk.
        return connection

    with monkeypatch.context() as patch:
        patch.setattr(Database, "_connect", unable_to_grow)
        for name in ("catalog", "crops"):
            patch.setattr(cast_case, name, type(getattr(cast_case, name))(getattr(cast_case, name).path))
        if part in ("vectors", "index"):
            patch.setattr(*((os, "fsync") if part == "vectors" else (np, "save")), full)
        with pytest.raises((OSError, FaceAppError), match="space"):
            work()
    assert check(cast_case, Progress()).problems == []
    work()
    assert browsing.status(cast_case).photos == 44
    probe = cast.album("Hal_Hexmoor") / "3.jpg"
    best = find(cast_case, probe).candidates[0]
    assert (best.filing.path, best.band) == (str(probe), "strong")
    assert check(cast_case, Progress()).problems == []


def test_the_catalog_never_uses_wal(cast_case):
    for database in (cast_case.catalog, cast_case.crops):
        with database.read() as db:
            assert db.exec_driver_sql("PRAGMA journal_mode").scalar() == "delete"


def test_an_unexpected_error_is_readable_and_logged_without_case_data(case, monkeypatch, capsys):
    secret = "Jane Doe"
    monkeypatch.setattr(browsing, "status", lambda _: int(secret))
    assert run(["status", str(case.folder)], None) == 1
    message, log = capsys.readouterr().err, (home_folder() / "errors.log").read_text()
    assert "errors.log" in message
    assert "Traceback" not in message
    assert "ValueError" in log
    assert secret not in log


WATCH = """
import os, sys
def watch(event, arguments):
    network = event.startswith("socket.") and event not in ("socket.__new__", "socket.gethostname")
    if network or event == "open" and str(arguments[0]).endswith("portrait.png"):
        print(event, file=open(os.environ["SEEN"], "a"))
sys.addaudithook(watch)
"""


def test_import_search_and_report_open_no_connection(tmp_path, pictures, probe_file, models):
    """The hook runs in the workers too, as their opening of a photo shows. strace, if at hand, sees native code."""
    (tmp_path / "sitecustomize.py").write_text(WATCH)
    environment = {**os.environ, "PYTHONPATH": str(tmp_path), "SEEN": str(tmp_path / "seen")}
    tracing = (
        ["strace", "-f", "-qq", "-e", "trace=connect,sendto,sendmsg", "-A", "-o", "calls"]
        if shutil.which("strace")
        else []
    )
    for words in (
        ["import", "case", pictures, "--models", models],
        ["search", "case", probe_file],
        ["report", "case", "1", "a.pdf"],
    ):
        subprocess.run(
            [*tracing, sys.executable, "-m", "faceapp", *words],
            cwd=tmp_path,
            env=environment,
            check=True,
            capture_output=True,
        )
    assert set((tmp_path / "seen").read_text().split()) == {"open"}
    assert not tracing or "AF_INET" not in (tmp_path / "calls").read_text()
