"""The table of a comparison: each person beside their best candidate."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPoint, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QContextMenuEvent, QKeyEvent, QPainter
from PySide6.QtWidgets import QHeaderView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from faceapp.case.browsing import file_name
from faceapp.case.compare import words
from faceapp.case.compare.leads import Lead
from faceapp.case.review.outcomes import WORDS
from faceapp.core.wording import counted, printable
from faceapp.gui.look.images import paint_thumbnail
from faceapp.gui.look.privacy import privacy
from faceapp.gui.look.theme import colours
from faceapp.gui.widgets.basics import tooltip
from faceapp.gui.widgets.tile_grid import ROOT, AnyIndex, paint_band, paint_line
from faceapp.gui.work.requests import Actions, Browse, Menu
from faceapp.gui.work.workspace import Workspace
from faceapp.records.bands import Band
from faceapp.records.verdicts import Outcome

_WIDTHS = {"Sought": 280, "Best candidate": 240, "Band": 110, "Pictures": 100, "Where": 220, "Review": 140}
SOUGHT, CANDIDATE, BAND, PICTURES, WHERE, REVIEW = range(len(_WIDTHS))
_ROW_HEIGHT = 92


def face_in(lead: Lead, column: int) -> int | None:
    if column == SOUGHT:
        return lead.subject.portrait
    return lead.best.face_id if column == CANDIDATE and lead.best else None


def lines_in(lead: Lead, column: int) -> tuple[str, str]:
    """The second is a minor one."""
    subject = lead.subject
    best = lead.best
    is_lead = lead.band != Band.WEAK
    if column == SOUGHT:
        if not subject.faces:
            return "Erased", ""
        about = file_name(subject.path) if subject.name and subject.path else ""
        more = counted(len(subject.faces), "face") if len(subject.faces) > 1 else privacy.text(about)
        return privacy.text(lead.title), more if subject.name else ", ".join(filter(None, ["Unnamed", more]))
    if column == BAND:
        return words.state(lead), ""
    if column == REVIEW:
        return "" if lead.outcome == Outcome.NO_LEAD else WORDS[lead.outcome], ""
    if best is None:
        return "", ""
    if column == CANDIDATE:
        note = "Their own picture" if best.is_probe_picture else "" if is_lead else "Only the nearest face"
        return privacy.text(best.person or "") or "Unnamed", note
    if column == PICTURES:
        lesser = f"+{lead.lesser_pictures:,} possible" * bool(lead.lesser_pictures)
        return f"{lead.pictures:,}" if is_lead else "", words.novelty(lead) or lesser
    return (words.galleries(lead, privacy.text), privacy.text(words.where(lead))) if is_lead else ("", "")


class _Leads(QAbstractTableModel):
    def __init__(self, table: QTableView) -> None:
        super().__init__(table)
        self.leads: list[Lead] = []

    def rowCount(self, parent: AnyIndex = ROOT) -> int:
        return len(self.leads)

    def columnCount(self, parent: AnyIndex = ROOT) -> int:
        return len(_WIDTHS)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        wanted = orientation == Qt.Orientation.Horizontal and role == Qt.ItemDataRole.DisplayRole
        return list(_WIDTHS)[section] if wanted else None

    def data(self, index: AnyIndex, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role not in (Qt.ItemDataRole.AccessibleTextRole, Qt.ItemDataRole.ToolTipRole):
            return None
        lead = self.leads[index.row()]
        lines = list(filter(None, lines_in(lead, index.column())))
        if index.column() == WHERE and lead.found and lead.best:
            lines[1:] = [privacy.text(printable(lead.best.path))]
        return tooltip("\n".join(lines)) if role == Qt.ItemDataRole.ToolTipRole else "\n".join(lines)


class _Cells(QStyledItemDelegate):
    def __init__(self, table: "LeadTable") -> None:
        super().__init__(table)
        self._table = table

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: AnyIndex) -> None:
        lead = self._table.leads[index.row()]
        theme = colours()
        cell = QRectF(option.rect)
        painter.save()
        painter.fillRect(cell, QColor(theme.tint if option.state & QStyle.StateFlag.State_Selected else theme.panel))
        painter.fillRect(QRectF(cell.x(), cell.bottom() - 1, cell.width(), 1), QColor(theme.line))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        room = cell.adjusted(8, 5, -6, -6)
        is_faint = index.column() == CANDIDATE and lead.band == Band.WEAK
        if face_id := face_in(lead, index.column()):
            square = QRectF(room.x(), room.y(), room.height(), room.height())
            tile = self._table.workspace.face_thumbnails.get(face_id)
            painter.setOpacity(0.45 if is_faint else 1)  # A stranger must not look like a match at a glance.
            if tile and tile.image:
                paint_thumbnail(painter, square, tile.image)
            painter.setOpacity(1)
            if option.state & QStyle.StateFlag.State_HasFocus:
                painter.setPen(QColor(theme.accent))
                painter.drawRoundedRect(square.adjusted(-2, -2, 2, 2), 7, 7)
            room.setLeft(square.right() + 10)
        first, second = lines_in(lead, index.column())
        height = painter.fontMetrics().height() + 3
        line = QRectF(room.x(), room.center().y() - (height if second else height / 2), room.width(), height)
        if index.column() == BAND:
            paint_band(painter, line.x(), line.center().y(), lead.band, first)
        else:
            paint_line(painter, line, first, theme.muted if is_faint else theme.text)
            paint_line(
                painter, line.translated(0, height), second, theme.accent if index.column() == PICTURES else theme.muted
            )
        painter.restore()


class LeadTable(QTableView):
    reviewed = Signal(object)
    """A row's candidates are asked for."""

    def __init__(self, workspace: Workspace, own_actions: Callable[[Lead], Actions]) -> None:
        super().__init__()
        self.setAccessibleName("Leads")
        self.workspace = workspace
        self._own_actions = own_actions
        self._model = _Leads(self)
        self.setModel(self._model)
        self.setItemDelegate(_Cells(self))
        self.verticalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setDefaultSectionSize(_ROW_HEIGHT)
        header = self.horizontalHeader()
        header.setHighlightSections(False)
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        for section, width in enumerate(_WIDTHS.values()):
            self.setColumnWidth(section, width)
        header.setSectionResizeMode(WHERE, QHeaderView.ResizeMode.Stretch)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.doubleClicked.connect(self._open)
        workspace.face_thumbnails.arrived.connect(self._repaint)

    @property
    def leads(self) -> list[Lead]:
        return self._model.leads

    def show_leads(self, leads: list[Lead]) -> None:
        """The same people keep their places, so that a verdict or a name does not scroll the table."""
        if [lead.subject.search_id for lead in leads] == [lead.subject.search_id for lead in self.leads]:
            self._model.leads = leads
            self._repaint()
            return
        self._model.beginResetModel()
        self._model.leads = leads
        self._model.endResetModel()
        self.verticalScrollBar().setSingleStep(30)

    def _repaint(self) -> None:
        self.viewport().update()

    def _browse(self, index: QModelIndex) -> Browse | None:
        """A candidate's next and previous are the person's other leads."""
        lead = self.leads[index.row()]
        if not (face_id := face_in(lead, index.column())):
            return None
        others = lead.subject.faces if index.column() == SOUGHT else [each.face_id for each in lead.found]
        return Browse(self, list(dict.fromkeys([face_id, *others])))

    def _open(self, index: QModelIndex) -> None:
        if browse := self._browse(index):
            self.workspace.wants_source.emit(browse)
        else:
            self.reviewed.emit(self.leads[index.row()])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.currentIndex().isValid():
            self.reviewed.emit(self.leads[self.currentIndex().row()])
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_mouse = event.reason() == QContextMenuEvent.Reason.Mouse
        index = self.indexAt(event.pos()) if by_mouse else self.currentIndex()
        if index.isValid() and (browse := self._browse(index.siblingAtColumn(min(index.column(), CANDIDATE)))):
            at: QPoint = event.globalPos() if by_mouse else self.viewport().mapToGlobal(self.visualRect(index).center())
            actions = self._own_actions(self.leads[index.row()])
            self.workspace.wants_menu.emit(Menu(browse, [int(browse.ids[0])], at, actions))
