"""Getting the standard models."""

from pathlib import Path

from faceapp.api.arguments import AnyPath
from faceapp.core.progress import Progress
from faceapp.records.packs import STANDARD


def download_models(*, progress: Progress | None = None) -> Path:
    """Fetch the standard pack, unless it is here. Returns its folder."""
    from faceapp.case.ingest.choosing_models import obtain
    from faceapp.vision.packs import standard

    obtain(STANDARD, progress or Progress())
    return standard.standard_folder()


def export_models(folder: AnyPath, *, progress: Progress | None = None) -> None:
    """Write the standard pack as a folder, for a machine with no network."""
    from faceapp.vision.packs import standard

    standard.export(Path(folder), progress or Progress())
