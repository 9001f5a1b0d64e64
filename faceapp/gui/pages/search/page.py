"""The Search page: a probe on the left, its candidates on the right, past searches below."""

from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QCheckBox, QSizePolicy, QStackedWidget

from faceapp.case.review import outcomes
from faceapp.case.review.outcomes import Concluded
from faceapp.case.search import caveats, searching, several
from faceapp.case.search.caveats import chance_in_words
from faceapp.case.search.ranking import Within
from faceapp.case.search.searching import SearchOptions
from faceapp.case.training.exploring import HIERARCHY
from faceapp.core.progress import Progress
from faceapp.gui.dialogs.form import FormDialog
from faceapp.gui.dialogs.reporting import report_search
from faceapp.gui.pages.search.attribute_filter import AttributeFilter
from faceapp.gui.pages.search.cards import Cards
from faceapp.gui.pages.search.history_strip import HistoryStrip
from faceapp.gui.pages.search.method_chooser import MethodChooser
from faceapp.gui.pages.search.probe_panel import ProbePanel
from faceapp.gui.widgets.basics import STRETCH, Label, PrivateField, button, choice, column, local_time, panel, row
from faceapp.gui.widgets.cautions import Cautions
from faceapp.gui.widgets.filter_bar import FilterBar
from faceapp.gui.widgets.page import Page
from faceapp.gui.work.thumbnails import Tile
from faceapp.gui.work.workspace import Workspace
from faceapp.records.searches import Pair, Scope, Search
from faceapp.records.verdicts import Outcome


