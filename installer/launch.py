"""The script that PyInstaller freezes."""

import ctypes
import io
import os
import sys
from pathlib import Path

from faceapp.__main__ import main
from faceapp.core.home import home_folder

# numba ties its cache to the program's file, so two programs with one cache would compile again at each change-over.
os.environ.setdefault("NUMBA_CACHE_DIR", str(home_folder() / "compiled" / Path(sys.executable).stem))

if sys.stderr is not None:
    sys.exit(main())

# The windowed program has no console, so why it failed goes into a box.
sys.stdout = io.StringIO()
sys.stderr = said = io.StringIO()
if status := main():
    ctypes.windll.user32.MessageBoxW(None, said.getvalue()[-2000:], "faceapp", 0x10)
sys.exit(status)
