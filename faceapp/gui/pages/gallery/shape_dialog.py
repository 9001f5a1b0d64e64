"""Choosing the shape in which a video is read."""

from PySide6.QtWidgets import QWidget

from faceapp.case.ingest.reshaping import reshape
from faceapp.case.ingest.summary import ImportSummary
from faceapp.core.wording import counted
from faceapp.gui.dialogs.form import FormDialog
from faceapp.gui.widgets.basics import Label, choice
from faceapp.gui.work.jobs import Job
from faceapp.gui.work.workspace import Workspace
from faceapp.records.footage import CHOSEN_SHAPES
from faceapp.records.photos import Photo

_TITLES = {
    "auto": "Automatic",
    "stored": "As it is stored",
    "wide": "Twice as wide",
    "tall": "Twice as tall",
    "4:3": "4:3",
    "16:9": "16:9",
}


def choose_shape(parent: QWidget, workspace: Workspace, photo: Photo) -> None:
    dialog = FormDialog(parent, "The video's shape", "Read it again")
    shapes = choice("Shape", {_TITLES[name]: name for name in CHOSEN_SHAPES})
    shapes.setCurrentIndex(list(CHOSEN_SHAPES.values()).index(photo.chosen_shape))
    why = "Faces that look too thin or too wide are not recognised. Those found so far stay, with their names."
    dialog.fill(Label(why, wrap=True), shapes)

    def tell(summary: ImportSummary) -> None:
        failures = [f"It could not be read: {file.reason}." for file in summary.failed]
        workspace.said.emit(" ".join(failures) or f"Read the video again, and added {counted(summary.faces, 'face')}.")

    def start() -> None:
        name = shapes.currentData()
        workspace.jobs.start(Job.IMPORT, lambda progress: reshape(workspace.case, photo.id, name, progress), tell)

    dialog.accepted.connect(start)
    dialog.open()
