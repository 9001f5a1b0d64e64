"""Asking before something is erased."""

from PySide6.QtWidgets import QWidget

from faceapp.case import erasing
from faceapp.case.erasing import Extent, Target
from faceapp.gui.dialogs.form import ask
from faceapp.gui.workspace import Workspace


def confirm_erasure(parent: QWidget, workspace: Workspace, what: str, target: Target) -> None:
    def start() -> None:
        workspace.jobs.start(
            "Erasing", lambda progress: erasing.erase(workspace.case, target, progress), done, cancellable=False
        )

    def done(extent: Extent) -> None:
        workspace.said.emit(f"Erased {extent.sentence()}")

    def question(extent: Extent) -> None:
        text = f"This erases {extent.sentence()} It cannot be undone. The originals are not touched."
        ask(parent, f"Erase {what} from the case?", text, "Erase", start).prefer_cancel()

    workspace.edit(lambda case: erasing.extent_of(case, target), question)
