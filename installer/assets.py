"""Writes the icon and the third-party notices into a folder. Runs in the environment that is frozen."""

import re
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from faceapp.core.resources import RESOURCES

_LICENCE_FILE = re.compile(r"(licen[cs]e|copying|notice|third.?party)[^/]*$|/licenses/", re.IGNORECASE)
_NOT_SHIPPED = {"faceapp", "pip", "altgraph", "pyinstaller-hooks-contrib"}


def write_icons(folder: Path) -> None:
    image = QImage(1024, 1024, QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(RESOURCES / "icon.svg")).render(painter)
    image.save(str(folder / "icon.png"))
    Image.open(folder / "icon.png").save(folder / "icon.ico")


def write_notices(folder: Path) -> None:
    parts = [Path(__file__).with_name("notices-preface.txt").read_text(encoding="utf-8")]
    for place in (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)):
        parts += [f"Python\n\n{path.read_text(encoding='utf-8')}" for path in place.glob("LICENSE*.txt")]
    for package in sorted(metadata.distributions(), key=lambda package: package.name.lower()):
        if package.name.lower() not in _NOT_SHIPPED:
            licence = package.metadata.get("License-Expression") or package.metadata.get("License") or ""
            files = [
                file
                for file in package.files or []
                if _LICENCE_FILE.search(str(file)) and file.suffix not in (".py", ".pyc")
            ]
            texts = dict.fromkeys(Path(file.locate()).read_text(encoding="utf-8", errors="replace") for file in files)
            parts.append("\n\n".join([f"{package.name} {package.version}", licence, *texts]))
    (folder / "THIRD-PARTY-NOTICES.txt").write_text(f"\n\n{'=' * 79}\n".join(parts), encoding="utf-8")


if __name__ == "__main__":
    write_icons(Path(sys.argv[1]))
    write_notices(Path(sys.argv[1]))
