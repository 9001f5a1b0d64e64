"""Colours, icons and the style sheet, light or dark as the system is."""

from dataclasses import dataclass

import qtawesome
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QGuiApplication, QIcon, QPalette
from PySide6.QtWidgets import QApplication


@dataclass(frozen=True)
class Colours:
    window: str
    panel: str
    well: str
    line: str
    text: str
    muted: str
    accent: str
    tint: str
    caution: str
    caution_text: str


LIGHT = Colours(
    "#f4f5f7", "#ffffff", "#e8eaee", "#d3d7de", "#1b1f27", "#5c6573", "#2563d9", "#e1ebfd", "#fdf1d3", "#6b4a00"
)
DARK = Colours(
    "#181a1f", "#22252c", "#121417", "#383d48", "#e7e9ee", "#9ba4b3", "#4a86f0", "#22334f", "#3d3216", "#f3d486"
)
ICON_GREY = "#7d8696"  # Readable on both, so icons need not be redrawn when the theme changes.

_current = LIGHT

_STYLE = """
QLabel[role="title"] {{ font-size: 20px; font-weight: 600; }}
QLabel[role="heading"] {{ font-size: 14px; font-weight: 600; }}
QLabel[role="muted"] {{ color: {c.muted}; }}
QLabel[role="caution"], QFrame#banner {{ background: {c.caution}; color: {c.caution_text}; border-radius: 6px; }}
QLabel[role="caution"] {{ padding: 6px 10px; }}
QFrame#banner QLabel {{ color: {c.caution_text}; }}
QFrame#notice {{ background: {c.tint}; border: 1px solid {c.accent}; border-radius: 8px; }}
QDialogButtonBox {{ dialogbuttonbox-buttons-have-icons: 0; }}
QFrame#panel {{ background: {c.panel}; border: 1px solid {c.line}; border-radius: 8px; }}
QScrollArea, QScrollArea > QWidget > QWidget#scrolled {{ background: transparent; border: none; }}
QListWidget#sidebar {{ background: {c.panel}; border: none; border-right: 1px solid {c.line}; }}
QListWidget#sidebar {{ padding: 8px; outline: 0; }}
QListWidget#sidebar::item {{ padding: 0 6px; margin: 1px 0; border: 1px solid transparent; border-radius: 6px; }}
QListWidget#sidebar::item:hover {{ background: {c.window}; }}
QListWidget#sidebar::item:selected {{ background: {c.tint}; color: {c.text}; }}
QListWidget#sidebar::item:focus {{ border-color: {c.accent}; }}
QAbstractItemView#tiles {{ background: transparent; border: none; outline: 0; }}
QTableView#tiles {{ selection-background-color: transparent; }}
QListView#tiles::item:selected {{ background: {c.tint}; color: {c.text}; border-radius: 6px; }}
QTableView, QListView, QTreeView {{ border: 1px solid {c.line}; border-radius: 6px; }}
QHeaderView {{ border: none; }}
QHeaderView::section {{ background: {c.panel}; color: {c.muted}; padding: 6px; }}
QHeaderView::section {{ border: none; border-bottom: 1px solid {c.line}; }}
QPushButton {{ background: {c.panel}; border: 1px solid {c.line}; border-radius: 6px; padding: 5px 11px; outline: 0; }}
QPushButton:hover, QPushButton:checked {{ background: {c.tint}; }}
QPushButton:focus, QPushButton:checked {{ border-color: {c.accent}; }}
QPushButton[primary="true"] {{ background: {c.accent}; border-color: {c.accent}; color: white; font-weight: 600; }}
QPushButton[primary="true"]:focus {{ border-color: {c.text}; }}
QPushButton:disabled {{ background: {c.window}; border-color: {c.line}; color: {c.muted}; }}
QPushButton::menu-indicator {{ width: 0; }}
QLineEdit, QPlainTextEdit {{ background: {c.panel}; border: 1px solid {c.line}; border-radius: 6px; padding: 4px 6px; }}
QLineEdit:focus, QPlainTextEdit:focus {{ border-color: {c.accent}; }}
QCheckBox::indicator:unchecked, QRadioButton::indicator:unchecked {{ width: 12px; height: 12px; }}
QCheckBox::indicator:unchecked {{ border: 1px solid {c.muted}; border-radius: 2px; }}
QRadioButton::indicator:unchecked {{ border: 1px solid {c.muted}; border-radius: 7px; }}
QComboBox {{ min-height: 24px; padding-left: 6px; }}
QTabWidget::pane {{ border: none; padding-top: 8px; }}
QTabBar::tab {{ padding: 7px 14px; color: {c.muted}; border-bottom: 2px solid transparent; }}
QTabBar::tab:selected {{ color: {c.text}; border-bottom-color: {c.accent}; }}
QProgressBar {{ background: {c.well}; border: none; border-radius: 3px; max-height: 6px; }}
QProgressBar::chunk {{ background: {c.accent}; border-radius: 3px; }}
QStatusBar {{ background: {c.panel}; border-top: 1px solid {c.line}; }}
QStatusBar::item {{ border: none; }}
QScrollBar {{ background: transparent; }}
QScrollBar:vertical {{ width: 12px; }}
QScrollBar:horizontal {{ height: 12px; }}
QScrollBar::handle {{ background: {c.line}; border-radius: 4px; margin: 2px; min-height: 28px; min-width: 8px; }}
QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
"""


def colours() -> Colours:
    return _current


def icon(name: str, colour: str = ICON_GREY) -> QIcon:
    """A Material Design icon."""
    found: QIcon = qtawesome.icon(f"mdi6.{name}", color=colour)
    return found


def apply_theme(app: QApplication, dark: bool | None = None) -> None:
    global _current
    if dark is None:
        dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    _current = chosen = DARK if dark else LIGHT
    role = QPalette.ColorRole
    palette = QPalette(QColor(chosen.panel), QColor(chosen.window))
    for roles, colour in (
        ((role.Base, role.Button, role.ToolTipBase), chosen.panel),
        ((role.Window, role.AlternateBase), chosen.window),
        ((role.WindowText, role.Text, role.ButtonText, role.ToolTipText), chosen.text),
        ((role.PlaceholderText,), chosen.muted),
        ((role.Highlight, role.Accent, role.Link), chosen.accent),
        ((role.HighlightedText,), "#ffffff"),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(ICON_GREY))
    app.setStyle("Fusion")
    app.setPalette(palette)
    app.setStyleSheet(_STYLE.format(c=chosen))
