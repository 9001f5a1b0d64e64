# The one-folder application. build.py runs this.
import os
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

from faceapp.core.version import VERSION

sys.path.insert(0, SPECPATH)
from trimming import UNUSED_MODULES, trimmed

build = Path(os.environ["FACEAPP_BUILD"])
datas = [
    (str(build / "THIRD-PARTY-NOTICES.txt"), "."),
    *collect_data_files("faceapp", include_py_files=True),
    # scikit-image reads its stubs on import, to learn what it can load lazily.
    *collect_data_files("skimage", includes=["**/*.pyi"]),
]
if models := os.environ.get("FACEAPP_BUNDLED_MODELS"):
    datas.append((models, "faceapp/resources/models"))

analysis = Analysis(
    [str(Path(SPECPATH) / "launch.py")],
    datas=datas,
    # Commands, methods, codecs and parts of SciPy are loaded by name.
    hiddenimports=[
        *collect_submodules("faceapp"),
        *(f"imagecodecs.{name}" for name in ("_jpegxl", "_shared", "_shared_cython")),
        *("scipy.spatial", "scipy.sparse.csgraph", "matplotlib.backends.backend_agg"),
    ],
    excludes=UNUSED_MODULES,
    hooksconfig={"matplotlib": {"backends": ["Agg"]}},
    # numba caches compiled code by its source file.
    module_collection_mode={"faceapp": "pyz+py"},
)
modules = PYZ(analysis.pure)
icon = None if sys.platform == "linux" else str(build / "icon.png")


def program(name, console):
    return EXE(modules, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=icon, upx=False)


# Windows needs one program with a console and one without.
programs = [program("faceapp", console=sys.platform != "darwin")]
if sys.platform == "win32":
    programs.append(program("faceapp-window", console=False))
folder = COLLECT(*programs, trimmed([*analysis.binaries, *analysis.datas]), name="faceapp", upx=False)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="faceapp.app",
        icon=icon,
        bundle_identifier="faceapp",
        version=VERSION,
        info_plist={"NSHighResolutionCapable": True},
    )
