"""Choosing a model pack. Nothing is downloaded until the user has seen this and agreed."""

from pathlib import Path

from PySide6.QtWidgets import QLineEdit, QRadioButton, QWidget

from faceapp.case import models
from faceapp.case.ingest.choosing_models import needs_download
from faceapp.gui.dialogs.form import FormDialog, choose_folder
from faceapp.gui.widgets.basics import Label, button, column, row
from faceapp.records.packs import BUILTIN, STANDARD, PackRecord


class PackChooser(QWidget):
    def __init__(self, preferred: str) -> None:
        super().__init__()
        self.standard = QRadioButton("Standard models (recommended)")
        self.from_folder = QRadioButton("Models from a folder")
        self.builtin = QRadioButton("Built-in models")
        self.folder = QLineEdit("" if preferred in (STANDARD, BUILTIN) else preferred)
        self.folder.setAccessibleName("Model folder")
        self.folder.setPlaceholderText("A folder with pack.toml")
        self.folder.textChanged.connect(lambda: self.from_folder.setChecked(True))
        {STANDARD: self.standard, BUILTIN: self.builtin}.get(preferred, self.from_folder).setChecked(True)
        download = "Downloads 39 MB from huggingface.co, once. Nothing about the case is sent."
        browse = button(
            "Browse…", lambda: choose_folder(self, "Model folder", lambda path: self.folder.setText(str(path)))
        )
        layout = column(spacing=4)
        for option, detail in (
            (
                self.standard,
                row(Label(download if needs_download(STANDARD) else "Already downloaded.", "muted")),
            ),
            (self.from_folder, row(self.folder, browse)),
            (self.builtin, row(Label("No download, but they miss many more faces.", "muted"))),
        ):
            detail.setContentsMargins(22, 0, 0, 6)
            layout.addWidget(option)
            layout.addLayout(detail)
        self.setLayout(layout)

    def source(self) -> str:
        if self.from_folder.isChecked():
            return str(Path(self.folder.text().strip().strip('"')).expanduser().absolute())
        return STANDARD if self.standard.isChecked() else BUILTIN

    def downloads(self) -> bool:
        return needs_download(self.source())

    def objection(self) -> str:
        if self.from_folder.isChecked() and not (self.folder.text().strip() and Path(self.source()).exists()):
            return "Choose the folder that holds the models and their pack.toml."
        return ""


class ModelsDialog(FormDialog):
    def __init__(self, parent: QWidget, current: PackRecord | None) -> None:
        super().__init__(parent, "Models", "Use these models")
        self.chooser = PackChooser(
            current.info.source if current and not current.provisional else models.default_source()
        )
        now = f"This case uses {current.info.name}. " if current else ""
        note = "With other models, all photos are searched for faces again. Names and verdicts stay."
        self.fill(Label(now + note, wrap=True), self.chooser)

    def objection(self) -> str:
        return self.chooser.objection()
