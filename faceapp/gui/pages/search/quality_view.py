"""How good the probe is, shown before its candidates are."""

from PySide6.QtWidgets import QGridLayout, QWidget

from faceapp.case.search.quality_words import readings_of, warnings_about
from faceapp.gui.widgets.basics import Label, column
from faceapp.records.quality import Quality


class QualityView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.readings = [(Label(role="muted"), Label()) for _ in range(4)]
        self.warnings = Label(role="caution", wrap=True)
        grid = QGridLayout()
        grid.setVerticalSpacing(2)
        for place, (name, value) in enumerate(self.readings):
            grid.addWidget(name, place, 0)
            grid.addWidget(value, place, 1)
        self.setLayout(column(grid, self.warnings))
        self.hide()

    def show_quality(self, quality: Quality | None) -> None:
        self.setVisible(quality is not None)
        if quality:
            for (name, value), reading in zip(self.readings, readings_of(quality).items(), strict=True):
                name.set(reading[0])
                value.set(reading[1])
            self.warnings.show_if_any(" ".join(warnings_about(quality)))
