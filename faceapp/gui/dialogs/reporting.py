"""Making a report: its options beside a preview of its pages."""

from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QDialog, QRadioButton, QWidget

from faceapp.core.error_log import explain
from faceapp.core.progress import Progress
from faceapp.gui.dialogs.form import choose_target, tell
from faceapp.gui.look.privacy import privacy
from faceapp.gui.widgets.basics import STRETCH, Label, PrivateText, button, choice, column, panel, row
from faceapp.gui.widgets.pdf_view import PdfView
from faceapp.gui.work.jobs import Job
from faceapp.gui.work.workspace import Workspace
from faceapp.records.searches import Search
from faceapp.reports import reporting
from faceapp.reports.report import Kind
from faceapp.reports.reporting import ReportOptions, Subject
from faceapp.reports.verifying import ALTERED

_PAUSE_MS = 1200
_VERSIONS = (
    "Only those who were taken forward have a name, a file or a face. The rest are counted and listed.",
    "It shows people who have nothing to do with the case.",
)


class ReportDialog(QDialog):
    def __init__(self, parent: QWidget, workspace: Workspace, subject: Subject) -> None:
        super().__init__(parent)
        self.setWindowTitle(f"Report of this {subject.kind}")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._workspace = workspace
        self._subject = subject
        self._making = Progress()
        self.preview = PdfView(workspace.viewing)
        self.standard = QRadioButton("Standard")
        self.standard.setChecked(True)
        self.full = QRadioButton("Full disclosure")
        self.paper = choice("Paper", {name: name for name in reporting.PAPERS})
        own_words = "In your own words. faceapp writes none. Leave it empty to get lines to write on."
        self.conclusion = PrivateText("Your conclusion", workspace.drafts.get(subject, ""), own_words)
        self.state = Label(role="muted", wrap=True)
        options = column(
            Label("Version", "heading"),
            *(
                self.standard,
                Label(_VERSIONS[0], "muted", wrap=True),
                self.full,
                Label(_VERSIONS[1], "muted", wrap=True),
            ),
            row(Label("Paper"), self.paper, STRETCH),
            *(Label("Your conclusion", "heading"), self.conclusion, self.state),
            row(STRETCH, button("Close", self.reject), button("Save…", self._choose_file, primary=True)),
            grow=self.conclusion,
        )
        self.setLayout(row(panel(options, 300), self.preview, grow=self.preview, spacing=12, margin=12))
        self.resize(parent.window().size() * 0.92)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._make_preview)
        self.conclusion.textChanged.connect(self._on_typed)
        self.full.toggled.connect(self._make_preview)
        self.paper.currentIndexChanged.connect(self._make_preview)
        self.finished.connect(self._stop)
        workspace.closing.connect(self._stop)
        for key, step in (("PgUp", -1), ("PgDown", 1)):
            QShortcut(QKeySequence(key), self).activated.connect(lambda step=step: self.preview.turn(step))
        self._make_preview()

    def _options(self) -> ReportOptions:
        return ReportOptions(self.conclusion.text(), self.full.isChecked(), self.paper.currentData())

    def _on_typed(self) -> None:
        if self.conclusion.text() != self._workspace.drafts.get(self._subject, ""):
            self._workspace.drafts[self._subject] = self.conclusion.text()
            self._workspace.unreported.add(self._subject)
        self._pause.start()

    def _stop(self) -> None:
        self._pause.stop()
        self._making.cancel()
        self._workspace.reports.drop_answers()
        self._workspace.viewing.drop_answers()

    def _make_preview(self) -> None:
        self._stop()
        self._making = progress = Progress()
        case = self._workspace.case
        subject = self._subject
        chosen = (self.conclusion.text(), self.full.isChecked(), self.paper.currentData())
        wait_for_edits = self._workspace.caught_up()

        def work() -> bytes:
            wait_for_edits()
            options = ReportOptions(*chosen)
            return reporting.pdf_of(case, reporting.gather(case, subject, options), options, progress)

        def show(pdf: bytes) -> None:
            self.state.set("")
            self.preview.show_pdf(pdf)

        self.state.set("Making the preview…")
        self._workspace.reports.ask(work, show, lambda error: self.state.set(privacy.text(explain(error))))

    def _choose_file(self) -> None:
        name = f"{self._subject.kind}-{self._subject.number}{'-full' * self.full.isChecked()}"
        choose_target(self, "Save the report", self._workspace.case.folder.parent / name, reporting.FORMATS, self._save)

    def _save(self, path: Path) -> None:
        workspace = self._workspace
        subject = self._subject
        window = self.parentWidget()
        options = self._options()

        def saved(altered: list[str]) -> None:
            workspace.unreported.discard(subject)
            workspace.said.emit("The report is saved.")
            if altered and window:
                tell(window, "The record has been altered", ALTERED, "\n".join(altered), warning=True)

        self.accept()
        workspace.jobs.start(
            Job.REPORT, lambda progress: reporting.write_report(workspace.case, subject, path, options, progress), saved
        )


def report_on(parent: QWidget, workspace: Workspace, kind: Kind, number: int) -> None:
    ReportDialog(parent, workspace, Subject(kind, number)).open()


def report_search(parent: QWidget, workspace: Workspace, search: Search) -> None:
    """A search of a comparison is reported with its run."""
    run = search.conditions.comparison
    report_on(parent, workspace, Kind.COMPARISON if run else Kind.SEARCH, run or search.id)
