"""Taking what Outlook, a ZIP folder or a connected phone hands over on Windows: files that have no path yet."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QWidget

from faceapp.case.ingest.attachments import Attachment, save_attachments
from faceapp.core.errors import FaceAppError
from faceapp.core.wording import counted
from faceapp.gui.dialogs.form import ask, choose_folder, show_error
from faceapp.gui.drops import read_attachments


def take_attachments(
    parent: QWidget,
    data: QMimeData,
    with_files: Callable[[list[Path]], object],
    with_picture: Callable[[Attachment], object] | None = None,
) -> None:
    """One picture goes to `with_picture` as it is. Otherwise the user says where they are kept."""
    try:
        attachments = read_attachments(data)
    except FaceAppError as error:
        show_error(parent, error)
        return

    def save(folder: Path) -> None:
        try:
            paths = save_attachments(attachments, folder)
        except FaceAppError as error:
            show_error(parent, error)
        else:
            with_files(paths)

    if with_picture and len(attachments) == 1 and attachments[0].is_picture:
        with_picture(attachments[0])
    else:
        text = (
            f"{counted(len(attachments), 'file')} came from inside another program. A case keeps no originals, so "
            "choose a folder where they can stay."
        )
        title = "Save the attachments"
        ask(parent, title, text, "Choose a folder…", lambda: choose_folder(parent, title, save))
