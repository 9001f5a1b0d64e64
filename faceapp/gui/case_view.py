"""An open case: the sidebar, its pages, and the banners above them."""

from typing import TypeVar, cast

from PySide6.QtCore import QMimeData, QSize, Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication, QListWidget, QListWidgetItem, QStackedWidget, QWidget

from faceapp.case import models
from faceapp.case.compare import leads
from faceapp.case.ingest.attachments import Attachment
from faceapp.case.search import caveats
from faceapp.case.search.ranking import Within
from faceapp.case.upkeep import describing
from faceapp.core import examiner
from faceapp.core.errors import ReadOnlyCase
from faceapp.core.files.disk import is_folder
from faceapp.core.files.paths import last_name
from faceapp.core.wording import counted
from faceapp.gui.case_actions import CaseActions
from faceapp.gui.dialogs.attachments import take_attachments
from faceapp.gui.dialogs.form import show_text
from faceapp.gui.drops import ENCODED_PICTURES, has_attachments, holding, is_usable, local_paths
from faceapp.gui.evidence.actions import EvidenceActions
from faceapp.gui.look.privacy import privacy
from faceapp.gui.look.theme import icon
from faceapp.gui.pages.activity.page import ActivityPage
from faceapp.gui.pages.attributes.page import AttributesPage
from faceapp.gui.pages.clusters.page import ClustersPage
from faceapp.gui.pages.compare.page import ComparePage
from faceapp.gui.pages.gallery.page import GalleryPage
from faceapp.gui.pages.overview.page import OverviewPage
from faceapp.gui.pages.people.page import PeoplePage
from faceapp.gui.pages.review.page import ReviewPage
from faceapp.gui.pages.search.page import SearchPage
from faceapp.gui.preferences import Preferences
from faceapp.gui.widgets.basics import Banner, button, column, holder, row
from faceapp.gui.widgets.notice import Notice
from faceapp.gui.widgets.page import Page
from faceapp.gui.widgets.tile_grid import FACE_MIME
from faceapp.gui.work.jobs import Job
from faceapp.gui.work.workspace import Workspace
from faceapp.records.comparisons import Comparison
from faceapp.records.searches import Pair

PAGES: tuple[type[Page], ...] = (
    OverviewPage,
    SearchPage,
    ComparePage,
    PeoplePage,
    GalleryPage,
    ReviewPage,
    ClustersPage,
    AttributesPage,
    ActivityPage,
)
SomePage = TypeVar("SomePage", bound=Page)


