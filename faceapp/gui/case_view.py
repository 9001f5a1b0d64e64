"""An open case: the sidebar, its pages, and the banners above them."""

from typing import TypeVar, cast

from PySide6.QtCore import QMimeData, QSize, Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication, QListWidget, QListWidgetItem, QStackedWidget, QWidget

from faceapp.case import models
from faceapp.case.search import caveats
from faceapp.core.errors import ReadOnlyCase
from faceapp.core.wording import counted
from faceapp.gui.case_actions import CaseActions
from faceapp.gui.dialogs.form import show_text
from faceapp.gui.drops import ENCODED_PICTURES, is_usable, local_paths
from faceapp.gui.look.privacy import privacy
from faceapp.gui.look.theme import icon
from faceapp.gui.pages.activity.page import ActivityPage
from faceapp.gui.pages.attributes.page import AttributesPage
from faceapp.gui.pages.clusters.page import ClustersPage
from faceapp.gui.pages.gallery.page import GalleryPage
from faceapp.gui.pages.people.page import PeoplePage
from faceapp.gui.pages.review.page import ReviewPage
from faceapp.gui.pages.search.page import SearchPage
from faceapp.gui.preferences import Preferences
from faceapp.gui.widgets.basics import Banner, button, column, row
from faceapp.gui.widgets.page import Page
from faceapp.gui.widgets.tile_grid import FACE_MIME
from faceapp.gui.work.jobs import Job
from faceapp.gui.work.workspace import Workspace
from faceapp.records.searches import Search

PAGES: tuple[type[Page], ...] = (
    SearchPage,
    GalleryPage,
    PeoplePage,
    ClustersPage,
    AttributesPage,
    ReviewPage,
    ActivityPage,
)
SomePage = TypeVar("SomePage", bound=Page)


