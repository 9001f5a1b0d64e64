"""The keys that get a reviewer through a list of candidates."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from faceapp.case.review import reviewing
from faceapp.gui.pages.review.comparison import Comparison
from faceapp.gui.pages.review.verdict_form import VerdictForm


def bind_review_keys(
    page: QWidget, view: Comparison, form: VerdictForm, give: Callable[[int], None], go: Callable[[int], None]
) -> None:
    controls = view.controls

    def write_note() -> None:
        controls.enlarge.setChecked(False)
        form.note.setFocus()

    def leave() -> None:
        """Whatever was begun last: a mark, the note, or the large view."""
        if not form.marks.placing:
            controls.enlarge.setChecked(False)
        form.marks.stop()
        form.amend_if_changed()
        page.setFocus()

    keys: dict[str, Callable[[], object]] = {
        **{str(key): partial(give, level) for key, level in enumerate(reviewing.LEVELS, 1)},
        **{
            f"Shift+{key}": partial(view.pan, *way)
            for key, way in {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}.items()
        },
        **dict.fromkeys(("+", "="), partial(view.viewpoint.zoom_by, 1.25)),
        "-": partial(view.viewpoint.zoom_by, 0.8),
        "0": controls.reset_button.click,
        "Left": partial(go, -1),
        "Right": partial(go, 1),
        "N": write_note,
        "P": controls.raw.toggle,
        "F": controls.enlarge.toggle,
        "Backspace": form.marks.remove,
        "L": form.reveal.toggle,
        "M": controls.mirror.toggle,
        "Escape": leave,
    }
    for key, slider in (("B", controls.brightness), ("C", controls.contrast)):
        keys[key] = partial(slider.triggerAction, slider.SliderAction.SliderSingleStepAdd)
        keys[f"Shift+{key}"] = partial(slider.triggerAction, slider.SliderAction.SliderSingleStepSub)
    for key, action in keys.items():
        shortcut = QShortcut(QKeySequence(key), page)
        shortcut.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
        shortcut.setAutoRepeat(not key.isdigit() and key != "Backspace")  # A held key must not judge faces unseen.
        shortcut.activated.connect(action)
