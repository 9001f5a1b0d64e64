"""The Search page: a probe on the left, its candidates on the right, past searches below."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtWidgets import QCheckBox, QMenu

from faceapp.case.search import caveats, searching
from faceapp.case.search.caveats import chance_in_words
from faceapp.case.search.searching import SearchOptions
from faceapp.core.progress import Progress
from faceapp.gui.dialogs.copies import unfold
from faceapp.gui.dialogs.exporting import export_report
from faceapp.gui.dialogs.naming import name_faces
from faceapp.gui.dialogs.player import play
from faceapp.gui.pages.search.attribute_filter import AttributeFilter
from faceapp.gui.pages.search.cards import Cards
from faceapp.gui.pages.search.history_strip import HistoryStrip
from faceapp.gui.pages.search.method_chooser import MethodChooser
from faceapp.gui.pages.search.probe_panel import ProbePanel
from faceapp.gui.widgets.basics import STRETCH, Label, button, choice, column, local_time, panel, row
from faceapp.gui.widgets.filter_bar import FilterBar
from faceapp.gui.widgets.page import Page
from faceapp.gui.work.thumbnails import Tile
from faceapp.gui.work.workspace import Workspace
from faceapp.records.searches import Scope, Search


class SearchPage(Page):
    title = "Search"
    icon = "magnify"

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._queue = workspace.queue()
        self._history_queue = workspace.queue()
        self.result: Search | None = None
        self.probe = ProbePanel(workspace)
        self.filters = FilterBar(workspace)
        self.method = MethodChooser(workspace)
        self.top = choice("How many candidates to list", {f"Top {count}": count for count in (20, 50, 100, 500)})
        self.quick = QCheckBox("Quick")
        self.quick.setToolTip("Search only the most promising part of the case. This can miss the person.")
        self.looks = AttributeFilter()
        self.one_each = QCheckBox("By person")
        self.one_each.setToolTip("List only the best face of each named person")
        self._follow_ups = (
            button(
                "Review",
                lambda: self._open(self.cards.current_position() or 0),
                "compare",
                "Check the candidates by eye",
            ),
            button("Report…", self._report, "file-document-outline", "Save this search as PDF, CSV or JSON"),
        )
        self.unseen = button("Files not seen", workspace.wants_unseen.emit, "file-alert-outline", "List them")
        self.cancel = button("Cancel", lambda: self._clear("The search was cancelled"))
        self._progress = Progress()
        self._ticks = QTimer(self, interval=250)  # Most searches are over before the first.
        self._ticks.timeout.connect(self._show_progress)
        self.headline = Label(role="title", wrap=True)
        self.coverage = Label(role="muted", wrap=True)
        self.warnings = Label(role="caution", wrap=True)
        self.past = Label(wrap=True, private=True)
        self.cards = Cards(workspace.face_thumbnails)
        self.cards.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.history = HistoryStrip()
        self.history.hide()

        controls = row(self.method, self.filters, self.looks, self.top, self.quick, self.one_each, STRETCH, spacing=6)
        outcome = (
            row(self.headline, self.cancel, self.unseen, *self._follow_ups, grow=self.headline),
            self.coverage,
            self.warnings,
        )
        results = column(
            self.probe.people, controls, self.method.note, self.past, *outcome, self.cards, grow=self.cards, spacing=6
        )
        upper = row(panel(column(self.probe), 300), results, grow=results, spacing=16)
        self.set_content(column(upper, self.history, grow=upper))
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
        self.cards.opened.connect(self._open_card)
        self.cards.unfolding.connect(self._unfold)
        self.cards.customContextMenuRequested.connect(self._show_menu)
        self.history.chosen.connect(self.reopen)
        workspace.erased.connect(self.probe.clear)
        workspace.erased.connect(self._clear)
        workspace.closing.connect(self._stop)

    def refresh(self) -> None:
        self.show_empty(self.workspace.status.photos == 0)
        self._history_queue.ask(lambda: searching.past_searches(self.workspace.case), self.history.show_searches)

    def options(self) -> SearchOptions:
        scope = Scope.QUICK if self.quick.isChecked() else Scope.COMPLETE
        return SearchOptions(
            self.top.currentData(),
            self.method.name,
            scope,
            self.filters.value(),
            self.looks.value(),
            self.one_each.isChecked(),
        )

    def search(self) -> None:
        if not self.method.ready:
            self._clear("This method needs training")
        elif probes := self.probe.probes:
            options = self.options()
            self._clear("Searching…")
            progress = self._progress = Progress()
            self._ticks.start()
            self._fetch(lambda: searching.search(self.workspace.case, probes, options, progress), past=False)
        elif self.result is None:
            self._clear()

    def reopen(self, search_id: int) -> None:
        self.probe.clear()
        self._clear("Opening…")
        self._fetch(lambda: searching.reopen(self.workspace.case, search_id), past=True)

    def _fetch(self, get: Callable[[], Search], past: bool) -> None:
        def work() -> tuple[Search, dict[int, Tile]]:
            result = get()
            return result, self.workspace.face_thumbnails.load([found.face_id for found in result.candidates[:40]])

        self._queue.ask(work, lambda loaded: self._show(*loaded, past), self._fail)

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
        self.result = None
        self.cards.show_candidates([])
        self.method.note.show()
        self.past.hide()
        for action in (self.unseen, *self._follow_ups):
            action.hide()
        self.headline.set(headline or "Who is this?")
        self.coverage.set(
            "" if headline else "The faces most like the one that you drop or choose appear here, best first."
        )
        self.warnings.show_if_any("")

    def _show(self, result: Search, tiles: dict[int, Tile], past: bool) -> None:
        self._stop()
        self.result = result
        self.unseen.setVisible(bool(result.conditions.unseen and result.conditions.unseen.has_gaps))
        self.workspace.face_thumbnails.put(tiles)
        self.cards.show_candidates(list(result.candidates))
        self.headline.set(caveats.headline(result))
        self._follow_ups[0].setVisible(bool(result.candidates))
        self._follow_ups[1].show()
        first = f" Rank 1: {chance_in_words(result.candidates[0].chance)}" if result.candidates else ""
        self.method.note.setVisible(not past)  # It speaks of the method that is chosen now.
        self.past.show_if_any(self._as_it_was(result) if past else "")
        self.coverage.set(f"{caveats.coverage(result.conditions)} {first}")
        warnings = caveats.warnings_of(result, with_quality=len(result.probes) > 1)
        self.warnings.show_if_any("\n".join(warnings))
        if past and result.probes:
            self.probe.load_frozen(result.probes)
        self.workspace.searched.emit(result)
        self.refresh()

    def _as_it_was(self, past: Search) -> str:
        galleries = {gallery.id: gallery.name for gallery in self.workspace.status.galleries}
        how = [caveats.method_of(past.conditions), *(caveats.filters_of(past.conditions, galleries) or ["no filter"])]
        return f"Search {past.id} of {local_time(past.at)}, as it was: {', '.join(how)}."

    def _open(self, position: int) -> None:
        self.workspace.wants_review.emit(self.result, self.cards.candidates[position].rank)

    def _open_card(self, position: int) -> None:
        candidate = self.cards.candidates[position]
        result = self.result
        if candidate.photo and self.cards.is_video(position):
            review = partial(self.workspace.wants_review.emit, result, candidate.rank)
            play(self, self.workspace, candidate.photo.id, candidate.face_id, review)
        else:
            self._open(position)

    def _unfold(self, position: int) -> None:
        if self.cards.is_video(position):  # Its badge plays it.
            self._open_card(position)
            return
        candidate = self.cards.candidates[position]
        face_ids = [candidate.face_id, *(copy.face.id for copy in candidate.copies)]
        unfold(self, self.workspace, face_ids, are_faces=True, whole_stack=False)

    def _report(self) -> None:
        if self.result:
            export_report(self, self.workspace, self.result.id)

    def _show_menu(self, point: QPoint) -> None:
        position = self.cards.current_position()
        chosen = self.cards.selected_ids()
        if position is None or not chosen:
            return
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        if self.cards.is_video(position):
            menu.addAction("Play", lambda: self._open_card(position))
        menu.addAction("Compare with the probe", lambda: self._open(position))
        menu.addAction("Search with this", lambda: self.workspace.wants_search.emit(chosen))
        menu.addAction("Name…", lambda: name_faces(self, self.workspace, chosen))
        if self.cards.copies_at(position):
            menu.addAction("Show the copies", lambda: self._unfold(position))
        menu.popup(self.cards.viewport().mapToGlobal(point))
