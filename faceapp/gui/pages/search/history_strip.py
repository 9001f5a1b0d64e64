"""Past searches, newest first."""

from typing import Any

from PySide6.QtCore import QAbstractListModel, QModelIndex, QSize, Qt, Signal
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import QListView

from faceapp.case.review.outcomes import Concluded
from faceapp.gui.look.images import image_of_jpeg
from faceapp.gui.look.privacy import privacy
from faceapp.gui.look.theme import icon
from faceapp.gui.widgets.basics import local_time, tooltip
from faceapp.gui.widgets.tile_grid import ROOT, AnyIndex


class _Searches(QAbstractListModel):
    def __init__(self, view: QListView) -> None:
        super().__init__(view)
        self.searches: list[Concluded] = []
        self._icons: dict[tuple[int, bool], QIcon] = {}

    def rowCount(self, parent: AnyIndex = ROOT) -> int:
        return len(self.searches)

    def data(self, index: AnyIndex, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        past = self.searches[index.row()]
        search = past.search
        if role == Qt.ItemDataRole.DisplayRole:
            return f"{search.id}. {privacy.text(past.title)}\n{past.words}"
        if role == Qt.ItemDataRole.ToolTipRole:
            return tooltip(f"{privacy.text(past.title)}\nSearch {search.id}, {local_time(search.at)}. F2 names it.")
        if role == Qt.ItemDataRole.DecorationRole:
            if search.probe_jpeg is None:
                return icon("eraser")
            if (key := (search.id, privacy.hidden)) not in self._icons:
                pixmap = QPixmap.fromImage(privacy.image(image_of_jpeg(search.probe_jpeg)))
                self._icons[key] = QIcon(pixmap.scaled(88, 88, mode=Qt.TransformationMode.SmoothTransformation))
            return self._icons[key]
        return QSize(215, 50) if role == Qt.ItemDataRole.SizeHintRole else None


class HistoryStrip(QListView):
    chosen = Signal(int)
    renamed = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("tiles")
        self.setAccessibleName("Past searches")
        self.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self._model = _Searches(self)
        self.setModel(self._model)
        self.setFlow(QListView.Flow.LeftToRight)
        self.setIconSize(QSize(44, 44))
        self.setUniformItemSizes(True)
        self.setFixedHeight(64)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        renaming = self.addAction("Name this search…")
        renaming.setShortcut(Qt.Key.Key_F2)
        renaming.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        renaming.triggered.connect(self._rename)
        self.clicked.connect(self._choose)
        self.activated.connect(self._choose)

    def show_searches(self, searches: list[Concluded]) -> None:
        if searches != self._model.searches:
            self._model.beginResetModel()
            self._model.searches = searches
            self._model.endResetModel()

    def _choose(self, index: QModelIndex) -> None:
        self.chosen.emit(self._model.searches[index.row()].search.id)

    def _rename(self) -> None:
        if self.currentIndex().isValid():
            self.renamed.emit(self._model.searches[self.currentIndex().row()])
