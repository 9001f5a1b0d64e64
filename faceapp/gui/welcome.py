"""What the window shows while no case is open."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from faceapp.core.wording import printable
from faceapp.gui.look.privacy import privacy
from faceapp.gui.look.theme import icon
from faceapp.gui.widgets.basics import STRETCH, EmptyState, Label, button, column, row, tooltip


class Welcome(QWidget):
    def __init__(
        self,
        recent: list[Path],
        new: Callable[[], object],
        browse: Callable[[], object],
        open_case: Callable[[Path], object],
    ) -> None:
        super().__init__()
        text = (
            "Drop a folder of photos here to start a case. Then drop in a photo of a face, and check the most "
            "similar faces by eye. Everything stays on this computer."
        )
        actions = (button("New case…", new, "plus", primary=True), button("Open case…", browse, "folder-open-outline"))
        self.recent = QListWidget()
        heading = Label("Recent cases", "muted")
        self.recent.setAccessibleName("Recent cases")
        self.recent.setFixedSize(420, 30 * len(recent) + 6)
        self.recent.setStyleSheet("QListWidget::item { height: 30px; }")
        for folder in recent:
            item = QListWidgetItem(icon("folder-outline"), privacy.text(printable(folder.name)), self.recent)
            item.setToolTip(tooltip(privacy.text(printable(folder))))
        for signal in (self.recent.clicked, self.recent.activated):
            signal.connect(lambda index: open_case(recent[index.row()]))
        heading.setAlignment(Qt.AlignmentFlag.AlignCenter)
        listed = (heading, row(STRETCH, self.recent, STRETCH)) if recent else ()
        greeting = EmptyState("face-recognition", "Welcome to faceapp", text, *actions)
        self.setLayout(column(STRETCH, greeting, *listed, STRETCH, spacing=16))
