"""Runs the main job with an installed faceapp and no Python on the PATH: python installer/smoke_test.py PROGRAM

Needs scikit-image for its one photo. The window needs a screen, or QT_QPA_PLATFORM=offscreen.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import skimage.data
from PIL import Image


def smoke_test(program: Path, folder: Path) -> None:
    environment = {key: value for key, value in os.environ.items() if not key.startswith(("PYTHON", "FACEAPP"))}
    environment |= {"PATH": str(folder), "FACEAPP_HOME": str(folder / "home")}

    def faceapp(*words: str) -> str:
        return subprocess.check_output([program, *words], cwd=folder, env=environment, text=True)

    photo = Image.fromarray(skimage.data.astronaut())
    (folder / "photos" / "Eileen").mkdir(parents=True)
    photo.crop((114, 5, 334, 225)).save(folder / "photos" / "Eileen" / "one.png")
    photo.crop((124, 15, 324, 215)).save(folder / "photos" / "Eileen" / "two.jpg")
    photo.save(folder / "probe.jpg")

    print(faceapp("--version"), faceapp("import", "case", "photos", "--models", "builtin", "--labels", "folders"))
    faceapp("train", "case", "hierarchy")
    for method in ("embedding", "hierarchy"):
        results = map(json.loads, faceapp("search", "case", "probe.jpg", "--method", method, "--json").splitlines())
        assert max(results, key=lambda result: result["box"][2])["candidates"][0]["person"] == "Eileen"
    faceapp("report", "case", "1", "report.pdf")
    assert (folder / "report.pdf").read_bytes().startswith(b"%PDF")
    faceapp("check", "case")

    # The idle window estimates attributes, which shows that it has opened the case and runs its jobs.
    with subprocess.Popen([program, "case"], cwd=folder, env=environment) as window:
        deadline = time.monotonic() + 120
        while (
            not (opened := any(folder.glob("case/faces/attributes-*.vec")))
            and window.poll() is None
            and time.monotonic() < deadline
        ):
            time.sleep(0.2)
        window.terminate()
    assert opened
    assert not (folder / "home" / "errors.log").exists()
    print("The smoke test passed.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        smoke_test(Path(sys.argv[1]).absolute(), Path(scratch))
