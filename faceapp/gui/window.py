"""The main window: opens and closes cases, and takes what is dropped on it."""

import gc
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QByteArray, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDragMoveEvent, QDropEvent
from PySide6.QtWidgets import QMainWindow

from faceapp.case import browsing
from faceapp.case.browsing import Status
from faceapp.case.case import Case, is_case
from faceapp.core.wording import counted, printable
from faceapp.gui.case_view import CaseView
from faceapp.gui.dialogs.attachments import take_attachments
from faceapp.gui.dialogs.form import ask, choose_folder, show_error, tell
from faceapp.gui.dialogs.new_case import NewCaseDialog
from faceapp.gui.drops import has_attachments, is_usable, local_paths
from faceapp.gui.look.privacy import privacy
from faceapp.gui.menus import Menus
from faceapp.gui.preferences import Preferences
from faceapp.gui.welcome import Welcome
from faceapp.gui.widgets.basics import Label, button
from faceapp.gui.widgets.job_bar import JobBar
from faceapp.gui.widgets.tile_grid import FACE_MIME
from faceapp.gui.work.background import WorkQueue
from faceapp.gui.work.workspace import Workspace

Then = Callable[[CaseView], object] | None


class MainWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.preferences = Preferences()
        self.view: CaseView | None = None
        self.queue = WorkQueue(self)
        self.queue.failed.connect(self.show_error)
        self.summary = Label(role="muted")
        self.job_bar = JobBar()
        self.summary.setContentsMargins(8, 3, 0, 3)
        self.statusBar().addWidget(self.summary, 1)
        self.unseen = button("", self._list_unseen, tip="List them")
        self.unseen.setStyleSheet("padding: 1px 10px")
        self.statusBar().addPermanentWidget(self.unseen)
        self.statusBar().addPermanentWidget(self.job_bar)
        self.statusBar().setSizeGripEnabled(False)
        self.menus = Menus(self.menuBar(), self)
        self.setAcceptDrops(True)
        self.resize(1280, 720)
        if isinstance(geometry := self.preferences.value("geometry"), QByteArray):
            self.restoreGeometry(geometry)
        privacy.set_hidden(self.preferences.value("hide_faces", False, bool) is True)
        privacy.toggled.connect(self._on_privacy)
        self._show_case(None)

    def _list_unseen(self) -> None:
        if self.view:
            self.view.workspace.wants_unseen.emit()

    def show_error(self, error: BaseException) -> None:
        show_error(self, error)

    def new_case(self, then: Then = None) -> None:
        dialog = NewCaseDialog(self, self.preferences.case_location())
        dialog.accepted.connect(lambda: self._open(dialog.folder(), dialog.maker(), then))
        dialog.open()

    def browse_for_case(self) -> None:
        choose_folder(self, "Open a case folder", self.open_case)

    def open_case(self, folder: Path) -> None:
        self._open(folder, Case, None)

    def close_case(self) -> None:
        self._when_free(lambda: self._show_case(None))

    def _open(self, folder: Path, opener: Callable[[Path], Case], then: Then) -> None:
        def work() -> tuple[Case, Status]:
            case = opener(folder)
            return case, browsing.status(case)

        def show(opened: tuple[Case, Status]) -> None:
            self.preferences.remember_case(opened[0].folder)
            self._show_case(Workspace(*opened, self))
            assert self.view is not None
            self.view.workspace.start()
            if then:
                then(self.view)

        self._when_free(lambda: self.queue.ask(work, show))

    def _when_free(self, then: Callable[[], object]) -> None:
        if self.view and self.view.workspace.jobs.busy:
            text = (
                "A job is still running. What an import has finished is kept, and importing again goes on from there."
            )
            ask(self, "Stop the job?", text, "Stop it", then)
        elif self.view and (unsaved := self.view.unsaved_work()):
            ask(self, "Close the case?", f"{unsaved} It will be lost.", "Close it", then).prefer_cancel()
        else:
            then()

    def _show_case(self, workspace: Workspace | None) -> None:
        closing = self.view is not None
        if self.view:
            self.view.review.save_what_is_pending()
            self.view.remember(self.preferences)
            self.view.workspace.close()
            self.view.workspace.deleteLater()
        self.view = CaseView(workspace) if workspace else None
        self.job_bar.follow(workspace.jobs if workspace else None)
        if workspace:
            workspace.failed.connect(self.show_error)
            workspace.changed.connect(self._describe)
        if self.view:
            self.view.recall(self.preferences)
            self.view.review.blind_changed.connect(self._describe)
        recent = self.preferences.recent_cases()
        self.setCentralWidget(self.view or Welcome(recent, self.new_case, self.browse_for_case, self.open_case))
        self._describe()
        if closing:
            gc.unfreeze()
            gc.collect()  # A closed case's pictures are held in cycles.

    def _on_privacy(self) -> None:
        self.preferences.setValue("hide_faces", privacy.hidden)
        if self.view:
            self._describe()
        else:
            self._show_case(None)

    def _describe(self) -> None:
        self.menus.update()
        if self.view is None:
            self.setWindowTitle("faceapp")
            self.summary.set("")
            self.unseen.hide()
            return
        status = self.view.workspace.status
        case = self.view.workspace.case
        self.setWindowTitle(f"{privacy.text(status.details.title or printable(case.folder.name))} – faceapp")
        parts = [
            counted(status.photos, "photo"),
            counted(status.faces, "face"),
            counted(status.people, "person named", "people named"),
        ]
        self.unseen.setText(f"{counted(status.unseen.files, 'file')} not seen")
        self.unseen.setVisible(status.unseen.files > 0)
        parts += [f"Models: {status.pack.info.name}"] if status.pack else []
        self.summary.set("  ·  ".join(parts))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if is_usable(event.mimeData()) and not (self.view and self.view.review.blind):
            _accept_as_copy(event)

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        view = self.view
        if view and event.mimeData().hasFormat(FACE_MIME):
            # A face is dragged to the sidebar, which turns to the Search page; letting go elsewhere is a slip.
            if view.sidebar.geometry().contains(view.mapFrom(self, event.position().toPoint())):
                view.show_page(view.search)
            if view.stack.currentWidget() is not view.search:
                event.ignore()
                return
        _accept_as_copy(event)

    def dropEvent(self, event: QDropEvent) -> None:
        _accept_as_copy(event)
        paths = local_paths(event.mimeData())
        if len(paths) == 1 and is_case(paths[0]):
            self.open_case(paths[0])
        elif self.view:
            self.view.receive(event.mimeData())
        elif paths:
            self._start_case_with(paths)
        elif has_attachments(event.mimeData()):
            take_attachments(self, event.mimeData(), self._start_case_with)
        else:
            tell(self, "faceapp", "Open a case first, or drop a folder of photos to start one.")

    def _start_case_with(self, paths: list[Path]) -> None:
        self.new_case(lambda view: view.commands.import_paths(paths))

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.view and (self.view.workspace.jobs.busy or self.view.unsaved_work()):
            event.ignore()
            self._when_free(self.shut_down)
        else:
            self.preferences.setValue("geometry", self.saveGeometry())
            self.queue.stop()
            self._show_case(None)
            self.preferences.sync()

    def shut_down(self) -> None:
        """Stop any job and close, without asking."""
        self._show_case(None)
        self.close()


def _accept_as_copy(event: QDropEvent) -> None:
    """A file manager that is told "moved" deletes the original."""
    event.setDropAction(Qt.DropAction.CopyAction)
    event.accept()
