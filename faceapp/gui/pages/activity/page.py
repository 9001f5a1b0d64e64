"""The Activity page: the audit log, and the files that the case has not seen."""

from PySide6.QtCore import QModelIndex
from PySide6.QtWidgets import QTabWidget

from faceapp.case import browsing
from faceapp.case.review.reviewing import LEVELS
from faceapp.core.wording import printable
from faceapp.gui.dialogs.form import show_text
from faceapp.gui.widgets.basics import Label, column, local_time
from faceapp.gui.widgets.page import Page
from faceapp.gui.widgets.text_table import TextTable
from faceapp.gui.work.workspace import Workspace
from faceapp.records.coverage import SkippedFile, Unread
from faceapp.records.log import IMPORT_ACTIONS, Event

_MOST_ROWS = 20_000
_MOST_IDS = 10
Rows = list[tuple[str, ...]]


class ActivityPage(Page):
    title = "Activity"
    icon = "history"

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._queue = workspace.queue()
        self._events: list[Event] = []
        columns = {"No.": 55, "When": 140, "Who": 110, "What": 170, "Version, models": 130, "Details": 0}
        self.log = TextTable("Log", columns, private=["Who"])
        files = {"File": 500, "Gallery": 130, "Reason": 0}
        private = ["File", "Gallery"]
        self.unseen = TextTable("Not seen", files, private)
        self.others = TextTable("Other files", files, private)
        self.tabs = QTabWidget()
        self.note = Label(role="muted", wrap=True)
        for table in (self.log, self.unseen, self.others):
            self.tabs.addTab(table, table.accessibleName())
        self.tabs.currentChanged.connect(self._explain)
        self.log.activated.connect(self._show_entry)
        self.set_content(column(self.tabs, self.note, grow=self.tabs))

    def refresh(self) -> None:
        case = self.workspace.case
        status = self.workspace.status
        self.show_empty(not status.pack)
        self.tabs.setTabText(1, f"Not seen ({status.unseen.files:,})")
        self.tabs.setTabText(2, f"Other files ({status.plain_files:,})")

        def work() -> tuple[list[Event], Rows, Rows, Rows]:
            events = browsing.log_entries(case, _MOST_ROWS)
            unseen = browsing.skipped_files(case, Unread.FAILED, _MOST_ROWS) + browsing.partly_read(case, _MOST_ROWS)
            for kind in (Unread.UNOPENED, Unread.WAITING):
                unseen += browsing.skipped_files(case, kind, _MOST_ROWS)
            plain = browsing.skipped_files(case, Unread.PLAIN, _MOST_ROWS)
            plain += browsing.skipped_files(case, Unread.SIDECAR, _MOST_ROWS - len(plain))
            gallery_of = {gallery.id: gallery.name for gallery in browsing.galleries(case)}

            def rows(files: list[SkippedFile]) -> Rows:
                return [(printable(file.path), gallery_of.get(file.gallery_id, ""), file.reason) for file in files]

            return events, [_log_row(event) for event in events], rows(unseen[:_MOST_ROWS]), rows(plain)

        self._queue.ask(work, lambda loaded: self._show(*loaded))

    def _show(self, events: list[Event], *tables: Rows) -> None:
        self._events = events
        for table, rows in zip((self.log, self.unseen, self.others), tables, strict=True):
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
        cut = len((self.log, self.unseen, self.others)[tab].rows) == _MOST_ROWS
        self.note.set(note + (f" Only {_MOST_ROWS:,} rows are shown." if cut else ""))

    def _show_entry(self, index: QModelIndex) -> None:
        event = self._events[index.row()]
        facts = {"when": event.at, "who": event.user, "what": event.action, **event.details, "hash": event.hash}
        lines = (f"{key.replace('_', ' ').capitalize()}: {_in_words(value)}" for key, value in facts.items())
        show_text(self, f"Log entry {event.id}", "\n".join(lines))


def _log_row(event: Event) -> tuple[str, ...]:
    details = {key: value for key, value in event.details.items() if key != "seal"}
    version = details.pop("version", "")
    pack = str((details.pop("models", None) or {}).get("pack", ""))
    if "level" in details:
        details["level"] = LEVELS.get(details["level"], details["level"])
    # An import counts a dozen things, most of which did not happen.
    shown = {key: value for key, value in details.items() if value or event.action not in IMPORT_ACTIONS}
    words = "; ".join(f"{key.replace('_', ' ')}: {_in_words(value, _MOST_IDS)}" for key, value in shown.items())
    return str(event.id), local_time(event.at), event.user, event.action.capitalize(), f"{version} {pack[:8]}", words


def _in_words(value: object, most: int | None = None) -> str:
    if isinstance(value, dict):
        return "; ".join(f"{key} {item}" for key, item in value.items())
    if isinstance(value, list):
        more = len(value) - len(value[:most])
        return (", ".join(map(str, value[:most])) or "none") + (f" and {more:,} more" if more else "")
    return "yes" if value is True else "no" if value is False else "none" if value is None else str(value)
