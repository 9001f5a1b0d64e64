"""Saving a picture of something in the window."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from faceapp.core.encoding import to_png
from faceapp.gui.dialogs.form import choose_target
from faceapp.gui.look.images import to_pixels
from faceapp.gui.work.workspace import Workspace
from faceapp.reports import exporting


def export_picture(parent: QWidget, workspace: Workspace, name: str, draw: Callable[[], QImage]) -> None:
    image = draw()

    def save(path: Path) -> None:
        workspace.edit(
            lambda case: exporting.export(case, path, to_png(to_pixels(image)), picture=name),
            lambda _: workspace.said.emit("Saved."),
        )

    choose_target(parent, "Export a picture", workspace.case.folder.parent / f"{name}.png", {"png": "PNG"}, save)
