"""On Windows: installs silently, runs the smoke test, installs again and uninstalls. try_windows.py SETUP.exe [PACK]"""

import os
import subprocess
import sys
import time
import winreg
from pathlib import Path

from smoke_test import smoke_test

ENTRY = r"Software\Microsoft\Windows\CurrentVersion\Uninstall\faceapp"
PLACE = Path(os.environ["LOCALAPPDATA"], "Programs", "faceapp")
SHORTCUT = Path(os.environ["APPDATA"], "Microsoft", "Windows", "Start Menu", "Programs", "faceapp.lnk")


def contents(folder: Path) -> dict[Path, bytes]:
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def is_listed() -> bool:
    try:
        winreg.OpenKey(winreg.HKEY_CURRENT_USER, ENTRY).Close()
    except FileNotFoundError:
        return False
    return True


def try_installer(setup: Path, *pack: str) -> None:
    assert not PLACE.exists(), "This would remove the faceapp that is installed."
    subprocess.run([setup, "/S"], check=True)
    assert is_listed()
    assert SHORTCUT.is_file()

    work = PLACE / "my cases"  # The worst place to keep them.
    work.mkdir()
    smoke_test(PLACE / "faceapp.exe", work, *pack)

    with subprocess.Popen([PLACE / "faceapp-window.exe"], env={**os.environ, "FACEAPP_HOME": str(work)}) as window:
        refused = subprocess.run([setup, "/S"]).returncode
        window.terminate()
    assert refused == 2
    kept = contents(work / "case")
    (stale := PLACE / "_internal" / "of an earlier version.dll").touch()
    subprocess.run([setup, "/S"], check=True)
    assert not stale.exists()
    subprocess.run([PLACE / "faceapp.exe", "--version"], check=True)

    # The uninstaller starts a copy of itself, and returns at once.
    subprocess.run([PLACE / "uninstall-faceapp.exe", "/S"], check=True)
    deadline = time.monotonic() + 120
    while is_listed() and time.monotonic() < deadline:
        time.sleep(0.5)
    assert (is_listed(), SHORTCUT.exists(), list(PLACE.iterdir())) == (False, False, [work])
    assert kept and contents(work / "case") == kept
    print("It installed, ran and uninstalled, and the case is as it was.")


if __name__ == "__main__":
    try_installer(Path(sys.argv[1]).absolute(), *(str(Path(each).absolute()) for each in sys.argv[2:]))
