"""The Overview page: what is in the case, who turns up most, and what is left to do."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QModelIndex
from PySide6.QtWidgets import QStackedWidget, QWidget

from faceapp.case.compare import words
from faceapp.case.compare.leads import Table
from faceapp.case.overview.glance import Glance, glance_at
from faceapp.case.overview.summary import GalleryCounts
from faceapp.case.people.grouping import OUT_OF_DATE
from faceapp.core.wording import counted, photos_and_videos
from faceapp.gui.look.privacy import privacy
from faceapp.gui.pages.overview.strip import PortraitStrip
from faceapp.gui.widgets.basics import STRETCH, Label, button, column, holder, row, scrolled
from faceapp.gui.widgets.page import Page
from faceapp.gui.widgets.text_table import TextTable
from faceapp.gui.work.jobs import Job
from faceapp.gui.work.workspace import Workspace
from faceapp.records.verdicts import Outcome

_COVERAGE = 6


class OverviewPage(Page):
    title = "Overview"
    icon = "view-dashboard-outline"

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._queue = workspace.queue()
        self._counting = workspace.queue()
        self._count_again = False
        self.glance: Glance | None = None
        self._openers: list[Callable[[], object]] = []

        widths = {"Gallery": 118, "Files": 130, "Faces": 66, "People": 62, "Taken": 172, "Undated": 70, "Coverage": 0}
        self.galleries = TextTable("Galleries", widths, private=["Gallery"])
        self.open_work = TextTable("Still open", {"What": 170, "State": 0})
        self.nothing_open = Label("No search or review is waiting.", "muted", wrap=True)
        self._work = QStackedWidget()
        for part in (self.open_work, holder(column(self.nothing_open, STRETCH))):
            self._work.addWidget(part)
        self._work.setFixedWidth(350)
        for table in (self.galleries, self.open_work):
            table.setSelectionMode(table.SelectionMode.SingleSelection)
            table.setMinimumHeight(130)
        self.most_seen = PortraitStrip("Seen most", workspace)
        self.shared = PortraitStrip("In more than one gallery", workspace, by_gallery=True)
        self.about_people = Label(role="muted")
        self.about_shared = Label(role="muted")
        self.all_shared = button("Show all", partial(workspace.wants_people.emit, True))
        compare = button("Compare galleries…", partial(workspace.wants_comparison.emit, 0), "set-center")

        def heading(text: str, about: Label, *actions: QWidget) -> QWidget:
            return holder(row(Label(text, "heading"), about, STRETCH, *actions, spacing=12))

        listed = column(Label("Galleries", "heading"), self.galleries, grow=self.galleries, spacing=6)
        top = row(listed, column(Label("Still open", "heading"), self._work, spacing=6), grow=listed, spacing=16)
        everyone = button("Show everyone", partial(workspace.wants_people.emit, False))
        parts = (
            *(top, heading("Seen most", self.about_people, everyone), self.most_seen),
            *(heading("In more than one gallery", self.about_shared, compare, self.all_shared), self.shared),
        )
        self.set_content(column(scrolled(column(*parts, grow=top, spacing=6))))
        self.show_empty(workspace.status.photos == 0)

        self.galleries.activated.connect(self._open_gallery)
        self.open_work.activated.connect(lambda index: self._openers[index.row()]())
        workspace.searched.connect(self.invalidate)
        workspace.erased.connect(self._forget)
        privacy.toggled.connect(self._list_work)

    def refresh(self) -> None:
        self.show_empty(self.workspace.status.photos == 0)
        self._queue.ask(lambda: glance_at(self.workspace.case), self._show_stored)

    def _forget(self) -> None:
        self._counting.drop_answers()
        self.glance = None
        self.open_work.show_rows([])
        for strip in (self.most_seen, self.shared):
            strip.show_all([])

    def _show_stored(self, glance: Glance) -> None:
        """Counting waits for an import, which does it at its end."""
        self._show(glance)
        if glance.is_counted:
            self._counting.drop_answers()
        elif not self.workspace.jobs.has(Job.IMPORT):
            self._counting.ask(lambda: glance_at(self.workspace.case, count_again=True), self._show)

    def _show(self, glance: Glance) -> None:
        self.glance = glance
        self.galleries.show_rows([_gallery_row(name, counts) for name, counts in glance.galleries])
        self.most_seen.show_all(glance.most_seen)
        self.shared.show_all(glance.shared)
        self.all_shared.setEnabled(bool(glance.shared))
        if self.workspace.jobs.has(Job.IMPORT):
            self.about_people.set("They are grouped and counted when the import ends. You can search meanwhile.")
        elif not glance.is_counted or not glance.is_grouped:
            self.about_people.set(OUT_OF_DATE if glance.is_counted else "Counting…")
        else:
            self.about_people.set(
                f"{counted(glance.people, 'person', 'people')}. The unnamed are grouped by looks alone."
            )
        some = f"{counted(glance.shared_count, 'person', 'people')}. Comparing finds more, in poorer pictures."
        none = "Nobody plainly. Comparing looks harder." if len(glance.galleries) > 1 else "The case has one gallery."
        self.about_shared.set(some if glance.shared else none if glance.galleries and glance.is_grouped else "")
        self._list_work()

    def _list_work(self) -> None:
        if not (glance := self.glance):
            return
        workspace = self.workspace
        rows = [(words.title(table, privacy.text), _state_of(table)) for table in glance.open_comparisons]
        rows += [(privacy.text(each.title), each.words_of_work) for each in glance.open_searches]
        self._openers = [partial(workspace.wants_comparison.emit, each.run.id) for each in glance.open_comparisons]
        self._openers += [partial(workspace.wants_past_search.emit, each.search.id) for each in glance.open_searches]
        self.open_work.show_rows(rows)
        self._work.setCurrentIndex(0 if rows else 1)

    def _open_gallery(self, index: QModelIndex) -> None:
        if self.glance:
            counts = self.glance.galleries[index.row()][1]
            if index.column() == _COVERAGE and counts.unseen.has_gaps:
                self.workspace.wants_unseen.emit()
            else:
                self.workspace.wants_gallery.emit(counts.gallery_id)


def _gallery_row(name: str, counts: GalleryCounts) -> tuple[str, ...]:
    span = " to ".join(dict.fromkeys(filter(None, (counts.first, counts.last)))) or "No dates"
    unseen = counts.unseen
    gaps = f"{unseen.files:,} not seen" if unseen.files else "Import unfinished" if unseen.has_gaps else ""
    return (
        name,
        photos_and_videos(counts.photos, counts.videos),
        f"{counts.faces:,}",
        f"{counts.people:,}",
        span,
        f"{counts.undated:,}",
        gaps or "All read",
    )


def _state_of(table: Table) -> str:
    if table.is_outdated:
        return "New evidence: run it again"
    outcomes = [lead.outcome for lead in table.leads]
    if count := outcomes.count(Outcome.TO_REVIEW):
        return f"{counted(count, 'lead')} to review"
    if count := outcomes.count(Outcome.DISPUTED):
        return f"Reviewers disagree on {count:,}"
    return f"{outcomes.count(Outcome.SUPPORTED):,} for a second review"
