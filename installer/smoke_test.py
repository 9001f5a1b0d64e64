"""Runs the main job with an installed faceapp and no Python on the PATH: python installer/smoke_test.py PROGRAM [PACK]

It makes its evidence with faceapp's own libraries. The window needs a screen, or QT_QPA_PLATFORM=offscreen.
"""

import json
import os
import socket
import subprocess
import sys
import tempfile
import time
import zipfile
from pathlib import Path

import av
import imagecodecs
import openpyxl
import pillow_heif
import py7zr
import skimage.data
from PIL import Image

NAME = "Eileen Коллинз"


def write_evidence(folder: Path) -> None:
    """Something for each library that is loaded only when it is needed."""
    photo = Image.fromarray(skimage.data.astronaut())
    head = photo.crop((114, 5, 334, 225))
    photo.save(folder / "probe.jpg")
    for gallery in ("wanted", "phone"):
        (folder / gallery).mkdir()
    head.save(folder / "wanted" / "one.png")
    photo.crop((124, 15, 324, 215)).save(folder / "wanted" / "two.jpg")
    names = openpyxl.Workbook()
    for row in (("file", "name"), ("one.png", NAME), ("two.jpg", NAME)):
        names.active.append(row)
    names.save(folder / "names.xlsx")

    with av.open(str(folder / "phone" / "clip.mp4"), "w") as output:
        stream = output.add_stream("mpeg4", 10, width=head.width, height=head.height, bit_rate=1_500_000)
        for _ in range(10):
            output.mux(stream.encode(av.VideoFrame.from_image(head)))
        output.mux(stream.encode())
    photo.crop((60, 0, 400, 260)).save(folder / "scan.pdf")
    with zipfile.ZipFile(folder / "phone" / "backup.zip", "w") as archive:
        archive.write(folder / "scan.pdf", "scan.pdf")
        archive.writestr("one.jxl", imagecodecs.jpegxl_encode(skimage.data.astronaut()[:300, 50:400].copy()))
    pillow_heif.from_pillow(photo.crop((100, 0, 420, 240))).save(folder / "one.heic")
    with py7zr.SevenZipFile(folder / "phone" / "more.7z", "w") as solid:
        solid.write(folder / "one.heic", "one.heic")


def smoke_test(program: Path, folder: Path, pack: str = "builtin") -> None:
    """It leaves the case `folder / "case"`."""
    environment = {key: value for key, value in os.environ.items() if not key.startswith(("PYTHON", "FACEAPP"))}
    environment |= {"PATH": str(folder), "FACEAPP_HOME": str(folder / "home")}

    def faceapp(*words: str, status: int = 0) -> str:
        done = subprocess.run([program, *words], cwd=folder, env=environment, capture_output=True, encoding="utf-8")
        assert done.returncode == status, (words, done.stderr)
        return done.stderr if status else done.stdout

    def lines(*words: str) -> list[dict]:
        return [json.loads(line) for line in faceapp(*words, "--json").splitlines()]

    write_evidence(folder)
    faceapp("import", "case", "wanted", "--models", pack, "--labels", "names.xlsx")
    for method in ("hierarchy", "fusion", "codewords"):
        faceapp("train", "case", method)
        assert NAME in faceapp("search", "case", "probe.jpg", "--method", method)
    windowed = next(program.parent.glob("faceapp-window.exe"), program)
    subprocess.run([windowed, "import", "case", "phone"], cwd=folder, env=environment, check=True, timeout=600)
    [lead] = [each for each in lines("compare", "case", "wanted", "phone") if each["person"] == NAME]
    found = " ".join(each["path"] for one in lead["candidates"] for each in (one, *one["copies"]))
    for member in ("clip.mp4", "backup.zip!/scan.pdf!/page 1", "backup.zip!/one.jxl", "more.7z!/one.heic"):
        assert member in found, (member, found)
    for subject in (["1"], ["--comparison", "1"], ["--person", NAME]):
        faceapp("report", "case", *subject, "report.pdf", "--full")
        faceapp("check", "case", "--report", "report.pdf")
    faceapp("erase", "case", "--photo", "phone/backup.zip!/one.jxl", "--yes")
    assert "one.jxl" not in faceapp("photos", "case")
    faceapp("check", "case")

    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{closed.getsockname()[1]}"
        environment["HF_ENDPOINT"] = f"http://{address}"
        assert "could not be downloaded" in faceapp("models", "download", status=1)
        if sys.platform != "win32":  # Under Wine, Dask waits for ever for the clock to stand still.
            on_cluster = ("import", "other", "wanted", "--models", pack, "--scheduler", address)
            assert "Cannot reach" in faceapp(*on_cluster, status=1)

    def is_a_recent_case() -> bool:
        return any("recent=" in path.read_text(encoding="utf-8") for path in folder.glob("home/settings.ini"))

    # The window saves its list of recent cases once it has shown the case and is back in its event loop.
    with subprocess.Popen([windowed, "case"], cwd=folder, env=environment) as window:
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
        smoke_test(Path(sys.argv[1]).absolute(), Path(scratch), *(str(Path(each).absolute()) for each in sys.argv[2:]))
