"""Choosing how a search ranks, with what each method's accuracy is and an offer to train one that is not ready."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from faceapp.case.search.accuracy import accuracy_in_words
from faceapp.gui.widgets.basics import Label, button, choice, holder, row, tooltip
from faceapp.gui.work.jobs import Job
from faceapp.gui.work.workspace import Workspace, window_options
from faceapp.methods import METHODS


class MethodChooser(QWidget):
    """`note` is placed by the page, beside it."""

    changed = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.box = choice("How faces are compared", {entry.title: name for name, entry in METHODS.items()})
        self.words = Label(role="muted", wrap=True)
        self.words.setMinimumHeight(2 * self.fontMetrics().height())
        self.train = button(
            "Train it now", lambda: workspace.train(self.name, window_options(self.name)), "school-outline"
        )
        self.note = holder(row(self.words, self.train, grow=self.words))
        self.setLayout(row(self.box))
        self._state = (self.name, self.ready)
        self.box.currentIndexChanged.connect(self._update)
        workspace.changed.connect(self._update)
        workspace.jobs.changed.connect(self._update)
        self._update()

    @property
    def name(self) -> str:
        return str(self.box.currentData())

    @property
    def ready(self) -> bool:
        return not METHODS[self.name].needs_training or self.name in self._workspace.status.indexes

    def _update(self) -> None:
        status = self._workspace.status
        for position, name in enumerate(METHODS):
            self.box.setItemData(position, tooltip(accuracy_in_words(name, status)), Qt.ItemDataRole.ToolTipRole)
        self.words.set(accuracy_in_words(self.name, status))
        self.train.setVisible(not self.ready)
        self.train.setEnabled(not self._workspace.jobs.has(Job.TRAIN))
        if self._state != (self.name, self.ready):
            self._state = (self.name, self.ready)
            self.changed.emit()
