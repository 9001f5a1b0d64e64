"""The audit log as sentences, with its filters."""

from datetime import date, timedelta
from pathlib import Path

from PySide6.QtCore import QModelIndex, QSignalBlocker
from PySide6.QtWidgets import QWidget

from faceapp.case.activity.reading import Deed, DeedFilter, Topic
from faceapp.core.wording import counted
from faceapp.gui.dialogs.form import choose_target, show_text
from faceapp.gui.look.privacy import privacy
from faceapp.gui.widgets.basics import Label, PrivateField, button, choice, column, local_time, row
from faceapp.gui.widgets.text_table import TextTable
from faceapp.gui.work.workspace import Workspace
from faceapp.reports.activity_table import FORMATS, export_activity

_DAYS_BACK: dict[str, object] = {"Any day": None, "Today": 0, "Last 7 days": 6, "Last 30 days": 29}


class LogView(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._queue = workspace.queue()
        self._every: list[Deed] = []
        self._shown: list[Deed] = []
        self.words = PrivateField("Find", placeholder="Find a name, a file or any word")
        self.topic = choice("Topic", {"Every topic": None, **{each.capitalize(): each.value for each in Topic}})
        self.user = choice("Who")
        self.days = choice("When", _DAYS_BACK)
        self.count = Label(role="muted")
        export = button("Export…", self._export, "file-export-outline", "Save the entries that are shown")
        columns = {"No.": 55, "When": 130, "Who": 130, "Topic": 120, "What happened": 0}
        self.table = TextTable("Log", columns, private=["Who", "What happened"])
        self.table.setWordWrap(True)
        self.table.verticalHeader().setDefaultSectionSize(2 * self.fontMetrics().lineSpacing() + 10)
        filters = row(self.words, self.topic, self.user, self.days, self.count, export, grow=self.words, spacing=6)
        self.setLayout(column(filters, self.table, grow=self.table, spacing=6, margin=6))
        self.words.textChanged.connect(self._filter)
        for box in (self.topic, self.user, self.days):
            box.currentIndexChanged.connect(self._filter)
        self.table.activated.connect(self._show_entry)
        privacy.toggled.connect(self._list_users)
        workspace.erased.connect(self._forget)

    def show_deeds(self, deeds: list[Deed]) -> None:
        self._every = deeds
        self._list_users()
        self._filter()

    def _forget(self) -> None:
        self.table.show_rows([])
        self.words.clear()
        self.show_deeds([])

    def _list_users(self) -> None:
        chosen = self.user.currentData()
        with QSignalBlocker(self.user):
            self.user.clear()
            self.user.addItem("Anyone", None)
            for name in sorted({str(each.event.user) for each in self._every}):
                self.user.addItem(privacy.text(name), name)
            self.user.setCurrentIndex(max(self.user.findData(chosen), 0))

    def _wanted(self) -> DeedFilter:
        back = self.days.currentData()
        topic = self.topic.currentData()
        since = None if back is None else date.today() - timedelta(back)
        return DeedFilter(self.words.text(), topic and Topic(topic), self.user.currentData(), since)

    def _filter(self) -> None:
        wanted = self._wanted()
        every = self._every

        def work() -> tuple[list[Deed], list[tuple[str, ...]]]:
            shown = list(filter(wanted.passes, every))
            return shown, [
                (str(each.event.id), local_time(each.event.at), each.event.user, each.topic.capitalize(), each.sentence)
                for each in shown
            ]

        def show(found: tuple[list[Deed], list[tuple[str, ...]]]) -> None:
            self._shown, rows = found
            self.table.show_rows(rows)
            self.count.set(f"{len(rows):,} of {len(every):,}")

        self._queue.ask(work, show)

    def _export(self) -> None:
        workspace = self._workspace
        wanted = self._wanted()

        def save(path: Path) -> None:
            workspace.edit(
                lambda case: export_activity(case, wanted, path),
                lambda count: workspace.said.emit(f"Saved {counted(count, 'entry', 'entries')}."),
            )

        choose_target(self, "Export the log", workspace.case.folder.parent / "activity", FORMATS, save)

    def _show_entry(self, index: QModelIndex) -> None:
        deed = self._shown[index.row()]
        event = deed.event
        facts = {"when": event.at, "who": event.user, "what": event.action, **event.details, "hash": event.hash}
        lines = (f"{key.replace('_', ' ').capitalize()}: {_in_words(value)}" for key, value in facts.items())
        show_text(self, f"Log entry {event.id}", "\n".join([deed.sentence, "", "As it is stored:", *lines]))


def _in_words(value: object) -> str:
    if isinstance(value, dict):
        return "; ".join(f"{key} {item}" for key, item in value.items())
    if isinstance(value, list):
        return ", ".join(map(str, value)) or "none"
    return "yes" if value is True else "no" if value is False else "none" if value is None else str(value)
