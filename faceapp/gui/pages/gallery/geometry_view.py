"""A face's 68 landmarks, and the face warped to the mean shape."""

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QCheckBox, QWidget

from faceapp.case import browsing
from faceapp.case.browsing import FaceGeometry
from faceapp.gui.look.images import Picture
from faceapp.gui.widgets.basics import Label, column, holder, row
from faceapp.gui.widgets.photo_view import PhotoView
from faceapp.gui.work.workspace import Workspace

_MARGIN = 22


class GeometryView(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._queue = workspace.queue()
        self._face_id: int | None = None
        self.wanted = QCheckBox("Landmarks and aligned form")
        self.landmarks = PhotoView("Landmarks", interactive=False)
        self.aligned = PhotoView("Aligned form", interactive=False)
        self.landmarks.setFixedHeight(132)
        note = Label("The aligned form is distorted. Never compare faces by it.", "muted", wrap=True)
        self._pictures = holder(column(row(self.landmarks, self.aligned), note))
        self.setLayout(column(self.wanted, self._pictures))
        self.wanted.toggled.connect(lambda: self.show_face(self._face_id))

    def show_face(self, face_id: int | None) -> None:
        self._face_id = face_id
        self._queue.drop_answers()
        self.setVisible(face_id is not None)
        self._pictures.setVisible(self.wanted.isChecked())
        self.landmarks.show_photo(None)
        self.aligned.show_photo(None)
        if face_id and self.wanted.isChecked():
            self._queue.ask(lambda: browsing.face_geometry(self._workspace.case, face_id), self._show)

    def _show(self, geometry: FaceGeometry) -> None:
        self.landmarks.dots = [QPointF(x, y) for x, y in geometry.landmarks + 0.5 - _MARGIN]
        self.landmarks.show_photo(Picture.of(geometry.crop[_MARGIN:-_MARGIN, _MARGIN:-_MARGIN]))
        self.aligned.show_photo(Picture.of(geometry.aligned))
