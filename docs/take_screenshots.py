"""Takes the README's screenshots, with Hide faces on: xvfb-run -a python -m docs.take_screenshots"""

import shutil
import tempfile
from pathlib import Path

from faceapp.gui.look.privacy import privacy
from tests.benchmarks.common import IMAGES, lfw_case
from tests.benchmarks.driving import open_window, settle
from tests.support.window import drop, files

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        window = open_window()
        privacy.set_hidden(True)
        window.open_case(shutil.copytree(lfw_case(), Path(scratch) / "case"))
        view = settle(window)
        drop(window, files(IMAGES / "Adrien_Brody" / "Adrien_Brody_0008.jpg"))
        settle(window)
        window.grab().save(str(Path(__file__).with_name("images") / "search.png"))
        view.search.cards.reviewed.emit(1)
        settle(window)
        window.grab().save(str(Path(__file__).with_name("images") / "review.png"))
        privacy.set_hidden(False)
        window.shut_down()
