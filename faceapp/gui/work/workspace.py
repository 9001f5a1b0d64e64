"""The open case, and the signals through which its pages keep in step. Each case gets a new one."""

import gc
import sys
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject, Signal

from faceapp.case import browsing
from faceapp.case.browsing import Status
from faceapp.case.case import Case
from faceapp.case.evidence import thumbnails
from faceapp.case.people import gazetteer, grouping, naming
from faceapp.case.search import searching
from faceapp.case.training import training
from faceapp.case.training.exploring import HIERARCHY
from faceapp.case.training.outcome import gain_of, summary_of
from faceapp.case.upkeep import catching_up
from faceapp.case.upkeep.own_process import CaseJob, in_own_process
from faceapp.catalog.grouping.steps import Undone
from faceapp.core.progress import Progress, Update
from faceapp.core.wording import counted
from faceapp.gui.work.background import WorkQueue
from faceapp.gui.work.jobs import Job, Jobs
from faceapp.gui.work.thumbnails import Thumbnails
from faceapp.records.training import TrainingOptions, TrainingReport
from faceapp.records.updates import Erased, Imported

Result = TypeVar("Result")


def window_options(method: str) -> TrainingOptions:
    """A tree over the pack's vectors sorts people better than the paper's over LBP, which the command line keeps."""
    return TrainingOptions("embedding" if method == HIERARCHY else None)


