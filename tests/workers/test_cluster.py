import socket

import dask
import numpy as np
import psutil
import pytest
from distributed import LocalCluster

from faceapp.case.case import Case
from faceapp.catalog.format import tables
from faceapp.core.errors import FaceAppError
from faceapp.core.progress import Progress
from tests.support import data
from tests.support.cases import Listening, add
from tests.support.faulty import sabotage_new_processes
from tests.support.packing import tarred, written, zipped
from tests.support.recorders import record, stage


def contents(case):
    with case.catalog.read() as db:
        names = ("galleries", "photos", "locations", "faces", "people", "skipped_files", "tracks")
        rows = [db.execute(getattr(tables, name).select()).all() for name in names]
    crops = case.crops.get(range(1, case.snapshot().last_face + 1))
    return *rows, case.embeddings(case.snapshot()).tolist(), [crop.jpeg for crop in crops.values()]


def test_a_cluster_gives_the_catalog_of_a_local_import_though_a_worker_is_killed(case, people_folder, models, tmp_path):
    (tmp_path / "empty.jpg").touch()
    first, second = (
        {f"s{n}/{path.name}": path.read_bytes() for n in people for path in data.shared(f"samples/orl/s{n}").iterdir()}
        for people in (range(1, 8), [8])
    )
    solid = tarred({"padding": np.random.default_rng(0).bytes(3 << 20), **second}, "gz")
    archives = written(tmp_path / "large.zip", zipped(first)), written(tmp_path / "solid.tgz", solid)
    face = data.pixels_of(data.lfw("Tony_Blair", 1))
    archives += (record(tmp_path / "long.ts", stage(90, (320, 256), (face, lambda n: (n // 2, 0))), rate=2),)
    paths = (people_folder, tmp_path / "empty.jpg", *archives)
    add(case, *paths, models=models, labels="folders")
    cluster = LocalCluster(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None, silence_logs=50)

    class Killing(Progress):
        victim = None

        def changed(self):
            if self.step.title == "Importing" and self.step.done == 10:
                self.victim = cluster.workers[0].pid
                psutil.Process(self.victim).kill()

    with cluster, Case.open_or_create(tmp_path / "remote") as remote:
        progress = Killing()
        add(remote, *paths, models=models, labels="folders", scheduler=cluster.scheduler_address, progress=progress)
        assert progress.victim
        for theirs, ours in zip(contents(remote), contents(case), strict=True):
            assert list(theirs) == list(ours)


def test_a_scheduler_that_is_not_there(case, pictures, monkeypatch):
    monkeypatch.setattr("faceapp.workers.dask_cluster.CONNECT_SECONDS", 0.5)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        with pytest.raises(FaceAppError, match="Cannot reach"):
            add(case, pictures, models="builtin", scheduler=f"tcp://127.0.0.1:{closed.getsockname()[1]}")


def small_cluster(workers, **options):
    return LocalCluster(
        n_workers=workers, threads_per_worker=1, host="127.0.0.1", dashboard_address=None, silence_logs=50, **options
    )


@pytest.mark.parametrize(
    ("how", "message"),
    [("crash in the models", "crash or hang while loading"), ("raise in the models", "could not load the models")],
)
def test_workers_that_cannot_start_are_reported_and_no_file_is_blamed(case, pictures, monkeypatch, how, message):
    sabotage_new_processes(how, pictures.parent, monkeypatch)
    with (
        dask.config.set({"distributed.scheduler.allowed-failures": 0}),
        small_cluster(1) as cluster,
        pytest.raises(FaceAppError, match=message),
    ):
        add(case, pictures, models="builtin", scheduler=cluster.scheduler_address)
    with case.catalog.read() as db:
        assert {row.kind for row in db.execute(tables.skipped_files.select())} == {"waiting"}


def test_a_cluster_with_no_workers_says_so_at_once_and_is_given_up_on(case, pictures, monkeypatch):
    monkeypatch.setattr("faceapp.workers.dask_cluster.NO_WORKER_SECONDS", 0.5)
    progress = Listening()
    with small_cluster(0) as cluster, pytest.raises(FaceAppError, match="has no workers"):
        add(case, pictures, models="builtin", scheduler=cluster.scheduler_address, progress=progress)
    assert "no workers yet" in progress.messages[0]


def test_workers_that_pause_for_lack_of_memory_do_not_hang_the_import(case, pictures, monkeypatch):
    monkeypatch.setattr("faceapp.workers.dask_cluster.NO_WORKER_SECONDS", 0.5)
    with (
        dask.config.set({"distributed.worker.memory.terminate": False}),
        small_cluster(1, memory_limit="10MB") as cluster,
        pytest.raises(FaceAppError, match="memory to spare"),
    ):
        add(case, pictures, models="builtin", scheduler=cluster.scheduler_address)
