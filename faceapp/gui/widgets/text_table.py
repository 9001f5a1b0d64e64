"""A read-only table of plain text."""

from collections.abc import Collection, Sequence
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QItemSelectionModel, Qt
from PySide6.QtWidgets import QTableView

from faceapp.gui.look.privacy import privacy
from faceapp.gui.widgets.basics import tooltip
from faceapp.gui.widgets.tile_grid import ROOT, AnyIndex


class _Rows(QAbstractTableModel):
    def __init__(self, table: QTableView, headings: Sequence[str], private: Collection[str]) -> None:
        super().__init__(table)
        self.rows: Sequence[Sequence[str]] = []
        self._headings = headings
        self._private = private

    def rowCount(self, parent: AnyIndex = ROOT) -> int:
        return len(self.rows)

    def columnCount(self, parent: AnyIndex = ROOT) -> int:
        return len(self._headings)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        wanted = orientation == Qt.Orientation.Horizontal and role == Qt.ItemDataRole.DisplayRole
        return self._headings[section] if wanted else None

    def data(self, index: AnyIndex, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role not in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole):
            return None
        text = self.rows[index.row()][index.column()]
        text = privacy.text(text) if self._headings[index.column()] in self._private else text
        return text if role == Qt.ItemDataRole.DisplayRole else tooltip(text)


class TextTable(QTableView):
    def __init__(self, name: str, widths: dict[str, int], private: Collection[str] = ()) -> None:
        """`widths` gives the columns by heading; the last one takes what is left."""
        super().__init__()
        self.setAccessibleName(name)
        self._rows = _Rows(self, list(widths), private)
        self.setModel(self._rows)
        self.verticalHeader().hide()
        self.horizontalHeader().setStretchLastSection(True)
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setAlternatingRowColors(True)
        for section, width in enumerate(widths.values()):
            self.setColumnWidth(section, width)

    @property
    def rows(self) -> Sequence[Sequence[str]]:
        return self._rows.rows

    def select_rows(self, places: Sequence[int]) -> None:
        flags = QItemSelectionModel.SelectionFlag.Select | QItemSelectionModel.SelectionFlag.Rows
        for place in places:
            self.selectionModel().select(self._rows.index(place, 0), flags)

    def show_rows(self, rows: Sequence[Sequence[str]]) -> None:
        if rows != self._rows.rows:
            self._rows.beginResetModel()
            self._rows.rows = rows
            self._rows.endResetModel()
