import gc
import os
import shutil
import socket
import threading
from contextlib import suppress

import pebble
import pytest

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
if "PYTEST_XDIST_WORKER" in os.environ:  # Each core has a test of its own.
    os.environ.update(OPENBLAS_NUM_THREADS="1", OMP_NUM_THREADS="1")

from faceapp.case.case import Case
from faceapp.case.training import training
from faceapp.core.progress import Progress
from faceapp.records.training import TrainingOptions
from faceapp.vision.packs import load_pack
from tests.support import cast, data
from tests.support.cases import add
from tests.support.inline import InlinePool
from tests.support.job import write_job
from tests.support.windows import keep_open_files

PEOPLE = ("Colin_Powell", "Serena_Williams", "Tony_Blair", "Jennifer_Capriati", "Junichiro_Koizumi", "Hugo_Chavez")


@pytest.fixture(scope="session", autouse=True)
def calibrations(tmp_path_factory):
    """Each pack is calibrated once for all tests, and for the processes that they start."""
    base = tmp_path_factory.getbasetemp()
    home = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "session home"
    (home / "calibrations").mkdir(parents=True, exist_ok=True)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("FACEAPP_HOME", str(home))
        yield home / "calibrations"


@pytest.fixture(autouse=True)
def isolated(tmp_path, monkeypatch, calibrations):
    """No test sees the user's settings or models, and the hub is a closed port of our own."""
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{closed.getsockname()[1]}")
        monkeypatch.setenv("FACEAPP_HOME", str(tmp_path / "home"))
        (tmp_path / "home").mkdir()
        with suppress(OSError):  # Windows may refuse the link. Tests are then only slower.
            (tmp_path / "home" / "calibrations").symlink_to(calibrations, target_is_directory=True)
        monkeypatch.setenv("FACEAPP_USER", "examiner")
        monkeypatch.delenv("FACEAPP_MODELS", raising=False)
        yield


@pytest.fixture(autouse=True)
def open_files_stay(monkeypatch):
    keep_open_files(monkeypatch)


@pytest.fixture(autouse=True)
def workers(request, monkeypatch):
    if not request.node.get_closest_marker("processes"):
        monkeypatch.setattr(pebble, "ProcessPool", InlinePool)


@pytest.fixture(scope="session")
def models():
    return str(data.shared("models"))


@pytest.fixture(scope="session")
def pack(models):
    return load_pack(models)


@pytest.fixture
def case(tmp_path):
    with Case.open_or_create(tmp_path / "case") as opened:
        yield opened


@pytest.fixture
def pictures(tmp_path):
    """Needs no shared data: the astronaut, a synthetic stranger, and a picture with no face."""
    folder = tmp_path / "pictures"
    data.save(data.portrait(), folder / "Eileen" / "portrait.png")
    data.save(data.stranger(), folder / "Stranger" / "stranger.png")
    data.save(data.no_face(), folder / "sky.png")
    return folder


@pytest.fixture
def probe_file(tmp_path):
    return data.save(data.astronaut(), tmp_path / "probe.jpg", quality=85)


@pytest.fixture(scope="session")
def cast_folder(tmp_path_factory):
    """Photos 1 to 4 of six synthetic people. Higher numbers are left for probes."""
    return cast.write_folders(tmp_path_factory.mktemp("synthetic") / "people", cast.PEOPLE, 4)


@pytest.fixture(scope="session")
def cast_template(tmp_path_factory, cast_folder):
    return _template(tmp_path_factory.mktemp("cast_case"), cast_folder)


@pytest.fixture
def cast_case(tmp_path, cast_template):
    """The case for any test that is not about real faces or the network models. It needs no shared data."""
    with Case(shutil.copytree(cast_template, tmp_path / "cast_case")) as opened:
        yield opened


@pytest.fixture(scope="session")
def crowd_template(tmp_path_factory):
    photos = cast.write_folders(tmp_path_factory.mktemp("synthetic") / "crowd", cast.CROWD, 3)
    with Case(_template(tmp_path_factory.mktemp("crowd_case"), photos)) as made:
        training.train(made, "embedding", TrainingOptions(), Progress())  # So few faces get no index unasked.
    return made.folder


@pytest.fixture
def crowd_case(tmp_path, crowd_template):
    """Photos 1 to 3 of 25 synthetic people, named and indexed: enough for training. It needs no shared data."""
    with Case(shutil.copytree(crowd_template, tmp_path / "crowd_case")) as opened:
        yield opened


