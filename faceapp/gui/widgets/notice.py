"""Messages that float over the foot of the page, so that nothing moves when they come and go."""

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QWidget

from faceapp.gui.widgets.basics import Banner, button

_WIDEST = 680
_MARGIN = 14
_LEAST_MS = 6000
_MS_A_LETTER = 80


class Notice(Banner):
    """It goes by itself once there has been time to read it, unless it offers something."""

    def __init__(self, over: QWidget, *offers: QWidget) -> None:
        super().__init__(*offers, button("", self.dismiss, "close", "Dismiss this message"))
        self.setObjectName("notice")
        self.setParent(over)
        self._over = over
        self._offers = offers
        self._said: list[str] = []
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._expire)
        over.installEventFilter(self)
        self.dismiss()

    def add(self, text: str) -> None:
        self._said = [*(each for each in self._said[-3:] if each != text), text]
        self._show("\n".join(self._said))
        self._timer.start(_LEAST_MS + _MS_A_LETTER * len(self.label.text()))

    def show_under_way(self, text: str) -> None:
        """What is said next takes its place."""
        self._timer.stop()
        self._show("\n".join([*self._said[-3:], text]))

    def offer(self, action: QWidget, is_offered: bool = True) -> None:
        action.setVisible(is_offered)
        self._place()

    def dismiss(self) -> None:
        self._said = []
        self._timer.stop()
        for action in self._offers:
            action.hide()
        self.hide()

    def _expire(self) -> None:
        if self.underMouse() or not self.isActiveWindow():  # It is being read, or has not been seen.
            self._timer.start(_LEAST_MS)
        elif all(action.isHidden() for action in self._offers):
            self.dismiss()

    def _show(self, text: str) -> None:
        self.show_if_any(text)
        self.raise_()
        self._place()

    def _place(self) -> None:
        if layout := self.layout():
            layout.activate()
        width = min(_WIDEST, self._over.width() - 2 * _MARGIN)
        height = self.heightForWidth(width)
        self.setGeometry((self._over.width() - width) // 2, self._over.height() - height - _MARGIN, width, height)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._place()
        return False
