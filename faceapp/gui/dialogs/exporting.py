"""Saving a picture of something in the window."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from faceapp.gui.dialogs.form import choose_target, tell
from faceapp.gui.work.workspace import Workspace
from faceapp.records.searches import Search
from faceapp.reports import exporting, reporting
from faceapp.reports.gathering import ALTERED


def export_picture(parent: QWidget, workspace: Workspace, name: str, draw: Callable[[], QImage]) -> None:
    image = draw()

    def png() -> bytes:
        buffer = QBuffer()
        image.save(buffer, "PNG")  # type: ignore[call-overload]
        return bytes(buffer.data().data())

    def save(path: Path) -> None:
        workspace.edit(
            lambda case: exporting.export(case, path, png(), picture=name), lambda _: workspace.said.emit("Saved.")
        )

    choose_target(parent, "Export a picture", workspace.case.folder.parent / f"{name}.png", {"png": "PNG"}, save)


def export_report(parent: QWidget, workspace: Workspace, search: Search) -> None:
    """A search of a comparison is reported with its run."""
    if search.conditions.comparison:
        export_comparison(parent, workspace, search.conditions.comparison)
    else:
        _export(parent, workspace, f"search-{search.id}", partial(reporting.write_report, workspace.case, search.id))


def export_comparison(parent: QWidget, workspace: Workspace, number: int) -> None:
    _export(
        parent, workspace, f"comparison-{number}", partial(reporting.write_comparison_report, workspace.case, number)
    )


def _export(parent: QWidget, workspace: Workspace, name: str, write_to: Callable[[Path], list[str]]) -> None:
    def saved(altered: list[str]) -> None:
        workspace.said.emit("The report is saved.")
        if altered:
            tell(parent, "The record has been altered", ALTERED, "\n".join(altered), warning=True)

    def save(path: Path) -> None:
        def write(_: None) -> None:
            workspace.reports.run(
                lambda: write_to(path),
                saved,
            )

        workspace.began.emit("Writing the report…")
        workspace.edit(lambda _: None, write)  # After the edits that are waiting, such as the last verdict.

    choose_target(parent, "Save the report", workspace.case.folder.parent / name, reporting.FORMATS, save)
