"""The frame that dialogs share, and plain messages."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFileDialog, QLayout, QMessageBox, QPlainTextEdit, QWidget

from faceapp.core.error_log import explain
from faceapp.core.wording import printable
from faceapp.gui.look.privacy import privacy
from faceapp.gui.look.tab_order import follow_layout, tab_stops
from faceapp.gui.widgets.basics import Label, Part, button, column, row


class FormDialog(QDialog):
    def __init__(self, parent: QWidget, title: str, verb: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.confirm = self._buttons.addButton(verb, QDialogButtonBox.ButtonRole.AcceptRole)
        self.confirm.setProperty("primary", True)
        self.confirm.setDefault(True)
        self._buttons.accepted.connect(self._try_accept)
        self._buttons.rejected.connect(self.reject)
        self.complaint = Label(role="caution", wrap=True)
        self.complaint.hide()

    def fill(self, *parts: Part) -> None:
        heading = Label(self.windowTitle(), "title")
        heading.setMinimumWidth(460)
        layout = column(heading, *parts, self.complaint, self._buttons, spacing=10, margin=20)
        layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        self.setLayout(layout)
        follow_layout(self)
        next(tab_stops(self)).setFocus()

    def prefer_cancel(self) -> None:
        """For what cannot be undone: Enter and Space then cancel."""
        cancel = self._buttons.button(QDialogButtonBox.StandardButton.Cancel)
        cancel.setDefault(True)
        cancel.setFocus()

    def objection(self) -> str:
        """What the user has to put right before the dialog closes."""
        return ""

    def _try_accept(self) -> None:
        objection = self.objection()
        self.complaint.show_if_any(objection)
        if not objection:
            self.accept()


def tell(parent: QWidget, title: str, text: str, details: str = "", warning: bool = False) -> QMessageBox:
    box = QMessageBox(QMessageBox.Icon.Warning if warning else QMessageBox.Icon.Information, title, "", parent=parent)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    box.setStandardButtons(QMessageBox.StandardButton.Ok)
    if details:
        box.setDetailedText(privacy.text(details))
    box.open()
    return box


def show_text(parent: QWidget, title: str, text: str, private: bool = True) -> None:
    dialog = QDialog(parent)
    dialog.setWindowTitle(title)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    body = QPlainTextEdit(privacy.text(text) if private else text, readOnly=True)
    body.setAccessibleName(title)
    body.setTabStopDistance(150)
    body.setTabChangesFocus(True)
    dialog.setLayout(column(body, row(None, button("Close", dialog.accept)), margin=16))
    dialog.resize(760, 480)
    dialog.open()


def ask(parent: QWidget, title: str, text: str, verb: str, then: Callable[[], object]) -> FormDialog:
    dialog = FormDialog(parent, title, verb)
    dialog.fill(Label(text, wrap=True))
    dialog.accepted.connect(then)
    dialog.open()
    return dialog


def show_error(parent: QWidget, error: BaseException) -> None:
    text = explain(error)
    if privacy.hidden:  # Any message can hold a path or a name.
        tell(parent, "faceapp", "Something went wrong. The details may show names.", warning=True).setDetailedText(
            printable(text)
        )
        return
    # One failure can reach several pages at once.
    if all(box.text() != printable(text) or not box.isVisible() for box in parent.findChildren(QMessageBox)):
        tell(parent, "faceapp", printable(text), warning=True)


def _file_dialog(
    parent: QWidget, title: str, mode: QFileDialog.FileMode, then: Callable[[list[Path]], object]
) -> QFileDialog:
    dialog = QFileDialog(parent, title)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setFileMode(mode)
    dialog.filesSelected.connect(lambda names: then([Path(name) for name in names]))
    return dialog


def choose_folder(parent: QWidget, title: str, then: Callable[[Path], object]) -> None:
    dialog = _file_dialog(parent, title, QFileDialog.FileMode.Directory, lambda paths: then(paths[0]))
    dialog.setOption(QFileDialog.Option.ShowDirsOnly)
    dialog.open()


def choose_files(parent: QWidget, title: str, then: Callable[[list[Path]], object]) -> None:
    _file_dialog(parent, title, QFileDialog.FileMode.ExistingFiles, then).open()


def choose_file(parent: QWidget, title: str, then: Callable[[Path], object], kinds: Sequence[str] = ()) -> None:
    """Each of `kinds` is a filter, such as "Text (*.txt)"."""
    dialog = _file_dialog(parent, title, QFileDialog.FileMode.ExistingFile, lambda paths: then(paths[0]))
    dialog.setNameFilters([*kinds, "All files (*)"])
    dialog.open()


def choose_target(
    parent: QWidget, title: str, suggested: Path, kinds: dict[str, str], then: Callable[[Path], object]
) -> None:
    """`kinds` names each suffix that can be written."""
    dialog = _file_dialog(parent, title, QFileDialog.FileMode.AnyFile, lambda paths: then(paths[0]))
    filters = {f"{name} (*.{suffix})": suffix for suffix, name in kinds.items()}
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setNameFilters(list(filters))
    dialog.setDefaultSuffix(next(iter(kinds)))
    dialog.filterSelected.connect(lambda chosen: dialog.setDefaultSuffix(filters[chosen]))
    dialog.selectFile(str(suggested))
    dialog.open()