class Workspace(QObject):
    changed = Signal()
    """The case holds something new; `status` is already up to date."""
    failed = Signal(Exception)
    said = Signal(str)
    began = Signal(str)
    """Tells of work under way. What is said next takes its place."""
    detailed = Signal(str)
    """More about what was last said."""
    searched = Signal(object)
    erased = Signal()
    """Pages must let go of whatever they hold of the case's faces."""
    closing = Signal()
    """Pages must cancel their work, which closing waits for."""
    # Requests from one page that another fulfils.
    wants_import = Signal()
    wants_two_photos = Signal()
    wants_unseen = Signal()
    wants_search = Signal(list)
    wants_search_within = Signal(object)
    wants_past_search = Signal(int)
    wants_review = Signal(object, int)
    """Pairs, and the place of the one to start with."""
    wants_person = Signal(int)
    """By any of their faces."""
    wants_people = Signal(bool)
    """Everyone, or only those in several galleries."""
    wants_gallery = Signal(int)
    wants_comparison = Signal(int)
    """A past run, or 0."""
    wants_source = Signal(object)
    wants_copies = Signal(object)
    wants_menu = Signal(object)

    def __init__(self, case: Case, status: Status, parent: QObject) -> None:
        super().__init__(parent)
        self.case = case
        self.status = status
        self._queues: list[WorkQueue] = []
        self._edits = self.queue()
        self._status_queue = self.queue()
        self._upkeep = self.queue()
        self._regrouping = self.queue()
        self.jobs = Jobs(self, self._edits)
        self._queues.append(self.jobs.runner)
        self.reports = self.queue()
        self.playing = self.queue()
        self.viewing = self.queue()
        self.drafts: dict[object, str] = {}
        """Conclusions that were typed, by what they are about, until the case closes or something is erased."""
        self.unreported: set[object] = set()
        """Those of them that no saved report has."""
        self._refresh_again = False
        self.face_thumbnails = Thumbnails(lambda ids: thumbnails.of_faces(case, ids), self.queue(), batch=64)
        self.photo_thumbnails = Thumbnails(lambda ids: thumbnails.of_photos(case, ids), self.queue(), batch=4)
        self.jobs.said.connect(self.said)
        self.jobs.failed.connect(self.failed)
        self.jobs.published.connect(self._on_published)
        self.jobs.ended.connect(self._after_job)
        self.jobs.changed.connect(self._on_jobs_changed)
        self._tried_upkeep = False
        self._modules_frozen = 0
        self._warming = Progress()

    def start(self) -> None:
        """Load the models and the index. Called once the pages are made, which that would slow down."""
        self._upkeep.ask(self._warm_up, self._keep_up, lambda error: self.said.emit(str(error)))

    def queue(self) -> WorkQueue:
        queue = WorkQueue(self)
        queue.failed.connect(self.failed)
        self._queues.append(queue)
        return queue

    @property
    def settled(self) -> bool:
        return not any(queue.pending for queue in self._queues)

    def edit(self, work: Callable[[Case], Result], done: Callable[[Result], object] | None = None) -> None:
        """Make a short change to the case, in the order in which the user asked."""

        def finished(result: Result) -> None:
            self.face_thumbnails.reload()
            self.photo_thumbnails.reload()
            self.refresh()
            self._regroup_if_due()
            if done:
                done(result)

        self._edits.run(lambda: work(self.case), finished)

    def look_up(self, read: Callable[[Case], Result], done: Callable[[Result], object]) -> None:
        """Read something for a dialog, after the edits that are waiting."""
        self._edits.run(lambda: read(self.case), done)

    def caught_up(self) -> Callable[[], object]:
        """For another thread: waits for the edits that have been asked for."""
        return self._edits.caught_up()

    def undo(self) -> None:
        def tell(undone: Undone) -> None:
            if undone.regrouped:
                self.said.emit("Undid the rejection.")
            elif undone.renamed:
                self.said.emit(f"Undid the naming of {counted(len(undone.renamed), 'face')}.")
            else:
                self.said.emit("There is nothing to undo.")

        self.edit(naming.undo, tell)

    def _regroup_if_due(self) -> None:
        """Faces that were taken out of a group, or restored, look for another."""

        def start(is_due: bool) -> None:
            if is_due and not self.jobs.busy:
                self.jobs.start(Job.CATCH_UP, partial(grouping.update_groups, self.case), idle=True)

        if not self.case.read_only:
            self._regrouping.ask(lambda: grouping.is_due(self.case), start)

    def apart(self, job: CaseJob[Result]) -> Callable[[Progress], Result]:
        """For a job that computes at length. On a thread, it would keep the interpreter from the window."""
        return partial(in_own_process, self.case, job)

    def train(self, method: str, options: TrainingOptions) -> None:
        def done(report: TrainingReport) -> None:
            gained = [gain_of(report)] if report.tree else summary_of(report)
            self.said.emit(" ".join(["Training has finished.", *gained]))

        self.jobs.start(Job.TRAIN, self.apart(partial(training.train, name=method, options=options)), done)

    def refresh(self) -> None:
        # Waiting for the last answer, where `ask` would drop it, lets a steady import still show progress.
        self._refresh_again = self._status_queue.pending > 0
        if not self._refresh_again:
            self._status_queue.run(lambda: browsing.status(self.case), self._on_status)

    def close(self) -> None:
        self.closing.emit()
        self._warming.cancel()
        self.jobs.cancel_all()
        for queue in self._queues:
            queue.stop()
        self.case.close()

    def _on_status(self, status: Status) -> None:
        self.status = status
        self.changed.emit()
        if self._refresh_again:
            self.refresh()

    def _on_published(self, update: Update) -> None:
        if isinstance(update, Erased):
            self.face_thumbnails.forget()
            self.photo_thumbnails.forget()
            self.drafts.clear()
            self.unreported.clear()
            self.erased.emit()
        if isinstance(update, Imported | Erased):
            self.refresh()

    def _after_job(self) -> None:
        self.face_thumbnails.reload()
        self.photo_thumbnails.reload()
        self.refresh()
        self._upkeep.ask(self._warm_up, self._keep_up, lambda _error: None)

    def _on_jobs_changed(self) -> None:
        self._tried_upkeep &= not self.jobs.busy

    def _warm_up(self) -> bool:
        gazetteer.nearest_towns([(0, 0)])
        if self.case.read_only:  # It can be neither searched nor kept up.
            return False
        searching.warm_up(self.case, self._warming)
        return catching_up.is_due(self.case)

    def _keep_up(self, due: bool) -> None:
        """Tried once after each of the user's own jobs, so that cancelled or failing upkeep stays stopped."""
        if len(sys.modules) > self._modules_frozen:  # Walking the libraries' objects would stop the window for 0.2 s.
            self._modules_frozen = len(sys.modules)
            gc.freeze()
        if due and not self.jobs.queue and not self._tried_upkeep:
            self._tried_upkeep = True
            self.jobs.start(Job.CATCH_UP, self.apart(catching_up.catch_up), idle=True)
