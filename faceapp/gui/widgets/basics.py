"""Labels, buttons and layouts, made the same way everywhere. Text is always plain: users' text is never markup."""

import html
import math
import time
from collections.abc import Callable
from datetime import datetime

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QApplication,
    QBoxLayout,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QPlainTextEdit,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from faceapp.gui.look.privacy import privacy
from faceapp.gui.look.theme import ICON_GREY, icon

STRETCH = None
Part = QWidget | QLayout | None


class Label(QLabel):
    """Roles are `title`, `heading`, `muted` and `caution`. A `private` label is masked while faces are hidden."""

    def __init__(self, text: str = "", role: str = "", wrap: bool = False, private: bool = False) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("role", role)
        self.setWordWrap(wrap)
        self._private = private
        self._text = text
        if private:
            # A long path must not widen the window.
            policy = self.sizePolicy()
            policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)
            self.setSizePolicy(policy)
            privacy.toggled.connect(self._render)
        self._render()

    def set(self, text: str) -> None:
        self._text = text
        self._render()

    def show_if_any(self, text: str) -> None:
        self.set(text)
        self.setVisible(bool(text))

    def _render(self) -> None:
        text = privacy.text(self._text) if self._private else self._text
        self.setText(text)
        if self._private:
            self.setToolTip(tooltip(text))


class PrivateField(QLineEdit):
    """A text field that is masked while faces are hidden."""

    def __init__(self, name: str, text: str = "", placeholder: str = "") -> None:
        super().__init__(text, placeholderText=placeholder)
        self.setAccessibleName(name)
        privacy.toggled.connect(self._mask)
        self._mask()

    def _mask(self) -> None:
        self.setEchoMode(QLineEdit.EchoMode.Password if privacy.hidden else QLineEdit.EchoMode.Normal)


class PrivateText(QPlainTextEdit):
    """The same, of several lines. It cannot be edited while it is masked."""

    def __init__(self, name: str, text: str = "", placeholder: str = "") -> None:
        super().__init__(placeholderText=placeholder, tabChangesFocus=True)
        self.setAccessibleName(name)
        self._masked: str | None = None
        self.setText(text)
        privacy.toggled.connect(self._mask)

    def text(self) -> str:
        return self.toPlainText() if self._masked is None else self._masked

    def setText(self, text: str) -> None:
        self._masked = text if privacy.hidden else None
        self.setReadOnly(privacy.hidden)
        self.setPlainText(privacy.text(text))

    def _mask(self) -> None:
        self.setText(self.text())


def tooltip(text: str) -> str:
    """Qt takes a tooltip for markup whenever it looks like some, so it is always given as escaped markup."""
    return f"<p style='white-space: pre-wrap'>{html.escape(text)}</p>" if text else ""


def local_time(moment: str) -> str:
    try:
        return datetime.fromisoformat(moment).astimezone().strftime("%Y-%m-%d %H:%M")
    except ValueError:
        return moment


def button(
    text: str, action: Callable[[], object], picture: str = "", tip: str = "", primary: bool = False
) -> QPushButton:
    made = QPushButton(text)
    made.setProperty("primary", primary)
    made.setAutoDefault(False)
    made.setToolTip(tip)
    made.setAccessibleName(text.replace("&", "") or tip)
    if picture:
        made.setIcon(icon(picture, "white" if primary else ICON_GREY))
    made.clicked.connect(lambda: action())
    return made


def choice(name: str, options: dict[str, object] | None = None) -> QComboBox:
    made = QComboBox()
    made.setAccessibleName(name)
    made.setToolTip(name)
    for text, value in (options or {}).items():
        made.addItem(text, value)
    return made


def _filled(layout: QBoxLayout, parts: tuple[Part, ...], grow: Part, spacing: int, margin: int) -> QBoxLayout:
    layout.setSpacing(spacing)
    layout.setContentsMargins(margin, margin, margin, margin)
    for part in parts:
        if part is STRETCH:
            layout.addStretch(1)
        elif isinstance(part, QLayout):
            layout.addLayout(part, int(part is grow))
        elif part is not None:
            layout.addWidget(part, int(part is grow))
    return layout


def row(*parts: Part, grow: Part = None, spacing: int = 8, margin: int = 0) -> QBoxLayout:
    return _filled(QHBoxLayout(), parts, grow, spacing, margin)


def column(*parts: Part, grow: Part = None, spacing: int = 8, margin: int = 0) -> QBoxLayout:
    return _filled(QVBoxLayout(), parts, grow, spacing, margin)


def holder(layout: QLayout) -> QWidget:
    made = QWidget()
    made.setLayout(layout)
    return made


def panel(layout: QLayout, width: int = 0) -> QFrame:
    made = QFrame()
    made.setObjectName("panel")
    layout.setContentsMargins(12, 12, 12, 12)
    made.setLayout(layout)
    if width:
        made.setFixedWidth(width)
    return made


def scrolled(layout: QLayout) -> QScrollArea:
    area = QScrollArea()
    content = holder(layout)
    content.setObjectName("scrolled")
    area.setWidget(content)
    area.setWidgetResizable(True)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return area


class EmptyState(QWidget):
    """What a page shows when it has nothing: why, and what to do next."""

    def __init__(self, picture: str, heading: str, text: str, *actions: QWidget) -> None:
        super().__init__()
        symbol = QLabel()
        symbol.setPixmap(icon(picture).pixmap(56, 56))
        self.heading = Label(heading, "title")
        self.text = Label(text, "muted", wrap=True)
        self.text.setFixedWidth(420)
        for part in (symbol, self.heading, self.text):
            part.setAlignment(Qt.AlignmentFlag.AlignCenter)
        middle = (symbol, self.heading, row(STRETCH, self.text, STRETCH), row(STRETCH, *actions, STRETCH))
        self.setLayout(column(STRETCH, *middle, STRETCH, spacing=12))


class Banner(QFrame):
    def __init__(self, *actions: QWidget, private: bool = False) -> None:
        super().__init__()
        self.setObjectName("banner")
        self.label = Label(wrap=True, private=private)
        layout = row(self.label, *actions, grow=self.label)
        layout.setContentsMargins(12, 6, 6, 6)
        self.setLayout(layout)
        self.hide()

    def show_if_any(self, text: str) -> None:
        self.label.set(text)
        self.setVisible(bool(text))


def once_per_click(action: Callable[..., object]) -> Callable[..., None]:
    """For a button that moves on to the next item: the second half of a double click must not judge that one too."""
    last = [-math.inf]

    def guarded(*arguments: object) -> None:
        if time.monotonic() - last[0] > QApplication.doubleClickInterval() / 1000:
            last[0] = time.monotonic()
            action(*arguments)

    return guarded
