"""The Activity page: the audit log, and the files that gave no photo."""

from PySide6.QtWidgets import QTabWidget

from faceapp.case import browsing
from faceapp.catalog.audit import Event
from faceapp.core.files import printable
from faceapp.gui.pages.page import Page
from faceapp.gui.widgets.basics import Label, column, local_time
from faceapp.gui.widgets.text_table import TextTable
from faceapp.gui.workspace import Workspace

_MOST_ROWS = 20_000
Rows = list[tuple[str, ...]]


class ActivityPage(Page):
    title = "Activity"
    icon = "history"

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._lane = workspace.lane()
        self.log = TextTable("Log", {"No.": 55, "When": 140, "Who": 110, "What": 140, "Details": 0}, private=["Who"])
        self.failed = TextTable("Files that failed", {"File": 560, "Reason": 0}, private=["File"])
        self.others = TextTable("Files that are no pictures", {"File": 0}, private=["File"])
        self.tabs, self.note = QTabWidget(), Label(role="muted", wrap=True)
        for table in (self.log, self.failed, self.others):
            self.tabs.addTab(table, table.accessibleName())
        self.tabs.currentChanged.connect(self._explain)
        self.set_content(column(self.tabs, self.note, grow=self.tabs))

    def refresh(self) -> None:
        case, status = self.workspace.case, self.workspace.status
        self.show_empty(not status.pack)
        self.tabs.setTabText(1, f"Files that failed ({status.failed:,})")
        self.tabs.setTabText(2, f"Files that are no pictures ({status.not_pictures:,})")

        def work() -> tuple[Rows, Rows, Rows]:
            return (
                [_log_row(event) for event in browsing.log_entries(case, _MOST_ROWS)],
                [
                    (printable(file.path), file.reason)
                    for file in browsing.skipped_files(case, True, _MOST_ROWS) + browsing.partly_read(case)
                ],
                [(printable(file.path),) for file in browsing.skipped_files(case, False, _MOST_ROWS)],
            )

        self._lane.ask(work, self._show)

    def _show(self, tables: tuple[Rows, Rows, Rows]) -> None:
        for table, rows in zip((self.log, self.failed, self.others), tables, strict=True):
            table.show_rows(rows)
        self._explain()

    def _explain(self) -> None:
        tab = self.tabs.currentIndex()
        note = (
            "Each entry is chained to the one before. Case > Check verifies the chain.",
            "These files were not read, or only in part. Importing their folder again tries the unread ones again.",
            "Pictures inside documents and archives are not read: extract them first.",
        )[tab]
        cut = len((self.log, self.failed, self.others)[tab].rows) == _MOST_ROWS
        self.note.set(note + (f" Only {_MOST_ROWS:,} rows are shown." if cut else ""))


def _log_row(event: Event) -> tuple[str, ...]:
    shown = {key: value for key, value in event.details.items() if value and key not in ("models", "version")}
    details = ", ".join(f"{key.replace('_', ' ')} {str(value)[:80]}" for key, value in shown.items())
    return str(event.id), local_time(event.at), event.user, event.action.capitalize(), details