class CaseView(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace
        self.commands = CaseActions(self, workspace)
        self._pages = {kind: kind(workspace) for kind in PAGES}
        self.search = self.page(SearchPage)
        self.gallery = self.page(GalleryPage)
        self.people = self.page(PeoplePage)
        self.clusters = self.page(ClustersPage)
        self.attributes = self.page(AttributesPage)
        self.review = self.page(ReviewPage)
        self.activity = self.page(ActivityPage)
        self.sidebar = QListWidget()
        self.stack = QStackedWidget()
        self.sidebar.setObjectName("sidebar")
        self.sidebar.setAccessibleName("Pages")
        self.sidebar.setFixedWidth(148)
        self.sidebar.setIconSize(QSize(20, 20))
        self.sidebar.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for page in self._pages.values():
            QListWidgetItem(icon(page.icon), page.title, self.sidebar).setSizeHint(QSize(0, 38))
            self.stack.addWidget(page)
        self.sidebar.currentRowChanged.connect(self.stack.setCurrentIndex)
        self.sidebar.clicked.connect(lambda: self.review.isVisible() and self.review.setFocus())  # For its keys.
        self.sidebar.setCurrentRow(0)

        self.provisional = Banner(button("Get better models…", self.commands.change_models))
        self.read_only = Banner()
        self.read_only.show_if_any(str(ReadOnlyCase()) if workspace.case.read_only else "")
        resume = button("Resume", self.commands.resume)
        resume.setEnabled(not workspace.case.read_only)
        self.unfinished = Banner(button("List the files", self.show_unseen), resume)
        again = button("Read them again", self.commands.read_again, tip="Names and verdicts stay")
        self.outdated = Banner(again, button("", self._put_off_reading, "close", "Not now"))
        self._offers_reading = not workspace.case.read_only
        self._details = ""
        self.more = button("Details…", lambda: show_text(self, "Details", self._details))
        self.more.hide()
        workspace.detailed.connect(self._offer_details)
        self.notice = Banner(self.more, button("", self.dismiss_notice, "close", "Dismiss this message"))
        self.notice.setObjectName("notice")
        self._notices: list[str] = []
        banners = column(self.read_only, self.provisional, self.unfinished, self.outdated, self.notice, spacing=4)
        banners.setContentsMargins(16, 4, 16, 0)
        right = column(banners, self.stack, grow=self.stack, spacing=0)
        self.setLayout(row(self.sidebar, right, grow=right, spacing=0))

        workspace.changed.connect(self._on_changed)
        workspace.said.connect(self.add_notice)
        workspace.began.connect(self._show_under_way)
        workspace.jobs.asked_for.connect(self.dismiss_notice)
        workspace.wants_import.connect(self.commands.choose_folder_to_import)
        workspace.wants_unseen.connect(self.show_unseen)
        workspace.jobs.changed.connect(self._on_changed)
        privacy.toggled.connect(self.dismiss_notice)  # It can name a gallery.
        workspace.wants_search.connect(self.search_with_faces)
        workspace.wants_review.connect(self._review)
        self.search.probe.wants_paste.connect(self.paste)
        self.review.blind_changed.connect(self._on_blind)
        self._on_changed()

    def page(self, kind: type[SomePage]) -> SomePage:
        return cast(SomePage, self._pages[kind])

    def remember(self, preferences: Preferences) -> None:
        """Not the method or any filter: a forgotten one would quietly narrow the next search."""
        preferences.setValue("top", self.search.top.currentIndex())
        if not self.review.blind and self.review.reviewer.text():
            preferences.setValue("reviewer", self.review.reviewer.text())

    def recall(self, preferences: Preferences) -> None:
        self.search.top.setCurrentIndex(int(str(preferences.value("top", 0, int))))
        self.review.reviewer.setText(str(preferences.value("reviewer") or self.workspace.case.user))

    def show_page(self, page: Page) -> None:
        self.sidebar.setCurrentRow(self.stack.indexOf(page))

    def show_unseen(self) -> None:
        if not self.review.blind:
            self.show_page(self.activity)
            self.activity.tabs.setCurrentWidget(self.activity.unseen)

    def add_notice(self, text: str) -> None:
        self._notices = [*(notice for notice in self._notices[-3:] if notice != text), text]
        self.notice.show_if_any("\n".join(self._notices))

    def _show_under_way(self, text: str) -> None:
        self.notice.show_if_any("\n".join([*self._notices[-3:], text]))

    def _offer_details(self, details: str) -> None:
        self._details = details
        self.more.setVisible(bool(details))

    def dismiss_notice(self) -> None:
        self._offer_details("")
        self._notices = []
        self.notice.hide()

    def _put_off_reading(self) -> None:
        self._offers_reading = False
        self.outdated.hide()

    def search_with_faces(self, face_ids: list[int]) -> None:
        self.show_page(self.search)
        self.search.probe.load_faces(face_ids)

    def open_probe(self) -> None:
        self.show_page(self.search)
        self.search.probe.browse()

    def paste(self) -> None:
        data = QApplication.clipboard().mimeData()
        if data is not None and is_usable(data):
            self.receive(data, as_probe=True)
        else:
            self.add_notice("There is no picture on the clipboard.")

    def receive(self, data: QMimeData, as_probe: bool = False) -> None:
        """Folders and several files are imported, as is a file dropped on the gallery. One picture is a probe."""
        paths = local_paths(data)
        probe = self.search.probe
        encoded = next(filter(data.hasFormat, ENCODED_PICTURES), None)
        is_empty = self.workspace.status.photos == 0
        on_gallery = self.stack.currentWidget() is self.gallery and not as_probe
        if paths and (len(paths) > 1 or paths[0].is_dir() or is_empty or on_gallery):
            self.commands.import_paths(paths)
        elif data.hasFormat(FACE_MIME):
            self.search_with_faces([int(face) for face in bytes(data.data(FACE_MIME).data()).split()])
        elif is_empty:
            self.add_notice("There is nothing to search yet. Import a folder of photos first.")
        elif paths or encoded or data.hasImage():
            self.show_page(self.search)
            if paths:
                probe.load_file(paths[0])
            elif encoded:
                probe.load_bytes(bytes(data.data(encoded).data()))
            else:
                image = data.imageData()
                probe.load_image(image if isinstance(image, QImage) else image.toImage())
        else:
            self.add_notice(
                "That is a link, and faceapp fetches nothing from the web. Save or copy the picture itself."
            )

    def _review(self, search: Search, rank: int) -> None:
        self.review.review(search, rank)
        self.show_page(self.review)

    def _on_blind(self, blind: bool) -> None:
        """Every other page would give the ranks or the names away."""
        self.sidebar.setEnabled(not blind)
        self.dismiss_notice()
        self._on_changed()

    def _on_changed(self) -> None:
        pack = self.workspace.status.pack
        self.provisional.show_if_any(models.PROVISIONAL_WARNING if pack and pack.provisional else "")
        unseen = self.workspace.status.unseen
        is_stalled = unseen.unfinished_import and not (self.workspace.jobs.has(Job.IMPORT) or self.review.blind)
        left = f" {counted(unseen.waiting, 'file')} still to read." if unseen.waiting else ""
        self.unfinished.show_if_any(f"An import has not finished, so searches can miss people.{left}" * is_stalled)
        is_free = self._offers_reading and not (self.workspace.jobs.has(Job.IMPORT) or self.review.blind)
        self.outdated.show_if_any("".join(caveats.not_read_again(self.workspace.status.to_read_again * is_free)))