def _template(folder, photos):
    with pytest.MonkeyPatch.context() as patch, Case.open_or_create(folder) as made:
        patch.setattr(pebble, "ProcessPool", InlinePool)
        add(made, photos, models="builtin", labels="folders")
    return folder


@pytest.fixture(scope="session")
def people_folder(tmp_path_factory):
    """Photos 1 to 4 of six people from LFW. Higher numbers are left for probes."""
    folder = tmp_path_factory.mktemp("photos") / "people"
    for person in PEOPLE:
        (folder / person).mkdir(parents=True)
        for number in range(1, 5):
            shutil.copyfile(data.lfw(person, number), folder / person / f"{number}.jpg")
    return folder


@pytest.fixture(scope="session")
def people_template(tmp_path_factory, people_folder, models):
    with Case.open_or_create(tmp_path_factory.mktemp("people_case")) as made:
        add(made, people_folder, models=models, labels="folders")
    return made.folder


@pytest.fixture
def people_case(tmp_path, people_template):
    with Case(shutil.copytree(people_template, tmp_path / "people_case")) as opened:
        yield opened


@pytest.fixture(scope="session")
def orl_template(tmp_path_factory, models):
    """Photos 1 to 8 of ORL's 40 people, named: enough faces for an index and for training."""
    photos = [data.shared(f"samples/orl/s{person}/{number}.pgm") for person in range(1, 41) for number in range(1, 9)]
    with Case.open_or_create(tmp_path_factory.mktemp("orl_case")) as made:
        add(made, *photos, models=models, labels="folders", gallery="orl")
    return made.folder


@pytest.fixture
def orl_case(tmp_path, orl_template):
    with Case(shutil.copytree(orl_template, tmp_path / "orl_case")) as opened:
        yield opened


def _qt_objects_in_garbage():
    """The collector runs on any thread, and Qt crashes if one of its objects dies on another than its own."""
    import shiboken6
    from PySide6.QtCore import QObject

    gc.collect()
    gc.set_debug(0)
    found = [each for each in gc.garbage if issubclass(type(each), QObject) and shiboken6.isValid(each)]
    gc.garbage.clear()
    return [type(each).__name__ for each in found if shiboken6.ownedByPython(each)]


@pytest.fixture
def window(qtbot, qapp, caplog, monkeypatch):
    from PySide6.QtCore import QEvent

    from faceapp.gui.look.privacy import privacy
    from faceapp.gui.look.theme import apply_theme
    from faceapp.gui.window import MainWindow

    gc.collect()
    gc.freeze()  # Later collections then pass over the libraries' objects, and see all that the window makes.
    monkeypatch.setattr(gc, "freeze", lambda: None)  # The window's own would hide its garbage from the check below.
    gc.set_debug(gc.DEBUG_SAVEALL)
    caplog.set_level("INFO", "faceapp")
    apply_theme(qapp)
    opened = MainWindow()
    opened.show()
    qtbot.waitExposed(opened)
    yield opened
    left_to_the_collector = _qt_objects_in_garbage()
    privacy.set_hidden(False)
    opened.shut_down()
    opened.deleteLater()
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.collect()
    assert not left_to_the_collector
    assert not [thread for thread in threading.enumerate() if thread.name.startswith("faceapp")]
    assert not [record for record in caplog.get_records("call") if record.name == "faceapp"]


@pytest.fixture
def view(qtbot, window, cast_case):
    """The window, open on the case of six synthetic people."""
    from tests.support.window import settle

    window.open_case(cast_case.folder)
    return settle(qtbot, window)


@pytest.fixture(scope="session")
def job_folder(tmp_path_factory):
    return write_job(tmp_path_factory.mktemp("job"))


@pytest.fixture(scope="session")
def job_template(tmp_path_factory, job_folder):
    folder = _template(tmp_path_factory.mktemp("job_case"), job_folder / "Wanted")
    with pytest.MonkeyPatch.context() as patch, Case(folder) as made:
        patch.setattr(pebble, "ProcessPool", InlinePool)
        add(made, job_folder / "Phone A", job_folder / "Phone B")
    return folder


@pytest.fixture
def job(tmp_path, job_template):
    """The galleries Wanted, Phone A and Phone B, numbered so. It needs no shared data."""
    with Case(shutil.copytree(job_template, tmp_path / "job_case")) as opened:
        yield opened


@pytest.fixture
def job_view(qtbot, window, job):
    from tests.support.window import settle

    window.open_case(job.folder)
    return settle(qtbot, window)
