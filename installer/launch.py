"""The script that PyInstaller freezes."""

import sys

from faceapp.__main__ import main

sys.exit(main())
