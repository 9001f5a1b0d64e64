"""What to do with photos that are about to be imported."""

from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QComboBox, QWidget

from faceapp.case import models
from faceapp.case.browsing import Status
from faceapp.case.ingest.importing import FOLDERS, ImportOptions, default_gallery
from faceapp.case.ingest.name_list import NAME_LIST_SUFFIXES
from faceapp.core.wording import printable
from faceapp.gui.dialogs.form import FormDialog, choose_file
from faceapp.gui.dialogs.models import PackChooser
from faceapp.gui.look.privacy import privacy
from faceapp.gui.widgets.basics import Label, Part, PrivateField, button, row


class ImportDialog(FormDialog):
    def __init__(self, parent: QWidget, paths: list[Path], status: Status) -> None:
        super().__init__(parent, "Import photos", "Import")
        self.gallery = QComboBox(editable=True)
        self.gallery.setAccessibleName("Gallery")
        # Qt's own completer swaps what is typed for a gallery that begins alike. The list offers them all.
        self.gallery.setCompleter(None)  # type: ignore[arg-type]
        if not privacy.hidden:
            self.gallery.addItems([gallery.name for gallery in status.galleries])
        self.gallery.setCurrentIndex(-1)
        self.gallery.setEditText(default_gallery(paths[0]) if len(paths) == 1 and not privacy.hidden else "")
        if editor := self.gallery.lineEdit():
            editor.setPlaceholderText("Each folder's own name")
        self.folder_names = QCheckBox("Name each photo's main face after its folder")
        self.folder_names.setToolTip("For a folder of each person. Bystanders stay unnamed.")
        self.name_list = PrivateField("Name list", placeholder="Or a name list: CSV or .xlsx, of file and name")
        self.name_list.textChanged.connect(lambda text: self.folder_names.setDisabled(bool(text)))
        browse = button("Browse…", self._browse)
        more = f" and {len(paths) - 1:,} more" if len(paths) > 1 else ""
        parts: list[Part] = [
            Label(printable(paths[0]) + more, private=True),
            Label("The originals stay where they are, and are never changed.", "muted"),
            row(Label("Gallery"), self.gallery, grow=self.gallery),
            self.folder_names,
            row(self.name_list, browse),
        ]
        self._provisional = bool(status.pack and status.pack.provisional)
        self.chooser = PackChooser(models.default_source()) if status.pack is None or self._provisional else None
        if self.chooser:
            parts.append(Label("Models that find and compare faces", "heading"))
            if self._provisional:
                parts.append(Label(f"{models.PROVISIONAL_WARNING} Change now?", "caution", wrap=True))
            parts.append(self.chooser)
            self.chooser.standard.toggled.connect(self._name_the_action)
        self._name_the_action()
        self.fill(*parts)

    def _browse(self) -> None:
        kind = f"Name lists ({' '.join(f'*{suffix}' for suffix in NAME_LIST_SUFFIXES)})"
        choose_file(self, "Name list", lambda path: self.name_list.setText(str(path)), [kind])

    def _name_the_action(self) -> None:
        self.confirm.setText("Download and import" if self.chooser and self.chooser.downloads() else "Import")

    def objection(self) -> str:
        return self.chooser.objection() if self.chooser else ""

    def options(self) -> ImportOptions:
        # Putting off the change must not end the warnings.
        stays = self.chooser is None or (self._provisional and self.chooser.builtin.isChecked())
        source = self.chooser.source() if self.chooser and not stays else None
        labels = self.name_list.text().strip().strip('"') or (FOLDERS if self.folder_names.isChecked() else None)
        return ImportOptions(self.gallery.currentText(), labels, source)
