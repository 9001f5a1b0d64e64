"""The menu bar and its shortcuts."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Protocol

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from faceapp.core.wording import printable
from faceapp.gui import help
from faceapp.gui.case_view import PAGES, CaseView
from faceapp.gui.dialogs.form import show_text
from faceapp.gui.look.privacy import HIDE_FACES, privacy
from faceapp.gui.preferences import Preferences
from faceapp.gui.work.background import WorkQueue


class Host(Protocol):
    """What the menus ask of their window."""

    view: CaseView | None
    preferences: Preferences
    queue: WorkQueue

    def new_case(self) -> None: ...
    def browse_for_case(self) -> None: ...
    def open_case(self, folder: Path) -> None: ...
    def close_case(self) -> None: ...
    def close(self) -> bool: ...


class Menus:
    def __init__(self, bar: QMenuBar, window: Host) -> None:
        self._window = window
        self._parent = bar.window()
        self._all: list[QAction] = []
        self._need_case: list[QAction] = []
        file, edit, view, case = (bar.addMenu(title) for title in ("&File", "&Edit", "&View", "&Case"))

        self._add(file, "&New case…", "Ctrl+N", window.new_case)
        self._add(file, "&Open case…", "Ctrl+O", window.browse_for_case)
        self.recent = file.addMenu("Open &recent")
        self.recent.aboutToShow.connect(self._list_recent)
        self._add_for_case(file, "&Close case", "Ctrl+W", lambda _: window.close_case())
        file.addSeparator()
        self._add_for_case(file, "&Import a folder…", "Ctrl+I", lambda view: view.commands.choose_folder_to_import())
        self._add_for_case(file, "Import fi&les…", "Ctrl+Shift+I", lambda view: view.commands.choose_files_to_import())
        self._add_for_case(file, "Res&ume unfinished imports", "", lambda view: view.commands.resume())
        self._add_for_case(file, "&Search with a photo…", "Ctrl+F", CaseView.open_probe)
        self._add_for_case(file, "Compare &two photos…", "Ctrl+T", lambda view: view.commands.compare_two())
        file.addSeparator()
        self._add(file, "&Quit", "Ctrl+Q", window.close)

        self._add_for_case(edit, "&Undo naming or rejecting", "Ctrl+Z", lambda view: view.workspace.undo())
        self._add_for_case(edit, "&Paste a photo to search with", "Ctrl+V", CaseView.paste)

        for number, page in enumerate(PAGES):
            self._add_for_case(view, page.title, f"Ctrl+{number + 1}", partial(_go_to, number))
        view.addSeparator()
        self.hide_faces = self._add(view, "&Hide faces", "Ctrl+Shift+H", lambda: privacy.set_hidden(not privacy.hidden))
        self.hide_faces.setCheckable(True)
        self.hide_faces.setObjectName(HIDE_FACES)

        self._add_for_case(case, "&Details…", "Ctrl+D", lambda view: view.commands.edit_details())
        self._add_for_case(case, "&Models…", "", lambda view: view.commands.change_models())
        self._add_for_case(case, "Find moved &originals…", "", lambda view: view.commands.relink())
        self._add_for_case(case, "&Check", "", lambda view: view.commands.check())
        self._add_for_case(case, "Check a &report…", "", lambda view: view.commands.check_report())

        helping = bar.addMenu("&Help")
        self._add(helping, "&Keyboard shortcuts", "F1", self._show_shortcuts)
        self._add(helping, "&About faceapp", "", self._show_about)

    def _show_shortcuts(self) -> None:
        show_text(self._parent, "Keyboard shortcuts", help.shortcuts(self._all), private=False)

    def _show_about(self) -> None:
        pack = self._window.view.workspace.status.pack if self._window.view else None
        self._window.queue.run(
            lambda: help.about(pack), partial(show_text, self._parent, "About faceapp", private=False)
        )

    def update(self) -> None:
        self.hide_faces.setChecked(privacy.hidden)
        for action in self._need_case:
            action.setEnabled(self._window.view is not None and not self._window.view.review.blind)

    def _add(self, menu: QMenu, text: str, keys: str, act: Callable[[], object]) -> QAction:
        action = menu.addAction(text)
        action.setShortcut(QKeySequence(keys))
        action.triggered.connect(lambda: act())
        self._all += [action] if keys else []
        return action

    def _add_for_case(self, menu: QMenu, text: str, keys: str, act: Callable[[CaseView], object]) -> None:
        self._need_case.append(self._add(menu, text, keys, lambda: self._window.view and act(self._window.view)))

    def _list_recent(self) -> None:
        self.recent.clear()
        for folder in self._window.preferences.recent_cases():
            text = privacy.text(printable(folder)).replace("&", "&&")
            self._add(self.recent, text, "", partial(self._window.open_case, folder))
        if self.recent.isEmpty():
            self.recent.addAction("No recent cases").setEnabled(False)


def _go_to(number: int, view: CaseView) -> None:
    view.sidebar.setCurrentRow(number)
