"""Does the job of first-case.md and takes its screenshots: xvfb-run -a python -m docs.take_screenshots

The two phones, the list and the clip are made from LFW's photos, with invented dates and positions.
"""

import os
import random
import shutil
import tempfile
from datetime import datetime, timedelta
from pathlib import Path

import numpy as np
from PIL import Image
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QWidget

from faceapp.gui.look.privacy import privacy
from tests.benchmarks.common import IMAGES, MODELS
from tests.benchmarks.driving import open_window, pause, settle, until
from tests.support import data
from tests.support.recorders import record, stage
from tests.support.window import drop, files

SHOTS = Path(__file__).with_name("images")
TOWNS = ((51.51, 0.12), (48.86, 2.35), (52.37, 4.9))


def write_evidence(folder: Path) -> Path:
    """Two of the wanted are on Phone A and one on Phone B, and the first is in the clip. Returns a photo of him."""
    chance = random.Random(3)
    photos = {person.name: sorted(person.iterdir()) for person in sorted(IMAGES.iterdir())}
    people = chance.sample([name for name, own in photos.items() if 20 <= len(own) <= 60], 32)
    wanted, on_both = people[:20], people[20:22]
    for person in wanted:
        (folder / "Wanted" / person).mkdir(parents=True)
        shutil.copyfile(photos[person].pop(), folder / "Wanted" / person / "custody.jpg")
    for phone, seen in (("Phone A", wanted[:2] + people[22:27]), ("Phone B", wanted[2:3] + people[27:])):
        moment = datetime(2024, 2, 1, 9, 5)
        for number in range(40):
            moment += timedelta(hours=chance.uniform(1, 150))
            left = [person for person in seen + on_both if len(photos[person]) > 2]
            pixels = np.hstack([data.pixels_of(photos[each].pop()) for each in chance.sample(left, 1 + number % 2)])
            exif = Image.Exif()
            exif.get_ifd(0x8769)[36867] = f"{moment:%Y:%m:%d %H:%M:%S}"
            north, east = chance.choice(TOWNS)
            exif.get_ifd(0x8825).update({1: "N", 2: (north, 0, 0), 3: "E", 4: (east, 0, 0)})
            data.save(pixels, folder / phone / "DCIM" / f"IMG_{2000 + number}.jpg", exif=exif, quality=90)
    (folder / "Phone A" / "backup.rar").write_bytes(b"Rar!\x1a\x07\x00" + bytes(300))
    walker = data.pixels_of(photos[wanted[0]].pop())
    record(folder / "CCTV" / "hall.mp4", stage(75, (640, 360), (walker, lambda frame: (5 * frame, 60))))
    return shutil.copyfile(photos[wanted[0]].pop(), folder / "still.jpg")


def take_screenshots(folder: Path) -> None:
    def click(parent: QWidget, text: str) -> None:
        [found] = [each for each in parent.findChildren(QAbstractButton) if each.text() == text and each.isVisible()]
        QTest.mouseClick(found, Qt.MouseButton.LeftButton, pos=QPoint(10, found.height() // 2))

    def dialog() -> QDialog:
        until(lambda: isinstance(QApplication.activeModalWidget(), QDialog))
        return QApplication.activeModalWidget()

    def shoot(name: str, part: QWidget | None = None) -> None:
        privacy.set_hidden(True)
        settle(window).dismiss_notice()
        pause(0.5)
        (part or window).grab().save(str(SHOTS / f"{name}.png"))
        privacy.set_hidden(False)

    probe = write_evidence(folder)
    window = open_window()
    for gallery in ("Phone A", "Phone B", "CCTV", "Wanted"):
        drop(window, files(folder / gallery))
        if window.view is None:
            dialog().name.setText("Op Heron")
            dialog().reference.setText("24/117")
            dialog().location.setText(str(folder))
            click(dialog(), "Create")
            until(lambda: window.view)
        dialog().folder_names.setChecked(gallery == "Wanted")
        click(dialog(), "Import")
        view = settle(window)
    shoot("overview")

    click(view.overview, "Compare galleries…")
    settle(window).compare.gallery.setCurrentText("Wanted")
    click(view.compare, "Compare")
    shoot("compare")

    drop(window, files(probe))
    shoot("search")
    click(view.search, "Review")
    shoot("review")
    click(view.review, "Play")
    settle(window)
    [player] = [each for each in window.findChildren(QDialog) if each.isVisible()]
    shoot("clip", player)
    player.reject()

    window.activateWindow()
    until(window.isActiveWindow)
    QTest.keyClick(view.review, Qt.Key.Key_5)
    click(settle(window).review, "Report…")
    settle(window)
    dialog().grab().save(str(SHOTS / "report.png"))  # Its first page has neither a face nor a name.
    dialog().reject()
    window.shut_down()


if __name__ == "__main__":
    os.environ.update(FACEAPP_MODELS=str(MODELS), FACEAPP_USER="examiner")
    with tempfile.TemporaryDirectory() as scratch:
        take_screenshots(Path(scratch))
