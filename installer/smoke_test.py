"""Runs the main job with an installed faceapp and no Python on the PATH: python installer/smoke_test.py PROGRAM

Needs scikit-image for its one photo, PyAV and imagecodecs. The window needs a screen, or QT_QPA_PLATFORM=offscreen.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
import zipfile
from pathlib import Path

import av
import imagecodecs
import skimage.data
from PIL import Image


def write_video(picture: Image.Image, path: Path) -> None:
    with av.open(str(path), "w") as output:
        stream = output.add_stream("mpeg4", 10, width=picture.width, height=picture.height, bit_rate=1_500_000)
        for _ in range(10):
            output.mux(stream.encode(av.VideoFrame.from_image(picture)))
        output.mux(stream.encode())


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
    write_video(photo.crop((114, 5, 334, 225)), folder / "clip.mp4")
    print(faceapp("import", "case", "clip.mp4"))
    assert "clip.mp4" in faceapp("search", "case", "probe.jpg", "--json")
    with zipfile.ZipFile(folder / "phone.zip", "w") as archive:
        archive.write(folder / "report.pdf", "report.pdf")
        archive.writestr("one.jxl", imagecodecs.jpegxl_encode(skimage.data.astronaut()[:300, 50:400].copy()))
    print(faceapp("import", "case", "phone.zip"))
    listed = faceapp("photos", "case")
    assert "report.pdf!/page 1" in listed and "one.jxl" in listed
    faceapp("check", "case")

    def is_a_recent_case() -> bool:
        return any("recent=" in path.read_text(encoding="utf-8") for path in folder.glob("home/settings.ini"))

    # The window saves its list of recent cases once it has shown the case and is back in its event loop.
    with subprocess.Popen([program, "case"], cwd=folder, env=environment) as window:
        deadline = time.monotonic() + 120
        while not is_a_recent_case() and window.poll() is None and time.monotonic() < deadline:
            time.sleep(0.2)
        opened = is_a_recent_case() and window.poll() is None
        window.terminate()
    assert opened
    assert not (folder / "home" / "errors.log").exists()
    print("The smoke test passed.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        smoke_test(Path(sys.argv[1]).absolute(), Path(scratch))
