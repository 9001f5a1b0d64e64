"""Choosing photos by gallery and by date."""

from datetime import date

from PySide6.QtCore import QDate, QSignalBlocker, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QDateEdit, QMenu, QWidget, QWidgetAction

from faceapp.gui.look.privacy import privacy
from faceapp.gui.widgets.basics import Label, button, choice, column, holder, row
from faceapp.gui.work.workspace import Workspace
from faceapp.records.photos import PhotoFilter


class _DateLimit(QWidget):
    def __init__(self, title: str, start: QDate) -> None:
        super().__init__()
        self.used = QCheckBox(title)
        self.day = QDateEdit(start)
        self.day.setAccessibleName(title)
        self.day.setDisplayFormat("yyyy-MM-dd")
        self.day.setCalendarPopup(True)
        self.day.dateChanged.connect(lambda: self.used.setChecked(True))
        self.setLayout(row(self.used, self.day, grow=self.used))

    def value(self) -> date | None:
        day = self.day.date()
        return date(day.year(), day.month(), day.day()) if self.used.isChecked() else None


class FilterBar(QWidget):
    changed = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._listed: object = None
        self._applied = PhotoFilter()
        self.gallery = choice("Gallery")
        self.gallery.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.gallery.setMinimumContentsLength(10)
        self.first = _DateLimit("Taken from", QDate.currentDate().addYears(-1))
        self.last = _DateLimit("Taken until", QDate.currentDate())
        self._dates = button("Any date", lambda: None, "calendar-range", "Filter by the day a photo was taken")
        self.date_menu = QMenu(self._dates)
        form = QWidgetAction(self.date_menu)
        note = Label("Photos with no date are left out.", "muted")
        apply = button("Apply", self.date_menu.close)
        form.setDefaultWidget(holder(column(self.first, self.last, note, apply, margin=12)))
        self.date_menu.addAction(form)
        self._dates.setMenu(self.date_menu)
        self.setLayout(row(self.gallery, self._dates))
        self._list_galleries()
        self.gallery.currentIndexChanged.connect(self._apply)
        self.date_menu.aboutToHide.connect(self._apply)
        workspace.changed.connect(self._list_galleries)
        privacy.toggled.connect(self._list_galleries)

    def value(self) -> PhotoFilter:
        gallery = self.gallery.currentData()
        return PhotoFilter((gallery,) if gallery else (), self.first.value(), self.last.value())

    def reset(self, gallery_id: int | None = None) -> None:
        for limit in (self.first, self.last):
            limit.used.setChecked(False)
        self.gallery.setCurrentIndex(max(self.gallery.findData(gallery_id), 0))
        self._apply()

    def _apply(self) -> None:
        where = self.value()
        dated = where.taken_from or where.taken_until
        self._dates.setText("Some dates" if dated else "Any date")
        if where != self._applied:
            self._applied = where
            self.changed.emit()

    def _list_galleries(self) -> None:
        galleries = self._workspace.status.galleries
        if self._listed == (galleries, privacy.hidden):
            return
        self._listed = (galleries, privacy.hidden)
        chosen = self.gallery.currentData()
        with QSignalBlocker(self.gallery):
            self.gallery.clear()
            self.gallery.addItem("All galleries")
            for gallery in galleries:
                self.gallery.addItem(privacy.text(gallery.name), gallery.id)
            self.gallery.setCurrentIndex(max(self.gallery.findData(chosen), 0))
        self._apply()
