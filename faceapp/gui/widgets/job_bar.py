"""The running job in the status bar: its step, progress, time left and Cancel."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar, QWidget

from faceapp.core.wording import duration
from faceapp.gui.widgets.basics import Label, button, row
from faceapp.gui.work.jobs import TITLES, Jobs


class JobBar(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._jobs: Jobs | None = None
        self.label = Label()
        self.bar = QProgressBar(textVisible=False)
        self.bar.setFixedWidth(180)
        self.bar.setAccessibleName("Progress")
        self.cancel = button("Cancel", self._cancel, tip="Stop the job. What it has finished is kept.")
        self.cancel.setStyleSheet("padding: 1px 10px")
        self.setLayout(row(self.label, self.bar, self.cancel))
        self._ticks = QTimer(self, interval=150)
        self._ticks.timeout.connect(self._show)
        self.hide()

    def follow(self, jobs: Jobs | None) -> None:
        self._jobs = jobs
        if jobs:
            jobs.changed.connect(self._show)
        self._show()

    def _cancel(self) -> None:
        if self._jobs and self._jobs.queue:
            self._jobs.queue[0].cancel()

    def _show(self) -> None:
        queue = self._jobs.queue if self._jobs else []
        self.setVisible(bool(queue))
        if not queue:
            self._ticks.stop()
            return
        self._ticks.start()
        self.cancel.setEnabled(queue[0].cancellable)
        step = queue[0].step
        parts = [step.title or TITLES[queue[0].kind]]
        if step.done:
            parts.append(step.amount())
        if step.seconds_left is not None:
            parts.append(f"{duration(step.seconds_left)} left")
        if len(queue) > 1:
            parts.append(f"{len(queue) - 1} more waiting")
        self.label.set(" · ".join(parts))
        self.bar.setMaximum(1000 if step.total and step.done else 0)
        self.bar.setValue(1000 * step.done // step.total if step.total else 0)
