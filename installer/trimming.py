"""What PyInstaller would collect and the application never uses."""

import re
from pathlib import PurePath

from PyInstaller.depend.bindepend import get_imports

Entry = tuple[str, str, str]
"""PyInstaller's: the path in the application, the source, and the kind."""

UNUSED_MODULES = [
    *("tkinter", "readline", "curses", "lib2to3", "pydoc_data", "setuptools", "pkg_resources", "pygments"),
    "hf_xet",  # Models come over plain HTTPS.
    *("PySide6.QtNetwork", "PySide6.QtDBus", "PySide6.QtTest", "pyqtgraph.opengl", "pyqtgraph.examples"),
    *("numba.np.ufunc.tbbpool", "numba.np.ufunc.omppool"),
    *("networkx", "imageio", "tifffile", "skimage.io", "skimage.data"),
]

_UNUSED_FILES = re.compile(
    "|".join(
        [
            r"/translations/",  # The window is in English.
            r"/plugins/(egldeviceintegrations|generic|networkinformation|tls|xcbglintegrations)/",
            r"/plugins/platforms/(lib)?q(eglfs|linuxfb|minimal|vkkhrdisplay|vnc|direct2d)",
            r"/plugins/platformthemes/libqgtk3",
            r"/plugins/imageformats/(lib)?q(icns|tga|wbmp|pdf)",
            r"(^|/)(lib)?Qt6(EglFS|EglFs|Network|Test)",
            r"^lib(gtk|gdk|atk|cairo|pango|pixman|thai|datrie|gio-|gmodule|gobject)",  # For GTK's theme alone.
            r"(^|/)opengl32sw\.dll$",  # Nothing is drawn with OpenGL.
            r"/(lib)?onnxruntime\.(dll|so)",  # For programs in C. Python's module has its own copy.
            r"opencv_videoio_ffmpeg",  # Video is read by PyAV.
            r"^cv2/data/.*\.xml$",
            r"^matplotlib/mpl-data/(sample_data|images|plot_directive)/",
            r"^sklearn/datasets/(data|images|descr|tests)/",
            r"^(av|sklearn|numba|scipy|numpy)/.*\.(pyx|pxd|pyi|pxi|tp|c|h|cpp|hpp|lib|a)$",
        ]
    ),
    re.IGNORECASE,
)


_PART_OF_WINDOWS = re.compile(r"(api-ms-win-.*|ucrtbase)\.dll")
_CPP_LIBRARY = re.compile(r"(msvcp140(_[a-z_]+|_\d)?|vcruntime140(_1)?)\.dll", re.IGNORECASE)


def _name(path: str) -> str:
    return PurePath(path).name.lower()


def trimmed(entries: list[Entry]) -> list[Entry]:
    entries = [entry for entry in entries if not _PART_OF_WINDOWS.fullmatch(_name(entry[0]))]
    used = [entry for entry in entries if not _UNUSED_FILES.search(PurePath(entry[0]).as_posix())]
    kept = _with_one_cpp_library(used)
    # Where the application is tried, the system's own copy would hide a library that it lacks.
    gone = {_name(path) for path, _, _ in entries} - {_name(path) for path, _, _ in kept}
    for path, source, kind in kept:
        if kind in ("BINARY", "EXTENSION") and (lacking := gone & {_name(name) for name, _ in get_imports(source)}):
            raise SystemExit(f"{path} needs {', '.join(lacking)}, which has been trimmed.")
    return kept


def _with_one_cpp_library(entries: list[Entry]) -> list[Entry]:
    """Python's own, where it has one. Qt's is older, and loaded first would crash the libraries that need a newer."""
    others = [entry for entry in entries if not _CPP_LIBRARY.fullmatch(_name(entry[0]))]
    nested_first = sorted(set(entries) - set(others), key=lambda entry: -len(PurePath(entry[0]).parts))
    return others + list({_name(path): (_name(path), source, kind) for path, source, kind in nested_first}.values())
