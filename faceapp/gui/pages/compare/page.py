"""The Compare page: everyone of one gallery against another, as one table."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QComboBox, QStackedWidget

from faceapp.case.compare import leads, words
from faceapp.case.compare.leads import Lead, Table
from faceapp.case.compare.running import compare
from faceapp.case.search import searching
from faceapp.gui.dialogs.reporting import report_on
from faceapp.gui.look.privacy import privacy
from faceapp.gui.pages.compare.lead_table import LeadTable
from faceapp.gui.widgets.basics import (
    STRETCH,
    Banner,
    EmptyState,
    Label,
    button,
    choice,
    column,
    holder,
    local_time,
    row,
)
from faceapp.gui.widgets.cautions import Cautions
from faceapp.gui.widgets.page import Page
from faceapp.gui.work.jobs import Job
from faceapp.gui.work.requests import Actions
from faceapp.gui.work.workspace import Workspace
from faceapp.records.bands import Band
from faceapp.records.comparisons import Comparison
from faceapp.records.searches import Pair, Search
from faceapp.reports.report import Kind

_SHOWN: dict[str, Callable[[Lead], bool]] = {
    "Everyone": lambda lead: True,
    "Leads": lambda lead: lead.band != Band.WEAK,
    "New since the run before": lambda lead: bool(lead.new),
    "Still open": lambda lead: lead.outcome.is_open,
    "Not found": lambda lead: lead.band == Band.WEAK,
}


class ComparePage(Page):
    title = "Compare"
    icon = "set-center"

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._queue = workspace.queue()
        self._runs: list[Comparison] = []
        self._wanted: int | None = None
        self.result: Table | None = None

        self.gallery = choice("The gallery whose people to look for")
        self.other = choice("Where to look for them")
        self.past = choice("Past comparisons")
        for box, letters in ((self.gallery, 14), (self.other, 16), (self.past, 38)):
            box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
            box.setMinimumContentsLength(letters)
        self.start = button("Compare", self._compare_chosen, "set-center", primary=True)
        self.shown = choice("Whom to show", dict.fromkeys(_SHOWN))
        self.headline = Label(role="title")
        self.expectation = Label(role="muted", wrap=True)
        self.warnings = Cautions()
        self.table = LeadTable(workspace, self._actions_for)
        self.review = button("Review the leads", self._review_all, "compare", "Check each lead's best candidate by eye")
        report = button("Report…", self._report, "file-document-outline", "Save this comparison as PDF, CSV or JSON")
        self.again = button("Run it again", self._compare_again, "refresh", "The result shows what is new")
        self.outdated = Banner(self.again)

        asking = row(
            Label("Look for everyone in"), self.gallery, Label("among"), self.other, self.start, STRETCH, self.past
        )
        outcome = row(self.headline, self.shown, self.review, report, grow=self.headline)
        parts = (outcome, self.expectation, self.table, self.warnings, self.outdated)
        self.invitation = EmptyState("set-center", "Is anyone from this list on that device?", "")
        self._body = QStackedWidget()
        for part in (self.invitation, holder(column(*parts, grow=self.table, spacing=6))):
            self._body.addWidget(part)
        self.set_content(column(asking, self._body, grow=self._body))

        self.gallery.currentIndexChanged.connect(self._list_others)
        self.past.activated.connect(lambda: self.show_run(self.past.currentData()))
        self.shown.currentIndexChanged.connect(self._list_leads)
        self.table.reviewed.connect(self._review_one)
        workspace.jobs.changed.connect(self._enable)
        workspace.erased.connect(lambda: self._show([], None))
        privacy.toggled.connect(self._list_choices)

    def refresh(self) -> None:
        self.show_empty(self.workspace.status.photos == 0)
        self._list_choices()
        case = self.workspace.case
        wanted = self._wanted

        def work() -> tuple[list[Comparison], Table | None]:
            runs = leads.runs(case)
            return runs, leads.table_of(case, wanted or runs[0].id) if runs else None

        self._queue.ask(work, lambda loaded: self._show(*loaded))

    def show_run(self, comparison_id: int) -> None:
        self._wanted = comparison_id
        self.shown.setCurrentIndex(0)
        self.invalidate()

    def run_again(self, run: Comparison) -> None:
        self._compare(run.gallery_id, run.other_id)

    def _list_choices(self) -> None:
        galleries = self.workspace.status.galleries
        name_of = {gallery.id: privacy.text(gallery.name) for gallery in galleries}
        _fill(self.gallery, [(name, gallery_id) for gallery_id, name in name_of.items()])
        self._list_others()

        def title(run: Comparison) -> str:
            other = name_of.get(run.other_id, "erased") if run.other_id else words.ALL_OTHERS
            return f"{run.id}. {name_of.get(run.gallery_id, 'erased')} in {other}, {local_time(run.at)}"

        _fill(self.past, [(title(run), run.id) for run in self._runs])
        self.past.setCurrentIndex(self.past.findData(self.result.run.id) if self.result else -1)
        self.past.setVisible(bool(self._runs))
        self.invitation.text.set(
            "Choose a folder of wanted people, or a device, and where to look. Everyone in it is searched for at once."
            if len(galleries) > 1
            else "Import the list, or the second device, as a gallery of its own. Then come back here."
        )

    def _list_others(self) -> None:
        galleries = [each for each in self.workspace.status.galleries if each.id != self.gallery.currentData()]
        _fill(self.other, [(words.ALL_OTHERS, 0), *((privacy.text(each.name), each.id) for each in galleries)])
        self._enable()

    def _enable(self) -> None:
        is_free = not (self.workspace.jobs.has(Job.COMPARE) or self.workspace.case.read_only)
        self.start.setEnabled(is_free and len(self.workspace.status.galleries) > 1)
        self.again.setEnabled(is_free)

    def _compare_chosen(self) -> None:
        self._compare(self.gallery.currentData(), self.other.currentData() or None)

    def _compare_again(self) -> None:
        if self.result:
            self.run_again(self.result.run)

    def _compare(self, gallery_id: int, other_id: int | None) -> None:
        job = partial(compare, gallery_id=gallery_id, other_id=other_id)
        self.workspace.jobs.start(Job.COMPARE, self.workspace.apart(job), self.show_run)

    def _show(self, runs: list[Comparison], table: Table | None) -> None:
        if table and not (self.result and self.result.run.id == table.run.id):
            self.gallery.setCurrentIndex(max(self.gallery.findData(table.run.gallery_id), 0))
            self.other.setCurrentIndex(max(self.other.findData(table.run.other_id or 0), 0))
        self._runs = runs
        self.result = table
        self._list_choices()
        self._list_leads()
        self._body.setCurrentIndex(int(table is not None))
        if table:
            self.headline.set(words.headline(table))
            self.expectation.set(f"{words.news(table)} {words.expectation(table)}".strip())
            self.warnings.show_if_any("\n".join(words.warnings_of(table)))
            self.outdated.show_if_any(words.OUTDATED * table.is_outdated)
            self.review.setEnabled(any(lead.found for lead in table.leads))

    def _list_leads(self) -> None:
        self.table.show_leads(list(filter(_SHOWN[self.shown.currentText()], self.result.leads if self.result else [])))

    def _actions_for(self, lead: Lead) -> Actions:
        return [
            ("Review this person's candidates", partial(self._review_one, lead)),
            ("Show all their candidates", partial(self.workspace.wants_past_search.emit, lead.subject.search_id)),
        ]

    def _review_one(self, lead: Lead) -> None:
        def review(search: Search) -> None:
            self.workspace.wants_review.emit(search.pairs, lead.best.rank - 1 if lead.best else 0)

        self.workspace.look_up(lambda case: searching.reopen(case, lead.subject.search_id), review)

    def _review_all(self) -> None:
        def review(found: tuple[list[Pair], int]) -> None:
            if found[0]:
                self.workspace.wants_review.emit(*found)
            else:
                self.workspace.said.emit("Every lead was settled in an earlier run.")

        if table := self.result:
            self.workspace.look_up(lambda case: leads.pairs_to_review(case, table.run.id), review)

    def _report(self) -> None:
        if self.result:
            report_on(self, self.workspace, Kind.COMPARISON, self.result.run.id)


def _fill(box: QComboBox, items: list[tuple[str, int]]) -> None:
    """What was chosen stays so."""
    if items == [(box.itemText(place), box.itemData(place)) for place in range(box.count())]:
        return
    chosen = box.currentData()
    with QSignalBlocker(box):
        box.clear()
        for text, value in items:
            box.addItem(text, value)
        box.setCurrentIndex(max(box.findData(chosen), 0))
