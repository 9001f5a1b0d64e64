"""What a drop or the clipboard holds."""

import os
import sys
from pathlib import Path
from urllib.parse import unquote_to_bytes, urlsplit

from PySide6.QtCore import QMimeData

from faceapp.gui.widgets.tile_grid import FACE_MIME

ENCODED_PICTURES = ("image/png", "image/jpeg", "image/webp")


def local_paths(data: QMimeData) -> list[Path]:
    local = [url for url in data.urls() if url.isLocalFile()]
    if sys.platform == "win32":
        return [Path(url.toLocalFile()) for url in local]
    # Qt's own conversion loses the bytes of a name that is no UTF-8.
    return [Path(os.fsdecode(unquote_to_bytes(urlsplit(bytes(url.toEncoded().data())).path))) for url in local]


def is_usable(data: QMimeData) -> bool:
    return data.hasUrls() or data.hasImage() or any(map(data.hasFormat, (FACE_MIME, *ENCODED_PICTURES)))
