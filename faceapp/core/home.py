"""Where the application keeps what belongs to no case: downloaded models, settings and its error log."""

import os
from pathlib import Path

import platformdirs


def home_folder() -> Path:
    return Path(os.environ.get("FACEAPP_HOME") or platformdirs.user_data_dir("faceapp", appauthor=False))
