"""What the command line needs beyond the public names, to ask and to warn. Programs should not use it."""

from pathlib import Path

from faceapp.case.case import is_case
from faceapp.case.models import PROVISIONAL_WARNING, default_source
from faceapp.case.search.caveats import OWN_PICTURE, chance_in_words
from faceapp.core.files.disk import require_paths
from faceapp.records.packs import STANDARD
from faceapp.reports.verifying import ALTERED
from faceapp.vision.packs import load_pack

__all__ = [
    "ALTERED",
    "OWN_PICTURE",
    "PROVISIONAL_WARNING",
    "chance_in_words",
    "default_source",
    "refuse_hopeless_import",
]


def refuse_hopeless_import(folder: Path, paths: list[Path], labels: str | None, models: str | None) -> None:
    """Before the case is opened, so that a typing error leaves no empty case behind."""
    from faceapp.case.ingest.importing import ImportOptions

    require_paths(paths)
    ImportOptions(labels=labels).name_list()
    if not is_case(folder) and (wanted := models or default_source()) != STANDARD:
        load_pack(wanted)
