"""The Activity page: the audit log, and the files that the case has not seen."""

from PySide6.QtWidgets import QTabWidget

from faceapp.case import browsing
from faceapp.case.activity.reading import Deed, deeds
from faceapp.core.wording import printable
from faceapp.gui.pages.activity.log_view import LogView
from faceapp.gui.widgets.basics import Label, column
from faceapp.gui.widgets.page import Page
from faceapp.gui.widgets.text_table import TextTable
from faceapp.gui.work.workspace import Workspace
from faceapp.records.coverage import SkippedFile, Unread

_MOST_ROWS = 20_000
Rows = list[tuple[str, ...]]


class ActivityPage(Page):
    title = "Activity"
    icon = "history"

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._queue = workspace.queue()
        self.log = LogView(workspace)
        files = {"File": 500, "Gallery": 130, "Reason": 0}
        private = ["File", "Gallery"]
        self.unseen = TextTable("Not seen", files, private)
        self.others = TextTable("Other files", files, private)
        self.tabs = QTabWidget()
        self.note = Label(role="muted", wrap=True)
        self.tabs.addTab(self.log, "Log")
        for table in (self.unseen, self.others):
            self.tabs.addTab(table, table.accessibleName())
        self.tabs.currentChanged.connect(self._explain)
        self.set_content(column(self.tabs, self.note, grow=self.tabs))

    def refresh(self) -> None:
        case = self.workspace.case
        status = self.workspace.status
        self.show_empty(not status.pack)
        self.tabs.setTabText(1, f"Not seen ({status.unseen.files:,})")
        self.tabs.setTabText(2, f"Other files ({status.plain_files:,})")

        def work() -> tuple[list[Deed], Rows, Rows]:
            unseen = browsing.skipped_files(case, Unread.FAILED, _MOST_ROWS) + browsing.partly_read(case, _MOST_ROWS)
            for kind in (Unread.UNOPENED, Unread.WAITING):
                unseen += browsing.skipped_files(case, kind, _MOST_ROWS)
            plain = browsing.skipped_files(case, Unread.PLAIN, _MOST_ROWS)
            plain += browsing.skipped_files(case, Unread.SIDECAR, _MOST_ROWS - len(plain))
            gallery_of = {gallery.id: gallery.name for gallery in browsing.galleries(case)}

            def rows(files: list[SkippedFile]) -> Rows:
                return [(printable(file.path), gallery_of.get(file.gallery_id, ""), file.reason) for file in files]

            return deeds(case), rows(unseen[:_MOST_ROWS]), rows(plain)

        self._queue.ask(work, lambda loaded: self._show(*loaded))

    def _show(self, done: list[Deed], *tables: Rows) -> None:
        self.log.show_deeds(done)
        for table, rows in zip((self.unseen, self.others), tables, strict=True):
            table.show_rows(rows)
        self._explain()

    def _explain(self) -> None:
        tab = self.tabs.currentIndex()
        note = (
            "Open an entry to read all of it. Each is chained to the one before, and Case > Check verifies the chain.",
            "Anyone in these files can be missed. Importing their folder again tries the unread ones again. "
            "What cannot be opened must first be unpacked or converted with another program.",
            "These hold no picture, as plain text, sound and sidecars do not.",
        )[tab]
        cut = tab and len((self.unseen, self.others)[tab - 1].rows) == _MOST_ROWS
        self.note.set(note + (f" Only {_MOST_ROWS:,} rows are shown." if cut else ""))
