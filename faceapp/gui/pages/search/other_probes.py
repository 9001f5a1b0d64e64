"""The other faces that a search uses together with the one on show."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from faceapp.case.search.probes import Probe
from faceapp.gui.look.images import image_of_jpeg
from faceapp.gui.look.privacy import privacy
from faceapp.gui.widgets.basics import button, row


class OtherProbes(QWidget):
    left_out = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self._probes: Sequence[Probe] = ()
        self.faces = QListWidget()
        self.faces.setObjectName("tiles")
        self.faces.setAccessibleName("The other photos of the person")
        self.faces.setFlow(QListWidget.Flow.LeftToRight)
        self.faces.setIconSize(QSize(44, 44))
        self.faces.setFixedHeight(62)
        self.faces.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        remove = button("", lambda: self.left_out.emit(self.faces.currentRow()), "close", "Leave out this photo")
        self.setLayout(row(self.faces, remove, grow=self.faces, spacing=4))
        privacy.toggled.connect(self._draw)

    def show_probes(self, probes: Sequence[Probe]) -> None:
        self._probes = probes
        self._draw()

    def _draw(self) -> None:
        self.faces.clear()
        for number, probe in enumerate(self._probes, 2):
            picture = QIcon(QPixmap.fromImage(privacy.image(image_of_jpeg(probe.crop.jpeg))))
            QListWidgetItem(picture, str(number), self.faces)
        self.faces.setCurrentRow(0)
        self.setVisible(bool(self._probes))
