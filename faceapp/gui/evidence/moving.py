"""Renaming a gallery, and moving photos to another."""

from collections.abc import Sequence
from pathlib import PurePath

from PySide6.QtWidgets import QComboBox, QWidget

from faceapp.case import browsing
from faceapp.case.case import Case
from faceapp.case.upkeep import galleries
from faceapp.case.upkeep.galleries import Moved
from faceapp.core.files.paths import pure
from faceapp.core.wording import counted, printable
from faceapp.gui.dialogs.form import FormDialog
from faceapp.gui.look.privacy import privacy
from faceapp.gui.widgets.basics import Label, PrivateField, choice
from faceapp.gui.work.jobs import Job
from faceapp.gui.work.workspace import Workspace


class GalleryNameDialog(FormDialog):
    def __init__(self, parent: QWidget, title: str, verb: str, name: str = "") -> None:
        super().__init__(parent, title, verb)
        self.name = PrivateField("Gallery", name, "The gallery's name")
        self.name.selectAll()

    def objection(self) -> str:
        return "" if self.name.text().strip() else "Type the gallery's name."


def rename_gallery(parent: QWidget, workspace: Workspace, gallery_id: int) -> None:
    [current] = [gallery.name for gallery in workspace.status.galleries if gallery.id == gallery_id]
    dialog = GalleryNameDialog(parent, "Rename the gallery", "Rename", current)
    dialog.fill(dialog.name, Label("Past searches and their reports show the new name, and say so.", "muted"))

    def save() -> None:
        name = dialog.name.text()
        workspace.jobs.start(Job.RENAME, lambda _: galleries.rename(workspace.case, gallery_id, name))

    dialog.accepted.connect(save)
    dialog.open()


class MoveDialog(GalleryNameDialog):
    def __init__(self, parent: QWidget, names: Sequence[str], count: int, path: str) -> None:
        super().__init__(parent, "Move to another gallery", "Move")
        self.what = choice("What to move", {counted(count, "selected photo"): None})
        for folder in pure(path).parents:
            self.what.addItem(f"Everything from {privacy.text(printable(folder))}", folder)
        self.target = choice("Move to", {"A new gallery": None})
        for name in names:
            self.target.addItem(privacy.text(name), name)
        for box in (self.what, self.target):
            box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.target.currentIndexChanged.connect(lambda: self.name.setText(self.target.currentData() or ""))
        self.target.currentIndexChanged.connect(lambda index: self.name.setEnabled(index == 0))
        self.fill(Label("Move"), self.what, Label("to"), self.target, self.name)


def move_photos(parent: QWidget, workspace: Workspace, photo_ids: Sequence[int], source_id: int | None) -> None:
    def ask(paths: list[str]) -> None:
        names = [gallery.name for gallery in workspace.status.galleries if gallery.id != source_id]
        dialog = MoveDialog(parent, names, len(photo_ids), paths[0])
        dialog.accepted.connect(lambda: start(dialog.what.currentData(), dialog.name.text()))
        dialog.open()

    def start(folder: PurePath | None, name: str) -> None:
        def move(case: Case) -> Moved:
            if folder:
                return galleries.move_paths(case, [folder], name, source_id)
            return galleries.move_photos(case, photo_ids, name, source_id)

        workspace.jobs.start(
            Job.MOVE, lambda _: move(workspace.case), lambda moved: workspace.said.emit(moved.sentence(privacy.text))
        )

    workspace.look_up(lambda case: browsing.paths_of(case, photo_ids[:1], source_id), ask)
