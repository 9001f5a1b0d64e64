"""Making the Tab key follow what the eye sees, and not the order in which widgets were made."""

from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QScrollArea, QTabWidget, QWidget


def follow_layout(root: QWidget) -> None:
    for first, second in pairwise(tab_stops(root)):
        QWidget.setTabOrder(first, second)


def tab_stops(part: QWidget | QLayout | None) -> Iterator[QWidget]:
    if isinstance(part, QLayout):
        for item in filter(None, map(part.itemAt, range(part.count()))):
            yield from tab_stops(item.widget() or item.layout())
    elif isinstance(part, QTabWidget):
        yield part.tabBar()
        for inside in (*map(part.widget, range(part.count())), part.cornerWidget()):
            yield from tab_stops(inside)
    elif isinstance(part, QScrollArea):
        yield from tab_stops(part.widget())
    elif part is not None and part.layout():
        yield from tab_stops(part.layout())
    elif part is not None and part.focusPolicy() & Qt.FocusPolicy.TabFocus:
        yield part