class SearchPage(Page):
    title = "Search"
    icon = "magnify"

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._queue = workspace.queue()
        self._history_queue = workspace.queue()
        self.results: list[Search] = []
        """One for each face that was searched for."""
        self.probe = ProbePanel(workspace)
        self.filters = FilterBar(workspace)
        self.method = MethodChooser(workspace)
        self.top = choice("How many candidates to list", {f"Top {count}": count for count in (20, 50, 100, 500)})
        self.quick = QCheckBox("Faster, may miss")
        self.quick.setToolTip("Search only the most promising part of the case. This can miss the person.")
        self.looks = AttributeFilter()
        self.one_each = QCheckBox("One per name")
        self.one_each.setToolTip("List only the best face of each named person")
        self._within: Within | None = None
        self._tree_then: object = None
        workspace.changed.connect(self._drop_stale_kind)
        self.part = button("", lambda: self.search_within(None), "close", "Search the whole case again")
        self.part.hide()
        self._follow_ups = (
            button(
                "Review",
                lambda: self._review(self.cards.current_position() or 0),
                "compare",
                "Check the candidates by eye (R)",
            ),
            button("Report…", self._report, "file-document-outline", "Save this search as PDF, CSV or JSON"),
        )
        self.unseen = button("Files not seen", workspace.wants_unseen.emit, "file-alert-outline", "List them")
        self.cancel = button("Cancel", lambda: self._clear("The search was cancelled"))
        self._progress = Progress()
        self._ticks = QTimer(self, interval=250)  # Most searches are over before the first.
        self._ticks.timeout.connect(self._show_progress)
        self.headline = Label(role="title")
        self.headline.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.headline.setFixedHeight(self._follow_ups[0].sizeHint().height() + 4)
        self.coverage = Label(role="muted", wrap=True)
        self.coverage.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.coverage.setMinimumHeight(2 * self.fontMetrics().height())
        self.warnings = Cautions()
        self.past = Label(wrap=True, private=True)
        self.cards = Cards(workspace)
        self.history = HistoryStrip()

        # What comes and goes lies below the cards, which so stay where they are.
        filters = row(self.filters, self.looks, self.top, self.one_each, self.quick, STRETCH, spacing=6)
        self._about = QStackedWidget()
        for part in (self.method.note, self.past):
            self._about.addWidget(part)
        above = (
            *(filters, row(self.method, self._about, self.part, grow=self._about)),
            *(row(self.headline, self.cancel, self.unseen, *self._follow_ups, grow=self.headline), self.coverage),
        )
        results = column(*above, self.cards, self.warnings, self.probe.people, self.history, grow=self.cards, spacing=4)
        self.set_content(row(panel(column(self.probe), 300), results, grow=results, spacing=16))
        self._clear()

        self.probe.cleared.connect(self._clear)
        for signal in (
            self.probe.chosen,
            self.method.changed,
            self.filters.changed,
            self.top.currentIndexChanged,
            self.quick.toggled,
            self.looks.changed,
            self.one_each.toggled,
        ):
            signal.connect(self.search)
        self.cards.reviewed.connect(self._review)
        self.history.renamed.connect(self._rename)
        self.history.chosen.connect(self.reopen)
        workspace.erased.connect(self.probe.clear)
        workspace.erased.connect(self._clear)
        workspace.closing.connect(self._stop)

    @property
    def result(self) -> Search | None:
        return self.results[0] if self.results else None

    def refresh(self) -> None:
        self.show_empty(self.workspace.status.photos == 0)
        case = self.workspace.case
        search_ids = [each.id for each in self.results]

        def show(found: tuple[list[Concluded], dict[tuple[int, int], Outcome]]) -> None:
            self.history.show_searches(found[0])
            self.cards.show_outcomes(found[1])

        self._history_queue.ask(lambda: (outcomes.past_searches(case), outcomes.of_candidates(case, search_ids)), show)

    def options(self) -> SearchOptions:
        scope = Scope.QUICK if self.quick.isChecked() else Scope.COMPLETE
        return SearchOptions(
            self.top.currentData(),
            self.method.name,
            scope,
            self.filters.value(),
            self.looks.value(),
            self.one_each.isChecked(),
            self._within,
        )

    def search_within(self, within: Within | None) -> None:
        self._show_within(within)
        self.search()

    def _tree_state(self) -> object:
        return self.workspace.status.faces, self.workspace.status.indexes.get(HIERARCHY)

    def _drop_stale_kind(self) -> None:
        if self._within and self._tree_state() != self._tree_then:
            self._show_within(None)
            self.workspace.said.emit("The case has changed, so the next search is no longer kept to one kind.")

    def _show_within(self, within: Within | None) -> None:
        self._within = within
        self._tree_then = self._tree_state()
        self.part.setText(f"Only {within.title}" if within else "")
        self.part.setVisible(within is not None)

    def search(self) -> None:
        if not self.method.ready:
            self._clear("This method needs training")
        elif probes := self.probe.probes:
            options = self.options()
            self._clear("Searching…")
            progress = self._progress = Progress()
            self._ticks.start()
            case = self.workspace.case
            if (needs_all := self.probe.needs_all) is None or len(probes) == 1:
                self._fetch(lambda: [searching.search(case, probes, options, progress)], past=False)
            else:
                self._fetch(lambda: several.search_for(case, probes, needs_all, options, progress), past=False)
        elif self.result is None:
            self._clear()

    def reopen(self, search_id: int) -> None:
        self.probe.clear()
        self._clear("Opening…")
        self._fetch(lambda: [searching.reopen(self.workspace.case, search_id)], past=True)

    def _fetch(self, get: Callable[[], list[Search]], past: bool) -> None:
        def work() -> tuple[list[Search], list[Pair], dict[int, Tile]]:
            results = get()
            pairs = several.pairs_of(results)
            return results, pairs, self.workspace.face_thumbnails.load([pair.candidate.face_id for pair in pairs[:40]])

        def show(loaded: tuple[list[Search], list[Pair], dict[int, Tile]]) -> None:
            if loaded[0][0].conditions.is_direct:  # It has no list, and no score to show.
                self._clear()
                self.workspace.wants_review.emit(loaded[1], 0)
            else:
                self._show(*loaded, past)

        self._queue.ask(work, show, self._fail)

    def _show_progress(self) -> None:
        step = self._progress.step
        self.coverage.set(f"{step.title}: {step.done:,} of {step.total:,}" if step.total else "")
        self.cancel.show()

    def _stop(self) -> None:
        self._progress.cancel()
        self._ticks.stop()
        self.cancel.hide()

    def _fail(self, error: Exception) -> None:
        self._clear("The search failed")
        self.workspace.failed.emit(error)

    def _clear(self, headline: str = "") -> None:
        """Old candidates must never stand beside a new probe."""
        self._stop()
        self._queue.drop_answers()
        self.results = []
        self.cards.show_pairs([])
        self._about.setCurrentWidget(self.method.note)
        for action in (self.unseen, *self._follow_ups):
            action.hide()
        self.headline.set(headline or "Who is this?")
        self.coverage.set(
            "" if headline else "The faces most like the one that you drop or choose appear here, best first."
        )
        self.warnings.show_if_any("")

    def _show(self, results: list[Search], pairs: list[Pair], tiles: dict[int, Tile], past: bool) -> None:
        self._stop()
        self.results = results
        result = results[0]
        self.unseen.setVisible(bool(result.conditions.unseen and result.conditions.unseen.has_gaps))
        self.workspace.face_thumbnails.put(tiles)
        numbers = dict(zip((each.id for each in results), self.probe.numbers, strict=False))
        self.cards.show_pairs(pairs, numbers)
        headline, *more = several.headline_of(results).split("; ")
        self.headline.set(headline)
        self._follow_ups[0].setVisible(bool(pairs))
        self._follow_ups[1].show()
        first = f"Rank 1: {chance_in_words(pairs[0].candidate.chance)}" if pairs and len(results) == 1 else ""
        self.coverage.set(" ".join([*(f"{each}." for each in more), caveats.coverage(result.conditions), first]))
        self.past.set(self._as_it_was(result) if past else "")
        self._about.setCurrentWidget(self.past if past else self.method.note)  # That speaks of today's method.
        self.warnings.show_if_any("\n".join(several.warnings_of(results, numbers)))
        if past and result.probes:
            self.probe.load_frozen(result.probes)
        self.workspace.searched.emit(pairs)
        self.refresh()

    def _as_it_was(self, past: Search) -> str:
        galleries = {gallery.id: gallery.name for gallery in self.workspace.status.galleries}
        how = [caveats.method_of(past.conditions), *(caveats.filters_of(past.conditions, galleries) or ["no filter"])]
        return f"Search {past.id} of {local_time(past.at)}, as it was: {', '.join(how)}."

    def _review(self, position: int) -> None:
        self.workspace.wants_review.emit(self.cards.pairs, position)

    def _report(self) -> None:
        """Of several searches, that of the chosen card."""
        if self.results:
            pairs = self.cards.pairs
            report_search(
                self, self.workspace, pairs[self.cards.current_position() or 0].search if pairs else self.results[0]
            )

    def _rename(self, past: Concluded) -> None:
        dialog = FormDialog(self, f"Name search {past.search.id}", "Save")
        name = PrivateField("The search's name", past.search.name or "", "Whom or what it is for")
        dialog.fill(name)

        def save() -> None:
            text = name.text()
            self.workspace.edit(lambda case: outcomes.name_search(case, past.search.id, text))

        dialog.accepted.connect(save)
        dialog.open()
