"""The jobs that a user starts on a whole case, each with the dialog that comes before it."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from faceapp.case.ingest.choosing_models import use_pack
from faceapp.case.ingest.importing import import_photos, read_again
from faceapp.case.ingest.resuming import give_up_imports, resume_imports
from faceapp.case.ingest.summary import ImportSummary
from faceapp.case.search import caveats
from faceapp.case.upkeep import checking
from faceapp.case.upkeep.checking import Findings
from faceapp.case.upkeep.relinking import relink
from faceapp.core.errors import ReadOnlyCase
from faceapp.core.progress import Progress
from faceapp.core.wording import counted, printable
from faceapp.gui.dialogs.details import edit_details
from faceapp.gui.dialogs.form import ask, choose_file, choose_files, choose_folder, tell
from faceapp.gui.dialogs.importing import ImportDialog
from faceapp.gui.dialogs.models import ModelsDialog
from faceapp.gui.dialogs.two_photos import compare_two
from faceapp.gui.look.privacy import privacy
from faceapp.gui.work.jobs import Job
from faceapp.gui.work.workspace import Workspace
from faceapp.reports.verifying import ReportCheck, verify_report


class CaseActions(QObject):
    importing = Signal()
    imported = Signal()

    def __init__(self, view: QWidget, workspace: Workspace) -> None:
        super().__init__(view)
        self._view = view
        self._workspace = workspace
        self._case = workspace.case
        self._jobs = workspace.jobs

    def choose_folder_to_import(self) -> None:
        choose_folder(self._view, "Import a folder", lambda folder: self.import_paths([folder]))

    def choose_files_to_import(self) -> None:
        choose_files(self._view, "Import files", self.import_paths)

    def import_paths(self, paths: list[Path]) -> None:
        if self._case.read_only:
            self._workspace.failed.emit(ReadOnlyCase())
            return
        dialog = ImportDialog(self._view, paths, self._workspace.status)

        def start() -> None:
            options = dialog.options()
            self.importing.emit()
            self._jobs.start(
                Job.IMPORT, lambda progress: import_photos(self._case, paths, options, progress), self._imported
            )

        dialog.accepted.connect(start)
        dialog.open()

    def resume(self) -> None:
        self._jobs.start(
            Job.IMPORT, lambda progress: resume_imports(self._case, None, progress), lambda done: self._imported(*done)
        )

    def give_up(self) -> None:
        ask(
            self._view,
            "Give up the unfinished imports?",
            "What they have read stays. The rest is listed as not seen, until you import it again.",
            "Give up",
            lambda: self._workspace.edit(give_up_imports),
        )

    def read_again(self) -> None:
        self._jobs.start(Job.IMPORT, lambda progress: read_again(self._case, None, progress), self._imported)

    def _imported(self, *summaries: ImportSummary) -> None:
        self._workspace.said.emit(
            " ".join(summary.sentence(privacy.text) for summary in summaries) or "Every import has finished."
        )
        self._workspace.detailed.emit("\n".join([line for summary in summaries for line in summary.details()][:5000]))
        self.imported.emit()

    def relink(self) -> None:
        def start(folder: Path) -> None:
            self._jobs.start(
                Job.RELINK,
                lambda progress: relink(self._case, folder, progress),
                lambda done: self._workspace.said.emit(done.sentence()),
            )

        choose_folder(self._view, "Where are the originals now?", start)

    def change_models(self, then: Callable[[None], object] | None = None) -> None:
        dialog = ModelsDialog(self._view, self._workspace.status.pack)

        def start() -> None:
            source = dialog.chooser.source()
            self._jobs.start(Job.CHANGE_MODELS, lambda progress: use_pack(self._case, source, progress), then)

        dialog.accepted.connect(start)
        dialog.open()

    def edit_details(self) -> None:
        edit_details(self._view, self._workspace)

    def compare_two(self) -> None:
        if self._case.read_only:
            self._workspace.failed.emit(ReadOnlyCase())
        elif self._workspace.status.pack is None:  # Finding a face takes models.
            self.change_models(lambda _: compare_two(self._view, self._workspace))
        else:
            compare_two(self._view, self._workspace)

    def check_report(self) -> None:
        def checked(found: ReportCheck) -> None:
            short = (
                "It came from this case, and is unaltered." if found.is_genuine else "It is not as this case wrote it."
            )
            text = short if privacy.hidden else " ".join([found.conclusion, *found.notes[:5]])
            tell(self._view, "Check a report", text, warning=not found.is_genuine)

        def start(path: Path) -> None:
            self._jobs.start(Job.CHECK, lambda _: verify_report(self._case, path), checked)

        choose_file(self._view, "Check a report", start, ["Reports (*.pdf *.json *.csv)"])

    def check(self) -> None:
        self._jobs.start(Job.CHECK, lambda progress: checking.check(self._case, progress), self._checked)

    def _repair(self) -> None:
        def work(progress: Progress) -> Findings:
            checking.repair(self._case, progress)
            return checking.check(self._case, progress)

        self._jobs.start(Job.REPAIR, work, self._checked)

    def _checked(self, found: Findings) -> None:
        if found.repairable:
            text = "\n".join([*found.repairable, "", "These can be made again."])
            ask(self._view, "The case needs repair", printable(text), "Repair", self._repair)
            return
        text = " ".join([found.conclusion(), *caveats.not_seen(found.unseen)])
        if found.missing:
            text += f" {counted(len(found.missing), 'original')} could not be compared. Searching still works."
        tell(self._view, "Check", text, "\n".join([*found.problems, *found.missing][:2000]), bool(found.problems))
