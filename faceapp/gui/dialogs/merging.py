"""Making several people one, with each side's faces in sight."""

from collections.abc import Sequence

from PySide6.QtWidgets import QRadioButton, QWidget

from faceapp.case.case import Case
from faceapp.case.labelling import tidy_name
from faceapp.case.people import naming
from faceapp.case.people.profile import Profile, profile_of
from faceapp.core.wording import counted
from faceapp.gui.dialogs.form import FormDialog
from faceapp.gui.dialogs.naming import NameDialog
from faceapp.gui.look.privacy import privacy
from faceapp.gui.widgets.basics import STRETCH, Label, PrivateField, column, row, scrolled
from faceapp.gui.widgets.evidence_grid import EvidenceGrid
from faceapp.gui.work.workspace import Workspace

MOST_SIDES = 20
_TILE = 96


class MergeDialog(FormDialog):
    def __init__(self, parent: QWidget, workspace: Workspace, sides: Sequence[Profile], name: str) -> None:
        super().__init__(parent, "Are these one person?", "Merge")
        self.grids = []
        parts: list[QWidget] = []
        for side in sides:
            grid = EvidenceGrid("Their faces", workspace, _TILE, caption_lines=0)
            grid.setDragEnabled(False)
            grid.setFixedHeight((_TILE + 2) * (2 if len(sides) == 2 else 1))
            grid.show_ids(side.appearances.face[side.appearances.is_confirmed == bool(side.who.name)])
            self.grids.append(grid)
            parts += [
                Label(f"{side.who.name or 'Unnamed'}: {counted(side.who.pictures, 'picture')}", private=True),
                grid,
            ]
        area = scrolled(column(*parts, STRETCH, spacing=2))
        area.setFixedSize(8 * _TILE + 30, 440)
        self.name = PrivateField("Their name", name)
        names = [side.who.name for side in sides if side.who.name]
        offers = [QRadioButton(privacy.text(each).replace("&", "&&")) for each in names[:4] if len(names) > 1]
        for offer, each in zip(offers, names, strict=False):
            offer.setChecked(each == name)
            offer.clicked.connect(lambda _checked=False, each=each: self.name.setText(each))
        self.fill(area, row(Label("Their name"), self.name, *offers, grow=self.name))
        self.name.setFocus()
        workspace.erased.connect(self.reject)

    def objection(self) -> str:
        return "" if self.name.text().strip() else "Type a name."


def merge(parent: QWidget, workspace: Workspace, portraits: Sequence[int], name: str = "") -> None:
    """Of the people and groups that these faces stand for."""

    def load(case: Case) -> tuple[list[Profile], str]:
        sides = sorted((profile_of(case, face_id) for face_id in portraits), key=lambda side: -side.who.pictures)
        return sides, name or naming.name_for_merging(case, [side.who.name for side in sides])

    def ask(loaded: tuple[list[Profile], str]) -> None:
        dialog = MergeDialog(parent, workspace, *loaded)
        dialog.accepted.connect(lambda: _give_name(parent, workspace, portraits, dialog.name.text()))
        dialog.open()

    if len(portraits) > MOST_SIDES:
        workspace.said.emit(f"Merge at most {MOST_SIDES} at once, so that each can be looked at.")
    else:
        workspace.look_up(load, ask)


def name_someone(parent: QWidget, workspace: Workspace, profile: Profile) -> None:
    who = profile.who
    note = "Check every face first: a group can hold a stranger." if not who.name else "All their faces get this name."
    dialog = NameDialog(parent, workspace, "Rename" if who.name else "Name this person", note, who.name or "")
    dialog.accepted.connect(lambda: _give_name(parent, workspace, [who.portrait], dialog.name.text()))
    dialog.open()


def _give_name(parent: QWidget, workspace: Workspace, portraits: Sequence[int], name: str) -> None:
    """A name that someone else has would merge them in, so their faces are shown first."""

    def go_on(bearer: int | None) -> None:
        if bearer:
            merge(parent, workspace, [*portraits, bearer], tidy_name(name))
        else:
            workspace.edit(lambda case: naming.name_people(case, portraits, name))

    workspace.look_up(lambda case: naming.other_bearer(case, name, portraits), go_on)
