"""What all pages share."""

from typing import ClassVar

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QLayout, QStackedLayout, QWidget

from faceapp.gui.look.tab_order import follow_layout
from faceapp.gui.widgets.basics import EmptyState, button, holder
from faceapp.gui.work.jobs import Job
from faceapp.gui.work.workspace import Workspace


class Page(QWidget):
    """Refreshes itself when the case changes, but only once it is on the screen."""

    title: ClassVar[str]
    icon: ClassVar[str]

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace
        self._stale = True
        self._built = False
        self._stack = QStackedLayout(self)
        workspace.changed.connect(self.invalidate)

    def set_content(self, layout: QLayout, empty: EmptyState | None = None) -> None:
        layout.setContentsMargins(16, 12, 16, 12)
        self._stack.addWidget(holder(layout))
        text = "Drop a folder of photos on this window, or choose one."
        action = button("Import a folder…", self.workspace.wants_import.emit, "folder-plus-outline", primary=True)
        shown = empty or EmptyState("image-multiple-outline", "No photos yet", text, action)
        self._stack.addWidget(shown)

        def follow_import() -> None:
            importing = self.workspace.jobs.has(Job.IMPORT)
            shown.heading.set("Importing…" if importing else "No photos yet")
            shown.text.set("The first faces appear in a moment." if importing else text)
            action.setVisible(not importing)

        if empty is None:
            self.workspace.jobs.changed.connect(follow_import)
            follow_import()

    def show_empty(self, empty: bool) -> None:
        self._stack.setCurrentIndex(int(empty))

    def invalidate(self) -> None:
        self._stale = not self.isVisible()
        if not self._stale:
            self.refresh()

    def showEvent(self, event: QShowEvent) -> None:
        if not self._built:
            self._built = True
            self.build()
            follow_layout(self)
        if self._stale:
            self._stale = False
            self.refresh()

    def build(self) -> None:
        """Make the parts that are too slow to make before the page is first shown."""

    def refresh(self) -> None:
        """Read again what the page shows."""
