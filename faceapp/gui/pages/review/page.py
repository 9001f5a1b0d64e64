"""The Review page: going through a search's candidates one by one, and giving each a verdict."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QToolTip

from faceapp.case.case import Case
from faceapp.case.labelling import tidy_name
from faceapp.case.review import comparing, reviewing
from faceapp.case.review.pointers import letter_of
from faceapp.case.search import caveats
from faceapp.core.errors import ReadOnlyCase
from faceapp.core.wording import counted
from faceapp.gui.dialogs.form import ask
from faceapp.gui.dialogs.naming import name_faces
from faceapp.gui.dialogs.reporting import report_search
from faceapp.gui.dialogs.two_photos import review_beside
from faceapp.gui.pages.review.comparison import Comparison
from faceapp.gui.pages.review.keys import bind_review_keys
from faceapp.gui.pages.review.second_review import SecondReviewDialog
from faceapp.gui.pages.review.verdict_form import Entry, Subject, VerdictForm
from faceapp.gui.widgets.basics import (
    STRETCH,
    EmptyState,
    Label,
    PrivateField,
    button,
    choice,
    column,
    local_time,
    panel,
    row,
)
from faceapp.gui.widgets.page import Page
from faceapp.gui.work.workspace import Workspace
from faceapp.records.searches import Candidate, Pair, Search
from faceapp.records.verdicts import Verdict


class ReviewPage(Page):
    title = "Review"
    icon = "compare"
    blind_changed = Signal(bool)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._queue = workspace.queue()
        self._in_order: list[Pair] = []
        self.queue: list[Pair] = []
        """Shuffled during a second review."""
        self._probes_of: int | None = None
        self.position = 0
        self.given: list[Verdict] = []
        self._second: str | None = None
        self._latest: list[Pair] = []

        self.form = VerdictForm()
        self.comparison = Comparison(workspace, self.form.marks)
        self.headline = Label(role="title")
        self.estimate = Label(role="muted", wrap=True)
        self.jump = choice("Go to a candidate")
        self.probe_choice = choice("Which probe to show")
        self.jump.setMinimumWidth(190)
        self.reviewer = PrivateField("Reviewer", workspace.case.user)
        self.reviewer.setToolTip(reviewing.NOT_AUTHENTICATED)
        self.second = button("Second review…", self._toggle_second, "account-multiple-check-outline")
        self._sighted = (
            button("Name…", self._name, "tag-outline"),
            button("Report…", self._report, "file-document-outline"),
        )
        steps = (
            button("", partial(self.go, -1), "chevron-left", "Previous (Left)"),
            self.jump,
            button("", partial(self.go, 1), "chevron-right", "Next (Right)"),
        )
        left = column(
            row(self.headline, STRETCH, self.probe_choice, *steps),
            self.estimate,
            self.comparison,
            grow=self.comparison,
            spacing=6,
        )
        who = row(Label("Reviewer"), self.reviewer)
        right = panel(column(who, self.form, row(*self._sighted), self.second, grow=self.form, spacing=6), 310)
        two = button("Compare two photos…", workspace.wants_two_photos.emit, "compare")
        how = "Search with a photo, then open one of its candidates. Or put two photos side by side, with no search."
        empty = EmptyState("compare", "Nothing to review", how, two)
        self.set_content(row(left, right, grow=left, spacing=12), empty)
        self.show_empty(True)
        inputs = (self.form.note, *self.form.buttons.values(), *self.form.pins.values())
        for part in (self.reviewer, self.second, self._sighted[0], two, *inputs):
            part.setEnabled(not workspace.case.read_only)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

        self.form.given.connect(self._give)
        self.form.concluded.connect(self._save)
        self.jump.activated.connect(lambda position: self.go(position - self.position))
        self.probe_choice.activated.connect(self._show_probe)
        self.comparison.adjusted.connect(self._log_viewing)
        self.reviewer.editingFinished.connect(self._show_verdicts)
        self.reviewer.returnPressed.connect(self.setFocus)
        self.comparison.controls.enlarge.toggled.connect(right.setHidden)
        self.comparison.other_chosen.connect(self._review_other)
        self.form.marks.changed.connect(self._explain)
        workspace.erased.connect(self._forget)
        workspace.searched.connect(self._follow)
        workspace.changed.connect(self._show_names)
        bind_review_keys(self, self.comparison, self.form, self._give, self.go)

    def rename_reviewer(self, former: str, name: str) -> None:
        if not self.blind and self.reviewer.text() in ("", former):
            self.reviewer.setText(name)

    def _follow(self, pairs: list[Pair]) -> None:
        self._latest = pairs

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if event.spontaneous() or self.blind:
            return
        if self._latest and reviewing.searches_in(self._latest) != reviewing.searches_in(self._in_order):
            self.review(self._latest, 0)
        else:
            self.go(0)  # Names may have changed on another page.

    def _show_names(self) -> None:
        if self.isVisible() and self.queue and not self.blind:
            self.comparison.show_name(self.candidate)

    def hideEvent(self, event: QHideEvent) -> None:
        self.save_what_is_pending()
        if not event.spontaneous():
            self.comparison.controls.enlarge.setChecked(False)

    @property
    def blind(self) -> bool:
        return self._second is not None

    @property
    def search(self) -> Search | None:
        return self.queue[self.position].search if self.queue else None

    @property
    def candidate(self) -> Candidate:
        return self.queue[self.position].candidate

    def review(self, pairs: list[Pair], position: int) -> None:
        """The candidates of one search, or the leads of several."""
        self.save_what_is_pending()
        self._in_order = pairs
        self.queue = []
        self.given = []
        self._latest = []
        self.show_empty(True)

        def start(given: list[Verdict]) -> None:
            self.given = given
            self._start(pairs, position)

        self._queue.ask(lambda: reviewing.history(self.workspace.case, reviewing.searches_in(pairs)), start)

    def _start(self, queue: list[Pair], position: int) -> None:
        self._probes_of = None
        self.comparison.flush_log()
        self.queue = queue
        self.position = position
        self.show_empty(not queue)
        for part in (*self._sighted, self.comparison.probe.identity):
            part.setVisible(not self.blind)
        self.reviewer.setReadOnly(self.blind)
        self.second.setText("Finish second review" if self.blind else "Second review…")
        self.go(0)
        self.setFocus()

    def _forget(self) -> None:
        self._queue.drop_answers()
        self._in_order = []
        self.queue = []
        self._latest = []
        self.form.forget()
        self.show_empty(True)

    def _show_probe(self, number: int) -> None:
        self.comparison.show_probe(self.search.probes[number] if self.search and self.search.probes else None)

    def _offer_probes(self, search: Search) -> None:
        if self._probes_of != search.id:
            self._probes_of = search.id
            self.probe_choice.clear()
            self.probe_choice.addItems([f"Probe {number + 1}" for number in range(len(search.probes))])
            self.probe_choice.setVisible(len(search.probes) > 1)
            self._show_probe(0)

    def go(self, step: int) -> None:
        if not self.queue:
            return
        self.comparison.flush_log()
        self.position = max(0, min(self.position + step, len(self.queue) - 1))
        search, candidate = self.queue[self.position]
        place = f"{self.position + 1} of {len(self.queue)}"
        is_one_search = all(pair.search.id == search.id for pair in self.queue)
        which = f"Rank {candidate.rank}" if is_one_search else f"Lead {place}"
        rated = f"{which}: {candidate.band}, score {candidate.score:.2f}"
        self.headline.set(
            f"Candidate {place}" if self.blind else "Two photos" if search.conditions.is_direct else rated
        )
        self._explain()
        self._offer_probes(search)
        self.comparison.show_candidate(candidate, self.blind)
        self._show_verdicts()

    def _explain(self) -> None:
        """The hint takes the estimate's place, so that the faces stay still while they are marked."""
        estimate = caveats.estimate_of(*self.queue[self.position]) if self.queue and not self.blind else ""
        self.estimate.set(self.form.marks.hint() or estimate)

    def _review_other(self, face_id: int) -> None:
        if self.search and self.search.probes:
            review_beside(self.workspace, self.search.probes[self.probe_choice.currentIndex()], face_id)

    def _standing(self, pair: Pair) -> list[Verdict]:
        return reviewing.standing_on(self.given, pair.search.id, pair.candidate.face_id)

    def _own(self, pair: Pair) -> Verdict | None:
        name = self.reviewer.text()
        return next((found for found in self._standing(pair) if reviewing.same_reviewer(found.reviewer, name)), None)

    def _disputed(self, pair: Pair) -> bool:
        return reviewing.disagree(self._standing(pair))

    def _subject(self, pair: Pair) -> Subject:
        return Subject(pair.search.id, pair.candidate.face_id, tidy_name(self.reviewer.text()), self.blind)

    def _show_verdicts(self) -> None:
        if not self.queue:
            return
        pair = self.queue[self.position]
        self.form.turn_to(self._subject(pair), self._own(pair))
        standing = self._standing(pair)
        own = self._own(pair)
        self.form.marks.show_others([() if found == own else found.marks for found in standing])
        letters = {found.id: f"{letter_of(at)}. " for at, found in enumerate(standing) if found.marks and found != own}
        lines = [
            f"{letters.get(found.id, '')}{found.reviewer}, {local_time(found.at)}"
            f"{'' if found in standing else ' (amended)'}"
            f"{', in an earlier run' if found.given_in else ''}:\n{reviewing.LEVELS[found.level]}. {found.note}"
            for found in reversed(reviewing.on_pair(self.given, pair.search.id, pair.candidate.face_id))
        ]
        self.form.show_verdicts("\n\n".join(lines), self._disputed(pair))
        with QSignalBlocker(self.jump):
            self.jump.clear()
            for number, each in enumerate(self.queue[:500], 1):
                state = (
                    "reviewers disagree" if self._disputed(each) else "reviewed" if self._own(each) else "not reviewed"
                )
                unsaved = not self._own(each) and self.form.has_unsaved(self._subject(each))
                self.jump.addItem(f"{number}: {'a note needs a verdict' if unsaved else state}")
            self.jump.setCurrentIndex(self.position)

    def _give(self, level: int) -> None:
        """Only a pair of faces that is on the screen can be judged."""
        self._show_verdicts()
        if self.workspace.case.read_only:
            self.workspace.failed.emit(ReadOnlyCase())
        elif not self.reviewer.text().strip():
            self.comparison.controls.enlarge.setChecked(False)
            QToolTip.showText(self.reviewer.mapToGlobal(self.reviewer.rect().bottomLeft()), "Type your name first.")
            self.reviewer.setFocus()
        elif self.comparison.shows_other:
            self.workspace.said.emit("Go back to the candidate to give a verdict.")
        elif self.queue and self.comparison.ready:
            self.form.conclude(level)
            if self.position == len(self.queue) - 1:
                left = sum(each.candidate.face is not None and self._own(each) is None for each in self.queue[:-1])
                onward = "Finish the second review." if self.blind else "Go on to a second review, or to the report."
                rest = f"{counted(left, 'earlier one')} still without a verdict." if left else onward
                self.workspace.said.emit(f"That was the last candidate. {rest}")
            self.go(1)
            self.setFocus()

    def _save(self, subject: Subject, entry: Entry) -> None:
        search_ids = reviewing.searches_in(self._in_order)

        def save(case: Case) -> list[Verdict]:
            assert entry.level is not None
            search, face, reviewer, _ = subject
            reviewing.give_verdict(case, search, face, reviewer, entry.level, entry.note, entry.checklist, entry.marks)
            return reviewing.history(case, search_ids)

        def saved(given: list[Verdict]) -> None:
            if reviewing.searches_in(self._in_order) == search_ids:
                self.given = given
                self._show_verdicts()

        self.workspace.edit(save, saved)

    def save_what_is_pending(self) -> None:
        self.comparison.flush_log()
        self.form.amend_if_changed()

    def _log_viewing(self, adjustments: dict[str, float]) -> None:
        if self.search and self.queue:
            where = (self.search.id, self.candidate.face_id, self.reviewer.text())
            self.workspace.edit(lambda case: reviewing.log_viewing(case, *where, adjustments))

    def _toggle_second(self) -> None:
        left = sum(self._own(each) is None for each in self.queue)
        if (pairs := self._in_order) and not self.blind:
            self.save_what_is_pending()
            self.workspace.look_up(
                lambda case: reviewing.sighted(case, reviewing.searches_in(pairs)), partial(self._ask_who, pairs)
            )
        elif left:
            text = f"{counted(left, 'candidate')} left. Once you finish, no later verdict counts as blind."
            ask(self, "Finish the second review?", text, "Finish", self._finish_second)
        else:
            self._finish_second()

    def _ask_who(self, pairs: list[Pair], have_seen: list[str]) -> None:
        dialog = SecondReviewDialog(self, self.workspace.face_thumbnails, pairs, self.given, have_seen)
        dialog.accepted.connect(lambda: self._start_second(pairs, dialog.chosen(), dialog.name.text()))
        dialog.open()

    def _start_second(self, pairs: list[Pair], chosen: list[Pair], second: str) -> None:
        first = self.reviewer.text()

        def start(case: Case) -> tuple[list[Pair], str, list[Pair], list[Verdict]]:
            queue = reviewing.start_second_review(case, chosen, second, pairs, first)
            every = list({pair.key: pair for pair in (*pairs, *queue)}.values())
            return every, second, queue, reviewing.history(case, reviewing.searches_in(every))

        self.workspace.edit(start, lambda started: self._hand_over(*started))

    def _finish_second(self) -> None:
        pairs = self._in_order

        def finish(case: Case) -> list[Verdict]:
            reviewing.finish_second_review(case)
            return reviewing.history(case, reviewing.searches_in(pairs))

        def finished(given: list[Verdict]) -> None:
            self._hand_over(pairs, None, pairs, given)
            disputed = ", ".join(str(place) for place, each in enumerate(self.queue, 1) if self._disputed(each))
            kind = "rank" if len(reviewing.searches_in(pairs)) == 1 else "lead"
            self.workspace.said.emit(
                f"The reviewers disagree on {kind} {disputed}." if disputed else "No verdicts disagree."
            )

        self.save_what_is_pending()
        self.workspace.edit(finish, finished)

    def _hand_over(self, pairs: list[Pair], second: str | None, queue: list[Pair], given: list[Verdict]) -> None:
        """Afterwards the name is left empty, since either person may be at the keyboard."""
        self._in_order = pairs
        self._second = second
        self.comparison.viewpoint.reset()  # It would show what the first reviewer was studying.
        self.given = given
        self.reviewer.setText(second or "")
        self._start(queue, 0)
        self.blind_changed.emit(self.blind)

    def _name(self) -> None:
        search, candidate = self.queue[self.position]
        self.workspace.look_up(
            lambda case: comparing.probe_name(case, search),
            partial(name_faces, self, self.workspace, [candidate.face_id]),
        )

    def _report(self) -> None:
        assert self.search is not None
        self.save_what_is_pending()
        report_search(self, self.workspace, self.search)
