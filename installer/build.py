"""Builds an installer into dist/: python installer/build.py [--windows] [--models DIR]

The wheel is installed into a fresh environment and frozen from there, so the application holds what users of the
wheel get and nothing else from the checkout.
"""

import argparse
import os
import shutil
import subprocess
import sys
import venv
from collections.abc import Callable
from pathlib import Path

HERE = Path(__file__).resolve().parent
WORK, DIST = HERE.parent / "build", HERE.parent / "dist"
APP = WORK / "frozen" / "faceapp"
OWN_PYTHON = WORK / "environment" / ("Scripts" if sys.platform == "win32" else "bin") / "python"


def run(*words: object, **options: object) -> None:
    subprocess.run(list(map(str, words)), check=True, **options)  # type: ignore[call-overload]


def output(*words: object) -> str:
    return subprocess.check_output(list(map(str, words)), text=True).strip()


def new_python(*requirements: str) -> Path:
    run(OWN_PYTHON, "-m", "pip", "install", "--quiet", "--no-compile", "--only-binary", ":all:", *requirements)
    return OWN_PYTHON


def new_python_under_wine(*requirements: str) -> Path:
    run(HERE / "wine-python", WORK / "wine", *requirements)
    return WORK / "wine" / "python"


def freeze(python_with: Callable[..., Path], models: Path | None) -> str:
    """Returns the version."""
    shutil.rmtree(WORK, ignore_errors=True)
    venv.create(WORK / "environment", with_pip=True)
    run(OWN_PYTHON, "-m", "pip", "wheel", "--quiet", "--no-deps", "--wheel-dir", WORK, HERE.parent)
    [wheel] = WORK.glob("faceapp-*.whl")
    python = python_with(f"{wheel}[cluster]", "pyinstaller>=6.10")
    if models:
        run(python, "-I", "-c", "import sys, faceapp.vision.packs as packs; packs.load_pack(sys.argv[1])", models)
    run(python, "-I", HERE / "assets.py", WORK)
    environment = {**os.environ, "FACEAPP_BUILD": str(WORK), "FACEAPP_BUNDLED_MODELS": str(models or "")}
    spec, paths = HERE / "faceapp.spec", ("--distpath", APP.parent, "--workpath", WORK / "analysis")
    run(python, "-I", "-m", "PyInstaller", "--log-level", "WARN", *paths, spec, env=environment, cwd=WORK)
    shutil.copyfile(wheel, DIST / wheel.name)
    return wheel.name.split("-")[1]


def debian_package(version: str) -> None:
    root, architecture = WORK / "deb", output("dpkg", "--print-architecture")
    shutil.copytree(APP, root / "opt" / "faceapp", symlinks=True, copy_function=os.link)
    for source, target in (
        (HERE / "faceapp.desktop", "usr/share/applications/faceapp.desktop"),
        (HERE.parent / "resources" / "icon.svg", "usr/share/icons/hicolor/scalable/apps/faceapp.svg"),
        (WORK / "THIRD-PARTY-NOTICES.txt", "usr/share/doc/faceapp/THIRD-PARTY-NOTICES.txt"),
    ):
        (root / target).parent.mkdir(parents=True)
        shutil.copyfile(source, root / target)
    (root / "usr" / "bin").mkdir()
    (root / "usr" / "bin" / "faceapp").symlink_to("/opt/faceapp/faceapp")
    (root / "DEBIAN").mkdir()
    fields = {"version": version, "architecture": architecture, "size": output("du", "-sk", root).split()[0]}
    libc = output("getconf", "GNU_LIBC_VERSION").split()[1]
    (root / "DEBIAN" / "control").write_text((HERE / "control.in").read_text().format(**fields, libc=libc))
    run("chmod", "-R", "u+w,go+rX,go-w", root)
    run("dpkg-deb", "--root-owner-group", "-Zxz", "--build", root, DIST / f"faceapp_{version}_{architecture}.deb")


def windows_installer(version: str) -> None:
    if sys.platform == "linux":
        run(HERE / "debian-packages", "nsis")
    compiler = shutil.which("makensis") or Path(os.environ["PROGRAMFILES(X86)"]) / "NSIS" / "makensis.exe"
    names = {"VERSION": version, "BUILD": WORK, "OUTPUT": DIST / f"faceapp-{version}-setup.exe"}
    names["KILOBYTES"] = sum(path.stat().st_size for path in APP.rglob("*")) // 1024
    run(compiler, "-V2", "-WX", *(f"-D{name}={value}" for name, value in names.items()), HERE / "faceapp.nsi")


def macos_image(version: str) -> None:
    folder = WORK / "image"
    shutil.copytree(APP.with_suffix(".app"), folder / "faceapp.app", symlinks=True)
    (folder / "Applications").symlink_to("/Applications")
    run("hdiutil", "create", "-ov", "-volname", "faceapp", "-srcfolder", folder, DIST / f"faceapp-{version}.dmg")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--models", type=Path, metavar="DIR", help="a model pack to include, for machines with no network"
    )
    parser.add_argument("--windows", action="store_true", help="on Linux, build the Windows installer under Wine")
    asked = parser.parse_args()
    system = "win32" if asked.windows else sys.platform
    DIST.mkdir(exist_ok=True)
    version = freeze(
        new_python if system == sys.platform else new_python_under_wine, asked.models and asked.models.resolve()
    )
    {"linux": debian_package, "win32": windows_installer, "darwin": macos_image}[system](version)
    print(f"The installer is in {DIST}.")