class CaseView(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace
        self.commands = CaseActions(self, workspace)
        self.evidence = EvidenceActions(self, workspace)
        self._pages = {kind: kind(workspace) for kind in PAGES}
        self.overview = self.page(OverviewPage)
        self.compare = self.page(ComparePage)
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
        give_up = button("Give up…", self.commands.give_up)
        for change in (resume, give_up):
            change.setEnabled(not workspace.case.read_only)
        self.unfinished = Banner(button("List the files", self.show_unseen), give_up, resume)
        again = button("Read them again", self.commands.read_again, tip="Names and verdicts stay")
        self.outdated = Banner(again, button("", self._put_off_reading, "close", "Not now"))
        self._offers_reading = not workspace.case.read_only
        self.overdue = Banner(button("Details…", self.commands.edit_details))
        self.nameless = Banner(
            button("Give your name…", self.commands.edit_details), button("", self._put_off_naming, "close", "Not now")
        )
        self._asks_for_name = not (workspace.case.read_only or examiner.given_name())
        self._examiner = workspace.case.user
        self._details = ""
        self.more = button("Details…", lambda: show_text(self, "Details", self._details))
        self._outdated_runs: list[Comparison] = []
        self.rerun = button("Compare again", self._compare_again, tip="The result shows what is new")
        workspace.detailed.connect(self._offer_details)
        # They lie below the page or over it, so that their coming and going moves nothing that is being read.
        every = (self.overdue, self.read_only, self.provisional, self.unfinished, self.outdated, self.nameless)
        banners = column(*every, spacing=4)
        banners.setContentsMargins(16, 0, 16, 4)
        pages = holder(column(self.stack))
        self.notice = Notice(pages, self.more, self.rerun)
        right = column(pages, banners, grow=pages, spacing=0)
        self.setLayout(row(self.sidebar, right, grow=right, spacing=0))

        workspace.changed.connect(self._on_changed)
        workspace.said.connect(self.add_notice)
        workspace.began.connect(self.notice.show_under_way)
        workspace.jobs.asked_for.connect(self.dismiss_notice)
        workspace.wants_import.connect(self.commands.choose_folder_to_import)
        workspace.wants_two_photos.connect(self.commands.compare_two)
        workspace.wants_unseen.connect(self.show_unseen)
        workspace.jobs.changed.connect(self._on_changed)
        privacy.toggled.connect(self.dismiss_notice)  # It can name a gallery.
        workspace.wants_search.connect(self.search_with_faces)
        workspace.wants_search_within.connect(self._search_within)
        workspace.wants_past_search.connect(self._reopen_search)
        workspace.wants_person.connect(self._show_person)
        workspace.wants_people.connect(self._show_people)
        workspace.wants_gallery.connect(self._show_gallery)
        workspace.wants_comparison.connect(self._show_comparison)
        self.commands.importing.connect(lambda: self.show_page(self.overview))
        self.commands.imported.connect(lambda: workspace.look_up(leads.outdated_runs, self._offer_comparing))
        workspace.wants_review.connect(self._review)
        self.search.probe.wants_paste.connect(self.paste)
        self.review.blind_changed.connect(self._on_blind)
        self.review.comparison.controls.enlarge.toggled.connect(self.sidebar.setHidden)
        self._on_changed()

    def page(self, kind: type[SomePage]) -> SomePage:
        return cast(SomePage, self._pages[kind])

    def remember(self, preferences: Preferences) -> None:
        """Not the method or any filter: a forgotten one would quietly narrow the next search."""
        preferences.setValue("top", self.search.top.currentIndex())

    def recall(self, preferences: Preferences) -> None:
        self.search.top.setCurrentIndex(int(str(preferences.value("top", 0, int))))

    def unsaved_work(self) -> str:
        """In words, or empty."""
        if self.review.form.has_any_unsaved:
            return "In Review, a note, a finding or a mark has no verdict yet, and is saved only with one."
        is_typed = any(self.workspace.drafts[each].strip() for each in self.workspace.unreported)
        return "You have typed a conclusion that is in no saved report." * is_typed

    def show_page(self, page: Page) -> None:
        if not self.review.blind:
            self.sidebar.setCurrentRow(self.stack.indexOf(page))

    def show_unseen(self) -> None:
        if not self.review.blind:
            self.show_page(self.activity)
            self.activity.tabs.setCurrentWidget(self.activity.unseen)

    def add_notice(self, text: str) -> None:
        self.notice.add(text)

    def _offer_details(self, details: str) -> None:
        self._details = details
        self.notice.offer(self.more, bool(details))

    def dismiss_notice(self) -> None:
        self._details = ""
        self.notice.dismiss()

    def _offer_comparing(self, runs: list[Comparison]) -> None:
        self._outdated_runs = runs
        if runs and not self.review.blind:
            self.notice.add(f"{counted(len(runs), 'comparison has', 'comparisons have')} not seen this evidence.")
            self.notice.offer(self.rerun)

    def _compare_again(self) -> None:
        self.show_page(self.compare)
        for run in reversed(self._outdated_runs):
            self.compare.run_again(run)

    def _search_within(self, within: Within | None) -> None:
        self.show_page(self.search)
        self.search.search_within(within)

    def _reopen_search(self, search_id: int) -> None:
        self.show_page(self.search)
        self.search.reopen(search_id)

    def _show_person(self, face_id: int) -> None:
        self.show_page(self.people)
        self.people.show_person(face_id)

    def _show_people(self, only_shared: bool) -> None:
        self.people.show_everyone(only_shared)
        self.show_page(self.people)

    def _show_gallery(self, gallery_id: int) -> None:
        self.gallery.filters.reset(gallery_id)
        self.show_page(self.gallery)

    def _show_comparison(self, comparison_id: int) -> None:
        if comparison_id:
            self.compare.show_run(comparison_id)
        self.show_page(self.compare)

    def _put_off_reading(self) -> None:
        self._offers_reading = False
        self.outdated.hide()

    def _put_off_naming(self) -> None:
        self._asks_for_name = False
        self.nameless.hide()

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
        if has_attachments(data):
            search = None if is_empty or on_gallery else self._search_with_attachment
            take_attachments(self, data, lambda saved: self.receive(holding(saved), as_probe), search)
        elif paths and (len(paths) > 1 or is_folder(paths[0]) or is_empty or on_gallery):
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

    def _search_with_attachment(self, attachment: Attachment) -> None:
        self.show_page(self.search)
        self.search.probe.load_bytes(attachment.content, f"Attachment {last_name(attachment.name)}")

    def _review(self, pairs: list[Pair], position: int) -> None:
        self.review.review(pairs, position)
        self.show_page(self.review)

    def _on_blind(self, blind: bool) -> None:
        """Every other page would give the ranks or the names away."""
        self.sidebar.setEnabled(not blind)
        self.dismiss_notice()
        self._on_changed()

    def _on_changed(self) -> None:
        if (user := self.workspace.case.user) != self._examiner:
            self.review.rename_reviewer(self._examiner, user)
            self._examiner = user
            self._asks_for_name = False
        is_asked = self._asks_for_name and not self.review.blind
        self.nameless.show_if_any("The log and reports know you only by this computer's account." * is_asked)
        self.overdue.show_if_any("".join(describing.overdue(self.workspace.status.details)) * (not self.review.blind))
        pack = self.workspace.status.pack
        self.provisional.show_if_any(models.PROVISIONAL_WARNING if pack and pack.provisional else "")
        unseen = self.workspace.status.unseen
        is_stalled = unseen.unfinished_import and not (self.workspace.jobs.has(Job.IMPORT) or self.review.blind)
        left = f" {counted(unseen.waiting, 'file')} still to read." if unseen.waiting else ""
        self.unfinished.show_if_any(f"An import has not finished, so searches can miss people.{left}" * is_stalled)
        is_free = self._offers_reading and not (self.workspace.jobs.has(Job.IMPORT) or self.review.blind)
        self.outdated.show_if_any("".join(caveats.not_read_again(self.workspace.status.to_read_again * is_free)))
