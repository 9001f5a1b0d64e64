"""The Activity page: the audit log, and the files that gave no photo."""

from PySide6.QtWidgets import QTabWidget

from faceapp.case import browsing
from faceapp.case.reviewing import LEVELS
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
        columns = {"No.": 55, "When": 140, "Who": 110, "What": 170, "Version, models": 130, "Details": 0}
        self.log = TextTable("Log", columns, private=["Who"])
        self.failed = TextTable("Files that failed", {"File": 560, "Reason": 0}, private=["File"])
        self.others = TextTable("Other files", {"File": 0}, private=["File"])
        self.tabs, self.note = QTabWidget(), Label(role="muted", wrap=True)
        for table in (self.log, self.failed, self.others):
            self.tabs.addTab(table, table.accessibleName())
        self.tabs.currentChanged.connect(self._explain)
        self.set_content(column(self.tabs, self.note, grow=self.tabs))

    def refresh(self) -> None:
        case, status = self.workspace.case, self.workspace.status
        self.show_empty(not status.pack)
        self.tabs.setTabText(1, f"Files that failed ({status.failed:,})")
        self.tabs.setTabText(2, f"Other files ({status.not_pictures:,})")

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
            "These are no pictures. Those inside documents and archives are not read: extract them first.",
        )[tab]
        cut = len((self.log, self.failed, self.others)[tab].rows) == _MOST_ROWS
        self.note.set(note + (f" Only {_MOST_ROWS:,} rows are shown." if cut else ""))


def _log_row(event: Event) -> tuple[str, ...]:
    details = dict(event.details)
    version, pack = details.pop("version", ""), str((details.pop("models", None) or {}).get("pack", ""))
    if "level" in details:
        details["level"] = LEVELS.get(details["level"], details["level"])
    # An import counts a dozen things, most of which did not happen.
    shown = {key: value for key, value in details.items() if value or not event.action.startswith("import")}
    words = "; ".join(f"{key.replace('_', ' ')}: {_in_words(value)[:80]}" for key, value in shown.items())
    return str(event.id), local_time(event.at), event.user, event.action.capitalize(), f"{version} {pack[:8]}", words


def _in_words(value: object) -> str:
    if isinstance(value, list):
        return ", ".join(map(str, value)) or "none"
    return "yes" if value is True else "no" if value is False else "none" if value is None else str(value)
