"""Work beside the GUI thread never freezes it."""

import subprocess
import sys

# The GUI thread holds a lock of Qt's while it waits for the interpreter, whenever a receiver of a signal goes.
_RECEIVERS_GO_WHILE_PICTURES_ARE_MADE = """
import random, threading, time
import numpy as np
from PySide6.QtCore import QTimer
from PySide6.QtGui import QGuiApplication
from faceapp.case.evidence.thumbnails import Labels, Thumbnail
from faceapp.core.encoding import to_jpeg
from faceapp.gui.look.images import to_pixels
from faceapp.gui.work.thumbnails import tiles_of

class Receiver:
    def __init__(self):
        self.timer = QTimer()
        self.timer.timeout.connect(self.receive)

    def receive(self):
        pass

def make_pictures():
    thumbnails = {1: Thumbnail(to_jpeg(np.zeros((8, 8, 3), np.uint8)), Labels(""))}
    for _ in range(3_000):
        shape = to_pixels(tiles_of(thumbnails)[1].image).shape
        time.sleep(0)
    print(shape)

app = QGuiApplication([])
maker = threading.Thread(target=make_pictures)
maker.start()
receivers = [Receiver() for _ in range(200)]
while maker.is_alive():
    receivers[random.randrange(200)] = Receiver()
"""


def test_pictures_are_made_while_signals_are_disconnected():
    ran = subprocess.run([sys.executable, "-c", _RECEIVERS_GO_WHILE_PICTURES_ARE_MADE], capture_output=True, timeout=90)
    assert ran.stdout.strip() == b"(8, 8, 3)", ran.stderr
