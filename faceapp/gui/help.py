"""The Help menu's pages: keyboard shortcuts, and About."""

import platform
from importlib import import_module

from PySide6.QtGui import QAction, QKeySequence

from faceapp.core.files.contents import sha256_of
from faceapp.core.resources import WEIGHTS
from faceapp.core.version import VERSION
from faceapp.records.packs import PackRecord

# By module, since several packages can bring one, as onnxruntime-gpu does.
_LIBRARIES = ("PySide6", "numpy", "numba", "cv2", "onnxruntime", "PIL", "av", "sqlalchemy")
_ON_PAGES = """
Grids and cards
    Arrows\tMove
    Enter\tOpen the source. On the Overview show the person, and on Compare review them
    R\tReview a candidate
    +\tUnfold its copies
    Menu key\tMore actions

The source
    Left, Right\tPrevious and next
    Up, Down\tChoose among its faces
    +, -, 0, Z\tZoom in, out, to the whole, to the face. Shift with an arrow pans
    F, N, B\tFlag; note; hide the boxes

The probe photo
    Left, Right\tChoose among its faces
    Space\tUse the whole picture, if no face was found

Review
    1 to 5\tGive a verdict and go on: 1 is different people, 5 the same person
    Left, Right\tPrevious and next candidate
    N, L\tWrite a note; show the checklist and its marks
    Esc\tLeave the note, a mark or the large view
    Backspace\tRemove your last mark
    F, P\tGive the whole window to the faces; show raw pixels
    +, -, 0\tZoom in, zoom out, reset. Shift with an arrow pans
    B, C\tMore brightness or contrast; less with Shift
    M\tMirror the candidate"""


def shortcuts(actions: list[QAction]) -> str:
    native = QKeySequence.SequenceFormat.NativeText
    lines = [
        f"    {action.shortcut().toString(native)}\t{action.text().replace('&', '').rstrip('…')}"
        for action in actions
        if not action.shortcut().isEmpty()
    ]
    return "\n".join(["Anywhere", *lines, _ON_PAGES])


def about(pack: PackRecord | None) -> str:
    lines = [f"faceapp {VERSION}", "Offline face search. A result is a lead, never an identification.", ""]
    lines += [f"Python {platform.python_version()} on {platform.system()} {platform.release()}"]
    lines += [f"{name} {import_module(name).__version__}" for name in _LIBRARIES]
    if pack:
        lines += ["", f"SHA-256 of this case's models, {pack.info.name}", f"pack\t{pack.info.fingerprint}"]
        lines += [f"{name}\t{digest}" for name, digest in pack.info.hashes.items()]
    lines += [
        "",
        "SHA-256 of the weights that ship",
        *(f"{path.stem}\t{sha256_of(path)}" for path in sorted(WEIGHTS.glob("*.npz"))),
    ]
    return "\n".join(lines)
