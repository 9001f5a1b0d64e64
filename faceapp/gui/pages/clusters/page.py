"""The Clusters page: how the case's faces fall into kinds."""

from PySide6.QtWidgets import QStackedWidget, QTabWidget

from faceapp.case.training.exploring import HIERARCHY
from faceapp.case.training.forecast import Forecast, forecast
from faceapp.case.training.outcome import gain_of
from faceapp.gui.pages.clusters.browser import Browser
from faceapp.gui.widgets.basics import EmptyState, Label, button, column, holder, row
from faceapp.gui.widgets.page import Page
from faceapp.gui.work.jobs import Job
from faceapp.gui.work.workspace import Workspace, window_options
from faceapp.records.searches import Pair, Search

_PURPOSE = "Sort everyone into kinds of face, so that you can browse for someone by their looks. No names are needed."


class ClustersPage(Page):
    title = "Clusters"
    icon = "file-tree-outline"

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._queue = workspace.queue()
        self._search: Search | None = None
        workspace.searched.connect(self._remember)

    def build(self) -> None:
        from faceapp.gui.pages.clusters.advanced import Advanced  # Its plots load slowly.

        self.start = button("Sort the faces", self._train, "file-tree-outline", primary=True)
        self.again = button("Sort again", self._train, "refresh")
        self.offer = EmptyState("file-tree-outline", "Browse by looks", _PURPOSE, self.start)
        self.gain = Label(role="muted", wrap=True)
        self.browser = Browser(self.workspace)
        self.advanced = Advanced(self.workspace)
        self._kinds = QStackedWidget()
        self._kinds.addWidget(self.offer)
        sorted_out = column(row(self.gain, self.again, grow=self.gain), self.browser, grow=self.browser, spacing=4)
        self._kinds.addWidget(holder(sorted_out))
        self.tabs = QTabWidget()
        self.tabs.addTab(self._kinds, "Browse by looks")
        self.tabs.addTab(self.advanced, "Advanced")
        self.tabs.currentChanged.connect(self.invalidate)
        self.workspace.jobs.changed.connect(self._on_jobs)
        self.set_content(column(self.tabs))
        self._on_jobs()

    def refresh(self) -> None:
        workspace = self.workspace
        record = workspace.status.indexes.get(HIERARCHY)
        self.show_empty(workspace.status.photos == 0)
        self._kinds.setCurrentIndex(int(record is not None))
        if self.tabs.currentWidget() is self.advanced:
            self.advanced.refresh(self._search)
        elif record:
            self.gain.set(f"Each row divides people further, roughly by their looks. {gain_of(record.report)}")
            self.browser.refresh()
        if workspace.status.photos:
            self._queue.ask(lambda: forecast(workspace.case), self._show_forecast)

    def _show_forecast(self, expected: Forecast) -> None:
        words = expected.in_words("embedding")
        self.offer.text.set(f"{_PURPOSE}\n\n{words}")
        self.again.setToolTip(words)
        self.advanced.training.show_forecast(expected)

    def _train(self) -> None:
        self.advanced.training.forget_losses()
        self.workspace.train(HIERARCHY, window_options(HIERARCHY))

    def _on_jobs(self) -> None:
        is_training = self.workspace.jobs.has(Job.TRAIN)
        self.offer.heading.set("Sorting…" if is_training else "Browse by looks")
        for action in (self.start, self.again):
            action.setEnabled(not is_training and not self.workspace.case.read_only)

    def _remember(self, pairs: list[Pair]) -> None:
        self._search = pairs[0].search if pairs else None
        self.invalidate()
