"""Training the hierarchy: its settings, the loss as it learns, and accuracy on held-out people."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFormLayout, QSpinBox, QWidget

from faceapp.case.training.exploring import HIERARCHY
from faceapp.case.training.forecast import Forecast
from faceapp.case.training.outcome import summary_of
from faceapp.core.progress import Update
from faceapp.gui.widgets.basics import STRETCH, Label, button, choice, column, panel, row, scrolled
from faceapp.gui.widgets.plots import CallPlot, LossPlot
from faceapp.gui.work.jobs import Job
from faceapp.gui.work.workspace import Workspace
from faceapp.records.training import CURVE_RANKS, Curve, Curves, TrainingOptions, TrainingReport
from faceapp.records.updates import NodeLoss, TrialMeasured

# Starting dimension and levels.
PRESETS = {
    "Balanced: 8 leaves (256-d4)": (256, 4),
    "Small: 4 leaves (128-d3)": (128, 3),
    "Deep: 16 leaves (512-d5)": (512, 5),
}
CURVES = {
    Curve.COMPLETE: "Complete",
    Curve.QUICK: "Best-first (quick)",
    Curve.ONE_LEAF: "One leaf",
    Curve.FLAT: "Flat metric",
    Curve.UNTRAINED: "Untrained",
}


def _number(lowest: int, highest: int, value: int) -> QSpinBox:
    return QSpinBox(minimum=lowest, maximum=highest, value=value)


class TrainingPanel(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._losses: list[tuple[int, float]] = []
        self.preset = choice("Preset", dict.fromkeys(PRESETS))
        self.descriptor = choice("Descriptor", {"The pack's embedding": "embedding", "LBP, as in the paper": "lbp"})
        self.dimension = _number(2, 512, 256)
        self.levels = _number(1, 9, 4)
        self.branching = _number(2, 16, 2)
        self.seed = _number(0, 999_999, 0)
        form = QFormLayout()
        for title, field in (
            ("Starting dimension", self.dimension),
            ("Levels", self.levels),
            ("Branches", self.branching),
            ("Seed", self.seed),
        ):
            field.setAccessibleName(title)
            form.addRow(title, field)
        self.start = button("Train", self._train, "school-outline", primary=True)
        self.outcome = Label(wrap=True)
        self.forecast = Label(role="muted", wrap=True)
        self._expected: Forecast | None = None
        self.descriptor.currentIndexChanged.connect(lambda: self.show_forecast(self._expected))
        self.loss = LossPlot()
        self.accuracy = CallPlot()

        about = "The default search is never changed by it."
        settings = column(
            Label(about, "muted", wrap=True),
            self.preset,
            self.descriptor,
            form,
            self.forecast,
            self.start,
            self.outcome,
            STRETCH,
        )
        plots = column(
            Label("Loss", "heading"),
            self.loss,
            Label("Right person in the top n, on held-out people", "heading"),
            self.accuracy,
        )
        plots.setStretch(1, 2)
        plots.setStretch(3, 3)
        self.setLayout(row(panel(column(scrolled(settings)), 310), panel(plots), spacing=12))

        self._redraw = QTimer(self, singleShot=True, interval=100)
        self._redraw.timeout.connect(lambda: self.loss.show_losses(self._losses))
        self.preset.currentTextChanged.connect(self._use_preset)
        workspace.jobs.published.connect(self._on_published)
        workspace.jobs.changed.connect(self._on_jobs)

    def show_report(self, report: TrainingReport | None) -> None:
        self.outcome.set("\n\n".join(summary_of(report)) if report else "This case has no tree. Press Train.")
        self._show_curves(report.curves if report and report.curves else {})

    def show_forecast(self, expected: Forecast | None) -> None:
        self._expected = expected
        self.forecast.set(expected.in_words(self.descriptor.currentData()) if expected else "")

    def _show_curves(self, curves: Curves) -> None:
        self.accuracy.show_curves(CURVE_RANKS, {title: curves[key] for key, title in CURVES.items() if key in curves})

    def _use_preset(self, title: str) -> None:
        for field, value in zip((self.dimension, self.levels, self.branching), (*PRESETS[title], 2), strict=True):
            field.setValue(value)

    def forget_losses(self) -> None:
        self._losses = []

    def _train(self) -> None:
        tree = f"{self.dimension.value()}-d{self.levels.value()}-b{self.branching.value()}"
        self.forget_losses()
        self._workspace.train(HIERARCHY, TrainingOptions(self.descriptor.currentData(), tree, self.seed.value()))

    def _on_jobs(self) -> None:
        self.start.setEnabled(not self._workspace.jobs.has(Job.TRAIN))

    def _on_published(self, update: Update) -> None:
        if isinstance(update, TrialMeasured):
            self._show_curves(update.curves)
        elif isinstance(update, NodeLoss):
            self._losses.append((update.node, update.loss))
            if not self._redraw.isActive():
                self._redraw.start()
